app_sources += files('builder-window.c', 'die-face.c', 'offer-list.c', 'place-card.c', 'settlement-sheet.c', 'size-picker.c')

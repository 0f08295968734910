formats_sources += files('band-list.c', 'entry-list.c', 'lines.c', 'settlement-json.c', 'settlement-text.c', 'table-reader.c')

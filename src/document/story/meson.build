document_sources += files('opening.c', 'progress.c', 'saver.c', 'shelf.c', 'story-document.c')

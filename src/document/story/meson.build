document_sources += files('opening.c', 'story-document.c')

document_sources += files('history.c', 'progress.c', 'save-store.c', 'story-document.c', 'story-typing.c')

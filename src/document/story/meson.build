document_sources += files('asking.c', 'checking.c', 'history.c', 'progress.c', 'save-store.c', 'story-document.c', 'story-typing.c', 'trial.c')

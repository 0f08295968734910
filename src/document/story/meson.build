document_sources += files(
  'history.c', 'opening.c', 'progress.c', 'save-store.c', 'story-document.c',
  'story-editing.c',
)

document_sources += files(
  'history.c', 'opening.c', 'progress.c', 'shelf.c', 'story-document.c',
  'story-editing.c',
)

document_sources += files(
  'draft.c', 'history.c', 'opening.c', 'progress.c', 'saver.c', 'shelf.c', 'story-document.c',
  'story-editing.c',
)

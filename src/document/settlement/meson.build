document_sources += files(
  'settlement-document.c', 'settlement-view.c', 'table-store.c', 'typing.c', 'word-store.c',
  'workspace.c',
)

document_sources += files(
  'home.c', 'settlement-document.c', 'settlement-view.c', 'table-store.c', 'typing.c', 'word-store.c',
)

document_sources += files(
  'people-search.c', 'settlement-document.c', 'settlement-view.c', 'table-store.c', 'things.c', 'typing.c', 'character.c', 'wishes.c',
  'word-store.c', 'workspace.c',
)

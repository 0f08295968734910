document_sources += files(
  'export.c', 'home.c', 'plan-maker.c', 'workspace.c', 'settlement-view.c', 'table-store.c', 'typing.c',
  'word-store.c',
)

document_sources += files('settlement-document.c', 'table-store.c')

document_sources += files('settlement-document.c')

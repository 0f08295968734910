document_sources += files()

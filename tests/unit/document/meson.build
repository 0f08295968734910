unit_tests += {'document/life': document_dep}

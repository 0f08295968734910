unit_tests += {
  'settlement/workspace': document_dep,
  'settlement/editing': formats_dep,
  'settlement/file': formats_dep,
  'settlement/map': formats_dep,
  'settlement/prose': formats_dep,
  'settlement/rolling': formats_dep,
  'settlement/site-tags': formats_dep,
  'settlement/tour': formats_dep,
  'settlement/table-forms': formats_dep,
  'settlement/table-reader': formats_dep,
}

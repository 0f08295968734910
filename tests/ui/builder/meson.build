ui_tests += [
  'builder/export', 'builder/files', 'builder/map', 'builder/shortcuts', 'builder/tables', 'builder/window',
]

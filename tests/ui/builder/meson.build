ui_tests += [
  'builder/export', 'builder/files', 'builder/map', 'builder/tables', 'builder/toasts', 'builder/window',
]

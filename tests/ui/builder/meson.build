ui_tests += [
  'builder/export', 'builder/files', 'builder/map', 'builder/tables', 'builder/time', 'builder/toasts', 'builder/window',
]

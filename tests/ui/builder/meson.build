ui_tests += [
  'builder/export', 'builder/files', 'builder/map', 'builder/people', 'builder/players',
  'builder/questions', 'builder/shaping', 'builder/tables', 'builder/time', 'builder/toasts', 'builder/window',
]

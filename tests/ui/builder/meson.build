ui_tests += ['builder/files', 'builder/tables', 'builder/window']

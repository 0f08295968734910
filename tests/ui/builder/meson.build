ui_tests += ['builder/tables', 'builder/window']

ui_tests += ['builder/window']

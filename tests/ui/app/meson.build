ui_tests += ['app/help', 'app/keyboard', 'app/lifetime']

ui_tests += ['app/files', 'app/help', 'app/keyboard', 'app/lifetime']

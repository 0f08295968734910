ui_tests += ['reader/large', 'reader/playing', 'reader/reloading']

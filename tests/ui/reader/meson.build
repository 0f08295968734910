ui_tests += ['reader/large', 'reader/playing', 'reader/reading', 'reader/reloading']

ui_tests += ['reader/importing', 'reader/large', 'reader/playing', 'reader/reading', 'reader/reloading']

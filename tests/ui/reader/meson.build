ui_tests += ['reader/conversing', 'reader/importing', 'reader/large', 'reader/playing', 'reader/reading', 'reader/reloading']

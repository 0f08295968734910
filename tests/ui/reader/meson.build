ui_tests += ['reader/conversing', 'reader/importing', 'reader/large', 'reader/look', 'reader/playing', 'reader/reading', 'reader/reloading']

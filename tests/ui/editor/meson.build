ui_tests += ['editor/map']

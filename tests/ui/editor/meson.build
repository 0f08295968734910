ui_tests += ['editor/map']
ui_tests += ['editor/writing']

ui_tests += ['editor/map']
ui_tests += ['editor/writing']
ui_tests += ['editor/checking']

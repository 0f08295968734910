ui_tests += ['editor/map']
ui_tests += ['editor/writing']
ui_tests += ['editor/checking']
ui_tests += ['editor/forms']

bench_window = executable('bench-window', 'bench-window.c', dependencies: windows_dep, build_by_default: false)
bench_measure = executable('measure', 'measure.c', dependencies: base_dep, build_by_default: false)
bench_map = executable('bench-map', 'bench-map.c', dependencies: render_dep, include_directories: '..', build_by_default: false)
alias_target('bench-programs', bench_map, bench_window, bench_measure, cli_exe, compiled_schemas)

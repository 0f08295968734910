# Each target is replayed on its kept inputs as a test. tests/fuzz/run links it with libFuzzer.
fuzz_targets = ['twine', 'tables', 'spreadsheet', 'story', 'settlement', 'words']

foreach name : fuzz_targets
  source = 'fuzz-' + name + '.c'
  test('fuzz-' + name, executable('replay-' + name, source, 'replay.c', dependencies: [formats_dep, archive_dep, support_dep]),
    args: [meson.current_source_dir() / 'inputs' / name], env: test_env, protocol: 'tap', suite: 'unit')

  if cc.get_id() == 'clang'
    executable('fuzz-' + name, source, dependencies: [formats_dep, archive_dep], include_directories: '..', link_args: '-fsanitize=fuzzer', build_by_default: false)
  endif
endforeach

foreach name, arguments : {
  'windows': [app_exe],
  'ending': [app_exe],
  'access': [app_exe],
  'installed': [meson.project_build_root()],
}
  # A higher priority starts these first, so that their waiting overlaps the other tests.
  test('desktop-' + name, python, args: [files('test_@0@.py'.format(name)), arguments],
    depends: [app_exe, cli_exe, compiled_schemas, desktop_file, metainfo_file],
    env: python_env, protocol: 'tap', suite: 'desktop', timeout: 400, priority: 1)
endforeach

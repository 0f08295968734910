foreach name, arguments : {
  'docs': [cli_exe],
  'layers': [cli_exe],
  'metadata': [desktop_file, metainfo_file, meson.project_version()],
  'shell': [cli_exe, app_exe],
  'translations': [cli_exe],
}
  test(name, python, args: [files('test_@0@.py'.format(name)), arguments],
    env: python_env, protocol: 'tap', suite: 'project', timeout: 120)
endforeach

web_files_exe = executable('test-web-in-memory', 'test-in-memory.c', dependencies: [formats_dep, support_dep])
test('web-in-memory', web_files_exe, env: test_env, protocol: 'tap', suite: 'web')

# The sanitizers watch the writer, so they get fewer random stories and no browser.
sanitized = get_option('b_sanitize') != 'none'
test('web-engine', python, args: [files('test_engine.py'), cli_exe, sanitized ? '5' : '40'],
  env: python_env, protocol: 'tap', suite: 'web', timeout: 180)
test('web-page', python, args: [files('test_page.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'web', timeout: 120)
foreach browser : sanitized ? [] : ['chromium', 'firefox-esr']
  foreach name : ['atlas', 'browser', 'look', 'places', 'saves']
    test('web-@0@-@1@'.format(name, browser), python, args: [files('test_@0@.py'.format(name)), cli_exe, browser],
      env: python_env, protocol: 'tap', suite: 'web', timeout: 240)
  endforeach
endforeach

web_files_exe = executable('test-web-in-memory', 'test-in-memory.c', dependencies: [formats_dep, support_dep])
test('web-in-memory', web_files_exe, env: test_env, protocol: 'tap', suite: 'web')

# The sanitizers watch the writer, so they get fewer random stories and no browser.
sanitized = get_option('b_sanitize') != 'none'
test('web-engine', python, args: [files('test_engine.py'), cli_exe, sanitized ? '5' : '40'],
  env: python_env, protocol: 'tap', suite: 'web', timeout: 180)
test('web-page', python, args: [files('test_page.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'web', timeout: 120)
if not sanitized
  test('web-browser', python, args: [files('test_browser.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'web', timeout: 180)
endif

cases_exe = executable('test-cases', 'test-cases.c', dependencies: [json_dep, support_dep])

foreach group : ['settlement', 'tables', 'classic', 'messy', 'state', 'format-2', 'import']
  test('cases-' + group, cases_exe, args: [cli_exe, files('cases' / group + '.json')],
    env: test_env, protocol: 'tap', suite: 'cli', timeout: 120)
endforeach

test('export', python, args: [files('test_export.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('settlements', python, args: [files('test_settlements.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('tables', python, args: [files('test_tables.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('maps', python, args: [files('test_maps.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('tabletop', python, args: [files('test_tabletop.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 240)
test('time', python, args: [files('test_time.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('handouts', python, args: [files('test_handouts.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('vault', python, args: [files('test_vault.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('promises', python, args: [files('test_promises.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('twee', python, args: [files('test_twee.py'), cli_exe, meson.project_build_root() / 'extwee'], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('messages', python, args: [files('test_messages.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 120)
test('limits', python, args: [files('test_limits.py'), cli_exe], env: python_env, protocol: 'tap', suite: 'cli', timeout: 240)
test('checker', python, args: [files('test_checker.py'), cli_exe], env: python_env, protocol: 'tap', suite: ['cli', 'large'], timeout: 240)

node = find_program('node', required: false)
if node.found()
  test('twine-following', node, args: [files('test-following.js'), cli_exe], env: test_env, suite: 'cli', timeout: 240)
endif

foreach name : ['following', 'printing']
  test('gamebook-' + name, python, args: [files('test_@0@.py'.format(name)), cli_exe], env: python_env, protocol: 'tap',
    suite: 'cli', timeout: 240)
endforeach

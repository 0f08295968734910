# Each test links the layer that it tests, and so nothing above it.
unit_tests = {
  'base/file': base_dep,
  'base/problems': base_dep,
  'base/random': base_dep,
  'base/text': base_dep,
  'base/words': base_dep,
}
subdir('story')
subdir('settlement')
subdir('document')

foreach path, layer : unit_tests
  name = path.replace('/', '-')
  test(name, executable('test-' + name, path.replace('/', '/test-') + '.c', dependencies: [layer, support_dep]),
    env: test_env, protocol: 'tap', suite: 'unit', timeout: 600)
endforeach

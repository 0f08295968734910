test_env = environment(build_env + {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANG': 'C.UTF-8',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

support_dep = declare_dependency(
  link_with: static_library('support', 'support/isolation.c', 'support/scratch.c', dependencies: base_dep),
  link_args: '-Wl,--wrap=g_test_add_func,--wrap=g_test_add_data_func', # see support/isolation.c
  include_directories: include_directories('.'),
)

subdir('unit')
subdir('ui')
subdir('fuzz')
subdir('bench')

# The system's own Python comes first, because it is the one that can import pyatspi.
python = find_program('/usr/bin/python3', 'python3')
python_env = test_env
python_env.set('PYTHONPATH', meson.current_source_dir())
python_env.set('PYTHONDONTWRITEBYTECODE', '1')
python_env.set('TALESTEAD_TEST_SANITIZED', (get_option('b_sanitize') != 'none').to_string())
python_env.set('G_DEBUG', '') # libatspi, in the test's own process, warns of programs that are still starting

subdir('cli')
subdir('gamebook')
subdir('web')
subdir('twine')
subdir('project')
subdir('desktop')

# Each folder is a static library that lists only the layers and libraries it may use.
src_include = include_directories('.')

configure_file(output: 'config.h', configuration: {
  'TS_APP_ID': '"@0@"'.format(app_id),
  'TS_VERSION': '"@0@"'.format(meson.project_version()),
  'TS_DATADIR': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
  'TS_LOCALEDIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
})

subdir('base')
subdir('json')
subdir('story')
subdir('settlement')
subdir('tour')
subdir('render')
subdir('formats')
subdir('document')
subdir('cli')
subdir('app')

cli_exe = executable('talestead-cli', cli_main, dependencies: cli_dep, install: true)
app_exe = executable('talestead', app_main, dependencies: app_dep, install: true)

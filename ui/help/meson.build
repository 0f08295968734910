# The pages of docs that the help shows. Each is compiled in as HTML, under the name that links use.
help_names = [
  'writing-stories', 'writing-by-hand', 'reading', 'editing', 'saving', 'story-map', 'story-format', 'checking',
  'revising', 'saved-games', 'web', 'importing', 'builder', 'settlements', 'tables', 'words', 'town-maps', 'handouts',
  'command-line', 'writing-tools', 'look-and-sound', 'gamebook', 'people', 'time', 'atlas', 'tabletop', 'walk',
]

help_pages = []
help_files = ''
foreach name : help_names
  help_pages += custom_target(input: meson.project_source_root() / 'docs' / name + '.md', output: name + '.html',
    command: [cmark, '--extension', 'table', '--nobreaks', '@INPUT@'], capture: true)
  help_files += '<file compressed="true" alias="@0@.md">@0@.html</file>'.format(name)
endforeach

ui_resources += [
  gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'ts_help'),
  gnome.compile_resources('page-resources',
    configure_file(input: 'pages.gresource.xml.in', output: 'pages.gresource.xml', configuration: {'files': help_files}),
    dependencies: help_pages, c_name: 'ts_help_pages'),
]

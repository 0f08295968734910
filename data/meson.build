subdir('desktop')
subdir('stories')
subdir('tables')

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

# Lets the program and the tests run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
subdir('words')
subdir('shell')
subdir('web')

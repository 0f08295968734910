ui_resources = [
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'ts_ui'),
  gnome.compile_resources('reader-resources', 'reader/reader.gresource.xml', source_dir: 'reader', c_name: 'ts_reader'),
  gnome.compile_resources('editor-resources', 'editor/editor.gresource.xml', source_dir: 'editor', c_name: 'ts_editor'),
  gnome.compile_resources('builder-resources', 'builder/builder.gresource.xml', source_dir: 'builder', c_name: 'ts_builder'),
]
subdir('help')

base_uses = [gio_dep, version_pins]
base_lib = static_library('base',
  'error.c', 'file.c', 'i18n.c', 'problems.c', 'random.c', 'replace.c', 'route.c', 'source.c', 'text.c', 'words.c',
  include_directories: src_include,
  dependencies: base_uses,
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include, dependencies: base_uses)

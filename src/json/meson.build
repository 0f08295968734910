json_uses = [base_dep, json_glib_dep]
json_lib = static_library('json',
  'brackets.c', 'copy.c', 'members.c', 'quotes.c', 'read.c', 'scan.c', 'slips.c', 'splice.c', 'value.c', 'write.c',
  dependencies: json_uses,
)
json_dep = declare_dependency(link_with: json_lib, dependencies: json_uses)

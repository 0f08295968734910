settlement_lib = static_library('settlement', 'settlement.c', 'size.c', 'table.c', 'table-set.c', dependencies: json_dep)
settlement_dep = declare_dependency(link_with: settlement_lib, dependencies: json_dep)

table_resources = gnome.compile_resources('table-resources', 'tables.gresource.xml', c_name: 'ts_tables')

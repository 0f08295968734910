web_resources = gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'ts_web')

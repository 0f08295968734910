app_sources = files('application.c')
subdir('widgets')
subdir('files')
subdir('help')
subdir('reader')
subdir('editor')
subdir('builder')

app_main = files('main.c')
app_uses = [document_dep, gtk_dep, adw_dep, source_view_dep, enchant_dep, cc.find_library('m', required: false)]
app_headers = [document_headers, fribidi_dep, xml_dep, gtk_dep, adw_dep, source_view_dep, enchant_dep]
app_lib = static_library('app', app_sources, ui_resources, icon_resources, dependencies: app_headers, c_pch: 'pch/app.h')

# Apart, because it must lift the version pins before any header is read.
compat_lib = static_library('compat', 'compat.c', dependencies: app_headers)
app_dep = declare_dependency(link_whole: [app_lib, compat_lib], dependencies: app_uses)

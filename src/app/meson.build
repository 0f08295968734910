app_sources = files('application.c', 'compat.c')
subdir('widgets')
subdir('help')
subdir('reader')
subdir('editor')
subdir('builder')

app_main = files('main.c')
app_uses = [document_dep, gtk_dep, adw_dep, cc.find_library('m', required: false)]
app_lib = static_library('app', app_sources, ui_resources, icon_resources, dependencies: [document_headers, gtk_dep, adw_dep])
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_uses)

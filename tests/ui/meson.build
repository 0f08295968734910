# Windows open on a virtual display, never on the developer's own.
xvfb_run = find_program('xvfb-run', required: false)
on_display = find_program('on-display')

ui_env = test_env
ui_env.set('GDK_DEBUG', 'gl-disable')
ui_env.set('GSK_RENDERER', 'cairo')
ui_env.set('GTK_A11Y', 'none')
ui_env.set('GTK_IM_MODULE', 'simple')
ui_env.set('DBUS_SESSION_BUS_ADDRESS', 'disabled:')

windows_dep = declare_dependency(
  link_whole: static_library('windows', '../support/dialogs.c', '../support/windows.c',
    dependencies: [document_headers, adw_dep, support_dep]),
  link_args: '-Wl,--wrap=ts_compat_choose', # see support/dialogs.c
  dependencies: [app_dep, support_dep],
)

ui_tests = []
subdir('reader')
subdir('editor')
subdir('builder')
subdir('app')

foreach path : ui_tests
  name = path.replace('/', '-')
  exe = executable('test-' + name, path.replace('/', '/test-') + '.c', dependencies: windows_dep)
  if xvfb_run.found()
    test(name, on_display, args: exe,
      depends: compiled_schemas, env: ui_env, protocol: 'tap', suite: 'ui', timeout: 300)
  endif
endforeach

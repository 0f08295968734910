project('talestead', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.talestead.Talestead'

gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_glib_dep = dependency('json-glib-1.0', version: '>= 1.6')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6')
pixbuf_dep = dependency('gdk-pixbuf-2.0')
fribidi_dep = dependency('fribidi')
bdd_dep = meson.get_compiler('c').find_library('bdd', has_headers: 'bdd.h') # BuDDy has no pkg-config file
gtk_dep = dependency('gtk4', version: '>= 4.8')
adw_dep = dependency('libadwaita-1', version: '>= 1.2')
source_view_dep = dependency('gtksourceview-5', version: '>= 5.6')
font_deps = [dependency('pangoft2'), dependency('fontconfig'), dependency('freetype2')]
enchant_dep = dependency('enchant-2', version: '>= 2.3')
cmark = find_program('cmark-gfm')

# Using anything newer than Debian 12's libraries is a warning. Only src/app/compat.c goes without.
version_pins = declare_dependency(compile_args: [
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
])

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Talestead"',
  '-DGETTEXT_PACKAGE="talestead"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', # callbacks have the parameters that their signals give them
    '-Wno-missing-field-initializers', # GActionEntry and GOptionEntry end in padding
    '-Wformat=2', '-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# What the programs need to run from the build folder, as "meson devenv" and the tests set it.
build_env = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'TALESTEAD_LOCALEDIR': meson.project_build_root() / 'po',
}
meson.add_devenv(build_env)

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

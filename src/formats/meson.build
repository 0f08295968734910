formats_sources = files('formats.c', 'markdown.c')
subdir('story')
subdir('gamebook')
subdir('foreign')
subdir('twine')
subdir('settlement')

formats_uses = [story_dep, settlement_dep, tour_dep, render_dep]
formats_lib = static_library('formats', formats_sources, story_resources, table_resources, word_resources, web_resources,
  dependencies: [formats_uses, archive_dep, fribidi_dep, xml_dep, pixbuf_dep, font_deps], c_pch: '../base/pch/layer.h')

# Whole, because nothing refers by name to the code that registers a resource.
formats_dep = declare_dependency(link_whole: formats_lib, dependencies: formats_uses)

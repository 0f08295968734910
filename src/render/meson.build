# An archive gives a program only the parts that it calls. talestead-cli paints SVG alone, and so
# does not load cairo and Pango.
render_uses = [story_dep, dependency('pangocairo')]
render_lib = static_library('render',
  'cairo-painter.c', 'story-picture.c', 'story-style.c', 'svg-painter.c', 'symbols.c',
  dependencies: render_uses,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_uses)

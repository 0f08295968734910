render_uses = [story_dep, settlement_dep, dependency('pangocairo'), dependency('cairo-svg'), dependency('cairo-pdf')]
render_lib = static_library('render',
  'cairo-painter.c', 'pages.c', 'painter.c', 'paper.c', 'story-chapters.c', 'story-picture.c', 'story-style.c', 'svg-painter.c', 'symbols.c',
  'relations.c', 'relations-layout.c', 'tie-signs.c',
  'town/brush.c', 'town/buildings.c', 'town/country.c', 'town/compass-and-scale.c', 'town/lettering.c', 'town/marks.c',
  'town/captions.c', 'town/palette.c', 'town/relief.c', 'town/wilds.c', 'town/town-picture.c', 'town/town-sheet.c',
  'town/battle-brush.c', 'town/battle-ground.c', 'town/battle-map.c', 'town/battle-picture.c', 'town/battle-roofs.c',
  'town/battle-textures.c', 'town/battle-things.c', 'town/grid.c',
  dependencies: render_uses,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_uses)

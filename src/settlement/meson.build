settlement_sources = files(
  'adding.c', 'editing.c', 'english.c', 'forgetting.c', 'lexicon.c', 'linking.c', 'mentions.c', 'odds.c', 'place.c',
  'neighbours.c', 'reshaping.c', 'players.c', 'search.c', 'secrets.c', 'stock.c', 'text.c', 'rolling.c', 'settlement.c', 'site.c', 'size.c', 'table.c', 'table-set.c', 'timeline.c',
  'map/built-lots.c', 'map/map-names.c', 'map/streets.c', 'map/era-map.c', 'map/era-map-country.c', 'map/era-map-landmarks.c',
  'map/era-map-grounds.c', 'map/era-map-halls.c', 'map/era-map-names.c', 'map/era-map-temples.c', 'map/era-map-woods.c',
  'map/era-map-town.c', 'map/era-map-water.c',
  'map/geometry.c', 'map/halving.c', 'map/houses.c', 'map/landscape.c', 'map/network.c', 'map/plan.c', 'map/planner.c',
  'map/fields.c', 'map/highways.c', 'map/lanes.c', 'map/meres.c', 'map/relief.c', 'map/rings.c', 'map/shores.c',
  'map/regions.c', 'map/siting.c', 'map/walls.c', 'map/wards.c',
  'people/casting.c', 'people/census.c', 'people/company.c', 'people/folk.c', 'people/homes.c', 'people/person.c',
  'people/people-editing.c', 'people/succession.c', 'people/ties.c',
  'time/changes.c', 'time/choosing.c', 'time/effects.c', 'time/grounds.c', 'time/happening.c', 'time/kinds.c',
  'time/likelihood.c', 'time/months.c', 'time/outcome.c', 'time/proposals.c', 'time/telling.c',
  'prose/coining.c', 'prose/goods.c', 'prose/persons.c', 'prose/rumours.c',
  'prose/events.c', 'prose/names.c', 'prose/fill.c', 'prose/reasons.c', 'prose/template.c', 'prose/writer.c',
)
settlement_uses = [json_dep, cc.find_library('m')]

# Unoptimized and sanitized, the map's geometry would take most of the tests' time.
is_slow = get_option('b_sanitize') != 'none' and get_option('optimization') == '0'
settlement_lib = static_library('settlement', settlement_sources, dependencies: settlement_uses,
  c_pch: '../base/pch/layer.h', override_options: is_slow ? ['optimization=1'] : [])
settlement_dep = declare_dependency(link_with: settlement_lib, dependencies: settlement_uses)

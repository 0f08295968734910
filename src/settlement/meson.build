settlement_sources = files(
  'adding.c', 'editing.c', 'english.c', 'forgetting.c', 'lexicon.c', 'linking.c', 'mentions.c', 'place.c',
  'rolling.c', 'settlement.c', 'site.c', 'size.c', 'table.c', 'table-set.c', 'timeline.c',
  'prose/events.c', 'prose/names.c', 'prose/prose.c', 'prose/reasons.c', 'prose/template.c', 'prose/writer.c',
)
settlement_lib = static_library('settlement', settlement_sources, dependencies: json_dep)
settlement_dep = declare_dependency(link_with: settlement_lib, dependencies: json_dep)

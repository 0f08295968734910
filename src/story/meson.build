story_lib = static_library('story',
  'expectations.c', 'expression.c', 'fields.c', 'fingerprint.c', 'lexer.c', 'limit-precheck.c', 'marks.c', 'markup.c', 'node.c',
  'operators.c', 'parse.c', 'play.c', 'prompt.c', 'scene.c', 'snapshot.c', 'story.c', 'styled.c', 'trail.c',
  'transcript.c', 'value.c', 'variables.c',
  'edit/choices.c', 'edit/edit.c', 'edit/intents.c', 'edit/listing.c', 'edit/names.c', 'edit/phrases.c', 'edit/rewrite.c',
  'check/causes.c', 'check/check.c', 'check/counters.c', 'check/doom.c', 'check/faults.c', 'check/links.c',
  'check/lister.c', 'check/listing.c', 'check/liveness.c', 'check/logic.c', 'check/model.c', 'check/odds.c',
  'check/outcomes.c', 'check/probes.c', 'check/ranges.c', 'check/reduction.c', 'check/route.c',
  'check/sampling.c', 'check/scouting.c', 'check/search.c', 'check/store.c', 'check/verdict.c', 'check/walker.c', 'check/worker.c',
  'check/diagrams/diagrams.c', 'check/diagrams/domains.c', 'check/diagrams/findings.c', 'check/diagrams/reach.c',
  'check/diagrams/formulas.c', 'check/diagrams/moves.c', 'check/diagrams/order.c', 'check/diagrams/parts.c',
  'check/diagrams/sets.c', 'check/diagrams/tracing.c',
  'map/index.c', 'map/layout.c', 'map/loops.c', 'map/outline.c', 'map/rows.c', 'map/spread.c',
  'map/untangle.c',
  dependencies: [json_dep, bdd_dep],
  c_args: '-Wswitch-enum', # a default must not swallow a new kind of expression, value or piece
  c_pch: '../base/pch/layer.h',
)
story_dep = declare_dependency(link_with: story_lib, dependencies: [json_dep, bdd_dep, cc.find_library('m', required: false)])

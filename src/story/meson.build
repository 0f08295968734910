story_lib = static_library('story',
  'expression.c', 'fields.c', 'fingerprint.c', 'lexer.c', 'limit-precheck.c', 'marks.c', 'markup.c', 'node.c',
  'operators.c', 'parse.c', 'play.c', 'prompt.c', 'scene.c', 'snapshot.c', 'story.c', 'styled.c', 'trail.c',
  'transcript.c', 'value.c', 'variables.c',
  'edit/choices.c', 'edit/edit.c', 'edit/listing.c', 'edit/names.c', 'edit/phrases.c', 'edit/rewrite.c',
  'check/check.c', 'check/counters.c', 'check/faults.c', 'check/graph.c', 'check/links.c',
  'check/liveness.c', 'check/model.c', 'check/outcomes.c', 'check/route.c', 'check/search.c', 'check/store.c',
  'map/index.c', 'map/layout.c', 'map/loops.c', 'map/outline.c', 'map/rows.c', 'map/spread.c',
  'map/untangle.c',
  dependencies: json_dep,
  c_args: '-Wswitch-enum', # a default must not swallow a new kind of expression, value or piece
  c_pch: '../base/pch/layer.h',
)
story_dep = declare_dependency(link_with: story_lib, dependencies: [json_dep, cc.find_library('m', required: false)])

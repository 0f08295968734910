story_lib = static_library('story',
  'check/check.c', 'check/faults.c', 'check/graph.c', 'check/search.c',
  'fields.c', 'node.c', 'play.c', 'prompt.c', 'scene.c', 'story.c', 'trail.c',
  dependencies: json_dep,
)
story_dep = declare_dependency(link_with: story_lib, dependencies: json_dep)

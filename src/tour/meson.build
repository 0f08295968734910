tour_lib = static_library('tour', 'areas.c', 'quest.c', 'passages.c', 'tour.c', dependencies: [story_dep, settlement_dep])
tour_dep = declare_dependency(link_with: tour_lib, dependencies: [story_dep, settlement_dep])

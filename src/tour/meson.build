tour_lib = static_library('tour', 'cast.c', 'enquiry.c', 'passages.c', 'plots.c', 'shops.c', 'tour.c', dependencies: [story_dep, settlement_dep])
tour_dep = declare_dependency(link_with: tour_lib, dependencies: [story_dep, settlement_dep])

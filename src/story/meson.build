story_dep = json_dep

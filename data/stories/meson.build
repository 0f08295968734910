story_resources = []

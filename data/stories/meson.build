story_resources = gnome.compile_resources('story-resources', 'stories.gresource.xml', c_name: 'ts_stories')

#include "formats/story/bundled.h"

#define FOLDER "/org/talestead/Talestead/stories/"

static void
bundled_story_free (TsBundledStory *self)
{
  g_object_unref (self->file);
  g_free (self->title);
  g_free (self->blurb);
  g_free (self->style);
  g_free (self);
}

GPtrArray *
ts_bundled_stories_list (void)
{
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (FOLDER "stories.ini", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  GPtrArray *stories = g_ptr_array_new_with_free_func ((GDestroyNotify) bundled_story_free);
  g_auto (GStrv) names = NULL;

  g_key_file_load_from_bytes (index, bytes, G_KEY_FILE_NONE, NULL);
  names = g_key_file_get_groups (index, NULL);

  for (char **name = names; *name; name++)
    {
      g_autofree char *uri = g_strconcat ("resource://" FOLDER, *name, NULL);
      TsBundledStory *story = g_new (TsBundledStory, 1);

      story->file = g_file_new_for_uri (uri);
      story->title = g_key_file_get_string (index, *name, "Title", NULL);
      story->blurb = g_key_file_get_string (index, *name, "Blurb", NULL);
      story->style = g_key_file_get_string (index, *name, "Style", NULL);
      g_ptr_array_add (stories, story);
    }
  return stories;
}

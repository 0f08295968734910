#include "formats/story/story-file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/words.h"
#include "formats/story/asset.h"
#include "json/splice.h"

#define UNTITLED_SCHEME "talestead-untitled"

TsStoryFile *
ts_story_file_new_version (const TsStoryFile *base, TsStory *story, TsProblems *problems)
{
  TsStoryFile *self = g_atomic_rc_box_new (TsStoryFile);

  *self = (TsStoryFile){ g_object_ref (base->file),
                         g_strdup (base->stamp),
                         base->decoding,
                         ts_story_ref (story),
                         ts_problems_ref (problems),
                         base->import ? ts_import_ref (base->import) : NULL };
  return self;
}

TsStoryFile *
ts_story_file_new_unsaved (const char *text)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *uri = g_strconcat (UNTITLED_SCHEME ":///", id, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (TsSource) source = ts_source_new_from_string (_ ("Untitled Story"), text);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (source, problems);
  char stamp[] = "";

  return story ? ts_story_file_new_version (&(TsStoryFile){ file, stamp }, story, problems) : NULL;
}

TsStoryFile *
ts_story_file_new_untitled (void)
{
  g_autofree char *start = ts_json_quote (C_ ("passage", "Start"));
  g_autofree char *text = g_strdup_printf (
      "{\n  \"talestead\": %d,\n  \"start\": %s,\n  \"game\": {\n    %s: {\n      \"textbody\": \"\"\n    }\n  }\n}\n",
      TS_STORY_FORMAT, start, start);

  return ts_story_file_new_unsaved (text);
}

gboolean
ts_story_file_is_untitled (const TsStoryFile *self)
{
  return g_file_has_uri_scheme (self->file, UNTITLED_SCHEME);
}

gboolean
ts_story_file_may_write (const TsStoryFile *self, GFile *file, gboolean as_story, GError **error)
{
  g_autoptr (GFile) own = NULL;
  g_autoptr (GFile) other = NULL;

  if ((as_story && !self->import) || ts_story_file_is_untitled (self))
    return TRUE;

  own = ts_file_follow_links (self->file);
  other = ts_file_follow_links (file);
  if (!g_file_equal (own, other))
    return TRUE;

  return ts_fail (
      error, TS_ERROR_FILE,
      _ ("That would replace the file that this story came from. Give it another name."));
}

static void
copy_list (GFile *story, TsAssets assets, GFile *folder)
{
  for (const TsAsset *asset = assets.items; asset->path; asset++)
    {
      g_autofree char *path = g_strdelimit (g_strdup (asset->path), "\\", '/');
      g_autoptr (GFile) copy = g_file_resolve_relative_path (folder, path);
      gboolean is_wanted = g_file_has_prefix (copy, folder) && !g_file_query_exists (copy, NULL);
      g_autoptr (GBytes) bytes =
          is_wanted ? ts_asset_read (story, asset->kind, path, NULL, NULL) : NULL;
      g_autoptr (GFile) parent = bytes ? g_file_get_parent (copy) : NULL;

      if (!bytes)
        continue;
      g_file_make_directory_with_parents (parent, NULL, NULL);
      ts_file_write (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
    }
}

/* A story finds its assets only in its own folder. Nothing there is written over. */
static void
copy_assets (const TsStoryFile *from, GFile *to)
{
  g_autoptr (GFile) folder = g_file_get_parent (to);

  if (g_file_has_parent (from->file, folder) || ts_story_file_is_untitled (from))
    return;

  copy_list (from->file, ts_story_list_assets (from->story), folder);
  for (guint i = 0; i < ts_story_count_nodes (from->story); i++)
    {
      g_autoptr (TsNode) node = ts_node_new (from->story, i, NULL);

      copy_list (from->file, ts_node_list_assets (node), folder);
    }
}

TsStoryFile *
ts_story_file_save (const TsStoryFile *self, GFile *file, GError **error)
{
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (self->story), &length);
  g_autoptr (GBytes) bytes = ts_text_encode (text, length, &self->decoding);
  g_autofree char *stamp = NULL;

  if (!ts_story_file_may_write (self, file, TRUE, error) ||
      !ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return NULL;

  stamp = ts_file_get_stamp (file);
  copy_assets (self, file);
  return ts_story_file_new_version (&(TsStoryFile){ file, stamp, self->decoding }, self->story,
                                    self->problems);
}

static void
story_file_clear (TsStoryFile *self)
{
  g_object_unref (self->file);
  g_free (self->stamp);
  ts_story_unref (self->story);
  ts_problems_unref (self->problems);
  g_clear_pointer (&self->import, ts_import_unref);
}

TS_DEFINE_REF_FUNCS (TsStoryFile, ts_story_file, story_file_clear)

char *
ts_story_file_dup_title (const TsStoryFile *self)
{
  const char *title = ts_story_get_title (self->story);

  if (title && *title)
    return ts_words_shorten (title, 120);
  return ts_story_file_is_untitled (self) ? g_strdup (_ ("Untitled Story"))
                                          : ts_file_get_name (self->file);
}

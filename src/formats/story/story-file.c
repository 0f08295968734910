#include "formats/story/story-file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/words.h"
#include "formats/story/asset-cache.h"
#include "story/look.h"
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
                         base->import ? ts_import_ref (base->import) : NULL,
                         base->pictures ? g_hash_table_ref (base->pictures) : NULL };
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

GHashTable *
ts_story_pictures_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

TsStoryFile *
ts_story_file_new_with_pictures (const char *text, GHashTable *pictures)
{
  TsStoryFile *self = ts_story_file_new_unsaved (text);

  if (self)
    self->pictures = g_hash_table_ref (pictures);
  return self;
}

TsStoryFile *
ts_story_file_new_untitled (void)
{
  g_autofree char *start = ts_json_quote (C_ ("passage", "Start"));
  g_autofree char *id = ts_lasting_id_new ();
  g_autofree char *text = g_strdup_printf (
      "{\n  \"talestead\": %d,\n  \"id\": \"%s\",\n  \"start\": %s,\n  \"game\": {\n    %s: {\n      \"textbody\": \"\"\n    }\n  }\n}\n",
      TS_STORY_FORMAT, id, start, start);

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

static GHashTable *
list_carried (const TsStoryFile *self)
{
  return self->import ? self->import->assets : self->pictures;
}

gboolean
ts_story_file_carries_assets (const TsStoryFile *self)
{
  return list_carried (self) && g_hash_table_size (list_carried (self)) > 0;
}

static GBytes *
get_carried (const TsStoryFile *self, TsAssetKind kind, const char *path)
{
  GBytes *carried = list_carried (self) ? g_hash_table_lookup (list_carried (self), path) : NULL;

  return carried && g_bytes_get_size (carried) <= TS_MAX_ASSET_BYTES &&
                 ts_asset_get_media_type (kind, carried)
             ? carried
             : NULL;
}

static gboolean
check_has_folder (const TsStoryFile *self, GError **error)
{
  return (self->file && !ts_story_file_is_untitled (self)) ||
         ts_fail (
             error, TS_ERROR_FILE, "%s",
             _ ("Save the story first: its pictures, sounds and fonts are found in its folder."));
}

GBytes *
ts_story_file_read_asset (const TsStoryFile *self, TsAssetKind kind, const char *path,
                          GCancellable *cancellable, GError **error)
{
  GBytes *carried = get_carried (self, kind, path);

  if (carried)
    return g_bytes_ref (carried);
  return check_has_folder (self, error) ? ts_asset_read (self->file, kind, path, cancellable, error)
                                        : NULL;
}

GFile *
ts_story_file_find_asset (const TsStoryFile *self, TsAssetKind kind, const char *path,
                          GError **error)
{
  GBytes *carried = get_carried (self, kind, path);

  if (carried)
    return ts_asset_cache_keep (carried, error);
  return check_has_folder (self, error) ? ts_asset_find (self->file, kind, path, NULL, error)
                                        : NULL;
}

/* Whether a new file there would be inside the folder, with no link on the way that could lead
 * out. Hidden names are refused too: they hold other programs' settings, and a page may be a
 * stranger's. */
static gboolean
is_free_place (GFile *file, GFile *folder)
{
  g_autoptr (GFile) step = g_object_ref (file);

  if (!g_file_has_prefix (file, folder))
    return FALSE;

  while (!g_file_equal (step, folder))
    {
      GFileType type = g_file_query_file_type (step, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
      g_autofree char *name = g_file_get_basename (step);
      g_autoptr (GFile) parent = g_file_get_parent (step);

      if (name[0] == '.' ||
          (type != G_FILE_TYPE_UNKNOWN && (step == file || type != G_FILE_TYPE_DIRECTORY)))
        return FALSE;
      g_set_object (&step, parent);
    }
  return TRUE;
}

static void
copy_list (const TsStoryFile *from, TsAssets assets, GFile *folder)
{
  for (const TsAsset *asset = assets.items; asset->path; asset++)
    {
      g_autofree char *path = g_strdelimit (g_strdup (asset->path), "\\", '/');
      g_autoptr (GFile) copy = g_file_resolve_relative_path (folder, path);
      g_autoptr (GBytes) bytes =
          is_free_place (copy, folder)
              ? ts_story_file_read_asset (from, asset->kind, asset->path, NULL, NULL)
              : NULL;
      g_autoptr (GFile) parent = bytes ? g_file_get_parent (copy) : NULL;

      if (!bytes)
        continue;
      g_file_make_directory_with_parents (parent, NULL, NULL);
      ts_file_write (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
    }
}

void
ts_story_file_copy_assets (const TsStoryFile *self, GFile *to)
{
  g_autoptr (GFile) folder = g_file_get_parent (to);

  if (!ts_story_file_carries_assets (self) &&
      (g_file_has_parent (self->file, folder) || ts_story_file_is_untitled (self)))
    return;

  copy_list (self, ts_story_list_assets (self->story), folder);
  for (guint i = 0; i < ts_story_count_nodes (self->story); i++)
    {
      g_autoptr (TsNode) node = ts_node_new (self->story, i, NULL);

      copy_list (self, ts_node_list_assets (node), folder);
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
  ts_story_file_copy_assets (self, file);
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
  g_clear_pointer (&self->pictures, g_hash_table_unref);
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

char *
ts_story_file_dup_public_title (const TsStoryFile *self)
{
  const char *title = ts_story_get_title (self->story);
  g_autoptr (GRegex) suffixes = NULL;
  g_autofree char *name = NULL;

  if (title && *title)
    return ts_story_file_dup_title (self);
  if (!self->file || ts_story_file_is_untitled (self))
    return g_strdup (_ ("Untitled Story"));

  /* Notepad adds ".txt" to whatever name it is given. */
  suffixes = g_regex_new ("(?<=.)\\.[a-z][a-z0-9]*(\\.txt)?$", G_REGEX_CASELESS, 0, NULL);
  name = ts_file_get_name (self->file);
  return g_regex_replace_literal (suffixes, name, -1, 0, "", 0, NULL);
}

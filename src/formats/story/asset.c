#include "formats/story/asset.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "story/look.h"

static const char *const picture_types[] = { "image/png",  "image/jpeg", "image/gif",
                                             "image/webp", "image/avif", "image/svg+xml",
                                             NULL };
static const char *const sound_types[] = { "audio/ogg", "audio/mpeg", "audio/wav", "audio/flac",
                                           "audio/mp4", "audio/aac",  NULL };

/* The system takes OpenType for a kind of TrueType, so it has to be asked about first. */
static const char *const font_types[] = { "font/otf", "font/ttf", "font/woff", "font/woff2", NULL };

/* Only a sound of a known type reaches a player, which would follow a playlist anywhere. Whether a
 * picture can be shown depends on the system's loaders, and is left to them. */
static const struct
{
  const char *const *types;
  const char *outside, *missing, *unknown;
} kinds[] = {
  [TS_ASSET_PICTURE] = {
    picture_types,
    N_ ("The picture “%s” is outside the story’s folder, so it is not shown. Copy it into that folder, and give its name from there."),
    N_ ("The picture “%s” cannot be found. Check its name, or open the folder that holds both it and the story."),
  },
  [TS_ASSET_SOUND] = {
    sound_types,
    N_ ("The sound “%s” is outside the story’s folder, so it is not played. Copy it into that folder, and give its name from there."),
    N_ ("The sound “%s” cannot be found. Check its name, or open the folder that holds both it and the story."),
    N_ ("“%s” is not a kind of sound that can be played. Save it as MP3, Ogg or WAV."),
  },
  [TS_ASSET_FONT] = {
    font_types,
    N_ ("The font “%s” is outside the story’s folder, so it is not used. Copy it into that folder, and give its name from there."),
    N_ ("The font “%s” cannot be found. Check its name, or open the folder that holds both it and the story."),
    N_ ("“%s” is not a kind of font that can be used. Choose a TrueType, OpenType or WOFF file."),
  },
};

static TsAssets
keep_named (TsAssets all)
{
  TsAssets named = { 0 };
  guint n = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (all.items); i++)
    if (all.items[i].path && *all.items[i].path)
      named.items[n++] = all.items[i];
  return named;
}

TsAssets
ts_node_list_assets (const TsNode *node)
{
  return keep_named ((TsAssets){ { { TS_ASSET_PICTURE, node->image, node->image_offset },
                                   { TS_ASSET_SOUND, node->sound, node->sound_offset },
                                   { TS_ASSET_SOUND, node->music, node->music_offset } } });
}

TsAssets
ts_story_list_assets (const TsStory *story)
{
  const TsLook *look = ts_story_get_look (story);

  return keep_named ((TsAssets){ { { TS_ASSET_PICTURE, look->cover, look->cover_offset },
                                   { TS_ASSET_FONT, look->font, look->font_offset } } });
}

const char *const *
ts_asset_list_media_types (TsAssetKind kind)
{
  return kinds[kind].types;
}

const char *
ts_asset_get_media_type (TsAssetKind kind, GBytes *bytes)
{
  g_autofree char *type =
      g_content_type_guess (NULL, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  for (const char *const *known = kinds[kind].types; *known; known++)
    if (g_content_type_is_a (type, *known))
      return *known;
  return NULL;
}

/* With every link on the way followed. The file itself if it is not local, or does not exist. */
static GFile *
resolve_links (GFile *file)
{
  char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;
  GFile *resolved = path ? g_file_new_for_path (path) : g_object_ref (file);

  free (path);
  return resolved;
}

/* A story from a stranger must not be able to show, or later export, any of the player's files. */
static GFile *
find_inside (GFile *story, const char *path)
{
  g_autofree char *forward = g_strdelimit (g_strdup (path), "\\", '/');
  g_autoptr (GFile) parent = g_file_get_parent (story);
  g_autoptr (GFile) folder = parent ? resolve_links (parent) : NULL;
  gboolean elsewhere = !folder || g_path_is_absolute (forward) || strstr (forward, ":/");
  g_autoptr (GFile) named = elsewhere ? NULL : g_file_resolve_relative_path (folder, forward);
  g_autoptr (GFile) file = named ? resolve_links (named) : NULL;

  return file && g_file_has_prefix (file, folder) ? g_steal_pointer (&file) : NULL;
}

gboolean
ts_picture_check_size (const char *path, guint64 width, guint64 height, GError **error)
{
  g_autofree char *shown = ts_quote (path);

  if (width * height <= TS_MAX_PICTURE_PIXELS)
    return TRUE;

  return ts_fail (
      error, TS_ERROR_LIMIT,
      _ ("“%s” has more than 64 megapixels, the most that Talestead shows. Scale it down."), shown);
}

/* A file that is no picture passes: only decoding it can tell. */
static gboolean
check_header (const char *path, GFile *file, GError **error)
{
  const char *local = g_file_peek_path (file);
  int width;
  int height;

  return !local || !gdk_pixbuf_get_file_info (local, &width, &height) ||
         ts_picture_check_size (path, MAX (width, 0), MAX (height, 0), error);
}

static void
fail_for (const char *path, const char *message, GError **error)
{
  g_autofree char *shown = ts_quote (path);
  g_autoptr (GString) text = g_string_new (_ (message));

  g_string_replace (text, "%s", shown, 1);
  ts_fail (error, TS_ERROR_FILE, "%s", text->str);
}

static GBytes *
read_checked (GFile *file, TsAssetKind kind, const char *path, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_ASSET_BYTES, cancellable, error);

  if (!bytes || (kind == TS_ASSET_PICTURE && !check_header (path, file, error)))
    return NULL;
  if (!kinds[kind].unknown || ts_asset_get_media_type (kind, bytes))
    return g_steal_pointer (&bytes);

  fail_for (path, kinds[kind].unknown, error);
  return NULL;
}

static GFile *
locate (GFile *story, TsAssetKind kind, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = find_inside (story, path);

  if (file && g_file_query_exists (file, cancellable))
    return g_steal_pointer (&file);

  fail_for (path, file ? kinds[kind].missing : kinds[kind].outside, error);
  return NULL;
}

GBytes *
ts_asset_read (GFile *story, TsAssetKind kind, const char *path, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GFile) file = locate (story, kind, path, cancellable, error);

  return file ? read_checked (file, kind, path, cancellable, error) : NULL;
}

GFile *
ts_asset_find (GFile *story, TsAssetKind kind, const char *path, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GFile) file = locate (story, kind, path, cancellable, error);
  g_autoptr (GBytes) bytes = file ? read_checked (file, kind, path, cancellable, error) : NULL;

  return bytes ? g_steal_pointer (&file) : NULL;
}

char *
ts_asset_bring (GFile *story, TsAssetKind kind, GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (story);
  g_autofree char *path = g_file_get_relative_path (folder, file);
  g_autoptr (GFile) inside =
      path && g_utf8_validate (path, -1, NULL) ? find_inside (story, path) : NULL;
  g_autofree char *name = ts_file_get_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (inside)
    return g_steal_pointer (&path);
  if (ts_file_came_alone (story))
    return ts_fail_null (
        error, TS_ERROR_FILE,
        _ ("Open the story’s folder first: its pictures, sounds and fonts go there"));

  bytes = read_checked (file, kind, name, NULL, error);
  for (guint n = 1; bytes; n++)
    {
      g_autofree char *free_name = n == 1 ? g_strdup (name) : g_strdup_printf ("%u-%s", n, name);
      g_autoptr (GFile) copy = g_file_get_child (folder, free_name);

      if (g_file_query_file_type (copy, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
          G_FILE_TYPE_UNKNOWN)
        return ts_file_write (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
                   ? g_steal_pointer (&free_name)
                   : NULL;
    }
  return NULL;
}

#include "formats/story/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "story/fields.h"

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

GBytes *
ts_picture_read (GFile *story, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = find_inside (story, path);
  g_autofree char *shown = ts_quote (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!file)
    ts_fail (
        error, TS_ERROR_FILE,
        _ ("The picture “%s” is outside the story’s folder, so it is not shown. Copy it into that folder, and give its name from there."),
        shown);
  else if (!g_file_query_exists (file, cancellable))
    ts_fail (
        error, TS_ERROR_FILE,
        _ ("The picture “%s” cannot be found. Check its name, or open the folder that holds both it and the story."),
        shown);
  else
    bytes = ts_file_read (file, TS_MAX_PICTURE_BYTES, cancellable, error);

  return bytes && check_header (path, file, error) ? g_steal_pointer (&bytes) : NULL;
}

char *
ts_picture_bring (GFile *story, GFile *picture, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (story);
  g_autofree char *path = g_file_get_relative_path (folder, picture);
  g_autoptr (GFile) inside =
      path && g_utf8_validate (path, -1, NULL) ? find_inside (story, path) : NULL;
  g_autofree char *name = ts_file_get_name (picture);
  g_autoptr (GBytes) bytes = NULL;

  if (inside)
    return g_steal_pointer (&path);
  if (ts_file_came_alone (story))
    return ts_fail_null (error, TS_ERROR_FILE,
                         _ ("Open the story’s folder first: its pictures go there"));

  bytes = ts_file_read (picture, TS_MAX_PICTURE_BYTES, NULL, error);
  for (guint n = 1; bytes && check_header (name, picture, error); n++)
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

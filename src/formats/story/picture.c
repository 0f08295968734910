#include "formats/story/picture.h"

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

  g_set_error (
      error, TS_ERROR, TS_ERROR_LIMIT,
      _ ("“%s” has more than 64 megapixels, the most that Talestead shows. Scale it down."), shown);
  return FALSE;
}

static guint64
big_endian (const guint8 *p, int n)
{
  guint64 number = 0;

  for (int i = 0; i < n; i++)
    number = number << 8 | p[i];
  return number;
}

/* PNG and JPEG, which are nearly all pictures, give their size in a header. */
static gboolean
check_header (const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= 24 && memcmp (data, "\x89PNG", 4) == 0)
    return ts_picture_check_size (path, big_endian (data + 16, 4), big_endian (data + 20, 4),
                                  error);

  for (gsize at = 2; at + 9 <= size && big_endian (data, 2) == 0xffd8 && data[at] == 0xff;
       at += 2 + big_endian (data + at + 2, 2))
    if (data[at + 1] >= 0xc0 && data[at + 1] <= 0xc2)
      return ts_picture_check_size (path, big_endian (data + at + 7, 2),
                                    big_endian (data + at + 5, 2), error);
  return TRUE;
}

GBytes *
ts_picture_read (GFile *story, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = find_inside (story, path);
  g_autofree char *shown = ts_quote (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!file)
    g_set_error (
        error, TS_ERROR, TS_ERROR_FILE,
        _ ("The picture “%s” is outside the story’s folder, so it is not shown. Copy it into that folder, and give its name from there."),
        shown);
  else if (!g_file_query_exists (file, cancellable))
    g_set_error (
        error, TS_ERROR, TS_ERROR_FILE,
        _ ("The picture “%s” cannot be found. Check its name, or open the folder that holds both it and the story."),
        shown);
  else
    bytes = ts_file_read (file, TS_MAX_PICTURE_BYTES, cancellable, error);

  return bytes && check_header (path, bytes, error) ? g_steal_pointer (&bytes) : NULL;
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
    {
      g_set_error_literal (error, TS_ERROR, TS_ERROR_FILE,
                           _ ("Open the story’s folder first: its pictures go there"));
      return NULL;
    }

  bytes = ts_file_read (picture, TS_MAX_PICTURE_BYTES, NULL, error);
  for (guint n = 1; bytes && check_header (name, bytes, error); n++)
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

#include "base/file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/replace.h"

#define MAX_LINKS 40

typedef enum
{
  READING,
  WRITING
} Access;

char *
ts_file_get_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

char *
ts_file_describe (GFile *file)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  g_autofree char *relative = g_file_get_relative_path (here, file);

  return relative ? g_filename_display_name (relative) : g_file_get_parse_name (file);
}

static char *
explain (const char *name, Access access, const GError *cause)
{
  switch (cause->domain == G_IO_ERROR ? cause->code : G_IO_ERROR_FAILED)
    {
    case G_IO_ERROR_NOT_FOUND:
    case G_IO_ERROR_NOT_DIRECTORY:
      if (access == WRITING)
        return g_strdup_printf (_ ("“%s” cannot be saved, because its folder does not exist."),
                                name);
      return g_strdup_printf (_ ("“%s” cannot be found. It may have been moved or renamed."), name);
    case G_IO_ERROR_PERMISSION_DENIED:
    case G_IO_ERROR_READ_ONLY:
      if (access == WRITING)
        return g_strdup_printf (
            _ ("You do not have permission to save “%s”. Choose another place."), name);
      return g_strdup_printf (
          _ ("You do not have permission to read “%s”. Ask its owner for a copy."), name);
    case G_IO_ERROR_NO_SPACE:
      return g_strdup_printf (
          _ ("“%s” cannot be saved, because the disk is full. Make room, or choose another place."),
          name);
    case G_IO_ERROR_IS_DIRECTORY:
      return g_strdup_printf (_ ("“%s” is a folder. Choose a file instead."), name);
    case G_IO_ERROR_NOT_REGULAR_FILE:
      return g_strdup_printf (_ ("“%s” is a device or a pipe. Choose an ordinary file instead."),
                              name);
    default:
      if (access == WRITING)
        return g_strdup_printf (_ ("“%s” cannot be saved: %s"), name, cause->message);
      return g_strdup_printf (_ ("“%s” cannot be read: %s"), name, cause->message);
    }
}

/* Rewords the system's error for the user. Takes cause. */
static void
fail (GFile *file, Access access, GError *cause, GError **error)
{
  g_autofree char *name = ts_file_get_name (file);
  g_autofree char *message = NULL;

  if (cause->domain == TS_ERROR || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, cause);
      return;
    }
  message = explain (name, access, cause);
  ts_fail (error, TS_ERROR_FILE, "%s", message);
  g_error_free (cause);
}

static gboolean
check_kind (GFileInfo *info, GError **error)
{
  GIOErrorEnum code;

  switch (g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE))
    {
    case G_FILE_TYPE_REGULAR:
      return TRUE;
    case G_FILE_TYPE_DIRECTORY:
      code = G_IO_ERROR_IS_DIRECTORY;
      break;
    case G_FILE_TYPE_SYMBOLIC_LINK: /* one that leads nowhere */
      code = G_IO_ERROR_NOT_FOUND;
      break;
    case G_FILE_TYPE_UNKNOWN: /* in a folder that may not be searched */
      code = G_IO_ERROR_PERMISSION_DENIED;
      break;
    default:
      code = G_IO_ERROR_NOT_REGULAR_FILE;
    }
  g_set_error_literal (error, G_IO_ERROR, code, "");
  return FALSE;
}

static gboolean
check_size (GFile *file, guint64 size, gsize max_bytes, GError **error)
{
  g_autofree char *name = NULL;

  if (size <= max_bytes)
    return TRUE;

  name = ts_file_get_name (file);
  return ts_fail (error, TS_ERROR_LIMIT,
                  _ ("“%s” is larger than %u MiB, the most that Talestead opens."), name,
                  (guint) (max_bytes >> 20));
}

static GBytes *
read_regular (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GBytes) bytes = NULL;

  if (!info || !check_kind (info, error) ||
      !check_size (file, g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                   max_bytes, error))
    return NULL;

  bytes = g_file_load_bytes (file, cancellable, NULL, error);
  return bytes && check_size (file, g_bytes_get_size (bytes), max_bytes, error)
             ? g_steal_pointer (&bytes)
             : NULL;
}

GBytes *
ts_file_read (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
  GError *cause = NULL;
  GBytes *bytes = read_regular (file, max_bytes, cancellable, &cause);

  if (!bytes)
    fail (file, READING, cause, error);
  return bytes;
}

gboolean
ts_file_write (GFile *file, const char *data, gsize length, GError **error)
{
  g_autoptr (GFile) target = ts_file_follow_links (file);
  g_autoptr (GFileInfo) old =
      g_file_query_info (target, "standard::type", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GError *cause = NULL;

  if ((!old || check_kind (old, &cause)) && ts_file_replace (target, data, length, &cause))
    return TRUE;

  fail (file, WRITING, cause, error);
  return FALSE;
}

gboolean
ts_file_is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

gboolean
ts_file_is_portal_folder (GFile *folder)
{
  const char *path = g_file_peek_path (folder);

  return path && g_regex_match_simple ("^/run/(flatpak|user/\\d+)/doc/[^/]+$", path, 0, 0);
}

gboolean
ts_file_came_alone (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return folder && ts_file_is_portal_folder (folder);
}

gboolean
ts_file_may_be_regranted (GFile *a, GFile *b)
{
  g_autofree char *first = g_file_get_basename (a);
  g_autofree char *second = g_file_get_basename (b);

  return g_file_is_native (a) && g_file_is_native (b) &&
         ts_file_came_alone (a) != ts_file_came_alone (b) && g_strcmp0 (first, second) == 0;
}

char *
ts_file_get_stamp (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,standard::size,unix::mode",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *etag =
      info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  if (!etag)
    return g_strdup ("");

  /* The etag is only a time, which a memory stick keeps to two seconds. */
  return g_strdup_printf ("%s %" G_GUINT64_FORMAT " %o", etag,
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                          g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE));
}

/* Unlike realpath() alone, this also follows a link to a file that does not exist yet. */
GFile *
ts_file_follow_links (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : NULL;

  for (int i = 0; path && i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);
      g_autofree char *next =
          !target ? NULL
                  : g_build_filename (g_path_is_absolute (target) ? "/" : folder, target, NULL);
      g_autofree char *written = next ? g_path_get_dirname (next) : NULL;
      /* Only the system knows where ".." leads from a folder that is itself a link. */
      g_autofree char *real = written ? realpath (written, NULL) : NULL;
      g_autofree char *name = real ? g_path_get_basename (next) : NULL;

      if (!real)
        break;
      g_free (path);
      path = g_build_filename (real, name, NULL);
    }
  return path ? g_file_new_for_path (path) : g_object_ref (file);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_file_get_basename (*(GFile *const *) a);
  g_autofree char *second = g_file_get_basename (*(GFile *const *) b);

  return g_strcmp0 (first, second);
}

GPtrArray *
ts_file_list (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  GError *cause = NULL;
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NONE, cancellable, &cause);
  GFileInfo *info = NULL;
  GFile *child = NULL;

  while (children && g_file_enumerator_iterate (children, &info, &child, cancellable, &cause) &&
         info)
    if (g_file_info_get_name (info)[0] != '.' &&
        g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY)
      g_ptr_array_add (files, g_object_ref (child));

  if (cause)
    {
      fail (folder, READING, cause, error);
      return NULL;
    }
  g_ptr_array_sort (files, compare_names);
  return g_steal_pointer (&files);
}

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

#define READ_STEP ((gsize) 4 * 1024 * 1024)
#define HUGE_PAGE ((gsize) 2 * 1024 * 1024)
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
  g_set_error_literal (error, TS_ERROR, TS_ERROR_FILE, message);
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
  g_set_error (error, TS_ERROR, TS_ERROR_LIMIT,
               _ ("“%s” is larger than %u MiB, the most that Talestead opens."), name,
               (guint) (max_bytes >> 20));
  return FALSE;
}

/* Faulting in a large buffer 4 KiB at a time costs more than copying the file into it. Mapping the
 * file would be cheaper still, but crashes when an editor shortens it. */
static char *
allocate (gsize size)
{
  char *data = g_malloc (size);
  gsize skip = -(guintptr) data % HUGE_PAGE;

  if (size >= skip + HUGE_PAGE)
    madvise (data + skip, (size - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
  return data;
}

/* expected is only a hint: the file may be changing as it is read. */
static GBytes *
read_stream (GFile *file, GInputStream *stream, gsize expected, gsize max_bytes,
             GCancellable *cancellable, GError **error)
{
  gsize capacity = expected + 1;
  g_autofree char *data = allocate (capacity);
  gsize length = 0;

  for (;;)
    {
      gssize n = g_input_stream_read (stream, data + length, MIN (capacity - length, READ_STEP),
                                      cancellable, error);

      if (n < 0 || !check_size (file, length + n, max_bytes, error))
        return NULL;
      if (n == 0)
        return g_bytes_new_take (g_steal_pointer (&data), length);

      length += n;
      if (length == capacity)
        {
          capacity = MIN (capacity * 2 + 4096, max_bytes + 1);
          data = g_realloc (data, capacity);
        }
    }
}

static GBytes *
read_regular (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GFileInputStream) stream = NULL;
  guint64 size;

  if (!info || !check_kind (info, error))
    return NULL;

  size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (!check_size (file, size, max_bytes, error))
    return NULL;

  stream = g_file_read (file, cancellable, error);
  return stream ? read_stream (file, G_INPUT_STREAM (stream), size, max_bytes, cancellable, error)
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

static gboolean
set_from_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (!target)
        break;
      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

static gboolean
write_all (int fd, const char *data, gsize length)
{
  while (length > 0)
    {
      gssize n = write (fd, data, length);

      if (n < 0 && errno != EINTR)
        return FALSE;
      data += MAX (n, 0);
      length -= MAX (n, 0);
    }
  return fsync (fd) == 0 || errno == EINVAL;
}

/* GIO's own replace falls back to writing in place, as it does through the document portal, and
 * then a full disk costs the old contents. A rename never does. */
static gboolean
replace_by_rename (const char *path, const char *data, gsize length, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".talestead-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  gboolean done;
  int fd;

  if (exists && !S_ISREG (old.st_mode))
    {
      g_set_error_literal (
          error, G_IO_ERROR,
          S_ISDIR (old.st_mode) ? G_IO_ERROR_IS_DIRECTORY : G_IO_ERROR_NOT_REGULAR_FILE, "");
      return FALSE;
    }
  if (exists && g_access (path, W_OK) != 0)
    return set_from_errno (error);

  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (fd < 0)
    return set_from_errno (error);

  /* Memory sticks and the portal keep no modes, which is no reason to refuse. */
  if (exists)
    (void) fchmod (fd, old.st_mode & 07777);

  done = write_all (fd, data, length) || set_from_errno (error);
  close (fd);
  done = done && (g_rename (temporary, path) == 0 || set_from_errno (error));
  if (!done)
    g_unlink (temporary);
  return done;
}

gboolean
ts_file_write (GFile *file, const char *data, gsize length, GError **error)
{
  g_autofree char *path = g_file_is_native (file) ? follow_links (g_file_peek_path (file)) : NULL;
  GError *cause = NULL;

  if (path ? replace_by_rename (path, data, length, &cause)
           : g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                      NULL, &cause))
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

GFile *
ts_file_follow_links (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? follow_links (g_file_peek_path (file)) : NULL;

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

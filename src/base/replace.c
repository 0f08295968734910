#include "base/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define COPY_PREFIX ".talestead-"

/* What a new file must share with the old one to take its place. */
#define IDENTITY "unix::uid,unix::gid,unix::mode,unix::nlink,xattr::*,xattr-sys::*"

static gboolean
set_error (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* A save that is still going on holds a lock on its copy. */
void
ts_file_remove_leftovers (GFile *file)
{
  g_autofree char *folder =
      g_file_is_native (file) ? g_path_get_dirname (g_file_peek_path (file)) : NULL;
  g_autoptr (GDir) dir = folder ? g_dir_open (folder, 0, NULL) : NULL;

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_pattern_match_simple (COPY_PREFIX "??????", name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        int fd = g_open (path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0);

        if (fd < 0)
          continue;
        if (flock (fd, LOCK_EX | LOCK_NB) == 0)
          g_unlink (path);
        close (fd);
      }
}

/* Makes a file, whose name is path with its XXXXXX filled in. This and the functions below return
 * 0, or the cause of their failure as in errno. */
static int
write_copy (char *path, int mode, const char *data, gsize length, int *lock)
{
  g_autoptr (GError) error = NULL;

  *lock = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);
  if (*lock < 0)
    return errno;

  flock (*lock, LOCK_EX);
  if (g_file_set_contents_full (path, data, (gssize) length, G_FILE_SET_CONTENTS_DURABLE, mode,
                                &error))
    return 0;

  g_unlink (path);
  close (*lock);
  return error->code == G_FILE_ERROR_NOSPC ? ENOSPC : EIO;
}

static gboolean
has_attributes_of (GFileInfo *info, GFileInfo *other)
{
  g_auto (GStrv) names = g_file_info_list_attributes (other, NULL);

  for (char **name = names; *name; name++)
    {
      g_autofree char *value = g_file_info_get_attribute_as_string (info, *name);
      g_autofree char *wanted = g_file_info_get_attribute_as_string (other, *name);

      if (g_strcmp0 (value, wanted) != 0)
        return FALSE;
    }
  return TRUE;
}

/* Gives the copy as much of the old file's identity as it may, and says whether that was all. */
static gboolean
make_alike (const char *path, GFileInfo *old)
{
  g_autoptr (GFile) copy = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = NULL;

  g_file_set_attributes_from_info (copy, old, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  info = g_file_query_info (copy, IDENTITY, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info && has_attributes_of (info, old) && has_attributes_of (old, info);
}

/* EPERM if the new file cannot be made like the old. */
static int
replace_by_rename (const char *path, const char *data, gsize length, GFileInfo *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *copy = g_build_filename (folder, COPY_PREFIX "XXXXXX", NULL);
  int lock;
  int code = write_copy (copy, old ? 0600 : 0666, data, length, &lock);

  if (code != 0)
    return code;

  if (old && !make_alike (copy, old))
    code = EPERM;
  else if (g_rename (copy, path) != 0)
    code = errno;
  if (code != 0)
    g_unlink (copy);
  close (lock);
  return code;
}

/* The room is taken first, so that a full disk leaves the old contents as they were. */
static int
overwrite (const char *path, const char *data, gsize length, gboolean *is_damaged)
{
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  off_t old_length = fd < 0 ? 0 : lseek (fd, 0, SEEK_END);
  int code = fd < 0 ? errno : length > 0 ? posix_fallocate (fd, 0, (off_t) length) : 0;

  if (fd < 0)
    return code;

  errno = ENOSPC; /* which is what a short write means */
  if (code != 0)
    *is_damaged = ftruncate (fd, old_length) != 0;
  else if ((*is_damaged = pwrite (fd, data, length, 0) != (gssize) length ||
                          ftruncate (fd, (off_t) length) != 0 ||
                          (fsync (fd) != 0 && errno != EINVAL)))
    code = errno;
  close (fd);
  return code;
}

/* Until the file is whole again, a copy of the new contents waits in the first of two folders that
 * will take it. */
static int
replace_in_place (const char *path, const char *data, gsize length)
{
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "talestead", "rescued", NULL);
  g_autofree char *name = g_path_get_basename (path);
  const char *folders[] = { own, g_get_tmp_dir () };
  g_autofree char *rescue = NULL;
  gboolean is_damaged = FALSE;
  int code = ENOENT, lock;

  g_mkdir_with_parents (own, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (folders) && code != 0; i++)
    {
      g_free (rescue);
      rescue = g_strdup_printf ("%s/%.200s.rescued-XXXXXX", folders[i], name);
      code = write_copy (rescue, 0600, data, length, &lock);
    }
  if (code != 0)
    return code;

  close (lock);
  code = overwrite (path, data, length, &is_damaged);
  if (!is_damaged)
    g_unlink (rescue);
  return code;
}

gboolean
ts_file_replace (GFile *file, const char *data, gsize length, GError **error)
{
  g_autoptr (GFileInfo) old = NULL;
  int code;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  old = g_file_query_info (file, IDENTITY, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (old && g_access (g_file_peek_path (file), W_OK) != 0)
    return set_error (errno, error);

  ts_file_remove_leftovers (file);
  code = replace_by_rename (g_file_peek_path (file), data, length, old);
  if (old && (code == EPERM || code == EACCES || code == EROFS || code == EBUSY))
    code = replace_in_place (g_file_peek_path (file), data, length);
  return code == 0 || set_error (code, error);
}

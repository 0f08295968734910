#include "formats/story/asset-cache.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "base/file.h"

#define KEPT_SECONDS (7 * G_TIME_SPAN_DAY / G_USEC_PER_SEC)

static void
prune (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  gint64 oldest = g_get_real_time () / G_USEC_PER_SEC - KEPT_SECONDS;
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_lstat (path, &status) == 0 && status.st_mtime < oldest)
        g_unlink (path);
    }
}

GFile *
ts_asset_cache_keep (GBytes *bytes, GError **error)
{
  g_autofree char *name = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "talestead", "assets", NULL);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, name, NULL);

  /* Its time of change stands for that of its last use. */
  if (g_utime (g_file_peek_path (copy), NULL) == 0)
    return g_steal_pointer (&copy);

  g_mkdir_with_parents (folder, 0700);
  prune (folder);
  return ts_file_write (copy, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
             ? g_steal_pointer (&copy)
             : NULL;
}

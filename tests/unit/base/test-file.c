#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "support/scratch.h"

static void
assert_unreadable (GFile *file, TsError code, const char *says)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ts_file_read (file, TS_MAX_FILE_BYTES, NULL, &error));
  g_assert_error (error, TS_ERROR, (int) code);
  ts_assert_contains (error->message, says);
}

static void
test_read (void)
{
  g_autoptr (GFile) file = ts_test_write ("a", "one\0two", 7);
  g_autoptr (GBytes) bytes = ts_file_read (file, 7, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "one\0two", 7);
}

static void
test_read_refusals (void)
{
  g_autoptr (GFile) missing = ts_test_scratch ("gone.json");
  g_autoptr (GFile) folder = g_file_get_parent (missing);
  g_autoptr (GFile) fifo = ts_test_scratch ("fifo");
  g_autoptr (GFile) device = g_file_new_for_path ("/dev/zero");
  g_autoptr (GFile) huge = ts_test_write ("huge", "", 0);

  g_assert_no_errno (mkfifo (g_file_peek_path (fifo), 0600));
  g_assert_no_errno (truncate (g_file_peek_path (huge), TS_MAX_FILE_BYTES + 1));

  assert_unreadable (missing, TS_ERROR_FILE, "“gone.json” cannot be found");
  assert_unreadable (folder, TS_ERROR_FILE, "is a folder");
  assert_unreadable (fifo, TS_ERROR_FILE, "a device or a pipe");
  assert_unreadable (device, TS_ERROR_FILE, "a device or a pipe");
  assert_unreadable (huge, TS_ERROR_LIMIT, "128 MiB");
}

/* Root may read and write anything, so it borrows another user's identity. */
static void
test_permissions (void)
{
  g_autoptr (GFile) file = ts_test_write ("private", "old", -1);
  g_autoptr (GError) error = NULL;
  gboolean root = geteuid () == 0;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0));
  if (root)
    g_assert_no_errno (setresuid (65534, 65534, 0));

  assert_unreadable (file, TS_ERROR_FILE, "permission to read");
  g_assert_false (ts_file_write (file, "new", 3, &error));
  ts_assert_contains (error->message, "permission to save");

  if (root)
    g_assert_no_errno (setresuid (0, 0, 0));
}

static void
test_write_keeps_link_and_mode (void)
{
  g_autoptr (GFile) real = ts_test_write ("deep/real", "old", -1);
  g_autoptr (GFile) link = ts_test_scratch ("link");
  g_autofree char *contents = NULL;
  GStatBuf info;

  g_assert_no_errno (g_chmod (g_file_peek_path (real), 0640));
  g_assert_no_errno (symlink ("deep/real", g_file_peek_path (link)));
  g_assert_true (ts_file_write (link, "new", 3, NULL));

  contents = ts_test_read (real);
  g_assert_cmpstr (contents, ==, "new");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (g_file_peek_path (real), &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0640);
}

static void
test_failed_write_keeps_old (void)
{
  g_autoptr (GFile) file = ts_test_write ("only", "old", -1);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GDir) dir = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));
  ts_file_write (file, "too long to fit", 15, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_error (error, TS_ERROR, TS_ERROR_FILE);
  contents = ts_test_read (file);
  g_assert_cmpstr (contents, ==, "old");

  dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "only");
  g_assert_null (g_dir_read_name (dir));
}

static void
test_list (void)
{
  g_autoptr (GFile) b = ts_test_write ("b", "", 0);
  g_autoptr (GFile) a = ts_test_write ("a", "", 0);
  g_autoptr (GFile) folder = g_file_get_parent (a);
  g_autoptr (GPtrArray) files = NULL;

  g_object_unref (ts_test_write (".hidden", "", 0));
  g_object_unref (ts_test_write ("sub/c", "", 0));

  files = ts_file_list (folder, NULL, NULL);
  g_assert_cmpuint (files->len, ==, 2);
  g_assert_true (g_file_equal (files->pdata[0], a));
  g_assert_true (g_file_equal (files->pdata[1], b));
}

static void
test_portal_paths (void)
{
  g_autoptr (GFile) made_up = g_file_new_for_path ("/run/user/1000/doc/1a2b");
  g_autoptr (GFile) alone = g_file_get_child (made_up, "a.tale");
  g_autoptr (GFile) namesake = g_file_new_for_path ("/run/flatpak/doc/3c4d/a.tale");
  g_autoptr (GFile) folder = g_file_new_for_path ("/run/user/1000/doc/5e6f/stories");
  g_autoptr (GFile) with_folder = g_file_get_child (folder, "a.tale");
  g_autoptr (GFile) neighbour = g_file_get_child (folder, "b.tale");
  g_autoptr (GFile) bundled = g_file_new_for_uri ("resource:///a.tale");

  g_assert_true (ts_file_is_portal_folder (made_up));
  g_assert_false (ts_file_is_portal_folder (folder));
  g_assert_true (ts_file_came_alone (alone) && ts_file_came_alone (namesake));
  g_assert_false (ts_file_came_alone (with_folder) || ts_file_came_alone (bundled));

  g_assert_true (ts_file_may_be_regranted (alone, with_folder));
  g_assert_true (ts_file_may_be_regranted (with_folder, alone));
  g_assert_false (ts_file_may_be_regranted (alone, namesake));
  g_assert_false (ts_file_may_be_regranted (alone, neighbour));
  g_assert_false (ts_file_may_be_regranted (alone, bundled));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/file/read", test_read);
  g_test_add_func ("/file/read-refusals", test_read_refusals);
  g_test_add_func ("/file/permissions", test_permissions);
  g_test_add_func ("/file/write-keeps-link-and-mode", test_write_keeps_link_and_mode);
  g_test_add_func ("/file/failed-write-keeps-old", test_failed_write_keeps_old);
  g_test_add_func ("/file/list", test_list);
  g_test_add_func ("/file/portal-paths", test_portal_paths);
  return g_test_run ();
}

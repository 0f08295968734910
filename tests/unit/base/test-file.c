#include <fcntl.h>
#include <glib/gstdio.h>
#include <grp.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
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
assert_holds (GFile *file, const char *text)
{
  g_autofree char *contents = ts_test_read (file);

  g_assert_cmpstr (contents, ==, text);
}

static guint
count_beside (GFile *file)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n = 0;

  while (g_dir_read_name (dir))
    n++;
  return n - 1;
}

/* A second name makes it a file that must be written in place. */
static GFile *
make_old (gboolean has_second_name)
{
  GFile *file = ts_test_write ("folder/only", "old", -1);
  g_autoptr (GFile) second = ts_test_scratch ("second");

  if (has_second_name)
    g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (second)));
  return file;
}

/* Removes the copies that writing in place has left, and returns the text of one, or NULL. */
static char *
take_rescued (void)
{
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_data_dir (), "talestead", "rescued", NULL);
  g_autoptr (GPtrArray) files = ts_file_list (folder, NULL, NULL);
  char *text = files && files->len > 0 ? ts_test_read (files->pdata[0]) : NULL;

  g_assert_true (!text || (files->len == 1 && g_file_delete (files->pdata[0], NULL, NULL)));
  return text;
}

static void
test_write_keeps_hard_links (void)
{
  g_autoptr (GFile) file = make_old (TRUE);
  g_autoptr (GFile) second = ts_test_scratch ("second");

  for (const char *const *text = (const char *[]){ "longer", "", "a", NULL }; *text; text++)
    {
      g_assert_true (ts_file_write (file, *text, strlen (*text), NULL));
      assert_holds (second, *text);
    }
  g_assert_cmpuint (count_beside (file), ==, 0);
  g_assert_null (take_rescued ());
}

static void
test_write_keeps_attributes (void)
{
  /* The owner and user 7 may read and write, and the group may read. */
  static const guint16 acl[] = { 2,      0,      1,  6, 0xffff, 0xffff, 2,  6, 7,      0,     4, 4,
                                 0xffff, 0xffff, 16, 6, 0xffff, 0xffff, 32, 0, 0xffff, 0xffff };
  g_autoptr (GFile) file = make_old (FALSE);
  const char *path = g_file_peek_path (file);
  char value[64];

  /* GLib can be built without them. */
  if (!g_file_set_attribute_string (file, "xattr::tag", "a", G_FILE_QUERY_INFO_NONE, NULL, NULL) ||
      setxattr (path, "user.tag", "a\0b", 3, 0) != 0 ||
      setxattr (path, "system.posix_acl_access", acl, sizeof acl, 0) != 0)
    {
      g_test_skip ("The scratch folder keeps no attributes");
      return;
    }
  g_assert_true (ts_file_write (file, "new", 3, NULL));
  assert_holds (file, "new");
  g_assert_cmpmem (value, getxattr (path, "user.tag", value, sizeof value), "a\0b", 3);
  g_assert_cmpmem (value, getxattr (path, "system.posix_acl_access", value, sizeof value), acl,
                   sizeof acl);
}

static void
open_folders_to_all (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  /* GLib names the outermost of a test's folders after its program. */
  if (!strstr (path, "/test_test-base-file_"))
    return;
  g_assert_no_errno (g_mkdir_with_parents (path, 0777));
  g_assert_no_errno (g_chmod (path, 0777));
  open_folders_to_all (parent);
}

static void
test_write_as_another_member (void)
{
  g_autoptr (GFile) file = make_old (FALSE);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  gboolean root = geteuid () == 0;
  GStatBuf before, after;

  open_folders_to_all (folder);
  open_folders_to_all (g_get_tmp_dir ());
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0660));
  if (root)
    g_assert_no_errno (chown (g_file_peek_path (file), 1000, 50));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &before));

  for (const int *mode = (const int[]){ 0777, 0555, 0 }; *mode; mode++)
    {
      g_autofree char *text = g_strdup_printf ("in a folder of mode %o", *mode);
      g_autoptr (GError) error = NULL;

      g_assert_no_errno (g_chmod (folder, *mode));
      g_assert_true (!root || (setgroups (1, (gid_t[]){ 50 }) == 0 &&
                               setresgid (1001, 1001, 0) == 0 && setresuid (1001, 1001, 0) == 0));
      ts_file_write (file, text, strlen (text), &error);
      g_assert_true (!root || (setresuid (0, 0, 0) == 0 && setresgid (0, 0, 0) == 0));

      g_assert_no_error (error);
      assert_holds (file, text);
      g_assert_no_errno (g_stat (g_file_peek_path (file), &after));
      g_assert_true (after.st_uid == before.st_uid && after.st_gid == before.st_gid &&
                     after.st_mode == before.st_mode);
      g_assert_cmpuint (count_beside (file), ==, 0);
    }
  g_assert_no_errno (g_chmod (folder, 0777));
}

static void
test_failed_write_keeps_old (gconstpointer has_second_name)
{
  g_autoptr (GFile) file = make_old (has_second_name != NULL);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));
  ts_file_write (file, "too long to fit", 15, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_error (error, TS_ERROR, TS_ERROR_FILE);
  assert_holds (file, "old");
  g_assert_cmpuint (count_beside (file), ==, 0);
}

/* The child stops at each system call, and is killed at the one with this number. */
static gboolean
write_until_killed (GFile *file, const char *text, guint n_calls)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      ptrace (PTRACE_TRACEME, 0, NULL, NULL);
      kill (getpid (), SIGSTOP);
      _exit (!ts_file_write (file, text, strlen (text), NULL));
    }

  g_assert_cmpint (waitpid (child, &status, WUNTRACED), ==, child);
  for (guint i = 0; i < 2 * n_calls && WIFSTOPPED (status); i++)
    {
      g_assert_no_errno (ptrace (PTRACE_SYSCALL, child, NULL, NULL));
      waitpid (child, &status, 0);
    }
  if (!WIFSTOPPED (status))
    return FALSE;

  kill (child, SIGKILL);
  waitpid (child, NULL, 0);
  return TRUE;
}

static void
test_killed_at_every_step (gconstpointer has_second_name)
{
  g_autoptr (GFile) file = make_old (has_second_name != NULL);
  guint n_leftovers = 0;

  for (guint n_calls = 0; write_until_killed (file, "the new text", n_calls); n_calls++)
    {
      g_autoptr (GBytes) left = g_file_load_bytes (file, NULL, NULL, NULL);
      const char *text = g_bytes_get_data (left, NULL);
      g_autofree char *rescued = take_rescued ();

      if (strlen (text) != g_bytes_get_size (left) ||
          !(g_str_equal (text, "old") || g_str_equal (text, "the new text")))
        {
          g_assert_nonnull (has_second_name);
          g_assert_cmpstr (rescued, ==, "the new text");
        }

      n_leftovers += count_beside (file);
      g_assert_true (ts_file_write (file, "old", 3, NULL));
      g_assert_cmpuint (count_beside (file), ==, 0);
    }
  assert_holds (file, "the new text");
  g_assert_cmpuint (n_leftovers, >, 0);
}

static void
test_leftovers_of_other_files (void)
{
  g_autoptr (GFile) file = make_old (FALSE);
  g_autoptr (GFile) stale = ts_test_write ("folder/.talestead-Ab12Cd", "", 0);
  g_autoptr (GFile) in_use = ts_test_write ("folder/.talestead-Ef34Gh", "", 0);
  int lock = g_open (g_file_peek_path (in_use), O_WRONLY, 0);

  g_assert_no_errno (flock (lock, LOCK_EX));
  g_assert_true (ts_file_write (file, "new", 3, NULL));
  g_assert_false (g_file_query_exists (stale, NULL));
  g_assert_true (g_file_query_exists (in_use, NULL));
  close (lock);
}

static void
test_link_in_a_linked_folder (void)
{
  g_autoptr (GFile) real = ts_test_write ("deep/real", "old", -1);
  g_autoptr (GFile) inner = ts_test_scratch ("deep/links/link");
  g_autoptr (GFile) shortcut = ts_test_scratch ("shortcut");
  g_autoptr (GFile) link = g_file_get_child (shortcut, "link");

  g_assert_no_errno (symlink ("../real", g_file_peek_path (inner)));
  g_assert_no_errno (symlink ("deep/links", g_file_peek_path (shortcut)));
  g_assert_true (g_file_delete (real, NULL, NULL));
  g_assert_true (ts_file_write (link, "new", 3, NULL));
  assert_holds (real, "new");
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
  g_test_add_func ("/file/write-keeps-hard-links", test_write_keeps_hard_links);
  g_test_add_func ("/file/write-keeps-attributes", test_write_keeps_attributes);
  g_test_add_func ("/file/write-as-another-member", test_write_as_another_member);
  g_test_add_data_func ("/file/failed-write/renaming", NULL, test_failed_write_keeps_old);
  g_test_add_data_func ("/file/failed-write/in-place", "", test_failed_write_keeps_old);
  g_test_add_data_func ("/file/killed/renaming", NULL, test_killed_at_every_step);
  g_test_add_data_func ("/file/killed/in-place", "", test_killed_at_every_step);
  g_test_add_func ("/file/leftovers-of-other-files", test_leftovers_of_other_files);
  g_test_add_func ("/file/link-in-a-linked-folder", test_link_in_a_linked_folder);
  g_test_add_func ("/file/list", test_list);
  g_test_add_func ("/file/portal-paths", test_portal_paths);
  return g_test_run ();
}

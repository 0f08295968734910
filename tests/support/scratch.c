#include "support/scratch.h"

#include <locale.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib makes its first table of quarks as it is loaded, and drops it once a program has 2,048. So
 * what libraries allocate while they are loaded, before any code of ours runs, is not watched. */
__attribute__ ((section (".preinit_array"),
                used)) static void (*const before_libraries) (void) = __lsan_disable;

__attribute__ ((constructor (101))) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

void
ts_test_run_unwatched (void (*func) (void))
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
  func ();
  __lsan_enable ();
#else
  func ();
#endif
}

/* GIO leaks its tables whenever the folders are set again, so this is done once. */
void
ts_test_pin_mime_folders (void)
{
  static gboolean is_pinned;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) folders = NULL;

  if (is_pinned)
    return;

  for (const char *const *folder = g_get_system_data_dirs (); *folder; folder++)
    {
      g_autofree char *mime = g_build_filename (*folder, "mime", NULL);

      g_strv_builder_add (builder, mime);
    }
  folders = g_strv_builder_end (builder);
  g_content_type_set_mime_dirs ((const char *const *) folders);
  is_pinned = TRUE;
}

void
ts_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  ts_test_pin_mime_folders ();
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

GFile *
ts_test_scratch (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "scratch", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0755), ==, 0);
  return g_file_new_for_path (path);
}

GFile *
ts_test_write (const char *name, const char *contents, gssize length)
{
  GFile *file = ts_test_scratch (name);
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (g_file_peek_path (file), contents, length,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0644, &error);
  g_assert_no_error (error);
  return file;
}

char *
ts_test_read (GFile *file)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_load_contents (file, NULL, &contents, NULL, NULL, &error);
  g_assert_no_error (error);
  return contents;
}

GFile *
ts_test_fixture (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", name, NULL);

  return g_file_new_for_path (path);
}

void
ts_test_assert_contains (const char *file, int line, const char *text, const char *part)
{
  if (!text || !strstr (text, part))
    g_error ("%s:%d: “%s” is not in “%s”", file, line, part, text ? text : "(null)");
}

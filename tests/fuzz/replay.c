/* Runs a fuzz target on every file in a folder: replay-NAME FOLDER */
#include "base/file.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"

static void
replay (gconstpointer file)
{
  g_autoptr (GBytes) bytes = ts_file_read ((GFile *) file, TS_MAX_FILE_BYTES, NULL, NULL);
  gsize size = g_bytes_get_size (bytes);

  /* An exact copy, so that the sanitizer sees a read past its end. */
  g_autofree uint8_t *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

  g_assert_cmpint (LLVMFuzzerTestOneInput (data, size), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GPtrArray) files = NULL;

  ts_test_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  folder = g_file_new_for_path (argv[1]);
  files = ts_file_list (folder, NULL, NULL);
  g_assert_cmpuint (files->len, >, 0);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);
      g_autofree char *path = g_strconcat ("/", name, NULL);

      g_test_add_data_func (path, files->pdata[i], replay);
    }
  return g_test_run ();
}

#include "base/i18n.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "config.h"

/* A program that runs from its build folder has the catalogues that were built with it. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");
  g_autofree char *ninja = g_build_filename (folder, "..", "build.ninja", NULL);

  return g_file_test (ninja, G_FILE_TEST_EXISTS) ? g_build_filename (folder, "..", "po", NULL)
                                                 : g_strdup (TS_LOCALEDIR);
}

void
ts_i18n_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");

  /* With no locale set, GLib would refuse arguments and garble output that are not ASCII. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

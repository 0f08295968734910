#include "base/i18n.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "config.h"

void
ts_i18n_init (void)
{
  const char *catalogues = g_getenv ("TALESTEAD_LOCALEDIR");

  setlocale (LC_ALL, "");

  /* With no locale set, GLib would refuse arguments and garble output that are not ASCII. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, catalogues ? catalogues : TS_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

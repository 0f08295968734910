#include "app/application.h"
#include "base/i18n.h"
#include "config.h"

int
main (int argc, char **argv)
{
  g_autoptr (TsApplication) application = NULL;

  /* GLib would not look under a prefix that is not among the session's data folders. */
  g_setenv ("GSETTINGS_SCHEMA_DIR", TS_DATADIR "/glib-2.0/schemas", FALSE);
  ts_i18n_init ();
  application = ts_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}

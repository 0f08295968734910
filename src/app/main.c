#include "app/application.h"
#include "base/i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (TsApplication) application = NULL;

  ts_i18n_init ();
  application = ts_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}

#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"

TsExit
ts_cli_show (int argc, char **argv)
{
  gboolean json = FALSE, census = FALSE;
  g_autoptr (TsSettlement) settlement = NULL;
  g_autoptr (GError) error = NULL;
  const TsUsage usage = { _ ("FILE"), _ ("Print a saved settlement"), 1, 1 };
  const GOptionEntry entries[] = {
    { "census", 0, 0, G_OPTION_ARG_NONE, &census, N_ ("List everybody in every house") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error))
    return ts_cli_fail_with (error);

  settlement = ts_cli_open_settlement (argv[1], NULL);
  if (!settlement)
    return TS_EXIT_FAILED;
  ts_cli_print_settlement (settlement, json, census);
  return TS_EXIT_DONE;
}

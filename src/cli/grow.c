#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"
#include "settlement/rolling.h"

/* The rolls go to each size's dice in turn. */
static TsSettlement *
grow (TsSettlement *from, const char *size_name, GArray *rolls, GError **error)
{
  g_autoptr (TsSettlement) town = ts_settlement_ref (from);
  TsSize size = from->size + 1;

  if (size_name && !ts_size_parse (size_name, &size, error))
    return NULL;
  if (size <= from->size)
    return ts_fail_null (error, TS_ERROR_USAGE, _ ("This is a %s already. Name a larger size."),
                         ts_size_get_label (from->size));

  while (town && town->size < size)
    {
      g_autoptr (TsSettlement) before = town;
      g_autoptr (GArray) own = g_array_copy (rolls);

      if (before->size + 1 < size)
        g_array_set_size (own, MIN (own->len, ts_size_get_rule (before->size + 1)->n_rolls));
      g_array_remove_range (rolls, 0, own->len);
      town = ts_settlement_grow (before, own, error);
    }
  return g_steal_pointer (&town);
}

TsExit
ts_cli_grow (int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *faces = NULL;
  g_autofree char *words = NULL;
  gboolean json = FALSE;
  g_autoptr (GArray) rolls = NULL;
  g_autoptr (TsSettlement) settlement = NULL;
  g_autoptr (TsSettlement) grown = NULL;
  g_autoptr (GError) error = NULL;
  const TsUsage usage = { _ ("FILE [SIZE]"),
                          _ ("Grow a saved settlement to the next size, or to SIZE"), 1, 2 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save here, and leave FILE as it is"),
      N_ ("FILE") },
    { "rolls", 0, 0, G_OPTION_ARG_FILENAME, &faces,
      N_ ("What your own dice showed, before any bonus"), "N,N,…" },
    { "words", 0, 0, G_OPTION_ARG_FILENAME, &words,
      N_ ("Use your own words from this folder or file"), N_ ("WORDS") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error) ||
      !(rolls = ts_cli_parse_rolls (faces, &error)))
    return ts_cli_fail_with (error);

  settlement = ts_cli_open_settlement (argv[1], words);
  if (!settlement)
    return TS_EXIT_FAILED;
  grown = grow (settlement, argc > 2 ? argv[2] : NULL, rolls, &error);
  if (!grown || !ts_cli_save_settlement (grown, output ? output : argv[1], &error))
    return ts_cli_fail_with (error);
  ts_cli_print_settlement (grown, json, FALSE);
  return TS_EXIT_DONE;
}

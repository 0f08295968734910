#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/time/proposals.h"

static void
print_proposal (const TsProposal *proposal)
{
  g_autofree char *date = ts_date_describe (proposal->year, proposal->month);
  g_auto (GStrv) changes = g_strsplit (proposal->changes, "\n", -1);

  if (proposal->is_secret)
    ts_cli_print (stdout, "%s (%s)\n", date, _ ("Secret"));
  else
    ts_cli_print (stdout, "%s\n", date);
  ts_cli_print (stdout, "  %s\n", proposal->text);
  if (*proposal->cause)
    ts_cli_print (stdout, "  %s %s\n", _ ("Cause:"), proposal->cause);
  for (GStrv change = changes; *change; change++)
    ts_cli_print (stdout, "  - %s\n", *change);
  ts_cli_print (stdout, "\n");
}

static void
print_proposals (const TsProposals *proposals, const TsSettlement *result)
{
  g_autofree char *date = ts_date_describe (ts_settlement_get_today (result), result->month);

  for (guint i = 0; i < ts_proposals_count (proposals); i++)
    {
      TsProposal proposal = ts_proposals_get (proposals, i);

      print_proposal (&proposal);
    }
  /* Translators: a date, such as “March, year 105”. */
  ts_cli_print (stdout, _ ("It is now %s"), date);
  ts_cli_print (stdout, "\n");
}

TsExit
ts_cli_advance (int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *span = NULL;
  g_autofree char *words = NULL;
  gboolean json = FALSE;
  guint64 months;
  g_autoptr (TsSettlement) settlement = NULL;
  g_autoptr (TsProposals) proposals = NULL;
  g_autoptr (TsSettlement) result = NULL;
  g_autoptr (GError) error = NULL;
  const TsUsage usage = { _ ("FILE"), _ ("Let time pass in a saved settlement"), 1, 1 };
  const GOptionEntry entries[] = {
    { "months", 0, 0, G_OPTION_ARG_FILENAME, &span, N_ ("How many months pass"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save here, and leave FILE as it is"),
      N_ ("FILE") },
    { "words", 0, 0, G_OPTION_ARG_FILENAME, &words,
      N_ ("Use your own words from this folder or file"), N_ ("WORDS") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error))
    return ts_cli_fail_with (error);
  if (!span)
    return ts_cli_fail (TS_EXIT_USAGE, _ ("Say how much time passes, as in --months 3."));
  if (!ts_cli_parse_number ("--months", span, 1, TS_MAX_MONTHS, &months, &error))
    return ts_cli_fail_with (error);

  settlement = ts_cli_open_settlement (argv[1], words);
  if (!settlement)
    return TS_EXIT_FAILED;
  proposals = ts_proposals_new (settlement, months, &error);
  result = proposals ? ts_proposals_dup_result (proposals) : NULL;
  if (!result || !ts_cli_save_settlement (result, output ? output : argv[1], &error))
    return ts_cli_fail_with (error);
  if (json)
    ts_cli_print_settlement (result, TRUE, FALSE);
  else
    print_proposals (proposals, result);
  return TS_EXIT_DONE;
}

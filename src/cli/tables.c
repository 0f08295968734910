#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/settlement/settlement-json.h"
#include "formats/settlement/tables/table-reader.h"

static void
print_entries (const TsTable *table, guint number)
{
  for (guint i = 0; i < ts_table_get_length (table); i++)
    {
      const TsEntry *entry = ts_table_get (table, i);

      if (entry->faces > 1)
        ts_cli_print (stdout, "%4u–%u  %s\n", number, number + entry->faces - 1, entry->text);
      else
        ts_cli_print (stdout, "%4u  %s\n", number, entry->text);
      number += entry->faces;
    }
}

static void
print_set (const TsTableSet *set)
{
  g_autofree char *gaps = ts_table_set_describe_gaps (set);

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      g_autofree char *band = ts_band_to_string (set->bands[size]);
      g_autofree char *dice = ts_table_set_describe_dice (set, size);

      ts_cli_print (stdout, _ ("%s · %s people · %s\n"), ts_size_get_label (size), band, dice);
      print_entries (set->tables[size], ts_table_set_count_below (set, size) + 1);
      ts_cli_print (stdout, "\n");
    }
  ts_cli_print (
      stdout, "%s\n",
      _ ("No die reaches the last table: it holds landmarks that a Metropolis may include."));
  if (gaps)
    ts_cli_print (stdout, "%s\n", gaps);
}

static void
print_json (const TsTableSet *set, const TsProblems *problems)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  ts_json_put_table_set (builder, set);
  ts_json_put_problems (builder, "problems", problems);
  ts_cli_print_json (json_builder_end_object (builder));
}

TsExit
ts_cli_tables (int argc, char **argv)
{
  gboolean json = FALSE;
  g_autofree char *numbers = NULL;
  TsTableOptions options = { 0 };
  const GOptionEntry entries[] = {
    { "numbers", 0, 0, G_OPTION_ARG_FILENAME, &numbers,
      N_ ("What the 3 of “3 Mill” is in the tables"), "faces|weights|text|totals" },
    { "balance", 0, 0, G_OPTION_ARG_NONE, &options.dice.balance,
      N_ ("Give each table its usual share of the die, however long it is") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };
  const TsUsage usage = {
    _ ("[SET]"), _ ("Show the tables in a folder or file, or the built-in ones, and their dice."),
    0, 1
  };
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsTableSet) set = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error) ||
      !ts_numbers_parse (numbers, &options.numbers, &error))
    return ts_cli_fail_with (error);

  file = argc > 1 ? g_file_new_for_commandline_arg (argv[1]) : NULL;
  set = ts_tables_read (file, &options, problems, NULL);
  if (json)
    print_json (set, problems);
  else
    ts_cli_print_problems (stderr, problems);
  if (set && !json)
    print_set (set);
  return set ? TS_EXIT_DONE : TS_EXIT_FAILED;
}

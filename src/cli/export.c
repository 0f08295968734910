#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"
#include "formats/formats.h"
#include "formats/settlement/settlement-file.h"
#include "formats/story/story-file.h"
#include "settlement/editing.h"

static TsExit
export_story (GFile *file, const TsFormat *format, GFile *out)
{
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsStoryFile) opened = ts_story_file_open (file, refusals, NULL);
  g_autoptr (GError) error = NULL;

  if (!opened)
    {
      ts_cli_print_problems (stderr, refusals);
      return TS_EXIT_FAILED;
    }
  return ts_format_save (format, opened, out, &error) ? TS_EXIT_DONE : ts_cli_fail_with (error);
}

static TsExit
export_settlement (const char *path, const TsFormat *format, GFile *out, gboolean players)
{
  g_autoptr (TsSettlement) whole = ts_cli_open_settlement (path, NULL);
  g_autoptr (TsSettlement) shown = whole && players ? ts_settlement_for_players (whole) : NULL;
  g_autoptr (GError) error = NULL;

  if (!whole)
    return TS_EXIT_FAILED;
  return ts_format_save (format, shown ? shown : whole, out, &error) ? TS_EXIT_DONE
                                                                     : ts_cli_fail_with (error);
}

TsExit
ts_cli_export (int argc, char **argv)
{
  g_autofree char *output = NULL;
  gboolean players = FALSE;
  g_autofree char *suffixes = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) out = NULL;
  g_autoptr (GError) error = NULL;
  TsFormatKind kind;
  const TsFormat *format;
  const TsUsage usage = { _ ("FILE -o OUT"), _ ("Write a story or a settlement in another format"),
                          1, 1 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write; its suffix picks the format"), N_ ("OUT") },
    { "players", 0, 0, G_OPTION_ARG_NONE, &players,
      N_ ("Leave out a settlement's secret places, hooks and notes") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error))
    return ts_cli_fail_with (error);

  file = g_file_new_for_commandline_arg (argv[1]);
  kind = ts_file_is_settlement (file) ? TS_FORMAT_SETTLEMENT : TS_FORMAT_STORY;
  suffixes = ts_format_list_writable (kind);
  format = output ? ts_format_find (kind, output) : NULL;
  if (!format || !format->write)
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("After -o, name the file to write. Its name must end in one of: %s"),
                        suffixes);

  out = g_file_new_for_commandline_arg (output);
  if (kind == TS_FORMAT_STORY)
    return export_story (file, format, out);
  if (players && g_file_equal (file, out))
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("The players' version would replace your own. Give it another name."));
  return export_settlement (argv[1], format, out, players);
}

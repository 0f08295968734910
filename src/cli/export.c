#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/formats.h"
#include "formats/story/story-file.h"

static TsExit
export_story (const char *path, const TsFormat *format, GFile *out)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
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

TsExit
ts_cli_export (int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *suffixes = ts_format_list_writable (TS_FORMAT_STORY);
  g_autoptr (GFile) out = NULL;
  g_autoptr (GError) error = NULL;
  const TsFormat *format;
  const TsUsage usage = { _ ("FILE -o OUT"), _ ("Write a story, or its map, in another format"), 1,
                          1 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write; its suffix picks the format"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error))
    return ts_cli_fail_with (error);

  format = output ? ts_format_find (TS_FORMAT_STORY, output) : NULL;
  if (!format || !format->write)
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("After -o, name the file to write. Its name must end in one of: %s"),
                        suffixes);

  out = g_file_new_for_commandline_arg (output);
  return export_story (argv[1], format, out);
}

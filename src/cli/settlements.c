#include "cli/settlements.h"

#include "cli/output.h"
#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/settlement-file.h"
#include "formats/settlement/settlement-json.h"
#include "formats/settlement/words/word-files.h"
#include "settlement/map/siting.h"

TsLexicon *
ts_cli_load_words (const char *words)
{
  g_autoptr (GFile) place = words ? g_file_new_for_commandline_arg (words) : NULL;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsLexicon) lexicon =
      place ? ts_lexicon_load (place, problems) : ts_lexicon_load_built_in ();

  ts_cli_print_problems (stderr, problems);
  return ts_problems_count_errors (problems) == 0 ? g_steal_pointer (&lexicon) : NULL;
}

TsSettlement *
ts_cli_open_settlement (const char *path, const char *words)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (TsLexicon) lexicon = ts_cli_load_words (words);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsSettlement) settlement =
      lexicon ? ts_settlement_open (file, lexicon, NULL, &error) : NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (error)
    ts_cli_print (stderr, "%s: error: %s\n", name, error->message);
  return settlement ? ts_settlement_with_map (settlement) : NULL;
}

gboolean
ts_cli_save_settlement (const TsSettlement *settlement, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) written = ts_settlement_save (settlement, file, error);

  return written != NULL;
}

void
ts_cli_print_settlement (const TsSettlement *settlement, gboolean as_json, gboolean with_census)
{
  TsExportOptions options = { .contents = with_census ? TS_CONTENTS_CENSUS : TS_CONTENTS_TOWN };
  g_autoptr (JsonBuilder) builder = as_json ? json_builder_new () : NULL;
  g_autofree char *text = as_json ? NULL : ts_settlement_to_text (settlement, &options);

  if (text)
    ts_cli_print (stdout, "%s", text);
  else
    {
      ts_json_put_settlement (json_builder_begin_object (builder), settlement, with_census);
      ts_cli_print_json (json_builder_end_object (builder));
    }
}

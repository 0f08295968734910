#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"
#include "formats/formats.h"
#include "formats/settlement/export/map-export.h"
#include "formats/settlement/settlement-file.h"
#include "formats/story/story-file.h"

static TsExit
export_story (GFile *file, const char *part, const TsFormat *format, TsPaperKind paper, GFile *out)
{
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsStoryFile) opened = ts_story_file_open_part (file, part, NULL, refusals, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  if (!opened)
    {
      ts_cli_print_problems (stderr, refusals);
      return TS_EXIT_FAILED;
    }
  if (opened->import)
    ts_cli_print_problems (stderr, opened->import->problems);
  if (!ts_format_save (format, opened, &(TsExportOptions){ .paper = paper, .warnings = warnings },
                       out, NULL, &error))
    return ts_cli_fail_with (error);
  for (TS_EACH_POINTER (const char, warning, warnings))
    ts_cli_print (stderr, "%s\n", warning);
  return TS_EXIT_DONE;
}

static TsExit
export_settlement (const char *path, const TsFormat *format, const TsExportOptions *options,
                   GFile *out)
{
  g_autoptr (TsSettlement) town = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  TsExportOptions given = *options;
  g_autoptr (GError) error = NULL;

  if (options->contents == TS_CONTENTS_CENSUS && !(format->uses & TS_USES_CENSUS))
    return ts_cli_fail (TS_EXIT_USAGE, _ ("A census can be a .txt, .md or .csv file."));
  if (options->contents == TS_CONTENTS_NEWS && !(format->uses & TS_USES_NEWS))
    return ts_cli_fail (TS_EXIT_USAGE, _ ("The news can be a .pdf, .txt or .md file."));

  town = ts_cli_open_settlement (path, NULL);
  if (!town)
    return TS_EXIT_FAILED;
  if (options->has_era && options->era > town->size)
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("This is a %s. After --era, name that size or a smaller one."),
                        ts_size_get_label (town->size));

  given.warnings = warnings;
  if (!ts_format_save (format, town, &given, out, NULL, &error))
    return ts_cli_fail_with (error);
  for (TS_EACH_POINTER (const char, warning, warnings))
    ts_cli_print (stderr, "%s\n", warning);
  return TS_EXIT_DONE;
}

static gboolean
parse_contents (gboolean census, gboolean news, const char *since, TsExportOptions *options,
                GError **error)
{
  guint64 year = 0;

  if (census && (news || since))
    return ts_fail (error, TS_ERROR_USAGE, _ ("Ask for the census or the news, not both."));
  if (since && !ts_cli_parse_number ("--since", since, 1, TS_MAX_YEAR, &year, error))
    return FALSE;
  options->contents = census          ? TS_CONTENTS_CENSUS
                      : news || since ? TS_CONTENTS_NEWS
                                      : TS_CONTENTS_TOWN;
  options->news_year = year;
  return TRUE;
}

static gboolean
parse_options (const char *palette, const char *width, const char *era, TsExportOptions *options,
               GError **error)
{
  int index = palette
                  ? ts_names_find (ts_palette_names,
                                   g_ascii_strcasecmp (palette, "color") == 0 ? "colour" : palette)
                  : 0;
  guint64 pixels = 0;

  if (index < 0)
    return ts_fail (error, TS_ERROR_USAGE,
                    _ ("After --palette, give parchment, colour, ink or night."));
  if (width && !ts_cli_parse_number ("--width", width, TS_MIN_PICTURE_WIDTH, TS_MAX_PICTURE_WIDTH,
                                     &pixels, error))
    return FALSE;
  options->palette = index;
  options->width = pixels;
  options->has_era = era != NULL;
  return !era || ts_size_parse (era, &options->era, error);
}

/* Returns where it ends, or NULL if there is no number from min to max. */
static const char *
take_real (const char *text, double min, double max, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end > text && *number >= min && *number <= max ? end + strspn (end, " ") : NULL;
}

static gboolean
parse_view (const char *grid, const char *around, const char *at, TsExportOptions *options,
            GError **error)
{
  guint64 place = 0;
  const char *rest;

  if (grid && (!(rest = take_real (grid, TS_MIN_GRID, TS_MAX_GRID, &options->grid)) || *rest))
    return ts_fail (error, TS_ERROR_USAGE,
                    _ ("After --grid, give metres from 0.5 to 1000, such as 1.5."));
  if (at &&
      (!(rest = take_real (at, -180, 180, &options->longitude)) || *rest != ',' ||
       !(rest = take_real (rest + 1, -TS_MAX_LATITUDE, TS_MAX_LATITUDE, &options->latitude)) ||
       *rest))
    return ts_fail (
        error, TS_ERROR_USAGE,
        _ ("After --at, give a longitude from -180 to 180 and a latitude from -85 to 85, such as -3.2,55.9."));
  if (around && !ts_cli_parse_number ("--around", around, 1, G_MAXINT, &place, error))
    return FALSE;
  options->has_origin = at != NULL;
  options->around = place;
  return TRUE;
}

/* An option that would be passed over is refused, since the file would not be what was asked for.
 */
static gboolean
check_uses (const TsFormat *format, const TsExportOptions *options, GError **error)
{
  const struct
  {
    gboolean is_given;
    TsFormatUses use;
    const char *name;
  } all[] = {
    { options->is_only_discovered, TS_USES_DISCOVERED, "--discovered" },
    { options->is_bare, TS_USES_BARE, "--bare" },
    { options->grid > 0, TS_USES_GRID, "--grid" },
    { options->around != 0, TS_USES_AROUND, "--around" },
    { options->has_origin, TS_USES_ORIGIN, "--at" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].is_given && !(format->uses & all[i].use))
      return ts_fail (error, TS_ERROR_USAGE, _ ("%s does not apply to this format (%s)."),
                      all[i].name, _ (format->name));
  return TRUE;
}

TsExit
ts_cli_export (int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *palette = NULL;
  g_autofree char *width = NULL;
  g_autofree char *era = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *part = NULL;
  g_autofree char *since = NULL;
  g_autofree char *as = NULL;
  g_autofree char *grid = NULL;
  g_autofree char *around = NULL;
  g_autofree char *at = NULL;
  gboolean census = FALSE, news = FALSE;
  TsExportOptions options = { 0 };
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
    { "players", 0, 0, G_OPTION_ARG_NONE, &options.is_for_players,
      N_ ("Leave out all that a settlement's players may not know") },
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &as,
      N_ ("Write a settlement as a web atlas, or as a folder of notes"), "atlas|obsidian" },
    { "discovered", 0, 0, G_OPTION_ARG_NONE, &options.is_only_discovered,
      N_ ("Give the players only what they have discovered") },
    { "bare", 0, 0, G_OPTION_ARG_NONE, &options.is_bare,
      N_ ("Draw the map alone, with no title, frame, key, pins or labels") },
    { "grid", 0, 0, G_OPTION_ARG_FILENAME, &grid, N_ ("Draw a grid with squares of this size"),
      N_ ("METRES") },
    { "around", 0, 0, G_OPTION_ARG_FILENAME, &around,
      N_ ("Draw only the streets round this place, at five feet to the square"), N_ ("PLACE-ID") },
    { "at", 0, 0, G_OPTION_ARG_FILENAME, &at, N_ ("Write GeoJSON in degrees, round this spot"),
      N_ ("LON,LAT") },
    { "census", 0, 0, G_OPTION_ARG_NONE, &census, N_ ("List everybody in every house") },
    { "news", 0, 0, G_OPTION_ARG_NONE, &news,
      N_ ("Write the players' news of the time that last passed") },
    { "since", 0, 0, G_OPTION_ARG_FILENAME, &since,
      N_ ("Write the players' news from this year on"), N_ ("YEAR") },
    { "palette", 0, 0, G_OPTION_ARG_FILENAME, &palette, N_ ("The colours of a settlement's map"),
      "parchment|colour|ink|night" },
    { "width", 0, 0, G_OPTION_ARG_FILENAME, &width, N_ ("The width of a PNG, in pixels"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper, N_ ("The size of a PDF's pages"),
      "a4|letter|a5" },
    { "era", 0, 0, G_OPTION_ARG_FILENAME, &era, N_ ("Draw the map as it was at an earlier size"),
      N_ ("SIZE") },
    TS_CLI_STORY_OPTION (&part),
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error) ||
      !parse_options (palette, width, era, &options, &error) ||
      !parse_contents (census, news, since, &options, &error) ||
      !parse_view (grid, around, at, &options, &error))
    return ts_cli_fail_with (error);

  while (paper && options.paper < TS_N_PAPERS &&
         g_ascii_strcasecmp (paper, ts_papers[options.paper].name) != 0)
    options.paper++;
  if (options.paper == TS_N_PAPERS)
    return ts_cli_fail (TS_EXIT_USAGE, _ ("After --paper, give a4, letter or a5."));

  file = g_file_new_for_commandline_arg (argv[1]);
  kind = ts_file_is_settlement (file) ? TS_FORMAT_SETTLEMENT : TS_FORMAT_STORY;
  suffixes = ts_format_list_writable (kind);
  format = !output ? NULL : as ? ts_format_find_by_key (as) : ts_format_find (kind, output);
  if (as && output && (!format || format->kind != kind))
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("After --as, give atlas or obsidian. Both are for a settlement."));
  if (!format || !(format->write || format->write_folder))
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("After -o, name the file to write. Its name must end in one of: %s"),
                        suffixes);

  if (!check_uses (format, &options, &error))
    return ts_cli_fail_with (error);

  out = g_file_new_for_commandline_arg (output);
  if (kind == TS_FORMAT_STORY)
    return export_story (file, part, format, options.paper, out);
  if ((options.is_for_players || as) && g_file_equal (file, out))
    return ts_cli_fail (TS_EXIT_USAGE,
                        _ ("The players' version would replace your own. Give it another name."));
  return export_settlement (argv[1], format, &options, out);
}

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/random.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/settlements.h"
#include "formats/settlement/tables/table-reader.h"
#include "settlement/adding.h"
#include "settlement/map/siting.h"
#include "settlement/neighbours.h"
#include "settlement/rolling.h"

#define MAX_COUNT 1000000

/* The options as typed. They are taken as file names, which GOption leaves as they are in any
 * locale. */
typedef struct
{
  char *tables;
  char *numbers;
  char *seed;
  char *rolls;
  GStrv include;
  GStrv add;
  GStrv people;
  char *from;
  char *tone;
  char *culture;
  char *land;
  char *walls;
  char *citadel;
  char *roads;
  GStrv unlike;
  char *population;
  char *count;
  char *terrain;
  char *name;
  char *words;
  char *output;
  gboolean essentials;
  TsDiceOptions dice;
  gboolean json;
} Arguments;

static void
arguments_clear (Arguments *arguments)
{
  g_free (arguments->tables);
  g_free (arguments->numbers);
  g_free (arguments->seed);
  g_free (arguments->rolls);
  g_strfreev (arguments->include);
  g_strfreev (arguments->add);
  g_strfreev (arguments->people);
  g_free (arguments->from);
  g_free (arguments->tone);
  g_free (arguments->culture);
  g_free (arguments->land);
  g_free (arguments->walls);
  g_free (arguments->citadel);
  g_free (arguments->roads);
  g_strfreev (arguments->unlike);
  g_free (arguments->population);
  g_free (arguments->count);
  g_free (arguments->terrain);
  g_free (arguments->name);
  g_free (arguments->words);
  g_free (arguments->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

static gboolean
parse_arguments (Arguments *arguments, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "tables", 0, 0, G_OPTION_ARG_FILENAME, &arguments->tables,
      N_ ("Use the tables in this folder or file"), N_ ("SET") },
    { "numbers", 0, 0, G_OPTION_ARG_FILENAME, &arguments->numbers,
      N_ ("What the 3 of “3 Mill” is in the tables"), "faces|weights|text|totals" },
    { "balance", 0, 0, G_OPTION_ARG_NONE, &arguments->dice.balance,
      N_ ("Give each table its usual share of the die, however long it is") },
    { "no-repeats", 0, 0, G_OPTION_ARG_NONE, &arguments->dice.no_repeats,
      N_ ("Roll again for an entry that the settlement already has") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &arguments->seed,
      N_ ("The same seed gives the same settlement"), "N" },
    { "rolls", 0, 0, G_OPTION_ARG_FILENAME, &arguments->rolls,
      N_ ("What your own dice showed, before any bonus"), "N,N,…" },
    { "include", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->include,
      N_ ("Add a landmark, or an entry that the die cannot reach; may be repeated"), N_ ("ENTRY") },
    { "add", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->add,
      N_ ("Add a place of your own, such as “Tavern: The Gilded Eel”; may be repeated"),
      N_ ("ENTRY") },
    { "person", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->people,
      N_ ("Add a person of your own, such as “Aldric Voss, spy”; may be repeated"), N_ ("NAME") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &arguments->from,
      N_ ("Roll a neighbour of this settlement, whose name is given for SIZE"), N_ ("FILE") },
    { "population", 0, 0, G_OPTION_ARG_FILENAME, &arguments->population,
      N_ ("Set the population instead of rolling it"), "N" },
    { "essentials", 0, 0, G_OPTION_ARG_NONE, &arguments->essentials,
      N_ ("Add a tavern, a shrine and a smithy if none was rolled") },
    { "terrain", 0, 0, G_OPTION_ARG_FILENAME, &arguments->terrain,
      N_ ("Set the terrain instead of rolling it"), "river|coast|lake|dry" },
    { "land", 0, 0, G_OPTION_ARG_FILENAME, &arguments->land, N_ ("The country round it"),
      "farmland|hills|forest|marsh|desert|snow" },
    { "tone", 0, 0, G_OPTION_ARG_FILENAME, &arguments->tone, N_ ("The voice that it is written in"),
      "wry|plain|grim" },
    { "culture", 0, 0, G_OPTION_ARG_FILENAME, &arguments->culture,
      N_ ("The people whose names it has"), N_ ("NAME") },
    { "unlike", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->unlike,
      N_ ("Use none of this settlement's lines and names; may be repeated"), N_ ("FILE") },
    { "walls", 0, 0, G_OPTION_ARG_FILENAME, &arguments->walls, N_ ("How many walls it has"),
      "0|1|2|3" },
    { "citadel", 0, 0, G_OPTION_ARG_FILENAME, &arguments->citadel, N_ ("Whether it has a citadel"),
      "yes|no" },
    { "roads", 0, 0, G_OPTION_ARG_FILENAME, &arguments->roads,
      N_ ("How many roads lead out, from 1 to 6"), "N" },
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &arguments->name,
      N_ ("Set the name instead of rolling it"), N_ ("TEXT") },
    { "words", 0, 0, G_OPTION_ARG_FILENAME, &arguments->words,
      N_ ("Use your own words from this folder or file"), N_ ("WORDS") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output,
      N_ ("Save the settlement in this file"), N_ ("FILE") },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &arguments->count,
      N_ ("Print N settlements as JSON, with seeds counting up"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };
  const TsUsage usage = {
    _ ("SIZE"),
    _ ("Roll a settlement. SIZE is a population, or one of thorp, hamlet, village,\nsmall-town, large-town, small-city, large-city and metropolis."),
    1, 1
  };

  return ts_cli_parse (&usage, entries, argc, argv, error);
}

/* Takes "1,450" too, since that is how populations are printed. */
static gboolean
parse_population (const char *name, const char *text, guint *population, GError **error)
{
  g_autoptr (GString) digits = g_string_new (text);
  guint64 number;

  if (g_str_is_ascii (text) && g_regex_match_simple ("^[0-9]{1,3}(,[0-9]{3})+$", text, 0, 0))
    g_string_replace (digits, ",", "", 0);
  if (!ts_cli_parse_number (name, digits->str, 1, TS_MAX_POPULATION, &number, error))
    return FALSE;

  *population = number;
  return TRUE;
}

static gboolean
parse_size (const char *text, const TsTableSet *tables, TsRollOptions *options, GError **error)
{
  if (!g_ascii_isdigit (text[0]))
    return ts_size_parse (text, &options->size, error);
  if (!parse_population (_ ("SIZE"), text, &options->population, error))
    return FALSE;

  options->size = ts_table_set_find_size (tables, options->population);
  return TRUE;
}

static TsTableSet *
open_tables (const char *path, TsTableOptions *options)
{
  g_autoptr (GFile) file = path ? g_file_new_for_commandline_arg (path) : NULL;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsTableSet *tables = ts_tables_read (file, options, problems, NULL);
  g_autofree char *gaps = tables ? ts_table_set_describe_gaps (tables) : NULL;

  ts_cli_print_problems (stderr, problems);
  if (gaps)
    ts_cli_print (stderr, "%s\n", gaps);
  return tables;
}

/* Takes the settlement. A series is left without maps, which would take most of its time. */
static TsSettlement *
complete (TsSettlement *settlement, const Arguments *arguments, GError **error)
{
  for (char **entry = arguments->include; settlement && entry && *entry; entry++)
    ts_settlement_step (&settlement, ts_settlement_include (settlement, *entry, error));
  for (char **entry = arguments->add; settlement && entry && *entry; entry++)
    ts_settlement_step (&settlement, ts_settlement_add_custom (settlement, *entry, error));
  for (char **name = arguments->people; settlement && name && *name; name++)
    ts_settlement_step (&settlement, ts_settlement_add_person (settlement, *name, error));
  if (settlement && arguments->essentials)
    ts_settlement_step (&settlement, ts_settlement_add_essentials (settlement, error));
  if (settlement && !arguments->count)
    ts_settlement_step (&settlement, ts_settlement_with_map (settlement));
  return settlement;
}

static gboolean
deliver (TsSettlement *rolled, const Arguments *arguments, GError **error)
{
  g_autoptr (TsSettlement) settlement = complete (rolled, arguments, error);

  if (!settlement ||
      (arguments->output && !ts_cli_save_settlement (settlement, arguments->output, error)))
    return FALSE;
  ts_cli_print_settlement (settlement, arguments->json || arguments->count, FALSE);
  return TRUE;
}

/* Leaves *index alone if there is no text. */
static gboolean
parse_choice (const char *option, const char *text, const char *const *names, guint *index,
              GError **error)
{
  int found = text ? ts_names_find (names, text) : (int) *index;
  g_autofree char *all = g_strjoinv (", ", (char **) names);

  if (found < 0)
    return ts_fail (error, TS_ERROR_USAGE, _ ("After %s, give one of: %s"), option, all);
  *index = found;
  return TRUE;
}

static gboolean
parse_culture (const char *text, const TsLexicon *lexicon, const char **key, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : TS_DEFAULT_CULTURE, -1);
  const TsCulture *culture = ts_lexicon_find_culture (lexicon, valid);
  g_autoptr (GString) all = g_string_new (NULL);

  for (TS_EACH (const TsCulture, other, ts_lexicon_get_cultures (lexicon)))
    g_string_append_printf (all, "%s%s", all->len > 0 ? ", " : "", other->key);
  if (!culture)
    return ts_fail (error, TS_ERROR_USAGE, _ ("After %s, give one of: %s"), "--culture", all->str);
  *key = culture->key;
  return TRUE;
}

static gboolean
parse_character (const Arguments *arguments, const TsLexicon *lexicon, TsRollOptions *options,
                 GError **error)
{
  static const char *const answers[] = { "no", "yes", NULL };
  guint terrain = 0, land = 0, tone = 0, citadel = 0;
  guint64 walls = 0, roads = 0;
  const char *culture = NULL;

  if (!parse_choice ("--terrain", arguments->terrain, ts_terrain_names, &terrain, error) ||
      !parse_choice ("--land", arguments->land, ts_land_names, &land, error) ||
      !parse_choice ("--tone", arguments->tone, ts_tone_names, &tone, error) ||
      !parse_choice ("--citadel", arguments->citadel, answers, &citadel, error) ||
      !parse_culture (arguments->culture, lexicon, &culture, error) ||
      (arguments->walls &&
       !ts_cli_parse_number ("--walls", arguments->walls, 0, TS_N_RINGS, &walls, error)) ||
      (arguments->roads &&
       !ts_cli_parse_number ("--roads", arguments->roads, 1, TS_MAX_ROADS, &roads, error)))
    return FALSE;

  options->has_terrain = arguments->terrain != NULL;
  options->terrain = terrain;
  options->character = (TsCharacter){ tone,
                                      culture,
                                      land,
                                      { arguments->walls != NULL, arguments->citadel != NULL, walls,
                                        (gboolean) citadel },
                                      roads };
  return TRUE;
}

/* Prints why, and returns NULL, if one cannot be opened. */
static GPtrArray *
open_unlike (GStrv paths)
{
  g_autoptr (GPtrArray) towns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);

  for (; paths && *paths; paths++)
    {
      TsSettlement *town = ts_cli_open_settlement (*paths, NULL);

      if (!town)
        return NULL;
      g_ptr_array_add (towns, town);
    }
  return g_steal_pointer (&towns);
}

static gboolean
roll (const Arguments *arguments, const char *size, TsTableSet *tables, TsLexicon *lexicon,
      const GPtrArray *unlike, GError **error)
{
  g_autoptr (GArray) rolls = ts_cli_parse_rolls (arguments->rolls, error);
  TsRollOptions options = { .rolls = rolls, .name = arguments->name, .unlike = unlike };
  guint64 count = 1;

  if (!rolls || !parse_size (size, tables, &options, error) ||
      !ts_cli_parse_seed (arguments->seed, &options.seed, error) ||
      !parse_character (arguments, lexicon, &options, error))
    return FALSE;
  if (arguments->population &&
      !parse_population ("--population", arguments->population, &options.population, error))
    return FALSE;
  if (arguments->count &&
      !ts_cli_parse_number ("--count", arguments->count, 1, MAX_COUNT, &count, error))
    return FALSE;

  if (count > 1 && arguments->output)
    return ts_fail (error, TS_ERROR_USAGE,
                    _ ("A file holds one settlement. Leave out --count or -o."));

  for (guint64 i = 0; i < count && !ferror (stdout); i++)
    {
      if (!deliver (ts_settlement_roll (tables, lexicon, &options, error), arguments, error))
        return FALSE;
      options.seed = options.seed == TS_SEED_MAX ? 0 : options.seed + 1;
    }
  return TRUE;
}

static char *
list_neighbours (const TsSettlement *town)
{
  GString *names = g_string_new (NULL);

  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NEIGHBOUR_NAME, neighbour->id);

      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

static TsExit
roll_neighbour (const Arguments *arguments, const char *name)
{
  g_autoptr (TsSettlement) town = NULL;
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *names = NULL;
  g_autoptr (GError) error = NULL;
  const TsNeighbour *neighbour;

  if (arguments->tables || arguments->seed || arguments->rolls || arguments->population ||
      arguments->count || arguments->terrain || arguments->name || arguments->numbers ||
      arguments->dice.balance || arguments->dice.no_repeats || arguments->tone ||
      arguments->culture || arguments->land || arguments->walls || arguments->citadel ||
      arguments->roads || arguments->unlike)
    return ts_cli_fail (
        TS_EXIT_USAGE,
        _ ("A neighbour has its own name, size and dice. With --from, give only options that add to it."));

  town = ts_cli_open_settlement (arguments->from, arguments->words);
  if (!town)
    return TS_EXIT_FAILED;
  neighbour = ts_settlement_find_neighbour_called (town, valid);
  names = list_neighbours (town);
  if (!neighbour)
    return ts_cli_fail (TS_EXIT_USAGE, _ ("There is no neighbour called “%s”. Choose from: %s"),
                        valid, names);
  return deliver (ts_neighbour_roll (neighbour, town, &error), arguments, &error)
             ? TS_EXIT_DONE
             : ts_cli_fail_with (error);
}

TsExit
ts_cli_roll (int argc, char **argv)
{
  g_auto (Arguments) arguments = { 0 };
  TsTableOptions options = { 0 };
  g_autoptr (TsTableSet) tables = NULL;
  g_autoptr (TsLexicon) lexicon = NULL;
  g_autoptr (GPtrArray) unlike = NULL;
  g_autoptr (GError) error = NULL;

  if (!parse_arguments (&arguments, &argc, &argv, &error) ||
      !ts_numbers_parse (arguments.numbers, &options.numbers, &error))
    return ts_cli_fail_with (error);

  if (arguments.from)
    return roll_neighbour (&arguments, argv[1]);

  options.dice = arguments.dice;
  tables = open_tables (arguments.tables, &options);
  lexicon = tables ? ts_cli_load_words (arguments.words) : NULL;
  unlike = lexicon ? open_unlike (arguments.unlike) : NULL;
  if (!unlike)
    return TS_EXIT_FAILED;
  return roll (&arguments, argv[1], tables, lexicon, unlike, &error) ? TS_EXIT_DONE
                                                                     : ts_cli_fail_with (error);
}

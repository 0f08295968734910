#include "formats/settlement/tables/table-reader.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "formats/formats.h"
#include "formats/settlement/tables/band-list.h"
#include "formats/settlement/tables/delimited.h"
#include "formats/settlement/tables/table-grid.h"
#include "formats/settlement/tables/table-json.h"
#include "formats/settlement/tables/table-sheets.h"
#include "formats/settlement/tables/table-text.h"
#include "settlement/odds.h"

#define FOUNDRY_PREFIX "fvtt-RollTable-"
#define FOUNDRY_ID_LENGTH 16
#define BUILT_IN_PATH "/org/talestead/Talestead/tables/"

gboolean
ts_numbers_parse (const char *text, TsNumbers *numbers, GError **error)
{
  static const char *const names[] = { NULL, "faces", "weights", "text", "totals" };

  for (*numbers = TS_NUMBERS_GUESS; *numbers <= TS_NUMBERS_TOTALS; ++*numbers)
    if (!g_strcmp0 (text, names[*numbers]))
      return TRUE;

  return ts_fail (error, TS_ERROR_USAGE,
                  _ ("--numbers takes “faces”, “weights”, “text” or “totals”."));
}

static TsDraft
start_draft (TsTableOptions *options)
{
  TsDraft draft = { ts_problems_new (), options, .dice = options->dice };

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    draft.bands[size] = ts_size_get_rule (size)->band;
  return draft;
}

static TsTableSet *
read_built_in (void)
{
  TsTableOptions options = { TS_NUMBERS_TEXT };
  g_auto (TsDraft) draft = start_draft (&options);

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      g_autofree char *name =
          g_strdelimit (g_ascii_strdown (ts_size_get_name (size), -1), " ", '-');
      g_autofree char *path = g_strconcat (BUILT_IN_PATH, name, ".txt", NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (TsSource) source = ts_source_new (name, text);

      draft.source = source;
      ts_table_text_read (&draft, size, FALSE);
    }
  return ts_table_set_new (NULL, draft.tables, NULL, NULL);
}

/* Read once: every set that is opened takes its missing sizes from these. */
TsTableSet *
ts_tables_load_built_in (void)
{
  static TsTableSet *built_in;

  if (g_once_init_enter (&built_in))
    g_once_init_leave (&built_in, read_built_in ());
  return ts_table_set_ref (built_in);
}

/* Without any suffix: hidden extensions leave names such as "Thorp.txt.txt". */
static char *
get_stem (const char *path)
{
  char *name = g_path_get_basename (path);
  char *start = name + strspn (name, G_CSET_DIGITS ". _-");

  start[strcspn (start, ".")] = '\0';
  return memmove (name, start, strlen (start) + 1);
}

/* Google Sheets exports "Book - Thorp.csv", a browser adds "(1)", Foundry "fvtt-RollTable-thorp"
 * and perhaps an id. */
static TsSize
find_size (const char *path)
{
  g_autofree char *stem = get_stem (path);
  char *sheet = g_strrstr (stem, " - ");
  char *copy = strrchr (stem, '(');
  TsSize size;

  if (copy && g_ascii_isdigit (copy[1]))
    *copy = '\0';
  if (g_str_has_prefix (g_strchomp (stem), FOUNDRY_PREFIX))
    {
      char *id = strrchr (stem, '-');

      sheet = stem + strlen (FOUNDRY_PREFIX);
      if (id > sheet && strlen (id + 1) == FOUNDRY_ID_LENGTH)
        *id = '\0';
    }
  return ts_size_from_title (stem, &size) || (sheet && ts_size_from_title (sheet, &size))
             ? size
             : TS_NO_SIZE;
}

static gboolean
has_suffix (const char *path, const char *suffix)
{
  const char *dot = strrchr (path, '.');

  return dot && !g_ascii_strcasecmp (dot + 1, suffix);
}

static gboolean
has_list_suffix (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return !strchr (name, '.') || ts_format_find (TS_FORMAT_TABLES, name);
}

/* 0 for a file that holds no tables, 1 for a spreadsheet and 2 for a list. */
static int
rank_file (const char *path)
{
  return !has_list_suffix (path)                                 ? 0
         : has_suffix (path, "xlsx") || has_suffix (path, "ods") ? 1
                                                                 : 2;
}

static gboolean
is_band_list (const char *path)
{
  g_autofree char *stem = get_stem (path);
  g_autofree char *folded = ts_words_fold (stem);

  return g_str_equal (folded, "townsizes") && rank_file (path) == 2;
}

static void
refuse (TsDraft *draft, const char *path, const char *message)
{
  ts_problems_add (draft->problems, path, TS_PROBLEM_NO_TABLE, "%s", message);
}

static const char *
explain_content (TsContent content)
{
  if (content == TS_CONTENT_BINARY)
    return _ ("This file is not text. Save the tables as CSV or plain text, and open that.");
  return _ (
      "This is a formatted document. Export it as CSV or plain text, or copy its list and paste that on the Tables page.");
}

static gboolean
starts_like (TsSource *source, const char *pattern)
{
  gsize length;
  const char *text = ts_source_get_text (source, &length);
  g_autofree char *start = g_utf8_make_valid (text, (gssize) MIN (length, 1000));

  return g_regex_match_simple (pattern, start, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0);
}

static void
read_delimited (TsDraft *draft, char delimiter, TsSize size)
{
  g_autoptr (TsCells) cells = ts_delimited_read (draft, 0, G_MAXSIZE, delimiter);

  ts_table_grid_read (draft, cells, size, &(TsFormula){ TS_FORMULA_NONE });
}

static void
read_tables (TsDraft *draft, const char *path, TsSize size)
{
  gboolean named_csv = has_suffix (path, "csv") || has_suffix (path, "tsv");
  char delimiter = ts_delimited_find_delimiter (draft->source, named_csv);

  if (has_suffix (path, "json") ||
      starts_like (draft->source, "\\s*(```json\\s*)?(\\{\\s*[\"“/]|\\[\\s*[\"{])"))
    ts_table_json_read (draft, size);
  else if (starts_like (draft->source, "\\s*<(!doctype|html|\\?xml|table|meta|ul|ol)"))
    refuse (draft, path, explain_content (TS_CONTENT_RICH_TEXT));
  else if (delimiter)
    read_delimited (draft, delimiter, size);
  else
    ts_table_text_read (draft, size, has_suffix (path, "md") || has_suffix (path, "markdown"));
}

static void
read_bytes (TsDraft *draft, const char *path, GBytes *bytes)
{
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = text ? ts_source_new (path, text) : NULL;
  TsSize size = find_size (path);
  guint before = ts_draft_count_entries (draft);
  g_autoptr (GError) error = NULL;

  if (!source && decoding.content != TS_CONTENT_OFFICE)
    {
      ts_text_check_charset (&decoding, &error);
      refuse (draft, path, error ? error->message : explain_content (decoding.content));
      return;
    }
  if (source && decoding.first_guess >= 0)
    ts_problems_add_guessed_encoding (draft->problems, source, decoding.first_guess);
  if (source && is_band_list (path))
    {
      ts_band_list_read (source, draft->bands, draft->problems);
      return;
    }

  draft->source = source;
  if (source)
    read_tables (draft, path, size);
  else
    ts_table_sheets_read (draft, path, bytes, size);
  draft->source = NULL;
  if (ts_draft_count_entries (draft) > before || ts_draft_failed (draft))
    return;

  if (size == TS_NO_SIZE)
    {
      ts_problems_unref (g_steal_pointer (&draft->problems));
      draft->problems = ts_problems_new ();
      refuse (
          draft, path,
          _ ("No table was found. Put each list under a heading or column header that names its size, such as “Thorp” or “Small Town”, or name the file after its size."));
    }
  else
    ts_problems_add (draft->problems, path, TS_PROBLEM_NO_TABLE,
                     _ ("The %s table has no entries. Write one on each line."),
                     ts_size_get_label (size));
}

/* Each file starts with no problems, so that one's error does not hide another's. */
static void
read_file (TsDraft *draft, GFile *file, GCancellable *cancellable)
{
  g_autofree char *path = ts_file_describe (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, cancellable, &error);
  TsProblems *earlier = draft->problems;

  draft->problems = ts_problems_new ();
  if (bytes)
    read_bytes (draft, path, bytes);
  else
    ts_problems_add_error (draft->problems, path, error);
  ts_problems_sort (draft->problems);
  ts_problems_extend (earlier, draft->problems);
  ts_problems_unref (draft->problems);
  draft->problems = earlier;
}

/* A list wins over another file of its name, such as a backup or the spreadsheet it came from. */
static void
consider_file (TsDraft *draft, GFile **chosen, GFile *file, const char *path)
{
  g_autofree char *stem = get_stem (path);
  TsSize size = find_size (path);
  g_autofree char *other =
      size != TS_NO_SIZE && chosen[size] ? ts_file_get_name (chosen[size]) : NULL;

  if (size == TS_NO_SIZE)
    {
      if (has_list_suffix (path) && ts_size_from_misspelling (stem, &size))
        ts_problems_add (
            draft->problems, path, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This file is not used, because its name is not a size. Did you mean “%s”?"),
            ts_size_get_label (size));
      else if (g_str_has_prefix (stem, FOUNDRY_PREFIX))
        ts_problems_add (
            draft->problems, path, TS_PROBLEM_TABLE_UNCLEAR,
            _ ("This file is not used, because its name is not a size. To use it, rename it, as in “Thorp.json”."));
    }
  else if (!other || rank_file (path) > rank_file (other))
    chosen[size] = file;
  else if (rank_file (path) == rank_file (other) && has_list_suffix (path))
    ts_problems_add (
        draft->problems, path, TS_PROBLEM_TABLE_OVERLAP,
        _ ("This file is not used, because “%s” also holds the %s table. Keep only one of them."),
        other, ts_size_get_label (size));
}

static void
read_folder (TsDraft *draft, GFile *folder, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = ts_file_list (folder, cancellable, &error);
  g_autofree char *folder_path = ts_file_describe (folder);
  GFile *chosen[TS_N_SIZES + 1] = { NULL }; /* for each size, then for the bands */
  gboolean found = FALSE;

  for (guint i = 0; files && i < files->len; i++)
    {
      g_autofree char *path = ts_file_describe (files->pdata[i]);

      if (is_band_list (path))
        chosen[TS_N_SIZES] = files->pdata[i];
      else
        consider_file (draft, chosen, files->pdata[i], path);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (chosen); i++)
    if (chosen[i])
      {
        read_file (draft, chosen[i], cancellable);
        found = TRUE;
      }

  if (!files)
    ts_problems_add_error (draft->problems, folder_path, error);
  else if (!found)
    refuse (
        draft, folder_path,
        _ ("No tables were found. Choose a folder that has a file for each size, with names such as “Thorp.txt” and “Small Town.csv”, or open the one file that holds them all."));
}

static void
check_swamping (const TsTableSet *set, const char *path, TsProblems *problems)
{
  g_autofree char *swamping = ts_odds_describe_swamping (set);

  if (swamping)
    ts_problems_add (
        problems, path, TS_PROBLEM_TABLE_SWAMPS,
        /* Translators: %s is a whole sentence, which says that one table has too many faces. */
        _ ("%s Balance the tables, in the preview or with --balance, to give each its usual share."),
        swamping);
}

static TsTableSet *
finish_draft (TsDraft *draft, const char *name, const char *path, TsProblems *problems)
{
  g_autoptr (TsTableSet) built_in = ts_tables_load_built_in ();
  gboolean is_built_in = draft->is_unnamed && (draft->dice.balance || draft->dice.no_repeats);
  TsTableSet *set;

  ts_problems_extend (problems, draft->problems);
  if (ts_draft_failed (draft))
    return NULL;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      if (draft->said_built_in[size] && draft->tables[size] &&
          ts_table_equal (draft->tables[size], built_in->tables[size]))
        g_clear_pointer (&draft->tables[size], ts_table_unref);
      is_built_in &= !draft->tables[size];
    }
  set = ts_table_set_new (is_built_in   ? NULL
                          : draft->name ? draft->name
                                        : name,
                          draft->tables, draft->bands, built_in);
  set->dice = draft->dice;
  check_swamping (set, path, problems);
  return set;
}

TsTableSet *
ts_tables_read (GFile *file, TsTableOptions *options, TsProblems *problems,
                GCancellable *cancellable)
{
  TsTableOptions defaults = { 0 };
  g_auto (TsDraft) draft = start_draft (options ? options : &defaults);
  g_autofree char *name = file ? ts_file_get_name (file) : NULL;
  g_autofree char *path = file ? ts_file_describe (file) : NULL;
  g_autoptr (TsTableSet) built_in = ts_tables_load_built_in ();

  if (!file)
    return draft.dice.balance || draft.dice.no_repeats
               ? ts_table_set_with_dice (built_in, draft.dice)
               : g_steal_pointer (&built_in);

  if (ts_file_is_folder (file))
    read_folder (&draft, file, cancellable);
  else
    read_file (&draft, file, cancellable);
  return finish_draft (&draft, name, path, problems);
}

TsTableSet *
ts_tables_read_bytes (const char *name, GBytes *bytes, TsTableOptions *options,
                      TsProblems *problems)
{
  TsTableOptions defaults = { 0 };
  g_auto (TsDraft) draft = start_draft (options ? options : &defaults);

  read_bytes (&draft, name, bytes);
  ts_problems_sort (draft.problems);
  return finish_draft (&draft, name, name, problems);
}

#include "formats/settlement/tables/table-reader.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "formats/formats.h"
#include "formats/settlement/tables/band-list.h"
#include "formats/settlement/tables/cells.h"
#include "formats/settlement/tables/table-grid.h"
#include "formats/settlement/tables/table-json.h"
#include "formats/settlement/tables/table-text.h"

#define BUILT_IN_PATH "/org/talestead/Talestead/tables/"

gboolean
ts_numbers_parse (const char *text, TsNumbers *numbers, GError **error)
{
  static const char *const names[] = { NULL, "faces", "weights", "text" };

  for (*numbers = TS_NUMBERS_GUESS; *numbers <= TS_NUMBERS_TEXT; ++*numbers)
    if (!g_strcmp0 (text, names[*numbers]))
      return TRUE;

  return ts_fail (error, TS_ERROR_USAGE, _ ("--numbers takes “faces”, “weights” or “text”."));
}

static TsDraft
start_draft (TsTableOptions *options)
{
  TsDraft draft = { ts_problems_new (), options };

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

/* Google Sheets exports "Book - Thorp.csv", a browser adds "(1)", Foundry "fvtt-RollTable-thorp".
 */
static TsSize
find_size (const char *path)
{
  g_autofree char *stem = get_stem (path);
  char *sheet = g_strrstr (stem, " - ");
  char *copy = strrchr (stem, '(');
  TsSize size;

  if (copy && g_ascii_isdigit (copy[1]))
    *copy = '\0';
  if (g_str_has_prefix (stem, "fvtt-RollTable-"))
    sheet = stem + strlen ("fvtt-RollTable");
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

static gboolean
is_band_list (const char *path)
{
  g_autofree char *stem = get_stem (path);
  g_autofree char *folded = ts_words_fold (stem);

  return g_str_equal (folded, "townsizes") && has_list_suffix (path);
}

static void
refuse (TsDraft *draft, const char *path, const char *message)
{
  ts_problems_add (draft->problems, path, TS_PROBLEM_NO_TABLE, "%s", message);
}

static const char *
explain_content (TsContent content)
{
  if (content == TS_CONTENT_OFFICE)
    return _ (
        "This is a spreadsheet’s or word processor’s own file. Export it as CSV or plain text, and open that.");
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

static guint
count_entries (const TsDraft *draft)
{
  guint count = 0;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    count += draft->tables[size] ? ts_table_get_length (draft->tables[size]) : 0;
  return count;
}

static void
read_tables (TsDraft *draft, const char *path, TsSize size)
{
  gboolean named_csv = has_suffix (path, "csv") || has_suffix (path, "tsv");
  char delimiter = ts_cells_find_delimiter (draft->source, named_csv);

  if (has_suffix (path, "json") ||
      starts_like (draft->source, "\\s*(```json\\s*)?(\\{\\s*[\"“/]|\\[\\s*[\"{])"))
    ts_table_json_read (draft, size);
  else if (starts_like (draft->source, "\\s*<(!doctype|html|\\?xml|table|meta|ul|ol)"))
    refuse (draft, path, explain_content (TS_CONTENT_RICH_TEXT));
  else if (delimiter)
    ts_table_grid_read (draft, 0, G_MAXSIZE, delimiter, size);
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
  guint before = count_entries (draft);
  g_autoptr (GError) error = NULL;

  if (!source)
    {
      ts_text_check_charset (&decoding, &error);
      refuse (draft, path, error ? error->message : explain_content (decoding.content));
      return;
    }
  if (decoding.first_guess >= 0)
    ts_problems_add_guessed_encoding (draft->problems, source, decoding.first_guess);
  if (is_band_list (path))
    {
      ts_band_list_read (source, draft->bands, draft->problems);
      return;
    }

  draft->source = source;
  read_tables (draft, path, size);
  draft->source = NULL;
  if (count_entries (draft) > before || ts_draft_failed (draft))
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
    }
  else if (!other || (has_list_suffix (path) && !has_list_suffix (other)))
    chosen[size] = file;
  else if (has_list_suffix (path))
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

static TsTableSet *
finish_draft (TsDraft *draft, const char *name, TsProblems *problems)
{
  g_autoptr (TsTableSet) built_in = ts_tables_load_built_in ();

  ts_problems_extend (problems, draft->problems);
  if (ts_draft_failed (draft))
    return NULL;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    if (draft->said_built_in[size] && draft->tables[size] &&
        ts_table_equal (draft->tables[size], built_in->tables[size]))
      g_clear_pointer (&draft->tables[size], ts_table_unref);
  return ts_table_set_new (draft->name ? draft->name : name, draft->tables, draft->bands, built_in);
}

TsTableSet *
ts_tables_read (GFile *file, TsTableOptions *options, TsProblems *problems,
                GCancellable *cancellable)
{
  TsTableOptions defaults = { 0 };
  g_auto (TsDraft) draft = start_draft (options ? options : &defaults);
  g_autofree char *name = file ? ts_file_get_name (file) : NULL;

  if (!file)
    return ts_tables_load_built_in ();

  if (ts_file_is_folder (file))
    read_folder (&draft, file, cancellable);
  else
    read_file (&draft, file, cancellable);
  return finish_draft (&draft, name, problems);
}

TsTableSet *
ts_tables_read_bytes (const char *name, GBytes *bytes, TsTableOptions *options,
                      TsProblems *problems)
{
  TsTableOptions defaults = { 0 };
  g_auto (TsDraft) draft = start_draft (options ? options : &defaults);

  read_bytes (&draft, name, bytes);
  ts_problems_sort (draft.problems);
  return finish_draft (&draft, name, problems);
}

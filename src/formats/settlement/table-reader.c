#include "formats/settlement/table-reader.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "formats/formats.h"
#include "formats/settlement/band-list.h"
#include "formats/settlement/entry-list.h"

#define BUILT_IN_PATH "/org/talestead/Talestead/tables/"

/* What has been read so far. */
typedef struct
{
  TsProblems *problems;
  GCancellable *cancellable;
  TsTable *tables[TS_N_SIZES];
  GFile *files[TS_N_SIZES]; /* borrowed: the file taken for each size, read or not */
  TsBand bands[TS_N_SIZES];
} Reading;

static void
reading_clear (Reading *reading)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    g_clear_pointer (&reading->tables[size], ts_table_unref);
  g_clear_pointer (&reading->problems, ts_problems_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

TsTableSet *
ts_tables_load_built_in (void)
{
  g_auto (Reading) reading = { 0 };

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      g_autofree char *name =
          g_strdelimit (g_ascii_strdown (ts_size_get_name (size), -1), " ", '-');
      g_autofree char *path = g_strconcat (BUILT_IN_PATH, name, ".txt", NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (TsSource) source = ts_source_new (name, text);

      reading.tables[size] = ts_entry_list_read (source, size, NULL);
    }
  return ts_table_set_new (NULL, reading.tables, NULL, NULL);
}

static void
refuse (Reading *reading, GFile *file, const char *message)
{
  g_autofree char *path = ts_file_describe (file);

  ts_problems_add (reading->problems, path, TS_PROBLEM_NO_TABLE, "%s", message);
}

static const char *
explain_content (TsContent content)
{
  if (content == TS_CONTENT_OFFICE)
    return _ (
        "This is a spreadsheet’s or word processor’s own file. Export each table as one column of CSV or as plain text, under a name such as “Thorp.txt”.");
  return _ (
      "This file is not plain text. Save the table as plain text, with an entry on each line.");
}

static TsSource *
load_source (Reading *reading, GFile *file)
{
  g_autofree char *path = ts_file_describe (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, reading->cancellable, &error);
  g_autoptr (GBytes) text = NULL;
  TsDecoding decoding;
  TsSource *source;

  if (!bytes)
    {
      ts_problems_add_error (reading->problems, path, error);
      return NULL;
    }
  text = ts_text_decode (bytes, &decoding);
  if (!text)
    {
      refuse (reading, file, explain_content (decoding.content));
      return NULL;
    }

  source = ts_source_new (path, text);
  if (decoding.first_guess >= 0)
    ts_problems_add_guessed_encoding (reading->problems, source, decoding.first_guess);
  return source;
}

/* Without any suffix: hidden extensions leave names such as "Thorp.txt.txt". */
static char *
get_stem (GFile *file)
{
  char *name = ts_file_get_name (file);

  name[strcspn (name, ".")] = '\0';
  return name;
}

static gboolean
find_size (GFile *file, TsSize *size)
{
  g_autofree char *stem = get_stem (file);

  return ts_size_from_title (stem, size);
}

static gboolean
has_list_suffix (GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);

  return !strchr (name, '.') || ts_format_find (TS_FORMAT_TABLES, name);
}

static gboolean
is_band_list (GFile *file)
{
  g_autofree char *stem = get_stem (file);
  g_autofree char *folded = ts_words_fold (stem);

  return g_str_equal (folded, "townsizes") && has_list_suffix (file);
}

static void
read_list (Reading *reading, GFile *file)
{
  g_autoptr (TsSource) source = load_source (reading, file);
  TsSize size;

  if (!source)
    return;

  if (!find_size (file, &size))
    refuse (
        reading, file,
        _ ("No table was found. Name the file after its size, such as “Thorp.txt” or “Small Town.txt”, or open the folder that holds your tables."));
  else if (!has_list_suffix (file))
    refuse (
        reading, file,
        _ ("Tables are read from plain lists. Save this one as a “.txt” file, with an entry on each line."));
  else
    reading->tables[size] = ts_entry_list_read (source, size, reading->problems);
}

static void
read_bands (Reading *reading, GFile *file)
{
  g_autoptr (TsSource) source = load_source (reading, file);

  if (source)
    ts_band_list_read (source, reading->bands, reading->problems);
}

/* A plain list wins over another file of its name, such as a backup or the spreadsheet it came
 * from. */
static void
consider_file (Reading *reading, GFile *file, TsSize size)
{
  GFile *taken = reading->files[size];

  if (!taken || (has_list_suffix (file) && !has_list_suffix (taken)))
    reading->files[size] = file;
  else if (has_list_suffix (file))
    {
      g_autofree char *path = ts_file_describe (file);
      g_autofree char *other = ts_file_get_name (taken);

      ts_problems_add (
          reading->problems, path, TS_PROBLEM_TABLE_OVERLAP,
          _ ("This file is not used, because “%s” also holds the %s table. Keep only one of them."),
          other, ts_size_get_label (size));
    }
}

static void
read_folder (Reading *reading, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = ts_file_list (folder, reading->cancellable, &error);
  g_autofree char *path = ts_file_describe (folder);
  gboolean found = FALSE;
  TsSize size;

  if (!files)
    {
      ts_problems_add_error (reading->problems, path, error);
      return;
    }

  for (guint i = 0; i < files->len; i++)
    if (is_band_list (files->pdata[i]))
      {
        read_bands (reading, files->pdata[i]);
        found = TRUE;
      }
    else if (find_size (files->pdata[i], &size))
      {
        consider_file (reading, files->pdata[i], size);
        found = TRUE;
      }

  for (size = 0; size < TS_N_SIZES; size++)
    if (reading->files[size])
      read_list (reading, reading->files[size]);
  if (!found)
    refuse (
        reading, folder,
        _ ("No tables were found. Choose a folder that has a text file for each size, with names such as “Thorp.txt” and “Small Town.txt”."));
}

TsTableSet *
ts_tables_read (GFile *file, TsProblems *problems, GCancellable *cancellable)
{
  g_autoptr (TsTableSet) built_in = ts_tables_load_built_in ();
  g_auto (Reading) reading = { ts_problems_new (), cancellable };
  g_autofree char *name = NULL;

  if (!file)
    return g_steal_pointer (&built_in);

  memcpy (reading.bands, built_in->bands, sizeof reading.bands);
  if (ts_file_is_folder (file))
    read_folder (&reading, file);
  else
    read_list (&reading, file);

  ts_problems_extend (problems, reading.problems);
  if (ts_problems_count_errors (reading.problems) > 0)
    return NULL;

  name = ts_file_get_name (file);
  return ts_table_set_new (name, reading.tables, reading.bands, built_in);
}

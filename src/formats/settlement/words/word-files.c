#include "formats/settlement/words/word-files.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "formats/settlement/words/word-reader.h"

#define BUILT_IN_PATH "/org/talestead/Talestead/words/"
#define MAX_FILE_BYTES ((gsize) 16 * 1024 * 1024)

static const char example[] =
    "# Your own words for settlements. Every .txt file in this folder is read.\n"
    "# The folder \"built-in\" shows the lists that there are; changes to it have no effect.\n"
    "#\n"
    "# [+ name] adds to a list, and [name] replaces it. Remove a # to try a line.\n"
    "\n"
    "# [+ town name]\n"
    "# Dun {family name}\n"
    "# (coast lake) {Gull|Tern}haven\n"
    "\n"
    "# [+ tavern hook]\n"
    "# {first} waters the ale for everyone but {other owner}, and will not say why.\n"
    "\n"
    "# A culture of your own needs only some names. A dozen or more are best.\n"
    "# [culture Hillfolk]\n"
    "# Brannoc Tor, Eithra Morven, Calum Drostan, Ysolde Keir\n";

/* A culture's lists replace the shared ones, so they come last. */
static int
compare_names (const void *a, const void *b)
{
  const char *first = *(char *const *) a, *second = *(char *const *) b;
  int order = g_str_has_prefix (first, "culture-") - g_str_has_prefix (second, "culture-");

  return order ? order : strcmp (first, second);
}

static GStrv
list_built_in (void)
{
  GStrv names = g_resources_enumerate_children (BUILT_IN_PATH, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

static GBytes *
get_built_in (const char *name)
{
  g_autofree char *path = g_strconcat (BUILT_IN_PATH, name, NULL);

  return g_resources_lookup_data (path, 0, NULL);
}

static void
read_built_in (TsLexicon *lexicon)
{
  g_auto (GStrv) names = list_built_in ();

  for (char **name = names; *name; name++)
    {
      g_autoptr (GBytes) text = get_built_in (*name);
      g_autoptr (TsSource) source = ts_source_new (*name, text);

      ts_words_read (lexicon, source, TRUE, NULL);
    }
}

/* sources are the user's own, or NULL. */
static void
fill (TsLexicon *lexicon, gpointer sources)
{
  read_built_in (lexicon);
  for (guint i = 0; sources && i < ((GPtrArray *) sources)->len; i++)
    ts_words_read (lexicon, ((GPtrArray *) sources)->pdata[i], FALSE, NULL);
}

/* In every voice at once. */
static void
find_faults (const GPtrArray *sources, TsProblems *problems)
{
  g_autoptr (TsLexicon) all = ts_lexicon_new (fill, NULL, NULL);

  for (guint i = 0; i < sources->len; i++)
    ts_words_read (all, sources->pdata[i], FALSE, problems);
  for (guint i = 0; i < sources->len; i++)
    ts_words_check (all, sources->pdata[i], problems);
}

TsLexicon *
ts_lexicon_load_built_in (void)
{
  static TsLexicon *built_in;

  if (g_once_init_enter (&built_in))
    g_once_init_leave (&built_in, ts_lexicon_new (fill, NULL, NULL));
  return ts_lexicon_ref (built_in);
}

static void
add_source (GPtrArray *sources, GFile *file, TsProblems *problems)
{
  g_autofree char *name = ts_file_describe (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ts_file_read (file, MAX_FILE_BYTES, NULL, &error);
  TsDecoding decoding;
  g_autoptr (GBytes) text = bytes ? ts_text_decode (bytes, &decoding) : NULL;

  if (text)
    g_ptr_array_add (sources, ts_source_new (name, text));
  else if (error || !ts_text_check_charset (&decoding, &error))
    ts_problems_add_error (problems, name, error);
  else
    ts_problems_add (problems, name, TS_PROBLEM_FILE,
                     _ ("This is not a text file. Save the words as plain text."));
}

static void
add_folder (GPtrArray *sources, GFile *folder, TsProblems *problems)
{
  g_autofree char *name = ts_file_describe (folder);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = ts_file_list (folder, NULL, &error);

  if (!files)
    ts_problems_add_error (problems, name, error);
  for (guint i = 0; files && i < files->len; i++)
    {
      g_autofree char *child = ts_file_get_name (files->pdata[i]);
      const char *dot = strrchr (child, '.');

      if (dot && g_ascii_strcasecmp (dot, ".txt") == 0)
        add_source (sources, files->pdata[i], problems);
    }
}

TsLexicon *
ts_lexicon_load (GFile *place, TsProblems *problems)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_source_unref);

  if (ts_file_is_folder (place))
    add_folder (sources, place, problems);
  else
    add_source (sources, place, problems);
  if (sources->len == 0)
    return ts_lexicon_load_built_in ();

  if (problems)
    find_faults (sources, problems);
  return ts_lexicon_new (fill, g_steal_pointer (&sources), (GDestroyNotify) g_ptr_array_unref);
}

gboolean
ts_lexicon_prepare_folder (GFile *folder, GError **error)
{
  g_autoptr (GFile) copies = g_file_get_child (folder, "built-in");
  g_autoptr (GFile) own = g_file_get_child (folder, "my-words.txt");
  g_auto (GStrv) names = list_built_in ();

  /* If this fails, so does the first write, which says why. */
  g_file_make_directory_with_parents (copies, NULL, NULL);
  for (char **name = names; *name; name++)
    {
      g_autoptr (GFile) copy = g_file_get_child (copies, *name);
      g_autoptr (GBytes) text = get_built_in (*name);

      if (!ts_file_write (copy, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error))
        return FALSE;
    }
  return g_file_query_exists (own, NULL) || ts_file_write (own, example, strlen (example), error);
}

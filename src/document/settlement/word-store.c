#include "document/settlement/word-store.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/settlement/words/word-files.h"

#define MIN_SAMPLES 3

GFile *
ts_word_store_get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "talestead", "words", NULL);
}

TsLexicon *
ts_word_store_reload (char **stamp, TsProblems *problems)
{
  g_autoptr (GFile) folder = ts_word_store_get_folder ();
  g_autoptr (GPtrArray) files = ts_file_list (folder, NULL, NULL);
  g_autoptr (GString) now = g_string_new (NULL);

  for (guint i = 0; files && i < files->len; i++)
    {
      g_autofree char *own = ts_file_get_stamp (files->pdata[i]);

      g_string_append_printf (now, "%s %s\n", g_file_peek_path (files->pdata[i]), own);
    }
  if (g_str_equal (now->str, *stamp ? *stamp : ""))
    return NULL;

  g_free (*stamp);
  *stamp = g_strdup (now->str);
  return now->len > 0 ? ts_lexicon_load (folder, problems) : ts_lexicon_load_built_in ();
}

/* Without numbering, brackets and whatever else a word file would take for its own marks. */
static char *
keep_name (const char *text)
{
  GString *name = g_string_new (NULL);

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (g_unichar_isalpha (c) ||
          (name->len > 0 && (g_unichar_ismark (c) || c == '-' || c == '\'' || c == 0x2019)))
        g_string_append_unichar (name, c);
      else if (name->len > 0 && name->str[name->len - 1] != ' ')
        g_string_append_c (name, ' ');
    }
  return g_strchomp (g_string_free (name, FALSE));
}

static guint
append_samples (GString *text, const char *samples)
{
  g_auto (GStrv) names = g_strsplit_set (samples, ",;\t\r\n", -1);
  guint count = 0;

  for (GStrv each = names; *each; each++)
    {
      g_autofree char *name = keep_name (*each);

      if (*name)
        g_string_append_printf (text, "%s\n", name);
      count += *name != '\0';
    }
  return count;
}

static gboolean
is_taken (GFile *folder, GFile *file, const char *key)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load (folder, problems);

  return ts_lexicon_find_culture (lexicon, key) || g_strv_contains (ts_tone_names, key) ||
         g_str_equal (key, "all") || g_file_query_exists (file, NULL);
}

gboolean
ts_word_store_add_culture (const char *name, const char *samples, GError **error)
{
  g_autofree char *title = keep_name (name);
  g_autofree char *key = g_utf8_strdown (title, -1);
  g_autofree char *basename = g_strdup_printf ("culture-%s.txt", key);
  g_autoptr (GFile) folder = ts_word_store_get_folder ();
  g_autoptr (GFile) file = g_file_get_child (folder, basename);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *refusal = NULL;

  g_string_printf (text, "[culture %s]\n", title);
  if (!*title)
    refusal = _ ("The culture needs a name, in letters.");
  else if (append_samples (text, samples) < MIN_SAMPLES)
    refusal = _ ("Give at least three sample names.");
  else if (!ts_lexicon_prepare_folder (folder, error))
    return FALSE;
  else if (is_taken (folder, file, key))
    refusal = _ ("That name is taken. Choose another.");

  if (refusal)
    g_set_error_literal (error, TS_ERROR, TS_ERROR_USAGE, refusal);
  return !refusal && ts_file_write (file, text->str, text->len, error);
}

#include "document/settlement/word-store.h"

#include "base/file.h"
#include "formats/settlement/words/word-files.h"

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

#include "story/edit/word-list.h"

#include "story/edit/edit-private.h"

static const TsAddress address = { NULL, TS_NO_OPTION, "words" };

/* NULL if it is absent, or no list. */
static const TsJsonSpan *
find_list (const TsStory *story)
{
  const TsJsonSpan *list =
      ts_json_find (ts_story_get_source (story), ts_story_get_root (story), address.key);

  return list && list->kind == TS_JSON_ARRAY ? list : NULL;
}

GStrv
ts_edit_list_words (const TsStory *story)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const TsJsonSpan *list = find_list (story);

  for (const TsJsonSpan *item = list ? ts_json_first (list) : NULL; item;
       item = ts_json_next (list, item))
    {
      g_autofree char *word = ts_json_dup_text (ts_story_get_source (story), item, NULL);

      if (word)
        g_strv_builder_add (words, word);
    }
  return g_strv_builder_end (words);
}

/* In one step, however many there are. */
static void
add_words (TsEdit *self, const char *const *words)
{
  g_auto (GStrv) old = ts_edit_list_words (self->story);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) json = g_string_new (NULL);
  g_auto (TsStage) stage = { 0 };
  g_autofree char *whole = NULL;
  const TsJsonSpan *list;

  for (char **word = old; *word; word++)
    g_hash_table_add (known, *word);
  for (; *words; words++)
    if (**words && g_hash_table_add (known, (gpointer) *words))
      {
        g_autofree char *quoted = ts_json_quote (*words);

        g_string_append_printf (json, "%s%s", json->len > 0 ? ", " : "", quoted);
      }
  if (json->len == 0 || !ts_stage_open (&stage, self, NULL))
    return;

  list = ts_json_find (stage.source, stage.root, address.key);
  whole = g_strdup_printf ("[%s]", json->str);
  if (list && list->kind == TS_JSON_ARRAY && list->n_children > 0)
    ts_splice_insert (stage.splices, list, ts_json_last (list), NULL, json->str);
  else if (list)
    ts_splice_value (stage.splices, list, whole);
  else
    ts_stage_add_member (&stage, stage.root, address.key, whole);
  ts_stage_commit (&stage, self);
}

void
ts_edit_add_word (TsEdit *self, const char *word)
{
  add_words (self, (const char *[]){ word, NULL });
}

/* FALSE if there is none to remove. */
static gboolean
remove_other_word (TsEdit *self, GHashTable *wanted)
{
  const TsJsonSpan *list = find_list (self->story);
  g_auto (TsStage) stage = { 0 };

  if (!list || !ts_stage_open (&stage, self, NULL))
    return FALSE;

  for (TS_JSON_EACH (item, list))
    {
      g_autofree char *word = ts_json_dup_text (stage.source, item, NULL);

      if (word && !g_hash_table_contains (wanted, word))
        {
          ts_splice_remove (stage.splices, list, item);
          ts_stage_commit (&stage, self);
          return TRUE;
        }
    }
  return FALSE;
}

void
ts_edit_set_words (TsEdit *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\n", -1);
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **word = words; *word; word++)
    if (**word)
      g_hash_table_add (wanted, *word);
  if (g_hash_table_size (wanted) == 0)
    ts_edit_remove_member (self, &address);

  add_words (self, (const char *const *) words);
  while (remove_other_word (self, wanted))
    ;
}

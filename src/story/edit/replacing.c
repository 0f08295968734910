/* Replaces what was found, in time that grows with the story and not with the matches. */
#include <glib/gi18n.h>

#include "story/edit/definitions.h"
#include "story/edit/edit-private.h"
#include "story/edit/finding.h"

static gboolean
is_written (const TsMatch *match)
{
  return match->kind <= TS_MATCH_CODE;
}

guint
ts_matches_keep_replaceable (GArray *matches, gboolean takes_code)
{
  guint n_kept = 0, n_left_out = 0;

  /* The rest are moved to the end, where they are cleared. */
  for (TS_EACH (TsMatch, match, matches))
    if (match->kind == TS_MATCH_PROSE || (takes_code && match->kind != TS_MATCH_USE))
      {
        TsMatch kept = *match;

        *match = g_array_index (matches, TsMatch, n_kept);
        g_array_index (matches, TsMatch, n_kept++) = kept;
      }
    else
      n_left_out += match->kind != TS_MATCH_USE;
  g_array_set_size (matches, n_kept);
  return n_left_out;
}

static void
append_words (GString *out, const char *words, char quote)
{
  for (const char *p = words; *p; p++)
    if (g_string_append_c (out, *p) && *p == quote)
      g_string_append_c (out, *p);
}

/* Takes all the matches that are in the same value as the first, and returns how many. */
static guint
replace_in_value (TsStage *stage, TsMatch *const *matches, guint n, const char *words)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize done = 0;
  guint i;

  for (i = 0; i < n && matches[i]->text == matches[0]->text; i++)
    if (is_written (matches[i]))
      {
        g_string_append_len (text, matches[i]->text + done, (gssize) (matches[i]->start - done));
        append_words (text, words, matches[i]->quote);
        done = matches[i]->end;
      }

  if (done > 0)
    ts_splice_text (stage->splices, &matches[0]->span,
                    g_string_append (text, matches[0]->text + done)->str);
  return i;
}

static GHashTable *
list_names (TsStory *story, TsNameKind kind)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  TsVariables *variables = ts_story_get_variables (story);
  g_autoptr (GPtrArray) items = kind == TS_NAME_ITEM ? ts_edit_list_items (story, NULL) : NULL;

  for (guint i = 0; items && i < items->len; i++)
    g_hash_table_add (names, g_strdup (items->pdata[i]));
  for (guint i = 0; kind == TS_NAME_VARIABLE && i < ts_variables_count (variables); i++)
    g_hash_table_add (names, g_strdup (ts_variables_get (variables, i)->name));
  for (guint i = 0; kind == TS_NAME_PASSAGE && i < ts_story_count_nodes (story); i++)
    g_hash_table_add (names, g_strdup (ts_story_get_id (story, i)));
  return names;
}

/* taken gets the name. */
static void
check_name (TsEdit *self, TsNameKind kind, const char *old, const char *name, GHashTable *taken)
{
  g_autofree char *reason = kind == TS_NAME_VARIABLE ? ts_variable_explain_name (name) : NULL;
  g_autofree char *shown_old = ts_quote (old);
  g_autofree char *shown = ts_quote (name);

  if (!*name)
    ts_edit_fail (self, _ ("“%s” would be left without a name."), shown_old);
  else if (reason)
    ts_edit_fail (self, "%s", reason);
  else if (!g_hash_table_add (taken, g_strdup (name)))
    ts_edit_fail (self, _ ("“%s” cannot become “%s”, because that name is taken."), shown_old,
                  shown);
}

static void
replace_names (TsEdit *self, const GPtrArray *matches, TsNameKind kind, GRegex *sought,
               const char *words)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) taken = NULL;

  for (TS_EACH_POINTER (const TsMatch, match, matches))
    if (match->kind == TS_MATCH_NAME && match->name_kind == kind)
      {
        g_autofree char *typed =
            g_regex_replace_literal (sought, match->text, -1, 0, words, 0, NULL);
        char *name = kind == TS_NAME_VARIABLE ? ts_variable_name_from (typed)
                                              : g_strdup (g_strstrip (typed));

        taken = taken ? taken : list_names (self->story, kind);
        g_hash_table_insert (names, match->text, name);
        if (!g_str_equal (name, match->text))
          check_name (self, kind, match->text, name, taken);
      }

  if (taken)
    ts_edit_rename_all (self, &(TsRename){ kind, .many = names });
}

void
ts_edit_replace (TsEdit *self, const GPtrArray *matches, GRegex *sought, const char *words)
{
  g_auto (TsStage) stage = { 0 };

  if (!ts_stage_open (&stage, self, NULL))
    return;

  for (guint i = 0; i < matches->len;)
    i += replace_in_value (&stage, (TsMatch **) matches->pdata + i, matches->len - i, words);
  ts_stage_commit (&stage, self);
  for (TsNameKind kind = TS_NAME_PASSAGE; kind <= TS_NAME_ITEM; kind++)
    replace_names (self, matches, kind, sought, words);
}

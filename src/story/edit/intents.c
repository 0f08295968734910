#include "story/edit/intents.h"

#include <glib/gi18n.h>

#include "story/edit/edit-private.h"
#include "story/expectations.h"

/* Opens a stage whose root is that list of the story's. FALSE if there is no such list. */
static gboolean
open_list (TsStage *stage, TsEdit *self, const char *key)
{
  const TsJsonSpan *list =
      ts_stage_open (stage, self, NULL) ? ts_json_find (stage->source, stage->root, key) : NULL;
  GArray *spans =
      list && list->kind == TS_JSON_ARRAY ? ts_json_scan_inside (stage->source, list) : NULL;

  if (!spans)
    return FALSE;

  g_ptr_array_add (stage->scans, spans);
  stage->root = ts_json_root (spans);
  return TRUE;
}

static char *
read_member (const TsStage *stage, const TsJsonSpan *entry, const char *key)
{
  const TsJsonSpan *member = ts_json_find (stage->source, entry, key);

  if (member && (member->kind == TS_JSON_TRUE || member->kind == TS_JSON_FALSE))
    return g_strdup (member->kind == TS_JSON_TRUE ? "true" : "false");
  return member && member->kind != TS_JSON_NULL
             ? ts_fields_dup_id (&(TsSpot){ stage->source }, member)
             : NULL;
}

static gboolean
member_is (const TsStage *stage, const TsJsonSpan *entry, const char *key, const char *text)
{
  g_autofree char *written = read_member (stage, entry, key);

  return g_strcmp0 (written, text) == 0;
}

/* Adding and removing entries */

/* From keys and texts in turn. A key whose text is NULL is left out. */
static char *
render_entry (const char *const *parts, gsize n_parts)
{
  GString *json = g_string_new ("{");

  for (gsize i = 0; i < n_parts; i += 2)
    if (parts[i + 1])
      {
        g_autofree char *quoted = ts_json_quote (parts[i + 1]);

        g_string_append_printf (json, "%s \"%s\": %s", json->len > 1 ? "," : "", parts[i], quoted);
      }
  return g_string_free (g_string_append (json, " }"), FALSE);
}

static void
prepare_list (TsEdit *self, const char *key)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *list;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  list = ts_json_find (stage.source, stage.root, key);
  if (!list)
    ts_stage_add_member (&stage, stage.root, key, "[]");
  else if (list->kind == TS_JSON_NULL)
    ts_splice_value (stage.splices, list, "[]");
  else if (list->kind != TS_JSON_ARRAY)
    ts_edit_fail (self, _ ("First mend “%s” in the story’s file: it must be a list."), key);
  ts_stage_commit (&stage, self);
}

/* An empty list takes one entry first, for the rest to follow. */
static void
add_entries (TsEdit *self, const char *key, char *const *entries, guint n)
{
  if (n > 0)
    prepare_list (self, key);

  for (guint i = 0; i < n;)
    {
      g_auto (TsStage) stage = { 0 };

      if (!open_list (&stage, self, key))
        return;
      if (stage.root->n_children + n - i > TS_MAX_EXPECTATIONS)
        ts_edit_fail (self, _ ("A story cannot list more than 1,000 of these."));

      for (guint end = stage.root->n_children > 0 ? n : i + 1; i < end; i++)
        ts_splice_insert (stage.splices, stage.root, ts_json_last (stage.root), NULL, entries[i]);
      ts_stage_commit (&stage, self);
    }
}

static void
remove_list (TsEdit *self, const char *key)
{
  g_auto (TsStage) stage = { 0 };

  if (!ts_stage_open (&stage, self, NULL))
    return;

  ts_splice_remove (stage.splices, stage.root, ts_json_find (stage.source, stage.root, key));
  ts_stage_commit (&stage, self);
}

static void
remove_entry (TsEdit *self, const char *key, guint place)
{
  g_auto (TsStage) stage = { 0 };

  if (!open_list (&stage, self, key))
    return;

  if (place == 0 && stage.root->n_children == 1)
    {
      remove_list (self, key);
      return;
    }

  for (TS_JSON_EACH (entry, stage.root))
    if (place-- == 0)
      ts_splice_remove (stage.splices, stage.root, entry);
  ts_stage_commit (&stage, self);
}

typedef gboolean (*EntryTest) (const TsStage *stage, const TsJsonSpan *entry, gconstpointer data);

static void
remove_entries (TsEdit *self, const char *key, EntryTest goes, gconstpointer data)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (TsStage) stage = { 0 };
  guint place = 0;

  if (!open_list (&stage, self, key))
    return;

  for (TS_JSON_EACH (entry, stage.root), place++)
    if (goes (&stage, entry, data))
      g_array_prepend_val (places, place);
  for (TS_EACH (const guint, each, places))
    remove_entry (self, key, *each);
}

/* Expectations */

static void
written_expectation_clear (TsWrittenExpectation *self)
{
  g_free (self->at);
  g_free (self->condition);
}

GArray *
ts_edit_list_expectations (TsStory *story)
{
  GArray *list = TS_ARRAY_NEW (TsWrittenExpectation, written_expectation_clear);
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_auto (TsStage) stage = { 0 };

  if (!open_list (&stage, &edit, "expect"))
    return list;

  for (TS_JSON_EACH (entry, stage.root))
    {
      char *always = read_member (&stage, entry, "always");

      TS_APPEND (list, TsWrittenExpectation, read_member (&stage, entry, "at"),
                 always ? always : read_member (&stage, entry, "possible"), always != NULL);
    }
  return list;
}

gboolean
ts_edit_has_lost_expectations (const TsEdit *self, TsStory *story)
{
  g_autoptr (GArray) before = ts_edit_list_expectations (story);
  g_autoptr (GArray) after = ts_edit_list_expectations (self->story);

  return after->len < before->len;
}

void
ts_edit_add_expectation (TsEdit *self, const char *at, gboolean is_always, const char *condition)
{
  const char *parts[] = { "at", at, is_always ? "always" : "possible", condition };
  g_autoptr (GArray) present = ts_edit_list_expectations (self->story);
  g_autofree char *json = render_entry (parts, G_N_ELEMENTS (parts));

  for (TS_EACH (const TsWrittenExpectation, each, present))
    if (each->is_always == is_always && g_strcmp0 (each->at, at) == 0 &&
        g_strcmp0 (each->condition, condition) == 0)
      return;
  if (at && ts_story_find (self->story, at) == TS_NO_NODE)
    ts_edit_fail (self, _ ("That passage is no longer in the story."));
  ts_edit_raise_format_for (self, TS_SYNTAX_CONDITION, condition);
  add_entries (self, "expect", &json, 1);
}

void
ts_edit_remove_expectation (TsEdit *self, guint entry)
{
  remove_entry (self, "expect", entry);
}

/* Accepted warnings. The TsAcceptances made here borrow their texts from the problems. */

static char *
first_variable (const TsProblem *problem)
{
  return problem->variables ? problem->variables[0] : NULL;
}

static guint
count_others (const TsAcceptance *entry, const TsProblems *all, GHashTable *meant)
{
  guint n = 0;

  for (guint i = 0; i < ts_problems_get_length (all); i++)
    n += ts_acceptance_matches (entry, ts_problems_get (all, i)) &&
         !g_hash_table_contains (meant, ts_problems_get (all, i));
  return n;
}

static gboolean
share_variable (const GPtrArray *warnings)
{
  for (TS_EACH_POINTER (const TsProblem, warning, warnings))
    if (!first_variable (warning) ||
        g_strcmp0 (first_variable (warning), first_variable (warnings->pdata[0])) != 0)
      return FALSE;
  return warnings->len > 1;
}

static TsAcceptance
choose_entry (const TsProblem *warning, gboolean by_variable, const TsProblems *all,
              GHashTable *meant)
{
  char *code = (char *) ts_problem_get_code_name (warning);
  TsAcceptance wide = { .code = code, .variable = first_variable (warning) };
  TsAcceptance own = { .code = code, .node = warning->node, .option = warning->option };

  if (by_variable && count_others (&wide, all, meant) == 0)
    return wide;
  if (count_others (&own, all, meant) > 0)
    own.variable = first_variable (warning);
  return own;
}

guint
ts_edit_accept (TsEdit *self, const GPtrArray *warnings, const TsProblems *all)
{
  g_autoptr (GHashTable) meant = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) entries = ts_acceptances_read (self->story, NULL);
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (TsAcceptance));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  gboolean by_variable = share_variable (warnings);
  guint n_taken = 0;

  for (TS_EACH_POINTER (TsProblem, warning, warnings))
    g_hash_table_add (meant, warning);

  for (TS_EACH_POINTER (const TsProblem, warning, warnings))
    if (ts_problem_is_error (warning))
      ts_edit_fail (self, _ ("An error cannot be accepted."));
    else if (added->len <= TS_MAX_EXPECTATIONS && !ts_acceptances_match (entries, warning) &&
             !ts_acceptances_match (added, warning))
      {
        TsAcceptance entry = choose_entry (warning, by_variable, all, meant);
        const char *parts[] = { "code",   entry.code,   "node",     entry.node,
                                "option", entry.option, "variable", entry.variable };

        if (entry.node && ts_story_find (self->story, entry.node) == TS_NO_NODE)
          ts_edit_fail (self, _ ("This cannot be accepted: its passage is not in the story."));
        g_array_append_val (added, entry);
        g_ptr_array_add (texts, render_entry (parts, G_N_ELEMENTS (parts)));
      }
  add_entries (self, "accept", (char **) texts->pdata, texts->len);

  for (guint i = 0; !self->error && i < ts_problems_get_length (all); i++)
    n_taken += ts_acceptances_match (added, ts_problems_get (all, i));
  return n_taken;
}

void
ts_edit_bring_back (TsEdit *self, const GPtrArray *warnings)
{
  g_autoptr (GArray) entries = ts_acceptances_read (self->story, NULL);

  for (guint i = entries->len; i-- > 0;)
    for (TS_EACH_POINTER (const TsProblem, warning, warnings))
      if (ts_acceptance_matches (&g_array_index (entries, TsAcceptance, i), warning))
        {
          remove_entry (self, "accept", g_array_index (entries, TsAcceptance, i).entry);
          break;
        }
}

/* Following other edits */

static const char *const lists[] = { "expect", "accept" };

/* What the member would be after the renaming, or NULL if it has no part in it. */
static char *
rename_member (const TsStage *stage, const TsJsonSpan *entry, const char *key,
               const TsRename *rename)
{
  g_autofree char *old = read_member (stage, entry, key);
  g_autofree char *text = NULL;
  const char *to;

  if (!old)
    return NULL;
  if (g_str_equal (key, "always") || g_str_equal (key, "possible"))
    text = ts_rename_in (rename, stage->story, old, FALSE);
  else if (rename->kind == (g_str_equal (key, "variable") ? TS_NAME_VARIABLE : TS_NAME_PASSAGE) &&
           ts_rename_find (rename, old, &to))
    text = g_strdup (to);
  return text && !g_str_equal (text, old) ? g_steal_pointer (&text) : NULL;
}

static const char *const naming_keys[] = { "at", "always", "possible", "node", "variable" };

void
ts_intents_rename (TsEdit *self, const TsRename *rename)
{
  for (gsize l = 0; l < G_N_ELEMENTS (lists); l++)
    {
      g_auto (TsStage) stage = { 0 };

      if (!open_list (&stage, self, lists[l]))
        continue;

      for (TS_JSON_EACH (entry, stage.root))
        for (gsize k = 0; k < G_N_ELEMENTS (naming_keys); k++)
          {
            g_autofree char *text = rename_member (&stage, entry, naming_keys[k], rename);

            if (text)
              ts_splice_id (stage.splices, ts_json_find (stage.source, entry, naming_keys[k]),
                            text);
          }
      ts_stage_commit (&stage, self);
    }
}

static gboolean
is_touched_by (const TsStage *stage, const TsJsonSpan *entry, gconstpointer rename)
{
  for (gsize k = 0; k < G_N_ELEMENTS (naming_keys); k++)
    {
      g_autofree char *text = rename_member (stage, entry, naming_keys[k], rename);

      if (text)
        return TRUE;
    }
  return FALSE;
}

void
ts_intents_forget (TsEdit *self, TsNameKind kind, const char *name)
{
  g_autofree char *another = g_strconcat (name, "_", NULL);

  for (gsize l = 0; l < G_N_ELEMENTS (lists); l++)
    remove_entries (self, lists[l], is_touched_by, &(TsRename){ kind, name, another });
}

static gboolean
is_for_option (const TsStage *stage, const TsJsonSpan *entry, gconstpointer data)
{
  const TsAddress *option = data;

  return member_is (stage, entry, "node", option->node) &&
         member_is (stage, entry, "option", option->key);
}

void
ts_intents_forget_option (TsEdit *self, const char *node, const char *key)
{
  remove_entries (self, "accept", is_for_option, &(TsAddress){ node, .key = key });
}

void
ts_intents_move_options (TsEdit *self, const char *id, const char *new_id)
{
  g_auto (TsStage) stage = { 0 };

  if (!open_list (&stage, self, "accept"))
    return;

  for (TS_JSON_EACH (entry, stage.root))
    if (member_is (&stage, entry, "node", id) && !member_is (&stage, entry, "option", NULL))
      ts_splice_id (stage.splices, ts_json_find (stage.source, entry, "node"), new_id);
  ts_stage_commit (&stage, self);
}

void
ts_intents_follow_options (TsEdit *self, const char *id, const GPtrArray *old_keys)
{
  g_auto (TsStage) stage = { 0 };
  const TsNode *node;

  if (!open_list (&stage, self, "accept"))
    return;

  node = ts_edit_get_node (self->story, id);
  for (TS_JSON_EACH (entry, stage.root))
    for (guint i = 0; i < MIN (old_keys->len, node->n_own_options); i++)
      if (!g_str_equal (old_keys->pdata[i], node->options[i].key) &&
          is_for_option (&stage, entry, &(TsAddress){ id, .key = old_keys->pdata[i] }))
        ts_splice_id (stage.splices, ts_json_find (stage.source, entry, "option"),
                      node->options[i].key);
  ts_stage_commit (&stage, self);
}

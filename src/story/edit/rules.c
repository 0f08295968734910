/* Adding, removing and reordering branches, diverts, and effects that have a condition. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"

static gboolean
is_effects (const char *key)
{
  return g_str_has_suffix (key, "set");
}

/* A choice's last branch has no condition. */
static gboolean
is_destination (const char *key)
{
  return g_str_equal (key, "nextnode") || g_str_equal (key, "call");
}

guint
ts_count_rules (const TsStory *story, const TsJsonSpan *member, const char *key)
{
  if (!member || member->kind == TS_JSON_NULL || ts_story_get_format (story) < 2 ||
      !(is_effects (key) || is_destination (key) || g_str_equal (key, "divert")))
    return 0;
  if (member->kind != TS_JSON_ARRAY)
    return member->kind == TS_JSON_OBJECT || g_str_equal (key, "divert");

  for (TS_JSON_EACH (item, member))
    if (item->kind == TS_JSON_OBJECT || !is_effects (key))
      return member->n_children;
  return 0;
}

char *
ts_rule_dup_key (const char *key, guint rule, gboolean is_condition)
{
  return g_strdup_printf ("%s/%u/%s", key, rule,
                          is_condition       ? "if"
                          : is_effects (key) ? "set"
                                             : "nextnode");
}

/* NULL if the edit has failed. */
static const TsJsonSpan *
open_member (TsStage *stage, TsEdit *self, const TsAddress *address)
{
  const TsJsonSpan *member = ts_stage_open (stage, self, address->node)
                                 ? ts_stage_find_member (stage, address).member
                                 : NULL;

  if (!member)
    ts_edit_fail (self, _ ("That is no longer in the story."));
  return member;
}

/* NULL past the end. */
static const TsJsonSpan *
find_item (const TsJsonSpan *list, guint place)
{
  for (TS_JSON_EACH (item, list))
    if (place-- == 0)
      return item;
  return NULL;
}

static char *
quote_key (TsStory *story, const char *key)
{
  g_autofree char *name = ts_edit_spell (story, key);

  return ts_json_quote (name);
}

static void
prepare_list (TsEdit *self, const TsAddress *address)
{
  g_autofree char *key = quote_key (self->story, "nextnode");
  g_autofree char *opening = g_strdup_printf ("[{ %s: ", key);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *member;

  ts_edit_prepare_member (self, address, g_str_equal (address->key, "divert") ? "[]" : "\"\"");
  member = open_member (&stage, self, address);
  if (!member || member->kind == TS_JSON_ARRAY)
    return;

  if (member->kind == TS_JSON_OBJECT || is_effects (address->key))
    ts_stage_enclose (&stage, member, "[", "]");
  else
    ts_stage_enclose (&stage, member, opening, " }]");
  ts_stage_commit (&stage, self);
}

static gboolean
has_condition (TsStory *story, const TsAddress *address, guint rule)
{
  g_autofree char *key = ts_rule_dup_key (address->key, rule, TRUE);
  g_autofree char *condition =
      ts_edit_read (story, &(TsAddress){ address->node, address->option, key });

  return *g_strstrip (condition) != '\0';
}

guint
ts_edit_add_rule (TsEdit *self, const TsAddress *address, const char *condition)
{
  g_autofree char *key = quote_key (self->story, is_effects (address->key) ? "set" : "nextnode");
  g_autofree char *quoted = ts_json_quote (condition);
  g_autofree char *json = g_strdup_printf ("{ \"if\": %s, %s: \"\" }", quoted, key);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *list;
  guint place;

  ts_edit_raise_format (self);
  if (is_destination (address->key))
    ts_edit_set_destination (self, address->node, address->option,
                             g_str_equal (address->key, "call") ? TS_BRANCH_CALL : TS_BRANCH_GO);
  prepare_list (self, address);
  list = open_member (&stage, self, address);
  if (!list)
    return 0;

  place = list->n_children;
  if (place > 0 && is_destination (address->key) &&
      !has_condition (self->story, address, place - 1))
    place--;
  ts_splice_insert (stage.splices, list, place > 0 ? find_item (list, place - 1) : NULL, NULL,
                    json);
  ts_stage_commit (&stage, self);
  if (is_effects (address->key))
    ts_edit_keep_staying (self, address);
  return place;
}

/* Once no rule is needed, the member is written as it was before it had any. */
static void
simplify (TsEdit *self, const TsAddress *address)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *list = open_member (&stage, self, address);
  const TsJsonSpan *item = list && list->n_children == 1 ? ts_json_first (list) : NULL;
  g_autofree char *text = NULL;

  if (item && item->kind == TS_JSON_OBJECT && is_destination (address->key))
    item = ts_json_find (stage.source, item, "nextnode");
  if (item && !g_str_equal (address->key, "divert"))
    text = ts_fields_dup_id (&(TsSpot){ stage.source }, item);
  if (!text)
    return;

  ts_splice_text (stage.splices, list, text);
  ts_stage_commit (&stage, self);
  if (!*text && g_str_equal (address->key, "set"))
    ts_edit_remove_member (self, address);
}

void
ts_edit_remove_rule (TsEdit *self, const TsAddress *address, guint rule)
{
  guint n = ts_edit_count_rules (self->story, address);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *list;

  if (rule >= n)
    ts_edit_fail (self, _ ("That is no longer in the story."));
  list = open_member (&stage, self, address);
  if (!list)
    return;

  if (n > 1)
    ts_splice_remove (stage.splices, list, find_item (list, rule));
  else
    ts_splice_value (stage.splices, list, "\"\"");
  ts_stage_commit (&stage, self);

  if (n > 1 && rule == n - 1 && is_destination (address->key))
    {
      g_autofree char *key = ts_rule_dup_key (address->key, rule - 1, TRUE);

      ts_edit_remove_member (self, &(TsAddress){ address->node, address->option, key });
    }
  if (n > 1)
    simplify (self, address);
  else if (g_str_equal (address->key, "set") || g_str_equal (address->key, "divert"))
    ts_edit_remove_member (self, address);
  ts_edit_keep_staying (self, address);
}

void
ts_edit_swap_with_next_rule (TsEdit *self, const TsAddress *address, guint rule)
{
  guint n = ts_edit_count_rules (self->story, address);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *list;

  if (rule + 1 >= n)
    ts_edit_fail (self, _ ("That is no longer in the story."));
  else if (rule + 2 == n && is_destination (address->key) &&
           !has_condition (self->story, address, rule + 1))
    ts_edit_fail (self, _ ("The branch that has no condition comes last."));
  list = open_member (&stage, self, address);
  if (!list)
    return;

  ts_splice_swap (stage.splices, find_item (list, rule), find_item (list, rule + 1), FALSE);
  ts_stage_commit (&stage, self);
}

#include "story/edit/definitions.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "story/edit/edit-private.h"
#include "story/edit/walk.h"

char *
ts_variable_name_from (const char *typed)
{
  return g_strdelimit (g_strstrip (g_strdup (typed)), " -", '_');
}

char *
ts_variable_suggest_label (const char *name)
{
  GString *label;

  if (!*name || *name == '_')
    return NULL;

  label = g_string_new (g_utf8_next_char (name));
  g_string_prepend_unichar (label, g_unichar_totitle (g_utf8_get_char (name)));
  return g_strdelimit (g_string_free (label, FALSE), "_", ' ');
}

const TsVariable *
ts_edit_find_variable (const TsStory *story, const char *name)
{
  guint index = ts_variables_find (ts_story_get_variables (story), name);

  return index == TS_NO_VARIABLE ? NULL : ts_variables_get (ts_story_get_variables (story), index);
}

/* NULL if the edit has failed, now or earlier. */
static const TsVariable *
get_variable (TsEdit *self, const char *name)
{
  const TsVariable *variable = ts_edit_find_variable (self->story, name);

  if (!variable)
    ts_edit_fail (self, _ ("That variable is no longer in the story."));
  return self->error ? NULL : variable;
}

static gboolean
check_new_name (TsEdit *self, const char *name)
{
  g_autofree char *reason = ts_variable_explain_name (name);
  g_autofree char *shown = ts_quote (name);

  if (reason)
    ts_edit_fail (self, "%s", reason);
  else if (ts_variables_find (ts_story_get_variables (self->story), name) != TS_NO_VARIABLE)
    ts_edit_fail (self, _ ("Another variable is already called “%s”."), shown);
  return !self->error;
}

static void
prepare_variables (TsEdit *self)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *variables;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  if (!ts_story_has_markup (self->story))
    ts_stage_escape_texts (&stage);

  variables = ts_json_find (stage.source, stage.root, "variables");
  if (!variables)
    ts_stage_add_member (&stage, stage.root, "variables", "{}");
  else if (variables->kind != TS_JSON_OBJECT)
    ts_splice_value (stage.splices, variables, "{}");
  ts_stage_commit (&stage, self);
}

void
ts_edit_add_variable (TsEdit *self, const char *name, TsValueType type, gboolean is_shown)
{
  static const char *const starts[] = { [TS_TYPE_INTEGER] = "0",
                                        [TS_TYPE_BOOLEAN] = "false",
                                        [TS_TYPE_TEXT] = "\"\"",
                                        [TS_TYPE_LIST] = "[]" };
  g_autofree char *label = ts_variable_suggest_label (name);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *variables;

  if (check_new_name (self, name) && type == TS_TYPE_LIST)
    ts_edit_raise_format (self);
  prepare_variables (self);
  if (!ts_stage_open (&stage, self, NULL))
    return;

  variables = ts_json_find (stage.source, stage.root, "variables");
  ts_splice_insert (stage.splices, variables, ts_json_last (variables), name, starts[type]);
  ts_stage_commit (&stage, self);
  if (is_shown && label && ts_story_get_format (self->story) >= 2 &&
      (type == TS_TYPE_INTEGER || type == TS_TYPE_LIST))
    ts_edit_label_variable (self, name, label);
}

void
ts_edit_remove_variable (TsEdit *self, const char *name)
{
  ts_intents_forget (self, TS_NAME_VARIABLE, name);
  ts_edit_remove_named (self, "variables", name);
}

void
ts_edit_rename_variable (TsEdit *self, const char *name, const char *new_name)
{
  const TsVariable *variable = get_variable (self, name);
  g_autofree char *label = ts_variable_suggest_label (name);
  g_autofree char *new_label = ts_variable_suggest_label (new_name);
  gboolean label_follows =
      variable && label && new_label && g_strcmp0 (variable->label, label) == 0;

  if (g_str_equal (name, new_name) || !check_new_name (self, new_name))
    return;

  ts_edit_rename_all (self, &(TsRename){ TS_NAME_VARIABLE, name, new_name });
  if (label_follows)
    ts_edit_label_variable (self, new_name, new_label);
}

/* NULL if the edit has failed. */
static const TsJsonSpan *
open_definition (TsStage *stage, TsEdit *self, const char *name)
{
  return get_variable (self, name) && ts_stage_open (stage, self, NULL)
             ? ts_stage_look_inside (
                   stage, ts_stage_find_named (
                              stage, ts_json_find (stage->source, stage->root, "variables"), name))
             : NULL;
}

/* json is NULL to remove the member. A definition that has only a start is written as just that. */
static void
write_member (TsEdit *self, const char *name, const char *key, const char *json)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *definition = open_definition (&stage, self, name);
  const TsJsonSpan *member, *start;
  gboolean is_bare;

  if (!definition)
    return;

  is_bare = definition->kind != TS_JSON_OBJECT || ts_story_get_format (self->story) < 2;
  start = is_bare ? definition : ts_json_find (stage.source, definition, "start");
  member = g_str_equal (key, "start") ? start : ts_json_find (stage.source, definition, key);
  if (member && json)
    ts_splice_value (stage.splices, member, json);
  else if (member && start && definition->n_children == 2)
    {
      g_autofree char *bare = g_strndup (ts_source_get_text (stage.source, NULL) + start->start,
                                         start->end - start->start);

      ts_splice_value (stage.splices, definition, bare);
    }
  else if (member)
    ts_splice_remove (stage.splices, definition, member);
  else if (json && is_bare)
    {
      g_autofree char *rest = g_strdup_printf (", \"%s\": %s }", key, json);

      ts_stage_enclose (&stage, definition, "{ \"start\": ", rest);
    }
  else if (json)
    ts_stage_add_member (&stage, definition, key, json);
  ts_stage_commit (&stage, self);
}

static void
write_number (TsEdit *self, const char *name, const char *key, int number)
{
  g_autofree char *json = g_strdup_printf ("%d", number);

  write_member (self, name, key, json);
}

static gboolean
read_number (TsEdit *self, const char *text, int *number)
{
  char *end;
  gint64 read = g_ascii_strtoll (text, &end, 10);

  if (*end || end == text)
    ts_edit_fail (self, _ ("This must be a whole number."));
  else if ((read < -TS_MAX_INTEGER || read > TS_MAX_INTEGER) && !self->error)
    self->error = g_error_new_literal (TS_ERROR, TS_ERROR_LIMIT, ts_value_explain_range ());
  *number = self->error ? 0 : (int) read;
  return !self->error;
}

void
ts_edit_set_variable (TsEdit *self, const char *name, const char *value)
{
  const TsVariable *variable = get_variable (self, name);
  g_autofree char *quoted = ts_json_quote (value);
  int number;

  if (!variable)
    return;

  if (variable->type != TS_TYPE_INTEGER)
    write_member (self, name, "start", variable->type == TS_TYPE_TEXT ? quoted : value);
  else if (read_number (self, value, &number) &&
           (number < variable->low || number > variable->high))
    ts_edit_fail (self, _ ("It must start between its lowest and its highest value."));
  else
    write_number (self, name, "start", number);
}

void
ts_edit_bound_variable (TsEdit *self, const char *name, const char *key, const char *text)
{
  const TsVariable *variable = get_variable (self, name);
  gboolean is_low = g_str_equal (key, "min");
  int bound, start;

  if (!*text)
    write_member (self, name, key, NULL);
  if (!*text || !variable || !read_number (self, text, &bound))
    return;

  start = ts_value_get_number (variable->initial);
  if (is_low ? bound > variable->high : bound < variable->low)
    ts_edit_fail (self, _ ("The lowest value cannot be above the highest."));
  ts_edit_raise_format (self);
  write_number (self, name, key, bound);
  if (is_low ? start < bound : start > bound)
    write_number (self, name, "start", bound);
}

void
ts_edit_label_variable (TsEdit *self, const char *name, const char *label)
{
  g_autofree char *quoted = ts_json_quote (label);

  ts_edit_raise_format (self);
  write_member (self, name, "label", *label ? quoted : NULL);
}

void
ts_edit_ask_for (TsEdit *self, const TsAddress *address, const char *name)
{
  const TsVariable *variable = ts_edit_find_variable (self->story, name);
  g_autofree char *shown = ts_quote (name);

  if (variable && variable->type != TS_TYPE_TEXT && variable->type != TS_TYPE_INTEGER)
    ts_edit_fail (self, _ ("Only a text or a number can be typed, and “%s” is neither."), shown);
  else if (!variable && *name)
    {
      ts_edit_raise_format (self);
      ts_edit_add_variable (self, name, TS_TYPE_TEXT, FALSE);
    }
  ts_edit_write (self, address, name);
}

/* Items */

typedef struct
{
  TsStory *story;
  const char *list;
  GHashTable *seen;
  GPtrArray *items;
} Gathering;

/* Takes item. */
static void
gather (const Gathering *self, char *item)
{
  if (g_hash_table_contains (self->seen, item))
    {
      g_free (item);
      return;
    }

  g_hash_table_add (self->seen, item);
  g_ptr_array_add (self->items, item);
}

static gboolean
is_for_list (const TsMention *mention, const char *list)
{
  g_autofree char *name =
      mention->list.kind == TS_TOKEN_WORD ? ts_token_dup (&mention->list) : NULL;

  return !list || g_strcmp0 (name, list) == 0;
}

static void
gather_items (const TsVisit *visit, gpointer data)
{
  const Gathering *self = data;
  g_autofree char *text =
      visit->role <= TS_ROLE_EXPRESSION || visit->role == TS_ROLE_ITEM
          ? ts_json_dup_text (ts_story_get_source (self->story), visit->value, NULL)
          : NULL;
  g_autoptr (GArray) mentions = NULL;

  if (text && visit->role == TS_ROLE_ITEM &&
      (!self->list || g_str_equal (visit->variable, self->list)))
    gather (self, g_strdup (text));
  if (!text || visit->role == TS_ROLE_ITEM)
    return;

  mentions = ts_find_mentions (self->story, text, visit->role == TS_ROLE_TEXT);
  for (TS_EACH (const TsMention, mention, mentions))
    if (mention->kind == TS_NAME_ITEM && is_for_list (mention, self->list))
      gather (self, ts_token_dup (&mention->token));
}

GPtrArray *
ts_edit_list_items (TsStory *story, const char *list)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Gathering gathering = { story, list, seen, g_ptr_array_new_with_free_func (g_free) };

  if (ts_story_get_format (story) >= 2)
    ts_story_walk (story, gather_items, &gathering);
  return gathering.items;
}

void
ts_edit_start_with_item (TsEdit *self, const char *list, const char *item, gboolean has_it)
{
  g_autofree char *quoted = ts_json_quote (item);
  g_autofree char *alone = g_strdup_printf ("[%s]", quoted);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *start = open_definition (&stage, self, list);
  const TsJsonSpan *present = NULL;

  if (start && start->kind == TS_JSON_OBJECT)
    start = ts_json_find (stage.source, start, "start");
  if (!*item)
    ts_edit_fail (self, _ ("An item needs a name."));
  if (self->error || !start || start->kind != TS_JSON_ARRAY)
    return;

  for (TS_JSON_EACH (each, start))
    {
      g_autofree char *text = ts_json_dup_text (stage.source, each, NULL);

      present = g_strcmp0 (text, item) == 0 ? each : present;
    }

  if (present && !has_it)
    ts_splice_remove (stage.splices, start, present);
  else if (!present && has_it && start->n_children == 0)
    ts_splice_value (stage.splices, start, alone);
  else if (!present && has_it)
    ts_splice_insert (stage.splices, start, ts_json_last (start), NULL, quoted);
  ts_stage_commit (&stage, self);
}

void
ts_edit_rename_item (TsEdit *self, const char *item, const char *new_item)
{
  g_autoptr (GPtrArray) items = ts_edit_list_items (self->story, NULL);
  g_autofree char *shown = ts_quote (new_item);

  if (g_str_equal (item, new_item))
    return;

  if (!*new_item)
    ts_edit_fail (self, _ ("An item needs a name."));
  else if (g_ptr_array_find_with_equal_func (items, new_item, g_str_equal, NULL))
    ts_edit_fail (self, _ ("Another item is already called “%s”."), shown);
  ts_edit_rename_all (self, &(TsRename){ TS_NAME_ITEM, item, new_item });
}

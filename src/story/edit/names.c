/* Adding, removing and renaming the things that have names: nodes and variables. */
#include <glib/gi18n.h>

#include "base/error.h"
#include "story/edit/edit-private.h"

typedef char *(*RewriteFunc) (const TsRename *rename, const char *text);

/* A change to every text or expression in the story. */
typedef struct
{
  TsStage *stage;
  const TsRename *rename;
  RewriteFunc in_text;       /* may be NULL */
  RewriteFunc in_expression; /* may be NULL */
} Sweep;

static void
sweep_value (const Sweep *self, const TsJsonSpan *value, RewriteFunc rewrite)
{
  g_autofree char *old = rewrite && value->kind == TS_JSON_STRING
                             ? ts_json_dup_text (self->stage->source, value, NULL)
                             : NULL;
  g_autofree char *text = old ? rewrite (self->rename, old) : NULL;

  if (text && !g_str_equal (old, text))
    ts_splice_text (self->stage->splices, value, text);
  for (const TsJsonSpan *item = value->kind == TS_JSON_ARRAY ? ts_json_first (value) : NULL; item;
       item = ts_json_next (value, item))
    sweep_value (self, item, rewrite);
}

static void
sweep_id (const Sweep *self, const TsJsonSpan *value)
{
  g_autofree char *id = self->rename && self->rename->is_node
                            ? ts_fields_dup_id (&(TsSpot){ self->stage->source }, value)
                            : NULL;

  if (id && g_str_equal (id, self->rename->from))
    ts_splice_id (self->stage->splices, value, self->rename->to);
}

static void
sweep_object (const Sweep *self, const TsJsonSpan *object, gboolean is_option)
{
  TsSource *source = self->stage->source;

  if (object->kind != TS_JSON_OBJECT)
    {
      sweep_id (self, object);
      return;
    }

  for (TS_JSON_EACH (member, object))
    if (ts_json_name_is (source, member, is_option ? "text" : "textbody") ||
        ts_json_name_is (source, member, is_option ? "locked" : "optionbody"))
      sweep_value (self, member, self->in_text);
    else if (ts_json_name_is (source, member, "set") || ts_json_name_is (source, member, "if"))
      sweep_value (self, member, self->in_expression);
    else if (is_option && ts_json_name_is (source, member, "nextnode"))
      sweep_id (self, member);
    else if (!is_option && ts_json_name_is (source, member, "options"))
      for (TS_JSON_EACH (option, member))
        sweep_object (self, option, TRUE);
}

static void
sweep (const Sweep *self, const TsStory *story)
{
  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    {
      const TsJsonSpan *node = ts_story_get_span (story, i);
      g_autoptr (GArray) spans =
          node->kind == TS_JSON_OBJECT ? ts_json_scan_inside (self->stage->source, node) : NULL;

      if (spans)
        sweep_object (self, ts_json_root (spans), FALSE);
    }
}

/* Every member of that name, so that an earlier duplicate does not come to life. */
static void
rename_everywhere (TsEdit *self, TsStage *stage, const char *owner, const TsRename *rename)
{
  const TsJsonSpan *object = ts_json_find (stage->source, stage->root, owner);
  const TsJsonSpan *start = ts_json_find (stage->source, stage->root, "start");
  Sweep change = { stage, rename, ts_story_has_markup (self->story) ? ts_rename_in_markup : NULL,
                   ts_rename_in_expression };

  for (TS_JSON_EACH (member, object))
    {
      g_autofree char *name = ts_json_dup_name (stage->source, member, NULL);

      if (g_str_equal (name, rename->from))
        ts_splice_name (stage->splices, member, rename->to);
    }
  if (start)
    sweep_id (&change, start);
  sweep (&change, self->story);
  ts_stage_commit (stage, self);
  ts_intents_rename (self, rename);
}

static const TsJsonSpan *
find_member (const TsStage *stage, const TsJsonSpan *object, const char *name)
{
  const TsJsonSpan *found = NULL;

  for (const TsJsonSpan *member = object && object->kind == TS_JSON_OBJECT ? ts_json_first (object)
                                                                           : NULL;
       member; member = ts_json_next (object, member))
    {
      g_autofree char *its_name = ts_json_dup_name (stage->source, member, NULL);

      if (g_str_equal (its_name, name))
        found = member;
    }
  return found;
}

static void
remove_everywhere (TsEdit *self, const char *owner, const char *name)
{
  for (gboolean found = TRUE; found;)
    {
      g_auto (TsStage) stage = { 0 };
      const TsJsonSpan *object = ts_stage_open (&stage, self, NULL)
                                     ? ts_json_find (stage.source, stage.root, owner)
                                     : NULL;
      const TsJsonSpan *member = find_member (&stage, object, name);

      found = member != NULL;
      if (found)
        {
          ts_splice_remove (stage.splices, object, member);
          ts_stage_commit (&stage, self);
        }
    }
}

static const char *
start_of (const TsStory *story)
{
  return ts_story_get_id (story, ts_story_get_start (story));
}

/* With no "start", where a story starts follows from the ids, and those have just changed. */
static void
keep_start (TsEdit *self, const char *id, gboolean was_zero)
{
  if (!self->error && (was_zero || !g_str_equal (start_of (self->story), id)))
    ts_edit_write_member (self, &(TsAddress){ NULL, TS_NO_OPTION, "start" }, id);
}

static gboolean
check_new_id (TsEdit *self, const char *id)
{
  g_autofree char *shown = ts_quote (id);

  if (!*id)
    ts_edit_fail (self, _ ("A passage needs a name."));
  else if (ts_story_find (self->story, id) != TS_NO_NODE)
    ts_edit_fail (self, _ ("Another passage is already called “%s”."), shown);
  return !self->error;
}

char *
ts_edit_find_free_id (const TsStory *story, const char *wanted)
{
  char *id = g_strdup (wanted);

  for (guint n = 2; ts_story_find (story, id) != TS_NO_NODE; n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s %u", wanted, n);
    }
  return id;
}

void
ts_edit_add_node (TsEdit *self, const char *id)
{
  g_autofree char *start = g_strdup (start_of (self->story));
  g_autofree char *key = ts_edit_spell (self->story, "textbody");
  g_autofree char *quoted = ts_json_quote (key);
  g_autofree char *json = g_strdup_printf ("{\n\t%s: \"\"\n}", quoted);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *game;

  if (!check_new_id (self, id) || !ts_stage_open (&stage, self, NULL))
    return;

  game = ts_json_find (stage.source, stage.root, "game");
  ts_splice_insert (stage.splices, game, ts_json_last (game), id, json);
  ts_stage_commit (&stage, self);
  keep_start (self, start, FALSE);
}

void
ts_edit_remove_node (TsEdit *self, const char *id)
{
  if (g_str_equal (start_of (self->story), id))
    ts_edit_fail (self, _ ("The story starts here. Make another passage the start first."));
  ts_intents_forget (self, TRUE, id);
  remove_everywhere (self, "game", id);
}

void
ts_edit_rename_node (TsEdit *self, const char *id, const char *new_id)
{
  gboolean is_start = g_str_equal (start_of (self->story), id);
  gboolean was_zero = is_start && g_str_equal (id, "0");
  g_autofree char *start = g_strdup (is_start ? new_id : start_of (self->story));
  g_auto (TsStage) stage = { 0 };

  if (g_str_equal (id, new_id) || !check_new_id (self, new_id) ||
      !ts_stage_open (&stage, self, NULL))
    return;

  rename_everywhere (self, &stage, "game", &(TsRename){ TRUE, id, new_id });
  keep_start (self, start, was_zero);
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

static char *
escape (const TsRename *unused, const char *text)
{
  return ts_escape_markup (text);
}

static void
prepare_variables (TsEdit *self)
{
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *variables;

  if (!ts_stage_open (&stage, self, NULL))
    return;

  if (!ts_story_has_markup (self->story))
    sweep (&(Sweep){ &stage, .in_text = escape }, self->story);

  variables = ts_json_find (stage.source, stage.root, "variables");
  if (!variables)
    ts_stage_add_member (&stage, self->story, stage.root, "variables", "{}");
  else if (variables->kind != TS_JSON_OBJECT)
    ts_splice_value (stage.splices, variables, "{}");
  ts_stage_commit (&stage, self);
}

void
ts_edit_set_variable (TsEdit *self, const char *name, TsValueType type, const char *value)
{
  g_autofree char *json = type == TS_TYPE_TEXT ? ts_json_quote (value) : g_strdup (value);
  g_auto (TsStage) stage = { 0 };
  const TsJsonSpan *variables, *member;

  if (type == TS_TYPE_INTEGER && ABS (g_ascii_strtod (value, NULL)) > TS_MAX_INTEGER &&
      !self->error)
    self->error = g_error_new_literal (TS_ERROR, TS_ERROR_LIMIT, ts_value_explain_range ());
  prepare_variables (self);
  if (!ts_stage_open (&stage, self, NULL))
    return;

  variables = ts_json_find (stage.source, stage.root, "variables");
  member = find_member (&stage, variables, name);
  if (!member)
    ts_splice_insert (stage.splices, variables, ts_json_last (variables), name, json);
  else if (type == TS_TYPE_TEXT && member->kind == TS_JSON_STRING)
    ts_splice_text (stage.splices, member, value);
  else
    ts_splice_value (stage.splices, member, json);
  ts_stage_commit (&stage, self);
}

void
ts_edit_add_variable (TsEdit *self, const char *name, TsValueType type, const char *value)
{
  if (check_new_name (self, name))
    ts_edit_set_variable (self, name, type, value);
}

void
ts_edit_remove_variable (TsEdit *self, const char *name)
{
  ts_intents_forget (self, FALSE, name);
  remove_everywhere (self, "variables", name);
}

void
ts_edit_rename_variable (TsEdit *self, const char *name, const char *new_name)
{
  g_auto (TsStage) stage = { 0 };

  if (ts_variables_find (ts_story_get_variables (self->story), name) == TS_NO_VARIABLE)
    ts_edit_fail (self, _ ("That variable is no longer in the story."));
  if (!g_str_equal (name, new_name) && check_new_name (self, new_name) &&
      ts_stage_open (&stage, self, NULL))
    rename_everywhere (self, &stage, "variables", &(TsRename){ FALSE, name, new_name });
}

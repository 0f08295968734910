/* What follows an option: going on, staying, calling a scene, or returning from one. */
#include <glib/gi18n.h>

#include "story/edit/edit-private.h"

const char *
ts_option_get_destination_key (const TsOption *option)
{
  return ts_option_get_last_branch (option)->kind == TS_BRANCH_CALL ? "call" : "nextnode";
}

/* NULL if there is none, or the edit has failed. */
static const TsOption *
find_option (TsEdit *self, const char *id, guint option)
{
  const TsNode *node = self->error ? NULL : ts_edit_get_node (self->story, id);

  return node && option < node->n_own_options ? &node->options[option] : NULL;
}

void
ts_edit_keep_staying (TsEdit *self, const TsAddress *option)
{
  static const char *const keys[] = { "nextnode", "call", "return", "set", "ask" };
  TsAddress reply = { option->node, option->option, "reply" };
  const TsOption *present = find_option (self, option->node, option->option);
  gboolean needs_reply = TRUE;

  if (!present || ts_story_get_format (self->story) < 2)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (keys) && needs_reply; i++)
    needs_reply = !ts_edit_has (self->story, &(TsAddress){ option->node, option->option, keys[i] });
  if (needs_reply)
    ts_edit_prepare_member (self, &reply, "\"\"");
  else if (g_strcmp0 (present->reply.written, "") == 0)
    ts_edit_remove_member (self, &reply);
}

/* The place of one that returns and that hides none of the story's options, or TS_NO_OPTION. */
static int
find_way_back (const TsStory *story, const TsNode *scene)
{
  for (guint i = 0; i < scene->n_own_options; i++)
    if (ts_option_get_last_branch (&scene->options[i])->kind == TS_BRANCH_RETURN &&
        !ts_node_find_option (ts_story_get_everywhere (story), scene->options[i].key))
      return (int) i;
  return TS_NO_OPTION;
}

static gboolean
has_own_key (const TsNode *node, const char *key)
{
  const TsOption *option = ts_node_find_option (node, key);

  return option && option < node->options + node->n_own_options;
}

static gboolean
has_keys (TsEdit *self, const char *id)
{
  g_auto (TsStage) stage = { 0 };

  return ts_stage_open (&stage, self, id) &&
         (!stage.options || stage.options->kind != TS_JSON_ARRAY);
}

/* key is that of the story's option that calls it, or NULL. With the same key the way back hides
 * that option, so that the scene is not offered inside itself. */
static void
give_way_back (TsEdit *self, const char *id, const char *key)
{
  const TsNode *scene = ts_edit_get_node (self->story, id);
  int way_back = find_way_back (self->story, scene);
  g_autofree char *quoted = ts_json_quote (_ ("Go back"));
  g_autofree char *json = g_strdup_printf ("{ \"text\": %s, \"return\": true }", quoted);

  if (scene->outcome != TS_OUTCOME_NONE || scene->diverts.n > 0 ||
      (scene->n_own_options > 0 && (!key || has_own_key (scene, key) || !has_keys (self, id))))
    return;

  if (way_back == TS_NO_OPTION)
    ts_edit_insert_option (self, id, key, _ ("Go back"), json);
  else
    ts_edit_rename_option (self, id, way_back, key);
}

static void
prepare_scenes (TsEdit *self, const char *node, guint index)
{
  g_autoptr (TsStory) story = ts_story_ref (self->story);
  const TsOption *option = find_option (self, node, index);

  for (guint i = 0; option && i < option->branches.n; i++)
    if (option->branches.items[i].kind == TS_BRANCH_CALL &&
        option->branches.items[i].target != TS_NO_NODE)
      give_way_back (self, ts_story_get_id (story, option->branches.items[i].target),
                     node ? NULL : option->key);
}

void
ts_edit_follow_key (TsEdit *self, guint option, const char *old_key)
{
  g_autoptr (TsStory) story = ts_story_ref (self->story);
  const TsOption *caller = find_option (self, NULL, option);

  for (guint i = 0; caller && i < caller->branches.n; i++)
    {
      const TsBranch *branch = &caller->branches.items[i];
      const TsNode *scene = branch->kind == TS_BRANCH_CALL && branch->target != TS_NO_NODE
                                ? ts_story_get_node (self->story, branch->target)
                                : NULL;

      if (scene && has_own_key (scene, old_key) && !has_own_key (scene, caller->key))
        ts_edit_rename_option (self, ts_story_get_id (story, branch->target),
                               ts_node_find_option (scene, old_key) - scene->options, caller->key);
    }
}

static void
rename_member (TsEdit *self, const TsAddress *address, const char *key)
{
  g_autofree char *name = ts_edit_spell (self->story, key);
  g_auto (TsStage) stage = { 0 };

  ts_edit_prepare_member (self, address, "\"\"");
  if (!ts_stage_open (&stage, self, address->node))
    return;

  ts_splice_name (stage.splices, ts_stage_find_member (&stage, address).member, name);
  ts_stage_commit (&stage, self);
}

void
ts_edit_set_destination (TsEdit *self, const char *node, guint option, TsBranchKind kind)
{
  static const char *const keys[] = { [TS_BRANCH_GO] = "nextnode",
                                      [TS_BRANCH_CALL] = "call",
                                      [TS_BRANCH_STAY] = "reply",
                                      [TS_BRANCH_RETURN] = "return" };
  const TsOption *present = find_option (self, node, option);
  TsBranchKind old = present ? ts_option_get_last_branch (present)->kind : kind;
  TsAddress address = { node, (int) option, keys[kind] };

  if (!present)
    ts_edit_fail (self, _ ("That choice is no longer in the story."));
  if (old == kind)
    return;

  ts_edit_raise_format (self);
  if (old <= TS_BRANCH_CALL && kind <= TS_BRANCH_CALL)
    rename_member (self, &(TsAddress){ node, (int) option, keys[old] }, keys[kind]);
  if (kind == TS_BRANCH_RETURN)
    ts_edit_write_member (self, &address, "true");
  else
    ts_edit_prepare_member (self, &address, "\"\"");

  for (TsBranchKind other = 0; other < G_N_ELEMENTS (keys); other++)
    if (other != kind && other != TS_BRANCH_STAY)
      ts_edit_remove_member (self, &(TsAddress){ node, (int) option, keys[other] });
  ts_edit_keep_staying (self, &address);
  prepare_scenes (self, node, option);
}

void
ts_edit_lead_to (TsEdit *self, const TsAddress *address, const char *id)
{
  if (ts_story_find (self->story, id) == TS_NO_NODE)
    ts_edit_add_node (self, id);
  ts_edit_write (self, address, id);
  prepare_scenes (self, address->node, address->option);
}

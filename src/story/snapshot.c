#include "story/snapshot.h"

#include "story/lowering.h"
#include "story/play-private.h"

TsOptionName
ts_option_name_of (const TsOption *option)
{
  return (TsOptionName){ g_strdup (option->key), g_strdup (option->text.written),
                         option->likeness };
}

void
ts_option_name_clear (TsOptionName *self)
{
  g_free (self->key);
  g_free (self->label);
}

int
ts_option_name_score (const TsOptionName *self, const TsOption *option)
{
  int score = 4 * (g_strcmp0 (option->text.written, self->label) == 0) +
              2 * (option->likeness == self->likeness);

  return score > 0 ? score + g_str_equal (option->key, self->key) : 0;
}

static void
saved_value_clear (TsSavedValue *self)
{
  g_free (self->name);
}

static void
spent_option_clear (TsSpentOption *self)
{
  g_free (self->node);
  ts_option_name_clear (&self->option);
}

static void
saved_visits_clear (TsSavedVisits *self)
{
  g_free (self->node);
}

TsSnapshot *
ts_snapshot_new (void)
{
  return TS_NEW (TsSnapshot, .pool = ts_value_pool_new (),
                 .values = TS_ARRAY_NEW (TsSavedValue, saved_value_clear),
                 .visited = g_ptr_array_new_null_terminated (1, g_free, TRUE),
                 .spent = TS_ARRAY_NEW (TsSpentOption, spent_option_clear),
                 .visits = TS_ARRAY_NEW (TsSavedVisits, saved_visits_clear),
                 .calls = g_ptr_array_new_null_terminated (1, g_free, TRUE),
                 .diverts = g_ptr_array_new_null_terminated (1, g_free, TRUE));
}

void
ts_snapshot_free (TsSnapshot *self)
{
  ts_value_pool_free (self->pool);
  g_array_unref (self->values);
  g_ptr_array_unref (self->visited);
  g_array_unref (self->spent);
  g_array_unref (self->visits);
  g_ptr_array_unref (self->calls);
  g_ptr_array_unref (self->diverts);
  g_free (self);
}

/* The node whose options have the marks of this index. */
static const TsNode *
get_owner (TsStory *story, guint index)
{
  return index < ts_story_count_nodes (story) ? ts_story_get_node (story, index)
                                              : ts_story_get_everywhere (story);
}

static void
keep_mark (TsSnapshot *self, const TsPlay *play, guint32 mark)
{
  guint index = mark / TS_MARKS_PER_NODE, place = mark % TS_MARKS_PER_NODE - 1;
  guint count = ts_marks_count (play->marks, mark);
  const TsNode *node = get_owner (play->story, index);

  if (index > ts_story_count_nodes (play->story))
    g_ptr_array_add (self->diverts,
                     g_strdup (ts_story_get_id (play->story, node->diverts.items[place].target)));
  else if (mark == ts_mark_visited (index))
    g_ptr_array_add (self->visited, g_strdup (node->id));
  else if (mark != ts_mark_entered (index))
    TS_APPEND (self->spent, TsSpentOption, g_strdup (node->id),
               ts_option_name_of (&node->options[place]));
  else if (count > 1)
    TS_APPEND (self->visits, TsSavedVisits, g_strdup (node->id), count);
}

TsSnapshot *
ts_snapshot_take (const TsPlay *play)
{
  TsVariables *variables = ts_story_get_variables (play->story);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (guint32));
  TsSnapshot *self = ts_snapshot_new ();

  for (guint i = 0; i < ts_variables_count (variables); i++)
    TS_APPEND (self->values, TsSavedValue, g_strdup (ts_variables_get (variables, i)->name),
               ts_value_copy (play->values[i], ts_story_get_pool (play->story), self->pool));

  ts_marks_list (play->marks, marks);
  for (guint i = 0; i < marks->len; i++)
    keep_mark (self, play, g_array_index (marks, guint32, i));
  for (guint i = 0; i < play->calls.n; i++)
    g_ptr_array_add (self->calls, g_strdup (ts_story_get_id (play->story, play->calls.nodes[i])));
  return self;
}

static void
restore_value (TsPlay *play, const TsSavedValue *saved, TsValuePool *pool)
{
  TsVariables *variables = ts_story_get_variables (play->story);
  guint index = ts_variables_find (variables, saved->name);

  if (index != TS_NO_VARIABLE &&
      ts_variables_get (variables, index)->type == ts_value_get_type (saved->value))
    play->values[index] =
        ts_variable_hold (ts_variables_get (variables, index),
                          ts_value_copy (saved->value, pool, ts_story_get_pool (play->story)));
}

static void
restore_spent (TsPlay *play, const TsSpentOption *spent)
{
  guint index =
      spent->node ? ts_story_find (play->story, spent->node) : ts_story_count_nodes (play->story);
  const TsNode *node = index == TS_NO_NODE ? NULL : get_owner (play->story, index);
  const TsOption *best = NULL;
  int best_score = 0;

  for (guint i = 0; node && i < node->n_own_options; i++)
    {
      int score =
          node->options[i].once ? ts_option_name_score (&spent->option, &node->options[i]) : 0;

      if (score > best_score)
        {
          best = &node->options[i];
          best_score = score;
        }
    }
  if (best)
    ts_marks_add (&play->marks, ts_mark_option (index, best - node->options));
}

/* Of several that lead to one place, it takes them to have fired in order. */
static void
restore_divert (TsPlay *play, guint target)
{
  const TsBranches *diverts = &ts_story_get_everywhere (play->story)->diverts;

  for (guint i = 0; i < diverts->n; i++)
    if (diverts->items[i].target == target &&
        !ts_marks_contain (play->marks, ts_mark_divert (play->story, i)))
      {
        ts_marks_add (&play->marks, ts_mark_divert (play->story, i));
        return;
      }
}

static void
restore_places (TsPlay *play, const TsSnapshot *snapshot)
{
  guint node;

  ts_marks_add (&play->marks, ts_mark_entered (play->node->index));
  for (TS_EACH_POINTER (const char, id, snapshot->visited))
    if ((node = ts_story_find (play->story, id)) != TS_NO_NODE)
      {
        ts_marks_add (&play->marks, ts_mark_visited (node));
        ts_marks_add (&play->marks, ts_mark_entered (node));
      }
  for (TS_EACH (const TsSavedVisits, visits, snapshot->visits))
    if ((node = ts_story_find (play->story, visits->node)) != TS_NO_NODE)
      ts_marks_set_count (&play->marks, ts_mark_entered (node), visits->count);
  for (TS_EACH_POINTER (const char, id, snapshot->diverts))
    restore_divert (play, ts_story_find (play->story, id));

  play->calls.n = 0;
  for (TS_EACH_POINTER (const char, id, snapshot->calls))
    if ((node = ts_story_find (play->story, id)) != TS_NO_NODE && play->calls.n < TS_MAX_CALLS)
      play->calls.nodes[play->calls.n++] = node;
}

TsPlay *
ts_snapshot_leap (const TsSnapshot *self, TsPlay *play, guint node)
{
  TsPlay *next;

  if (ts_branches_are_sure (&ts_story_get_node (play->story, node)->diverts))
    return NULL;

  next = ts_play_new_after (play, node);
  next->music = next->node->music ? next->node->music : next->music;
  g_atomic_rc_box_release (next->values);
  next->values = ts_play_new_values (play->story);
  g_clear_pointer (&next->marks, ts_marks_unref);

  for (guint i = 0; i < self->values->len; i++)
    restore_value (next, &g_array_index (self->values, TsSavedValue, i), self->pool);
  for (guint i = 0; i < self->spent->len; i++)
    restore_spent (next, &g_array_index (self->spent, TsSpentOption, i));
  restore_places (next, self);
  return next;
}

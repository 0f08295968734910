#include "story/snapshot.h"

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

TsSnapshot *
ts_snapshot_new (void)
{
  return TS_NEW (TsSnapshot, .pool = ts_value_pool_new (),
                 .values = TS_ARRAY_NEW (TsSavedValue, saved_value_clear),
                 .visited = g_ptr_array_new_null_terminated (1, g_free, TRUE),
                 .spent = TS_ARRAY_NEW (TsSpentOption, spent_option_clear));
}

void
ts_snapshot_free (TsSnapshot *self)
{
  ts_value_pool_free (self->pool);
  g_array_unref (self->values);
  g_ptr_array_unref (self->visited);
  g_array_unref (self->spent);
  g_free (self);
}

static void
keep_mark (TsSnapshot *self, TsStory *story, guint32 mark)
{
  guint node = mark / TS_MARKS_PER_NODE;
  char *id = g_strdup (ts_story_get_id (story, node));

  if (mark == ts_mark_visited (node))
    g_ptr_array_add (self->visited, id);
  else
    TS_APPEND (self->spent, TsSpentOption, id,
               ts_option_name_of (
                   &ts_story_get_node (story, node)->options[mark % TS_MARKS_PER_NODE - 1]));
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
    keep_mark (self, play->story, g_array_index (marks, guint32, i));
  return self;
}

static void
restore_value (TsPlay *play, const TsSavedValue *saved, TsValuePool *pool)
{
  TsVariables *variables = ts_story_get_variables (play->story);
  guint index = ts_variables_find (variables, saved->name);

  if (index != TS_NO_VARIABLE &&
      ts_variables_get (variables, index)->type == ts_value_get_type (saved->value))
    play->values[index] = ts_value_copy (saved->value, pool, ts_story_get_pool (play->story));
}

static void
restore_spent (TsPlay *play, const TsSpentOption *spent)
{
  guint index = ts_story_find (play->story, spent->node);
  const TsNode *node = index == TS_NO_NODE ? NULL : ts_story_get_node (play->story, index);
  const TsOption *best = NULL;
  int best_score = 0;

  for (guint i = 0; node && i < node->n_options; i++)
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

TsPlay *
ts_snapshot_leap (const TsSnapshot *self, TsPlay *play, guint node)
{
  TsPlay *next = ts_play_new_after (play, node);

  g_atomic_rc_box_release (next->values);
  next->values = ts_play_new_values (play->story);
  g_clear_pointer (&next->marks, ts_marks_unref);

  for (guint i = 0; i < self->values->len; i++)
    restore_value (next, &g_array_index (self->values, TsSavedValue, i), self->pool);
  for (guint i = 0; i < self->spent->len; i++)
    restore_spent (next, &g_array_index (self->spent, TsSpentOption, i));
  for (guint i = 0; i < self->visited->len; i++)
    {
      guint visited = ts_story_find (play->story, self->visited->pdata[i]);

      if (visited != TS_NO_NODE)
        ts_marks_add (&next->marks, ts_mark_visited (visited));
    }
  return next;
}

#include "story/trail.h"

static void
step_clear (TsStep *step)
{
  g_free (step->node);
  ts_option_name_clear (&step->option);
  g_free (step->answer);
  g_clear_pointer (&step->rolls, g_array_unref);
  g_clear_pointer (&step->snapshot, ts_snapshot_free);
}

TsTrail *
ts_trail_new (void)
{
  TsTrail *self = g_atomic_rc_box_new0 (TsTrail);

  self->steps = TS_ARRAY_NEW (TsStep, step_clear);
  return self;
}

static void
trail_clear (TsTrail *self)
{
  g_array_unref (self->steps);
}

TS_DEFINE_REF_FUNCS (TsTrail, ts_trail, trail_clear)

TsTrail *
ts_trail_record (const TsPlay *play)
{
  TsTrail *self = ts_trail_new ();

  guint last = ts_play_count_steps (play);

  self->seed = ts_play_get_seed (play);
  g_array_set_size (self->steps, last + 1);
  for (; play; play = ts_play_get_previous (play))
    {
      guint index = ts_play_count_steps (play);
      TsStep *step = &g_array_index (self->steps, TsStep, index);
      const TsOption *taken = ts_play_get_taken (play);

      step->node = g_strdup (ts_play_get_node (play)->id);
      step->likeness = ts_play_get_node (play)->likeness;
      if (taken)
        step->option = ts_option_name_of (taken);
      step->answer = g_strdup (ts_play_get_answer (play));
      if (ts_play_get_rolls (play))
        step->rolls = g_array_ref (ts_play_get_rolls (play));
      if (index == last || (!taken && index > 0))
        step->snapshot = ts_snapshot_take (play);
    }
  return self;
}

/* The same id, or else the same text in a node whose old id has gone. */
static gboolean
is_place (const TsStep *step, TsStory *story, guint index)
{
  guint by_id = ts_story_find (story, step->node);

  if (by_id != TS_NO_NODE)
    return index == by_id;
  return step->likeness != 0 && ts_story_get_node (story, index)->likeness == step->likeness;
}

static gboolean
may_lead_to (const TsStep *step, TsStory *story, const TsNode *from, const TsOption *option)
{
  for (TS_EACH_BRANCH (branch, &option->branches))
    if (branch->kind == TS_BRANCH_RETURN ||
        is_place (step, story, branch->kind == TS_BRANCH_STAY ? from->index : branch->target) ||
        (branch->kind != TS_BRANCH_STAY &&
         ts_story_get_node (story, branch->target)->diverts.n > 0))
      return TRUE;
  return FALSE;
}

/* NULL unless it can be taken, and leads to the step's place. */
static TsPlay *
try_option (const TsStep *step, TsPlay *play, const TsOption *option)
{
  TsStory *story = ts_play_get_story (play);
  g_autoptr (TsPlay) next = ts_play_answer (play, option->key, step->answer,
                                            &(TsRolls){ step->rolls, .lenient = TRUE }, NULL);

  return next && is_place (step, story, ts_play_get_node (next)->index) ? g_steal_pointer (&next)
                                                                        : NULL;
}

/* Of the options that may lead to the same place, the one most like that which was taken. If that
 * one will not do, no other is put in its stead. */
static TsPlay *
repeat_choice (const TsStep *step, TsPlay *play)
{
  TsStory *story = ts_play_get_story (play);
  const TsNode *node = ts_play_get_node (play);
  const TsOption *best = NULL;
  int best_score = 0;

  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];
      int score = ts_option_name_score (&step->option, option);

      if (score > best_score && !option->fault && may_lead_to (step, story, node, option))
        {
          best = option;
          best_score = score;
        }
    }
  return best ? try_option (step, play, best) : NULL;
}

static TsPlay *
leap (const TsStep *step, TsPlay *play)
{
  guint index = ts_story_find (ts_play_get_story (play), step->node);

  return index == TS_NO_NODE || !step->snapshot ? NULL
                                                : ts_snapshot_leap (step->snapshot, play, index);
}

TsPlay *
ts_trail_replay (const TsTrail *self, TsStory *story, TsReplay *result)
{
  const TsStep *steps = &g_array_index (self->steps, TsStep, 0);
  guint n = self->steps->len;
  g_autoptr (TsPlay) play =
      ts_play_start (story, self->seed, &(TsRolls){ steps[0].rolls, .lenient = TRUE }, NULL);
  gboolean holds = n == 1 || is_place (&steps[0], story, ts_play_get_node (play)->index);
  TsPlay *next;

  for (guint i = 1; i < n && holds; i++)
    {
      next = steps[i].option.key ? repeat_choice (&steps[i], play) : leap (&steps[i], play);
      holds = next != NULL;
      if (holds)
        {
          ts_play_unref (play);
          play = next;
        }
    }

  next = holds ? NULL : leap (&steps[n - 1], play);
  *result = holds ? TS_REPLAY_WHOLE : next ? TS_REPLAY_LEAPT : TS_REPLAY_FELL_BACK;
  return next ? next : g_steal_pointer (&play);
}

#include <glib/gi18n.h>

#include "base/error.h"
#include "story/play-private.h"

/* While a new moment is being made. */
typedef struct
{
  TsWorld world;
  TsPlay *made;
  TsRolls *rolls;
  GError *error;
} PlayWorld;

/* The generator moves on even for a given result, so that a replayed game has the same future. */
static guint
roll_one (PlayWorld *self, guint faces)
{
  guint face = 1 + ts_random_below (&self->made->random, faces);
  TsRolls *rolls = self->rolls;
  guint given;

  if (!rolls || !rolls->faces || rolls->n_used == rolls->faces->len)
    return face;

  given = g_array_index (rolls->faces, guint, rolls->n_used++);
  if (given >= 1 && given <= faces)
    return given;

  if (!rolls->lenient && !self->error)
    ts_fail (&self->error, TS_ERROR_USAGE, _ ("A d%u cannot show %u."), faces, given);
  return face;
}

static int
roll (TsWorld *world, const TsExpr *dice)
{
  PlayWorld *self = (PlayWorld *) world;
  guint sum = 0;

  if (!self->made->rolls)
    self->made->rolls = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int i = 0; i < dice->dice; i++)
    {
      guint face = roll_one (self, dice->faces);

      g_array_append_val (self->made->rolls, face);
      sum += face;
    }
  return (int) sum;
}

/* For expressions, which change nothing. */
static TsWorld
world_of (const TsPlay *self)
{
  return (TsWorld){ self->values, (TsMarks **) &self->marks };
}

/* Runs the assignments on the way into a new moment. Takes self. */
static TsPlay *
enter (TsPlay *self, TsRolls *rolls, GError **error)
{
  const TsAssignment *of_option = self->taken ? self->taken->set : NULL;
  const TsAssignment *of_node = self->node->fault ? NULL : self->node->set;
  TsValue *shared = self->values;
  PlayWorld world;

  if (!of_option && !of_node)
    return self;

  self->values = g_atomic_rc_box_dup (g_atomic_rc_box_get_size (shared), shared);
  g_atomic_rc_box_release (shared);

  world = (PlayWorld){ { self->values, &self->marks, roll }, self, rolls };
  ts_assignments_run (of_option, &world.world);
  ts_assignments_run (of_node, &world.world);
  if (!world.error)
    return self;

  g_propagate_error (error, world.error);
  ts_play_unref (self);
  return NULL;
}

TsValue *
ts_play_new_values (const TsStory *story)
{
  const TsVariables *variables = ts_story_get_variables (story);
  guint n = ts_variables_count (variables);
  TsValue *values = g_atomic_rc_box_alloc0 (MAX (n, 1) * sizeof (TsValue));

  for (guint i = 0; i < n; i++)
    values[i] = ts_variables_get (variables, i)->initial;
  return values;
}

static TsPlay *
play_new (TsStory *story, guint64 seed, guint node)
{
  TsPlay *self = g_new0 (TsPlay, 1);

  g_atomic_ref_count_init (&self->references);
  self->story = ts_story_ref (story);
  self->seed = seed;
  self->node = ts_story_get_node (story, node);
  return self;
}

TsPlay *
ts_play_start (TsStory *story, guint64 seed, TsRolls *rolls, GError **error)
{
  TsPlay *self = play_new (story, seed, ts_story_get_start (story));

  self->values = ts_play_new_values (story);
  self->random = ts_random_stream (seed, "dice");
  return enter (self, rolls, error);
}

TsPlay *
ts_play_new_after (TsPlay *self, guint node)
{
  TsPlay *next = play_new (self->story, self->seed, node);

  next->previous = ts_play_ref (self);
  next->n_steps = self->n_steps + 1;
  next->values = g_atomic_rc_box_acquire (self->values);
  next->marks = ts_marks_ref (self->marks);
  next->random = self->random;
  return next;
}

TsOffer
ts_play_get_offer (const TsPlay *self, const TsOption *option)
{
  TsWorld world = world_of (self);

  if (self->node->fault || !ts_expr_holds (option->guard, &world))
    return TS_OFFER_HIDDEN;
  if (ts_expr_holds (option->condition, &world))
    return TS_OFFER_OPEN;
  return option->locked.written ? TS_OFFER_LOCKED : TS_OFFER_HIDDEN;
}

static gboolean
check_choice (const TsPlay *self, const char *key, const TsOption *option, GError **error)
{
  gboolean offered = option && ts_play_get_offer (self, option) == TS_OFFER_OPEN;
  g_autofree char *here = NULL;

  if (offered && !option->fault)
    return TRUE;

  here = ts_node_quote (self->node);
  if (offered)
    ts_fail (error, TS_ERROR_FAULT, _ ("“%s” cannot be chosen in “%s”. %s"), key, here,
             option->fault);
  else if (self->node->is_ending)
    ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is not on offer: the story has ended in “%s”."), key,
             here);
  else
    ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is not on offer in “%s”."), key, here);
  return FALSE;
}

TsPlay *
ts_play_choose (TsPlay *self, const char *key, TsRolls *rolls, GError **error)
{
  const TsOption *option = ts_node_find_option (self->node, key);
  TsPlay *next;

  if (!check_choice (self, key, option, error))
    return NULL;

  next = ts_play_new_after (self, option->target);
  next->taken = option;
  ts_marks_add (&next->marks, ts_mark_visited (self->node->index));
  return enter (next, rolls, error);
}

TsPlay *
ts_play_follow (TsStory *story, guint64 seed, GStrv route, const GArray *faces, GError **error)
{
  TsRolls rolls = { faces };
  TsPlay *play = ts_play_start (story, seed, &rolls, error);

  for (; play && *route; route++)
    {
      g_autoptr (TsPlay) before = play;

      play = ts_play_choose (before, *route, &rolls, error);
    }
  return play;
}

TsPlay *
ts_play_ref (TsPlay *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

/* A loop, because a long play would overflow the stack if each moment freed the one before. */
void
ts_play_unref (TsPlay *self)
{
  while (self && g_atomic_ref_count_dec (&self->references))
    {
      TsPlay *previous = self->previous;

      g_clear_pointer (&self->rolls, g_array_unref);
      g_atomic_rc_box_release (self->values);
      ts_marks_unref (self->marks);
      ts_story_unref (self->story);
      g_free (self);
      self = previous;
    }
}

TsStory *
ts_play_get_story (const TsPlay *self)
{
  return self->story;
}

guint64
ts_play_get_seed (const TsPlay *self)
{
  return self->seed;
}

const TsNode *
ts_play_get_node (const TsPlay *self)
{
  return self->node;
}

guint
ts_play_count_steps (const TsPlay *self)
{
  return self->n_steps;
}

TsPlay *
ts_play_get_previous (const TsPlay *self)
{
  return self->previous;
}

const TsOption *
ts_play_get_taken (const TsPlay *self)
{
  return self->taken;
}

GArray *
ts_play_get_rolls (const TsPlay *self)
{
  return self->rolls;
}

TsValue
ts_play_get_value (const TsPlay *self, guint variable)
{
  return self->values[variable];
}

TsStyled
ts_play_render (const TsPlay *self, const TsMarkup *text)
{
  TsWorld world = world_of (self);

  return ts_markup_render (text, ts_story_get_pool (self->story), &world);
}

#include <glib/gi18n.h>

#include "base/error.h"
#include "story/answers.h"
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

/* The same all through a visit to a passage, so that its text does not change while one stays. */
static guint32
luck_of_visit (const TsPlay *self)
{
  return ts_random_scramble (
      ts_random_scramble ((guint32) self->seed ^ g_str_hash (self->node->id)) +
      ts_marks_count (self->marks, ts_mark_entered (self->node->index)));
}

TsWorld
ts_play_get_world (const TsPlay *self)
{
  return (TsWorld){ self->values,
                    (TsMarks **) &self->marks,
                    .pool = ts_story_get_pool (self->story),
                    self->node->index,
                    self->calls.n,
                    luck_of_visit (self),
                    ts_story_get_format (self->story) >= 2 };
}

/* Takes reason. */
static void
halt (TsPlay *self, TsHalt kind, char *reason)
{
  self->halt = kind;
  self->halt_reason = reason;
}

static void
own_values (PlayWorld *self)
{
  TsValue *shared = self->made->values;

  if (!self->made->previous || shared != self->made->previous->values)
    return;

  self->made->values = g_atomic_rc_box_dup (g_atomic_rc_box_get_size (shared), shared);
  g_atomic_rc_box_release (shared);
}

static void
run (PlayWorld *self, const TsAssignment *first)
{
  const TsAssignment *excessive;

  if (!first || self->made->halt)
    return;

  own_values (self);
  self->world = ts_play_get_world (self->made);
  self->world.roll = roll;
  excessive = ts_assignments_run (first, &self->world);
  if (excessive)
    halt (self->made, TS_HALT_LENGTH,
          ts_variable_explain_excess (
              ts_variables_get (ts_story_get_variables (self->made->story), excessive->index)));
}

/* NULL if none holds, or the play has halted. */
static const TsBranch *
find_branch (const TsPlay *self, const TsBranches *branches)
{
  TsWorld world = ts_play_get_world (self);

  for (TS_EACH_BRANCH (branch, branches))
    if (!self->halt && ts_expr_holds (branch->condition, &world))
      return branch;
  return NULL;
}

static void
leave (TsPlay *self)
{
  ts_marks_add (&self->marks, ts_mark_visited (self->node->index));
}

/* Enters the node, and goes on along diverts to the one that is shown. */
static void
enter (PlayWorld *self, guint index)
{
  TsPlay *made = self->made;

  for (guint n_diverts = 0;; n_diverts++)
    {
      const TsBranch *divert;

      made->node = ts_story_get_node (made->story, index);
      ts_marks_set_count (&made->marks, ts_mark_entered (index),
                          ts_marks_count (made->marks, ts_mark_entered (index)) + 1);
      made->sound = made->node->sound ? made->node->sound : made->sound;
      made->music = made->node->music ? made->node->music : made->music;
      if (made->node->fault)
        return;

      run (self, made->node->set);
      divert = find_branch (made, &made->node->diverts);
      if (divert && n_diverts == TS_MAX_DIVERTS)
        halt (
            made, TS_HALT_DIVERTS,
            g_strdup (_ (
                "Its diverts go round in a circle: 1,000 in a row have led to no passage that is shown.")));
      if (!divert || made->halt)
        return;

      leave (made);
      index = divert->target;
    }
}

static void
go (PlayWorld *self, const TsBranch *branch)
{
  TsPlay *made = self->made;

  run (self, branch->set);
  made->has_stayed = branch->kind == TS_BRANCH_STAY;
  if (!made->has_stayed)
    leave (made);

  if (branch->kind == TS_BRANCH_CALL && made->calls.n == TS_MAX_CALLS)
    halt (made, TS_HALT_CALLS,
          g_strdup (_ ("Side scenes can be called inside each other at most 8 deep.")));
  else if (branch->kind == TS_BRANCH_CALL)
    made->calls.nodes[made->calls.n++] = made->node->index;

  if (branch->kind == TS_BRANCH_RETURN)
    made->node = ts_story_get_node (made->story, made->calls.nodes[--made->calls.n]);
  else if (!made->has_stayed && !made->halt)
    enter (self, branch->target);
}

static gboolean
store_answer (PlayWorld *self, const TsVariable *variable, const char *typed)
{
  TsValuePool *pool = ts_story_get_pool (self->made->story);
  TsValue value = self->made->values[variable->index];

  if (typed && !ts_answer_read (variable, typed, pool, &value, &self->error))
    return FALSE;

  own_values (self);
  self->made->values[variable->index] = value;
  self->made->answer = ts_value_format (value, pool);
  return TRUE;
}

static void
take (PlayWorld *self, const TsOption *option, const char *answer)
{
  TsPlay *made = self->made;
  const TsBranch *branch;
  TsWorld world;

  made->taken = option;
  if (option->ask && !store_answer (self, option->ask, answer))
    return;
  if (!ts_option_stays (option))
    leave (made);
  run (self, option->set);

  /* Asking the same thing twice may get another reply. */
  world = ts_play_get_world (made);
  world.luck = ts_random_scramble (world.luck + made->n_steps);
  if (!made->halt)
    made->reply = ts_markup_render (&option->reply, made->story, &world);

  branch = find_branch (made, &option->branches);
  if (branch)
    go (self, branch);
}

static TsPlay *
finish (PlayWorld *self, GError **error)
{
  if (!self->error)
    return self->made;

  g_propagate_error (error, self->error);
  ts_play_unref (self->made);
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
  PlayWorld world = { .made = self, rolls };

  self->values = ts_play_new_values (story);
  self->random = ts_random_stream (seed, "dice");
  enter (&world, self->node->index);
  return finish (&world, error);
}

TsPlay *
ts_play_new_after (TsPlay *self, guint node)
{
  TsPlay *next = play_new (self->story, self->seed, node);

  next->previous = ts_play_ref (self);
  next->n_steps = self->n_steps + 1;
  next->values = g_atomic_rc_box_acquire (self->values);
  next->marks = ts_marks_ref (self->marks);
  next->music = self->music;
  next->calls = self->calls;
  next->random = self->random;
  return next;
}

TsOffer
ts_play_get_offer (const TsPlay *self, const TsOption *option)
{
  TsWorld world = ts_play_get_world (self);

  if (ts_play_get_fault (self) || !ts_expr_holds (option->guard, &world))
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
  else if (ts_play_has_ended (self))
    ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is not on offer: the story has ended in “%s”."), key,
             here);
  else
    ts_fail (error, TS_ERROR_USAGE, _ ("“%s” is not on offer in “%s”."), key, here);
  return FALSE;
}

TsPlay *
ts_play_answer (TsPlay *self, const char *key, const char *answer, TsRolls *rolls, GError **error)
{
  const TsOption *option = ts_node_find_option (self->node, key);
  PlayWorld world = { .rolls = rolls };

  if (!check_choice (self, key, option, error))
    return NULL;

  world.made = ts_play_new_after (self, self->node->index);
  take (&world, option, answer);
  return finish (&world, error);
}

TsPlay *
ts_play_choose (TsPlay *self, const char *key, TsRolls *rolls, GError **error)
{
  return ts_play_answer (self, key, NULL, rolls, error);
}

TsPlay *
ts_play_follow (TsStory *story, guint64 seed, const TsRoute *route, GError **error)
{
  TsRolls rolls = { route->rolls };
  TsPlay *play = ts_play_start (story, seed, &rolls, error);
  GStrv answers = route->answers;

  for (GStrv key = route->keys; play && *key; key++)
    {
      g_autoptr (TsPlay) before = play;

      play = ts_play_answer (before, *key, answers ? *answers : NULL, &rolls, error);
      if (play && play->answer && answers && *answers)
        answers++;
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
      g_free (self->answer);
      ts_styled_clear (&self->reply);
      g_free (self->halt_reason);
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

const char *
ts_play_get_answer (const TsPlay *self)
{
  return self->answer;
}

const TsStyled *
ts_play_get_reply (const TsPlay *self)
{
  return &self->reply;
}

gboolean
ts_play_has_stayed (const TsPlay *self)
{
  return self->has_stayed;
}

const char *
ts_play_get_sound (const TsPlay *self)
{
  return self->sound;
}

const char *
ts_play_get_music (const TsPlay *self)
{
  return self->music && *self->music ? self->music : NULL;
}

TsHalt
ts_play_get_halt (const TsPlay *self)
{
  return self->halt;
}

const char *
ts_play_get_fault (const TsPlay *self)
{
  return self->halt ? self->halt_reason : self->node->fault;
}

gboolean
ts_play_has_ended (const TsPlay *self)
{
  return self->node->is_ending && !self->halt;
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
  TsWorld world = ts_play_get_world (self);

  return ts_markup_render (text, self->story, &world);
}

#include "document/story/trial.h"

#include "base/random.h"
#include "document/story/asking.h"
#include "document/work.h"
#include "story/snapshot.h"

struct _TsTrial
{
  GObject parent_instance;

  TsStory *story;
  char *id;
  guint64 seed;
  TsTrialOrigin origin;
  TsPlay *arrival;     /* perhaps in an earlier version of the story; or NULL */
  TsSnapshot *changes; /* only its values are used */

  gboolean has_sought; /* a route in this version */
  guint n_searches;    /* so that what an earlier one finds is dropped */
  TsAsking *asking;
};

G_DEFINE_FINAL_TYPE (TsTrial, ts_trial, G_TYPE_OBJECT)

/* Takes arrival. */
static void
arrive (TsTrial *self, TsTrialOrigin origin, TsPlay *arrival)
{
  g_clear_pointer (&self->arrival, ts_play_unref);
  self->arrival = arrival;
  self->origin = origin;
}

static void
stop_seeking (TsTrial *self)
{
  g_clear_pointer (&self->asking, ts_asking_free);
  self->has_sought = FALSE;
  self->n_searches++;
}

typedef struct
{
  TsStory *story;
  TsRoute *route;
  guint64 seed;
  guint search;
  TsPlay *play;
} Following;

static void
following_free (Following *job)
{
  g_clear_pointer (&job->play, ts_play_unref);
  ts_story_unref (job->story);
  ts_route_unref (job->route);
  g_free (job);
}

static void
follow (Following *job, GError **error)
{
  job->play = ts_play_follow (job->story, job->seed, job->route, NULL);
}

static void
on_followed (TsTrial *self, Following *job, const GError *error)
{
  TsPlay *play = job->play;

  if (job->search != self->n_searches)
    return;

  arrive (self, play ? TS_TRIAL_ROUTE : TS_TRIAL_NOT_FOUND, g_steal_pointer (&job->play));
  g_signal_emit_by_name (self, "changed");
}

static void
take_route (TsTrial *self, TsReach reach, TsRoute *route)
{
  static const TsWork following = { TS_WORK_FUNCS (follow, on_followed, following_free) };

  if (route)
    {
      ts_work_start (&following,
                     TS_NEW (Following, ts_story_ref (self->story), ts_route_ref (route),
                             self->seed, self->n_searches),
                     self);
      return;
    }

  arrive (self, reach == TS_REACH_NO ? TS_TRIAL_UNREACHED : TS_TRIAL_NOT_FOUND, NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_asked (gpointer self, const TsFound *found, const GError *error)
{
  take_route (self, found ? found->reach : TS_REACH_UNKNOWN, found ? found->route : NULL);
}

static void
seek (TsTrial *self, TsStoryDocument *document, const TsReport *report)
{
  guint node = ts_story_find (self->story, self->id);
  g_autoptr (TsRoute) route = ts_report_dup_route (report, node);

  self->has_sought = TRUE;
  if (route || ts_report_get_reach (report, node) == TS_REACH_NO)
    take_route (self, ts_report_get_reach (report, node), route);
  else
    self->asking = ts_asking_start (ts_story_document_get (document),
                                    &(TsQuestion){ self->id, "true" }, on_asked, self);
}

static void
forget_changes (TsTrial *self)
{
  g_clear_pointer (&self->changes, ts_snapshot_free);
  self->changes = ts_snapshot_new ();
  self->seed = ts_random_new_seed ();
  stop_seeking (self);
}

void
ts_trial_reset (TsTrial *self)
{
  forget_changes (self);
  arrive (self, TS_TRIAL_FINDING, NULL);
}

static void
set_id (TsTrial *self, const char *id)
{
  g_free (self->id);
  self->id = g_strdup (id);
}

/* The old state serves until the new version has been checked. */
void
ts_trial_update (TsTrial *self, TsStoryDocument *document, const char *id)
{
  TsStory *story = ts_story_document_get (document)->story;
  const TsReport *report = ts_story_document_get_report (document);

  if (g_strcmp0 (id, self->id) != 0)
    {
      set_id (self, id);
      ts_trial_reset (self);
    }
  if (story != self->story)
    {
      g_clear_pointer (&self->story, ts_story_unref);
      self->story = ts_story_ref (story);
      stop_seeking (self);
    }
  if (!self->has_sought && self->origin != TS_TRIAL_CHOSEN && report &&
      ts_report_get_story (report) == story)
    seek (self, document, report);
}

TsTrialOrigin
ts_trial_get_origin (TsTrial *self)
{
  return self->origin;
}

gboolean
ts_trial_has_changes (TsTrial *self)
{
  return self->changes->values->len > 0;
}

const TsPlay *
ts_trial_get_chosen (TsTrial *self)
{
  return self->origin == TS_TRIAL_CHOSEN ? self->arrival : NULL;
}

static void
put_value (TsSnapshot *state, const char *variable, TsValue value, TsValuePool *pool)
{
  value = ts_value_copy (value, pool, state->pool);
  for (TS_EACH (TsSavedValue, saved, state->values))
    if (g_str_equal (saved->name, variable))
      {
        saved->value = value;
        return;
      }
  TS_APPEND (state->values, TsSavedValue, g_strdup (variable), value);
}

TsPlay *
ts_trial_dup_play (TsTrial *self)
{
  g_autoptr (TsPlay) start = ts_play_start (self->story, self->seed, NULL, NULL);
  TsSnapshot *state = self->arrival ? ts_snapshot_take (self->arrival) : ts_snapshot_new ();
  TsPlay *play;

  for (TS_EACH (const TsSavedValue, change, self->changes->values))
    put_value (state, change->name, change->value, self->changes->pool);
  play = ts_snapshot_leap (state, start, ts_story_find (self->story, self->id));
  ts_snapshot_free (state);
  return play;
}

void
ts_trial_set_value (TsTrial *self, const char *variable, TsValue value, TsValuePool *pool)
{
  put_value (self->changes, variable, value, pool);
  g_signal_emit_by_name (self, "changed");
}

const char *
ts_trial_choose (TsTrial *self, const char *key, const char *answer, GError **error)
{
  g_autoptr (TsPlay) play = ts_trial_dup_play (self);
  TsPlay *next = ts_play_answer (play, key, answer, NULL, error);

  if (!next)
    return NULL;

  forget_changes (self);
  set_id (self, ts_play_get_node (next)->id);
  arrive (self, TS_TRIAL_CHOSEN, next);
  return self->id;
}

TsTrial *
ts_trial_new (void)
{
  return g_object_new (TS_TYPE_TRIAL, NULL);
}

static void
ts_trial_finalize (GObject *object)
{
  TsTrial *self = TS_TRIAL (object);

  stop_seeking (self);
  g_clear_pointer (&self->arrival, ts_play_unref);
  g_clear_pointer (&self->story, ts_story_unref);
  ts_snapshot_free (self->changes);
  g_free (self->id);
  G_OBJECT_CLASS (ts_trial_parent_class)->finalize (object);
}

static void
ts_trial_class_init (TsTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_trial_finalize;
  ts_signal_new (klass, "changed", 0);
}

static void
ts_trial_init (TsTrial *self)
{
  ts_trial_reset (self);
}

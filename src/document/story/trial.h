/* A test of one passage while it is written: the state in which a real play gets there, with the
 * author's changes to its variables. It has nothing to do with the player's progress.
 *
 * Signal: changed (), when it has another state */
#pragma once

#include "document/story/story-document.h"

#define TS_TYPE_TRIAL (ts_trial_get_type ())
G_DECLARE_FINAL_TYPE (TsTrial, ts_trial, TS, TRIAL, GObject)

/* Where its state is from. With the last three the variables are as they start. */
typedef enum
{
  TS_TRIAL_ROUTE,
  TS_TRIAL_CHOSEN,
  TS_TRIAL_FINDING,
  TS_TRIAL_UNREACHED,
  TS_TRIAL_NOT_FOUND,
} TsTrialOrigin;

TsTrial *ts_trial_new (void);

/* Call it when the story, its report or the passage has changed. */
void ts_trial_update (TsTrial *self, TsStoryDocument *document, const char *id);

TsTrialOrigin ts_trial_get_origin (TsTrial *self);
gboolean ts_trial_has_changes (TsTrial *self);

/* The moment at its passage. NULL if that is never shown. */
TsPlay *ts_trial_dup_play (TsTrial *self);

/* The moment that the last choice led to, which has its reply; or NULL. */
const TsPlay *ts_trial_get_chosen (TsTrial *self);

void ts_trial_set_value (TsTrial *self, const char *variable, TsValue value, TsValuePool *pool);

/* Plays on, and returns the passage that it is then at. As ts_play_answer(). */
const char *ts_trial_choose (TsTrial *self, const char *key, const char *answer, GError **error);

/* Forgets the author's changes and choices. The next update finds a route again. */
void ts_trial_reset (TsTrial *self);

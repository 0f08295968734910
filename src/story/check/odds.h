/* Where random players get to. Each takes any choice that is available, all being equally likely,
 * rolls fair dice, and types any one of the answers that the checker tries. */
#pragma once

#include <gio/gio.h>

#include "story/story.h"

#define TS_DEFAULT_PLAYERS 10000

typedef struct
{
  TsStory *story;
  guint n_players;
  guint *n_seeing;    /* for each node: the players who are shown it, and so end there if it ends */
  guint n_unfinished; /* who are stuck, or have met no ending in max_choices */
  guint max_choices;
} TsOdds;

/* The same for the same seed. NULL if cancelled. */
TsOdds *ts_odds_sample (TsStory *story, guint n_players, guint64 seed, GCancellable *cancellable);
void ts_odds_free (TsOdds *self);

/* From 0 to 1. */
static inline double
ts_odds_get_share (const TsOdds *self, guint node)
{
  return (double) self->n_seeing[node] / self->n_players;
}

/* A share as people read it, such as "12%", "0.4%" or "under 0.1%". */
char *ts_odds_format_share (double share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsOdds, ts_odds_free)

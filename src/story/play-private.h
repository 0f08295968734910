/* The inside of a moment, for play.c and for the snapshots that copy it. */
#pragma once

#include "base/random.h"
#include "story/play.h"

/* The nodes that have called, the latest last. */
typedef struct
{
  guint n;
  guint nodes[TS_MAX_CALLS];
} TsCalls;

struct _TsPlay
{
  gatomicrefcount references;
  TsStory *story;
  guint64 seed;
  const TsNode *node;

  TsPlay *previous;
  const TsOption *taken;
  char *answer;
  TsStyled reply;
  gboolean has_stayed;
  GArray *rolls;
  guint n_steps;
  const char *sound, *music; /* the story's */

  TsValue *values; /* a reference-counted box, shared until an assignment changes it */
  TsMarks *marks;
  TsCalls calls;
  TsRandom random;

  TsHalt halt;
  char *halt_reason;
};

/* The moment after self, at node, with the same state and before any assignment. */
TsPlay *ts_play_new_after (TsPlay *self, guint node);

/* For expressions, which change nothing. */
TsWorld ts_play_get_world (const TsPlay *self);

TsValue *ts_play_new_values (const TsStory *story);

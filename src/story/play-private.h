/* The inside of a moment, for play.c and for the snapshots that copy it. */
#pragma once

#include "base/random.h"
#include "story/play.h"

struct _TsPlay
{
  gatomicrefcount references;
  TsStory *story;
  guint64 seed;
  const TsNode *node;

  TsPlay *previous;
  const TsOption *taken;
  GArray *rolls;
  guint n_steps;

  TsValue *values; /* a reference-counted box, shared until an assignment changes it */
  TsMarks *marks;
  TsRandom random;
};

/* The moment after self, at node, with the same state and before any assignment. */
TsPlay *ts_play_new_after (TsPlay *self, guint node);

TsValue *ts_play_new_values (const TsStory *story);

/* The inside of a moment, for play.c and for the snapshots that copy it. */
#pragma once

#include "base/random.h"
#include "story/marks.h"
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
  TsMarks *marks;  /* the nodes that have been left, and the once-only options taken */
  TsRandom random;
};

#define TS_MARKS_PER_NODE 1024
G_STATIC_ASSERT (TS_MAX_OPTIONS < TS_MARKS_PER_NODE &&
                 TS_MAX_NODES * TS_MARKS_PER_NODE < 1 << TS_MARK_BITS);

static inline guint32
ts_mark_visited (guint node)
{
  return node * TS_MARKS_PER_NODE;
}

static inline guint32
ts_mark_taken (const TsNode *node, const TsOption *option)
{
  return ts_mark_visited (node->index) + 1 + (guint32) (option - node->options);
}

/* The moment after self, at node, with the same state and before any assignment. */
TsPlay *ts_play_new_after (TsPlay *self, guint node);

TsValue *ts_play_new_values (const TsStory *story);

/* A play written down apart from its story, so that it can be replayed against another version. */
#pragma once

#include "story/snapshot.h"

typedef struct
{
  char *node;           /* the id of the node that the step arrives at */
  guint32 likeness;     /* that node's, by which it is known under a new id */
  TsOptionName option;  /* its key is NULL at the start, and for a leap */
  char *answer;         /* what was typed, or NULL */
  GArray *rolls;        /* guint, or NULL */
  TsSnapshot *snapshot; /* of the last step and of each leap; otherwise NULL */
} TsStep;

/* Reference-counted, and not changed once it has been filled in. */
typedef struct
{
  guint64 seed;
  GArray *steps; /* TsStep, the start first */
} TsTrail;

typedef enum
{
  TS_REPLAY_WHOLE,     /* every choice still holds */
  TS_REPLAY_LEAPT,     /* some choice does not, but the place itself is still there */
  TS_REPLAY_FELL_BACK, /* the place has gone, so the play is at the last one that holds */
} TsReplay;

/* With no steps yet. */
TsTrail *ts_trail_new (void);
TsTrail *ts_trail_record (const TsPlay *play);
TS_DECLARE_REF_FUNCS (TsTrail, ts_trail)

/* self has at least one step. */
TsPlay *ts_trail_replay (const TsTrail *self, TsStory *story, TsReplay *result);

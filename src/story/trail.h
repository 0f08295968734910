/* A play written down apart from its story, so that it can be replayed against another version. */
#pragma once

#include "story/play.h"

typedef struct
{
  char *node;       /* the id of the node that the step arrives at */
  guint32 likeness; /* that node's, by which it is known under a new id */
  char *key;        /* the option taken; NULL at the start, and for a leap */
  char *label;      /* that option's text as written, if it has any */
} TsStep;

typedef struct
{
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
void ts_trail_free (TsTrail *self);

TsPlay *ts_trail_replay (const TsTrail *self, TsStory *story, TsReplay *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTrail, ts_trail_free)

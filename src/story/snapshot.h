/* All that a play remembers at one moment, by name, so that it fits any version of the story. */
#pragma once

#include "story/play.h"

typedef struct
{
  char *name;
  TsValue value;
} TsSavedValue;

/* An option, by all that can tell it from its neighbours after an edit. */
typedef struct
{
  char *key;
  char *label; /* as written; may be NULL */
  guint32 likeness;
} TsOptionName;

typedef struct
{
  char *node; /* NULL for one of the story's */
  TsOptionName option;
} TsSpentOption;

typedef struct
{
  char *node;
  guint count;
} TsSavedVisits;

typedef struct
{
  TsValuePool *pool;
  GArray *values;     /* TsSavedValue */
  GPtrArray *visited; /* node ids */
  GArray *spent;      /* TsSpentOption: the once-only ones that have been taken */
  GArray *visits;     /* TsSavedVisits, of the nodes that were entered more than once */
  GPtrArray *calls;   /* the ids of the nodes that have called */
  GPtrArray *diverts; /* where each of the story's diverts that has fired led */
} TsSnapshot;

/* Empty. */
TsSnapshot *ts_snapshot_new (void);
TsSnapshot *ts_snapshot_take (const TsPlay *play);
void ts_snapshot_free (TsSnapshot *self);

/* The moment after play: at node, in this state, with no assignment run. A variable that the
 * snapshot lacks, or has with another type, has its starting value. NULL if that node is
 * never shown. */
TsPlay *ts_snapshot_leap (const TsSnapshot *self, TsPlay *play, guint node);

TsOptionName ts_option_name_of (const TsOption *option);
void ts_option_name_clear (TsOptionName *self);

/* How surely option is the one named: 0 if it has neither the label nor the effects. Keys count
 * least, because they shift whenever an option is inserted. */
int ts_option_name_score (const TsOptionName *self, const TsOption *option);

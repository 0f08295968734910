/* One node of a story (a "passage" to its author), as the file has it. Read-only once built. */
#pragma once

#include "story/story.h"

typedef enum
{
  TS_OUTCOME_NONE,
  TS_OUTCOME_WIN,
  TS_OUTCOME_LOSE,
} TsOutcome;

typedef struct
{
  char *key;
  char *text;   /* NULL if the file gives none */
  guint target; /* TS_NO_NODE if it has a fault */
  char *fault;  /* why it can never be taken, or NULL */
  gsize offset; /* of its key in the source */
} TsOption;

struct _TsNode
{
  guint index;
  const char *id;
  char *title; /* may be NULL */
  char *text;
  char *prompt;     /* may be NULL */
  guint32 likeness; /* a hash of the text; 0 if there is none */
  TsOutcome outcome;
  char *fault; /* why play cannot go on from it, or NULL */
  guint n_options;
  TsOption *options;
};

/* Never fails: what is wrong becomes problems, and faults of the node or its options. */
TsNode *ts_node_new (const TsStory *story, guint index, TsProblems *problems);
void ts_node_free (TsNode *self);

gboolean ts_node_is_ending (const TsNode *self);
const TsOption *ts_node_find_option (const TsNode *self, const char *key);

/* Its title or else its id, cut to suit a message. */
char *ts_node_quote (const TsNode *self);

/* The message for an id that names no node. */
char *ts_node_explain_missing (const TsStory *story, const char *id);

/* "win", "lose" or NULL. */
const char *ts_outcome_to_string (TsOutcome outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsNode, ts_node_free)

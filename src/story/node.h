/* One node of a story (a "passage" to its author), as the file has it. Read-only once built. */
#pragma once

#include "story/markup.h"

typedef enum
{
  TS_OUTCOME_NONE,
  TS_OUTCOME_WIN,
  TS_OUTCOME_LOSE,
} TsOutcome;

typedef struct
{
  char *key;
  TsMarkup text;
  TsMarkup locked;
  TsExpr *guard;     /* while it is false the option is hidden, even with "locked"; may be NULL */
  TsExpr *condition; /* NULL if it has none, or a bad one */
  TsAssignment *set;
  gboolean once;    /* as written; guard and set hold what it means */
  guint target;     /* TS_NO_NODE if it leads nowhere */
  guint32 likeness; /* a hash of its "set"; 0 if there is none */
  char *fault;      /* why it can never be taken, or NULL */
  gsize offset;     /* of its key in the source */
} TsOption;

struct _TsNode
{
  guint index;
  const char *id;
  char *title;   /* may be NULL */
  TsMarkup text; /* never NULL as written */
  TsMarkup prompt;
  guint32 likeness; /* a hash of the text; 0 if there is none */
  TsAssignment *set;
  TsOutcome outcome;
  char *image; /* a path from the story's folder, or NULL */
  char *image_alt;
  gsize image_offset;

  gboolean is_ending;
  char *fault; /* why play cannot go on from it, or NULL */
  char *flaw;  /* what is wrong in one of its texts, which is then shown as written; or NULL */
  guint n_options;
  TsOption *options;
};

/* Never fails: what is wrong becomes problems, and faults of the node or its options. */
TsNode *ts_node_new (const TsStory *story, guint index, TsProblems *problems);
void ts_node_free (TsNode *self);

const TsOption *ts_node_find_option (const TsNode *self, const char *key);

/* Its title or else its id, cut to suit a message. */
char *ts_node_quote (const TsNode *self);

/* The label of one of its options, apart from any play, and likewise cut. */
char *ts_node_quote_option (const TsNode *self, guint index);

/* The message for an id that names no node. */
char *ts_node_explain_missing (const TsStory *story, const char *id);

/* "win", "lose" or NULL. */
const char *ts_outcome_to_string (TsOutcome outcome);

/* "You Win", "You Lose" or "The End", translated. */
const char *ts_outcome_describe (TsOutcome outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsNode, ts_node_free)

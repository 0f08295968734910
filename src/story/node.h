/* One node of a story (a "passage" to its author). Read-only once it is shared. */
#pragma once

#include "story/markup.h"

#define TS_MAX_CALLS 8
#define TS_MAX_DIVERTS 1000 /* that follow one another after a choice */

typedef enum
{
  TS_OUTCOME_NONE,
  TS_OUTCOME_WIN,
  TS_OUTCOME_LOSE,
} TsOutcome;

typedef enum
{
  TS_BRANCH_GO,
  TS_BRANCH_CALL,
  TS_BRANCH_STAY,
  TS_BRANCH_RETURN,
} TsBranchKind;

/* Where play goes next: one branch of a "nextnode" or a "divert", or all that a plain choice does.
 */
typedef struct
{
  TsBranchKind kind;
  guint target;      /* TS_NO_NODE if it has none, or one that is missing */
  TsExpr *condition; /* NULL if it has none, or a bad one */
  TsAssignment *set; /* runs if it is taken */
  gsize offset;      /* in the source */
} TsBranch;

/* The first whose condition holds is taken. */
typedef struct
{
  TsBranch *items;
  guint n;
  guint n_lent; /* so many at the front are the story's diverts, and belong to it */
} TsBranches;

#define TS_EACH_BRANCH(branch, branches)                                                           \
  const TsBranch *branch = (branches)->items;                                                      \
  branch &&branch < (branches)->items + (branches)->n;                                             \
  branch++

typedef struct
{
  char *key;
  TsMarkup text;
  TsMarkup locked;
  TsMarkup reply;
  TsExpr *guard;     /* while it is false the option is hidden, even with "locked"; may be NULL */
  TsExpr *condition; /* NULL if it has none, or a bad one */
  const TsVariable *ask; /* the one whose value is typed, or NULL */
  TsAssignment *set;
  TsBranches branches; /* at least one, and unless it has a fault the last has no condition */
  gboolean once;       /* as written; guard and set hold what it means */
  guint32 likeness;    /* a hash of what it does; 0 if it only leads on */
  char *fault;         /* why it can never be taken, or NULL */
  gsize offset;        /* of its key in the source */
} TsOption;

#define TS_MAX_PIN 1000000

/* Where the author has put a passage on the map. */
typedef struct
{
  gboolean is_set;
  int x;
  guint row; /* among those of its chapter, or of the passages that have none */
} TsBoxPin;

struct _TsNode
{
  guint index;
  const char *id;
  char *title;   /* may be NULL */
  TsMarkup text; /* never NULL as written */
  TsMarkup prompt;
  guint32 likeness; /* a hash of the text; 0 if there is none */
  TsAssignment *set;
  TsBranches diverts;
  TsOutcome outcome;
  char *image; /* a path from the story's folder, or NULL */
  char *image_alt;
  gsize image_offset;
  char *sound; /* likewise; plays once, on entering */
  char *music; /* NULL leaves the music as it is, and "" stops it */
  gsize sound_offset;
  gsize music_offset;
  char *chapter; /* either may be NULL */
  char *note;
  gboolean is_todo;
  TsBoxPin pin;

  gboolean is_ending; /* if it is ever shown */
  char *fault;        /* why play cannot go on from it, or NULL */
  char *flaw; /* what is wrong in one of its texts, which is then shown as written; or NULL */
  guint n_options;
  guint n_own_options; /* those after them are the story's, which lowering has added */
  TsOption *options;
};

/* As the file has it. Never fails: what is wrong becomes problems, and faults of the node or its
 * options. To be played, it must then be lowered: see lowering.h. */
TsNode *ts_node_new (const TsStory *story, guint index, TsProblems *problems);

/* What the story has for every passage, in the shape of one: its "options", its "divert", and its
 * "status" as the text. Its id is NULL, and its index follows the last node's. */
TsNode *ts_node_new_everywhere (const TsStory *story, TsProblems *problems);
void ts_node_free (TsNode *self);

const TsOption *ts_node_find_option (const TsNode *self, const char *key);

/* Whether one of them has no condition. */
gboolean ts_branches_are_sure (const TsBranches *self);

/* The branch that it takes if no other holds. */
static inline const TsBranch *
ts_option_get_last_branch (const TsOption *self)
{
  return &self->branches.items[self->branches.n - 1];
}

static inline gboolean
ts_option_stays (const TsOption *self)
{
  return ts_option_get_last_branch (self)->kind == TS_BRANCH_STAY;
}

/* Appends each TsMarkup that has pieces, of the node and of its own options. */
void ts_node_list_texts (const TsNode *self, GPtrArray *texts);

/* Where in the source the byte at this offset of one of its texts is written. */
gsize ts_node_locate (const TsNode *self, const TsStory *story, const TsMarkup *text, gsize offset);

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

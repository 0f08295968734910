/* A story as the checker sees it: nodes, and options that are each a guard, assignments and a
 * destination, over numbered slots. What a player sees as one choice may be several options, by way
 * of silent nodes. Read-only once built. */
#pragma once

#include <gio/gio.h>

#include "story/check/links.h"
#include "story/node.h"

#define TS_NO_SLOT G_MAXUINT32
#define TS_NOT_AN_OPTION G_MAXUINT32

/* Of the conditions that "and" joins, those that are told apart: one for each bit of a guint64. */
#define TS_MAX_PARTS 64

typedef enum
{
  TS_SLOT_VARIABLE,
  TS_SLOT_ITEM,   /* a flag: whether a list holds this item */
  TS_SLOT_MARK,   /* a flag */
  TS_SLOT_VISITS, /* how often a passage has been entered, or the remainder of that */
  TS_SLOT_OWN,    /* for the model's own bookkeeping */
} TsSlotKind;

typedef struct
{
  TsSlotKind kind;
  guint32 of; /* the variable, the mark or the passage */
  TsValue initial;
  TsValue item;
  int modulus;        /* of visits, or 0 */
  gboolean is_sparse; /* a number that takes a few values, far apart */
} TsCoreSlot;

typedef struct
{
  TsExpr *condition; /* may be NULL */
  TsAssignment *set;
  guint target;    /* TS_NO_NODE only with a fault */
  guint leaves;    /* the passage that it leaves, or TS_NO_NODE */
  gboolean enters; /* the target's set runs, as it does not for a player who stays or returns */
  gboolean fault;  /* it can never be taken */
  const TsAssignment *ask; /* the one in set that stands for typing, as a die does for luck */
  const TsBranch *branch;  /* that it stands for, if that has a condition */
} TsCoreOption;

typedef enum
{
  TS_CORE_SHOWN,    /* its options are its passage's */
  TS_CORE_ENTRY,    /* a passage that has diverts, before it is shown */
  TS_CORE_FORK,     /* part of the way through a choice */
  TS_CORE_CIRCLE,   /* play has halted, after too many diverts */
  TS_CORE_TOO_DEEP, /* or too many calls */
} TsCoreKind;

typedef struct
{
  guint index;
  guint passage;
  TsCoreKind kind;
  gboolean is_entry;   /* the passage is entered here */
  gboolean is_silent;  /* play does not stop here, and exactly one of its options is available */
  gboolean may_circle; /* silent, and in a circle of diverts that nothing counts: a play is stuck
                          here if no roll of the dice can bring it to a stop */
  gboolean is_ending;
  gboolean fault; /* play cannot go on from it, for an error */
  TsOutcome outcome;
  TsAssignment *set;
  guint n_options;
  TsCoreOption *options;
  GArray *probes; /* guint: those in the texts that are shown here; may be NULL */
} TsCoreNode;

typedef enum
{
  TS_PROBE_TEXT,     /* a branch of an {if} */
  TS_PROBE_ALWAYS,   /* a play that meets it breaks an expectation */
  TS_PROBE_POSSIBLE, /* an expectation, or a question */
} TsProbeKind;

/* Asks whether some play is at a node while a condition holds. */
typedef struct
{
  TsProbeKind kind;
  guint passage; /* where an expectation applies; TS_NO_NODE for any */
  TsExpr *condition;
  gsize offset;  /* of an expectation in the source */
  char *written; /* an expectation's condition */
  guint node;    /* the only one where it applies, or else TS_NO_NODE */

  /* Where a branch is. */
  const TsNode *owner;
  const TsOption *option; /* may be NULL */
  guint outer;            /* 1 + the probe of the branch round it, or 0 */
  const TsMarkup *text;
  const TsPiece *fork;
  const TsPiece *branch;
} TsProbe;

typedef struct
{
  const char *at; /* a passage's id, or NULL for any */
  const char *condition;
} TsQuestion;

typedef struct
{
  guint32 slot;
  int low, high;
} TsAssumption;

/* An item that the story asks about, and that nothing can put in the list. */
typedef struct
{
  guint variable;
  const char *item;
  const char *similar; /* one that can be there, or NULL */
  TsSpot spot;
  gsize offset;
} TsUnknownItem;

/* The conditions whose truth is sought are "tests": the guard of each option, in order, and then
 * each probe. */
typedef struct
{
  TsStory *story;
  guint n_passages;
  TsNode **passages;    /* lowered; without their text, unless it has markup */
  guint8 *is_only_text; /* for each passage: whether it is included, and nothing leads to it */
  guint8 *is_empty;     /* likewise: whether it would end the story without a word */
  TsValuePool *pool;    /* of all the values in what follows */

  guint n_nodes;
  TsCoreNode **nodes;    /* the first are entries to the passages, in their order */
  guint32 *first_option; /* for each node: the number of its first among all the options */
  guint n_options;
  guint n_assignments;
  guint n_dice;
  gboolean has_silent;
  gboolean may_circle; /* as any node may */

  guint n_slots;
  GArray *slots; /* TsCoreSlot: the variables, and then the rest */

  GArray *probes; /* TsProbe: those in texts, and then the rest */
  guint n_text_probes;
  gboolean is_question; /* all that is wanted of it is its one probe */

  GArray *assumed; /* TsAssumption: numbers that may be typed are tried only in these ranges */
  GArray *unknown_items; /* TsUnknownItem */
  guint loose;     /* a variable that can be typed in more ways than it covers, or TS_NO_VARIABLE */
  gboolean is_cut; /* the story was too large to build whole */
  gboolean grows;  /* a play may make a text or a list longer and longer */
} TsModel;

/* Builds every node and reports its problems. A question, which may be NULL, must be sound, and
 * takes the place of the story's own probes. NULL if cancelled. */
TsModel *ts_model_new (TsStory *story, const TsQuestion *question, TsProblems *problems,
                       GCancellable *cancellable);
void ts_model_free (TsModel *self);

/* The same bytes for two models only if a search of either finds the same. */
GBytes *ts_model_describe (const TsModel *self);
void ts_model_describe_expr (const TsModel *self, const TsExpr *expr, GByteArray *out);

/* Whether play can go along this option, when it is available. */
static inline gboolean
ts_model_can_take (const TsCoreNode *node, const TsCoreOption *option)
{
  return !node->fault && !option->fault;
}

/* With a NULL option, each of these two is about the way into the start. */
static inline TsCoreNode *
ts_model_target (const TsModel *self, const TsCoreOption *option)
{
  return self->nodes[option ? option->target : ts_story_get_start (self->story)];
}

/* What runs after the option's own assignments. */
static inline TsAssignment *
ts_model_entry_set (const TsModel *self, const TsCoreOption *option)
{
  return !option || option->enters ? ts_model_target (self, option)->set : NULL;
}

static inline const TsNode *
ts_model_passage (const TsModel *self, guint node)
{
  return self->passages[self->nodes[node]->passage];
}

static inline const TsCoreSlot *
ts_model_slot (const TsModel *self, guint32 slot)
{
  return &g_array_index (self->slots, TsCoreSlot, slot);
}

/* The one that the slot is, or is an item of; or NULL. */
const TsVariable *ts_model_get_variable (const TsModel *self, guint32 slot);

static inline const TsProbe *
ts_model_probe (const TsModel *self, guint index)
{
  return &g_array_index (self->probes, TsProbe, index);
}

static inline gboolean
ts_model_next_probe (const TsModel *self, const TsCoreNode *node, guint *cursor, guint *probe)
{
  guint n_own = node->probes ? node->probes->len : 0;

  if (*cursor < n_own)
    {
      *probe = g_array_index (node->probes, guint, (*cursor)++);
      return TRUE;
    }
  while (node->kind == TS_CORE_SHOWN &&
         (*probe = self->n_text_probes + (*cursor)++ - n_own) < self->probes->len)
    if (ts_model_probe (self, *probe)->passage == node->passage ||
        ts_model_probe (self, *probe)->passage == TS_NO_NODE)
      return TRUE;
  return FALSE;
}

/* for (TS_EACH_PROBE (p, model, node)) gives the index of each that applies at that node. */
#define TS_EACH_PROBE(index, model, node)                                                          \
  guint index, index##_cursor = 0;                                                                 \
  ts_model_next_probe (model, (model)->nodes[node], &index##_cursor, &index);

typedef struct
{
  guint node; /* TS_NO_NODE if there is no one node */
  const TsExpr *condition;
} TsTest;

static inline guint
ts_model_count_tests (const TsModel *self)
{
  return self->n_options + self->probes->len;
}

TsTest ts_model_get_test (const TsModel *self, guint test);

/* Replaces what list holds by the assignments that an option runs, its destination's included; or
 * with a NULL option, by those that the start runs. */
void ts_model_list_assignments (const TsModel *self, const TsCoreOption *option, GPtrArray *list);

/* What each slot holds before the start is entered. */
TsValue *ts_model_dup_initial (const TsModel *self);

/* From each node to the targets of its options. */
TsLinks ts_model_list_links (const TsModel *self);

/* Marks each node from which a chain of options leads to a marked one, or if forward, each node to
 * which one leads from a marked one. Conditions are ignored. */
void ts_model_spread (const TsModel *self, guint8 *marked, gboolean forward);

/* For each node: whether a chain of options leads from it to a win. */
guint8 *ts_model_find_links_to_win (const TsModel *self);

/* The conditions that "and" joins in this one. Returns how many. */
guint ts_condition_list_parts (const TsExpr *condition, const TsExpr *parts[TS_MAX_PARTS]);

/* Appends, as guint32, each slot that it reads and that slots does not hold yet. */
void ts_expr_list_slots (const TsExpr *expr, GArray *slots);
gboolean ts_slots_contain (const GArray *slots, guint32 slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsModel, ts_model_free)

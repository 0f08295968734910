/* What searches have found out about a model. Each search adds to it.
 *
 * It holds only numbers, so it can come from another process, and it suits any model with the same
 * logic. Read-only once it is shared. */
#pragma once

#include "story/check/model.h"
#include "story/check/outcomes.h"

/* A finding is one of these, or else the step at which a play gets there. */
#define TS_UNKNOWN G_MAXUINT32
#define TS_NEVER (G_MAXUINT32 - 1)
#define TS_SOMEHOW (G_MAXUINT32 - 2) /* some play does, but its route was not kept */

#define TS_NO_STEP G_MAXUINT32

/* A passage that has a fault is told of once. The ways into it may have different causes, and the
 * author may have accepted some, so this many are kept. */
#define TS_MAX_WAYS_TO_FAULT 16

/* The steps of all the routes make a tree. */
typedef struct
{
  guint32 node;
  guint32 parent;      /* TS_NO_STEP at the start */
  guint32 n_choices;   /* from the start */
  guint32 first_throw; /* of those that led here from parent, which end at the next step's first */
  guint16 option;      /* the one taken in parent */
  guint8 is_shortest;  /* for the finding that it was added for */
  guint8 is_silent;    /* as its node is: the step after it is no choice */
} TsRouteStep;

typedef enum
{
  TS_FAULT_STUCK,
  TS_FAULT_TRAP,
  TS_FAULT_SOFT_LOCK,
  TS_N_FAULTS,
} TsFaultKind;

static inline gboolean
ts_model_can_have_fault (const TsCoreNode *node, TsFaultKind kind)
{
  return !node->is_silent || (node->may_circle && kind == TS_FAULT_STUCK);
}

/* A step that leads from a state without the fault to one with it. */
typedef struct
{
  TsFaultKind kind;
  guint32 step;
} TsFault;

typedef struct
{
  double n_states; /* or as many as were seen, unless is_counted */
  guint64 n_transitions;
  double progress;   /* from 0 to 1, which it is when no search is left to try */
  gboolean is_whole; /* nodes, guards and faults are settled, as far as errors allow */
  gboolean is_counted;
  gboolean has_doubt; /* an error hides where some play goes */
  gboolean is_loose;  /* some text or list grew too long to be followed */
} TsSummary;

typedef struct _TsVerdict TsVerdict;
struct _TsVerdict
{
  TsSummary summary;
  GBytes *logic; /* as ts_model_describe() gives it, or NULL */
  union
  {
    struct
    {
      GArray *steps;        /* TsRouteStep */
      GArray *throws;       /* TsThrow */
      GArray *nodes;        /* a guint32 finding for each */
      GArray *tests;        /* likewise */
      GArray *failed_parts; /* guint64, for each test that never holds: its parts that never do */
      GArray *faults;       /* TsFault */
      GArray *met;          /* guint8, for each node: a bit for each kind in faults */
      GArray *safe; /* likewise, where every play has a choice, can still end, or can still win */
      GArray *assumed; /* TsAssumption */
      GArray *hard;    /* guint32: the slots that most swell the search */
    };
    GArray *tables[10];
  };
};

TsVerdict *ts_verdict_new (const TsModel *model);
TsVerdict *ts_verdict_copy (const TsVerdict *self); /* less its logic */
TS_DECLARE_REF_FUNCS (TsVerdict, ts_verdict)

#define ts_verdict_node(self, node) g_array_index ((self)->nodes, guint32, node)
#define ts_verdict_test(self, test) g_array_index ((self)->tests, guint32, test)
#define ts_verdict_met(self, node) g_array_index ((self)->met, guint8, node)
#define ts_verdict_safe(self, node) g_array_index ((self)->safe, guint8, node)

static inline const TsRouteStep *
ts_verdict_step (const TsVerdict *self, guint32 step)
{
  return &g_array_index (self->steps, TsRouteStep, step);
}

static inline gboolean
ts_finding_is_yes (guint32 finding)
{
  return finding <= TS_SOMEHOW;
}

static inline gboolean
ts_finding_has_route (guint32 finding)
{
  return finding < TS_SOMEHOW;
}

static inline gboolean
ts_verdict_is_shortest (const TsVerdict *self, guint32 finding)
{
  return ts_finding_has_route (finding) && ts_verdict_step (self, finding)->is_shortest;
}

guint32 ts_verdict_add_step (TsVerdict *self, guint32 parent, guint option, const TsCoreNode *node,
                             const TsThrow *throws, guint n_throws, gboolean is_shortest);

const TsThrow *ts_verdict_get_throws (const TsVerdict *self, guint32 step, guint *n_throws);

/* Puts step, or TS_SOMEHOW, in the finding's place if it is better. */
void ts_verdict_improve (const TsVerdict *self, guint32 *finding, guint32 step);

void ts_verdict_add_fault (TsVerdict *self, TsFaultKind kind, guint32 step);
void ts_verdict_forget_faults (TsVerdict *self);

/* For a search that has followed every play. Probes that may rest on one are open again. */
void ts_verdict_forget_assumptions (TsVerdict *self, const TsModel *model);

/* All that a search could not rule out. */
typedef struct
{
  guint8 *is_reached;  /* for each node */
  guint8 *in_doubt;    /* for each node: whether a play that was not followed goes there next */
  guint8 *may_hold;    /* for each test */
  guint64 *held_parts; /* for each test */
} TsPossible;

TsPossible ts_possible_new (const TsModel *model);
void ts_possible_clear (TsPossible *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsPossible, ts_possible_clear)

/* Spreads the doubt along the links, and settles the rest. Returns how many findings are new. */
guint ts_verdict_rule_out (TsVerdict *self, const TsModel *model, TsPossible *possible,
                           gboolean *has_doubt);

/* What is known of a passage, from all its nodes. */
typedef struct
{
  guint32 entered;
  guint32 shown;
} TsPassageFindings;

/* For each passage. */
TsPassageFindings *ts_verdict_sum_up_passages (const TsVerdict *self, const TsModel *model);

/* Chooses the hard variables, given how many values each slot was seen to take. */
void ts_verdict_blame (TsVerdict *self, const TsModel *model, const guint *n_values);

/* Of the routes that a report gives: to endings, to faults and for expectations. */
gboolean ts_verdict_has_shortest_routes (const TsVerdict *self, const TsModel *model);

/* route.c. The way to a step. Each of before and
 * after may be NULL, or else gets every slot's value on that side of the last choice. */
TsRoute *ts_verdict_dup_route (const TsVerdict *self, const TsModel *model, guint32 step,
                               TsValue **before, TsValue **after);

/* Going back from step, the one that the player's last choice made; or else the first of all. */
guint32 ts_verdict_find_choice (const TsVerdict *self, guint32 step);

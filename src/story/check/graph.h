/* The states that plays of a story can be in, and the choices between them. */
#pragma once

#include "story/check/model.h"
#include "story/check/outcomes.h"
#include "story/check/store.h"

typedef enum
{
  TS_STATE_ENDING = 1 << 0,
  TS_STATE_WIN = 1 << 1,
  TS_STATE_STUCK = 1 << 2,
  TS_STATE_OPEN = 1 << 3, /* anything might follow: the search stopped here, or met a fault */
} TsStateFlags;

typedef struct
{
  guint32 node;
  guint32 parent;    /* the state from which the search first came here; TS_NO_STATE at the start */
  guint32 n_choices; /* from the start */
  guint32 first_throw; /* of those that led here from parent, which end at the next state's first */
  guint16 option;      /* the one taken in parent */
  guint16 flags;
} TsState;

/* States are numbered breadth first, so following parents gives a shortest route. */
typedef struct
{
  TsModel *model;
  GArray *states; /* TsState */
  GArray *throws; /* TsThrow */
  guint8 *ahead;  /* for each state, the flags of all that can follow it, its own included */
  guint64 n_transitions;
  gboolean hit_limit;

  guint32 *first_state; /* for each node, or TS_NO_STATE */
  guint8 *in_doubt; /* for each node: whether plays that the search did not follow may get there */
  guint8 *offered;  /* for each option: whether it is available in some state */
} TsGraph;

/* search.c. Takes model. NULL if cancelled. */
TsGraph *ts_graph_search (TsModel *model, guint max_states, GCancellable *cancellable);

TsGraph *ts_graph_new (TsModel *model);
void ts_graph_free (TsGraph *self);

static inline TsState *
ts_graph_state (const TsGraph *self, guint index)
{
  return &g_array_index (self->states, TsState, index);
}

static inline const TsNode *
ts_graph_node (const TsGraph *self, guint index)
{
  return self->model->nodes[index];
}

/* Whether no play was left unfollowed. */
gboolean ts_graph_is_complete (const TsGraph *self);

/* route.c */
GStrv ts_graph_dup_route (const TsGraph *self, guint state, GArray **rolls);

/* faults.c */
void ts_graph_report_faults (const TsGraph *self, TsProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsGraph, ts_graph_free)

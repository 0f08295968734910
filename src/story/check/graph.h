/* The states that plays of a story can be in, and the choices between them. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

#define TS_NO_STATE G_MAXUINT32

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
  guint32 parent; /* the state from which the search first came here */
  guint32 first_edge;
  guint32 n_choices; /* from the start */
  guint16 option;    /* the one taken in parent */
  guint16 flags;
} TsState;

/* States are numbered breadth first, so following parents gives a shortest route. */
typedef struct
{
  TsStory *story;
  GPtrArray *nodes;     /* TsNode, all of the story's */
  GArray *states;       /* TsState */
  GArray *edges;        /* guint32 states, grouped by the state that they leave */
  guint32 *first_state; /* for each node, or TS_NO_STATE */
  gboolean complete;
} TsGraph;

/* Takes nodes. */
TsGraph *ts_graph_new (TsStory *story, GPtrArray *nodes);
void ts_graph_free (TsGraph *self);

static inline TsState *
ts_graph_state (const TsGraph *self, guint index)
{
  return &g_array_index (self->states, TsState, index);
}

static inline const TsNode *
ts_graph_node (const TsGraph *self, guint index)
{
  return self->nodes->pdata[index];
}

/* For each state, the flags of every state that can follow it, its own included. */
guint8 *ts_graph_look_ahead (const TsGraph *self);

GStrv ts_graph_dup_route (const TsGraph *self, guint state, GArray **rolls);

/* search.c. FALSE if cancelled. */
gboolean ts_graph_search (TsGraph *self, guint max_states, GCancellable *cancellable);

/* faults.c */
void ts_graph_report_faults (const TsGraph *self, TsProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsGraph, ts_graph_free)

/* A story as the checker sees it: all its nodes, and a numbered slot for everything that a play can
 * remember. Slots are the variables, then the marks that some expression reads. In these nodes a
 * mark is a variable like any other, and an option's guard is a part of its condition. */
#pragma once

#include <gio/gio.h>

#include "story/check/links.h"
#include "story/node.h"

#define TS_NO_SLOT G_MAXUINT32

typedef struct
{
  TsValue low, high;
} TsCap;

typedef struct
{
  TsStory *story;
  guint n_nodes;
  TsNode **nodes;
  guint32 *first_option; /* for each node: the number of its first among all the story's options */
  guint n_options;
  gboolean has_dice;

  guint n_slots;
  guint32 *visited_slot; /* for each node: the slot that leaving it makes true, or TS_NO_SLOT */

  /* The two reductions. */
  guint live_words;
  guint64 *live; /* for each node, a bit for each slot that a condition ahead can depend on */
  TsCap *caps; /* for each slot: no condition can tell a number beyond these from the cap itself */
} TsModel;

/* Builds every node and reports its problems. NULL if cancelled. */
TsModel *ts_model_new (TsStory *story, TsProblems *problems, GCancellable *cancellable);
void ts_model_free (TsModel *self);

/* Whether play can go along this option, when it is available. */
static inline gboolean
ts_model_can_take (const TsNode *node, const TsOption *option)
{
  return !node->fault && !option->fault;
}

/* What runs on entering it. */
static inline TsAssignment *
ts_model_entry_set (const TsNode *node)
{
  return node->fault ? NULL : node->set;
}

static inline gboolean
ts_model_is_live (const TsModel *self, guint node, guint slot)
{
  return !self->live || (self->live[(gsize) node * self->live_words + slot / 64] >> slot % 64 & 1);
}

/* What each slot holds before the start is entered. */
TsValue *ts_model_dup_initial (const TsModel *self);

/* From each node to the targets of its options. */
TsLinks ts_model_list_links (const TsModel *self);

/* Marks each node from which a chain of options leads to a marked one, or if forward, each node to
 * which one leads from a marked one. Conditions are ignored. */
void ts_model_spread (const TsModel *self, guint8 *marked, gboolean forward);

/* liveness.c: fills in live and each assignment's "matters". */
void ts_model_find_live_slots (TsModel *self, GCancellable *cancellable);

/* counters.c: fills in caps. */
void ts_model_find_caps (TsModel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsModel, ts_model_free)

/* What a map needs to know of a story: each node's name and kind, and the links. Immutable. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

typedef struct
{
  char *label; /* one short line that tells it from the others */
  gboolean label_has_id;
  gboolean is_ending;
  TsOutcome outcome;
  gboolean leads_to_itself;
  guint n_broken; /* options that lead nowhere */
  guint first_link;
  guint n_links;
} TsOutlineNode;

/* One for each pair of different nodes, however many options join them. */
typedef struct
{
  guint from;
  guint to;
} TsLink;

typedef struct
{
  TsStory *story;
  guint n_nodes;
  TsOutlineNode *nodes; /* indexed as in the story */
  guint n_links;
  TsLink *links; /* by node, then in the order of its options */
} TsOutline;

/* NULL only if cancelled. */
TsOutline *ts_outline_new (TsStory *story, GCancellable *cancellable);
TS_DECLARE_REF_FUNCS (TsOutline, ts_outline)

/* The nodes (guint) whose id, title, text or choices hold the words, in any letter case. */
GArray *ts_outline_search (const TsOutline *self, const char *words, GCancellable *cancellable);

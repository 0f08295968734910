/* What a map needs to know of a story: each node's name and kind, and the links. Immutable. */
#pragma once

#include <gio/gio.h>

#include "story/node.h"

/* How one node leads to another, apart from by a plain choice. */
typedef enum
{
  TS_LINK_BRANCH = 1 << 0,
  TS_LINK_DIVERT = 1 << 1,
  TS_LINK_CALL = 1 << 2,
} TsLinkKind;

typedef struct
{
  char *label; /* one short line that tells it from the others */
  gboolean label_has_id;
  gboolean is_ending;
  TsOutcome outcome;
  gboolean leads_to_itself;
  gboolean is_led_to_from_all; /* by one of the story's options or diverts, which make no links */
  gboolean is_only_included;   /* and so is never entered */
  gboolean returns;
  TsLinkKind kinds; /* of all that leaves it */
  guint n_broken;   /* options, branches and diverts that lead nowhere */
  guint first_link;
  guint n_links;
} TsOutlineNode;

/* One for each pair of different nodes, however many options join them. */
typedef struct
{
  guint from;
  guint to;
  TsLinkKind kinds;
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

/* How an option leads on, or a divert if option is NULL. */
TsLinkKind ts_link_kind_of (const TsOption *option);

/* The nodes (guint) whose id, title, text, choices, replies, chapter or note hold the words, in any
 * letter case. */
GArray *ts_outline_search (const TsOutline *self, const char *words, GCancellable *cancellable);

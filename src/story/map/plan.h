/* A layout while it is being made, and the steps that make it. Private to this folder. */
#pragma once

#include "story/map/layout.h"

typedef struct
{
  TsLayout *layout;
  const TsOutline *outline;
  const TsLayout *previous; /* NULL to lay out afresh */
  guint *former;            /* each node's index in previous, or TS_NO_NODE */
  guint *visits;            /* the nodes, breadth first from the start; then the unreachable ones */
  TsRows rows;              /* of places */
  TsRows above;             /* for each place, those that curves join it to */
  TsRows below;
} TsLayoutPlan;

/* A node has two trunks of lanes: one comes down to it, and one comes back up. Trunk t has the
 * places from lane_starts[t] up to lane_starts[t + 1], the nearest to the node first. */
static inline guint
ts_trunk (guint node, gboolean leads_back)
{
  return node * 2 + (leads_back ? 1 : 0);
}

/* Groups values by their keys, which are below n_keys, keeping their order. Leaves out those whose
 * key is G_MAXUINT. NULL values stand for 0, 1, 2... */
TsRows ts_rows_new (guint n_keys, const guint *keys, const guint *values, guint length);
void ts_rows_clear (TsRows *self);

/* By ranks[entry]. Ties keep their order. */
void ts_rows_sort (TsRows *self, guint row, const double *ranks);

/* Fills visits, each node's level and whether it is reachable. */
void ts_plan_choose_rows (TsLayoutPlan *self);

/* Gives each node its row, from its level, its chapter and its pin. */
void ts_layout_stack_bands (TsLayout *self);

/* Once the boxes have their places. */
void ts_layout_draw_regions (TsLayout *self);

/* Whether each link closes a loop. Of a loop's nodes, the one with the lowest rank is its top. If
 * the ranks are firm, every link of a loop that goes against them leads back. */
gboolean *ts_outline_find_loops (const TsOutline *outline, const guint64 *ranks, gboolean are_firm);

/* Sorts each row so that few curves cross. */
void ts_plan_untangle (TsLayoutPlan *self);

/* Gives each place its x, keeping the order of the rows. */
void ts_plan_spread (TsLayoutPlan *self);

/* Instead of both: keeps what the previous layout had, and fits the rest in. */
void ts_plan_carry_over (TsLayoutPlan *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsRows, ts_rows_clear)

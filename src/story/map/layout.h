/* Where a story's nodes and links lie on its map. Immutable. docs/internals.md has the method.
 *
 * Nodes stand in rows, the start at the top. A link is a chain of curves, each of which joins one
 * row to the next. In the rows between its ends it passes through lanes, which keep clear of the
 * boxes and are shared by the links to one node.
 * Each chapter has a band of rows to itself. Units are pixels at natural size. */
#pragma once

#include "story/map/outline.h"

#define TS_BOX_WIDTH 144.0
#define TS_BOX_HEIGHT 44.0
#define TS_ROW_PITCH 100.0

#define TS_NO_CURVE G_MAXUINT

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} TsArea;

/* The centre of a box or of a lane. */
typedef struct
{
  double x;
  guint row;
} TsNodePlace;

typedef struct
{
  gboolean is_reachable; /* by links alone, whatever their conditions; or it is included */
  guint n_far_out;       /* links too long to draw */
  guint n_far_in;
  guint level; /* the row that the links alone would give it */
} TsBoxFacts;

typedef struct
{
  guint from; /* places */
  guint to;
  double from_x; /* where it meets them */
  double to_x;
  gboolean is_two_way; /* it also stands for a link straight back */
  TsLinkKind kinds;    /* of the link that it begins */
} TsCurve;

/* Things sorted by row and then from the left. Row r has entries[starts[r]..starts[r + 1]). */
typedef struct
{
  guint *starts;
  guint *entries;
} TsRows;

/* Where a chapter lies. */
typedef struct
{
  guint first_row;
  guint n_rows;
  TsArea area;
} TsRegion;

typedef struct
{
  TsOutline *outline;
  guint n_rows;
  TsArea bounds; /* with a margin */
  guint n_places;
  TsNodePlace *places; /* the nodes, then the lanes */
  TsBoxFacts *facts;   /* for each node */
  TsRegion *regions;   /* for each chapter */
  guint n_curves;
  TsCurve *curves;    /* first the one that leaves each lane */
  guint *link_curves; /* each link's first curve; TS_NO_CURVE if it is too long to draw */

  TsRows node_links; /* for each node, 2l for a link l that leaves it and 2l + 1 for one that
                        arrives */

  /*< private >*/
  gboolean is_large;
  GArray *free_rows;  /* see bands.c */
  guint *lane_starts; /* see plan.h */
  TsRows box_rows;
  TsRows curve_rows; /* by their upper row */
  double widest_curve;
} TsLayout;

/* With previous, which may be NULL, nodes stay where they were as far as the links allow. */
TsLayout *ts_layout_new (TsOutline *outline, const TsLayout *previous);
TS_DECLARE_REF_FUNCS (TsLayout, ts_layout)

static inline double
ts_layout_get_y (const TsLayout *self, guint place)
{
  return self->places[place].row * TS_ROW_PITCH;
}

static inline gboolean
ts_layout_is_box (const TsLayout *self, guint place)
{
  return place < self->outline->n_nodes;
}

/* Whether going from one place to the other is going up the map, as the closing of a loop is. */
static inline gboolean
ts_layout_leads_back (const TsLayout *self, guint from, guint to)
{
  return self->places[to].row < self->places[from].row;
}

/* The next curve of the same link, or TS_NO_CURVE. */
guint ts_layout_follow (const TsLayout *self, guint curve);

/* Append the nodes or curves (guint) that may touch the area, at a cost that follows their number.
 */
void ts_layout_find_boxes (const TsLayout *self, const TsArea *area, GArray *found);
void ts_layout_find_curves (const TsLayout *self, const TsArea *area, GArray *found);

/* The nearest node whose box is within reach of the point, or TS_NO_NODE. */
guint ts_layout_pick (const TsLayout *self, double x, double y, double reach);

/* Where a box would come to rest. */
typedef struct
{
  guint chapter;
  TsBoxPin pin;
  guint row; /* of the map */
} TsLanding;

/* bands.c. For the node's box, or a new one made from it, let go at the point. With may_join it
 * goes to the chapter whose region is there. */
TsLanding ts_layout_aim (const TsLayout *self, guint node, double x, double y, gboolean may_join);

/* The chapter whose region holds the point, or TS_NO_CHAPTER. */
guint ts_layout_pick_region (const TsLayout *self, double x, double y);

static inline gboolean
ts_area_holds (const TsArea *self, double x, double y)
{
  return x >= self->left && x <= self->right && y >= self->top && y <= self->bottom;
}

/* Where an arrow key leads: along the row, or up or down a link if there is one. Either across or
 * down is -1 or 1. The node itself at the edge of the map. */
guint ts_layout_step (const TsLayout *self, guint node, int across, int down);

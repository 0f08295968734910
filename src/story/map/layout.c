#include <math.h>

#include "story/map/chapters.h"
#include "story/map/plan.h"

/* A large map draws only its short links, or any view of it would be crossed by thousands. */
#define MAX_SMALL_NODES 300
#define MAX_ROWS_SPANNED(layout) ((layout)->is_large ? 5U : 40U)
#define MAX_CURVE_WIDTH(layout) ((layout)->is_large ? 900.0 : 6000.0)

#define PORT_PITCH 16.0
#define PORTS_WIDTH 76.0
#define MARGIN 36.0

/* The same id, or else the same index if that node's id is gone: a rename. */
static guint
find_former (const TsStory *story, const TsStory *before, guint node)
{
  guint former = ts_story_find (before, ts_story_get_id (story, node));

  if (former == TS_NO_NODE && ts_story_count_nodes (story) == ts_story_count_nodes (before) &&
      ts_story_find (story, ts_story_get_id (before, node)) == TS_NO_NODE)
    return node;
  return former;
}

static gboolean *
find_linked (const TsOutline *outline)
{
  gboolean *is_linked = g_new0 (gboolean, outline->n_nodes);

  is_linked[ts_story_get_start (outline->story)] = TRUE;
  for (guint i = 0; i < outline->n_links; i++)
    is_linked[outline->links[i].from] = is_linked[outline->links[i].to] = TRUE;
  return is_linked;
}

/* A node that gets its first link is placed anew. Returns whether enough is left to build on. */
static gboolean
match_nodes (TsLayoutPlan *self, const TsOutline *before)
{
  const TsStory *story = self->outline->story;
  g_autofree gboolean *was_linked = find_linked (before);
  g_autofree gboolean *is_linked = find_linked (self->outline);
  guint n_matched = 0;

  for (guint node = 0; node < self->outline->n_nodes; node++)
    {
      guint former = find_former (story, before->story, node);

      if (former != TS_NO_NODE && is_linked[node] && !was_linked[former])
        former = TS_NO_NODE;
      self->former[node] = former;
      n_matched += former != TS_NO_NODE;
    }
  return n_matched * 2 >= self->outline->n_nodes &&
         self->former[ts_story_get_start (story)] == ts_story_get_start (before->story);
}

static void
recall (TsLayoutPlan *self, const TsLayout *previous)
{
  guint n_nodes = self->outline->n_nodes;

  if (previous && match_nodes (self, ts_outline_get_whole (previous->outline)))
    self->previous = previous;
  for (guint node = 0; !self->previous && node < n_nodes; node++)
    self->former[node] = TS_NO_NODE;

  /* One more node must not change how every link is drawn. */
  self->layout->is_large = self->previous ? previous->is_large || n_nodes > 2 * MAX_SMALL_NODES
                                          : n_nodes > MAX_SMALL_NODES;
}

/* The link's trunk, and how many of its lanes it takes. FALSE if it is too long. */
static gboolean
measure_link (const TsLayout *self, TsLink link, guint *trunk, guint *n_lanes)
{
  guint from = self->places[link.from].row, to = self->places[link.to].row;

  *trunk = ts_trunk (link.to, to < from);
  *n_lanes = from == to ? 0 : MAX (from, to) - MIN (from, to) - 1;
  return *n_lanes < MAX_ROWS_SPANNED (self);
}

static void
count_lanes (TsLayout *self)
{
  guint n_trunks = self->outline->n_nodes * 2;
  guint *starts = self->lane_starts = g_new0 (guint, n_trunks + 1);
  guint trunk, n_lanes;

  for (guint i = 0; i < self->outline->n_links; i++)
    if (measure_link (self, self->outline->links[i], &trunk, &n_lanes))
      starts[trunk + 1] = MAX (starts[trunk + 1], n_lanes);
  starts[0] = self->outline->n_nodes;
  for (guint i = 0; i < n_trunks; i++)
    starts[i + 1] += starts[i];
  self->n_places = starts[n_trunks];
}

static void
add_trunk (TsLayout *self, guint node, gboolean leads_back)
{
  const guint *lanes = &self->lane_starts[ts_trunk (node, leads_back)];

  for (guint lane = lanes[0], next = node; lane < lanes[1]; next = lane++)
    {
      guint row = self->places[next].row;

      self->places[lane] = (TsNodePlace){ 0, leads_back ? row + 1 : row - 1 };
      self->curves[self->n_curves++] = (TsCurve){ lane, next };
    }
}

/* A way there and straight back, as from a hub to each of its rooms, is one curve, unless
 * the way back needs a mark of its own. */
static gboolean
share_curve (TsLayout *self, guint link)
{
  TsLink back = self->outline->links[link];
  const TsOutlineNode *upper = &self->outline->nodes[back.to];

  if (back.kinds || self->places[back.from].row != self->places[back.to].row + 1)
    return FALSE;
  for (guint i = upper->first_link; i < upper->first_link + upper->n_links; i++)
    if (self->outline->links[i].to == back.from)
      {
        self->link_curves[link] = self->link_curves[i];
        self->curves[self->link_curves[i]].is_two_way = TRUE;
        return TRUE;
      }
  return FALSE;
}

static void
add_link (TsLayout *self, guint index)
{
  TsLink link = self->outline->links[index];
  guint trunk, n_lanes;

  self->link_curves[index] = TS_NO_CURVE;
  if (!measure_link (self, link, &trunk, &n_lanes) || share_curve (self, index))
    return;
  self->link_curves[index] = self->n_curves;
  self->curves[self->n_curves++] =
      (TsCurve){ link.from, n_lanes > 0 ? self->lane_starts[trunk] + n_lanes - 1 : link.to,
                 .kinds = link.kinds };
}

static void
add_curves (TsLayout *self)
{
  const TsOutline *outline = self->outline;

  count_lanes (self);
  self->places = g_renew (TsNodePlace, self->places, self->n_places);
  self->curves = g_new0 (TsCurve, self->n_places - outline->n_nodes + outline->n_links + 1);
  self->link_curves = g_new (guint, outline->n_links + 1);
  for (guint node = 0; node < outline->n_nodes; node++)
    {
      add_trunk (self, node, FALSE);
      add_trunk (self, node, TRUE);
    }
  for (gboolean back = FALSE; back <= TRUE; back++)
    for (guint i = 0; i < outline->n_links; i++)
      if (ts_layout_leads_back (self, outline->links[i].from, outline->links[i].to) == back)
        add_link (self, i);
}

static TsRows
group_by_row (const TsLayout *self, guint n_places)
{
  g_autofree guint *rows = g_new (guint, n_places);

  for (guint place = 0; place < n_places; place++)
    rows[place] = ts_layout_is_box (self, place) && self->outline->nodes[place].box != place
                      ? G_MAXUINT
                      : self->places[place].row;
  return ts_rows_new (self->n_rows, rows, NULL, n_places);
}

static void
list_neighbours (TsLayoutPlan *self)
{
  const TsLayout *layout = self->layout;
  g_autofree guint *uppers = g_new (guint, layout->n_curves + 1);
  g_autofree guint *lowers = g_new (guint, layout->n_curves + 1);

  for (guint i = 0; i < layout->n_curves; i++)
    {
      const TsCurve *curve = &layout->curves[i];
      gboolean leads_back = ts_layout_leads_back (layout, curve->from, curve->to);

      uppers[i] = leads_back ? curve->to : curve->from;
      lowers[i] = leads_back ? curve->from : curve->to;

      /* Only pins put both ends in one row, and such a curve has no say in the order. */
      if (layout->places[curve->from].row == layout->places[curve->to].row)
        uppers[i] = lowers[i] = G_MAXUINT;
    }
  self->rows = group_by_row (layout, layout->n_places);
  self->above = ts_rows_new (layout->n_places, lowers, uppers, layout->n_curves);
  self->below = ts_rows_new (layout->n_places, uppers, lowers, layout->n_curves);
}

static gboolean
is_near (const TsLayout *self, guint first_curve)
{
  for (guint i = first_curve; i != TS_NO_CURVE; i = ts_layout_follow (self, i))
    if (fabs (self->places[self->curves[i].from].x - self->places[self->curves[i].to].x) >
        MAX_CURVE_WIDTH (self))
      return FALSE;
  return first_curve != TS_NO_CURVE;
}

/* Returns whether each curve is part of a link that is drawn. */
static gboolean *
drop_far_links (TsLayout *self)
{
  gboolean *is_drawn = g_new0 (gboolean, self->n_curves + 1);

  for (guint link = 0; link < self->outline->n_links; link++)
    {
      if (!is_near (self, self->link_curves[link]))
        {
          self->link_curves[link] = TS_NO_CURVE;
          self->facts[self->outline->links[link].from].n_far_out++;
          self->facts[self->outline->links[link].to].n_far_in++;
        }
      for (guint i = self->link_curves[link]; i != TS_NO_CURVE; i = ts_layout_follow (self, i))
        is_drawn[i] = TRUE;
    }
  return is_drawn;
}

static double *
get_end (TsLayout *self, guint end)
{
  return end % 2 == 0 ? &self->curves[end / 2].from_x : &self->curves[end / 2].to_x;
}

/* Fans out the ends that meet one side of a box, in the order of their other ends. Curve c has the
 * ends 2c and 2c + 1, and node n the sides 2n and 2n + 1. */
static void
attach_curves (TsLayout *self, const gboolean *is_drawn)
{
  guint n_ends = self->n_curves * 2, n_sides = self->outline->n_nodes * 2;
  g_autofree guint *sides = g_new (guint, n_ends + 1);
  g_autofree double *bearings = g_new (double, n_ends + 1);
  g_auto (TsRows) ends = { 0 };

  for (guint end = 0; end < n_ends; end++)
    {
      const TsCurve *curve = &self->curves[end / 2];
      guint here = end % 2 == 0 ? curve->from : curve->to;
      guint there = end % 2 == 0 ? curve->to : curve->from;

      *get_end (self, end) = self->places[here].x;
      bearings[end] = self->places[there].x;
      sides[end] = is_drawn[end / 2] && ts_layout_is_box (self, here)
                       ? here * 2 + ts_layout_leads_back (self, here, there)
                       : G_MAXUINT;
    }

  ends = ts_rows_new (n_sides, sides, NULL, n_ends);
  for (guint side = 0; side < n_sides; side++)
    {
      guint count = ends.starts[side + 1] - ends.starts[side];

      ts_rows_sort (&ends, side, bearings);
      for (guint i = 0; count > 1 && i < count; i++)
        *get_end (self, ends.entries[ends.starts[side] + i]) +=
            (i - (count - 1) / 2.0) * MIN (PORT_PITCH, PORTS_WIDTH / (count - 1));
    }
}

static void
index_curves (TsLayout *self, const gboolean *is_drawn)
{
  g_autofree guint *rows = g_new (guint, self->n_curves + 1);
  g_autofree double *lefts = g_new (double, self->n_curves + 1);

  for (guint i = 0; i < self->n_curves; i++)
    {
      const TsCurve *curve = &self->curves[i];

      rows[i] = is_drawn[i] ? MIN (self->places[curve->from].row, self->places[curve->to].row)
                            : G_MAXUINT;
      lefts[i] = MIN (curve->from_x, curve->to_x);
      if (!is_drawn[i])
        continue;
      self->widest_curve = MAX (self->widest_curve, fabs (curve->from_x - curve->to_x));
      self->bounds.left = MIN (self->bounds.left, curve->from_x - MARGIN);
      self->bounds.right = MAX (self->bounds.right, curve->from_x + MARGIN);
    }
  self->curve_rows = ts_rows_new (self->n_rows, rows, NULL, self->n_curves);
  for (guint row = 0; row < self->n_rows; row++)
    ts_rows_sort (&self->curve_rows, row, lefts);
}

static void
index_boxes (TsLayout *self)
{
  g_autofree double *xs = g_new (double, self->outline->n_nodes);
  double reach = TS_BOX_HEIGHT / 2 + MARGIN;

  self->bounds =
      (TsArea){ G_MAXDOUBLE, -reach, -G_MAXDOUBLE, (self->n_rows - 1) * TS_ROW_PITCH + reach };
  for (guint node = 0; node < self->outline->n_nodes; node++)
    {
      xs[node] = self->places[node].x = self->places[self->outline->nodes[node].box].x;
      self->bounds.left = MIN (self->bounds.left, xs[node] - TS_BOX_WIDTH / 2 - MARGIN);
      self->bounds.right = MAX (self->bounds.right, xs[node] + TS_BOX_WIDTH / 2 + MARGIN);
    }
  self->box_rows = group_by_row (self, self->outline->n_nodes);
  for (guint row = 0; row < self->n_rows; row++)
    ts_rows_sort (&self->box_rows, row, xs);
}

static void
index_links (TsLayout *self)
{
  const TsOutline *outline = self->outline;
  g_autofree guint *nodes = g_new (guint, outline->n_links * 2 + 1);

  for (guint end = 0; end < outline->n_links * 2; end++)
    nodes[end] = end % 2 == 0 ? outline->links[end / 2].from : outline->links[end / 2].to;
  self->node_links = ts_rows_new (outline->n_nodes, nodes, NULL, outline->n_links * 2);
}

/* Whether chapters have changed so much that the old order within the rows is no guide. */
static gboolean
is_regrouped (const TsLayoutPlan *self)
{
  const TsOutline *now = self->outline, *before = self->previous->outline;
  guint n_moved = 0;

  for (guint node = 0; node < now->n_nodes; node++)
    {
      guint former = self->former[node];
      const TsChapter *chapter = ts_outline_get_chapter (now, node), *old;

      if (former == TS_NO_NODE)
        continue;
      if (ts_outline_is_folded (now, node) != ts_outline_is_folded (before, former))
        return TRUE;
      old = ts_outline_get_chapter (before, former);
      n_moved += now->nodes[node].chapter != before->nodes[former].chapter &&
                 !(chapter && old && g_str_equal (chapter->name, old->name));
    }
  return n_moved > 1;
}

/* The levels come from the whole story, so that folding a chapter keeps the order of the rest. */
static void
place_all (TsLayout *self, const TsLayout *previous)
{
  g_autofree guint *former = g_new0 (guint, self->outline->n_nodes);
  g_autofree guint *visits = g_new0 (guint, self->outline->n_nodes);
  TsLayoutPlan plan = { self, ts_outline_get_whole (self->outline), NULL, former, visits };

  recall (&plan, previous);
  ts_plan_choose_rows (&plan);
  plan.outline = self->outline;
  ts_layout_stack_bands (self);
  add_curves (self);
  list_neighbours (&plan);
  if (plan.previous && !is_regrouped (&plan))
    ts_plan_carry_over (&plan);
  else
    {
      ts_plan_untangle (&plan);
      ts_plan_spread (&plan);
    }
  ts_rows_clear (&plan.rows);
  ts_rows_clear (&plan.above);
  ts_rows_clear (&plan.below);
}

TsLayout *
ts_layout_new (TsOutline *outline, const TsLayout *previous)
{
  TsLayout *self = g_atomic_rc_box_new0 (TsLayout);
  g_autofree gboolean *is_drawn = NULL;

  self->outline = ts_outline_ref (outline);
  self->places = g_new0 (TsNodePlace, outline->n_nodes);
  self->facts = g_new0 (TsBoxFacts, outline->n_nodes);
  place_all (self, previous);
  is_drawn = drop_far_links (self);
  attach_curves (self, is_drawn);
  index_links (self);
  index_boxes (self);
  index_curves (self, is_drawn);
  ts_layout_draw_regions (self);
  for (guint i = 0; i < outline->n_chapters; i++)
    self->bounds.top = MIN (self->bounds.top, self->regions[i].area.top - MARGIN / 2);
  return self;
}

static void
layout_clear (TsLayout *self)
{
  ts_outline_unref (self->outline);
  g_free (self->places);
  g_free (self->facts);
  g_free (self->regions);
  g_array_unref (self->free_rows);
  g_free (self->curves);
  g_free (self->link_curves);
  g_free (self->lane_starts);
  ts_rows_clear (&self->node_links);
  ts_rows_clear (&self->box_rows);
  ts_rows_clear (&self->curve_rows);
}

TS_DEFINE_REF_FUNCS (TsLayout, ts_layout, layout_clear)

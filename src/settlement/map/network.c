#include "settlement/map/network.h"

/* The cost of a metre, by TsWay. */
static const double tolls[] = { 0.68, 0.92, 0.95, 1.12, 1.3 };

#define BRIDGE_TOLL 45.0

/* Only highways go further, so that no lane is ever a short cut between two roads out. */
#define LANE_REACH 1380

typedef struct
{
  double place;
  TsVec point;
} Stop;

static void
link_clear (TsStretch *link)
{
  g_array_unref (link->line);
}

TsStretch *
ts_network_get_link (const TsNetwork *self, int index)
{
  return &g_array_index (self->links, TsStretch, index);
}

/* Points within a millimetre are one node. */
static guint
get_node (GHashTable *nodes, TsVec point)
{
  gint64 key = llround (point.x * 1000) * G_GINT64_CONSTANT (10000019) + llround (point.y * 1000);
  gpointer found;

  if (g_hash_table_lookup_extended (nodes, &key, NULL, &found))
    return GPOINTER_TO_UINT (found);
  g_hash_table_insert (nodes, g_memdup2 (&key, sizeof key),
                       GUINT_TO_POINTER (g_hash_table_size (nodes)));
  return g_hash_table_size (nodes) - 1;
}

static TsVec
get_middle (const TsStretch *link)
{
  return ts_line_at (TS_POINTS (link->line), (link->line->len - 1) / 2.0);
}

/* Only the great streets have gates and causeways. A quay ends at the wall. */
static gboolean
is_barred (const TsStretch *link, const TsLandscape *land)
{
  TsVec from = TS_POINT (link->line, 0), to = TS_POINT (link->line, link->line->len - 1);
  TsVec middle = get_middle (link);
  guint zones[3];

  if (link->is_bridge)
    return land->terrain != TS_TERRAIN_RIVER || (link->way != TS_WAY_HIGHWAY && link->length > 150);
  if (link->way != TS_WAY_HIGHWAY && MAX (ts_vec_length (from), ts_vec_length (to)) > LANE_REACH)
    return TRUE;
  if (link->way <= TS_WAY_MAIN || link->way == TS_WAY_ALLEY)
    return FALSE;
  for (TS_EACH (const TsMere, mere, land->meres))
    if (ts_box_meets (mere->box, link->box, 0) &&
        ts_outline_contains (TS_POINTS (mere->water), middle))
      return TRUE;

  zones[0] = ts_landscape_get_zone (land, from);
  zones[1] = ts_landscape_get_zone (land, to);
  zones[2] = ts_landscape_get_zone (land, middle);
  return MIN (zones[0], land->n_walls) != MIN (zones[1], land->n_walls) ||
         MIN (zones[0], land->n_walls) != MIN (zones[2], land->n_walls);
}

static void
add_link (TsNetwork *self, GHashTable *nodes, const TsLandscape *land, TsWay way,
          const GArray *stretch, const Stop *from)
{
  const Stop *to = from + 1;
  TsStretch link = { g_array_new (FALSE, FALSE, sizeof (TsVec)), .way = way, .cost = G_MAXFLOAT,
                     .parent = -1, .street = -1 };

  g_array_append_val (link.line, from->point);
  for (guint i = (guint) (from->place + 1.001); i < to->place - 0.001; i++)
    g_array_append_val (link.line, g_array_index (stretch, TsVec, i));
  g_array_append_val (link.line, to->point);
  link.box = ts_points_get_box (TS_POINTS (link.line));
  link.length = ts_line_get_length (TS_POINTS (link.line));
  link.nodes[0] = get_node (nodes, from->point);
  link.nodes[1] = get_node (nodes, to->point);

  /* The first curves, after the edge of the plan, are the highways. */
  if (way == TS_WAY_HIGHWAY)
    link.way = ts_landscape_get_way (land, self->firsts->len - 2, get_middle (&link));
  link.is_bridge = way <= TS_WAY_MAIN && ts_landscape_is_wet (land, get_middle (&link));
  if (link.nodes[0] == link.nodes[1] || is_barred (&link, land))
    link_clear (&link);
  else
    g_array_append_val (self->links, link);
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Stop *) a)->place, ((const Stop *) b)->place);
}

static void
add_stretch (TsNetwork *self, GHashTable *nodes, const TsLandscape *land, const TsCourse *curve,
             const GArray *stretch)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  Stop ends[] = { { 0, g_array_index (stretch, TsVec, 0) },
                  { stretch->len - 1, g_array_index (stretch, TsVec, stretch->len - 1) } };
  TsBox box = ts_points_get_box (TS_POINTS (stretch));

  g_array_append_vals (stops, ends, 2);
  for (guint i = 0; i < curve->junctions->len; i++)
    {
      Stop stop = { .point = g_array_index (curve->junctions, TsVec, i) };

      if (ts_box_meets (box, (TsBox){ stop.point, stop.point }, 0.1) &&
          ts_line_locate (TS_POINTS (stretch), stop.point, &stop.place) < 0.05)
        g_array_append_val (stops, stop);
    }
  g_array_sort (stops, compare_stops);
  for (guint i = 0; i + 1 < stops->len; i++)
    add_link (self, nodes, land, curve->way, stretch, &g_array_index (stops, Stop, i));
}

static double
get_toll (const TsStretch *link)
{
  return link->length * tolls[link->way] +
         (link->is_bridge ? BRIDGE_TOLL * (link->way == TS_WAY_HIGHWAY ? 1 : 5) : 0);
}

static guint
find_centre (const TsNetwork *self)
{
  double nearest = G_MAXFLOAT;
  guint node = 0;

  for (TS_EACH (const TsStretch, link, self->links))
    {
      double distance = ts_vec_length (g_array_index (link->line, TsVec, 0));

      if (link->way == TS_WAY_HIGHWAY && distance < nearest)
        {
          nearest = distance;
          node = link->nodes[0];
        }
    }
  return node;
}

/* Sweeps to and fro until nothing gets cheaper, which takes few rounds: a curve's links lie
 * together, and after those of the curves that it ends on. */
static void
find_costs (TsNetwork *self, guint n_nodes)
{
  g_autofree int *arrivals = g_new (int, n_nodes);
  guint n_links = self->links->len;
  gboolean changed = TRUE;
  double *costs;

  g_array_set_size (self->costs, n_nodes);
  costs = &g_array_index (self->costs, double, 0);
  for (guint i = 0; i < n_nodes; i++)
    {
      costs[i] = G_MAXFLOAT;
      arrivals[i] = -1;
    }
  costs[find_centre (self)] = 0;

  for (guint round = 0; changed; round++)
    {
      changed = FALSE;
      for (guint i = 0; i < n_links; i++)
        {
          int index = (int) (round % 2 ? n_links - 1 - i : i);
          const TsStretch *link = ts_network_get_link (self, index);
          guint near = costs[link->nodes[1]] < costs[link->nodes[0]];

          if (costs[link->nodes[near]] + get_toll (link) < costs[link->nodes[!near]])
            {
              costs[link->nodes[!near]] = costs[link->nodes[near]] + get_toll (link);
              arrivals[link->nodes[!near]] = index;
              changed = TRUE;
            }
        }
    }

  for (TS_EACH (TsStretch, link, self->links))
    {
      guint near = link->nodes[costs[link->nodes[1]] < costs[link->nodes[0]]];

      link->cost = costs[near];
      link->parent = arrivals[near];
    }
}

void
ts_network_init (TsNetwork *self, const TsSurvey *survey, const TsLandscape *land)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  self->links = TS_ARRAY_NEW (TsStretch, link_clear);
  self->firsts = g_array_new (FALSE, FALSE, sizeof (guint));
  self->costs = g_array_new (FALSE, FALSE, sizeof (double));
  for (TS_EACH (const TsCourse, curve, survey->curves))
    {
      g_array_append_val (self->firsts, self->links->len);
      for (guint j = 0; j < curve->stretches->len && curve->way != TS_WAY_NONE; j++)
        add_stretch (self, nodes, land, curve, curve->stretches->pdata[j]);
    }
  g_array_append_val (self->firsts, self->links->len);
  find_costs (self, g_hash_table_size (nodes));
}

void
ts_network_clear (TsNetwork *self)
{
  g_array_unref (self->links);
  g_array_unref (self->firsts);
  g_array_unref (self->costs);
}

int
ts_network_locate (const TsNetwork *self, int curve, TsVec point, double *cost)
{
  double nearest = 11;
  int found = -1;

  for (guint i = curve < 0 ? 0 : g_array_index (self->firsts, guint, curve);
       curve >= 0 && i < g_array_index (self->firsts, guint, curve + 1); i++)
    {
      const TsStretch *link = ts_network_get_link (self, (int) i);
      double place = 0, distance, share;

      if (link->cost >= G_MAXFLOAT || !ts_box_meets (link->box, (TsBox){ point, point }, nearest))
        continue;
      distance = ts_line_locate (TS_POINTS (link->line), point, &place);
      if (distance >= nearest)
        continue;

      nearest = distance;
      found = (int) i;
      share = place / (link->line->len - 1);
      *cost =
          MIN (g_array_index (self->costs, double, link->nodes[0]) + get_toll (link) * share,
               g_array_index (self->costs, double, link->nodes[1]) + get_toll (link) * (1 - share));
    }
  return found;
}

guint
ts_network_lay (TsNetwork *self, int index, TsPlan *plan)
{
  TsStretch *link = ts_network_get_link (self, index);

  if (link->street < 0)
    {
      guint next = link->parent >= 0 ? ts_network_lay (self, link->parent, plan)
                                     : ts_plan_count (plan, TS_LAYER_STREETS);

      link->street = (int) ts_plan_count (plan, TS_LAYER_STREETS);
      ts_plan_add (plan, TS_LAYER_STREETS,
                   (TsPlot){ .kind = link->way, .street = next, .zone = link->is_bridge },
                   TS_POINTS (link->line));
    }
  return link->street;
}

#include "settlement/map/walls.h"

#define TOWER_SPACING 48.0

typedef struct
{
  double place; /* on the ring */
  double half;  /* from its middle to each tower, as a difference of place */
  int link;     /* -1 where the wall ends, at the water or on an older wall */
} Gate;

static TsVec
get_point (const GArray *ring, double place)
{
  return ts_line_at (TS_POINTS (ring), fmod (place + TS_RING_POINTS, TS_RING_POINTS));
}

static GArray *
find_gates (const GArray *ring, const GPtrArray *streets, const TsNetwork *network)
{
  GArray *gates = g_array_new (FALSE, FALSE, sizeof (Gate));

  for (guint i = 0; i < TS_RING_POINTS; i++)
    {
      const TsVec *ends = &g_array_index (ring, TsVec, i);
      TsBox box = ts_points_get_box (ends, 2);

      for (TS_EACH_POINTER (const TsStretch, link, streets))
        {
          for (guint k = 0; ts_box_meets (box, link->box, 0) && k + 1 < link->line->len; k++)
            {
              const TsVec *street = &g_array_index (link->line, TsVec, k);
              double sine = fabs (ts_vec_cross (ts_vec_toward (ends[0], ends[1]),
                                                ts_vec_toward (street[0], street[1])));
              Gate gate = { .link = (int) (link - ts_network_get_link (network, 0)) };
              double along;

              if (!ts_segments_cross (ends[0], ends[1], street[0], street[1], &gate.place, &along))
                continue;
              gate.place += i;
              gate.half = (ts_way_get_width (link->way) / 2 + 3) / MAX (sine, 0.5) /
                          ts_vec_distance (ends[0], ends[1]);
              g_array_append_val (gates, gate);
            }
        }
    }
  return gates;
}

static int
compare_gates (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Gate *) a)->place, ((const Gate *) b)->place);
}

/* Those after the first: one at each corner, and then evenly between. */
static void
add_towers (GArray *towers, const GArray *ring, double spacing, double from, double to)
{
  TsVec start = get_point (ring, from), end = get_point (ring, to);
  guint n_spans = (guint) ceil (ts_vec_distance (start, end) / spacing);
  double furthest = 2.2, corner = -1;

  for (guint i = (guint) from + 1; i < to; i++)
    {
      double distance = ts_vec_distance (ts_segment_nearest (start, end, get_point (ring, i)),
                                         get_point (ring, i));

      if (distance > furthest)
        {
          furthest = distance;
          corner = i;
        }
    }
  if (corner >= 0)
    {
      add_towers (towers, ring, spacing, from, corner);
      add_towers (towers, ring, spacing, corner, to);
    }
  for (guint i = 1; i <= n_spans && corner < 0; i++)
    {
      TsVec tower = ts_vec_mix (start, end, (double) i / n_spans);

      g_array_append_val (towers, tower);
    }
}

static void
add_wall (TsPlan *plan, const GArray *ring, guint zone, double from, double to)
{
  g_autoptr (GArray) towers = g_array_new (FALSE, FALSE, sizeof (TsVec));
  TsVec start = get_point (ring, from);

  g_array_append_val (towers, start);
  add_towers (towers, ring, TOWER_SPACING + 10 * zone, from, to);
  ts_plan_add (plan, TS_LAYER_WALLS, (TsPlot){ .zone = zone }, TS_POINTS (towers));
}

static gboolean
can_stand (const TsLandscape *land, guint zone, double place)
{
  TsVec point = get_point (land->rings[zone], place);

  return ts_landscape_is_exposed (land, zone, point) &&
         !ts_outline_contains (TS_POINTS (land->water), point);
}

static void
find_ends (GArray *gaps, const TsLandscape *land, guint zone)
{
  gboolean stood = can_stand (land, zone, 0);

  for (guint i = 1; i <= TS_RING_POINTS; i++)
    if (can_stand (land, zone, i) != stood)
      {
        double place = i - 1;

        for (int k = 1; k <= 6; k++)
          if (can_stand (land, zone, place + ldexp (1, -k)) == stood)
            place += ldexp (1, -k);
        TS_APPEND (gaps, Gate, place, 0, -1);
        stood = !stood;
      }
}

static void
raise_ring (const TsLandscape *land, const GPtrArray *streets, TsNetwork *network, TsPlan *plan,
            guint zone)
{
  const GArray *ring = land->rings[zone];
  g_autoptr (GArray) gates = find_gates (ring, streets, network);

  find_ends (gates, land, zone);
  g_array_sort (gates, compare_gates);
  for (guint i = 0; i < gates->len; i++)
    {
      const Gate *gate = &g_array_index (gates, Gate, i),
                 *next = &g_array_index (gates, Gate, (i + 1) % gates->len);
      double from = gate->place + gate->half,
             to = next->place - next->half + (i + 1 == gates->len ? TS_RING_POINTS : 0);
      TsVec towers[] = { get_point (ring, gate->place - gate->half), get_point (ring, from) };

      if (gate->link >= 0 && can_stand (land, zone, gate->place))
        ts_plan_add (plan, TS_LAYER_GATES,
                     (TsPlot){ .street = ts_network_lay (network, gate->link, plan), .zone = zone },
                     towers, 2);
      if (to > from + 0.05 && can_stand (land, zone, (from + to) / 2))
        add_wall (plan, ring, zone, from, to);
    }
}

void
ts_walls_raise (const TsLandscape *land, TsNetwork *network, TsPlan *plan)
{
  g_autoptr (GPtrArray) streets = g_ptr_array_new ();

  for (TS_EACH (TsStretch, link, network->links))
    if (link->way <= TS_WAY_MAIN && !link->is_bridge && link->cost < G_MAXFLOAT)
      g_ptr_array_add (streets, link);
  for (guint ring = 0; ring < land->n_walls; ring++)
    raise_ring (land, streets, network, plan, ring);
}

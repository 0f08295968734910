#include "settlement/map/walls.h"

#define TOWER_SPACING 48.0

typedef struct
{
  double place; /* on the ring */
  double half;  /* from its middle to each tower, as a difference of place */
  int link;
} Gate;

static TsVec
get_point (const GArray *ring, double place)
{
  return ts_line_at (TS_POINTS (ring), fmod (place + TS_RING_POINTS, TS_RING_POINTS));
}

static GArray *
find_gates (const GArray *ring, const TsNetwork *network)
{
  GArray *gates = g_array_new (FALSE, FALSE, sizeof (Gate));

  for (guint i = 0; i < TS_RING_POINTS; i++)
    {
      const TsVec *ends = &g_array_index (ring, TsVec, i);
      TsBox box = ts_points_get_box (ends, 2);

      for (guint j = 0; j < network->links->len; j++)
        {
          const TsStretch *link = ts_network_get_link (network, (int) j);

          for (guint k = 0;
               ts_box_meets (box, link->box, 0) && k + 1 < link->line->len && !link->is_bridge; k++)
            {
              const TsVec *street = &g_array_index (link->line, TsVec, k);
              double sine = fabs (ts_vec_cross (ts_vec_toward (ends[0], ends[1]),
                                                ts_vec_toward (street[0], street[1])));
              Gate gate = { .link = (int) j };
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

static void
raise_ring (const TsLandscape *land, TsNetwork *network, TsPlan *plan, guint zone)
{
  g_autoptr (GArray) ring = ts_landscape_trace_ring (land, zone, 0);
  TsVec start = g_array_index (ring, TsVec, 0);
  g_autoptr (GArray) gates = find_gates (g_array_append_val (ring, start), network);

  g_array_sort (gates, compare_gates);
  for (guint i = 0; i < gates->len; i++)
    {
      const Gate *gate = &g_array_index (gates, Gate, i),
                 *next = &g_array_index (gates, Gate, (i + 1) % gates->len);
      double from = gate->place + gate->half,
             to = next->place - next->half + (i + 1 == gates->len ? TS_RING_POINTS : 0);
      TsVec towers[] = { get_point (ring, gate->place - gate->half), get_point (ring, from) };

      if (ts_network_get_link (network, gate->link)->cost < G_MAXFLOAT)
        ts_plan_add (plan, TS_LAYER_GATES,
                     (TsPlot){ .street = ts_network_lay (network, gate->link, plan), .zone = zone },
                     towers, 2);
      if (to > from + 0.05 && !ts_landscape_is_wet (land, get_point (ring, (from + to) / 2)))
        add_wall (plan, ring, zone, from, to);
    }
}

void
ts_walls_raise (const TsLandscape *land, TsNetwork *network, TsPlan *plan)
{
  for (guint ring = 0; ring < TS_N_RINGS; ring++)
    raise_ring (land, network, plan, ring);
}

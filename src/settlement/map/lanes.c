#include "settlement/map/lanes.h"

/* In metres. */
#define LANE_GAP 48
#define GATE_GAP 2000
#define PAST_DOOR 4
#define BESIDE 20

#define MAX_STEPS 1200

/* An end is twice the index of its street, plus one for the last point. */
typedef struct
{
  const TsPlan *plan;
  guint8 *laid;
  guint *round; /* for each end, the next at its junction, in a circle */
} Lanes;

/* A way on from a dead end. */
typedef struct
{
  guint end; /* that it has come to */
  guint before;
  double length;
  gboolean is_followed;
} Step;

static const TsPlot *
get_street (const TsPlan *plan, guint end)
{
  return ts_plan_get (plan, TS_LAYER_STREETS, end / 2);
}

static guint *
join_ends (const TsPlan *plan)
{
  guint n_ends = 2 * ts_plan_count (plan, TS_LAYER_STREETS);
  g_autoptr (GHashTable) junctions = g_hash_table_new (NULL, NULL); /* to an end, from 1 */
  guint *round = g_new0 (guint, n_ends);

  for (guint end = 0; end < n_ends; end++)
    {
      const TsPlot *street = get_street (plan, end);
      TsVec at = ts_plan_get_points (plan, street)[end % 2 ? street->n_points - 1 : 0];
      gpointer key =
          GUINT_TO_POINTER ((guint) lround (at.x * 10) * 65599 + (guint) lround (at.y * 10));
      guint other = GPOINTER_TO_UINT (g_hash_table_lookup (junctions, key));

      round[end] = other ? round[other - 1] : end;
      if (other)
        round[other - 1] = end;
      else
        g_hash_table_insert (junctions, key, GUINT_TO_POINTER (end + 1));
    }
  return round;
}

static gboolean
is_dead (const Lanes *self, guint end)
{
  for (guint other = self->round[end]; other != end; other = self->round[other])
    if (self->laid[other / 2])
      return FALSE;
  return TRUE;
}

static void
add_steps (const Lanes *self, GArray *steps, guint index, double reach)
{
  Step step = g_array_index (steps, Step, index);

  for (guint end = self->round[step.end]; end != step.end; end = self->round[end])
    {
      const TsPlot *street = get_street (self->plan, end);
      double length = step.length + ts_line_get_length (ts_plan_get_points (self->plan, street),
                                                        street->n_points);
      gboolean is_new =
          !self->laid[end / 2] && !street->zone && length < reach && steps->len < MAX_STEPS;

      for (guint i = 0; i < steps->len && is_new; i++)
        is_new = g_array_index (steps, Step, i).end / 2 != end / 2;
      if (is_new)
        TS_APPEND (steps, Step, end ^ 1, index, length);
    }
}

/* That of the shortest which is yet to be followed, or 0. */
static guint
take_step (GArray *steps)
{
  Step *all = &g_array_index (steps, Step, 0);
  guint best = 0;

  for (guint i = 1; i < steps->len; i++)
    if (!all[i].is_followed && (best == 0 || all[i].length < all[best].length))
      best = i;
  all[best].is_followed = TRUE;
  return best;
}

/* Lays the shortest way on to another street, if there is one within reach. */
static void
lead_on (Lanes *self, guint end, double reach)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guint index = 0;

  TS_APPEND (steps, Step, end);
  do
    add_steps (self, steps, index, reach);
  while ((index = take_step (steps)) && is_dead (self, g_array_index (steps, Step, index).end));
  for (; index > 0; index = g_array_index (steps, Step, index).before)
    self->laid[g_array_index (steps, Step, index).end / 2] = TRUE;
}

static void
close_gaps (Lanes *self, guint n_walls)
{
  for (TS_EACH (const TsPlot, gate, self->plan->layers[TS_LAYER_GATES]))
    for (guint end = 2 * gate->street; end < 2 * gate->street + 2; end++)
      if (gate->zone < n_walls && is_dead (self, end))
        lead_on (self, end, GATE_GAP);
  for (guint end = 0; end < 2 * ts_plan_count (self->plan, TS_LAYER_STREETS); end++)
    if (self->laid[end / 2] && is_dead (self, end))
      lead_on (self, end,
               get_street (self->plan, end)->zone ? 4 * LANE_GAP
               : n_walls > 0                      ? LANE_GAP
                                                  : LANE_GAP / 2);
}

static void
widen (const TsPlan *plan, const TsPlot *street, TsVec point, TsLaneSpan *span)
{
  double place = 0;

  ts_line_locate (ts_plan_get_points (plan, street), street->n_points, point, &place);
  *span = (TsLaneSpan){ MIN (span->from, place), MAX (span->to, place) };
}

static void
serve (const TsPlan *plan, const TsPlot *lot, TsLaneSpan *span)
{
  const TsVec *front = ts_plan_get_points (plan, lot);

  for (int side = -1; side <= 1; side += 2)
    widen (plan, ts_plan_get (plan, TS_LAYER_STREETS, lot->street),
           ts_vec_step (ts_vec_mix (front[0], front[1], 0.5), ts_vec_toward (front[0], front[1]),
                        side * PAST_DOOR),
           span);
}

/* A street with no door is there for a landmark, and runs as far as that does. */
static void
serve_blocks (const TsPlan *plan, guint index, TsLaneSpan *span)
{
  const TsPlot *street = ts_plan_get (plan, TS_LAYER_STREETS, index);
  const TsVec *line = ts_plan_get_points (plan, street);

  for (TS_EACH (const TsPlot, block, plan->layers[TS_LAYER_BLOCKS]))
    for (guint i = 0; block->street == index && i < block->n_points; i++)
      {
        const TsVec *corners = ts_plan_get_points (plan, block);

        /* The street may bend away, so only what lies along it counts. */
        for (guint j = 0; j < 4; j++)
          {
            TsVec point = ts_vec_mix (corners[i], corners[(i + 1) % block->n_points], j / 4.0);

            if (ts_line_locate (line, street->n_points, point, NULL) < BESIDE)
              widen (plan, street, point, span);
          }
      }
}

TsLaneSpan *
ts_lanes_finish (const TsPlan *plan, guint8 *laid, const guint8 *built, guint n_walls)
{
  guint n_streets = ts_plan_count (plan, TS_LAYER_STREETS);
  g_autofree guint *round = join_ends (plan);
  TsLaneSpan *spans = g_new0 (TsLaneSpan, n_streets);
  Lanes self = { plan, laid, round };

  close_gaps (&self, n_walls);
  for (guint i = 0; i < n_streets; i++)
    spans[i] =
        (TsLaneSpan){ is_dead (&self, 2 * i) ? G_MAXFLOAT : 0,
                      is_dead (&self, 2 * i + 1) ? -1.0 : get_street (plan, 2 * i)->n_points - 1 };
  for (guint i = 0; i < ts_plan_count (plan, TS_LAYER_LOTS); i++)
    {
      const TsPlot *lot = ts_plan_get (plan, TS_LAYER_LOTS, i);

      if (built[i] && (is_dead (&self, 2 * lot->street) || is_dead (&self, 2 * lot->street + 1)))
        serve (plan, lot, &spans[lot->street]);
    }

  for (guint i = 0; i < n_streets; i++)
    {
      const TsPlot *street = get_street (plan, 2 * i);

      if (laid[i] && spans[i].to < spans[i].from)
        serve_blocks (plan, i, &spans[i]);
      if (street->kind == TS_WAY_HIGHWAY || street->zone || spans[i].to < spans[i].from)
        spans[i] = (TsLaneSpan){ 0, street->n_points - 1 };

      /* Its only door is at its very end. */
      else if (spans[i].to < spans[i].from + 0.01)
        spans[i] = (TsLaneSpan){ MAX (spans[i].from - 0.1, 0),
                                 MIN (spans[i].to + 0.1, street->n_points - 1) };
    }
  return spans;
}

GArray *
ts_lanes_trace (const TsPlan *plan, const TsPlot *street, TsLaneSpan span)
{
  const TsVec *points = ts_plan_get_points (plan, street);
  GArray *line = g_array_new (FALSE, FALSE, sizeof (TsVec));
  guint first = (guint) span.from, last = (guint) ceil (span.to);

  g_array_append_vals (line, points + first, last - first + 1);
  if (span.from > first)
    g_array_index (line, TsVec, 0) = ts_line_at (points, street->n_points, span.from);
  if (span.to < last)
    g_array_index (line, TsVec, line->len - 1) = ts_line_at (points, street->n_points, span.to);
  return line;
}

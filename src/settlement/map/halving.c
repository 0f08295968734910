/* Finds a good line along which to part a region in two. */
#include "settlement/map/regions.h"

/* A straight way across a region. */
typedef struct
{
  guint edges[2];
  TsVec ends[2];
  double fault;
} Chord;

static TsVec
get_normal (const TsRegion *region, guint edge)
{
  return ts_vec_turn (ts_vec_toward (TS_CORNER (region, edge), TS_CORNER (region, edge + 1)));
}

static gboolean
shoot (const TsRegion *region, Chord *chord, TsVec direction)
{
  TsVec far = ts_vec_step (chord->ends[0], direction, 3 * TS_PLAN_RADIUS);
  double nearest = 2, place, along;

  for (guint i = 0; i < region->points->len; i++)
    if (i != chord->edges[0] &&
        ts_segments_cross (chord->ends[0], far, TS_CORNER (region, i), TS_CORNER (region, i + 1),
                           &place, &along) &&
        place < nearest && place > 1e-6)
      {
        nearest = place;
        chord->edges[1] = i;
      }
  chord->ends[1] = ts_vec_mix (chord->ends[0], far, nearest);
  return nearest <= 1;
}

static double
get_corner_distance (const TsRegion *region, TsVec point)
{
  double nearest = G_MAXFLOAT;

  for (guint i = 0; i < region->points->len; i++)
    if (TS_SIDE (region, i) != TS_SIDE (region, i + 1))
      nearest = MIN (nearest, ts_vec_distance (point, TS_CORNER (region, i + 1)));
  return nearest;
}

/* The best is short, square to both sides, and parts the region evenly. */
static double
judge (const TsRegion *region, const Chord *chord)
{
  guint n = region->points->len;
  double twice = ts_vec_cross (chord->ends[1], chord->ends[0]);
  TsVec last = chord->ends[0];
  double share, skew = 1 + ts_vec_dot (get_normal (region, chord->edges[0]),
                                       get_normal (region, chord->edges[1]));

  for (guint i = 1; i <= (chord->edges[1] + n - chord->edges[0]) % n; i++)
    {
      twice += ts_vec_cross (last, TS_CORNER (region, chord->edges[0] + i));
      last = TS_CORNER (region, chord->edges[0] + i);
    }
  share = fabs ((twice + ts_vec_cross (last, chord->ends[1])) / 2 / region->area - 0.5);
  if (share > 0.36 || get_corner_distance (region, chord->ends[0]) < 13 ||
      get_corner_distance (region, chord->ends[1]) < 13)
    return G_MAXFLOAT;
  return ts_vec_distance (chord->ends[0], chord->ends[1]) / sqrt (region->area) +
         7 * share * share + 0.7 * skew;
}

static Chord
try_chord (const TsRegion *region, double distance)
{
  Chord chord = { .fault = G_MAXFLOAT };
  guint edge = 0;
  TsVec normal;

  for (; edge + 1 < region->points->len &&
         distance > ts_vec_distance (TS_CORNER (region, edge), TS_CORNER (region, edge + 1));
       edge++)
    distance -= ts_vec_distance (TS_CORNER (region, edge), TS_CORNER (region, edge + 1));
  normal = get_normal (region, edge);
  chord.edges[0] = edge;
  chord.ends[0] = ts_vec_step (TS_CORNER (region, edge), ts_vec_turn (normal), -distance);
  if (shoot (region, &chord, normal) &&
      shoot (region, &chord, ts_vec_toward (get_normal (region, chord.edges[1]), normal)))
    chord.fault = judge (region, &chord);
  return chord;
}

/* Makes a crossroads of a near miss. */
static void
snap (const TsSurvey *self, const TsRegion *region, guint edge, TsVec *end)
{
  const GArray *junctions = ts_survey_get_curve (self, TS_SIDE (region, edge))->junctions;
  double reach = MIN (sqrt (region->area) / 7, 30);
  TsVec wanted = *end;

  for (TS_EACH (const TsVec, at, junctions))
    if (ts_vec_distance (*at, wanted) < reach && get_corner_distance (region, *at) > 13 &&
        ts_vec_distance (ts_outline_nearest (TS_POINTS (region->points), *at), *at) < 1e-4)
      {
        reach = ts_vec_distance (*at, wanted);
        *end = *at;
      }
}

/* A long street bends, to meet each side squarely. It starts and ends just outside. */
static GArray *
trace_chord (TsSurvey *self, const TsRegion *region, const Chord *chord, double order)
{
  GArray *line = g_array_new (FALSE, FALSE, sizeof (TsVec));
  double length = ts_vec_distance (chord->ends[0], chord->ends[1]);
  guint n_steps = length < 75 || order >= 1 ? 1 : (guint) MIN (length / 14, 24);
  TsVec handles[2], first, last;

  for (guint i = 0; i < 2; i++)
    {
      TsVec straight = ts_vec_toward (chord->ends[i], chord->ends[!i]);
      TsVec heading =
          ts_vec_mix (get_normal (region, chord->edges[i]), straight, 0.2 + order * 0.8);

      handles[i] =
          ts_vec_place (chord->ends[i], heading, length / 3,
                        length * (1 - order) * ts_random_between (self->random, -0.13, 0.13));
    }
  for (guint i = 0; i <= n_steps; i++)
    {
      double t = (double) i / n_steps;
      TsVec middle = ts_vec_mix (handles[0], handles[1], t);
      TsVec point =
          ts_vec_mix (ts_vec_mix (ts_vec_mix (chord->ends[0], handles[0], t), middle, t),
                      ts_vec_mix (middle, ts_vec_mix (handles[1], chord->ends[1], t), t), t);

      g_array_append_val (line, point);
    }
  first = ts_line_at (TS_POINTS (line), -0.01);
  last = ts_line_at (TS_POINTS (line), n_steps + 0.01);
  g_array_index (line, TsVec, 0) = first;
  g_array_index (line, TsVec, n_steps) = last;
  return line;
}

gboolean
ts_survey_halve (TsSurvey *self, GPtrArray *regions, guint index, TsWay way, double order)
{
  const TsRegion *region = regions->pdata[index];
  double around =
      ts_line_get_length (TS_POINTS (region->points)) +
      ts_vec_distance (TS_CORNER (region, 0), TS_CORNER (region, region->points->len - 1));
  guint n_tries = 7 + (guint) (order * 8);
  Chord best = { .fault = G_MAXFLOAT };
  g_autoptr (GArray) line = NULL;

  for (guint i = 0; i < n_tries || (best.fault > 2 && i < 3 * n_tries); i++)
    {
      Chord chord = try_chord (
          region, around * (i % n_tries + ts_random_between (self->random, 0, 1)) / n_tries);

      if (chord.fault < best.fault)
        best = chord;
    }
  if (best.fault >= G_MAXFLOAT)
    return FALSE;

  for (guint i = 0; i < 2 && way != TS_WAY_NONE; i++)
    snap (self, region, best.edges[i], &best.ends[i]);
  line = trace_chord (self, region, &best, order);
  return ts_survey_part (self, regions, index, line, way);
}

/* From where a line first enters the region to where it leaves. */
static Chord
try_line (const TsRegion *region, TsVec through, TsVec direction)
{
  TsVec from = ts_vec_step (through, direction, -TS_PLAN_RADIUS);
  TsVec to = ts_vec_step (through, direction, TS_PLAN_RADIUS);
  Chord chord = { .fault = G_MAXFLOAT };
  double first = 2, place, along;

  for (guint i = 0; i < region->points->len; i++)
    if (ts_segments_cross (from, to, TS_CORNER (region, i), TS_CORNER (region, i + 1), &place,
                           &along) &&
        place < first)
      {
        first = place;
        chord.edges[0] = i;
      }
  chord.ends[0] = ts_vec_mix (from, to, first);
  if (first <= 1 && shoot (region, &chord, direction))
    chord.fault = judge (region, &chord);
  return chord;
}

gboolean
ts_survey_follow_grid (TsSurvey *self, GPtrArray *regions, guint index, TsWay way,
                       const TsLandscape *land)
{
  const TsRegion *region = regions->pdata[index];
  Chord best = { .fault = G_MAXFLOAT };
  g_autoptr (GArray) line = NULL;

  for (guint k = 0; k < 2; k++)
    {
      TsVec axis = ts_vec_polar (land->flow + k * G_PI / 2, 1);
      double pitch = k ? land->habits.pitch.y : land->habits.pitch.x, min, max;

      ts_points_measure (TS_POINTS (region->points), (TsVec){ 0 }, axis, &min, &max);
      for (int i = (int) ceil ((min + 22) / pitch); i * pitch < max - 22; i++)
        {
          Chord chord =
              try_line (region, ts_vec_step ((TsVec){ 0 }, axis, i * pitch), ts_vec_turn (axis));

          if (chord.fault < best.fault)
            best = chord;
        }
    }
  if (best.fault >= G_MAXFLOAT)
    return FALSE;
  line = trace_chord (self, region, &best, 1);
  return ts_survey_part (self, regions, index, line, way);
}

/* Adds points along the level, to one hand, until one is outside. That is an end of the chord. */
static gboolean
walk_level (const TsRegion *region, const TsLandscape *land, GArray *line, Chord *chord, guint end)
{
  double step = CLAMP (sqrt (region->area) / 9, 10, 24) * (end ? 1 : -1), place, along;

  for (guint n = 0; n < 40; n++)
    {
      TsVec at = TS_POINT (line, end ? line->len - 1 : 0), next = at;

      /* The slope halfway through a step keeps the line from spiralling. */
      for (guint pass = 1; pass <= 2; pass++)
        {
          TsVec slope = ts_landscape_get_slope (land, next);

          if (ts_vec_length (slope) < 0.02)
            return FALSE;
          next = ts_vec_step (at, ts_vec_turn (slope), step * pass / 2 / ts_vec_length (slope));
        }
      g_array_insert_val (line, end ? line->len : 0, next);
      for (guint i = 0; i < region->points->len; i++)
        if (ts_segments_cross (at, next, TS_CORNER (region, i), TS_CORNER (region, i + 1), &place,
                               &along))
          {
            chord->edges[end] = i;
            chord->ends[end] = ts_vec_mix (at, next, place);
            return fabs (ts_vec_dot (ts_vec_toward (at, next), get_normal (region, i))) > 0.55;
          }
    }
  return FALSE;
}

gboolean
ts_survey_follow_contour (TsSurvey *self, GPtrArray *regions, guint index, TsWay way,
                          const TsLandscape *land)
{
  const TsRegion *region = regions->pdata[index];
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (TsVec));
  TsVec centre = ts_region_get_centre (region);
  Chord chord;

  g_array_append_val (line, centre);
  if (!ts_outline_contains (TS_POINTS (region->points), centre) ||
      !walk_level (region, land, line, &chord, 0) || !walk_level (region, land, line, &chord, 1))
    return FALSE;

  /* The terrace on each side must be deep enough to build on. */
  return judge (region, &chord) < 3 && region->area / ts_line_get_length (TS_POINTS (line)) > 44 &&
         ts_survey_part (self, regions, index, line, way);
}

TsVec
ts_region_get_probe (const TsRegion *self)
{
  guint longest = 0;
  Chord chord;

  for (guint i = 1; i < self->points->len; i++)
    if (ts_vec_distance (TS_CORNER (self, i), TS_CORNER (self, i + 1)) >
        ts_vec_distance (TS_CORNER (self, longest), TS_CORNER (self, longest + 1)))
      longest = i;
  chord = (Chord){ { longest },
                   { ts_vec_mix (TS_CORNER (self, longest), TS_CORNER (self, longest + 1), 0.5) } };
  return shoot (self, &chord, get_normal (self, longest))
             ? ts_vec_mix (chord.ends[0], chord.ends[1], 0.5)
             : chord.ends[0];
}

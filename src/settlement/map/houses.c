#include "settlement/map/houses.h"

/* Between neighbours, so that rounding can never make them overlap. */
#define PARTY_WALL 0.12

#define MIN_AREA 24
#define MIN_GIRTH 3.8

/* One side of a block. */
typedef struct
{
  TsVec origin;
  TsVec along;
  TsVec inward;
  double length;
  double depth;
  double standing; /* the side with more takes the corner */
} Side;

/* The ground that a side's houses may use. No two sides share any. */
static TsConvex
get_strip (const TsConvex *ground, const Side *sides, guint index)
{
  const Side *side = &sides[index];
  TsConvex strip = *ground;

  ts_convex_slice (&strip, side->origin, side->inward, -1, side->depth);
  for (guint i = 0; i < ground->n; i++)
    {
      const Side *other = &sides[i];
      TsVec apart = ts_vec_sub (other->inward, side->inward);

      if (i == index || other->depth == 0)
        continue;
      if (fabs (ts_vec_dot (side->inward, other->inward)) > 0.78)
        {
          /* Facing each other, or nearly in line: each keeps what is nearer to it. */
          double level =
              ts_vec_dot (other->origin, other->inward) - ts_vec_dot (side->origin, side->inward);
          double length = MAX (ts_vec_length (apart), 1e-9);

          ts_convex_clip (&strip, (TsVec){ 0 }, (TsVec){ apart.x / length, apart.y / length },
                          level / length + PARTY_WALL, -1);
        }
      else if (other->standing > side->standing)
        ts_convex_clip (&strip, other->origin, other->inward, other->depth + 2 * PARTY_WALL, -1);
    }
  return strip;
}

static void
blunt_corners (TsConvex *self)
{
  TsConvex sharp = *self;

  for (guint i = 0; i < sharp.n; i++)
    {
      TsVec before = ts_convex_get_normal (&sharp, (i + sharp.n - 1) % sharp.n),
            after = ts_convex_get_normal (&sharp, i);
      double cosine = ts_vec_dot (before, after);

      if (cosine < -0.55)
        ts_convex_clip (self, sharp.points[i],
                        ts_vec_toward ((TsVec){ 0 }, ts_vec_step (before, after, 1)),
                        1.6 * sqrt ((1 - cosine) / MAX (1 + cosine, 0.01)), -1);
    }
}

/* A front range with a wing behind it, at one end or in the middle. */
static void
shape_winged (TsHouse *house, const Side *side, TsBox lot, TsRandom *random)
{
  double width = lot.max.x - lot.min.x;
  double body = lot.min.y + (lot.max.y - lot.min.y) * ts_random_between (random, 0.52, 0.64);
  double wing = CLAMP (width * ts_random_between (random, 0.42, 0.58), 3.9, 7);
  double left = lot.min.x + (width - wing) * (width > wing + 5 && ts_random_chance (random, 0.4)
                                                  ? 0.5
                                                  : ts_random_below (random, 2));
  const TsVec corners[] = { lot.min,
                            { lot.max.x, lot.min.y },
                            { lot.max.x, body },
                            { left + wing, body },
                            { left + wing, lot.max.y },
                            { left, lot.max.y },
                            { left, body },
                            { lot.min.x, body } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    if (!((i == 2 || i == 3) && left + wing > lot.max.x - 0.1) &&
        !(i >= 6 && left < lot.min.x + 0.1))
      house->points[house->n_points++] =
          ts_vec_place (side->origin, side->along, corners[i].x, corners[i].y);
}

/* Three ranges round a court that opens to the back. */
static void
shape_court (TsHouse *house, const Side *side, TsBox lot, TsRandom *random)
{
  double wing = (lot.max.x - lot.min.x) * ts_random_between (random, 0.3, 0.35);
  double body = lot.min.y + (lot.max.y - lot.min.y) * ts_random_between (random, 0.4, 0.52);
  const TsVec corners[] = { lot.min,
                            { lot.max.x, lot.min.y },
                            lot.max,
                            { lot.max.x - wing, lot.max.y },
                            { lot.max.x - wing, body },
                            { lot.min.x + wing, body },
                            { lot.min.x + wing, lot.max.y },
                            { lot.min.x, lot.max.y } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    house->points[house->n_points++] =
        ts_vec_place (side->origin, side->along, corners[i].x, corners[i].y);
}

static gboolean
shape_plain (TsHouse *house, const Side *side, TsConvex *plot, double front)
{
  blunt_corners (plot);
  ts_convex_tidy (plot, 1);
  if (plot->n > TS_HOUSE_MAX_POINTS || ts_convex_get_area (plot) < MIN_AREA ||
      ts_convex_get_girth (plot) < MIN_GIRTH)
    return FALSE;

  for (guint i = 0; i < plot->n; i++)
    if (ts_vec_dot (ts_convex_get_normal (plot, i), side->inward) > 0.98 &&
        ts_vec_dot (ts_vec_sub (plot->points[i], side->origin), side->inward) < front + 1 &&
        ts_vec_distance (plot->points[i], plot->points[(i + 1) % plot->n]) > 2)
      {
        for (; house->n_points < plot->n; house->n_points++)
          house->points[house->n_points] = plot->points[(i + house->n_points) % plot->n];
        return TRUE;
      }
  return FALSE;
}

/* The lot is measured along the side and into the block. */
static gboolean
shape (TsHouse *house, const Side *side, const TsConvex *strip, TsBox lot, gboolean is_corner,
       const TsGrain *grain, TsRandom *random)
{
  TsConvex plot = *strip;
  double width = lot.max.x - lot.min.x, depth = lot.max.y - lot.min.y;
  gboolean is_whole;

  ts_convex_slice (&plot, side->origin, side->along, lot.min.x, lot.max.x);
  ts_convex_slice (&plot, side->origin, side->inward, lot.min.y, lot.max.y);
  is_whole = depth > 8.5 && ts_convex_get_area (&plot) > width * depth - 0.001;
  if (is_whole && width > 9.5 && ts_random_chance (random, grain->courts))
    {
      shape_court (house, side, lot, random);
      return TRUE;
    }
  if (is_whole && width > 7 && ts_random_chance (random, MAX (grain->courts, 0.42)))
    {
      shape_winged (house, side, lot, random);
      return TRUE;
    }
  ts_convex_slice (&plot, side->origin, side->inward, -1,
                   lot.min.y + depth * ts_random_between (random, is_corner ? 0.85 : 0.62, 1));
  return shape_plain (house, side, &plot, lot.min.y);
}

static void
build_row (GArray *houses, const Side *side, const TsConvex *strip, int curve, const TsGrain *grain,
           TsRandom *random)
{
  guint count = ts_random_below (random, 2);
  double start, end, at;

  ts_points_measure (strip->points, strip->n, side->origin, side->along, &start, &end);

  /* What lies beyond the ends of the side has no front of its own, so it goes to the end houses. */
  at = MAX (start, 0);
  for (gboolean is_first = TRUE; at < MIN (end, side->length) - 2; is_first = FALSE)
    {
      double left = MIN (end, side->length) - at;
      double width = grain->width * ts_random_between (random, 0.68, 1.35) *
                     (ts_random_chance (random, 0.06) ? 1.5 : 1);
      gboolean has_gap = ts_random_chance (random, grain->gaps);
      double setback = ts_random_between (random, 0, has_gap ? 2 : 0.6);
      TsHouse house = { .curve = curve };
      gboolean is_last;
      TsBox lot;

      if (left - width < grain->width * 0.6)
        width = left > grain->width * 1.5 ? left / 2 : left;
      is_last = width >= left;
      lot.min = (TsVec){ (is_first ? MAX (start, -6) : at) + PARTY_WALL, setback };
      lot.max = (TsVec){ (is_last ? MIN (end, side->length + 6) : at + width) - PARTY_WALL,
                         side->depth - 0.05 };
      at +=
          width + (has_gap ? ts_random_between (random, 1.6, 3.6) * MAX (grain->width / 10, 1) : 0);
      house.is_infill = count++ % 2;
      if (shape (&house, side, strip, lot, is_first || is_last, grain, random))
        g_array_append_val (houses, house);
    }
}

void
ts_houses_build (GArray *houses, const TsConvex *ground, const TsSurvey *survey,
                 const TsGrain *grain)
{
  double girth = ts_convex_get_girth (ground);
  Side sides[TS_CONVEX_MAX];
  guint first = 0;

  for (guint i = 0; i < ground->n; i++)
    {
      TsVec from = ground->points[i], to = ground->points[(i + 1) % ground->n];
      TsWay way =
          ground->tags[i] < 0 ? TS_WAY_NONE : ts_survey_get_curve (survey, ground->tags[i])->way;

      sides[i] = (Side){ from, ts_vec_toward (from, to), ts_convex_get_normal (ground, i),
                         ts_vec_distance (from, to) };
      sides[i].standing = sides[i].length - way * 25.0 + i * 1e-6;
      if (way != TS_WAY_NONE && sides[i].length > 7)
        sides[i].depth = grain->depth * (way == TS_WAY_ALLEY     ? 0.88
                                         : way == TS_WAY_HIGHWAY ? 1.1
                                                                 : 1);
      if (sides[i].standing > sides[first].standing)
        first = i;
    }

  /* A narrow block has room for one row. */
  for (guint i = 0; i < ground->n && girth < 13; i++)
    if (ts_vec_dot (sides[i].inward, sides[first].inward) < -0.78)
      sides[i].depth = 0;

  for (guint i = 0; i < ground->n; i++)
    if (sides[i].depth > 0)
      {
        TsConvex strip = get_strip (ground, sides, i);

        if (strip.n > 0)
          build_row (houses, &sides[i], &strip, ground->tags[i], grain, survey->random);
      }
}

#include "settlement/map/geometry.h"

gboolean
ts_segments_cross (TsVec a, TsVec b, TsVec c, TsVec d, double *along_ab, double *along_cd)
{
  TsVec ab = ts_vec_sub (b, a), cd = ts_vec_sub (d, c), ac = ts_vec_sub (c, a);
  double cross = ts_vec_cross (ab, cd);

  if (fabs (cross) < 1e-9)
    return FALSE;
  *along_ab = ts_vec_cross (ac, cd) / cross;
  *along_cd = ts_vec_cross (ac, ab) / cross;
  return *along_ab >= -1e-9 && *along_ab <= 1 + 1e-9 && *along_cd >= -1e-9 && *along_cd <= 1 + 1e-9;
}

static double
project (TsVec a, TsVec b, TsVec point)
{
  TsVec ab = ts_vec_sub (b, a);
  double square = ts_vec_dot (ab, ab);
  double t = square > 0 ? ts_vec_dot (ts_vec_sub (point, a), ab) / square : 0;

  return CLAMP (t, 0, 1);
}

TsVec
ts_segment_nearest (TsVec a, TsVec b, TsVec point)
{
  return ts_vec_mix (a, b, project (a, b, point));
}

TsBox
ts_points_get_box (const TsVec *points, guint n)
{
  TsBox box = { { G_MAXFLOAT, G_MAXFLOAT }, { -G_MAXFLOAT, -G_MAXFLOAT } };

  for (guint i = 0; i < n; i++)
    {
      box.min = (TsVec){ MIN (box.min.x, points[i].x), MIN (box.min.y, points[i].y) };
      box.max = (TsVec){ MAX (box.max.x, points[i].x), MAX (box.max.y, points[i].y) };
    }
  return box;
}

double
ts_line_get_length (const TsVec *points, guint n)
{
  double length = 0;

  for (guint i = 1; i < n; i++)
    length += ts_vec_distance (points[i - 1], points[i]);
  return length;
}

TsVec
ts_line_at (const TsVec *points, guint n, double place)
{
  guint index = MIN ((guint) MAX (place, 0), n - 2);

  return ts_vec_mix (points[index], points[index + 1], place - index);
}

double
ts_line_locate (const TsVec *points, guint n, TsVec point, double *place)
{
  double best = G_MAXDOUBLE;

  for (guint i = 0; i + 1 < n; i++)
    {
      double t = project (points[i], points[i + 1], point);
      TsVec away = ts_vec_sub (ts_vec_mix (points[i], points[i + 1], t), point);

      if (ts_vec_dot (away, away) < best)
        {
          best = ts_vec_dot (away, away);
          if (place)
            *place = i + t;
        }
    }
  return sqrt (best);
}

TsArc
ts_arc_through (TsVec first, TsVec middle, TsVec last)
{
  TsVec before = ts_vec_toward (first, middle), after = ts_vec_toward (middle, last);

  return (
      TsArc){ middle,
              ts_vec_toward (ts_vec_step ((TsVec){ 0 }, before, -ts_vec_distance (middle, last)),
                             ts_vec_step ((TsVec){ 0 }, after, ts_vec_distance (first, middle))),
              2 * ts_vec_cross (before, after) / fmax (ts_vec_distance (first, last), 1e-9) };
}

TsVec
ts_arc_place (const TsArc *self, double along, double across)
{
  double angle = along * self->bend;

  if (fabs (self->bend) < 1e-6)
    return ts_vec_place (self->middle, self->along, along, across);
  return ts_vec_place (self->middle, self->along, (1 / self->bend - across) * sin (angle),
                       1 / self->bend - (1 / self->bend - across) * cos (angle));
}

double
ts_outline_get_area (const TsVec *points, guint n)
{
  double twice = 0;

  for (guint i = 0, before = n - 1; i < n; before = i++)
    twice += ts_vec_cross (points[before], points[i]);
  return twice / 2;
}

TsVec
ts_outline_get_centre (const TsVec *points, guint n)
{
  TsVec sum = { 0 };
  double twice = 0;

  for (guint i = 2; i < n; i++)
    {
      TsVec a = ts_vec_sub (points[i - 1], points[0]), b = ts_vec_sub (points[i], points[0]);

      sum = ts_vec_step (sum, ts_vec_step (a, b, 1), ts_vec_cross (a, b) / 3);
      twice += ts_vec_cross (a, b);
    }
  return fabs (twice) > 1e-6 ? ts_vec_step (points[0], sum, 1 / twice) : points[0];
}

gboolean
ts_outline_contains (const TsVec *points, guint n, TsVec point)
{
  gboolean inside = FALSE;

  for (guint i = 0, before = n - 1; i < n; before = i++)
    {
      TsVec a = points[before], b = points[i];

      if ((a.y > point.y) != (b.y > point.y) &&
          point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }
  return inside;
}

TsVec
ts_outline_nearest (const TsVec *points, guint n, TsVec point)
{
  TsVec closing = ts_segment_nearest (points[n - 1], points[0], point);
  double place = 0;

  return ts_line_locate (points, n, point, &place) < ts_vec_distance (closing, point)
             ? ts_line_at (points, n, place)
             : closing;
}

TsVec
ts_outline_get_axis (const TsVec *points, guint n)
{
  guint best = 0;

  for (guint i = 1; i < n; i++)
    if (ts_vec_distance (points[i], points[(i + 1) % n]) >
        ts_vec_distance (points[best], points[best + 1]))
      {
        if (i == n - 1)
          return ts_vec_toward (points[i], points[0]);
        best = i;
      }
  return ts_vec_toward (points[best], points[best + 1]);
}

void
ts_points_measure (const TsVec *points, guint n, TsVec origin, TsVec axis, double *min, double *max)
{
  *min = G_MAXFLOAT;
  *max = -G_MAXFLOAT;
  for (guint i = 0; i < n; i++)
    {
      double along = ts_vec_dot (ts_vec_sub (points[i], origin), axis);

      *min = MIN (*min, along);
      *max = MAX (*max, along);
    }
}

TsConvex
ts_convex_from_points (const TsVec *points, guint n)
{
  TsConvex self = { n <= TS_CONVEX_MAX ? n : 0 };

  for (guint i = 0; i < self.n; i++)
    {
      self.points[i] = points[i];
      self.tags[i] = -1;
    }
  return self;
}

TsConvex
ts_convex_from_box (TsBox box)
{
  return ts_convex_from_points (
      (TsVec[]){ box.min, { box.max.x, box.min.y }, box.max, { box.min.x, box.max.y } }, 4);
}

/* A point too many is left out, which only makes a convex polygon smaller. */
static void
push (TsConvex *self, TsVec point, int tag)
{
  if (self->n > 0 && ts_vec_distance (self->points[self->n - 1], point) < 1e-6)
    self->tags[self->n - 1] = tag;
  else if (self->n < TS_CONVEX_MAX)
    {
      self->points[self->n] = point;
      self->tags[self->n++] = tag;
    }
}

void
ts_convex_clip (TsConvex *self, TsVec origin, TsVec normal, double distance, int tag)
{
  double depths[TS_CONVEX_MAX] = { 0 };
  gboolean is_cut = FALSE;
  TsConvex old;

  for (guint i = 0; i < self->n; i++)
    {
      depths[i] = ts_vec_dot (ts_vec_sub (self->points[i], origin), normal) - distance;
      is_cut |= depths[i] < 0;
    }
  if (!is_cut)
    return;

  old = *self;
  self->n = 0;
  for (guint i = 0; i < old.n; i++)
    {
      guint next = (i + 1) % old.n;

      if (depths[i] >= 0)
        push (self, old.points[i], old.tags[i]);
      if ((depths[i] >= 0) != (depths[next] >= 0))
        push (self,
              ts_vec_mix (old.points[i], old.points[next], depths[i] / (depths[i] - depths[next])),
              depths[i] >= 0 ? tag : old.tags[i]);
    }
  if (self->n > 1 && ts_vec_distance (self->points[self->n - 1], self->points[0]) < 1e-6)
    self->n--;
  if (self->n < 3)
    self->n = 0;
}

void
ts_convex_slice (TsConvex *self, TsVec origin, TsVec normal, double from, double to)
{
  ts_convex_clip (self, origin, normal, from, -1);
  ts_convex_clip (self, origin, (TsVec){ -normal.x, -normal.y }, -to, -1);
}

TsVec
ts_convex_get_normal (const TsConvex *self, guint edge)
{
  return ts_vec_turn (ts_vec_toward (self->points[edge], self->points[(edge + 1) % self->n]));
}

void
ts_convex_keep_inside (TsConvex *self, const TsConvex *other, double margin)
{
  TsConvex outer = *other;

  for (guint i = 0; i < outer.n; i++)
    ts_convex_clip (self, outer.points[i], ts_convex_get_normal (&outer, i), margin, outer.tags[i]);
}

gboolean
ts_convex_meets (const TsConvex *self, const TsConvex *other, double margin)
{
  TsConvex shared = *self;

  ts_convex_keep_inside (&shared, other, -margin);
  return shared.n > 0;
}

double
ts_convex_get_area (const TsConvex *self)
{
  return ts_outline_get_area (self->points, self->n);
}

double
ts_convex_get_girth (const TsConvex *self)
{
  double girth = self->n > 0 ? G_MAXFLOAT : 0;

  for (guint i = 0; i < self->n; i++)
    {
      double min, max;

      ts_points_measure (self->points, self->n, self->points[i], ts_convex_get_normal (self, i),
                         &min, &max);
      girth = MIN (girth, max - min);
    }
  return girth;
}

double
ts_convex_get_room (const TsConvex *self)
{
  TsVec centre;

  if (self->n == 0)
    return 0;
  centre = ts_outline_get_centre (self->points, self->n);
  return 2 * ts_vec_distance (centre, ts_outline_nearest (self->points, self->n, centre));
}

void
ts_convex_tidy (TsConvex *self, double distance)
{
  guint kept = 0;

  for (guint i = 0; i < self->n; i++)
    if (kept > 0 && ts_vec_distance (self->points[kept - 1], self->points[i]) < distance)
      self->tags[kept - 1] = self->tags[i];
    else
      {
        self->points[kept] = self->points[i];
        self->tags[kept++] = self->tags[i];
      }
  if (kept > 1 && ts_vec_distance (self->points[kept - 1], self->points[0]) < distance)
    kept--;
  self->n = kept >= 3 ? kept : 0;
}

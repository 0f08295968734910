/* Plane geometry in metres, with y running down the page. A polygon's area is positive when its
 * inside lies on the side of each edge that ts_vec_turn() points to. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x;
  double y;
} TsVec;

typedef struct
{
  TsVec min;
  TsVec max;
} TsBox;

static inline TsVec
ts_vec_sub (TsVec a, TsVec b)
{
  return (TsVec){ a.x - b.x, a.y - b.y };
}

/* a + b × times */
static inline TsVec
ts_vec_step (TsVec a, TsVec b, double times)
{
  return (TsVec){ a.x + b.x * times, a.y + b.y * times };
}

static inline TsVec
ts_vec_mix (TsVec a, TsVec b, double t)
{
  return (TsVec){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static inline double
ts_vec_dot (TsVec a, TsVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
ts_vec_cross (TsVec a, TsVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
ts_vec_length (TsVec a)
{
  return sqrt (a.x * a.x + a.y * a.y);
}

static inline double
ts_vec_distance (TsVec a, TsVec b)
{
  return ts_vec_length (ts_vec_sub (a, b));
}

/* By a quarter. */
static inline TsVec
ts_vec_turn (TsVec a)
{
  return (TsVec){ -a.y, a.x };
}

static inline TsVec
ts_vec_polar (double angle, double length)
{
  return (TsVec){ cos (angle) * length, sin (angle) * length };
}

/* In whole degrees, clockwise from north, which is up the page. */
static inline guint
ts_vec_get_bearing (TsVec a)
{
  return (guint) (lround (atan2 (a.x, -a.y) * 180 / G_PI) + 360) % 360;
}

/* The unit vector from a to b. */
static inline TsVec
ts_vec_toward (TsVec a, TsVec b)
{
  double length = ts_vec_distance (a, b);

  return length > 1e-9 ? (TsVec){ (b.x - a.x) / length, (b.y - a.y) / length } : (TsVec){ 1, 0 };
}

/* origin + along × axis + across × the axis turned. */
static inline TsVec
ts_vec_place (TsVec origin, TsVec axis, double along, double across)
{
  return ts_vec_step (ts_vec_step (origin, axis, along), ts_vec_turn (axis), across);
}

static inline gboolean
ts_box_meets (TsBox a, TsBox b, double margin)
{
  return a.min.x <= b.max.x + margin && b.min.x <= a.max.x + margin &&
         a.min.y <= b.max.y + margin && b.min.y <= a.max.y + margin;
}

/* Whether ab meets cd, and how far along each, from 0 to 1. */
gboolean ts_segments_cross (TsVec a, TsVec b, TsVec c, TsVec d, double *along_ab, double *along_cd);
TsVec ts_segment_nearest (TsVec a, TsVec b, TsVec point);

TsBox ts_points_get_box (const TsVec *points, guint n);

/* Of an open line. A place on it is the index of a point plus the fraction of the way to the next.
 */
double ts_line_get_length (const TsVec *points, guint n);
TsVec ts_line_at (const TsVec *points, guint n, double place);

/* The distance from the point, and optionally the nearest place. */
double ts_line_locate (const TsVec *points, guint n, TsVec point, double *place);

/* A stretch of a circle, or of a straight line, about its middle. */
typedef struct
{
  TsVec middle;
  TsVec along;
  double bend; /* one over the radius, and positive if it curves the way that ts_vec_turn() does */
} TsArc;

/* From the first point to the last. */
TsArc ts_arc_through (TsVec first, TsVec middle, TsVec last);

/* Like ts_vec_place(), with the axis bent. */
TsVec ts_arc_place (const TsArc *self, double along, double across);

/* Of a closed outline. */
double ts_outline_get_area (const TsVec *points, guint n);
TsVec ts_outline_get_centre (const TsVec *points, guint n);
gboolean ts_outline_contains (const TsVec *points, guint n, TsVec point);
TsVec ts_outline_nearest (const TsVec *points, guint n, TsVec point);

/* The direction of the longest edge. */
TsVec ts_outline_get_axis (const TsVec *points, guint n);

/* How far the points reach from the origin along an axis. */
void ts_points_measure (const TsVec *points, guint n, TsVec origin, TsVec axis, double *min,
                        double *max);

#define TS_CONVEX_MAX 20

/* A convex polygon. Each edge, from a point to the next, has a tag. */
typedef struct
{
  guint n;
  TsVec points[TS_CONVEX_MAX];
  int tags[TS_CONVEX_MAX];
} TsConvex;

/* Empty if there are too many points. */
TsConvex ts_convex_from_points (const TsVec *points, guint n);
TsConvex ts_convex_from_box (TsBox box);

/* Keeps what lies at least this far from the origin in the direction of the normal. */
void ts_convex_clip (TsConvex *self, TsVec origin, TsVec normal, double distance, int tag);

/* Keeps what lies between two distances. */
void ts_convex_slice (TsConvex *self, TsVec origin, TsVec normal, double from, double to);

/* Keeps what lies at least this far inside the other, which may be the same polygon. */
void ts_convex_keep_inside (TsConvex *self, const TsConvex *other, double margin);

/* Whether they overlap, or come within about this margin of each other. */
gboolean ts_convex_meets (const TsConvex *self, const TsConvex *other, double margin);

/* The unit vector into the polygon from an edge. */
TsVec ts_convex_get_normal (const TsConvex *self, guint edge);
double ts_convex_get_area (const TsConvex *self);

/* About the width of its narrow way. */
double ts_convex_get_girth (const TsConvex *self);

/* The width of the largest circle about its centre: less than its girth, if it is a wedge. */
double ts_convex_get_room (const TsConvex *self);

/* Takes out points that are nearer than this to the one before. */
void ts_convex_tidy (TsConvex *self, double distance);

/* Grand buildings that are no temple: a mint, a town hall, a college, a citadel's keep. */
#include "settlement/map/era-map-grounds.h"

typedef enum
{
  HALL_NONE,
  HALL_STRONG,  /* turrets round a court */
  HALL_PORTICO, /* columns and a dome */
  HALL_BELFRY,
  HALL_WARDS,
  HALL_BATHS,
} Hall;

static Hall
find_hall (const char *trade)
{
  static const struct
  {
    const char *trade;
    Hall hall;
  } halls[] = {
    { "mint", HALL_STRONG },      { "gaol", HALL_STRONG },        { "barracks", HALL_STRONG },
    { "bank", HALL_PORTICO },     { "courthouse", HALL_PORTICO }, { "library", HALL_PORTICO },
    { "museum", HALL_PORTICO },   { "playhouse", HALL_PORTICO },  { "town-hall", HALL_BELFRY },
    { "guildhall", HALL_BELFRY }, { "manor", HALL_BELFRY },       { "hospital", HALL_WARDS },
    { "university", HALL_WARDS }, { "bathhouse", HALL_BATHS },    { "observatory", HALL_BATHS },
  };

  for (guint i = 0; i < G_N_ELEMENTS (halls); i++)
    if (g_strcmp0 (trade, halls[i].trade) == 0)
      return halls[i].hall;
  return HALL_NONE;
}

static void
add_turrets (TsGrounds *self, TsFeatureKind kind, double x, double y, double radius)
{
  for (guint i = 0; i < 4; i++)
    ts_grounds_add_round (self, kind, i % 2 ? x : -x, i / 2 ? y : -y, radius);
}

/* On a roof that fills the rectangle, and whose front is at the top. */
static void
add_ornament (TsGrounds *self, Hall hall)
{
  double least = MIN (self->along, self->across);

  if (hall == HALL_STRONG)
    {
      ts_grounds_add_floor (self, 0, 0, 0.45, 0.42);
      add_turrets (self, TS_FEATURE_DOME, 0.9, 0.9, MIN (least * 0.36, 4.5));
    }
  else if (hall == HALL_PORTICO)
    {
      ts_grounds_add_floor (self, 0, -0.85, 0.9, 0.27);
      ts_grounds_add_columns (self, -0.74, -0.88, 0.74, -0.88);
      ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0.2, least * 0.58);
    }
  else if (hall == HALL_BELFRY)
    {
      ts_grounds_add_floor (self, 0, -0.7, 0.55 * least / self->along, 0.55 * least / self->across);
      ts_grounds_add_round (self, TS_FEATURE_DOME, 0, -0.7, least * 0.42);
      add_turrets (self, TS_FEATURE_DOME, 0.94, 0.94, MIN (least * 0.2, 2));
    }
  else if (hall == HALL_WARDS)
    {
      for (int side = -1; side <= 1; side += 2)
        ts_grounds_add_floor (self, side * 0.46, 0, 0.3, 0.55);
      ts_grounds_add_round (self, TS_FEATURE_DOME, 0, -0.75, least * 0.25);
    }
  else
    {
      add_turrets (self, TS_FEATURE_DOME, 0.64, 0.6, least * 0.3);
      ts_grounds_add_round (self, TS_FEATURE_DOME, 0, 0, least * 0.58);
    }
}

gboolean
ts_grounds_draw_hall (TsGrounds *self, const TsPlace *place)
{
  Hall hall = find_hall (place->trade);

  if (hall == HALL_NONE)
    return FALSE;
  ts_grounds_cover (self, hall == HALL_WARDS ? TS_FEATURE_PARK : TS_FEATURE_SQUARE);
  ts_grounds_fit (self, hall == HALL_STRONG ? 1.15 : 1.5, 2,
                  8 + 7.0 * MAX (place->founded, TS_SIZE_LARGE_TOWN));
  ts_grounds_add_range (self, -1, -1, 1, 1);
  add_ornament (self, hall);
  return TRUE;
}

void
ts_grounds_adorn_hall (TsGrounds *self, const TsPlot *lot, const TsPlace *place)
{
  const TsVec *points = ts_plan_get_points (self->maker->plan, lot);
  Hall hall = find_hall (place->trade);
  double depth = G_MAXFLOAT;

  if (hall == HALL_NONE)
    return;

  /* Only its front range, if it has a wing. */
  for (guint i = 2; i < lot->n_points; i++)
    depth = MIN (depth, MAX (ts_vec_cross (self->axis, ts_vec_sub (points[i], points[0])), 5));
  self->along = MAX (ts_vec_distance (points[0], points[1]) / 2, 1);
  self->across = depth / 2;
  self->centre = ts_vec_place (points[0], self->axis, self->along, self->across);
  add_ornament (self, hall);
}

/* Lean-to halls along each wall that leaves room for the keep, but for the gate's. */
static void
add_halls (TsGrounds *self)
{
  for (guint i = 0; i < self->ground.n; i++)
    {
      TsVec from = self->ground.points[i], to = self->ground.points[(i + 1) % self->ground.n];
      TsVec along = ts_vec_toward (from, to);
      double length = ts_vec_distance (from, to);
      TsConvex hall = self->ground;

      if (self->ground.tags[i] || length < 30 ||
          ts_vec_cross (along, ts_vec_sub (self->centre, from)) < 21)
        continue;
      ts_convex_keep_inside (&hall, &hall, 2.4);
      ts_convex_slice (&hall, from, ts_convex_get_normal (&self->ground, i), 0,
                       8.5 + 1.5 * ts_scatter (self->salt, i));
      ts_convex_slice (&hall, from, along, 11, length - 11);
      for (guint j = 0; j < self->ground.n; j++)
        if (j != i)
          ts_convex_clip (&hall, self->ground.points[j], ts_convex_get_normal (&self->ground, j),
                          10.5, -1);
      if (hall.n > 0 && ts_convex_get_girth (&hall) > 5)
        ts_grounds_own (self, ts_map_maker_add_convex (self->maker, TS_FEATURE_BUILDING, &hall));
    }
}

/* The ground is the curtain wall, with the gate's side tagged. */
void
ts_grounds_draw_keep (TsGrounds *self)
{
  double luck = ts_scatter (self->salt, self->maker->plan->flow);

  add_halls (self);
  ts_grounds_fit (self, luck < 0.35 ? 1 : 1.25, 14, 36);
  if (luck < 0.35)
    {
      ts_grounds_own (self, ts_grounds_add_oval (self, TS_FEATURE_BUILDING, 1));
      ts_grounds_add_oval (self, TS_FEATURE_FLOOR, 0.6);
      ts_grounds_add_round (self, TS_FEATURE_TOWER, 0, 0, self->across * 0.4);
      return;
    }
  ts_grounds_add_range (self, -0.9, -0.9, 0.9, 0.9);
  add_turrets (self, TS_FEATURE_TOWER, 0.9, 0.9, MIN (self->across * 0.3, 4.5));
  if (luck > 0.7)
    ts_grounds_add_floor (self, 0, 0, 0.4, 0.35);
}

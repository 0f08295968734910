/* The water of a map, and what is on it: bridges, piers, boats and a harbour's mole. */
#include "settlement/map/map-maker.h"

typedef struct
{
  TsMapMaker *maker;
  const TsVec *outline;
  guint n_points;
  gboolean is_river;
  GArray *berths; /* TsVec: where the shore is in use */
} Water;

static gboolean
is_wet (const Water *self, TsVec point)
{
  return ts_outline_contains (self->outline, self->n_points, point);
}

static void
add_bridge (Water *self, const TsPlot *street)
{
  const TsVec *points = ts_plan_get_points (self->maker->plan, street);
  TsVec from = points[0], to = points[street->n_points - 1];
  g_autoptr (GArray) deck =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (TsVec)), points, street->n_points);

  g_array_index (deck, TsVec, 0) = ts_vec_step (from, ts_vec_toward (from, points[1]),
                                                MIN (4.5, ts_vec_distance (from, points[1])));
  g_array_index (deck, TsVec, deck->len - 1) =
      ts_vec_step (to, ts_vec_toward (to, points[street->n_points - 2]),
                   MIN (4.5, ts_vec_distance (to, points[street->n_points - 2])));
  ts_map_maker_add (self->maker, TS_FEATURE_BRIDGE, &g_array_index (deck, TsVec, 0), deck->len,
                    ts_map_maker_get_width (self->maker, street) + 0.4);
  g_array_append_val (self->berths, from);
  g_array_append_val (self->berths, to);
}

static void
add_boat (Water *self, TsVec centre, TsVec axis, double length)
{
  static const TsVec hull[] = { { 1, 0 },         { 0.55, 0.25 }, { 0, 0.32 },    { -0.85, 0.22 },
                                { -0.85, -0.22 }, { 0, -0.32 },   { 0.55, -0.25 } };
  TsVec points[G_N_ELEMENTS (hull)];

  for (guint i = 0; i < G_N_ELEMENTS (hull); i++)
    {
      points[i] = ts_vec_place (centre, axis, hull[i].x * length / 2, hull[i].y * length / 2);
      if (!is_wet (self, points[i]))
        return;
    }
  ts_map_maker_add (self->maker, TS_FEATURE_BOAT, points, G_N_ELEMENTS (hull), 0);
}

static gboolean
has_room (const Water *self, TsVec shore, double room)
{
  for (guint i = 0; i < self->berths->len; i++)
    if (ts_vec_distance (shore, g_array_index (self->berths, TsVec, i)) < room)
      return FALSE;
  return TRUE;
}

/* From the shore that is nearest a door. Never on land: its end must be in the water. */
static void
add_pier (Water *self, TsVec door, double length, double room, guint salt)
{
  TsVec shore = ts_outline_nearest (self->outline, self->n_points, door);
  TsVec out = ts_vec_toward (door, shore);
  double side = ts_scatter (salt, 1) < 0.5 ? -1 : 1, boat = MAX (length * 0.55, 7);

  if (ts_vec_distance (door, shore) > 45 || !has_room (self, shore, room) ||
      !has_room (self, ts_vec_step (shore, out, length), 11) ||
      !is_wet (self, ts_vec_step (shore, out, length + 4)))
    return;
  g_array_append_vals (self->berths, (TsVec[]){ shore, ts_vec_step (shore, out, length) },
                       self->is_river ? 1 : 2);
  ts_map_maker_add_box (self->maker, TS_FEATURE_PIER, ts_vec_step (shore, out, length / 2 - 1.5),
                        out, length / 2 + 1.5, 1.1 + length / 40);
  if (ts_scatter (salt, 2) > 0.75)
    return;
  if (self->is_river)
    add_boat (self, ts_vec_step (shore, out, length + 1.8), ts_vec_turn (out), boat);
  else
    add_boat (self,
              ts_vec_place (shore, out, length * 0.68, side * (2 + length / 40 + boat * 0.16)), out,
              boat);
}

static void
add_works (Water *self, const TsPlot *lot, const TsPlace *place)
{
  const TsVec *points = ts_plan_get_points (self->maker->plan, lot);
  TsVec door = ts_vec_mix (points[0], points[1], 0.5), along = ts_vec_toward (points[0], points[1]);
  TsVec shore = ts_outline_nearest (self->outline, self->n_points, door);
  TsVec out = ts_vec_toward (door, shore);

  for (int i = 0; i < 3 && (place->look == TS_LOOK_DOCKS || place->site == TS_SITE_WATER); i++)
    add_pier (self, ts_vec_step (door, along, ((i + 1) % 3 - 1) * (self->is_river ? 14 : 15)),
              self->is_river ? 7.5 : 34 - 5 * i, 8, place->id * 3 + i);

  if (place->look != TS_LOOK_MILL || !self->is_river || ts_vec_distance (door, shore) > 30)
    return;

  /* Its wheel. */
  g_array_append_val (self->berths, shore);
  ts_map_maker_add_box (self->maker, TS_FEATURE_PIER, ts_vec_step (shore, out, 1.4), out, 1.5, 4);
  for (int i = -2; i <= 2; i++)
    ts_map_maker_add_stroke (self->maker, TS_FEATURE_MARK, ts_vec_place (shore, out, -0.6, i * 1.4),
                             ts_vec_place (shore, out, 3.4, i * 1.4), 0.4);
}

/* Where a road ends at the shore. */
static void
add_landing (Water *self)
{
  const TsEraMap *map = self->maker->map;
  TsVec harbour = ts_outline_nearest (self->outline, self->n_points, (TsVec){ 0 }), end = { 0 };

  for (guint i = 0; i < map->features[TS_FEATURE_ROAD]->len && !self->is_river; i++)
    {
      const TsFeature *road = ts_era_map_get (map, TS_FEATURE_ROAD, i);
      TsVec last = ts_era_map_get_points (map, road)[road->n_points - 1];

      if (road->style <= TS_WAY_MAIN &&
          ts_vec_distance (last, harbour) < ts_vec_distance (end, harbour))
        end = last;
    }
  if (!self->is_river)
    add_pier (self, end, 13 + 3.0 * map->size, 14, 4);

  /* Craft out on the water. */
  for (guint i = 0; i < 2 + 2 * map->size && !self->is_river; i++)
    {
      TsVec at = ts_vec_step (harbour, ts_vec_polar (i * 2.4 + harbour.x, 1),
                              map->reach * (0.3 + 0.5 * ts_scatter (i, map->size)));

      if (ts_vec_distance (at, ts_outline_nearest (self->outline, self->n_points, at)) > 48 &&
          (self->maker->n_walls < 2 || ts_vec_distance (at, harbour) > 240))
        add_boat (self, at, ts_vec_polar (7 * ts_scatter (i, 3), 1), 8 + map->reach / 45);
    }
}

/* An arm that curves out from the shore, with a light at its end. */
static void
add_mole (Water *self, double side, double size)
{
  TsVec harbour = ts_outline_nearest (self->outline, self->n_points, (TsVec){ 0 });
  TsVec out = ts_vec_toward ((TsVec){ 0 }, harbour);
  TsVec root = ts_outline_nearest (self->outline, self->n_points,
                                   ts_vec_place (harbour, out, 0, side * 190 * size));
  TsVec tip = ts_vec_place (harbour, out, (side > 0 ? 175 : 140) * size, side * 38),
        elbow = ts_vec_place (harbour, out, 185 * size, side * 160 * size);
  TsVec banks[2 * 12];
  guint n = G_N_ELEMENTS (banks) / 2;

  for (guint i = 0; i < n; i++)
    {
      double t = (double) i / (n - 1);
      TsVec a = ts_vec_mix (root, elbow, t), b = ts_vec_mix (elbow, tip, t),
            point = ts_vec_mix (a, b, t);

      if (i > 0 && (!is_wet (self, point) ||
                    ts_vec_distance (point, ts_outline_nearest (self->outline, self->n_points,
                                                                point)) < MIN (6.0 * i, 40)))
        return;
      banks[i] = ts_vec_place (point, ts_vec_toward (a, b), i == 0 ? -4 : 0, -3.2);
      banks[2 * n - 1 - i] = ts_vec_place (point, ts_vec_toward (a, b), i == 0 ? -4 : 0, 3.2);
    }
  ts_map_maker_add (self->maker, TS_FEATURE_PIER, banks, 2 * n, 0)->style = TS_STYLE_STONE;
  ts_map_maker_add (self->maker, TS_FEATURE_TOWER, &tip, 1, 5.5);
  g_array_append_vals (self->berths, banks, 4);
  add_boat (self, ts_vec_place (harbour, out, 85 * size, side * 55),
            ts_vec_polar (side + harbour.x, 1), 22);
}

/* A town with no other water is named for the spring that it stands by. */
static void
add_pools (TsMapMaker *self)
{
  gboolean is_first = ts_plan_count (self->plan, TS_LAYER_WATER) == 0;

  for (TS_EACH (const TsPlot, pool, self->plan->layers[TS_LAYER_POOLS]))
    {
      ts_map_maker_add (self, TS_FEATURE_POOL, ts_plan_get_points (self->plan, pool),
                        pool->n_points, 0)
          ->named = is_first ? ts_map_maker_find_name (self, TS_NAMED_WATER, 0) : 0;
      is_first = FALSE;
    }
}

/* One arm, or the other, or both, or an open roadstead. */
static void
add_harbour (Water *self)
{
  const TsPlan *plan = self->maker->plan;
  double luck = ts_scatter (plan->flow, plan->points->len);

  for (int side = -1; side <= 1; side += 2)
    if (plan->edition == 0)
      add_mole (self, side, 1);
    else if (luck < 0.15 || (side < 0 ? luck < 0.5 : luck > 0.65))
      add_mole (self, side, 0.6 + 0.7 * ts_scatter (plan->points->len, side + 1));
}

void
ts_map_maker_add_water (TsMapMaker *self)
{
  const TsPlan *plan = self->plan;
  g_autoptr (GArray) berths = g_array_new (FALSE, FALSE, sizeof (TsVec));
  Water water = { self, .is_river = self->town->terrain == TS_TERRAIN_RIVER, .berths = berths };
  guint n_piers = self->map->size * (water.is_river ? 1 : 5) + !water.is_river;

  add_pools (self);
  if (ts_plan_count (plan, TS_LAYER_WATER) == 0)
    return;
  water.outline = ts_plan_get_points (plan, ts_plan_get (plan, TS_LAYER_WATER, 0));
  water.n_points = ts_plan_get (plan, TS_LAYER_WATER, 0)->n_points;
  ts_map_maker_add (self, TS_FEATURE_WATER, water.outline, water.n_points, 0)->named =
      ts_map_maker_find_name (self, TS_NAMED_WATER, 0);

  for (guint i = 0; i < ts_plan_count (plan, TS_LAYER_STREETS); i++)
    if (self->streets[i] && ts_plan_get (plan, TS_LAYER_STREETS, i)->zone)
      add_bridge (&water, ts_plan_get (plan, TS_LAYER_STREETS, i));
  for (TS_EACH (const TsFeature, feature, self->map->features[TS_FEATURE_GATE]))
    g_array_append_vals (berths, ts_era_map_get_points (self->map, feature), 2);
  if (self->town->terrain == TS_TERRAIN_COAST && self->n_rings > 1)
    add_harbour (&water);
  for (guint i = 0; i < ts_plan_count (plan, TS_LAYER_LOTS); i++)
    if (self->lot_places[i])
      add_works (&water, ts_plan_get (plan, TS_LAYER_LOTS, i), self->lot_places[i]);

  add_landing (&water);
  n_piers += berths->len;
  for (guint i = 0; i < self->n_built && berths->len < n_piers; i++)
    {
      const TsPlot *lot = ts_plan_get (plan, TS_LAYER_LOTS, i);

      if (self->lots[i] && ts_plan_get (plan, TS_LAYER_STREETS, lot->street)->kind == TS_WAY_QUAY)
        add_pier (&water, ts_line_at (ts_plan_get_points (plan, lot), 2, 0.5),
                  water.is_river ? 5 : 12 + MIN (i / 25.0, 12) + 9 * ts_scatter (i, 0), 24, i);
    }
}

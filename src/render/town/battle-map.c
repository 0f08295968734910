#include "render/town/battle-map.h"

#include "settlement/map/chance.h"

#define MIN_SQUARES 50
#define MAX_SQUARES 110

/* In metres: the streets shown round a block, and how far off a solid may cast a shadow into view
 * or stand in the way of a door. */
#define STREET_MARGIN 9.0
#define BEYOND_VIEW 25.0

#define DOOR_WIDTH 1.3
#define GRAND_DOOR_WIDTH 2.4

/* What counts against a side for a door, as so many metres further from the road. */
#define COST_OF_SIDE 6.0
#define COST_OF_BLOCKED 1000.0

static TsBox
get_box (const TsEraMap *map, const TsFeature *feature)
{
  return ts_points_get_box (ts_era_map_get_points (map, feature), feature->n_points);
}

guint
ts_battle_count_squares (const TsEraMap *map, guint place)
{
  const TsFeature *feature = ts_era_map_find_place (map, place);
  TsBox box = feature ? get_box (map, feature) : (TsBox){ 0 };
  double side = MAX (box.max.x - box.min.x, box.max.y - box.min.y) + 2 * STREET_MARGIN;
  guint count = 10 * (guint) ceil (side / TS_BATTLE_SQUARE / 10);

  return CLAMP (count, MIN_SQUARES, MAX_SQUARES);
}

/* The very middle may be a river or a field, so this is the front of the house nearest to it. */
static TsVec
find_middle (const TsEraMap *map)
{
  TsVec middle = map->centre;
  double least = G_MAXDOUBLE;

  for (TS_EACH (const TsFeature, house, map->features[TS_FEATURE_BUILDING]))
    {
      TsVec corner = *ts_era_map_get_points (map, house);

      if (house->lot && ts_vec_distance (corner, map->centre) < least)
        {
          least = ts_vec_distance (corner, map->centre);
          middle = corner;
        }
    }
  return middle;
}

static TsVec
find_centre (const TsEraMap *map, guint place)
{
  const TsFeature *feature = ts_era_map_find_place (map, place);

  if (feature)
    return ts_vec_mix (get_box (map, feature).min, get_box (map, feature).max, 0.5);
  return place ? ts_era_map_find_pin (map, place)->at : find_middle (map);
}

static void
solid_clear (TsSolid *solid)
{
  g_free (solid->points);
}

static void
add_solid (TsBattleMap *self, TsSolidKind kind, const TsFeature *feature, const TsVec *points,
           guint n)
{
  TsSolid solid = { kind, feature, NULL, n, ts_points_get_box (points, n) };
  gboolean is_backward = ts_outline_get_area (points, n) < 0;

  if (n < 3 || !ts_box_meets (solid.box, self->box, BEYOND_VIEW))
    return;
  solid.points = g_new (TsVec, n);
  for (guint i = 0; i < n; i++)
    solid.points[i] = points[is_backward ? (n + 1 - i) % n : i];
  g_array_append_val (self->solids, solid);
}

static void
add_round (TsBattleMap *self, TsSolidKind kind, const TsFeature *feature)
{
  TsVec points[24];
  guint n = feature->size < 1 ? 12 : G_N_ELEMENTS (points);

  for (guint i = 0; i < n; i++)
    points[i] = ts_vec_step (*ts_era_map_get_points (self->map, feature),
                             ts_vec_polar (2 * G_PI * i / n, 1), feature->size);
  add_solid (self, kind, feature, points, n);
}

/* Along one face and back along the other. */
static void
add_wall (TsBattleMap *self, const TsFeature *wall)
{
  const TsVec *line = ts_era_map_get_points (self->map, wall);
  guint n = wall->n_points;
  g_autofree TsVec *faces = g_new (TsVec, 2 * (gsize) n);

  for (guint i = 0; i < n && n > 1; i++)
    {
      TsVec before = ts_vec_toward (line[MAX (i, 1) - 1], line[MAX (i, 1)]);
      TsVec after = i + 1 < n ? ts_vec_toward (line[i], line[i + 1]) : before;
      TsVec along = ts_vec_toward ((TsVec){ 0 }, ts_vec_step (before, after, 1));
      double half = wall->size / 2 / MAX (ts_vec_dot (along, after), 0.5);

      faces[i] = ts_vec_place (line[i], along, 0, -half);
      faces[2 * n - 1 - i] = ts_vec_place (line[i], along, 0, half);
    }
  if (n > 1)
    add_solid (self, TS_SOLID_WALL, wall, faces, 2 * n);
}

/* Its towers stand back from the road if they must, so that the gate can be walked through. */
static void
add_gate (TsBattleMap *self, const TsFeature *gate)
{
  const TsVec *ends = ts_era_map_get_points (self->map, gate);
  double half = gate->size / 2,
         inner = CLAMP (ts_vec_distance (ends[0], ends[1]) / 2 - 2, 0.3, 2.9);

  for (guint i = 0; i < 2; i++)
    {
      TsVec along = ts_vec_toward (ends[i], ends[1 - i]);
      const TsVec corners[] = { ts_vec_place (ends[i], along, -2.9, -half),
                                ts_vec_place (ends[i], along, inner, -half),
                                ts_vec_place (ends[i], along, inner, half),
                                ts_vec_place (ends[i], along, -2.9, half) };

      add_solid (self, TS_SOLID_TOWER, gate, corners, 4);
    }
}

/* Less than 0 inside. */
static double
measure_to_outline (const TsVec *points, guint n, TsVec point)
{
  double distance = ts_vec_distance (point, ts_outline_nearest (points, n, point));

  return ts_outline_contains (points, n, point) ? -distance : distance;
}

static double
measure_to_solids (const TsBattleMap *self, TsVec point, TsSolidKind last)
{
  double least = G_MAXDOUBLE;

  for (TS_EACH (const TsSolid, solid, self->solids))
    if (solid->kind <= last && ts_box_meets (solid->box, (TsBox){ point, point }, BEYOND_VIEW))
      least = fmin (least, measure_to_outline (solid->points, solid->n_points, point));
  return least;
}

static double
measure_to_buildings (const TsBattleMap *self, const TsFeature *dome)
{
  return measure_to_solids (self, *ts_era_map_get_points (self->map, dome), TS_SOLID_BUILDING);
}

gboolean
ts_battle_map_is_well (const TsBattleMap *self, const TsFeature *dome)
{
  return dome->size > 1 && dome->size < 2.3 && measure_to_buildings (self, dome) > dome->size;
}

gboolean
ts_battle_map_is_clear (const TsBattleMap *self, TsVec point, double distance)
{
  for (TsFeatureKind kind = TS_FEATURE_WATER; kind <= TS_FEATURE_POOL; kind++)
    for (TS_EACH (const TsFeature, water, self->map->features[kind]))
      if (ts_outline_contains (ts_era_map_get_points (self->map, water), water->n_points, point))
        return FALSE;
  return measure_to_solids (self, point, TS_SOLID_TOWER) > distance;
}

double
ts_battle_map_measure_to_road (const TsBattleMap *self, TsVec point)
{
  double least = TS_PLAN_RADIUS;

  for (TS_EACH_POINTER (const TsFeature, road, self->roads))
    least = fmin (least, ts_line_locate (ts_era_map_get_points (self->map, road), road->n_points,
                                         point, NULL) -
                             road->size / 2);
  return least;
}

static TsDoor
make_door (const TsSolid *house, guint edge, double share)
{
  TsVec from = house->points[edge], to = house->points[(edge + 1) % house->n_points];
  TsVec along = ts_vec_toward (from, to);
  double length = ts_vec_distance (from, to);
  double width = MIN (house->feature->lot ? DOOR_WIDTH : GRAND_DOOR_WIDTH, length * 0.7);
  double start = (length - width) * share;

  return (TsDoor){ edge,
                   { ts_vec_step (from, along, start), ts_vec_step (from, along, start + width) },
                   { along.y, -along.x } };
}

/* A house's first edge is its front, which wins unless the street is plainly on another side. */
static double
get_door_cost (const TsBattleMap *self, const TsSolid *house, const TsDoor *door)
{
  TsVec middle = ts_vec_mix (door->jambs[0], door->jambs[1], 0.5);
  double cost = ts_battle_map_measure_to_road (self, ts_vec_step (middle, door->out, 0.5));

  /* A step out of the door should be most of a step toward the road. */
  if (cost > ts_battle_map_measure_to_road (self, middle) - 0.25)
    cost += 3 * COST_OF_SIDE;
  if (measure_to_solids (self, ts_vec_step (middle, door->out, 0.35), TS_SOLID_TOWER) < 0.3)
    cost += COST_OF_BLOCKED;
  for (guint i = 0; i < 2; i++)
    if (measure_to_solids (self, ts_vec_step (door->jambs[i], door->out, 0.2), TS_SOLID_TOWER) <
        0.1)
      cost += COST_OF_BLOCKED;
  if (!ts_battle_map_is_clear (self, ts_vec_step (middle, door->out, 0.9), 0.6))
    cost += COST_OF_BLOCKED;
  if (ts_vec_distance (door->jambs[0], door->jambs[1]) < DOOR_WIDTH * 0.6)
    cost += COST_OF_BLOCKED;
  return cost + (house->feature->lot && door->edge == 0 ? 0 : COST_OF_SIDE);
}

static void
place_door (const TsBattleMap *self, TsSolid *house)
{
  guint lot = house->feature->lot;
  const double shares[] = {
    lot ? 0.25 + 0.5 * ts_scatter (lot, 11) : 0.5, 0.4, 0.6, 0.27, 0.73, 0.12, 0.88
  };
  double least = G_MAXDOUBLE;

  for (guint edge = 0; edge < house->n_points; edge++)
    for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
      {
        TsDoor door = make_door (house, edge, shares[i]);
        double cost = get_door_cost (self, house, &door) + (i ? COST_OF_SIDE : 0);

        if (cost < least)
          {
            least = cost;
            house->door = door;
            house->has_door = TRUE;
          }
      }
}

static void
add_solids (TsBattleMap *self)
{
  GArray *const *features = self->map->features;

  for (TS_EACH (const TsFeature, house, features[TS_FEATURE_BUILDING]))
    add_solid (self, TS_SOLID_BUILDING, house, ts_era_map_get_points (self->map, house),
               house->n_points);
  for (TS_EACH (const TsFeature, dome, features[TS_FEATURE_DOME]))
    if (!ts_battle_map_is_well (self, dome) && measure_to_buildings (self, dome) > -dome->size)
      add_round (self, TS_SOLID_TURRET, dome);
  for (TS_EACH (const TsFeature, wall, features[TS_FEATURE_WALL]))
    add_wall (self, wall);
  for (TS_EACH (const TsFeature, gate, features[TS_FEATURE_GATE]))
    add_gate (self, gate);
  for (TS_EACH (const TsFeature, tower, features[TS_FEATURE_TOWER]))
    add_round (self, TS_SOLID_TOWER, tower);
}

TsBattleMap *
ts_battle_map_new (TsEraMap *map, guint place)
{
  TsBattleMap *self;
  TsVec centre;
  double half;

  g_return_val_if_fail (place == 0 || ts_era_map_find_pin (map, place), NULL);

  self = g_new0 (TsBattleMap, 1);
  self->map = ts_era_map_ref (map);
  self->n_squares = ts_battle_count_squares (map, place);
  centre = find_centre (map, place);
  half = self->n_squares * TS_BATTLE_SQUARE / 2;
  self->box = (TsBox){ { centre.x - half, centre.y - half }, { centre.x + half, centre.y + half } };
  self->solids = TS_ARRAY_NEW (TsSolid, solid_clear);
  add_solids (self);
  self->roads = g_ptr_array_new ();
  for (TS_EACH (TsFeature, road, map->features[TS_FEATURE_ROAD]))
    if (ts_box_meets (get_box (map, road), self->box, 3 * BEYOND_VIEW))
      g_ptr_array_add (self->roads, road);
  for (TS_EACH (TsSolid, solid, self->solids))
    if (solid->kind == TS_SOLID_BUILDING && ts_box_meets (solid->box, self->box, 3))
      place_door (self, solid);
  return self;
}

void
ts_battle_map_free (TsBattleMap *self)
{
  ts_era_map_unref (self->map);
  g_ptr_array_unref (self->roads);
  g_array_unref (self->solids);
  g_free (self);
}

/* Woods, and the trees that stand alone on wild ground. The plan's woods are polygons, so trees are
 * planted by a crumpled copy of them, which leaves no edge straight. */
#include "settlement/map/map-maker.h"

#define SIDE 640

/* Of the map's reach: past this the country has faded away. */
#define EXTENT 1.85

typedef enum
{
  COVER_OPEN,
  COVER_WILD,
  COVER_WOOD,
  COVER_BARRED,
} Cover;

typedef struct
{
  TsMapMaker *maker;
  guint8 *cover;
  TsVec corner;
  double cell;
} Woods;

static int
compare_doubles (const void *a, const void *b)
{
  return TS_COMPARE (*(const double *) a, *(const double *) b);
}

static int
to_cell (const Woods *self, double metres)
{
  return (int) CLAMP (floor (metres / self->cell), 0, SIDE - 1);
}

static void
cover_outline (Woods *self, const TsVec *points, guint n, Cover cover)
{
  TsBox box = ts_points_get_box (points, n);
  g_autofree double *crossings = g_new (double, n);

  for (int row = to_cell (self, box.min.y - self->corner.y);
       row <= to_cell (self, box.max.y - self->corner.y); row++)
    {
      double y = self->corner.y + (row + 0.5) * self->cell;
      guint count = 0;

      for (guint i = 0, j = n - 1; i < n; j = i++)
        if ((points[i].y > y) != (points[j].y > y))
          crossings[count++] =
              ts_vec_mix (points[i], points[j], (y - points[i].y) / (points[j].y - points[i].y)).x -
              self->corner.x;
      qsort (crossings, count, sizeof *crossings, compare_doubles);
      for (guint i = 0; i + 1 < count; i += 2)
        memset (self->cover + row * SIDE + to_cell (self, crossings[i]), cover,
                to_cell (self, crossings[i + 1]) - to_cell (self, crossings[i]) + 1);
    }
}

static void
bar_road (Woods *self, const TsFeature *road, double margin)
{
  const TsVec *points = ts_era_map_get_points (self->maker->map, road);
  double half = road->size / 2 + margin;

  for (guint i = 1; i < road->n_points; i++)
    {
      TsVec a = points[i - 1], b = points[i], along = ts_vec_toward (a, b);
      const TsVec corners[] = { ts_vec_place (a, along, -half, -half),
                                ts_vec_place (b, along, half, -half),
                                ts_vec_place (b, along, half, half),
                                ts_vec_place (a, along, -half, half) };

      cover_outline (self, corners, 4, COVER_BARRED);
    }
}

static void
survey (Woods *self, double margin)
{
  const TsPlan *plan = self->maker->plan;
  const TsEraMap *map = self->maker->map;

  memset (self->cover, map->land == TS_LAND_FOREST ? COVER_WOOD : COVER_OPEN, SIDE * SIDE);
  for (TS_EACH (const TsPlot, field, plan->layers[TS_LAYER_FIELDS]))
    cover_outline (self, ts_plan_get_points (plan, field), field->n_points,
                   field->kind == TS_CROP_WOOD   ? COVER_WOOD
                   : field->kind == TS_CROP_WILD ? COVER_WILD
                                                 : COVER_OPEN);
  for (TsFeatureKind kind = TS_FEATURE_WATER; kind <= TS_FEATURE_POOL; kind++)
    for (TS_EACH (const TsFeature, water, map->features[kind]))
      cover_outline (self, ts_era_map_get_points (map, water), water->n_points, COVER_BARRED);
  for (TS_EACH (const TsFeature, road, map->features[TS_FEATURE_ROAD]))
    if (road->style == TS_WAY_HIGHWAY)
      bar_road (self, road, margin);
}

static Cover
get_cover (const Woods *self, TsVec point)
{
  return self->cover[to_cell (self, point.y - self->corner.y) * SIDE +
                     to_cell (self, point.x - self->corner.x)];
}

/* From -0.5 to 0.5, changing smoothly over about so many metres. */
static double
get_noise (TsVec point, double metres, guint salt)
{
  double x = point.x / metres + 4096, y = point.y / metres + 4096;
  guint column = (guint) x + salt * 131, row = (guint) y;
  double right = x - floor (x), down = y - floor (y);

  return (ts_scatter (column, row) * (1 - right) + ts_scatter (column + 1, row) * right) *
             (1 - down) +
         (ts_scatter (column, row + 1) * (1 - right) + ts_scatter (column + 1, row + 1) * right) *
             down -
         0.5;
}

/* How likely a tree is here. */
static double
get_density (const Woods *self, TsVec point, double spacing)
{
  static const double on_wild[TS_N_LANDS] = { 0.05, 0.05, 0.1, 0.03, 0, 0.06 };
  TsLand land = self->maker->map->land;
  guint salt = self->maker->plan->flow;
  double sway = MIN (7 * spacing, 70);
  TsVec source = { point.x + sway * get_noise (point, sway, salt) +
                       2 * spacing * get_noise (point, 2 * spacing, 1),
                   point.y + sway * get_noise (point, sway, salt + 1) +
                       2 * spacing * get_noise (point, 2 * spacing, 2) };
  Cover cover = get_cover (self, source);
  double glade = get_noise (point, 7 * spacing, salt + 2);

  if (cover == COVER_WILD)
    return glade < -0.15 ? 4 * on_wild[land] : on_wild[land] / 4;
  if (cover != COVER_WOOD || glade > 0.33)
    return 0;
  return land == TS_LAND_DESERT ? 0.3 : land == TS_LAND_SNOW ? 0.8 : 1;
}

static void
try_tree (Woods *self, int column, int row, double spacing)
{
  TsVec point = { (column + 0.5 * (row & 1) + 0.7 * ts_scatter (column, row)) * spacing,
                  (row + 0.7 * ts_scatter (row, column + 5)) * spacing };
  double fade = ts_map_maker_get_fade (self->maker, point);

  if (fade < 0.92 && get_cover (self, point) != COVER_BARRED &&
      ts_scatter (column + 9, row + 3) < get_density (self, point, spacing))
    ts_map_maker_plant (self->maker, point,
                        spacing * (0.52 + 0.3 * ts_scatter (column + 3, row + 11)), fade);
}

/* A desert's only trees stand at its water. */
static void
ring_with_palms (TsMapMaker *self, const TsFeature *water, double grain)
{
  g_autofree TsVec *shore =
      g_memdup2 (ts_era_map_get_points (self->map, water), water->n_points * sizeof (TsVec));
  double side = ts_outline_get_area (shore, water->n_points) > 0 ? -1 : 1;

  for (guint i = 0; i < water->n_points; i++)
    {
      TsVec from = shore[i], to = shore[(i + 1) % water->n_points];
      double fade = ts_map_maker_get_fade (self, from);

      for (guint j = 0; fade < 0.9 && j < MIN (ts_vec_distance (from, to) / (5 * grain), 12); j++)
        ts_map_maker_plant (self,
                            ts_vec_place (ts_vec_mix (from, to, ts_scatter (i, j)),
                                          ts_vec_toward (from, to), 0,
                                          side * (2 + 14 * grain * pow (ts_scatter (j, i + 1), 2))),
                            (2.8 + 1.2 * ts_scatter (i + 2, j)) * grain, fade);
    }
}

void
ts_map_maker_add_woods (TsMapMaker *self, double grain)
{
  const TsEraMap *map = self->map;
  double half = EXTENT * map->reach;
  g_autofree guint8 *cover = g_malloc (SIDE * SIDE);
  Woods woods = { self, cover, { map->centre.x - half, map->centre.y - half }, 2 * half / SIDE };

  /* A forest's trees are old and large, and so few enough to draw quickly. */
  double spacing = (map->land == TS_LAND_FOREST ? 9 : 6.6) * grain;

  survey (&woods, spacing * 0.4);
  for (int row = (int) (woods.corner.y / spacing); row * spacing < map->centre.y + half; row++)
    for (int column = (int) (woods.corner.x / spacing); column * spacing < map->centre.x + half;
         column++)
      try_tree (&woods, column, row, spacing);

  for (TsFeatureKind kind = map->terrain == TS_TERRAIN_COAST ? TS_FEATURE_POOL : TS_FEATURE_WATER;
       kind <= TS_FEATURE_POOL && map->land == TS_LAND_DESERT; kind++)
    for (TS_EACH (const TsFeature, water, map->features[kind]))
      ring_with_palms (self, water, grain);
}

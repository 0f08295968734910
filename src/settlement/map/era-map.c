#include "settlement/map/built-lots.h"
#include "settlement/map/map-maker.h"
#include "settlement/map/siting.h"

static void
pin_clear (TsPin *pin)
{
  g_free (pin->name);
  g_free (pin->entry);
}

static void
label_clear (TsDistrictLabel *label)
{
  g_free (label->name);
}

static void
caption_clear (TsMapCaption *caption)
{
  g_free (caption->name);
}

static void
map_clear (TsEraMap *self)
{
  g_array_unref (self->points);
  g_array_unref (self->pins);
  g_array_unref (self->labels);
  g_array_unref (self->captions);
  ts_plan_unref (self->plan);
  g_ptr_array_unref (self->street_names);
  g_free (self->title);
  for (guint i = 0; i < TS_N_FEATURE_KINDS; i++)
    g_array_unref (self->features[i]);
}

TS_DEFINE_REF_FUNCS (TsEraMap, ts_era_map, map_clear)

TsFeature *
ts_map_maker_add (TsMapMaker *self, TsFeatureKind kind, const TsVec *points, guint n_points,
                  double size)
{
  GArray *features = self->map->features[kind];
  TsFeature feature = { self->map->points->len, n_points, size };

  g_array_append_vals (self->map->points, points, n_points);
  g_array_append_val (features, feature);
  return &g_array_index (features, TsFeature, features->len - 1);
}

TsFeature *
ts_map_maker_add_convex (TsMapMaker *self, TsFeatureKind kind, const TsConvex *shape)
{
  return ts_map_maker_add (self, kind, shape->points, shape->n, 0);
}

TsFeature *
ts_map_maker_add_box (TsMapMaker *self, TsFeatureKind kind, TsVec centre, TsVec axis, double along,
                      double across)
{
  const TsVec corners[] = { ts_vec_place (centre, axis, -along, -across),
                            ts_vec_place (centre, axis, along, -across),
                            ts_vec_place (centre, axis, along, across),
                            ts_vec_place (centre, axis, -along, across) };

  return ts_map_maker_add (self, kind, corners, 4, 0);
}

void
ts_map_maker_add_stroke (TsMapMaker *self, TsFeatureKind kind, TsVec from, TsVec to, double width)
{
  ts_map_maker_add (self, kind, (TsVec[]){ from, to }, 2, width);
}

gboolean
ts_map_maker_shows (const TsMapMaker *self, const TsPlace *place)
{
  return place && place->founded <= self->map->size;
}

static void
note_places (TsMapMaker *self)
{
  for (TS_EACH (const TsPlace, place, self->town->places))
    if (place->block)
      self->block_places[place->block - 1] = place;
    else if (place->lot && ts_map_maker_shows (self, place))
      self->lot_places[place->lot - 1] = place;
}

static void
add_pins (TsMapMaker *self)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (self->town);

  for (guint i = 0; i < places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      TsPin pin = { place->id, i + 1, .is_secret = place->is_secret };

      if (!ts_map_maker_shows (self, place) || (!place->lot && !place->block))
        continue;
      pin.at = ts_place_get_position (place, self->plan);
      pin.name = ts_settlement_dup_text (self->town, TS_PART_NAME, place->id);
      pin.entry = g_strdup (place->entry);
      g_array_append_val (self->map->pins, pin);
    }
}

static void
frame (TsEraMap *self)
{
  static const TsFeatureKind kinds[] = { TS_FEATURE_BUILDING, TS_FEATURE_TOWER, TS_FEATURE_SQUARE,
                                         TS_FEATURE_PARK, TS_FEATURE_CEMETERY };
  TsBox box = { { -40, -40 }, { 40, 40 } };

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < self->features[kinds[k]]->len; i++)
      {
        const TsVec *point = ts_era_map_get_points (self, ts_era_map_get (self, kinds[k], i));

        box = ts_points_get_box ((TsVec[]){ box.min, box.max, *point }, 3);
      }
  self->centre = ts_vec_mix (box.min, box.max, 0.5);
  self->reach = MAX (box.max.x - box.min.x, box.max.y - box.min.y) * 0.53 + 62;
}

TsEraMap *
ts_era_map_new (const TsSettlement *town, TsSize era)
{
  const TsPlan *plan = town->plan;
  TsEraMap *map = g_atomic_rc_box_new0 (TsEraMap);
  g_autofree guint8 *lots = ts_settlement_find_built_lots (town, MIN (era, town->size));
  g_autofree guint8 *streets = g_malloc0 (ts_plan_count (plan, TS_LAYER_STREETS));
  g_autofree const TsPlace **lot_places =
      g_new0 (const TsPlace *, ts_plan_count (plan, TS_LAYER_LOTS));
  g_autofree const TsPlace **block_places =
      g_new0 (const TsPlace *, ts_plan_count (plan, TS_LAYER_BLOCKS));
  TsMapMaker self = { map,
                      town,
                      plan,
                      .lots = lots,
                      .streets = streets,
                      .lot_places = lot_places,
                      .block_places = block_places };

  map->points = g_array_new (FALSE, FALSE, sizeof (TsVec));
  for (guint i = 0; i < TS_N_FEATURE_KINDS; i++)
    map->features[i] = g_array_new (FALSE, FALSE, sizeof (TsFeature));
  map->pins = TS_ARRAY_NEW (TsPin, pin_clear);
  map->labels = TS_ARRAY_NEW (TsDistrictLabel, label_clear);
  map->captions = TS_ARRAY_NEW (TsMapCaption, caption_clear);
  map->plan = ts_plan_ref (town->plan);
  map->land = town->land;
  map->terrain = town->terrain;
  map->street_names = g_ptr_array_new_with_free_func (g_free);
  for (TS_EACH (const TsStreet, street, town->streets))
    g_ptr_array_add (map->street_names,
                     ts_settlement_dup_text (town, TS_PART_STREET_NAME, street->id));
  map->title = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);
  map->size = MIN (era, town->size);
  map->population = town->eras[map->size].population;
  map->year = town->eras[map->size].last_year;

  self.n_built = ts_plan_count_built (plan, map->population);
  self.n_walls = ts_settlement_count_walls (town, map->size);
  self.n_rings = self.n_walls;
  while (self.n_rings < TS_N_RINGS && ts_usual_wall_eras[self.n_rings] <= map->size)
    self.n_rings++;
  note_places (&self);
  ts_map_maker_add_town (&self);
  add_pins (&self);
  frame (map);
  ts_map_maker_add_water (&self);
  ts_map_maker_add_country (&self);
  ts_map_maker_add_captions (&self);
  return map;
}

const TsFeature *
ts_era_map_find_at (const TsEraMap *self, TsVec point, double distance)
{
  const TsFeature *found = NULL;

  for (TsFeatureKind kind = TS_FEATURE_SQUARE; kind <= TS_FEATURE_BUILDING; kind++)
    for (TS_EACH (const TsFeature, feature, self->features[kind]))
      {
        const TsVec *points = ts_era_map_get_points (self, feature);
        double away;

        if ((!feature->place && kind != TS_FEATURE_BUILDING) ||
            !ts_box_meets (ts_points_get_box (points, feature->n_points), (TsBox){ point, point },
                           distance))
          continue;
        away = ts_outline_contains (points, feature->n_points, point)
                   ? 0
                   : ts_vec_distance (ts_outline_nearest (points, feature->n_points, point), point);
        if (away <= distance && !(found && found->place && distance == 0))
          {
            distance = away;
            found = feature;
          }
      }
  return found;
}

const TsPin *
ts_era_map_find_pin (const TsEraMap *self, guint place)
{
  for (TS_EACH (const TsPin, pin, self->pins))
    if (pin->place == place)
      return pin;
  return NULL;
}

const TsFeature *
ts_era_map_find_place (const TsEraMap *self, guint place)
{
  for (TsFeatureKind kind = TS_FEATURE_SQUARE; kind <= TS_FEATURE_BUILDING && place; kind++)
    for (TS_EACH (const TsFeature, feature, self->features[kind]))
      if (feature->place == place)
        return feature;
  return NULL;
}

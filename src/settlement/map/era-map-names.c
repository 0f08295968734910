/* What has a name on a map, and the lines along which names are written. */
#include "settlement/map/map-maker.h"
#include "settlement/map/map-names.h"

#define N_WATER_SAMPLES 18

guint
ts_map_maker_find_name (const TsMapMaker *self, TsNamed what, guint index)
{
  const TsMapName *named = ts_settlement_find_map_name (self->town, what, index);

  return named ? named->id : 0;
}

static TsMapCaption *
add_caption (TsMapMaker *self, TsMapCaptionKind kind, guint id, const TsVec *points, guint n)
{
  TsThing thing = { kind == TS_CAPTION_STREET ? TS_KIND_STREET : TS_KIND_MAP_NAME, id };
  GArray *captions = self->map->captions;

  TS_APPEND (captions, TsMapCaption, kind, thing, ts_settlement_dup_name (self->town, thing),
             self->map->points->len, n, .length = ts_line_get_length (points, n));
  g_array_append_vals (self->map->points, points, n);
  return &g_array_index (captions, TsMapCaption, captions->len - 1);
}

/* A river's outline runs down one bank and back up the other. */
static void
name_river (TsMapMaker *self, const TsFeature *river)
{
  const TsVec *banks = ts_era_map_get_points (self->map, river);
  guint half = river->n_points / 2, rest = river->n_points - half;
  g_autoptr (GArray) course = g_array_new (FALSE, FALSE, sizeof (TsVec));

  for (guint i = 0; i < half && rest > 1; i++)
    if (ts_vec_distance (banks[i], self->map->centre) < 1.5 * self->map->reach)
      {
        double place;
        TsVec middle;

        ts_line_locate (banks + half, rest, banks[i], &place);
        middle = ts_vec_mix (banks[i], ts_line_at (banks + half, rest, place), 0.5);
        g_array_append_val (course, middle);
      }
  if (course->len > 1)
    add_caption (self, TS_CAPTION_WATER, river->named, (TsVec *) course->data, course->len);
}

/* Out in the open, but no further from the town than that takes. */
static void
name_open_water (TsMapMaker *self, const TsFeature *water)
{
  const TsVec *shore = ts_era_map_get_points (self->map, water);
  TsVec best = ts_outline_nearest (shore, water->n_points, self->map->centre);
  double reach = self->map->reach, most = -G_MAXFLOAT;

  for (guint row = 0; row <= N_WATER_SAMPLES; row++)
    for (guint column = 0; column <= N_WATER_SAMPLES; column++)
      {
        TsVec away = { 1.6 * column / N_WATER_SAMPLES - 0.8, 1.8 * row / N_WATER_SAMPLES - 0.9 };
        TsVec point = ts_vec_step (self->map->centre, away, reach);
        double room;

        if (!ts_outline_contains (shore, water->n_points, point))
          continue;
        room = ts_vec_distance (point, ts_outline_nearest (shore, water->n_points, point)) / reach;
        room = MIN (room, 0.3) - 0.15 * ts_vec_length (away);
        if (room > most)
          {
            most = room;
            best = point;
          }
      }
  add_caption (self, TS_CAPTION_WATER, water->named, &best, 1);
}

static void
name_features (TsMapMaker *self, TsFeatureKind kind, TsMapCaptionKind caption)
{
  for (TS_EACH (const TsFeature, feature, self->map->features[kind]))
    if (feature->named)
      {
        TsBox box =
            ts_points_get_box (ts_era_map_get_points (self->map, feature), feature->n_points);

        add_caption (self, caption, feature->named, (TsVec[]){ ts_vec_mix (box.min, box.max, 0.5) },
                     1);
      }
}

/* Adds the road to whichever end of the course it meets, if any. */
static gboolean
join (const TsEraMap *map, GArray *course, const TsFeature *road)
{
  const TsVec *points = ts_era_map_get_points (map, road);
  guint last = road->n_points - 1;

  for (guint way = 0; way < 4; way++)
    {
      gboolean is_at_end = way & 1, is_backward = way & 2;

      if (ts_vec_distance (g_array_index (course, TsVec, is_at_end ? course->len - 1 : 0),
                           points[is_backward ? last : 0]) > 0.5)
        continue;
      for (guint i = 1; i <= last; i++)
        g_array_insert_vals (course, is_at_end ? course->len : 0,
                             &points[is_backward ? last - i : i], 1);
      return TRUE;
    }
  return FALSE;
}

/* Takes from a street's roads as many as make one line. */
static void
name_course (TsMapMaker *self, GPtrArray *roads)
{
  const TsFeature *first = g_ptr_array_steal_index (roads, 0);
  g_autoptr (GArray) course = g_array_new (FALSE, FALSE, sizeof (TsVec));

  g_array_append_vals (course, ts_era_map_get_points (self->map, first), first->n_points);
  for (guint i = 0; i < roads->len;)
    if (join (self->map, course, roads->pdata[i]))
      {
        g_ptr_array_remove_index (roads, i);
        i = 0;
      }
    else
      i++;
  add_caption (self, TS_CAPTION_STREET, first->street, (TsVec *) course->data, course->len)->way =
      first->style;
}

static void
name_streets (TsMapMaker *self)
{
  g_autoptr (GPtrArray) streets =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint id = 0; id <= self->town->streets->len; id++)
    g_ptr_array_add (streets, g_ptr_array_new ());
  for (TS_EACH (TsFeature, road, self->map->features[TS_FEATURE_ROAD]))
    g_ptr_array_add (streets->pdata[road->street], road);
  for (guint id = 1; id < streets->len; id++)
    while (((GPtrArray *) streets->pdata[id])->len > 0)
      name_course (self, streets->pdata[id]);
}

static int
compare_captions (gconstpointer a, gconstpointer b)
{
  const TsMapCaption *one = a, *other = b;

  if (one->kind != other->kind)
    return TS_COMPARE (one->kind, other->kind);
  return one->way != other->way ? TS_COMPARE (one->way, other->way)
                                : TS_COMPARE (other->length, one->length);
}

void
ts_map_maker_add_captions (TsMapMaker *self)
{
  for (TS_EACH (const TsFeature, water, self->map->features[TS_FEATURE_WATER]))
    if (water->named)
      (self->map->terrain == TS_TERRAIN_RIVER ? name_river : name_open_water) (self, water);
  name_features (self, TS_FEATURE_POOL, TS_CAPTION_WATER);
  name_features (self, TS_FEATURE_SQUARE, TS_CAPTION_LANDMARK);
  name_features (self, TS_FEATURE_PARK, TS_CAPTION_LANDMARK);
  name_features (self, TS_FEATURE_GATE, TS_CAPTION_GATE);
  name_streets (self);
  g_array_sort (self->map->captions, compare_captions);
}

static gboolean
is_called (const TsSettlement *town, TsThing thing, const char *name)
{
  g_autofree char *now = ts_settlement_dup_name (town, thing);

  return g_str_equal (now, name);
}

gboolean
ts_era_map_has_names_of (const TsEraMap *self, const TsSettlement *town)
{
  for (TS_EACH (const TsDistrictLabel, label, self->labels))
    if (!is_called (town, (TsThing){ TS_KIND_MAP_NAME, label->named }, label->name))
      return FALSE;
  for (TS_EACH (const TsMapCaption, caption, self->captions))
    if (!is_called (town, caption->thing, caption->name))
      return FALSE;
  return TRUE;
}

GArray *
ts_era_map_list_named (const TsEraMap *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsDistrictLabel, label, self->labels))
    g_array_append_vals (ids, &label->named, 1);
  for (TS_EACH (const TsMapCaption, caption, self->captions))
    if (caption->thing.kind == TS_KIND_MAP_NAME)
      g_array_append_vals (ids, &caption->thing.id, 1);
  return ids;
}

gboolean
ts_era_map_locate_named (const TsEraMap *self, guint named, TsVec *point)
{
  for (TS_EACH (const TsDistrictLabel, label, self->labels))
    if (label->named == named)
      {
        *point = label->at;
        return TRUE;
      }
  for (TS_EACH (const TsMapCaption, caption, self->captions))
    if (caption->thing.kind == TS_KIND_MAP_NAME && caption->thing.id == named)
      {
        *point = g_array_index (self->points, TsVec, caption->first + caption->n_points / 2);
        return TRUE;
      }
  return FALSE;
}

guint
ts_era_map_find_named_at (const TsEraMap *self, TsVec point)
{
  for (TsFeatureKind kind = TS_FEATURE_GATE; kind >= TS_FEATURE_WATER; kind--)
    for (TS_EACH (const TsFeature, feature, self->features[kind]))
      {
        const TsVec *points = ts_era_map_get_points (self, feature);
        TsVec at;

        if (feature->named &&
            (kind == TS_FEATURE_GATE ? ts_line_locate (points, 2, point, NULL) < feature->size / 2
                                     : ts_outline_contains (points, feature->n_points, point)) &&
            ts_era_map_locate_named (self, feature->named, &at))
          return feature->named;
      }
  return 0;
}

/* Finds, names and selects the places, houses, streets and districts on the map. */
#include <glib/gi18n.h>

#include "app/builder/map/town-canvas-private.h"
#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "base/words.h"
#include "settlement/map/streets.h"

/* How near, in pixels, counts as on it. */
#define ROOF_REACH 2
#define STREET_REACH 4

static guint
find_street (const TsEraMap *map, TsVec at, double reach)
{
  guint street = 0;

  for (TS_EACH (const TsFeature, road, map->features[TS_FEATURE_ROAD]))
    for (guint i = 1; road->street && i < road->n_points; i++)
      {
        const TsVec *points = ts_era_map_get_points (map, road);
        double away = ts_vec_distance (ts_segment_nearest (points[i - 1], points[i], at), at) -
                      road->size / 2;

        if (away < reach)
          {
            reach = away;
            street = road->street;
          }
      }
  return street;
}

static gboolean
is_gate (TsTownCanvas *self, guint id)
{
  const TsMapName *named =
      ts_settlement_find (self->image->request.town, (TsThing){ TS_KIND_MAP_NAME, id });

  return named && named->what == TS_NAMED_GATE;
}

/* What is right under the point comes before what is only near it. */
TsMapSpot
ts_town_canvas_find_spot (TsTownCanvas *self, TsVec point)
{
  const TsEraMap *map = ts_town_canvas_has_map (self) ? self->image->map : NULL;
  guint pin = map ? ts_town_image_find_pin (self->image, &self->camera, point) : 0;
  TsVec at = ts_view_to_map (&self->camera, point);
  const TsFeature *feature;
  guint street;
  TsThing name;
  guint named;

  if (!map || pin)
    return (TsMapSpot){ pin };

  name = ts_town_image_find_name (self->image, &self->camera, point);
  if (name.id)
    return name.kind == TS_KIND_STREET ? (TsMapSpot){ .street = name.id }
                                       : (TsMapSpot){ .named = name.id };

  /* A gate stands over its street. */
  named = ts_era_map_find_named_at (map, at);
  if (is_gate (self, named))
    return (TsMapSpot){ .named = named };

  feature = ts_era_map_find_at (map, at, 0);
  street = feature ? 0 : find_street (map, at, 0);
  if (!feature && !street)
    feature = ts_era_map_find_at (map, at, ROOF_REACH / self->camera.scale);

  if (feature && feature->place)
    return (TsMapSpot){ feature->place };
  if (feature)
    return (TsMapSpot){ .house = feature->lot ? feature->lot : TS_NO_DWELLING };
  street = street ? street : find_street (map, at, STREET_REACH / self->camera.scale);
  return (TsMapSpot){ .street = street, .named = street ? 0 : named };
}

TsMapSpot
ts_town_canvas_get_selected_spot (TsTownCanvas *self)
{
  const TsPerson *person =
      ts_settlement_find_person (ts_settlement_view_get_settlement (self->view),
                                 ts_settlement_view_get_id (self->view, TS_KIND_PERSON));

  return (TsMapSpot){ ts_settlement_view_get_place (self->view),
                      person && ts_person_is_here (person)
                          ? person->lot
                          : ts_settlement_view_get_house (self->view),
                      ts_settlement_view_get_id (self->view, TS_KIND_STREET),
                      ts_settlement_view_get_id (self->view, TS_KIND_MAP_NAME) };
}

void
ts_town_canvas_select_spot (TsTownCanvas *self, TsMapSpot spot, gboolean opens)
{
  if (spot.house)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.select-house", "(ub)", spot.house, opens);
  else if (spot.named)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.select", "(uub)", TS_KIND_MAP_NAME,
                                spot.named, opens);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.select", "(uub)",
                                spot.street ? TS_KIND_STREET : TS_KIND_PLACE,
                                spot.street ? spot.street : spot.place, opens);
}

static char *
describe_place (const TsSettlement *town, const TsPlace *place)
{
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NAME, place->id);
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *address = ts_place_dup_address (place, town);

  return g_strdup_printf ("%u. %s\n%s\n%s", ts_settlement_get_number (town, place), name, entry,
                          address);
}

/* From the settlement, since the map is kept while names are typed. */
char *
ts_town_canvas_describe_spot (TsTownCanvas *self, TsMapSpot spot)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  const TsPlace *place = ts_settlement_find_place (town, spot.place);

  if (place)
    return describe_place (town, place);
  if (spot.house == TS_NO_DWELLING)
    return g_strdup (_ ("Not a dwelling"));
  if (spot.house)
    return ts_settlement_dup_address (town, spot.house);
  if (spot.named)
    return ts_settlement_dup_text (town, TS_PART_MAP_NAME, spot.named);
  return spot.street ? ts_settlement_dup_text (town, TS_PART_STREET_NAME, spot.street) : NULL;
}

const TsFeature *
ts_town_canvas_find_marked_roof (TsTownCanvas *self)
{
  guint house = ts_town_canvas_get_selected_spot (self).house;

  if (house == TS_NO_DWELLING)
    return ts_era_map_find_at (self->image->map, self->picked, ROOF_REACH / self->camera.scale);

  for (TS_EACH (const TsFeature, roof, self->image->map->features[TS_FEATURE_BUILDING]))
    if (house && roof->lot == house)
      return roof;
  return NULL;
}

/* Houses in the order of their addresses. */
static double
rank (const TsSettlement *town, guint lot)
{
  return (double) ts_settlement_get_lot_street (town, lot) * (TS_MAX_LOTS + 1) + lot;
}

void
ts_town_canvas_select_next_house (TsTownCanvas *self, int step)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  const TsFeature *from = step ? ts_town_canvas_find_marked_roof (self) : NULL;
  g_autofree char *text = NULL;
  double least = G_MAXDOUBLE;
  TsMapSpot next = { 0 };

  for (TS_EACH (const TsFeature, roof, self->image->map->features[TS_FEATURE_BUILDING]))
    {
      double gap = !roof->lot ? 0
                   : from && from->lot
                       ? step * (rank (town, roof->lot) - rank (town, from->lot))
                       : 1 + ts_vec_distance (*ts_era_map_get_points (self->image->map, roof),
                                              self->goal.centre);

      if (gap > 0 && gap < least)
        {
          least = gap;
          next.house = roof->lot;
        }
    }
  if (!next.house)
    return;

  text = ts_town_canvas_describe_spot (self, next);
  ts_town_canvas_select_spot (self, next, FALSE);
  ts_compat_announce (GTK_WIDGET (self), text);
}

void
ts_town_canvas_select_next_name (TsTownCanvas *self, int step)
{
  g_autoptr (GArray) ids = ts_era_map_list_named (self->image->map);
  int count = (int) ids->len, index = MIN (step, 0);
  g_autofree char *text = NULL;
  TsMapSpot next = { 0 };

  if (count == 0)
    return;

  for (int i = 0; i < count; i++)
    if (g_array_index (ids, guint, i) == ts_settlement_view_get_id (self->view, TS_KIND_MAP_NAME))
      index = i + step;
  next.named = g_array_index (ids, guint, (index + count) % count);
  text = ts_town_canvas_describe_spot (self, next);
  ts_town_canvas_select_spot (self, next, FALSE);
  ts_compat_announce (GTK_WIDGET (self), text);
}

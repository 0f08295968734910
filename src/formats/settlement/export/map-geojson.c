/* The map as a FeatureCollection in local metres, with y to the north. */
#include "formats/settlement/export/map-export.h"
#include "json/write.h"

/* What has no name is only there to be looked at. */
static const char *const kinds[TS_N_FEATURE_KINDS] = {
  [TS_FEATURE_FIELD] = "field",     [TS_FEATURE_PASTURE] = "pasture",
  [TS_FEATURE_ORCHARD] = "orchard", [TS_FEATURE_WOOD] = "wood",
  [TS_FEATURE_WATER] = "water",     [TS_FEATURE_GARDEN] = "garden",
  [TS_FEATURE_YARD] = "block",      [TS_FEATURE_SQUARE] = "square",
  [TS_FEATURE_PARK] = "park",       [TS_FEATURE_CEMETERY] = "cemetery",
  [TS_FEATURE_PIER] = "pier",       [TS_FEATURE_BUILDING] = "building",
  [TS_FEATURE_ROAD] = "road",       [TS_FEATURE_BRIDGE] = "bridge",
  [TS_FEATURE_WALL] = "wall",       [TS_FEATURE_GATE] = "gate",
  [TS_FEATURE_TOWER] = "tower",     [TS_FEATURE_WILD] = "wild",
  [TS_FEATURE_POOL] = "pool",
};

/* json-glib would write 0.1 with seventeen digits, so the numbers are written here. */
static void
append_number (GString *out, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (out,
                   g_ascii_formatd (text, sizeof text, "%.7g", round (number * 100) / 100 + 0.0));
}

static void
append_point (GString *out, TsVec point)
{
  append_number (g_string_append_c (out, '['), point.x);
  append_number (g_string_append_c (out, ','), -point.y);
  g_string_append_c (out, ']');
}

static void
append_string (GString *out, const char *name, const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *quoted = json_to_string (node, FALSE);

  g_string_append_printf (out, "\"%s\":%s", name, quoted);
}

static void
begin_feature (GString *out, const char *kind)
{
  g_string_append_printf (out, "%s\n{\"type\":\"Feature\",\"properties\":{\"kind\":\"%s\"",
                          out->str[out->len - 1] == '[' ? "" : ",", kind);
}

/* An outline runs backward, since turning y over has turned it clockwise. */
static void
end_feature (GString *out, const TsVec *points, guint n, gboolean is_closed)
{
  gboolean reverse = is_closed && ts_outline_get_area (points, n) > 0;

  g_string_append_printf (out, "},\"geometry\":{\"type\":\"%s\",\"coordinates\":%s",
                          is_closed ? "Polygon"
                          : n > 1   ? "LineString"
                                    : "Point",
                          is_closed ? "[["
                          : n > 1   ? "["
                                    : "");

  for (guint i = 0; i < n + is_closed; i++)
    append_point (g_string_append (out, i ? "," : ""), points[(reverse ? n - i : i) % n]);
  g_string_append_printf (out, "%s}}", is_closed ? "]]" : n > 1 ? "]" : "");
}

static void
append_feature (GString *out, const TsEraMap *map, TsFeatureKind kind, const TsFeature *feature)
{
  const TsPin *pin = feature->place ? ts_era_map_find_pin (map, feature->place) : NULL;

  begin_feature (out, kinds[kind]);
  if (kind >= TS_FEATURE_ROAD)
    append_number (g_string_append (out, kind >= TS_FEATURE_TREE ? ",\"radius\":" : ",\"width\":"),
                   feature->size);
  if ((kind == TS_FEATURE_WALL || kind == TS_FEATURE_GATE) && feature->style < TS_N_RINGS)
    g_string_append_printf (out, ",\"ring\":%u", feature->style + 1);
  if (kind == TS_FEATURE_BUILDING && feature->lot)
    g_string_append_printf (out, ",\"house\":%u", feature->lot);
  if (feature->is_ruined)
    g_string_append (out, ",\"ruin\":true");
  if (feature->street)
    append_string (g_string_append_c (out, ','), "name",
                   map->street_names->pdata[feature->street - 1]);
  if (pin)
    {
      g_string_append_printf (out, ",\"place\":%u,\"number\":%u,\"secret\":%s,", pin->place,
                              pin->number, pin->is_secret ? "true" : "false");
      append_string (out, "name", pin->name);
      append_string (g_string_append_c (out, ','), "entry", pin->entry);
    }
  end_feature (out, ts_era_map_get_points (map, feature), feature->n_points,
               kind < TS_FEATURE_ROAD);
}

GBytes *
ts_map_export_geojson (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  GString *out = g_string_new ("{\"type\":\"FeatureCollection\",");

  append_string (out, "name", map->title);
  g_string_append (out, ",\"features\":[");
  for (TsFeatureKind kind = 0; kind < TS_N_FEATURE_KINDS; kind++)
    for (guint i = 0; i < map->features[kind]->len && kinds[kind]; i++)
      append_feature (out, map, kind, ts_era_map_get (map, kind, i));
  for (TS_EACH (const TsDistrictLabel, label, map->labels))
    {
      begin_feature (out, "district");
      append_string (g_string_append_c (out, ','), "name", label->name);
      end_feature (out, &label->at, 1, FALSE);
    }
  return g_string_free_to_bytes (g_string_append (out, "\n]}\n"));
}

/* The map as a FeatureCollection in local metres, with y to the north, or in degrees round a spot.
 */
#include "formats/settlement/export/map-export.h"
#include "formats/settlement/export/meridian.h"
#include "json/write.h"

/* WGS 84, which RFC 7946 prescribes. */
#define EQUATORIAL_RADIUS 6378137.0
#define ECCENTRICITY_SQUARED 6.69437999014e-3

typedef struct
{
  GString *out;
  gboolean is_in_degrees;
  TsVec origin; /* longitude and latitude */
  TsVec degree; /* the metres in one of each, there */
} Writer;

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

/* Nine places are a tenth of a millimetre, so rounding turns no sliver inside out. */
static void
append_degrees (GString *out, double degrees)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (out,
                   g_ascii_formatd (text, sizeof text, "%.9f", round (degrees * 1e9) / 1e9 + 0.0));
}

/* A town is small enough for the ground to be taken as flat. */
static void
set_origin (Writer *self, double longitude, double latitude)
{
  double angle = latitude * G_PI / 180, squash = 1 - ECCENTRICITY_SQUARED * pow (sin (angle), 2);
  double across = EQUATORIAL_RADIUS / sqrt (squash) * G_PI / 180;

  self->is_in_degrees = TRUE;
  self->origin = (TsVec){ longitude, latitude };
  self->degree = (TsVec){ across * cos (angle), across * (1 - ECCENTRICITY_SQUARED) / squash };
}

/* Beyond 180 either way, if the point is over the antimeridian. */
static double
get_longitude (const Writer *self, double x)
{
  return self->origin.x + x / self->degree.x;
}

/* shift is the whole turn, if any, that brings its longitude into range. */
static void
append_point (const Writer *self, TsVec point, double shift)
{
  GString *out = g_string_append_c (self->out, '[');

  if (self->is_in_degrees)
    {
      append_degrees (out, get_longitude (self, point.x) + shift);
      append_degrees (g_string_append_c (out, ','), self->origin.y - point.y / self->degree.y);
    }
  else
    {
      ts_map_export_append_number (out, point.x, 2);
      ts_map_export_append_number (g_string_append_c (out, ','), -point.y, 2);
    }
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
append_coordinates (const Writer *self, const TsVec *points, guint n, gboolean is_closed)
{
  gboolean reverse = is_closed && ts_outline_get_area (points, n) > 0;
  TsBox box = ts_points_get_box (points, n);
  double middle = self->is_in_degrees ? get_longitude (self, (box.min.x + box.max.x) / 2) : 0;
  double shift = fabs (middle) > 180 ? -copysign (360, middle) : 0;

  g_string_append (self->out, is_closed ? "[[" : n > 1 ? "[" : "");
  for (guint i = 0; i < n + is_closed; i++)
    {
      g_string_append (self->out, i ? "," : "");
      append_point (self, points[(reverse ? n - i : i) % n], shift);
    }
  g_string_append (self->out, is_closed ? "]]" : n > 1 ? "]" : "");
}

/* NULL unless it crosses the antimeridian, where RFC 7946 wants it cut. */
static GPtrArray *
cut_at_antimeridian (const Writer *self, const TsVec *points, guint n, gboolean is_closed)
{
  TsBox box = ts_points_get_box (points, n);
  double x = (copysign (180, self->origin.x) - self->origin.x) * self->degree.x;

  return self->is_in_degrees && box.min.x < x && x < box.max.x
             ? ts_cut_at_meridian (points, n, is_closed, x)
             : NULL;
}

static void
end_feature (const Writer *self, const TsVec *points, guint n, gboolean is_closed)
{
  g_autoptr (GPtrArray) parts = cut_at_antimeridian (self, points, n, is_closed);

  g_string_append_printf (self->out, "},\"geometry\":{\"type\":\"%s%s\",\"coordinates\":%s",
                          parts ? "Multi" : "",
                          is_closed ? "Polygon"
                          : n > 1   ? "LineString"
                                    : "Point",
                          parts ? "[" : "");
  if (!parts)
    append_coordinates (self, points, n, is_closed);
  for (guint i = 0; parts && i < parts->len; i++)
    {
      GArray *part = parts->pdata[i];

      g_string_append (self->out, i ? "," : "");
      append_coordinates (self, &g_array_index (part, TsVec, 0), part->len, is_closed);
    }
  g_string_append (self->out, parts ? "]}}" : "}}");
}

static void
append_feature (const Writer *self, const TsEraMap *map, TsFeatureKind kind,
                const TsFeature *feature)
{
  GString *out = self->out;
  const TsPin *pin = feature->place ? ts_era_map_find_pin (map, feature->place) : NULL;

  begin_feature (out, kinds[kind]);
  if (kind >= TS_FEATURE_ROAD)
    ts_map_export_append_number (
        g_string_append (out, kind >= TS_FEATURE_TREE ? ",\"radius\":" : ",\"width\":"),
        feature->size, 2);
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
  end_feature (self, ts_era_map_get_points (map, feature), feature->n_points,
               kind < TS_FEATURE_ROAD);
}

GBytes *
ts_map_export_geojson (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  GString *out = g_string_new ("{\"type\":\"FeatureCollection\",");
  Writer writer = { out };

  if (options->has_origin)
    set_origin (&writer, options->longitude, options->latitude);
  append_string (out, "name", map->title);
  g_string_append (out, ",\"features\":[");
  for (TsFeatureKind kind = 0; kind < TS_N_FEATURE_KINDS; kind++)
    for (guint i = 0; i < map->features[kind]->len && kinds[kind]; i++)
      append_feature (&writer, map, kind, ts_era_map_get (map, kind, i));
  for (TS_EACH (const TsDistrictLabel, label, map->labels))
    {
      begin_feature (out, "district");
      append_string (g_string_append_c (out, ','), "name", label->name);
      end_feature (&writer, &label->at, 1, FALSE);
    }
  return g_string_free_to_bytes (g_string_append (out, "\n]}\n"));
}

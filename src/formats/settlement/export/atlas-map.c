/* The atlas's map, as shapes that the page draws. A picture that was sharp in the lanes of a
 * metropolis would be many times the size, and another would be needed for the dark. */
#include "formats/settlement/export/atlas.h"

#include "render/cairo-painter.h"
#include "render/town/brush.h"

#define STEPS_PER_METRE 10
#define PLAN_REACH 2000.0
#define SHADING_PIXELS 320

static const char *const kind_names[TS_N_FEATURE_KINDS] = {
  [TS_FEATURE_FIELD] = "field",       [TS_FEATURE_PASTURE] = "pasture",
  [TS_FEATURE_ORCHARD] = "orchard",   [TS_FEATURE_WATER] = "water",
  [TS_FEATURE_POOL] = "pool",         [TS_FEATURE_GARDEN] = "garden",
  [TS_FEATURE_YARD] = "yard",         [TS_FEATURE_SQUARE] = "square",
  [TS_FEATURE_PARK] = "park",         [TS_FEATURE_CEMETERY] = "cemetery",
  [TS_FEATURE_POND] = "pond",         [TS_FEATURE_PIER] = "pier",
  [TS_FEATURE_BOAT] = "boat",         [TS_FEATURE_STALL] = "stall",
  [TS_FEATURE_BUILDING] = "building", [TS_FEATURE_FLOOR] = "floor",
  [TS_FEATURE_ROAD] = "road",         [TS_FEATURE_PATH] = "path",
  [TS_FEATURE_BRIDGE] = "bridge",     [TS_FEATURE_WALL] = "wall",
  [TS_FEATURE_GATE] = "gate",         [TS_FEATURE_MARK] = "mark",
  [TS_FEATURE_TREE] = "tree",         [TS_FEATURE_TOWER] = "tower",
  [TS_FEATURE_DOME] = "dome",
};

/* After the styles of roofs. */
#define STYLE_RUIN 8

static long
to_steps (double metres)
{
  return lround (metres * STEPS_PER_METRE);
}

/* Each feature is its style, fade, size and number of points, and then the step to each point from
 * the one before, which is short to write. */
static void
put_shapes (JsonBuilder *builder, const TsEraMap *map, TsFeatureKind kind)
{
  g_autoptr (GString) text = g_string_new (NULL);
  long x = 0, y = 0;

  for (TS_EACH (const TsFeature, feature, map->features[kind]))
    {
      const TsVec *points = ts_era_map_get_points (map, feature);

      g_string_append_printf (
          text, "%s%u,%ld,%ld,%u", text->len > 0 ? "," : "",
          feature->is_burnt || feature->is_ruined ? STYLE_RUIN : feature->style % STYLE_RUIN,
          lround (feature->fade * 9), to_steps (feature->size), feature->n_points);
      for (guint i = 0; i < feature->n_points; i++)
        {
          g_string_append_printf (text, ",%ld,%ld", to_steps (points[i].x) - x,
                                  to_steps (points[i].y) - y);
          x = to_steps (points[i].x);
          y = to_steps (points[i].y);
        }
    }
  ts_json_put_string (builder, kind_names[kind], text->str);
}

static void
put_colours (JsonBuilder *builder, const char *name, const guint32 *colours, gsize count)
{
  ts_json_begin_array (builder, name);
  for (gsize i = 0; i < count; i++)
    json_builder_add_int_value (builder, colours[i]);
  json_builder_end_array (builder);
}

static void
put_palette (JsonBuilder *builder, const char *name, TsPaletteKind kind, TsLand land)
{
  TsTownPalette palette = ts_town_palette_adapt (ts_town_palette_get (kind), land);

  ts_json_begin_object (builder, name);
#define PUT(colour) ts_json_put_int (builder, #colour, palette.colour)
  PUT (paper);
  PUT (ink);
  PUT (shadow);
  PUT (water);
  PUT (shallows);
  PUT (shore);
  PUT (furrow);
  PUT (grass);
  PUT (hedge);
  PUT (tree);
  PUT (road);
  PUT (verge);
  PUT (yard);
  PUT (paving);
  PUT (timber);
  PUT (wall);
  PUT (pin);
  PUT (secret);
  PUT (on_pin);
#undef PUT
  put_colours (builder, "fields", palette.fields, G_N_ELEMENTS (palette.fields));
  put_colours (builder, "roofs", palette.roofs, G_N_ELEMENTS (palette.roofs));
  json_builder_end_object (builder);
}

/* Slopes are soft, so a small picture of them does at any scale. */
static void
put_shading (JsonBuilder *builder, const char *name, const TsEraMap *map, TsPaletteKind kind)
{
  const double pixel = 2 * PLAN_REACH / SHADING_PIXELS;
  TsTownPalette palette = ts_town_palette_adapt (ts_town_palette_get (kind), map->land);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SHADING_PIXELS, SHADING_PIXELS);
  TsBox box = { { -PLAN_REACH, -PLAN_REACH }, { PLAN_REACH, PLAN_REACH } };
  TsBrush brush = { cairo_create (surface), map, &palette, box, pixel, pixel };
  g_autoptr (GString) png = g_string_new (NULL);
  g_autofree char *base64 = NULL;

  cairo_scale (brush.cr, 1 / pixel, 1 / pixel);
  cairo_translate (brush.cr, PLAN_REACH, PLAN_REACH);
  ts_brush_draw_shading (&brush);
  cairo_destroy (brush.cr);
  cairo_surface_write_to_png_stream (surface, ts_cairo_append, png);
  cairo_surface_destroy (surface);
  base64 = g_base64_encode ((const guchar *) png->str, png->len);
  ts_json_put_string (builder, name, base64);
}

static void
add_label (JsonBuilder *builder, const char *name, const char *kind, const TsVec *points, guint n)
{
  json_builder_begin_object (builder);
  ts_json_put_string (builder, "name", name);
  ts_json_put_string (builder, "kind", kind);
  ts_json_begin_array (builder, "points");
  for (guint i = 0; i < n; i++)
    {
      json_builder_add_int_value (builder, lround (points[i].x));
      json_builder_add_int_value (builder, lround (points[i].y));
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static void
put_labels (JsonBuilder *builder, const TsEraMap *map)
{
  ts_json_begin_array (builder, "labels");
  for (TS_EACH (const TsDistrictLabel, label, map->labels))
    add_label (builder, label->name, "district", &label->at, 1);
  for (TS_EACH (const TsMapCaption, caption, map->captions))
    add_label (builder, caption->name, caption->kind == TS_CAPTION_STREET ? "street" : "feature",
               &g_array_index (map->points, TsVec, caption->first), caption->n_points);
  json_builder_end_array (builder);
}

void
ts_atlas_put_map (JsonBuilder *builder, const TsEraMap *map, TsPaletteKind palette)
{
  ts_json_begin_object (builder, "map");
  ts_json_put_int (builder, "x", lround (map->centre.x));
  ts_json_put_int (builder, "y", lround (map->centre.y));
  ts_json_put_int (builder, "reach", lround (map->reach));
  ts_json_put_string (builder, "land", ts_land_names[map->land]);
  put_palette (builder, "light", palette, map->land);
  put_palette (builder, "dark", TS_PALETTE_NIGHT, map->land);
  put_shading (builder, "lightShading", map, palette);
  put_shading (builder, "darkShading", map, TS_PALETTE_NIGHT);
  put_labels (builder, map);
  ts_json_begin_object (builder, "shapes");
  for (TsFeatureKind kind = 0; kind < TS_N_FEATURE_KINDS; kind++)
    if (kind_names[kind])
      put_shapes (builder, map, kind);
  json_builder_end_object (builder);
  json_builder_end_object (builder);
}

/* The point of any highway that is nearest to this one, of those that lie further in. */
static gboolean
step_inward (const TsEraMap *map, TsVec *at)
{
  double limit = ts_vec_distance (*at, map->centre) - 1, least = G_MAXFLOAT;
  TsVec from = *at;

  for (TS_EACH (const TsFeature, road, map->features[TS_FEATURE_ROAD]))
    for (guint i = 0; road->style == TS_WAY_HIGHWAY && i < road->n_points; i++)
      {
        TsVec point = ts_era_map_get_points (map, road)[i];

        if (ts_vec_distance (point, map->centre) < limit && ts_vec_distance (point, from) < least)
          {
            least = ts_vec_distance (point, from);
            *at = point;
          }
      }
  return least < G_MAXFLOAT;
}

/* Roads wind, so it is followed in from the edge of the plan, where its bearing was taken. */
gboolean
ts_atlas_find_signpost (const TsEraMap *map, guint bearing, TsVec *at)
{
  *at = ts_vec_polar ((bearing - 90.0) * G_PI / 180, PLAN_REACH);
  while (MAX (fabs (at->x - map->centre.x), fabs (at->y - map->centre.y)) > 0.92 * map->reach)
    if (!step_inward (map, at))
      return FALSE;
  return TRUE;
}

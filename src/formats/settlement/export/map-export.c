#include "formats/settlement/export/map-export.h"

#include <cairo-svg.h>

#include "render/cairo-painter.h"
#include "render/svg-painter.h"
#include "render/town/town-sheet.h"
#include "settlement/map/siting.h"

/* The most that cairo's pictures can have. */
#define MAX_PICTURE_HEIGHT 32000.0

TsEraMap *
ts_map_export_get_map (const TsSettlement *settlement, const TsExportOptions *options)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (settlement);

  return ts_era_map_new (mapped, options->has_era ? options->era : mapped->size);
}

static void
draw (cairo_surface_t *surface, TsEraMap *map, double scale, const TsExportOptions *options)
{
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  ts_town_sheet_draw (cr, map, ts_town_palette_get (options->palette));
  cairo_destroy (cr);
}

GBytes *
ts_map_export_png (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  double height = ts_town_sheet_get_height (map);
  double scale = MIN ((options->width ? options->width : TS_DEFAULT_PICTURE_WIDTH) / TS_SHEET_WIDTH,
                      MAX_PICTURE_HEIGHT / height);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) lround (TS_SHEET_WIDTH * scale), (int) (height * scale));
  g_autoptr (GString) png = g_string_new (NULL);
  cairo_status_t status;

  draw (surface, map, scale, options);
  status = cairo_surface_write_to_png_stream (surface, ts_cairo_append, png);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS ? g_string_free_to_bytes (g_steal_pointer (&png)) : NULL;
}

/* The letters are outlines, so that they fit whatever fonts a viewer has. This is their text. */
static void
describe (GString *svg, const TsEraMap *map)
{
  g_autoptr (GString) words = g_string_new ("\n<title>");
  const char *root = strstr (svg->str, "<svg");

  ts_svg_append_text (words, map->title);
  g_string_append (words, "</title>\n<desc>");
  for (guint i = 0; i < map->pins->len; i++)
    {
      const TsPin *pin = &g_array_index (map->pins, TsPin, i);

      g_string_append_printf (words, "%s%u. ", i ? "\n" : "", pin->number);
      ts_svg_append_text (words, pin->name);
    }
  g_string_append (words, "</desc>");
  if (root)
    g_string_insert (svg, strchr (root, '>') + 1 - svg->str, words->str);
}

GBytes *
ts_map_export_svg (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  GString *svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      ts_cairo_append, svg, TS_SHEET_WIDTH, ts_town_sheet_get_height (map));

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  draw (surface, map, 1, options);
  cairo_surface_destroy (surface);
  describe (svg, map);
  return g_string_free_to_bytes (svg);
}

#include "formats/settlement/export/map-export.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "render/cairo-painter.h"
#include "render/svg-painter.h"
#include "render/town/grid.h"
#include "render/town/town-sheet.h"
#include "settlement/map/siting.h"

/* The most that cairo's pictures can have. */
#define MAX_PICTURE_HEIGHT 32000.0

/* The pixels to a square that tabletops most often expect. */
#define DEFAULT_SQUARE 70

#define MIN_GRID_PIXELS 4
#define MAX_LISTED 12

typedef struct
{
  double width, height; /* in units */
  double pixels;        /* to a unit */
  TsView view;
  double grid;
} Layout;

TsEraMap *
ts_map_export_get_map (const TsSettlement *settlement, const TsExportOptions *options)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (settlement);

  return ts_era_map_new (mapped, options->has_era ? options->era : mapped->size);
}

guint
ts_map_export_get_square (guint n_squares, const TsExportOptions *options)
{
  guint square = options->width ? (options->width + n_squares / 2) / n_squares : DEFAULT_SQUARE;

  return CLAMP (square, 1, TS_MAX_PICTURE_WIDTH / n_squares);
}

static Layout
lay_out_battle (guint n_squares, const TsExportOptions *options)
{
  guint square = ts_map_export_get_square (n_squares, options);
  double side = (double) n_squares * square;

  /* A metre and a half is what five feet are called in the rules that use metres. */
  gboolean is_five_feet = fabs (options->grid - TS_BATTLE_SQUARE) < 0.03;

  return (Layout){ side,
                   side,
                   1,
                   { .scale = square / TS_BATTLE_SQUARE, side, side },
                   is_five_feet ? TS_BATTLE_SQUARE : options->grid };
}

static Layout
lay_out_town (const TsEraMap *map, const TsExportOptions *options)
{
  double width = options->width ? options->width : TS_DEFAULT_PICTURE_WIDTH;
  double height = options->is_bare ? TS_SHEET_WIDTH : ts_town_sheet_get_height (map);

  return (Layout){ TS_SHEET_WIDTH, height,
                   MIN (width / TS_SHEET_WIDTH, MAX_PICTURE_HEIGHT / height),
                   options->is_bare ? ts_view_fit (map, TS_SHEET_WIDTH, height)
                                    : ts_town_sheet_get_view (map),
                   options->grid };
}

static gboolean
refuse_place (const TsEraMap *map, guint place, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (map->pins->len, MAX_LISTED); i++)
    g_string_append_printf (list, "\n  %u  %s", g_array_index (map->pins, TsPin, i).place,
                            g_array_index (map->pins, TsPin, i).name);
  if (list->len == 0)
    return ts_fail (error, TS_ERROR_USAGE, _ ("There are no places on this map."));
  return ts_fail (error, TS_ERROR_USAGE,
                  _ ("No place on this map has the id %u. These are some that it has:%s"), place,
                  list->str);
}

static gboolean
check (const TsSettlement *settlement, const TsExportOptions *options, gboolean is_battle,
       GError **error)
{
  g_autoptr (TsEraMap) map = NULL;
  Layout layout;
  double least;

  if (!options->around && options->grid <= 0)
    return TRUE;
  map = ts_map_export_get_map (settlement, options);
  if (options->around && !ts_era_map_find_pin (map, options->around))
    return refuse_place (map, options->around, error);

  layout = is_battle ? lay_out_battle (ts_battle_count_squares (map, options->around), options)
                     : lay_out_town (map, options);
  least = MIN_GRID_PIXELS / (layout.view.scale * layout.pixels);
  if (layout.grid > 0 && layout.grid < least)
    return ts_fail (
        error, TS_ERROR_USAGE,
        _ ("Squares of %g m would be too small to draw. At this size, the map needs squares of %g m or more."),
        options->grid, ceil (least * 10) / 10);
  return TRUE;
}

gboolean
ts_map_export_check (gconstpointer settlement, const TsExportOptions *options, GError **error)
{
  return check (settlement, options, options->around != 0, error);
}

gboolean
ts_map_export_check_vtt (gconstpointer settlement, const TsExportOptions *options, GError **error)
{
  return check (settlement, options, TRUE, error);
}

/* Without a battle map, the whole town. */
static void
draw (cairo_surface_t *surface, TsEraMap *map, const TsBattleMap *battle, const Layout *layout,
      const TsExportOptions *options)
{
  const TsTownPalette *palette = ts_town_palette_get (options->palette);
  cairo_t *cr = cairo_create (surface);
  TsView view = layout->grid > 0 && !battle
                    ? ts_grid_fit_view (layout->view, layout->grid, layout->pixels)
                    : layout->view;

  cairo_scale (cr, layout->pixels, layout->pixels);
  if (battle)
    ts_battle_map_draw (battle, cr, ts_map_export_get_square (battle->n_squares, options), palette);
  else if (options->is_bare)
    ts_town_draw (cr, map, &view, palette);
  else
    ts_town_sheet_draw_view (cr, map, &view, layout->grid, palette);
  if (layout->grid > 0 && options->is_bare && !battle)
    ts_export_warn (options, _ ("A square of the grid is %u pixels wide."),
                    (guint) lround (layout->grid * view.scale * layout->pixels));
  if (layout->grid > 0 && (battle || options->is_bare))
    ts_grid_draw (cr, &view, layout->grid, palette);
  cairo_destroy (cr);
}

static GBytes *
make_png (TsEraMap *map, const TsBattleMap *battle, const TsExportOptions *options)
{
  Layout layout =
      battle ? lay_out_battle (battle->n_squares, options) : lay_out_town (map, options);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) lround (layout.width * layout.pixels),
                                  (int) (layout.height * layout.pixels + 1e-6));
  g_autoptr (GString) png = g_string_new (NULL);
  cairo_status_t status;

  draw (surface, map, battle, &layout, options);
  status = cairo_surface_write_to_png_stream (surface, ts_cairo_append, png);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS ? g_string_free_to_bytes (g_steal_pointer (&png)) : NULL;
}

GBytes *
ts_map_export_battle_png (const TsBattleMap *battle, const TsExportOptions *options)
{
  return make_png (battle->map, battle, options);
}

/* A picture cannot tell a tabletop how its grid lies, so the user has to. */
static TsBattleMap *
make_battle_map (TsEraMap *map, const TsExportOptions *options)
{
  TsBattleMap *battle = options->around ? ts_battle_map_new (map, options->around) : NULL;

  if (battle)
    ts_export_warn (options,
                    _ ("The map is %u by %u squares of five feet, at %u pixels to a square."),
                    battle->n_squares, battle->n_squares,
                    ts_map_export_get_square (battle->n_squares, options));
  return battle;
}

GBytes *
ts_map_export_png (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  g_autoptr (TsBattleMap) battle = make_battle_map (map, options);

  return make_png (map, battle, options);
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
  g_autoptr (TsBattleMap) battle = make_battle_map (map, options);
  Layout layout =
      battle ? lay_out_battle (battle->n_squares, options) : lay_out_town (map, options);
  GString *svg = g_string_new (NULL);
  cairo_surface_t *surface;

  /* With a grid it is as large as the PNG, so that its squares are the same whole pixels. */
  if (layout.grid <= 0)
    layout.pixels = 1;
  surface = cairo_svg_surface_create_for_stream (ts_cairo_append, svg,
                                                 round (layout.width * layout.pixels),
                                                 round (layout.height * layout.pixels));
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  draw (surface, map, battle, &layout, options);
  cairo_surface_destroy (surface);
  if (!battle && !options->is_bare)
    describe (svg, map);
  return g_string_free_to_bytes (svg);
}

void
ts_map_export_append_number (GString *out, double number, guint n_places)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double scale = pow (10, n_places);

  g_string_append (
      out, g_ascii_formatd (text, sizeof text, "%.7g", round (number * scale) / scale + 0.0));
}

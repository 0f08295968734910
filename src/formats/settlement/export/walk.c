#include "formats/settlement/export/walk.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "render/town/town-picture.h"
#include "settlement/map/siting.h"
#include "tour/tour.h"

#define WIDTH 720
#define HEIGHT 360
#define MARGIN 40
#define MIN_METRES 120.0
#define PIN_RADIUS 11

/* Close enough to tell the stops apart, with all of them in sight. */
static TsView
fit_stops (const GArray *maps)
{
  TsVec low = { G_MAXFLOAT, G_MAXFLOAT }, high = { -G_MAXFLOAT, -G_MAXFLOAT };

  for (TS_EACH (const TsTourMap, map, maps))
    if (map->is_stop)
      {
        low = (TsVec){ MIN (low.x, map->at.x), MIN (low.y, map->at.y) };
        high = (TsVec){ MAX (high.x, map->at.x), MAX (high.y, map->at.y) };
      }
  return (TsView){ { (low.x + high.x) / 2, (low.y + high.y) / 2 },
                   MIN ((WIDTH - 2 * MARGIN) / MAX (high.x - low.x, MIN_METRES),
                        (HEIGHT - 2 * MARGIN) / MAX (high.y - low.y, MIN_METRES)),
                   WIDTH,
                   HEIGHT };
}

static void
draw_pin (cairo_t *cr, TsVec at, guint number, const TsTownPalette *palette)
{
  g_autofree char *label = number ? g_strdup_printf ("%u", number) : g_strdup ("");
  cairo_text_extents_t extents;

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, number ? PIN_RADIUS : PIN_RADIUS / 2.0, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, palette->pin, 1);
  cairo_fill_preserve (cr);
  ts_cairo_set_rgb (cr, palette->on_pin, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);

  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 14);
  cairo_text_extents (cr, label, &extents);
  cairo_move_to (cr, at.x - extents.x_advance / 2, at.y + extents.height / 2);
  cairo_show_text (cr, label);
}

static void
draw_ring (cairo_t *cr, TsVec at, const TsTownPalette *palette)
{
  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, 2 * PIN_RADIUS, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, palette->on_pin, 1);
  cairo_set_line_width (cr, 9);
  cairo_stroke_preserve (cr);
  ts_cairo_set_rgb (cr, palette->pin, 1);
  cairo_set_line_width (cr, 5);
  cairo_stroke (cr);
}

/* Much smaller than a PNG. NULL if it cannot be written. */
static GBytes *
encode_jpeg (cairo_surface_t *surface)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  char *jpeg = NULL;
  gsize size = 0;

  cairo_surface_flush (surface);
  if (!pixbuf || !cairo_image_surface_get_data (surface))
    return NULL;
  for (gsize y = 0; y < HEIGHT; y++)
    {
      gconstpointer row =
          cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface);
      guchar *to = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (gsize x = 0; x < WIDTH; x++)
        for (int shift = 16; shift >= 0; shift -= 8)
          *to++ = ((const guint32 *) row)[x] >> shift & 0xff;
    }
  return gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &size, "jpeg", NULL, "quality", "60", NULL)
             ? g_bytes_new_take (jpeg, size)
             : NULL;
}

static GBytes *
draw_map (cairo_surface_t *ground, const TsView *view, const GArray *maps, const TsTourMap *here,
          const TsTownPalette *palette)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  GBytes *jpeg;

  cairo_set_source_surface (cr, ground, 0, 0);
  cairo_paint (cr);
  for (TS_EACH (const TsTourMap, map, maps))
    if (map->number)
      draw_pin (cr, ts_view_to_page (view, map->at), map->number, palette);
  if (here->is_stop)
    {
      draw_ring (cr, ts_view_to_page (view, here->at), palette);
      draw_pin (cr, ts_view_to_page (view, here->at), here->number, palette);
    }
  cairo_destroy (cr);
  jpeg = encode_jpeg (surface);
  cairo_surface_destroy (surface);
  return jpeg;
}

/* The town is drawn once, and each picture adds its marks. */
static void
draw_maps (const TsSettlement *town, const GArray *maps, const TsTownPalette *palette,
           GHashTable *pictures)
{
  g_autoptr (TsEraMap) era = ts_era_map_new (town, town->size);
  cairo_surface_t *ground = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (ground);
  TsView view = fit_stops (maps);

  ts_town_draw (cr, era, &view, palette);
  cairo_destroy (cr);
  for (TS_EACH (const TsTourMap, map, maps))
    {
      GBytes *jpeg = draw_map (ground, &view, maps, map, palette);

      if (jpeg)
        g_hash_table_insert (pictures, g_strdup (map->path), jpeg);
    }
  cairo_surface_destroy (ground);
}

/* Saving a story never writes over a picture, so each walk's have a folder of their own. */
static char *
name_folder (const TsSettlement *town)
{
  g_autofree char *text = ts_tour_write (town);

  return g_strdup_printf ("maps-%08x", g_str_hash (text));
}

TsStoryFile *
ts_walk_new (const TsSettlement *settlement, const TsExportOptions *options)
{
  g_autoptr (TsSettlement) town = ts_settlement_with_map (settlement);
  g_autoptr (GHashTable) pictures = ts_story_pictures_new ();
  g_autoptr (GArray) maps = NULL;
  g_autofree char *folder = name_folder (town);
  g_autofree char *text = ts_tour_write_with_maps (town, folder, &maps);

  draw_maps (town, maps, ts_town_palette_get (options->palette), pictures);
  return ts_story_file_new_with_pictures (text, pictures);
}

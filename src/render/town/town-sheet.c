#include "render/town/town-sheet.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "render/town/captions.h"
#include "render/town/compass-and-scale.h"
#include "render/town/grid.h"
#include "render/town/lettering.h"
#include "render/town/marks.h"

#define MARGIN 40.0
#define MAP_SIDE (TS_SHEET_WIDTH - 2 * MARGIN)
#define MAP_TOP 128.0
#define KEY_TOP (MAP_TOP + MAP_SIDE + 28)

/* A short key has room to say what each place is on a line of its own. */
static gboolean
is_roomy (const TsEraMap *map)
{
  return map->pins->len <= 40;
}

static double
get_row_height (const TsEraMap *map)
{
  return is_roomy (map) ? 38 : 19;
}

static guint
count_rows (const TsEraMap *map)
{
  return (map->pins->len + 3) / 4;
}

double
ts_town_sheet_get_height (const TsEraMap *map)
{
  return ceil (KEY_TOP + count_rows (map) * get_row_height (map) + MARGIN * 0.7);
}

/* "Small Town · Population 1,450 · Year 212". */
static char *
describe_map (const TsEraMap *map)
{
  g_autofree char *population = ts_words_number (map->population);

  return g_strdup_printf (_ ("%s · Population %s · Year %u"), ts_size_get_label (map->size),
                          population, map->year);
}

TsView
ts_town_sheet_get_view (const TsEraMap *map)
{
  return ts_view_fit (map, MAP_SIDE, MAP_SIDE);
}

double
ts_town_sheet_get_pin_size (const TsEraMap *map)
{
  return map->pins->len <= 20 ? 11 : map->pins->len <= 50 ? 9.5 : 8;
}

static void
draw_title (cairo_t *cr, const TsEraMap *map, const TsTownPalette *palette)
{
  g_autofree char *facts = describe_map (map);
  g_autoptr (PangoLayout) title = ts_lettering_new (map->title, "Serif Bold", 48, 0);
  g_autoptr (PangoLayout) subtitle = ts_lettering_new (facts, "Serif Italic", 17, MAP_SIDE);
  double width, height;

  ts_lettering_measure (title, &width, &height);
  if (width > MAP_SIDE)
    {
      g_object_unref (title);
      title =
          ts_lettering_new (map->title, "Serif Bold", MAX (47 * MAP_SIDE / width, 22), MAP_SIDE);
      ts_lettering_measure (title, &width, &height);
    }
  ts_lettering_draw (cr, title, TS_SHEET_WIDTH / 2, 56 - height / 2, 0.5, palette->ink);
  ts_lettering_draw (cr, subtitle, TS_SHEET_WIDTH / 2, 90, 0.5, palette->ink);
}

/* How many times smaller than usual a name can be set, and still be read. */
static double
get_fineness (cairo_t *cr)
{
  double x = 1, y = 0;

  cairo_user_to_device_distance (cr, &x, &y);
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE
             ? MAX (hypot (x, y) / 1.7, 1)
             : 1;
}

/* A wider picture names more streets, as a view that is zoomed in does. */
static void
draw_captions (cairo_t *cr, const TsTownMarks *marks, const TsView *view,
               const TsTownPalette *palette)
{
  double times = get_fineness (cr);
  TsView fine = { view->centre, view->scale * times, view->width * times, view->height * times };
  g_autoptr (GArray) enlarged = g_array_copy (marks->marks);
  g_autoptr (GArray) captions = NULL;

  for (TS_EACH (TsTownMark, mark, enlarged))
    mark->box = (TsBox){ ts_vec_step ((TsVec){ 0 }, mark->box.min, times),
                         ts_vec_step ((TsVec){ 0 }, mark->box.max, times) };
  captions =
      ts_captions_place (&(TsTownMarks){ marks->map, fine.scale, marks->size, enlarged }, &fine);

  cairo_save (cr);
  cairo_scale (cr, 1 / times, 1 / times);
  for (TS_EACH (const TsPlacedCaption, caption, captions))
    ts_caption_draw (caption, cr, &fine, marks->size, palette);
  cairo_restore (cr);
}

static void
draw_map (cairo_t *cr, TsEraMap *map, TsView view, double grid, const TsTownPalette *palette)
{
  g_autoptr (TsTownMarks) marks =
      ts_town_marks_new (map, &view, ts_town_sheet_get_pin_size (map), TRUE);

  cairo_save (cr);
  cairo_translate (cr, MARGIN, MAP_TOP);
  ts_town_draw (cr, map, &view, palette);
  if (grid > 0)
    ts_grid_draw (cr, &view, grid, palette);
  draw_captions (cr, marks, &view, palette);
  ts_town_marks_draw (marks, cr, &view, palette, 0);
  ts_compass_draw (cr, &view, palette);
  ts_scale_bar_draw (cr, &view, palette);
  ts_cairo_set_rgb (cr, palette->ink, 1);
  for (guint i = 0; i < 2; i++)
    {
      cairo_set_line_width (cr, i ? 2.4 : 0.9);
      cairo_rectangle (cr, -5.0 * i, -5.0 * i, MAP_SIDE + 10 * i, MAP_SIDE + 10 * i);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

/* A long name is set smaller before it is cut. */
static void
draw_fitted (cairo_t *cr, const char *text, const char *font, double size, TsVec at, double room,
             guint32 rgb)
{
  g_autoptr (PangoLayout) whole = ts_lettering_new (text, font, size, 0);
  g_autoptr (PangoLayout) fitted = NULL;
  double width, height;

  ts_lettering_measure (whole, &width, &height);
  fitted =
      ts_lettering_new (text, font, CLAMP (size * (room - 1) / MAX (width, 1), 9.5, size), room);
  ts_lettering_measure (fitted, &width, &height);
  ts_lettering_draw (cr, fitted, at.x, at.y - height / 2, 0, rgb);
}

static void
draw_key (cairo_t *cr, const TsEraMap *map, const TsTownPalette *palette)
{
  double radius = is_roomy (map) ? 11 : 8, column = MAP_SIDE / 4, room = column - 2 * radius - 14;

  for (guint i = 0; i < map->pins->len; i++)
    {
      const TsPin *pin = &g_array_index (map->pins, TsPin, i);
      guint across = i / count_rows (map), down = i % count_rows (map);
      TsVec centre = { MARGIN + across * column + radius,
                       KEY_TOP + (down + 0.5) * get_row_height (map) };
      double x = centre.x + radius + 7;
      g_autofree char *entry = pin->is_secret ? g_strjoin (" · ", pin->entry, _ ("Secret"), NULL)
                                              : g_strdup (pin->entry);

      ts_pin_draw (pin, cr, centre, radius, palette);
      draw_fitted (cr, pin->name, "Serif", is_roomy (map) ? 14 : 12,
                   (TsVec){ x, centre.y - (is_roomy (map) ? 7.5 : 0) }, room, palette->ink);
      if (is_roomy (map))
        draw_fitted (cr, entry, "Serif Italic", 11.5, (TsVec){ x, centre.y + 8 }, room,
                     ts_rgb_mix (palette->ink, palette->paper, 0.25));
    }
}

void
ts_town_sheet_draw_view (cairo_t *cr, TsEraMap *map, const TsView *view, double grid,
                         const TsTownPalette *palette)
{
  cairo_rectangle (cr, 0, 0, TS_SHEET_WIDTH, ts_town_sheet_get_height (map) + 1);
  ts_cairo_set_rgb (cr, palette->ink > palette->paper ? palette->paper : palette->road, 1);
  cairo_fill (cr);
  draw_title (cr, map, palette);
  draw_map (cr, map, *view, grid, palette);
  draw_key (cr, map, palette);
}

void
ts_town_sheet_draw (cairo_t *cr, TsEraMap *map, const TsTownPalette *palette)
{
  TsView view = ts_town_sheet_get_view (map);

  ts_town_sheet_draw_view (cr, map, &view, 0, palette);
}

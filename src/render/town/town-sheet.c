#include "render/town/town-sheet.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "render/town/furniture.h"
#include "render/town/lettering.h"
#include "render/town/marks.h"

#define MARGIN 40.0
#define MAP_SIDE (TS_SHEET_WIDTH - 2 * MARGIN)
#define MAP_TOP 128.0
#define KEY_TOP (MAP_TOP + MAP_SIDE + 28)

/* A short key has room to say what each place is on a line of its own. */
static gboolean
is_roomy (const TsChart *chart)
{
  return chart->pins->len <= 40;
}

static double
get_row_height (const TsChart *chart)
{
  return is_roomy (chart) ? 38 : 19;
}

static guint
count_rows (const TsChart *chart)
{
  return (chart->pins->len + 3) / 4;
}

double
ts_town_sheet_get_height (const TsChart *chart)
{
  return ceil (KEY_TOP + count_rows (chart) * get_row_height (chart) + MARGIN * 0.7);
}

char *
ts_chart_describe (const TsChart *chart)
{
  g_autofree char *population = ts_words_number (chart->population);

  return g_strdup_printf (_ ("%s · Population %s · Year %u"), ts_size_get_label (chart->size),
                          population, chart->year);
}

TsView
ts_town_sheet_get_view (const TsChart *chart)
{
  return ts_view_fit (chart, MAP_SIDE, MAP_SIDE);
}

double
ts_town_sheet_get_pin_size (const TsChart *chart)
{
  return chart->pins->len <= 20 ? 11 : chart->pins->len <= 50 ? 9.5 : 8;
}

static void
draw_title (cairo_t *cr, const TsChart *chart, const TsTownPalette *palette)
{
  g_autofree char *facts = ts_chart_describe (chart);
  g_autoptr (PangoLayout) title = ts_lettering_new (chart->title, "Serif Bold", 48, 0);
  g_autoptr (PangoLayout) subtitle = ts_lettering_new (facts, "Serif Italic", 17, MAP_SIDE);
  double width, height;

  ts_lettering_measure (title, &width, &height);
  if (width > MAP_SIDE)
    {
      g_object_unref (title);
      title =
          ts_lettering_new (chart->title, "Serif Bold", MAX (47 * MAP_SIDE / width, 22), MAP_SIDE);
      ts_lettering_measure (title, &width, &height);
    }
  ts_lettering_draw (cr, title, TS_SHEET_WIDTH / 2, 56 - height / 2, 0.5, palette->ink);
  ts_lettering_draw (cr, subtitle, TS_SHEET_WIDTH / 2, 90, 0.5, palette->ink);
}

static void
draw_map (cairo_t *cr, TsChart *chart, const TsTownPalette *palette)
{
  TsView view = ts_town_sheet_get_view (chart);
  g_autoptr (TsTownMarks) marks =
      ts_town_marks_new (chart, &view, ts_town_sheet_get_pin_size (chart), TRUE);

  cairo_save (cr);
  cairo_translate (cr, MARGIN, MAP_TOP);
  ts_town_draw (cr, chart, &view, palette);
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
draw_key (cairo_t *cr, const TsChart *chart, const TsTownPalette *palette)
{
  double radius = is_roomy (chart) ? 11 : 8, column = MAP_SIDE / 4, room = column - 2 * radius - 14;

  for (guint i = 0; i < chart->pins->len; i++)
    {
      const TsPin *pin = &g_array_index (chart->pins, TsPin, i);
      guint across = i / count_rows (chart), down = i % count_rows (chart);
      TsVec centre = { MARGIN + across * column + radius,
                       KEY_TOP + (down + 0.5) * get_row_height (chart) };
      double x = centre.x + radius + 7;
      g_autofree char *entry = pin->is_secret ? g_strjoin (" · ", pin->entry, _ ("Secret"), NULL)
                                              : g_strdup (pin->entry);

      ts_pin_draw (pin, cr, centre, radius, palette);
      draw_fitted (cr, pin->name, "Serif", is_roomy (chart) ? 14 : 12,
                   (TsVec){ x, centre.y - (is_roomy (chart) ? 7.5 : 0) }, room, palette->ink);
      if (is_roomy (chart))
        draw_fitted (cr, entry, "Serif Italic", 11.5, (TsVec){ x, centre.y + 8 }, room,
                     ts_rgb_mix (palette->ink, palette->paper, 0.25));
    }
}

void
ts_town_sheet_draw (cairo_t *cr, TsChart *chart, const TsTownPalette *palette)
{
  cairo_rectangle (cr, 0, 0, TS_SHEET_WIDTH, ts_town_sheet_get_height (chart) + 1);
  ts_cairo_set_rgb (cr, palette->ink > palette->paper ? palette->paper : palette->road, 1);
  cairo_fill (cr);
  draw_title (cr, chart, palette);
  draw_map (cr, chart, palette);
  draw_key (cr, chart, palette);
}

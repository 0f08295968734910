#include "app/editor/theme-swatch.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "render/town/palette.h"

#define LETTER_HEIGHT 20
#define BAR_HEIGHT 4

static void
draw_half (cairo_t *cr, PangoLayout *letters, const TsThemePalette *palette, double width,
           double height)
{
  int letters_width, letters_height;

  pango_layout_get_pixel_size (letters, &letters_width, &letters_height);
  ts_cairo_set_rgb (cr, palette->page, 1);
  cairo_rectangle (cr, 0, 0, width + 1, height);
  cairo_fill (cr);
  ts_cairo_set_rgb (cr, palette->accent, 1);
  cairo_rectangle (cr, width / 4, height - 3 * BAR_HEIGHT, width / 2, BAR_HEIGHT);
  cairo_fill (cr);
  ts_cairo_set_rgb (cr, palette->text, 1);
  cairo_move_to (cr, (width - letters_width) / 2, (height - letters_height) / 2 - BAR_HEIGHT);
  pango_cairo_show_layout (cr, letters);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TsStoryTheme *theme = data;
  g_autoptr (PangoLayout) letters = gtk_widget_create_pango_layout (GTK_WIDGET (area), "Aa");
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family (font, theme->families);
  pango_font_description_set_absolute_size (font, LETTER_HEIGHT * PANGO_SCALE);
  pango_layout_set_font_description (letters, font);
  draw_half (cr, letters, &theme->light, width / 2.0, height);
  cairo_translate (cr, width / 2.0, 0);
  draw_half (cr, letters, &theme->dark, width / 2.0, height);
}

GtkWidget *
ts_theme_swatch_new (const TsStoryTheme *theme, const char *action)
{
  g_autoptr (GtkBuilder) builder = ts_ui_load ("editor/theme-swatch.ui");
  gpointer button = g_object_ref (ts_ui_get (builder, "swatch"));
  const char *name = g_dpgettext2 (NULL, "theme", theme->label);

  gtk_drawing_area_set_draw_func (ts_ui_get (builder, "colours"), draw, (gpointer) theme, NULL);
  gtk_label_set_text (ts_ui_get (builder, "caption"), name);
  ts_access_set_name (button, name);
  gtk_actionable_set_action_target (button, "s", theme->name);
  gtk_actionable_set_action_name (button, action);

  /* As a new widget is, once the builder has let go of it. */
  g_clear_object (&builder);
  g_object_force_floating (button);
  return button;
}

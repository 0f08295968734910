#include "render/cairo-painter.h"

#define MAX_KEPT_CAPTIONS 2000

struct _TsCairoPainter
{
  TsPainter painter;
  cairo_t *cr;
  PangoContext *context;
  PangoFontDescription *font;
  GHashTable *layouts; /* by size, width and text */
};

static cairo_t *
get_cr (TsPainter *painter)
{
  return ((TsCairoPainter *) painter)->cr;
}

static void
move_to (TsPainter *painter, double x, double y)
{
  cairo_move_to (get_cr (painter), x, y);
}

static void
line_to (TsPainter *painter, double x, double y)
{
  cairo_line_to (get_cr (painter), x, y);
}

static void
curve_to (TsPainter *painter, double x1, double y1, double x2, double y2, double x, double y)
{
  cairo_curve_to (get_cr (painter), x1, y1, x2, y2, x, y);
}

static void
close_path (TsPainter *painter)
{
  cairo_close_path (get_cr (painter));
}

static void
set_color (cairo_t *cr, TsColor color)
{
  cairo_set_source_rgba (cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0,
                         (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
}

static void
paint (TsPainter *painter, const TsInk *ink)
{
  cairo_t *cr = get_cr (painter);

  if (ink->fill)
    {
      set_color (cr, ink->fill);
      cairo_fill_preserve (cr);
    }
  if (ink->stroke)
    {
      set_color (cr, ink->stroke);
      cairo_set_line_width (cr, ink->width);
      cairo_set_dash (cr, (double[]){ ink->dash, ink->dash * 0.7 }, ink->dash > 0 ? 2 : 0, 0);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

static PangoLayout *
get_layout (TsCairoPainter *self, const TsCaption *caption)
{
  g_autofree char *key = g_strdup_printf ("%d %d %d %s", (int) caption->size, (int) caption->width,
                                          caption->is_one_line, caption->text);
  PangoLayout *layout = g_hash_table_lookup (self->layouts, key);

  if (layout)
    return layout;
  if (g_hash_table_size (self->layouts) >= MAX_KEPT_CAPTIONS)
    g_hash_table_remove_all (self->layouts);

  layout = pango_layout_new (self->context);
  pango_font_description_set_absolute_size (self->font, caption->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, self->font);
  pango_layout_set_width (layout, pango_units_from_double (caption->width));
  pango_layout_set_height (layout, caption->is_one_line ? -1 : -2);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, caption->text, -1);
  g_hash_table_insert (self->layouts, g_steal_pointer (&key), layout);
  return layout;
}

static void
write_caption (TsPainter *painter, const TsCaption *caption)
{
  PangoLayout *layout = get_layout ((TsCairoPainter *) painter, caption);
  cairo_t *cr = get_cr (painter);
  int height;

  /* Pango's own coordinates end at two million, which a long story's do not. */
  pango_layout_get_size (layout, NULL, &height);
  cairo_save (cr);
  cairo_translate (cr, caption->x - caption->width / 2,
                   caption->y - pango_units_to_double (height) / 2);
  set_color (cr, caption->color);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

PangoContext *
ts_unhinted_context_new (PangoFontMap *fonts)
{
  PangoContext *context =
      pango_font_map_create_context (fonts ? fonts : pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

TsCairoPainter *
ts_cairo_painter_new (const char *font_family)
{
  TsCairoPainter *self = g_new0 (TsCairoPainter, 1);

  self->painter = (TsPainter){ move_to, line_to, curve_to, close_path, paint, write_caption };
  self->context = ts_unhinted_context_new (NULL);
  self->font = pango_font_description_new ();
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  pango_font_description_set_family (self->font, font_family);
  return self;
}

void
ts_cairo_painter_free (TsCairoPainter *self)
{
  g_hash_table_unref (self->layouts);
  pango_font_description_free (self->font);
  g_object_unref (self->context);
  g_free (self);
}

TsPainter *
ts_cairo_painter_begin (TsCairoPainter *self, cairo_t *cr)
{
  self->cr = cr;
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return &self->painter;
}

cairo_status_t
ts_cairo_append (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

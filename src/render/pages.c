#include "render/pages.h"

#include "base/shorthand.h"
#include "render/cairo-painter.h"
#include "render/town/lettering.h"

#define GUTTER 20.0
#define PADDING 6.0 /* inside a frame */
#define POINTS_PER_PIXEL 0.75

typedef struct
{
  PangoLayout *layout;
  PangoLayout *note;
  TsParagraphStyle style;
  double height;
  GArray *links;
  guint anchor;
  cairo_surface_t *picture;
} Paragraph;

typedef struct
{
  guint paragraph;
  PangoLayoutLine *line;
  gboolean is_first;
  guint column; /* counted through the pages */
  double x;
  double top;
  double baseline;
  guint anchor; /* the latest */
} Line;

struct _TsPages
{
  TsPageShape shape;
  GArray *paragraphs;
  GArray *lines;
  GArray *starts; /* guint: the first line of each page, and then the number of lines */
  gboolean lacks_letters;

  /* Where the next line goes. */
  guint column;
  double y;
  guint anchor;
};

static void
paragraph_clear (Paragraph *self)
{
  g_object_unref (self->layout);
  g_clear_object (&self->note);
  g_clear_pointer (&self->links, g_array_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
}

TsPages *
ts_pages_new (const TsPageShape *shape)
{
  TsPages *self = TS_NEW (TsPages, *shape, TS_ARRAY_NEW (Paragraph, paragraph_clear),
                          TS_ARRAY_NEW (Line, NULL), TS_ARRAY_NEW (guint, NULL));

  self->shape.context =
      shape->context ? g_object_ref (shape->context) : ts_unhinted_context_new (NULL);
  return self;
}

void
ts_pages_free (TsPages *self)
{
  g_array_unref (self->paragraphs);
  g_array_unref (self->lines);
  g_array_unref (self->starts);
  g_object_unref (self->shape.context);
  g_free (self);
}

static double
get_column_width (const TsPages *self)
{
  return (self->shape.width - 2 * self->shape.margin + GUTTER) / self->shape.n_columns - GUTTER;
}

static double
get_room (const TsPages *self)
{
  return self->shape.height - 2 * self->shape.margin;
}

static double
get_padding (const TsParagraphStyle *style)
{
  return style->has_frame ? PADDING : 0;
}

static PangoLayout *
layout_new (const TsPages *self, const TsParagraphStyle *style, const TsParagraph *paragraph)
{
  PangoLayout *layout = pango_layout_new (self->shape.context);
  PangoFontDescription *font = pango_font_description_from_string (style->font);
  g_autoptr (PangoAttrList) attributes =
      paragraph->attributes ? pango_attr_list_copy (paragraph->attributes) : pango_attr_list_new ();

  pango_font_description_set_absolute_size (font, style->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, paragraph->text, -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (get_column_width (self) - style->indent -
                                                           2 * get_padding (style)));
  pango_layout_set_indent (layout, pango_units_from_double (-style->hang));
  pango_layout_set_alignment (layout, style->is_centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);

  /* Without ligatures, the text of a PDF can be searched and copied as it was written. */
  pango_attr_list_insert_before (attributes, pango_attr_font_features_new ("liga=0"));
  if (style->leading > 0)
    pango_attr_list_insert_before (attributes,
                                   pango_attr_line_height_new_absolute (
                                       pango_units_from_double (style->size * style->leading)));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

void
ts_pages_add (TsPages *self, const TsParagraphStyle *style, const TsParagraph *paragraph)
{
  Paragraph added = { .style = *style, .anchor = paragraph->anchor };
  double width;

  if (!*paragraph->text)
    return;

  added.layout = layout_new (self, style, paragraph);
  self->lacks_letters |= pango_layout_get_unknown_glyphs_count (added.layout) > 0;
  added.note = paragraph->note
                   ? ts_lettering_new (paragraph->note, "Sans Bold", style->size * 0.85, 0)
                   : NULL;
  added.links = paragraph->links ? g_array_ref (paragraph->links) : NULL;
  ts_lettering_measure (added.layout, &width, &added.height);
  added.height += 2 * get_padding (style);
  g_array_append_val (self->paragraphs, added);
}

/* It takes the place of one character, which makes room for it. */
void
ts_pages_add_picture (TsPages *self, const TsParagraphStyle *style, cairo_surface_t *picture,
                      double max_share)
{
  double width = cairo_image_surface_get_width (picture),
         height = cairo_image_surface_get_height (picture);
  double scale = MIN (MIN ((get_column_width (self) - style->indent - 1) / width,
                           get_room (self) * max_share / height),
                      POINTS_PER_PIXEL);
  PangoRectangle room = { 0, -pango_units_from_double (height * scale),
                          pango_units_from_double (width * scale),
                          pango_units_from_double (height * scale) };
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_shape_new (&room, &room));
  ts_pages_add (self, style, &(TsParagraph){ "\ufffc", .attributes = attributes });
  g_array_index (self->paragraphs, Paragraph, self->paragraphs->len - 1).picture =
      cairo_surface_reference (picture);
}

/* How much of a paragraph, and of those joined to it, must go in the column where it begins. */
static double
measure_need (const TsPages *self, guint first)
{
  const Paragraph *start = &g_array_index (self->paragraphs, Paragraph, first);
  double room = get_room (self), group = 0, least = 0;
  gboolean is_bound = TRUE;

  for (const Paragraph *each = start;
       each < start + (self->paragraphs->len - first) && group < room; each++)
    {
      if (each > start && !is_bound && (!each->style.is_joined || start->style.is_joined))
        break;

      group += each->style.space + each->height;
      if (is_bound)
        least += each->style.space + (each->style.is_whole || each->picture
                                          ? each->height
                                          : MIN (each->height, 3 * each->style.size));
      is_bound = is_bound && each->style.is_heading;
    }

  /* A long group may run on, but not from the very foot of a column. */
  if (start->style.is_joined || group >= room * self->shape.max_gap)
    return least < room ? least : 0;
  return group;
}

static void
next_column (TsPages *self)
{
  self->column++;
  self->y = 0;
}

static void
place_lines (TsPages *self, guint index)
{
  const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, index);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (paragraph->layout);
  gboolean is_first = TRUE;

  self->anchor = paragraph->anchor ? paragraph->anchor : self->anchor;
  self->y += get_padding (&paragraph->style);
  do
    {
      PangoRectangle extent;

      pango_layout_iter_get_line_extents (iter, NULL, &extent);
      if (self->y > 0 && self->y + pango_units_to_double (extent.height) > get_room (self))
        next_column (self);
      if (self->column / self->shape.n_columns == self->starts->len)
        g_array_append_val (self->starts, self->lines->len);
      TS_APPEND (self->lines, Line, index, pango_layout_iter_get_line_readonly (iter), is_first,
                 self->column, pango_units_to_double (extent.x), self->y,
                 self->y + pango_units_to_double (pango_layout_iter_get_baseline (iter) - extent.y),
                 self->anchor);
      self->y += pango_units_to_double (extent.height);
      is_first = FALSE;
    }
  while (pango_layout_iter_next_line (iter));
  self->y += get_padding (&paragraph->style);
}

guint
ts_pages_break (TsPages *self)
{
  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      if (self->y > 0 && self->y + measure_need (self, i) > get_room (self))
        next_column (self);
      self->y += self->y > 0 ? g_array_index (self->paragraphs, Paragraph, i).style.space : 0;
      place_lines (self, i);
    }
  g_array_append_val (self->starts, self->lines->len);
  return self->starts->len - 1;
}

double
ts_pages_get_length (const TsPages *self)
{
  return (self->column + self->y / get_room (self)) / self->shape.n_columns;
}

double
ts_pages_get_spare_height (const TsPages *self)
{
  return get_room (self) - self->y;
}

static const Line *
get_first_line (const TsPages *self, guint page)
{
  return &g_array_index (self->lines, Line, g_array_index (self->starts, guint, page));
}

void
ts_pages_find_anchors (const TsPages *self, guint page, guint *first, guint *last)
{
  *first = get_first_line (self, page)->anchor;
  *last = get_first_line (self, page + 1)[-1].anchor;
}

/* Takes attributes. */
static void
put_tag (cairo_t *cr, const char *tag, char *attributes)
{
  cairo_tag_begin (cr, tag, attributes);
  cairo_tag_end (cr, tag);
  g_free (attributes);
}

/* In whole points, which no locale writes with a comma. */
static void
put_links (cairo_t *cr, const Paragraph *paragraph, const Line *line, double x, double baseline)
{
  double size = paragraph->style.size;

  if (paragraph->anchor && line->is_first)
    put_tag (
        cr, CAIRO_TAG_DEST,
        g_strdup_printf ("name='a%u' x=0 y=%d", paragraph->anchor, (int) (baseline - 2 * size)));

  for (guint i = 0; paragraph->links && i < paragraph->links->len; i++)
    {
      const TsPageLink *link = &g_array_index (paragraph->links, TsPageLink, i);
      int from, to;

      if ((int) link->start < line->line->start_index ||
          (int) link->start >= line->line->start_index + line->line->length)
        continue;

      pango_layout_line_index_to_x (line->line, (int) link->start, FALSE, &from);
      pango_layout_line_index_to_x (line->line, (int) link->end - 1, TRUE, &to);
      put_tag (cr, CAIRO_TAG_LINK,
               g_strdup_printf ("dest='a%u' rect=[%d %d %d %d]", link->anchor,
                                (int) (x + pango_units_to_double (MIN (from, to))) - 2,
                                (int) (baseline - size), PANGO_PIXELS (ABS (to - from)) + 5,
                                (int) (size * 1.4)));
    }
}

static void
draw_picture (cairo_t *cr, const Paragraph *paragraph, const Line *line, double x, double baseline)
{
  PangoRectangle extent;
  double scale;

  pango_layout_line_get_extents (line->line, &extent, NULL);
  scale = pango_units_to_double (extent.width) / cairo_image_surface_get_width (paragraph->picture);
  cairo_save (cr);
  cairo_translate (cr, x, baseline - pango_units_to_double (extent.height));
  cairo_scale (cr, MAX (scale, 1e-3), MAX (scale, 1e-3));
  cairo_set_source_surface (cr, paragraph->picture, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
draw_line (const TsPages *self, cairo_t *cr, const Line *line)
{
  const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, line->paragraph);
  const TsParagraphStyle *style = &paragraph->style;
  double left = self->shape.margin +
                (line->column % self->shape.n_columns) * (get_column_width (self) + GUTTER),
         baseline = self->shape.margin + line->baseline;
  gboolean is_mirrored = line->line->resolved_dir == PANGO_DIRECTION_RTL;
  double x = left + (is_mirrored ? 0 : style->indent) + get_padding (style) + line->x;
  double note_inset = style->indent - 0.7 * style->size;

  if (paragraph->picture)
    {
      draw_picture (cr, paragraph, line, x, baseline);
      return;
    }
  if (paragraph->note && line->is_first)
    ts_lettering_draw (cr, paragraph->note,
                       left + (is_mirrored ? get_column_width (self) - note_inset : note_inset),
                       baseline -
                           pango_units_to_double (pango_layout_get_baseline (paragraph->note)),
                       !is_mirrored, style->rgb);
  ts_cairo_set_rgb (cr, style->rgb, 1);
  cairo_move_to (cr, x, baseline);
  pango_cairo_show_layout_line (cr, line->line);
  cairo_new_path (cr);
  put_links (cr, paragraph, line, x, baseline);

  if (style->has_rule)
    {
      cairo_rectangle (cr, left, baseline + 5, get_column_width (self), 0.6);
      cairo_fill (cr);
    }
  if (style->has_frame && line->is_first)
    {
      cairo_rectangle (cr, left, self->shape.margin + line->top - PADDING, get_column_width (self),
                       MIN (paragraph->height, get_room (self) - line->top + PADDING));
      cairo_set_line_width (cr, 0.7);
      cairo_stroke (cr);
    }
}

void
ts_pages_draw (const TsPages *self, cairo_t *cr, guint page)
{
  for (const Line *line = get_first_line (self, page); line < get_first_line (self, page + 1);
       line++)
    draw_line (self, cr, line);
}

gboolean
ts_pages_lack_letters (const TsPages *self)
{
  return self->lacks_letters;
}

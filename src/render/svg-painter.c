#include "render/svg-painter.h"

#include <math.h>

/* Viewers refuse larger pictures. A larger map is scaled to this, and loses nothing. */
#define MAX_SIDE 16000.0

#define LINE_HEIGHT 1.25

typedef struct
{
  TsPainter painter;
  GString *svg;
  GString *path;
} Svg;

/* To a tenth, with a point in every locale. */
static void
put_number (GString *out, double value)
{
  gint64 tenths = llround (fabs (value) * 10);

  g_string_append_printf (out, "%s%" G_GINT64_FORMAT, value < 0 ? "-" : "", tenths / 10);
  if (tenths % 10 != 0)
    g_string_append_printf (out, ".%d", (int) (tenths % 10));
}

static void
put_point (GString *out, char command, double x, double y)
{
  put_number (g_string_append_c (out, command), x);
  put_number (g_string_append_c (out, ' '), y);
}

static void
put_measure (GString *out, const char *name, double value)
{
  g_string_append_printf (out, " %s=\"", name);
  put_number (out, value);
  g_string_append_c (out, '"');
}

static void
put_color (GString *out, const char *name, TsColor color)
{
  if (!color)
    return;
  g_string_append_printf (out, " %s=\"#%06x\"", name, color >> 8);
  if ((color & 0xff) != 0xff)
    g_string_append_printf (out, " %s-opacity=\"0.%02u\"", name, (color & 0xff) * 100 / 255);
}

/* XML has no way to hold control characters, or the last two of a plane. */
static void
put_text (GString *out, const char *text, const char *end)
{
  g_autoptr (GString) clean = g_string_new (NULL);
  g_autofree char *escaped = NULL;

  for (; text < end; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (clean, g_unichar_iscntrl (c) || (c & 0xfffe) == 0xfffe ? ' ' : c);
    }
  escaped = g_markup_escape_text (clean->str, -1);
  g_string_append (out, escaped);
}

void
ts_svg_append_text (GString *out, const char *text)
{
  put_text (out, text, text + strlen (text));
}

static void
move_to (TsPainter *painter, double x, double y)
{
  put_point (((Svg *) painter)->path, 'M', x, y);
}

static void
line_to (TsPainter *painter, double x, double y)
{
  put_point (((Svg *) painter)->path, 'L', x, y);
}

static void
curve_to (TsPainter *painter, double x1, double y1, double x2, double y2, double x, double y)
{
  GString *path = ((Svg *) painter)->path;

  put_point (path, 'C', x1, y1);
  put_point (path, ' ', x2, y2);
  put_point (path, ' ', x, y);
}

static void
close_path (TsPainter *painter)
{
  g_string_append_c (((Svg *) painter)->path, 'Z');
}

static void
paint (TsPainter *painter, const TsInk *ink)
{
  Svg *self = (Svg *) painter;

  if (self->path->len == 0)
    return;
  g_string_append_printf (self->svg, "<path d=\"%s\"", self->path->str);
  put_color (self->svg, "fill", ink->fill);
  put_color (self->svg, "stroke", ink->stroke);
  if (ink->stroke)
    put_measure (self->svg, "stroke-width", ink->width);
  if (ink->dash > 0)
    put_measure (self->svg, "stroke-dasharray", ink->dash);
  g_string_append (self->svg, "/>\n");
  g_string_truncate (self->path, 0);
}

/* Where a line of this many ems ends: at a space, if one is wanted and there is one. */
static const char *
fit_line (const char *text, double ems, gboolean at_space)
{
  const char *space = NULL;

  for (; *text; text = g_utf8_next_char (text))
    {
      if (*text == ' ' && at_space)
        space = text;
      ems -= ts_guess_char_width (g_utf8_get_char (text));
      if (ems < 0)
        return space ? space : text;
    }
  return text;
}

static void
put_line (GString *out, const TsCaption *caption, double lines_down, const char *text,
          const char *end, const char *tail)
{
  g_string_append (out, "<text");
  put_measure (out, "x", caption->x);
  put_measure (out, "y", caption->y + caption->size * (0.35 + lines_down * LINE_HEIGHT));
  put_measure (out, "font-size", caption->size);
  put_color (out, "fill", caption->color);
  put_text (g_string_append_c (out, '>'), text, end);
  g_string_append_printf (out, "%s</text>\n", tail);
}

static void
write_caption (TsPainter *painter, const TsCaption *caption)
{
  GString *svg = ((Svg *) painter)->svg;
  double ems = caption->width / caption->size;
  const char *end = caption->is_one_line ? caption->text : fit_line (caption->text, ems, TRUE);
  const char *rest = *end == ' ' ? end + 1 : end;
  double down = caption->is_one_line ? 0 : 0.5;

  if (!caption->is_one_line)
    put_line (svg, caption, *rest ? -0.5 : 0, caption->text, end, "");
  end = fit_line (rest, ems, FALSE);
  if (*end)
    put_line (svg, caption, down, rest, fit_line (rest, ems - 1, FALSE), "…");
  else if (*rest)
    put_line (svg, caption, down, rest, end, "");
}

TsPainter *
ts_svg_painter_new (const TsArea *area, const char *title, TsColor background)
{
  Svg *self = g_new (Svg, 1);
  GString *svg = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
  double width = area->right - area->left, height = area->bottom - area->top;
  double scale = MIN (1, MAX_SIDE / MAX (width, height));

  *self = (Svg){ { move_to, line_to, curve_to, close_path, paint, write_caption },
                 svg,
                 g_string_new (NULL) };
  put_measure (svg, "width", ceil (width * scale));
  put_measure (svg, "height", ceil (height * scale));
  put_point (g_string_append (svg, " viewBox="), '"', area->left, area->top);
  put_point (svg, ' ', width, height);
  g_string_append (
      svg,
      "\" fill=\"none\" stroke-linejoin=\"round\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<title>");
  put_text (svg, title, title + strlen (title));
  g_string_append (svg, "</title>\n<rect");
  put_measure (svg, "x", area->left);
  put_measure (svg, "y", area->top);
  put_measure (svg, "width", width);
  put_measure (svg, "height", height);
  put_color (svg, "fill", background);
  g_string_append (svg, "/>\n");
  return &self->painter;
}

GBytes *
ts_svg_painter_finish (TsPainter *painter)
{
  g_autofree Svg *self = (Svg *) painter;

  g_string_free (self->path, TRUE);
  return g_string_free_to_bytes (g_string_append (self->svg, "</svg>\n"));
}

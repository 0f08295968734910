#include "story/styled.h"

#include <string.h>

#define NONE G_MAXUINT
#define DROPPED 4 /* in a mark, beside the styles that it turns on or off */

typedef struct
{
  const char *text;
  guint8 *marks; /* for each byte */
  guint open[3]; /* by style: where its unmatched opening stars are */
} Pairing;

static guint
width (TsStyle style)
{
  return style == TS_STYLE_BOLD ? 2 : 1;
}

static void
mark (Pairing *self, guint at, TsStyle style)
{
  memset (self->marks + at, DROPPED, width (style));
  self->marks[at] |= style;
}

/* Stars open emphasis only before a word and close it only after one, so "5 * 3 * 2" is a sum. */
static void
pair_run (Pairing *self, guint start, guint end)
{
  gboolean can_open = self->text[end] && !g_unichar_isspace (g_utf8_get_char (self->text + end));
  gboolean can_close =
      start > 0 && !g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (self->text + start)));

  for (TsStyle style = TS_STYLE_BOLD; style >= TS_STYLE_ITALIC && can_close; style--)
    {
      gboolean rather_opens_bold = style == TS_STYLE_ITALIC && end - start == 2 && can_open;

      if (self->open[style] != NONE && end - start >= width (style) && !rather_opens_bold)
        {
          mark (self, self->open[style], style);
          mark (self, start, style);
          self->open[style] = NONE;
          start += width (style);
        }
    }

  for (TsStyle style = TS_STYLE_BOLD; style >= TS_STYLE_ITALIC && can_open; style--)
    if (end - start >= width (style))
      {
        self->open[style] = start;
        start += width (style);
      }
}

static void
pair_all (Pairing *self, const guint *stars, guint n)
{
  guint last_end = 0;

  for (guint i = 0; i < n;)
    {
      guint start = stars[i];
      guint end = start;

      for (; i < n && stars[i] == end; i++)
        end++;

      /* Emphasis does not run on into the next paragraph. */
      if (memmem (self->text + last_end, start - last_end, "\n\n", 2))
        self->open[TS_STYLE_BOLD] = self->open[TS_STYLE_ITALIC] = NONE;

      /* A longer row of stars is an ornament. */
      if (end - start <= 3)
        pair_run (self, start, end);
      last_end = end;
    }
}

TsStyled
ts_styled_from_stars (char *text, const GArray *stars)
{
  g_autofree guint8 *marks = NULL;
  TsStyled self = { text };
  TsStretch stretch = { 0 };

  if (stars->len < 2)
    return self;

  marks = g_new0 (guint8, strlen (text));
  pair_all (&(Pairing){ text, marks, { NONE, NONE, NONE } }, &g_array_index (stars, guint, 0),
            stars->len);

  self.stretches = g_array_new (FALSE, FALSE, sizeof (TsStretch));
  for (guint i = 0; text[i]; i++)
    {
      if (!marks[i])
        {
          text[stretch.end++] = text[i];
          continue;
        }
      if (stretch.style && stretch.end > stretch.start)
        g_array_append_val (self.stretches, stretch);
      stretch.start = stretch.end;
      stretch.style ^= marks[i] & ~DROPPED;
    }
  text[stretch.end] = '\0';
  return self;
}

#define WHITE_SPACE " \t\n\r\f"

gboolean
ts_styled_is_blank (const TsStyled *self)
{
  return !self->text || !self->text[strspn (self->text, WHITE_SPACE)];
}

/* Moves the edges of the stretches that lie before end, from the one numbered *n_done on. Those
 * from start on go to the same place in a copy that stands at to. */
static void
move_edges (GArray *stretches, guint *n_done, guint start, guint end, guint to)
{
  for (; stretches && *n_done < 2 * stretches->len; ++*n_done)
    {
      TsStretch *stretch = &g_array_index (stretches, TsStretch, *n_done / 2);
      guint *edge = *n_done % 2 == 0 ? &stretch->start : &stretch->end;

      if (*edge > end)
        return;
      *edge = to + MAX (*edge, start) - start;
    }
}

TsStyled
ts_styled_close_gaps (const TsStyled *self)
{
  const char *text = self->text ? self->text : "";
  GArray *stretches = self->stretches ? g_array_copy (self->stretches) : NULL;
  GString *out = g_string_new (NULL);
  guint length = strlen (text), n_edges = 0;

  for (guint start = 0, end; start < length; start = end + 2)
    {
      const char *gap = memmem (text + start, length - start, "\n\n", 2);
      guint first = start;

      end = gap ? gap - text : length;
      while (first < end && strchr (WHITE_SPACE, text[first]))
        first++;
      if (first == end)
        continue;

      g_string_append (out, out->len > 0 ? "\n\n" : "");
      move_edges (stretches, &n_edges, start, end, out->len);
      g_string_append_len (out, text + start, end - start);
    }
  move_edges (stretches, &n_edges, G_MAXUINT, G_MAXUINT, out->len);
  return (TsStyled){ g_string_free (out, FALSE), stretches };
}

void
ts_styled_clear (TsStyled *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->stretches, g_array_unref);
}

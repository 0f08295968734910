#include "story/edit/emphasis.h"

#include "story/edit/highlight.h"
#include "story/edit/prose.h"
#include "story/edit/rewrite.h"

typedef struct
{
  GString *text;
  const guint16 *highlights; /* of the text as it was */
  TsStyle style;
  const char *stars;
  gsize start, end; /* the selection */
} Toggle;

static void
insert_stars (Toggle *self, gsize at, gboolean is_closing)
{
  gsize width = strlen (self->stars);
  gboolean is_cursor = self->start == self->end;

  g_string_insert (self->text, (gssize) at, self->stars);
  self->start += self->start >= at ? width : 0;
  self->end += self->end > at || (self->end == at && (is_cursor || !is_closing)) ? width : 0;
}

static void
erase (Toggle *self, gsize at, gsize length)
{
  g_string_erase (self->text, (gssize) at, (gssize) length);
  self->start -= self->start > at ? MIN (self->start - at, length) : 0;
  self->end -= self->end > at ? MIN (self->end - at, length) : 0;
}

static gboolean
has_stars_at (const Toggle *self, gsize at)
{
  return g_str_has_prefix (self->text->str + at, self->stars);
}

static gboolean
is_edge (const Toggle *self, gsize at)
{
  return g_ascii_isspace (self->text->str[at]) || self->highlights[at] & TS_HIGHLIGHT_STARS;
}

static gboolean
is_styled (const Toggle *self, gsize at)
{
  return (self->highlights[at] & self->style) != 0;
}

/* Within one paragraph. It takes in the whole of each stretch that it touches, and their stars go.
 */
static void
toggle_range (Toggle *self, gsize from, gsize to, gboolean removes)
{
  gsize width = strlen (self->stars);

  while (from < to && is_edge (self, from))
    from++;
  while (from < to && is_edge (self, to - 1))
    to--;
  if (from == to)
    return;

  while (from > 0 && is_styled (self, from) && is_styled (self, from - 1))
    from--;
  while (is_styled (self, to - 1) && is_styled (self, to))
    to++;

  if (!removes && !is_styled (self, to - 1))
    insert_stars (self, to, TRUE);
  for (gsize i = to; i-- > from;)
    {
      if (is_styled (self, i) && !is_styled (self, i + 1) && (removes || i + 1 < to) &&
          has_stars_at (self, i + 1))
        erase (self, i + 1, width);
      if (is_styled (self, i) && i >= width && !is_styled (self, i - 1) && (removes || i > from) &&
          has_stars_at (self, i - width))
        erase (self, i - width, width);
    }
  if (!removes && !is_styled (self, from))
    insert_stars (self, from, FALSE);
}

static gboolean
is_all_styled (const Toggle *self, gsize from, gsize to)
{
  for (gsize i = from; i < to; i++)
    if (!is_edge (self, i) && !is_styled (self, i))
      return FALSE;
  return TRUE;
}

/* Emphasis does not run on into the next paragraph. The last goes first, so that the highlights of
 * the rest stay true. */
static void
toggle_paragraphs (Toggle *self, gsize from, gsize to)
{
  gboolean removes = is_all_styled (self, from, to);

  for (const char *gap;
       (gap = g_strrstr_len (self->text->str + from, (gssize) (to - from), "\n\n"));)
    {
      gsize at = gap - self->text->str;

      toggle_range (self, at, to, removes);
      to = at;
    }
  toggle_range (self, from, to, removes);
}

static gboolean
is_in_word (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_isalnum (c) || g_unichar_ismark (c) || c == '\'' || c == 0x2019;
}

/* A space that was typed last goes outside, where it does not undo the emphasis. */
static gboolean
step_out (Toggle *self)
{
  const char *text = self->text->str;
  gsize width = strlen (self->stars), at = self->end, last = at;

  while (last > 0 && text[last - 1] == ' ')
    last--;
  if (!has_stars_at (self, at) || last == 0 || text[last - 1] == '\n' ||
      !(last < at ? !(self->highlights[at] & TS_HIGHLIGHT_STARS) && memchr (text, '*', last) != NULL
                  : is_styled (self, at - 1)))
    return FALSE;

  g_string_insert (g_string_erase (self->text, (gssize) at, (gssize) width), (gssize) last,
                   self->stars);
  self->start = self->end = at + width;
  return TRUE;
}

static void
toggle_at_cursor (Toggle *self)
{
  const char *text = self->text->str;
  gsize width = strlen (self->stars), at = self->end, from = at, to = at;

  while (from > 0 && self->highlights[from - 1] & TS_HIGHLIGHT_STARS)
    from--;
  while (from > 0 && is_in_word (g_utf8_prev_char (text + from)))
    from = g_utf8_prev_char (text + from) - text;
  while (is_in_word (text + to))
    to = g_utf8_next_char (text + to) - text;

  if (from < to)
    toggle_paragraphs (self, from, to);
  else if (at >= width && has_stars_at (self, at - width) && has_stars_at (self, at) &&
           (width == 2 || strspn (text + at, "*") != 2))
    erase (self, at - width, 2 * width);
  else
    {
      insert_stars (self, at, FALSE);
      g_string_insert (self->text, (gssize) self->end, self->stars);
    }
}

/* A tag is taken whole, since stars inside one would spoil it. */
static void
widen_to_tags (const TsStory *story, const char *text, gsize *from, gsize *to)
{
  g_autoptr (GArray) runs = ts_divide_text (story, text);
  gsize open = 0;

  for (TS_EACH (const TsRun, run, runs))
    if (run->kind == TS_RUN_TAG || run->kind == TS_RUN_EXPRESSION)
      {
        open = run->kind == TS_RUN_TAG && text[run->start] != '}' ? run->start : open;
        if (run->start > open && text[run->start] == '}' && *from > open && *from < run->end)
          *from = open;
        if (run->start > open && text[run->start] == '}' && *to > open && *to < run->end)
          *to = run->end;
      }
    else
      open = run->end;
}

static gsize
measure_escaped (const char *text, gsize length)
{
  g_autofree char *part = g_strndup (text, length);
  g_autofree char *escaped = ts_escape_markup (part);

  return strlen (escaped);
}

void
ts_edit_emphasise (TsEdit *self, const TsAddress *address, TsStyle style, gsize *start, gsize *end)
{
  g_autofree char *text = ts_edit_read (self->story, address);
  g_autofree guint16 *highlights = NULL;
  Toggle toggle = { .style = style, .stars = style == TS_STYLE_BOLD ? "**" : "*" };

  if (!ts_story_has_markup (self->story))
    {
      *start = measure_escaped (text, *start);
      *end = measure_escaped (text, *end);
      ts_edit_raise_format (self);
      g_free (text);
      text = ts_edit_read (self->story, address);
    }

  toggle.text = g_string_new (text);
  toggle.highlights = highlights = ts_highlight (self->story, TS_SYNTAX_TEXT, text);
  toggle.start = MIN (*start, toggle.text->len);
  toggle.end = MIN (*end, toggle.text->len);
  widen_to_tags (self->story, text, &toggle.start, &toggle.end);
  if (toggle.start < toggle.end)
    toggle_paragraphs (&toggle, toggle.start, toggle.end);
  else if (!step_out (&toggle))
    toggle_at_cursor (&toggle);

  ts_edit_write (self, address, toggle.text->str);
  *start = toggle.start;
  *end = toggle.end;
  g_string_free (toggle.text, TRUE);
}

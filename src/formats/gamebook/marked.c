#include "formats/gamebook/marked.h"

#include <fribidi.h>
#include <glib/gprintf.h>
#include <stdlib.h>

#include "base/shorthand.h"

#define OPEN '\001' /* and then the voice */
#define CLOSE '\002'

const char *
ts_marked_printf (TsStrings *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  if (ts_strings_are_full (self))
    return "";

  va_start (args, format);
  self->size += g_vasprintf (&text, format, args) + 1;
  va_end (args);
  return g_string_chunk_insert (self->chunk, text);
}

void
ts_blank_out_controls (char *text)
{
  for (char *p = text; *p; p++)
    if (g_ascii_iscntrl (*p) && *p != '\n')
      *p = ' ';
}

const char *
ts_marked_from_plain (TsStrings *self, const char *text)
{
  g_autofree char *copy = g_strdup (text);

  ts_blank_out_controls (copy);
  return ts_marked_printf (self, "%s", copy);
}

const char *
ts_marked_wrap (TsStrings *self, TsVoice voice, const char *marked)
{
  return ts_marked_printf (self, "%c%c%s%c", OPEN, (char) voice, marked, CLOSE);
}

const char *
ts_marked_section (TsStrings *self, TsVoice voice, guint section)
{
  return ts_marked_printf (self, "%c%c%u%c", OPEN, (char) voice, section, CLOSE);
}

const char *
ts_marked_capital (TsStrings *self, const char *marked)
{
  const char *first = marked;
  char raised[8] = "";

  while (*first == OPEN)
    first += 2;
  if (!*first)
    return marked;

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (first)), raised);
  return ts_marked_printf (self, "%.*s%s%s", (int) (first - marked), marked, raised,
                           g_utf8_next_char (first));
}

/* Returns the end of the index that stands at p. */
static const char *
read_section (GString *text, TsVoiceSpan *span, const char *p, const guint *numbers)
{
  char *end;

  /* A number never begins a line, where it could be taken for a heading. */
  if (g_str_has_suffix (text->str, " "))
    g_string_append (g_string_truncate (text, text->len - 1), "\u00a0");

  span->start = text->len;
  span->section = strtoul (p, &end, 10);
  g_string_append_printf (text, "%u", numbers ? numbers[span->section] : 0);
  return end;
}

gboolean
ts_marked_has_right_to_left (const char *text)
{
  for (const char *p = text; *p; p = g_utf8_next_char (p))
    if (*p & 0x80 && FRIBIDI_IS_RTL (fribidi_get_bidi_type (g_utf8_get_char (p))))
      return TRUE;
  return FALSE;
}

/* A name or a quotation that runs from right to left must not draw in the numbers beside it. */
static void
isolate (GString *text, const TsVoiceSpan *span, gboolean is_mixed, gunichar mark)
{
  if (is_mixed && (span->voice == TS_VOICE_PROSE || span->voice == TS_VOICE_ITALIC))
    g_string_append_unichar (text, mark);
}

char *
ts_marked_read (const char *marked, const guint *numbers, GArray *spans)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  GString *text = g_string_new (NULL);
  gboolean is_mixed = ts_marked_has_right_to_left (marked);

  for (const char *p = marked; *p;)
    if (*p == OPEN)
      {
        TsVoiceSpan span = { (TsVoice) p[1], text->len };

        p += 2;
        isolate (text, &span, is_mixed, FRIBIDI_CHAR_FSI);
        if (span.voice == TS_VOICE_LINK || span.voice == TS_VOICE_MENTION)
          p = read_section (text, &span, p, numbers);
        g_array_append_val (open, spans->len);
        g_array_append_val (spans, span);
      }
    else if (*p++ == CLOSE)
      {
        TsVoiceSpan *span =
            &g_array_index (spans, TsVoiceSpan, g_array_index (open, guint, open->len - 1));

        isolate (text, span, is_mixed, FRIBIDI_CHAR_PDI);
        span->end = text->len;
        g_array_set_size (open, open->len - 1);
      }
    else
      g_string_append_c (text, p[-1]);

  /* A space that became a no-break space may have been the last of a span that had closed. */
  for (TS_EACH (TsVoiceSpan, span, spans))
    span->end += (text->str[span->end] & 0xc0) == 0x80;
  return g_string_free (text, FALSE);
}

#include "formats/settlement/lines.h"

#include "settlement/table.h"

static gboolean
ends_line (gunichar c)
{
  return c == '\n' || c == '\r' || c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 ||
         c == 0x2029;
}

/* Steps over a line and returns its length. */
static gsize
take_line (TsLines *self, const char *text, gsize length)
{
  const char *start = text + self->next, *p = start;
  gboolean is_cut = FALSE;
  gsize kept = 0;

  while (p < text + length)
    {
      gunichar c = (guchar) *p < 0x80 ? (guchar) *p : g_utf8_get_char (p);

      p = c < 0x80 ? p + 1 : g_utf8_next_char (p);
      if (c == '\r' && p < text + length && *p == '\n')
        p++;
      if (ends_line (c))
        break;
      if (c == ' ')
        continue;
      is_cut = kept >= TS_MAX_LINE_BYTES;
      if (!is_cut)
        kept = p - start;
    }
  self->offset = self->next;
  self->next = p - text;
  self->is_cut = is_cut;
  return kept;
}

gboolean
ts_lines_next (TsLines *self)
{
  gsize length;
  const char *text = ts_source_get_text (self->source, &length);

  for (self->after_blank = FALSE; self->next < length; self->after_blank = TRUE)
    {
      gsize kept = take_line (self, text, length);

      if (kept == 0)
        continue;
      ts_lines_clear (self);
      self->raw = g_strndup (text + self->offset, kept);
      self->text = ts_entry_clean (self->raw);
      if (*self->text)
        return TRUE;
    }
  return FALSE;
}

void
ts_lines_clear (TsLines *self)
{
  g_clear_pointer (&self->raw, g_free);
  g_clear_pointer (&self->text, g_free);
}

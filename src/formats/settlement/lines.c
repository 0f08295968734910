#include "formats/settlement/lines.h"

static gboolean
ends_line (gunichar c)
{
  return c == '\n' || c == '\r' || c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 ||
         c == 0x2029;
}

/* Text pasted from a web page brings zero-width spaces, and joined files a second BOM. */
static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_iscntrl (c) || c == 0x200B || c == 0xFEFF;
}

/* NULL for a blank line. */
static char *
take_line (TsLines *self, const char *text, gsize length)
{
  GString *line = NULL;
  gsize kept = 0;

  while (self->next < length)
    {
      const char *p = text + self->next;
      gunichar c = g_utf8_get_char (p);

      self->next = g_utf8_next_char (p) - text;
      if (ends_line (c))
        break;
      if (!line && is_blank (c))
        continue;
      if (!line)
        {
          line = g_string_new (NULL);
          self->offset = p - text;
        }
      g_string_append_unichar (line, g_unichar_iscntrl (c) ? ' ' : c);
      if (!is_blank (c))
        kept = line->len;
    }
  return line ? g_string_free (g_string_truncate (line, kept), FALSE) : NULL;
}

gboolean
ts_lines_next (TsLines *self)
{
  gsize length;
  const char *text = ts_source_get_text (self->source, &length);

  while (self->next < length)
    {
      g_free (self->text);
      self->text = take_line (self, text, length);
      if (self->text && self->text[0] != '#')
        return TRUE;
    }
  return FALSE;
}

void
ts_lines_clear (TsLines *self)
{
  g_clear_pointer (&self->text, g_free);
}

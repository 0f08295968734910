#include "json/value.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
read_hex_escape (const char *p, const char *end, gunichar *unit)
{
  if (end - p < 6 || p[0] != '\\' || p[1] != 'u')
    return FALSE;

  *unit = 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return FALSE;
      *unit = *unit << 4 | g_ascii_xdigit_value (p[i]);
    }
  return TRUE;
}

/* Returns the escape's length, or 0 if it stands for no character that a text can hold. */
static int
read_escape (const char *p, const char *end, gunichar *c)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = strchr (letters, p[1]);
  gunichar low;

  if (letter)
    {
      *c = (guchar) meanings[letter - letters];
      return 2;
    }
  if (!read_hex_escape (p, end, c) || *c == 0)
    return 0;

  if ((*c & 0xfc00) == 0xd800 && read_hex_escape (p + 6, end, &low) && (low & 0xfc00) == 0xdc00)
    {
      *c = 0x10000 + ((*c & 0x3ff) << 10) + (low & 0x3ff);
      return 12;
    }
  return g_unichar_validate (*c) ? 6 : 0;
}

/* start and end take in the quotation marks. */
static char *
decode (TsSource *source, gsize start, gsize end, gssize *odd_escape)
{
  const char *text = ts_source_get_text (source, NULL);
  const char *p = text + start + 1;
  const char *limit = text + end - 1;
  char *result, *out;

  if (!memchr (p, '\\', limit - p) && !memchr (p, '\r', limit - p))
    return g_strndup (p, limit - p);

  out = result = g_malloc (limit - p + 1);
  while (p < limit)
    {
      gunichar c;
      int length = *p == '\\' ? read_escape (p, limit, &c) : 0;

      if (length > 0)
        {
          out += g_unichar_to_utf8 (c, out);
          p += length;
        }
      else if (*p == '\r')
        {
          *out++ = '\n';
          p += p[1] == '\n' ? 2 : 1;
        }
      else
        {
          if (*p == '\\' && p[1] != '*' && odd_escape && *odd_escape < 0)
            *odd_escape = p - text;
          *out++ = *p++;
        }
    }
  *out = '\0';
  return result;
}

char *
ts_json_dup_text (TsSource *source, const TsJsonSpan *span, gssize *odd_escape)
{
  if (span->kind == TS_JSON_NUMBER)
    return g_strndup (ts_source_get_text (source, NULL) + span->start, span->end - span->start);
  return span->kind == TS_JSON_STRING ? decode (source, span->start, span->end, odd_escape) : NULL;
}

char *
ts_json_dup_name (TsSource *source, const TsJsonSpan *span, gssize *odd_escape)
{
  g_return_val_if_fail (span->name_end > span->name_start, NULL);

  return decode (source, span->name_start, span->name_end, odd_escape);
}

gsize
ts_json_locate_in_text (TsSource *source, const TsJsonSpan *span, gsize offset)
{
  const char *text = ts_source_get_text (source, NULL);
  const char *p = text + span->start + 1;
  const char *limit = text + span->end - 1;

  if (span->kind != TS_JSON_STRING)
    return span->start;

  for (gsize decoded = 0; decoded < offset && p < limit;)
    {
      gunichar c;
      int length = *p == '\\' ? read_escape (p, limit, &c) : 0;

      decoded += length > 0 ? g_unichar_to_utf8 (c, NULL) : 1;
      p += length > 0 ? length : p[0] == '\r' && p[1] == '\n' ? 2 : 1;
    }
  return p - text;
}

gboolean
ts_json_get_int (TsSource *source, const TsJsonSpan *span, gint64 *number)
{
  g_autofree char *text =
      span->kind == TS_JSON_NUMBER ? ts_json_dup_text (source, span, NULL) : NULL;
  double value;

  if (!text)
    return FALSE;

  /* Doubles are exact this far, which covers every number that the formats allow. */
  value = g_ascii_strtod (text, NULL);
  value = CLAMP (value, -0x1p53, 0x1p53);
  *number = (gint64) value;
  return (double) *number == value;
}

TsProblem *
ts_json_report_escape (TsProblems *problems, TsSource *source, gsize offset)
{
  return ts_problems_add_at (
      problems, source, offset, TS_PROBLEM_ENCODING,
      _ ("This backslash has no meaning, so it is shown as typed. Write it twice (\\\\) if you want it there, or remove it. A new line is \\n."));
}

#include "story/edit/rewrite.h"

#include <string.h>

#include "story/markup.h"

void
ts_append_quoted (GString *out, const char *text, char quote)
{
  g_string_append_c (out, quote);
  for (; *text; text++)
    {
      g_string_append_c (out, *text);
      if (*text == quote)
        g_string_append_c (out, quote);
    }
  g_string_append_c (out, quote);
}

static const char *
skip_quoted (const char *open, const char *end)
{
  const char *p = open + 1;

  for (; p < end; p++)
    if (*p == *open && *++p != *open)
      return p;
  return end;
}

static const char *
skip_spaces (const char *p)
{
  while (g_unichar_isspace (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p;
}

static gboolean
is_span (const char *start, const char *end, const char *text)
{
  return strlen (text) == (gsize) (end - start) && memcmp (start, text, end - start) == 0;
}

static gboolean
is_quoted (const char *start, const char *end, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (NULL);

  ts_append_quoted (quoted, text, *start);
  return is_span (start, end, quoted->str);
}

static void
rename_in (const TsRename *rename, GString *out, const char *p, const char *end)
{
  const char *visited_id = NULL;

  while (p < end)
    {
      gboolean is_text = *p == '\'' || *p == '"';
      const char *next =
          is_text ? skip_quoted (p, end) : MAX (ts_skip_name (p), g_utf8_next_char (p));
      gboolean is_call = !is_text && *skip_spaces (next) == '(';

      if (is_call && is_span (p, next, "visited"))
        visited_id = skip_spaces (skip_spaces (next) + 1);

      if (rename->is_node && is_text && p == visited_id && is_quoted (p, next, rename->from))
        ts_append_quoted (out, rename->to, *p);
      else if (!rename->is_node && !is_call && is_span (p, next, rename->from))
        g_string_append (out, rename->to);
      else
        g_string_append_len (out, p, next - p);
      p = next;
    }
}

char *
ts_rename_in_expression (const TsRename *rename, const char *text)
{
  GString *out = g_string_new (NULL);

  rename_in (rename, out, text, text + strlen (text));
  return g_string_free (out, FALSE);
}

char *
ts_rename_in_markup (const TsRename *rename, const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *open; (open = strchr (text, '{'));)
    {
      const char *close = open[1] == '{' ? open + 2 : ts_markup_find_close (open);

      if (!close)
        break;

      g_string_append_len (out, text, open - text);
      rename_in (rename, out, open, close);
      text = close;
    }
  return g_string_free (g_string_append (out, text), FALSE);
}

char *
ts_escape_markup (const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *p = text; *p; p++)
    {
      if (*p == '{' || *p == '}')
        g_string_append_c (out, *p);
      else if (*p == '*' || (*p == '\\' && (p[1] == '\\' || p[1] == '*')))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *p);
    }
  return g_string_free (out, FALSE);
}

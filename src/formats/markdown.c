#include "formats/markdown.h"

/* Marks of CommonMark, of GitHub's tables and links, and of Obsidian and its common plug-ins. */
static gboolean
is_mark (const char *line, const char *p)
{
  gboolean follows_digits = p > line && strspn (line, G_CSET_DIGITS) == (gsize) (p - line);

  return strchr ("\\`*_[]<>#|~$%=^&{}", *p) ||
         (*p == ':' && (p[1] == ':' || p[1] == '/' || (p > line && p[-1] == ':'))) ||
         (p == line && strchr ("-+", *p)) || (follows_digits && strchr (".)", *p)) ||
         (*p == '.' && p - line >= 3 && g_ascii_strncasecmp (p - 3, "www", 3) == 0);
}

void
ts_markdown_append_byte (GString *out, const char *line, const char *p)
{
  if (is_mark (line, p))
    g_string_append_c (out, '\\');
  g_string_append_c (out, *p);
}

void
ts_markdown_append_plain (GString *out, const char *text, const char *prefix)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", 0);
  gboolean is_first = TRUE;

  for (char **line = lines; *line; line++)
    {
      if (!*g_strstrip (*line))
        continue;
      if (!is_first)
        g_string_append_printf (out, "  \n%s", prefix);
      is_first = FALSE;
      for (const char *p = *line; *p; p++)
        ts_markdown_append_byte (out, *line, p);
    }
}

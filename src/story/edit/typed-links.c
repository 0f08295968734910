#include "story/edit/typed-links.h"

#include "story/edit/highlight.h"

const char *
ts_link_find_target (const char *typed)
{
  const char *arrow = g_strrstr (typed, "->");
  const char *bar = strrchr (typed, '|');

  return arrow ? arrow + 2 : strstr (typed, "<-") ? NULL : bar ? bar + 1 : typed;
}

/* inside is what stands between the brackets. FALSE if it names no passage. */
static gboolean
add_choice (TsEdit *self, const char *node, char *inside)
{
  char *target = (char *) ts_link_find_target (inside);
  char *label = inside;

  if (!target)
    {
      target = inside;
      label = strstr (inside, "<-") + 2;
      label[-2] = '\0';
    }
  else if (target > inside)
    target[target[-1] == '|' ? -1 : -2] = '\0';
  if (!*g_strstrip (target))
    return FALSE;

  if (ts_story_find (self->story, target) == TS_NO_NODE)
    ts_edit_add_node (self, target);
  ts_edit_add_option (self, node, *g_strstrip (label) ? label : target, target);
  return TRUE;
}

/* The "[[" on the same line that this "]]" closes, or NULL. */
static const char *
find_open (const char *after, const char *close)
{
  for (const char *p = close; p > after + 1 && p[-1] != '\n'; p--)
    if (p[-1] == '[' && p[-2] == '[')
      return p - 2;
  return NULL;
}

/* A link takes along the line that it had to itself, or one of the spaces round it. */
static void
close_gap (GString *kept, const char *rest)
{
  char last = kept->len > 0 ? kept->str[kept->len - 1] : '\0';

  if ((last == '\n' && (!*rest || *rest == '\n')) ||
      (last == ' ' && *rest && strchr (" \n.,", *rest)))
    g_string_truncate (kept, kept->len - 1);
}

guint
ts_edit_take_links (TsEdit *self, const char *node, gsize from, gsize *to)
{
  TsAddress address = { node, TS_NO_OPTION, "textbody" };
  g_autofree char *text = ts_edit_read (self->story, &address);
  g_autofree guint16 *highlights = ts_highlight (self->story, TS_SYNTAX_TEXT, text);
  g_autoptr (GString) kept = g_string_new (NULL);
  const char *rest = text, *after = text;
  guint n = 0;

  for (const char *close; (close = strstr (after, "]]")) && close + 2 <= text + *to;
       after = close + 2)
    {
      const char *open = close + 2 > text + from ? find_open (after, close) : NULL;
      g_autofree char *inside = open && highlights[open - text] & TS_HIGHLIGHT_PROSE
                                    ? g_strndup (open + 2, close - open - 2)
                                    : NULL;

      if (!inside || !add_choice (self, node, inside))
        continue;

      close_gap (g_string_append_len (kept, rest, open - rest), close + 2);
      rest = close + 2;
      n++;
    }

  *to -= (rest - text) - kept->len;
  if (n > 0)
    ts_edit_write (self, &address, g_string_append (kept, rest)->str);
  return n;
}

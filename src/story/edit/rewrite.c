#include "story/edit/rewrite.h"

#include "story/markup.h"

static gboolean
is_renamed (const TsRename *rename, const TsToken *token, const char *visited_id)
{
  g_autofree char *name = NULL;

  if (rename->is_node ? token->kind != TS_TOKEN_TEXT || token->start != visited_id
                      : token->kind != TS_TOKEN_WORD || *ts_token_read (token->end).start == '(')
    return FALSE;

  name = ts_token_dup (token);
  return g_str_equal (name, rename->from);
}

char *
ts_rename_in_expression (const TsRename *rename, const char *text)
{
  GString *out = g_string_new (NULL);
  const char *visited_id = NULL;

  for (TsToken token = ts_token_read (text);
       token.kind != TS_TOKEN_END && token.kind != TS_TOKEN_UNCLOSED_TEXT;
       token = ts_token_read (token.end))
    {
      TsToken ahead = token;

      if (ts_token_take (&ahead, "visited") && ts_token_take (&ahead, "("))
        visited_id = ahead.start;
      if (!is_renamed (rename, &token, visited_id))
        continue;

      g_string_append_len (out, text, token.start - text);
      if (rename->is_node)
        ts_append_quoted (out, rename->to, *token.start);
      else
        g_string_append (out, rename->to);
      text = token.end;
    }
  return g_string_free (g_string_append (out, text), FALSE);
}

char *
ts_rename_in_markup (const TsRename *rename, const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *open; (open = strchr (text, '{'));)
    {
      const char *close = open[1] == '{' ? open + 2 : ts_markup_find_close (open);
      g_autofree char *tag = close ? g_strndup (open, close - open) : NULL;
      g_autofree char *renamed = close ? ts_rename_in_expression (rename, tag) : NULL;

      if (!close)
        break;

      g_string_append (g_string_append_len (out, text, open - text), renamed);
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

#include "story/lexer.h"

const char *
ts_skip_name (const char *text)
{
  for (;; text = g_utf8_next_char (text))
    {
      gunichar c = *text & 0x80 ? g_utf8_get_char (text) : 0;

      /* Vowel signs and joiners are part of a word in Hindi and Persian. */
      if (c ? !g_unichar_isalnum (c) && !g_unichar_ismark (c) && c != 0x200c && c != 0x200d
            : !g_ascii_isalnum (*text) && *text != '_')
        return text;
    }
}

static TsToken
read_text (const char *open)
{
  const char *end = open + 1;

  for (const char *quote; (quote = strchr (end, *open)); end = quote + 2)
    if (quote[1] != *open)
      return (TsToken){ TS_TOKEN_TEXT, open, quote + 1 };
  return (TsToken){ TS_TOKEN_UNCLOSED_TEXT, open, end };
}

TsToken
ts_token_read (const char *p)
{
  const char *end;

  while (*p & 0x80 ? g_unichar_isspace (g_utf8_get_char (p)) : g_ascii_isspace (*p))
    p = g_utf8_next_char (p);
  if (*p == '\'' || *p == '"')
    return read_text (p);

  end = ts_skip_name (p);
  if (end > p || !*p)
    return (TsToken){ *p ? TS_TOKEN_WORD : TS_TOKEN_END, p, end };
  return (TsToken){ TS_TOKEN_SIGN, p, g_utf8_next_char (p) };
}

char *
ts_token_dup (const TsToken *self)
{
  GString *text;

  if (self->kind != TS_TOKEN_TEXT)
    return g_strndup (self->start, self->end - self->start);

  text = g_string_new (NULL);
  for (const char *p = self->start + 1; p < self->end - 1; p += *p == *self->start ? 2 : 1)
    g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}

GString *
ts_append_quoted (GString *out, const char *text, char quote)
{
  g_return_val_if_fail (quote == '\'' || quote == '"', out);

  for (g_string_append_c (out, quote); *text; text++)
    g_string_append_c (*text == quote ? g_string_append_c (out, quote) : out, *text);
  return g_string_append_c (out, quote);
}

gboolean
ts_is_dice (const char *word)
{
  word += strspn (word, G_CSET_DIGITS);
  return word[0] == 'd' && word[1] && !word[1 + strspn (word + 1, G_CSET_DIGITS)];
}

gboolean
ts_is_keyword (const char *word)
{
  static const char *const keywords[] = { "and", "or",   "not", "true", "false",
                                          "if",  "else", "end", NULL };

  return g_strv_contains (keywords, word);
}

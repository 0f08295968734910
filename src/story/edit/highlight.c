#include "story/edit/highlight.h"

#include "story/edit/prose.h"
#include "story/operators.h"

void
ts_highlight_add (guint16 *highlights, gsize start, gsize end, TsHighlight highlight)
{
  for (gsize i = start; i < end; i++)
    highlights[i] |= highlight;
}

static TsHighlight
classify (const TsStory *story, const TsToken *token)
{
  g_autofree char *word = token->kind == TS_TOKEN_WORD ? ts_token_dup (token) : NULL;

  if (!word)
    return token->kind == TS_TOKEN_SIGN ? 0 : TS_HIGHLIGHT_LITERAL;
  if (g_ascii_isdigit (*word) || ts_is_dice (word) || g_str_equal (word, "true") ||
      g_str_equal (word, "false"))
    return TS_HIGHLIGHT_LITERAL;
  if (ts_variables_find (ts_story_get_variables (story), word) != TS_NO_VARIABLE)
    return TS_HIGHLIGHT_VARIABLE;
  return ts_is_keyword (word) || ts_operator_find (word, TS_NOTATION_CALL) ||
                 ts_operator_find (word, TS_NOTATION_INFIX)
             ? TS_HIGHLIGHT_KEYWORD
             : 0;
}

static void
highlight_expression (guint16 *highlights, const TsStory *story, const char *text, gsize length)
{
  g_autofree char *alone = g_strndup (text, length);

  for (TsToken token = ts_token_read (alone); token.kind != TS_TOKEN_END;
       token = ts_token_read (token.end))
    ts_highlight_add (highlights, token.start - alone, token.end - alone, classify (story, &token));
}

/* The player's text is this one without the stars that pair up, so the two are read side by side.
 * Such stars have the styles that go on through them. */
static void
highlight_emphasis (guint16 *highlights, const char *text, const GArray *stars)
{
  g_auto (TsStyled) styled = ts_styled_from_stars (g_strdup (text), stars);
  g_autofree guint16 *styles = styled.stretches ? g_new0 (guint16, strlen (text) + 1) : NULL;

  if (!styles)
    return;

  for (TS_EACH (const TsStretch, stretch, styled.stretches))
    ts_highlight_add (styles, stretch->start, stretch->end, (TsHighlight) stretch->style);
  for (gsize i = 0, shown = 0; text[i]; i++)
    if (text[i] == styled.text[shown])
      highlights[i] |= styles[shown++];
    else
      highlights[i] = TS_HIGHLIGHT_STARS | (shown > 0 ? styles[shown - 1] & styles[shown] : 0);
}

static void
highlight_text (guint16 *highlights, const TsStory *story, const char *text)
{
  g_autoptr (GArray) runs = ts_divide_text (story, text);
  g_autoptr (GArray) stars = g_array_new (FALSE, FALSE, sizeof (guint));

  for (TS_EACH (const TsRun, run, runs))
    switch (run->kind)
      {
      case TS_RUN_WORDS:
        ts_highlight_add (highlights, run->start, run->end, TS_HIGHLIGHT_PROSE);
        break;
      case TS_RUN_STARS:
        for (guint i = run->start; i < run->end; i++)
          g_array_append_val (stars, i);
        break;
      case TS_RUN_ESCAPE:
        highlights[run->start] = TS_HIGHLIGHT_ESCAPE;
        break;
      case TS_RUN_TAG:
        ts_highlight_add (highlights, run->start, run->end, TS_HIGHLIGHT_KEYWORD);
        break;
      case TS_RUN_EXPRESSION:
        highlight_expression (highlights + run->start, story, text + run->start,
                              run->end - run->start);
        break;
      }
  highlight_emphasis (highlights, text, stars);
}

guint16 *
ts_highlight (const TsStory *story, TsSyntax syntax, const char *text)
{
  gsize length = strlen (text);
  guint16 *highlights = g_new0 (guint16, length + 1);

  if (syntax == TS_SYNTAX_NONE)
    ts_highlight_add (highlights, 0, length, TS_HIGHLIGHT_PROSE);
  else if (syntax == TS_SYNTAX_TEXT)
    highlight_text (highlights, story, text);
  else
    highlight_expression (highlights, story, text, length);
  return highlights;
}

void
ts_highlight_slip (guint16 *highlights, TsSyntax syntax, const char *text, const TsSlip *slip)
{
  TsToken token = ts_token_read (text + MIN (slip->offset, strlen (text)));

  /* One that is not at a tag is about the text as a whole. */
  if (!slip->message || (syntax == TS_SYNTAX_TEXT && slip->offset == 0 && *text != '{'))
    return;

  /* Where something is missing, what stands before the gap is marked. */
  if (token.kind == TS_TOKEN_END)
    for (TsToken next = ts_token_read (text); next.kind != TS_TOKEN_END;
         next = ts_token_read (next.end))
      token = next;
  else if (*token.start == '{')
    token.end = ts_skip_name (token.end);
  ts_highlight_add (highlights, token.start - text, token.end - text, TS_HIGHLIGHT_SLIP);
}

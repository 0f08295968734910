#include "story/edit/conditions.h"

#include "story/operators.h"

static gboolean
has_or (const char *text)
{
  for (TsToken token = ts_token_read (text); *token.start; token = ts_token_read (token.end))
    if (ts_token_is (&token, "or") || ts_token_is (&token, "||"))
      return TRUE;
  return FALSE;
}

char *
ts_condition_join (const char *first, const char *second)
{
  g_autofree char *old = g_strstrip (g_strdup (first));

  if (!*old)
    return g_strdup (second);

  /* "and" binds more tightly than an "or" that is already there. */
  return g_strdup_printf (has_or (old) ? "(%s) and %s" : "%s and %s", old, second);
}

/* The first infix operator of this level that is outside all brackets, or NULL. */
static const TsOperator *
find_operator (const char *text, TsLevel level, const char **start, const char **after)
{
  int depth = 0;

  for (TsToken token = ts_token_read (text); *token.start;)
    {
      const char *at = token.start;
      const TsOperator *op = ts_operator_take (&token, TS_NOTATION_INFIX);

      if (op && depth == 0 && op->level == level)
        {
          *start = at;
          *after = token.start;
          return op;
        }
      if (op)
        continue;
      depth += ts_token_is (&token, "(") - ts_token_is (&token, ")");
      token = ts_token_read (token.end);
    }
  return NULL;
}

/* Of a condition with no "and" or "or" outside its brackets. */
static char *
negate_term (const char *term)
{
  static const char *const opposites[] = { "==", "!=", "<", ">=", ">", "<=", "in", "not in" };
  TsToken token = ts_token_read (term);
  const char *start, *after;
  const TsOperator *op = find_operator (term, TS_LEVEL_COMPARE, &start, &after);

  if (ts_token_take (&token, "not") || ts_token_take (&token, "!"))
    return g_strdup (token.start);
  for (gsize i = 0; op && i < G_N_ELEMENTS (opposites); i++)
    if (g_str_equal (op->name, opposites[i]))
      {
        g_autofree char *left = g_strchomp (g_strndup (term, start - term));

        return g_strjoin (" ", left, opposites[i ^ 1], after, NULL);
      }
  if (g_str_equal (term, "true") || g_str_equal (term, "false"))
    return g_strdup (*term == 't' ? "false" : "true");
  return g_strconcat ("not ", term, NULL);
}

char *
ts_condition_negate (const char *condition)
{
  g_autofree char *text = g_strstrip (g_strdup (condition));
  const char *start, *after = text, *rest = text;
  gboolean is_either = find_operator (text, TS_LEVEL_OR, &start, &after) != NULL;
  GString *opposite;

  if (is_either && find_operator (text, TS_LEVEL_AND, &start, &after))
    return g_strdup_printf ("not (%s)", text);

  opposite = g_string_new (NULL);
  for (gboolean has_more = TRUE; has_more; rest = after)
    {
      g_autofree char *term = NULL, *negated = NULL;

      has_more =
          find_operator (rest, is_either ? TS_LEVEL_OR : TS_LEVEL_AND, &start, &after) != NULL;
      term = g_strchomp (has_more ? g_strndup (rest, start - rest) : g_strdup (rest));
      negated = negate_term (term);
      g_string_append (opposite, negated);
      g_string_append (opposite, !has_more ? "" : is_either ? " and " : " or ");
    }
  return g_string_free (opposite, FALSE);
}

#include "story/edit/phrases.h"

#include <glib/gi18n.h>

#include "story/edit/edit-private.h"
#include "story/operators.h"

static const struct
{
  const char *before, *after;
  TsValueType type;
} phrases[] = {
  [TS_PHRASE_HAS] = { "", "", TS_TYPE_BOOLEAN },
  [TS_PHRASE_LACKS] = { "not ", "", TS_TYPE_BOOLEAN },
  [TS_PHRASE_AT_LEAST] = { "", " >= ", TS_TYPE_INTEGER },
  [TS_PHRASE_FEWER] = { "", " < ", TS_TYPE_INTEGER },
  [TS_PHRASE_GIVE] = { "", " = true", TS_TYPE_BOOLEAN },
  [TS_PHRASE_TAKE] = { "", " = false", TS_TYPE_BOOLEAN },
  [TS_PHRASE_ADD] = { "", " += ", TS_TYPE_INTEGER },
  [TS_PHRASE_SUBTRACT] = { "", " -= ", TS_TYPE_INTEGER },
  [TS_PHRASE_ROLL] = { "", " = d", TS_TYPE_INTEGER },
};

TsValueType
ts_phrase_get_type (TsPhrase phrase)
{
  return phrases[phrase].type;
}

static void
declare (TsEdit *self, const char *name, TsValueType type)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  guint index = ts_variables_find (variables, name);
  g_autofree char *shown = ts_quote (name);

  if (index == TS_NO_VARIABLE)
    ts_edit_add_variable (self, name, type, type == TS_TYPE_BOOLEAN ? "false" : "0");
  else if (ts_variables_get (variables, index)->type != type)
    ts_edit_fail (self,
                  type == TS_TYPE_BOOLEAN
                      ? _ ("“%s” is not something that the player has or lacks.")
                      : _ ("“%s” is not a number."),
                  shown);
}

static gboolean
has_or (const char *text)
{
  for (TsToken token = ts_token_read (text); *token.start; token = ts_token_read (token.end))
    if (ts_token_is (&token, "or") || ts_token_is (&token, "||"))
      return TRUE;
  return FALSE;
}

char *
ts_phrase_append (const char *written, TsPhrase phrase, const char *variable, int amount)
{
  g_autofree char *old = g_strstrip (g_strdup (written));
  GString *text = g_string_new (old);

  /* "and" binds more tightly than an "or" that is already there. */
  if (phrase < TS_PHRASE_GIVE && has_or (old))
    g_string_append_c (g_string_prepend_c (text, '('), ')');
  if (*old)
    g_string_append (text, phrase < TS_PHRASE_GIVE       ? " and "
                           : g_str_has_suffix (old, ";") ? " "
                                                         : "; ");

  g_string_append_printf (text, "%s%s%s", phrases[phrase].before, variable, phrases[phrase].after);
  if (phrases[phrase].type == TS_TYPE_INTEGER)
    g_string_append_printf (text, "%d", amount);
  return g_string_free (text, FALSE);
}

void
ts_edit_add_phrase (TsEdit *self, const TsAddress *address, TsPhrase phrase, const char *variable,
                    int amount)
{
  g_autofree char *old = ts_edit_read (self->story, address);
  g_autofree char *text = ts_phrase_append (old, phrase, variable, amount);

  declare (self, variable, phrases[phrase].type);
  ts_edit_write (self, address, text);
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
  static const char *const opposites[] = { "==", "!=", "<", ">=", ">", "<=" };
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
      g_string_append (g_string_append (opposite, negated), !has_more   ? ""
                                                            : is_either ? " and "
                                                                        : " or ");
    }
  return g_string_free (opposite, FALSE);
}

#include "story/edit/phrases.h"

#include <glib/gi18n.h>

#include "story/edit/edit-private.h"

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

void
ts_edit_add_phrase (TsEdit *self, const TsAddress *address, TsPhrase phrase, const char *variable,
                    int amount)
{
  g_autofree char *old = g_strstrip (ts_edit_read (self->story, address));
  g_autoptr (GString) text = g_string_new (old);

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

  declare (self, variable, phrases[phrase].type);
  ts_edit_write (self, address, text->str);
}

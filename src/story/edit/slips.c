#include "story/edit/slips.h"

#include <glib/gi18n.h>

#include "story/edit/definitions.h"
#include "story/edit/walk.h"
#include "story/includes.h"
#include "json/members.h"

/* Of the variables that one text lacks, so many are tried together. */
#define MAX_GUESSES 3

TsSyntax
ts_key_get_syntax (const char *key)
{
  static const char *const texts[] = { "textbody", "optionbody", "text", "locked",
                                       "reply",    "status",     NULL };
  const char *slash = strrchr (key, '/');
  const char *last = slash ? slash + 1 : key;

  return g_str_equal (last, "if")        ? TS_SYNTAX_CONDITION
         : g_str_equal (last, "set")     ? TS_SYNTAX_EFFECTS
         : g_strv_contains (texts, last) ? TS_SYNTAX_TEXT
                                         : TS_SYNTAX_NONE;
}

static TsSlip
parse (const TsStory *story, TsSyntax syntax, const char *text)
{
  TsSlip slip = { 0 };
  TsNode node = { 0 };

  if (syntax == TS_SYNTAX_CONDITION && ts_token_read (text).kind != TS_TOKEN_END)
    ts_expr_free (ts_parse_condition (story, text, &slip));
  else if (syntax == TS_SYNTAX_EFFECTS)
    ts_assignments_free (ts_parse_assignments (story, text, &slip));
  else if (syntax == TS_SYNTAX_TEXT)
    {
      node.text = ts_markup_parse (story, g_strdup (text), &slip);
      ts_includes_check (story, &node, NULL);
      ts_markup_clear (&node.text);
      if (node.flaw)
        slip = (TsSlip){ TS_PROBLEM_BAD_EXPRESSION, .message = node.flaw };
    }
  return slip;
}

TsSlip
ts_edit_find_slip (TsStory *story, TsSyntax syntax, const char *text)
{
  TsSlip slip = parse (story, syntax, text);
  gsize offset = slip.offset;
  g_auto (TsEdit) trial = ts_edit_begin (story);

  if (!slip.needs_format)
    return slip;

  ts_slip_clear (&slip);
  ts_edit_raise_format (&trial);
  slip = parse (trial.story, syntax, text);
  if (!slip.message)
    slip = (TsSlip){ TS_PROBLEM_BAD_EXPRESSION, offset,
                     .message = g_strdup (_ ("This needs the newer story format.")),
                     .needs_format = TRUE };
  return slip;
}

void
ts_edit_raise_format_for (TsEdit *self, TsSyntax syntax, const char *text)
{
  g_auto (TsSlip) slip = ts_edit_find_slip (self->story, syntax, text);

  if (slip.needs_format)
    ts_edit_raise_format (self);
}

char *
ts_slip_dup_name (const TsSlip *slip, const char *text)
{
  TsToken token = ts_token_read (slip->unknown_variable ? text + slip->offset : "");
  g_autofree char *name = ts_token_dup (&token);
  g_autofree char *objection = ts_variable_explain_name (name);

  return objection ? NULL : g_steal_pointer (&name);
}

/* {name} suits any type. */
static gboolean
is_only_shown (const char *text, const TsSlip *slip, const char *name)
{
  return slip->offset > 0 && text[slip->offset - 1] == '{' &&
         text[slip->offset + strlen (name)] == '}';
}

/* Whether dice are rolled in the change that starts here. */
static gboolean
is_rolled (const char *change)
{
  for (TsToken token = ts_token_read (change); *token.start && *token.start != ';';
       token = ts_token_read (token.end))
    {
      g_autofree char *word = ts_token_dup (&token);

      if (token.kind == TS_TOKEN_WORD && ts_is_dice (word))
        return TRUE;
    }
  return FALSE;
}

/* Returns how far the text can be read, at best, once the variables that it lacks are made. type
 * gets that of the first of them. */
static gsize
guess (TsStory *story, TsSyntax syntax, const char *text, guint depth, TsValueType *type)
{
  static const TsValueType types[] = { TS_TYPE_BOOLEAN, TS_TYPE_INTEGER, TS_TYPE_LIST,
                                       TS_TYPE_TEXT };
  g_auto (TsSlip) slip = parse (story, syntax, text);
  g_autofree char *name = ts_slip_dup_name (&slip, text);
  gsize best = 0;

  if (!name || depth == MAX_GUESSES)
    return slip.message ? 1 + slip.offset : G_MAXSIZE;

  for (gsize i = is_only_shown (text, &slip, name) ? G_N_ELEMENTS (types) - 1 : 0;
       i < G_N_ELEMENTS (types) && best < G_MAXSIZE; i++)
    {
      g_auto (TsEdit) trial = ts_edit_begin (story);
      TsValueType next;
      gsize reach;

      ts_edit_add_variable (&trial, name, types[i], FALSE);
      reach = guess (trial.story, syntax, text, depth + 1, &next);
      if (reach > best)
        *type = types[i];
      best = MAX (best, reach);
    }
  return best;
}

void
ts_edit_add_unknown_variable (TsEdit *self, TsSyntax syntax, const char *text)
{
  g_auto (TsSlip) slip = ts_edit_find_slip (self->story, syntax, text);
  g_autofree char *name = ts_slip_dup_name (&slip, text);
  g_auto (TsEdit) trial = ts_edit_begin (self->story);
  TsValueType type = TS_TYPE_INTEGER;

  if (!name)
    return;

  ts_edit_raise_format (&trial);
  guess (trial.story, syntax, text, 0, &type);
  ts_edit_add_variable (self, name, type, !is_rolled (text + slip.offset));
  ts_edit_raise_format_for (self, syntax, text);
}

static gboolean
is_at_or_after (TsSource *source, TsPosition position, gsize offset)
{
  TsPosition other = ts_source_locate (source, offset);

  return position.line > other.line ||
         (position.line == other.line && position.column >= other.column);
}

static gboolean
holds (TsSource *source, const TsJsonSpan *span, TsPosition position)
{
  return span && is_at_or_after (source, position, span->name_start) &&
         !is_at_or_after (source, position, span->end);
}

TsStoryPart
ts_edit_find_part (const TsStory *story, TsPosition position)
{
  static const char *const keys[] = { "variables", "expect",  "id",       "blurb",    "cover",
                                      "theme",     "accent",  "typeface", "language", "back",
                                      "status",    "options", "divert" };
  TsSource *source = ts_story_get_source (story);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const TsJsonSpan *member = ts_json_find (source, ts_story_get_root (story), keys[i]);
      guint index = 0;

      if (ts_key_get_format (keys[i], TRUE) > ts_story_get_format (story) ||
          !holds (source, member, position))
        continue;
      for (TS_JSON_EACH (child, member), index++)
        if (holds (source, child, position))
          return (TsStoryPart){ keys[i], index };
      return (TsStoryPart){ keys[i] };
    }
  return (TsStoryPart){ 0 };
}

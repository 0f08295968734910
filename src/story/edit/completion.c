#include "story/edit/completion.h"

#include <glib/gi18n.h>

#include "story/edit/definitions.h"
#include "story/edit/prose.h"
#include "story/edit/typed-links.h"
#include "story/operators.h"

#define MAX_PROPOSALS 8

typedef enum
{
  WANTS_NOTHING,
  WANTS_NAME,
  WANTS_NAME_OR_TAG,
  WANTS_PASSAGE,
  WANTS_ITEM,
} Wanted;

/* What is being typed. */
typedef struct
{
  Wanted wanted;
  const char *start; /* of what a proposal replaces */
  const char *typed;
  char quote;        /* that goes round it, or 0 */
  const char *after; /* what closes it */
} Place;

static void
proposal_clear (TsProposal *self)
{
  g_free (self->name);
  g_free (self->text);
}

static Place
find_in_link (const char *before)
{
  const char *open = g_strrstr (before, "[[");
  const char *target = open && !strpbrk (open, "]\n") ? ts_link_find_target (open + 2) : NULL;

  while (target && *target == ' ')
    target++;
  return (Place){ target && (*target || target > open + 2) ? WANTS_PASSAGE : WANTS_NOTHING, target,
                  target, 0, "]]" };
}

/* What closes the passage's name that follows these two tokens, or NULL if none does. */
static const char *
close_passage (const TsToken *earlier, const TsToken *last)
{
  if (ts_token_is (last, "(") &&
      (ts_token_is (earlier, "visited") || ts_token_is (earlier, "visits")))
    return ")";
  return ts_token_is (earlier, "{") && ts_token_is (last, "include") ? "}" : NULL;
}

static Place
find_in_expression (const char *expression, gboolean is_asked)
{
  const char *cursor = expression + strlen (expression);
  TsToken earlier = ts_token_read (""), last = earlier, token = ts_token_read (expression);
  const char *after;

  for (; token.kind != TS_TOKEN_END && token.kind != TS_TOKEN_UNCLOSED_TEXT &&
         (token.kind != TS_TOKEN_WORD || token.end < cursor);
       token = ts_token_read (token.end))
    {
      earlier = last;
      last = token;
    }

  after = close_passage (&earlier, &last);
  if (token.kind == TS_TOKEN_UNCLOSED_TEXT)
    return (Place){ after ? WANTS_PASSAGE : WANTS_ITEM, token.start, token.start + 1, *token.start,
                    after ? after : "" };
  if (after)
    return (Place){ WANTS_PASSAGE, token.start, token.start, '\'', after };
  if (ts_token_is (&last, "{"))
    return (Place){ WANTS_NAME_OR_TAG, token.start, token.start, 0, "" };
  return (Place){ token.kind == TS_TOKEN_WORD || is_asked ? WANTS_NAME : WANTS_NOTHING, token.start,
                  token.start, 0, "" };
}

static Place
find_place (const TsCompletion *self, const TsStory *story, const char *before)
{
  g_autoptr (GArray) runs = self->syntax == TS_SYNTAX_TEXT ? ts_divide_text (story, before) : NULL;
  const TsRun *run = runs && runs->len > 0 ? &g_array_index (runs, TsRun, runs->len - 1) : NULL;

  if (!runs)
    return find_in_expression (before, self->is_asked);

  if (run && run->kind == TS_RUN_EXPRESSION)
    run--;
  if (run && run->kind == TS_RUN_TAG && before[run->start] == '{')
    return find_in_expression (before + run->start, self->is_asked);
  return self->has_links ? find_in_link (before) : (Place){ 0 };
}

typedef struct
{
  GArray *proposals;
  const Place *place;
  char *folded;     /* what was typed */
  guint n_starting; /* so many of the proposals start with it, and the rest only hold it */
  gboolean is_whole;
} Search;

static void
propose (Search *self, const char *name, const char *after, const char *kind)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  const char *found = strstr (folded, self->folded);
  gboolean is_exact = g_str_equal (name, self->place->typed);
  guint index = is_exact ? 0 : found == folded ? self->n_starting : self->proposals->len;
  GString *text;

  self->is_whole |= is_exact;
  if (!found || index >= MAX_PROPOSALS || (found > folded && self->place->wanted < WANTS_PASSAGE))
    return;

  text = self->place->quote ? ts_append_quoted (g_string_new (NULL), name, self->place->quote)
                            : g_string_new (name);
  g_array_insert_vals (
      self->proposals, index,
      &(TsProposal){ g_strdup (name), g_string_free (g_string_append (text, after), FALSE), kind },
      1);
  self->n_starting += found == folded;
  g_array_set_size (self->proposals, MIN (self->proposals->len, MAX_PROPOSALS));
}

static void
propose_names (Search *self, const TsStory *story)
{
  static const char *const types[] = { [TS_TYPE_INTEGER] = N_ ("Number"),
                                       [TS_TYPE_BOOLEAN] = N_ ("Yes or No"),
                                       [TS_TYPE_TEXT] = N_ ("Text"),
                                       [TS_TYPE_LIST] = N_ ("List") };
  static const char *const tags[][2] = { { "if", " " },      { "else", "" },      { "end", "" },
                                         { "include", " " }, { "sequence", " " }, { "cycle", " " },
                                         { "any", " " } };
  TsVariables *variables = ts_story_get_variables (story);

  for (guint i = 0; i < ts_variables_count (variables); i++)
    propose (self, ts_variables_get (variables, i)->name, "",
             _ (types[ts_variables_get (variables, i)->type]));
  for (gsize i = 0; i < G_N_ELEMENTS (tags) && self->place->wanted == WANTS_NAME_OR_TAG; i++)
    propose (self, tags[i][0], tags[i][1], "");
  for (const TsOperator *op = ts_operators; op->name && *self->folded; op++)
    if (op->format <= MAX (ts_story_get_format (story), 1) &&
        ts_operator_find (op->name, TS_NOTATION_CALL) == op)
      propose (self, op->name, "(", "");

  /* Enter and Tab must keep their meanings after a word that is finished. */
  if (self->is_whole || ts_is_keyword (self->place->typed) ||
      ts_operator_find (self->place->typed, TS_NOTATION_INFIX))
    g_array_set_size (self->proposals, 0);
}

void
ts_completion_update (TsCompletion *self, TsStory *story, const char *text, gsize cursor)
{
  g_autofree char *before = g_strndup (text, cursor);
  Place place = self->syntax == TS_SYNTAX_NONE ? (Place){ 0 } : find_place (self, story, before);
  g_autofree char *folded = place.wanted ? g_utf8_casefold (place.typed, -1) : NULL;
  Search search = { TS_ARRAY_NEW (TsProposal, proposal_clear), &place, folded };
  const char *end = place.wanted < WANTS_PASSAGE ? ts_skip_name (text + cursor) : text + cursor;

  g_clear_pointer (&self->proposals, g_array_unref);
  self->proposals = search.proposals;
  if (place.wanted != WANTS_ITEM)
    g_clear_pointer (&self->items, g_ptr_array_unref);
  else if (!self->items)
    self->items = ts_edit_list_items (story, NULL);
  if (place.wanted == WANTS_NOTHING)
    return;

  /* What is already there to close it is not written twice. */
  end += place.quote && *end == place.quote;
  end += g_str_has_prefix (end, place.after) ? strlen (place.after) : 0;
  self->start = place.start - before;
  self->end = end - text;

  if (place.wanted == WANTS_PASSAGE)
    for (guint i = 0; i < ts_story_count_nodes (story); i++)
      propose (&search, ts_story_get_id (story, i), place.after, _ ("Passage"));
  else if (self->items)
    for (guint i = 0; i < self->items->len; i++)
      propose (&search, self->items->pdata[i], "", _ ("Item"));
  else
    propose_names (&search, story);
}

void
ts_completion_clear (TsCompletion *self)
{
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_pointer (&self->proposals, g_array_unref);
}

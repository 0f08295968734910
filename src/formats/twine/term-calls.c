/* The functions and value macros that have a counterpart here. */
#include "formats/twine/term-parser.h"

char *
ts_harlowe_fold (const char *start, const char *end)
{
  GString *name = g_string_new (NULL);

  for (; start < end; start++)
    if (*start != '-' && *start != '_')
      g_string_append_c (name, g_ascii_tolower (*start));
  return g_string_free (name, FALSE);
}

gboolean
ts_harlowe_is_style (const char *name)
{
  return g_str_has_prefix (name, "t8n") || g_str_has_prefix (name, "transition") ||
         g_str_has_prefix (name, "text") > g_str_equal (name, "text") ||
         g_str_has_prefix (name, "border") || g_str_has_prefix (name, "b4r") ||
         ts_is_among (name, " colour color font size align background bg css box floatbox opacity "
                            "hoverstyle linestyle charstyle linkstyle cornerradius button collapse "
                            "enchant enchantin change animate hook rgb rgba hsl hsla gradient ");
}

static const TsTerm *
fold (TsTermParser *self, const char *op, const TsTerm *list)
{
  const TsTerm *term = list->operands[0];

  for (guint i = 1; i < list->n; i++)
    term = ts_term_binary (self->book, term, op, list->operands[i]);
  return term;
}

static const TsTerm *
call_visited (TsTermParser *self, const char *name, const TsTerm *list)
{
  gboolean counts = self->book->dialect == TS_DIALECT_SUGARCUBE && g_str_equal (name, "visited");
  const TsTerm *term = list->n == 0 ? ts_term_leaf (self->book, TS_TERM_VISITS, NULL, 0) : NULL;

  for (guint i = 0; i < list->n; i++)
    {
      const TsTerm *visits = ts_term_leaf (self->book, TS_TERM_VISITS, list->operands[i]->text, 0);

      if (list->operands[i]->kind != TS_TERM_STRING)
        return ts_term_give_up (list);
      term = term ? ts_term_binary (self->book, term, "min", visits) : visits;
    }
  return counts ? term
                : ts_term_binary (self->book, term, ">",
                                  ts_term_leaf (self->book, TS_TERM_NUMBER, NULL, 0));
}

static const TsTerm *
call_with_values (TsTermParser *self, const char *name, const TsTerm *list)
{
  TsBook *book = self->book;
  const TsTerm *const *values = list->operands;

  if (g_str_equal (name, "either"))
    return ts_term_new (book, TS_TERM_EITHER, NULL, list->n, values);
  if (g_str_equal (name, "random") && list->n <= 2)
    return ts_term_new (
        book, TS_TERM_RANDOM, NULL, 2,
        (const TsTerm *[]){ list->n == 2 ? values[0] : ts_term_leaf (book, TS_TERM_NUMBER, NULL, 0),
                            values[list->n - 1] });
  if (ts_is_among (name, " min max "))
    return fold (self, name[1] == 'i' ? "min" : "max", list);
  if (g_str_equal (name, "clamp") && list->n == 3)
    return ts_term_binary (book, ts_term_binary (book, values[0], "max", values[1]), "min",
                           values[2]);
  if (ts_is_among (name, " trunc floor ceil round ") && list->n == 1)
    return ts_term_new (book, TS_TERM_WHOLE, ts_book_printf (book, "%s", name), 1, values);
  if (g_str_equal (name, "cond") && list->n == 3)
    return ts_term_new (book, TS_TERM_WHEN, NULL, 3, values);
  if (ts_is_among (name, " str string text ") && list->n == 1)
    return ts_term_binary (book, ts_term_leaf (book, TS_TERM_STRING, "", 0), "+", values[0]);
  if (g_str_equal (name, "prompt") && list->n >= 2)
    {
      self->asks = TRUE;
      return values[1];
    }
  return ts_term_give_up (list);
}

const TsTerm *
ts_term_parser_call (TsTermParser *self, const char *name, const TsTerm *arguments)
{
  if (arguments->kind == TS_TERM_UNKNOWN || g_str_equal (name, "math.random"))
    return ts_term_give_up (arguments);
  if (ts_is_among (name, " visited hasvisited "))
    return call_visited (self, name, arguments);
  if (ts_is_among (name, " dm datamap ") && arguments->n % 2 == 0)
    return arguments;
  if (arguments->n > 0)
    return call_with_values (
        self, g_str_has_prefix (name, "math.") ? name + strlen ("math.") : name, arguments);

  if (g_str_equal (name, "history") && g_str_has_prefix (self->at, "'s last"))
    {
      self->at += strlen ("'s last");
      name = "previous";
    }
  if (g_str_equal (name, "passage") && g_str_has_prefix (self->at, "'s name"))
    self->at += strlen ("'s name");
  return ts_term_leaf (self->book,
                       g_str_equal (name, "previous")  ? TS_TERM_PREVIOUS
                       : g_str_equal (name, "passage") ? TS_TERM_PASSAGE
                       : g_str_equal (name, "history") ? TS_TERM_HISTORY
                                                       : TS_TERM_UNKNOWN,
                       NULL, 0);
}

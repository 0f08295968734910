/* The macros of Harlowe that give a value. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define MAX_RANGE 200

/* They change only how things look, or are values that do. */
#define STYLES                                                                                          \
  " align b4r b4rcolor b4rcolour b4rsize background bg border bordercolor bordercolour bordersize box " \
  "button charstyle collapse color colour cornerradius css floatbox font gradient hoverstyle hsl hsla " \
  "lch lcha linestyle linkstyle opacity rgb rgba size stripes t8n t8narrive t8ndelay t8ndepart "        \
  "t8nskip t8ntime textcolor textcolour textindent textrotate textrotatex textrotatey textrotatez "     \
  "textsize textstyle transition transitionarrive transitiondelay transitiondepart transitionskip "     \
  "transitiontime complement mix palette "

gboolean
ts_harlowe_is_style (const char *name)
{
  return ts_is_among (name, STYLES);
}

static const TsDatum *
get_number (TsRunner *self, GPtrArray *arguments, guint index)
{
  return index < arguments->len ? ts_harlowe_expect (self, arguments->pdata[index], TS_KIND_NUMBER)
                                : ts_datum_new (self, TS_KIND_ERROR);
}

static const TsDatum *
roll (TsRunner *self, const TsDatum *a, const TsDatum *b, gconstpointer unused)
{
  return ts_datum_from_code (
      self, ts_number_roll (self, ts_number_round (self, a, "trunc")->code[TS_KIND_NUMBER],
                            ts_number_round (self, b, "trunc")->code[TS_KIND_NUMBER]));
}

static const TsDatum *
make_range (TsRunner *self, GPtrArray *arguments)
{
  const TsCode *a = ts_datum_get_known (get_number (self, arguments, 0), TS_KIND_NUMBER);
  const TsCode *b = ts_datum_get_known (get_number (self, arguments, 1), TS_KIND_NUMBER);
  GPtrArray *items = ts_coder_new_array (self->coder);

  if (!a || !b || ABS ((gint64) a->number - b->number) > MAX_RANGE)
    return NULL;

  for (int i = MIN (a->number, b->number); i <= MAX (a->number, b->number); i++)
    g_ptr_array_add (items, (gpointer) ts_datum_new_integer (self, i));
  return ts_datum_new_row (self, items);
}

static const TsDatum *
call_number_macro (TsRunner *self, const char *name, GPtrArray *arguments)
{
  const TsDatum *result = get_number (self, arguments, 0);

  if (g_str_equal (name, "random"))
    return ts_datum_map_pair (self, result,
                              arguments->len > 1 ? get_number (self, arguments, 1)
                                                 : ts_datum_new_integer (self, 0),
                              roll, NULL);
  if (g_str_equal (name, "range"))
    return make_range (self, arguments);
  if (g_str_equal (name, "pow"))
    return ts_script_apply (self, "**", result, get_number (self, arguments, 1));
  if (*name != 'm')
    return ts_datum_map (self, result, ts_number_round, name);

  for (guint i = 1; i < arguments->len; i++)
    result =
        ts_datum_map_pair (self, result, get_number (self, arguments, i), ts_number_apply, name);
  return result;
}

static const TsDatum *
require_number (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return ts_datum_is (datum, NUMBER) ? datum : ts_datum_new (self, TS_KIND_ERROR);
}

static const TsDatum *
convert_text (TsRunner *self, const TsDatum *datum, gconstpointer data)
{
  const char *name = data;

  if (!ts_datum_is (datum, TEXT))
    return ts_datum_new (self, TS_KIND_ERROR);
  if (*name == 'n')
    return ts_datum_map (self, ts_text_to_number (self, datum->code[TS_KIND_TEXT], FALSE),
                         require_number, NULL);
  return ts_text_transform (self, datum->code[TS_KIND_TEXT],
                            g_str_equal (name, "uppercase")   ? "upper"
                            : g_str_equal (name, "lowercase") ? "lower"
                            : *name == 't'                    ? "trim"
                                                              : name);
}

static const TsDatum *
join_texts (TsRunner *self, const GPtrArray *arguments)
{
  const TsDatum *all = ts_datum_new_text (self, "");

  for (TS_EACH_POINTER (const TsDatum, argument, arguments))
    all = ts_harlowe_apply (self, "+", all, ts_harlowe_to_text (self, argument));
  return all;
}

static const TsDatum *
choose (TsRunner *self, GPtrArray *arguments)
{
  const TsDatum *result = arguments->len % 2 == 1 ? arguments->pdata[arguments->len - 1]
                                                  : ts_datum_new (self, TS_KIND_ERROR);

  for (guint i = arguments->len / 2; i-- > 0 && arguments->len % 2 == 1;)
    {
      const TsDatum *test = ts_harlowe_expect (self, arguments->pdata[(gsize) 2 * i], TS_KIND_FLAG);

      if (!test || !test->when[TS_KIND_FLAG])
        return test;
      result = ts_datum_choose (
          self, test->when[TS_KIND_FLAG],
          ts_datum_choose (self, test->code[TS_KIND_FLAG], arguments->pdata[2 * i + 1], result),
          ts_datum_new (self, TS_KIND_ERROR));
    }
  return result;
}

static const TsDatum *
get_nth (TsRunner *self, GPtrArray *arguments)
{
  TsCoder *c = self->coder;
  const TsDatum *n = get_number (self, arguments, 0);

  if (!n || !n->when[TS_KIND_NUMBER] || arguments->len < 2)
    return n && arguments->len > 1 ? n : NULL;
  return ts_datum_pick (self,
                        ts_op (c, REMAINDER,
                               ts_op (c, SUBTRACT, n->code[TS_KIND_NUMBER], ts_code_number (c, 1)),
                               ts_code_number (c, arguments->len - 1)),
                        (const TsDatum *const *) arguments->pdata + 1, arguments->len - 1);
}

static const TsDatum *
count (TsRunner *self, const TsDatum *array, gconstpointer item)
{
  return ts_datum_is_array (array)   ? ts_array_find (self, array, item, TRUE)
         : ts_datum_is (array, TEXT) ? NULL
                                     : ts_datum_new (self, TS_KIND_ERROR);
}

static const TsDatum *
call_dialog (TsRunner *self, const char *name, GPtrArray *arguments)
{
  GPtrArray *buttons = ts_coder_new_array (self->coder);
  const TsCode *chosen;

  if (g_str_equal (name, "prompt"))
    return arguments->len < 2
               ? ts_datum_new (self, TS_KIND_ERROR)
               : ts_run_prompt (self, arguments->pdata[0],
                                ts_harlowe_expect (self, arguments->pdata[1], TS_KIND_TEXT));

  /* The labels come with the one that cancels first. */
  for (guint i = 2; i > 0; i--)
    {
      const TsCode *label =
          i < arguments->len ? ts_datum_get_known (arguments->pdata[i], TS_KIND_TEXT) : NULL;

      if (!label || *label->text)
        g_ptr_array_add (buttons, (gpointer) (label ? label->text : i == 2 ? "OK" : "Cancel"));
    }
  chosen =
      arguments->len > 0
          ? ts_run_show_dialog (self, (TsContent){ ts_run_print, arguments->pdata[0] }, buttons)
          : NULL;
  return chosen ? ts_datum_from_code (
                      self, ts_equal (self->coder, chosen, ts_code_number (self->coder, 0)))
                : NULL;
}

static const TsDatum *
call_with_arguments (TsRunner *self, const char *name, GPtrArray *arguments)
{
  const TsDatum *first =
      arguments->len > 0 ? arguments->pdata[0] : ts_datum_new (self, TS_KIND_ERROR);
  const TsCode *from =
      arguments->len == 3 ? ts_datum_get_known (arguments->pdata[1], TS_KIND_NUMBER) : NULL;
  const TsCode *to = from ? ts_datum_get_known (arguments->pdata[2], TS_KIND_NUMBER) : NULL;

  if (ts_is_among (name, " random range pow min max abs sign floor ceil round trunc "))
    return call_number_macro (self, name, arguments);
  if (ts_is_among (name, " num number uppercase lowercase upperfirst lowerfirst trimmed "))
    return arguments->len == 1 ? ts_datum_map (self, first, convert_text, name) : NULL;
  if (ts_is_among (name, " str string text "))
    return join_texts (self, arguments);
  if (g_str_equal (name, "substring") && to && from->number > 0 && ts_datum_is (first, TEXT))
    return ts_text_cut (self, first->code[TS_KIND_TEXT], from->number - 1,
                        to->number == -1 ? G_MAXINT : to->number + (to->number < 0));
  if (g_str_equal (name, "cond"))
    return choose (self, arguments);
  if (g_str_equal (name, "nth"))
    return get_nth (self, arguments);
  if (g_str_equal (name, "count") && arguments->len == 2)
    return ts_datum_map (self, first, count, arguments->pdata[1]);
  if (g_str_equal (name, "visited"))
    return ts_harlowe_apply (self, ">", ts_run_count_visits (self, first, TRUE),
                             ts_datum_new_integer (self, 0));
  return ts_is_among (name, " prompt confirm ") ? call_dialog (self, name, arguments) : NULL;
}

static const TsDatum *
call_on_array (TsRunner *self, const TsDatum *array, gconstpointer data)
{
  const char *name = data;
  TsDatum *set;

  if (!ts_datum_is_array (array))
    return ts_datum_new (self, TS_KIND_ERROR);
  if (*name == 'e')
    return ts_array_get (self, array, ts_array_roll_place (self, array));
  if (*name != 'd')
    return *name == 's' ? ts_array_shuffle (self, array) : array;

  set = ts_datum_copy (self, array);
  set->is_set = TRUE;
  return set;
}

static const TsDatum *
join_array (TsRunner *self, const TsDatum *between, const TsDatum *array, gconstpointer unused)
{
  return ts_datum_is (between, TEXT) && ts_datum_is_array (array)
             ? ts_array_join (self, array, between->code[TS_KIND_TEXT])
             : ts_datum_new (self, TS_KIND_ERROR);
}

const TsDatum *
ts_harlowe_gather (TsRunner *self, const TsTerm *call, guint first)
{
  if (call->n == first + 1 && ts_term_is (call->operands[first], TS_TERM_UNARY, "..."))
    return ts_run_evaluate (self, call->operands[first]->operands[0]);
  return ts_datum_new_row (self, ts_run_evaluate_all (self, call, first));
}

const TsDatum *
ts_harlowe_call (TsRunner *self, const TsTerm *call)
{
  const char *name = call->text;
  GPtrArray *arguments;

  if (ts_harlowe_is_style (name))
    return ts_datum_new (self, TS_KIND_STYLE);
  if (ts_is_among (name, " dm datamap "))
    return ts_run_evaluate (self, &(TsTerm){ TS_TERM_OBJECT, .n = call->n, call->operands });
  if (ts_is_among (name, " a array ds dataset either shuffled "))
    return ts_datum_map (self, ts_harlowe_gather (self, call, 0), call_on_array, name);
  if (g_str_equal (name, "joined") && call->n > 0)
    return ts_datum_map_pair (self, ts_run_evaluate (self, call->operands[0]),
                              ts_harlowe_gather (self, call, 1), join_array, NULL);
  if (g_str_equal (name, "count") && call->n == 2 &&
      ts_term_is (call->operands[0], TS_TERM_CALL, "history"))
    return ts_run_count_visits (self, ts_run_evaluate (self, call->operands[1]), FALSE);

  arguments = ts_run_evaluate_all (self, call, 0);
  for (guint i = 0; arguments && i < arguments->len; i++)
    if (ts_datum_is ((const TsDatum *) arguments->pdata[i], ERROR))
      return arguments->pdata[i];
  return arguments ? call_with_arguments (self, name, arguments) : NULL;
}

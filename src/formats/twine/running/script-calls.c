/* The functions and methods of SugarCube and JavaScript that we know. */
#include <glib/gi18n.h>

#include "formats/twine/running/runner.h"

#define ROUNDINGS " floor ceil round trunc abs sign "
#define CHANGING_METHODS                                                                           \
  " .push .pushUnique .delete .deleteAll .deleteFirst .deleteAt .pop .shift .splice .pluck .shuffle "

/* They change nothing of a story's words or variables. */
#define HARMLESS                                                                                     \
  " console.log UIBar.stow UIBar.unstow UIBar.hide UIBar.show UIBar.destroy UIBar.update UI.update " \
  "window.scrollTo window.scroll "

typedef struct
{
  const TsTerm *term;
  const char *name; /* without any object or full stop before it */
  GPtrArray *arguments;
} Call;

gboolean
ts_script_call_has_effects (const char *name)
{
  return ts_is_among (name, CHANGING_METHODS " prompt alert confirm Engine.play ");
}

static const TsDatum *
get_argument (TsRunner *self, const Call *call, guint index)
{
  return index < call->arguments->len ? call->arguments->pdata[index]
                                      : ts_datum_new (self, TS_KIND_UNSET);
}

/* NULL unless it is a whole number. Anything else that it may be is a slip. */
static const TsCode *
get_whole (TsRunner *self, const Call *call, guint index)
{
  const TsDatum *number = ts_datum_map (
      self, ts_script_to_number (self, get_argument (self, call, index)), ts_number_round, "trunc");

  return number ? number->code[TS_KIND_NUMBER] : NULL;
}

static const TsDatum *
fold (TsRunner *self, const Call *call, guint first, const char *op)
{
  const TsDatum *result = ts_script_to_number (self, get_argument (self, call, first));

  for (guint i = first + 1; i < call->arguments->len; i++)
    result = ts_datum_map_pair (self, result, ts_script_to_number (self, call->arguments->pdata[i]),
                                ts_number_apply, op);
  return result;
}

static const TsDatum *
clamp (TsRunner *self, const Call *call)
{
  const TsDatum *result = ts_script_to_number (self, get_argument (self, call, 0));

  for (guint i = 1; i <= 2; i++)
    result =
        ts_datum_map_pair (self, result, ts_script_to_number (self, get_argument (self, call, i)),
                           ts_number_apply, i == 1 ? "max" : "min");
  return result;
}

static const TsDatum *
pick_any (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return ts_datum_is_array (datum) ? ts_array_get (self, datum, ts_array_roll_place (self, datum))
                                   : datum;
}

static const TsDatum *
either (TsRunner *self, const Call *call)
{
  for (guint i = 0; call->arguments->len > 1 && i < call->arguments->len; i++)
    if (get_argument (self, call, i)->when[TS_KIND_LIST] ||
        get_argument (self, call, i)->when[TS_KIND_ROW])
      return NULL;
  return ts_datum_map (self,
                       call->arguments->len == 1 ? call->arguments->pdata[0]
                                                 : ts_datum_new_row (self, call->arguments),
                       pick_any, NULL);
}

static const TsDatum *
count_visits (TsRunner *self, const Call *call)
{
  const TsDatum *least =
      call->arguments->len == 0 ? ts_run_count_visits (self, ts_run_get_here (self), TRUE) : NULL;

  for (guint i = 0; i < call->arguments->len; i++)
    {
      const TsDatum *name = call->arguments->pdata[i];
      const TsDatum *n = ts_datum_is_array (name) ? NULL : ts_run_count_visits (self, name, TRUE);

      least = i == 0 ? n : ts_datum_map_pair (self, least, n, ts_number_apply, "min");
    }
  return *call->name == 'h' ? ts_script_apply (self, ">", least, ts_datum_new_integer (self, 0))
                            : least;
}

static const TsDatum *
parse_number (TsRunner *self, const TsDatum *datum, gconstpointer is_whole)
{
  if (ts_datum_is (datum, TEXT))
    return ts_text_to_number (self, datum->code[TS_KIND_TEXT], is_whole != NULL);
  if (!ts_datum_is (datum, NUMBER))
    return ts_datum_new (self, TS_KIND_NAN);
  return is_whole ? ts_number_round (self, datum, "trunc") : datum;
}

static const TsDatum *
is_of_kinds (TsRunner *self, const TsDatum *datum, guint kinds)
{
  const TsCode *is_it = self->coder->no;

  for (TsKind kind = 0; datum && kind < TS_N_KINDS; kind++)
    is_it = kinds & TS_KIND_BIT (kind)
                ? ts_or (self->coder, is_it, ts_datum_when (self, datum, kind))
                : is_it;
  return datum ? ts_datum_from_code (self, is_it) : NULL;
}

static const TsDatum *
call_number_function (TsRunner *self, const Call *call)
{
  TsCoder *c = self->coder;
  const char *name = call->name;
  const TsDatum *first = get_argument (self, call, 0);

  if (ts_is_among (name, ROUNDINGS))
    return ts_datum_map (self, ts_script_to_number (self, first), ts_number_round, name);
  if (ts_is_among (name, " min max "))
    return fold (self, call, 0, name);
  if (g_str_equal (name, "clamp"))
    return clamp (self, call);
  if (g_str_equal (name, "pow"))
    return ts_script_apply (self, "**", first, get_argument (self, call, 1));
  if (g_str_equal (name, "random"))
    return ts_datum_new_fraction (
        self, ts_number_roll (self, ts_code_number (c, 0), ts_code_number (c, 999)),
        ts_code_number (c, 1000));
  return NULL;
}

static void
show_words (TsRunner *self, gconstpointer datum)
{
  ts_run_print (self, datum);
}

static const TsDatum *
call_dialog (TsRunner *self, const Call *call)
{
  const TsDatum *words = get_argument (self, call, 0);
  GPtrArray *buttons = ts_coder_new_array (self->coder);

  if (g_str_equal (call->name, "prompt"))
    return ts_run_prompt (self, words,
                          call->arguments->len > 1
                              ? ts_run_to_text (self, get_argument (self, call, 1))
                              : ts_datum_new_text (self, ""));

  g_ptr_array_add (buttons, _ ("OK"));
  if (g_str_equal (call->name, "confirm"))
    g_ptr_array_add (buttons, _ ("Cancel"));
  return ts_datum_from_code (
      self,
      ts_equal (self->coder, ts_run_show_dialog (self, (TsContent){ show_words, words }, buttons),
                ts_code_number (self->coder, 0)));
}

static const TsDatum *
call_history_function (TsRunner *self, const Call *call)
{
  const char *name = call->term->text;
  const TsDatum *first = get_argument (self, call, 0);

  if (ts_is_among (name, " visited hasVisited State.hasPlayed "))
    return count_visits (self, call);
  if (g_str_equal (name, "previous"))
    return ts_run_get_earlier (self, TS_SLOT_PREVIOUS);
  if (g_str_equal (name, "passage"))
    return ts_run_get_here (self);
  if (g_str_equal (name, "turns"))
    return ts_run_count_turns (self);
  if (g_str_equal (name, "tags"))
    return ts_run_list_tags (self, call->arguments->len > 0 ? first : ts_run_get_here (self));

  if (g_str_equal (name, "Engine.play"))
    ts_run_goto (self, first);
  else if (g_str_equal (name, "Engine.backward"))
    ts_run_undo (self, NULL);
  else if (ts_is_among (name, " Engine.restart UI.restart location.reload window.location.reload "))
    ts_run_restart (self, NULL);
  else
    return NULL;
  return ts_datum_new (self, TS_KIND_UNSET);
}

static const TsDatum *
call_function (TsRunner *self, const Call *call)
{
  const char *name = call->term->text;
  const TsDatum *first = get_argument (self, call, 0);
  const TsCode *low, *high;

  if (g_str_has_prefix (name, "Math."))
    return call_number_function (self, call);
  if (g_str_equal (name, "random") && call->arguments->len > 0)
    {
      low = call->arguments->len > 1 ? get_whole (self, call, 0) : ts_code_number (self->coder, 0);
      high = get_whole (self, call, call->arguments->len > 1);
      return low && high ? ts_datum_from_code (self, ts_number_roll (self, low, high))
                         : ts_datum_new (self, TS_KIND_ERROR);
    }
  if (g_str_equal (name, "either"))
    return either (self, call);
  if (g_str_has_prefix (call->name, "parse"))
    return ts_datum_map (self, first, parse_number,
                         GINT_TO_POINTER (g_str_equal (call->name, "parseInt")));
  if (ts_is_among (name, " Number String Boolean "))
    return *name == 'N'   ? ts_script_to_number (self, first)
           : *name == 'S' ? ts_run_to_text (self, first)
                          : ts_script_to_flag (self, first);
  if (g_str_equal (call->name, "isNaN"))
    return is_of_kinds (self, *name == 'i' ? ts_script_to_number (self, first) : first,
                        TS_KIND_BIT (TS_KIND_NAN));
  if (g_str_equal (name, "Array.isArray"))
    return is_of_kinds (self, first, TS_KIND_BIT (TS_KIND_LIST) | TS_KIND_BIT (TS_KIND_ROW));
  if (g_str_equal (name, "Array") && call->arguments->len != 1)
    return ts_datum_new_row (self, call->arguments);
  if (ts_is_among (name, " clone Array.from "))
    return ts_datum_detach (self, first);
  if (ts_is_among (name,
                   " prompt alert confirm window.prompt window.alert window.confirm UI.alert "))
    return call_dialog (self, call);
  return ts_is_among (name, HARMLESS) ? ts_datum_new (self, TS_KIND_UNSET)
                                      : call_history_function (self, call);
}

static const TsDatum *
call_on_text (TsRunner *self, const TsCode *text, const Call *call)
{
  static const char *const transforms[][2] = { { "toUpperCase", "upper" },
                                               { "toLowerCase", "lower" },
                                               { "toUpperFirst", "upperfirst" },
                                               { "trim", "trim" } };
  const TsDatum *part =
      call->arguments->len > 1 ? ts_run_to_text (self, get_argument (self, call, 1)) : NULL;
  const TsCode *from = ts_datum_get_known (get_argument (self, call, 1), TS_KIND_NUMBER);
  const TsCode *to = ts_datum_get_known (get_argument (self, call, 2), TS_KIND_NUMBER);

  for (gsize i = 0; i < G_N_ELEMENTS (transforms); i++)
    if (g_str_equal (call->name, transforms[i][0]))
      return ts_text_transform (self, text, transforms[i][1]);
  if (ts_is_among (call->name, " includes contains startsWith endsWith indexOf ") &&
      ts_datum_is (part, TEXT))
    return ts_text_search (self, text, part->code[TS_KIND_TEXT],
                           *call->name == 'c'
                               ? "includes"
                               : ts_coder_keep (self->coder, g_ascii_strdown (call->name, -1)));
  if (from && ts_is_among (call->name, " slice substring charAt ") &&
      (to || call->arguments->len == 2))
    return ts_text_cut (self, text, from->number,
                        *call->name == 'c' ? from->number + 1
                        : to               ? to->number
                                           : G_MAXINT);
  return NULL;
}

/* What the array becomes, and in result what the call gives. */
static const TsDatum *
change_array (TsRunner *self, const TsDatum *array, const Call *call, const TsDatum **result)
{
  TsCoder *c = self->coder;
  const char *name = call->name;
  const TsDatum *found;
  const TsCode *place;

  if (ts_is_among (name, " push pushUnique delete deleteAll "))
    {
      for (guint i = 1; i < call->arguments->len; i++)
        array = *name == 'p'
                    ? ts_array_add (self, array, call->arguments->pdata[i], !name[strlen ("push")])
                    : ts_array_remove (self, array, call->arguments->pdata[i]);
      return array;
    }
  if (g_str_equal (name, "shuffle"))
    return *result = ts_run_keep_datum (self, ts_array_shuffle (self, array));
  if (g_str_equal (name, "splice") &&
      (call->arguments->len != 3 ||
       ts_datum_get_known (call->arguments->pdata[2], TS_KIND_NUMBER) != ts_code_number (c, 1)))
    return NULL;

  found = g_str_equal (name, "deleteFirst")
              ? ts_array_find (self, array, get_argument (self, call, 1), FALSE)
              : NULL;
  place = g_str_equal (name, "pop")
              ? ts_op (c, SUBTRACT, ts_array_count (self, array), ts_code_number (c, 1))
          : g_str_equal (name, "shift")       ? ts_code_number (c, 0)
          : g_str_equal (name, "pluck")       ? ts_array_roll_place (self, array)
          : g_str_equal (name, "deleteFirst") ? (found ? found->code[TS_KIND_NUMBER] : NULL)
                                              : get_whole (self, call, 1);
  if (!place)
    return NULL;

  /* From the end, as when indexOf() has found nothing. */
  if (ts_is_among (name, " splice deleteAt ") &&
      ts_code_can_hold (c, ts_less (c, place, ts_code_number (c, 0))))
    place = ts_when (c, ts_less (c, place, ts_code_number (c, 0)),
                     ts_op (c, ADD, place, ts_array_count (self, array)), place);
  place = ts_run_keep (self, place);
  *result = ts_run_keep_datum (self, ts_array_get (self, array, place));
  return ts_array_remove_at (self, array, place);
}

static const TsDatum *
ask_each (TsRunner *self, const TsDatum *array, const Call *call, gboolean needs_all)
{
  const TsDatum *given = get_argument (self, call, 1);
  gboolean is_list = call->arguments->len == 2 && ts_datum_is_array (given) &&
                     ts_array_has_fixed_length (self, given);
  const TsCode *all = ts_code_flag (self->coder, needs_all);

  for (guint i = 0, n = is_list ? ts_array_get_capacity (self, given) : call->arguments->len - 1;
       i < n; i++)
    {
      const TsDatum *item =
          is_list ? ts_array_get_item (self, given, i) : call->arguments->pdata[i + 1];
      const TsDatum *has = ts_datum_is_array (item) ? NULL : ts_array_contains (self, array, item);

      if (!ts_datum_is (has, FLAG))
        return NULL;
      all = ts_code_new (self->coder, needs_all ? TS_OP_AND : TS_OP_OR, all,
                         has->code[TS_KIND_FLAG], NULL);
    }
  return ts_datum_from_code (self, all);
}

static const TsDatum *
call_on_array (TsRunner *self, const TsDatum *array, const Call *call)
{
  TsCoder *c = self->coder;
  const char *name = call->name;
  const TsDatum *given = get_argument (self, call, 1);

  if (ts_is_among (name, " includes contains "))
    return ts_array_contains (self, array, given);
  if (ts_is_among (name, " includesAll containsAll includesAny containsAny "))
    return ask_each (self, array, call, g_str_has_suffix (name, "All"));
  if (ts_is_among (name, " indexOf count "))
    return ts_array_find (self, array, given, *name == 'c');
  if (g_str_equal (name, "random"))
    return pick_any (self, array, NULL);
  if (ts_is_among (name, " first last "))
    return ts_array_get (
        self, array,
        *name == 'f' ? ts_code_number (c, 0)
                     : ts_op (c, SUBTRACT, ts_array_count (self, array), ts_code_number (c, 1)));
  if (g_str_equal (name, "join") && (ts_datum_is (given, UNSET) || ts_datum_is (given, TEXT)))
    return ts_array_join (
        self, array, given->when[TS_KIND_TEXT] ? given->code[TS_KIND_TEXT] : ts_code_text (c, ","));
  if (g_str_equal (name, "slice") && call->arguments->len == 1)
    return ts_datum_detach (self, array);
  for (guint i = 1; g_str_equal (name, "concat") && array && i < call->arguments->len; i++)
    array = ts_datum_is_array (get_argument (self, call, i))
                ? ts_array_combine (self, array, call->arguments->pdata[i], TRUE)
                : ts_array_add (self, array, call->arguments->pdata[i], TRUE);
  return g_str_equal (name, "concat") ? ts_datum_detach (self, array) : NULL;
}

/* A literal array that is changed is kept nowhere. */
static const TsDatum *
call_changing (TsRunner *self, const TsDatum *array, const Call *call)
{
  const TsDatum *whole = call->arguments->pdata[0], *result = ts_datum_new (self, TS_KIND_UNSET);
  const TsTerm *place = call->term->operands[0];
  TsRunner inner = *self;

  inner.guard = ts_and (
      self->coder, self->guard,
      ts_run_keep (self, whole->when[array->when[TS_KIND_LIST] ? TS_KIND_LIST : TS_KIND_ROW]));
  array = change_array (&inner, array, call, &result);
  return array && (place->kind == TS_TERM_ARRAY || place->kind == TS_TERM_CALL ||
                   ts_run_change_array (&inner, place, array))
             ? result
             : NULL;
}

static const TsDatum *
call_method (TsRunner *self, const TsDatum *object, gconstpointer data)
{
  const Call *call = data;
  const TsCode *key = ts_datum_get_known (get_argument (self, call, 1), TS_KIND_TEXT);

  if (ts_datum_is (object, UNSET) || ts_datum_is (object, NULL))
    return ts_datum_new (self, TS_KIND_ERROR);
  if (g_str_equal (call->name, "toString"))
    return ts_run_to_text (self, object);
  if (ts_datum_is_array (object))
    return ts_is_among (call->term->text, CHANGING_METHODS) ? call_changing (self, object, call)
                                                            : call_on_array (self, object, call);
  if (ts_datum_is (object, RECORD))
    return key && g_str_equal (call->name, "hasOwnProperty")
               ? is_of_kinds (self, ts_datum_get_field (self, object, key->text),
                              ~TS_KIND_BIT (TS_KIND_UNSET))
               : NULL;
  if (ts_is_among (call->term->text, CHANGING_METHODS))
    return ts_datum_new (self, TS_KIND_ERROR);
  if (ts_datum_is (object, TEXT))
    return call_on_text (self, object->code[TS_KIND_TEXT], call);
  if (g_str_equal (call->name, "clamp"))
    return clamp (self, call);
  return ts_is_among (call->name, " includes contains toLowerCase toUpperCase trim join indexOf ")
             ? ts_datum_new (self, TS_KIND_ERROR)
             : NULL;
}

/* Math.floor(Math.random() * n) is a die, and need not go by way of a fraction. */
static const TsTerm *
find_die (const TsTerm *term)
{
  const TsTerm *product =
      ts_term_is (term, TS_TERM_CALL, "Math.floor") ? ts_term_get (term, 0) : NULL;

  for (int i = 0; i < 2 && ts_term_is (product, TS_TERM_BINARY, "*"); i++)
    if (ts_term_is (product->operands[i], TS_TERM_CALL, "Math.random"))
      return product->operands[!i];
  return NULL;
}

const TsDatum *
ts_script_call (TsRunner *self, const TsTerm *term)
{
  TsCoder *c = self->coder;
  const TsDatum *faces = find_die (term) ? ts_run_evaluate (self, find_die (term)) : NULL;
  Call call = { term, strrchr (term->text, '.') ? strrchr (term->text, '.') + 1 : term->text };
  const TsCode *fails = c->no;

  if (ts_datum_is (faces, NUMBER) && faces->scale == ts_code_number (c, 1))
    return ts_datum_from_code (
        self, ts_number_roll (self, ts_code_number (c, 0),
                              ts_op (c, SUBTRACT, faces->code[TS_KIND_NUMBER], faces->scale)));

  call.arguments = ts_run_evaluate_all (self, term, 0);
  if (!call.arguments)
    return NULL;

  for (TS_EACH_POINTER (const TsDatum, argument, call.arguments))
    fails = ts_or (c, fails, ts_datum_when (self, argument, TS_KIND_ERROR));
  return ts_datum_choose (self, fails, ts_datum_new (self, TS_KIND_ERROR),
                          fails == c->yes ? NULL
                          : *term->text == '.'
                              ? ts_datum_map (self, call.arguments->pdata[0], call_method, &call)
                              : call_function (self, &call));
}

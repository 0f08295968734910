/* JavaScript's operators and conversions, which SugarCube's are. */
#include "formats/twine/running/runner.h"

/* Of a datum that has one. */
#define KIND(datum) ((TsKind) g_bit_nth_lsf (ts_datum_get_kinds (datum), -1))

/* Words that a page has a meaning for. Any other is an error, unless a script has given it one. */
#define BROWSER_NAMES                                                                                       \
  " Browser Config Dialog Engine Fullscreen Has JSON LoadScreen Macro Math Save Setting SimpleAudio State " \
  "Story Template UI UIBar Infinity Date Object Number String Array blur close closed console document "    \
  "event external find focus history innerHeight innerWidth jQuery length localStorage location name "      \
  "navigator open opener origin parent passage print random screen scroll self settings state status "      \
  "stop storage time top turns visited window "

static const TsDatum *
flag_new (TsRunner *self, gboolean flag)
{
  return ts_datum_from_code (self, ts_code_flag (self->coder, flag));
}

static const TsDatum *
to_flag (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  TsKind kind = KIND (datum);
  const TsCode *code = datum->code[kind];

  if (kind == TS_KIND_NUMBER || kind == TS_KIND_TEXT)
    return ts_datum_from_code (
        self, ts_not (self->coder,
                      ts_equal (self->coder, code, ts_code_default (self->coder, code->type))));
  return kind == TS_KIND_FLAG ? ts_datum_from_code (self, code)
                              : flag_new (self, kind > TS_KIND_TEXT);
}

const TsDatum *
ts_script_to_flag (TsRunner *self, const TsDatum *datum)
{
  return ts_datum_map (self, datum, to_flag, NULL);
}

static const TsDatum *
to_number (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  TsCoder *c = self->coder;
  TsKind kind = KIND (datum);

  if (kind == TS_KIND_FLAG)
    return ts_datum_from_code (
        self, ts_when (c, datum->code[kind], ts_code_number (c, 1), ts_code_number (c, 0)));
  if (kind == TS_KIND_TEXT)
    return ts_text_to_number (self, datum->code[kind], FALSE);
  if (ts_datum_is_array (datum))
    return NULL;
  return kind == TS_KIND_NUMBER ? datum
         : kind == TS_KIND_NULL ? ts_datum_new_integer (self, 0)
                                : ts_datum_new (self, TS_KIND_NAN);
}

const TsDatum *
ts_script_to_number (TsRunner *self, const TsDatum *datum)
{
  return ts_datum_map (self, datum, to_number, NULL);
}

static const TsDatum *
to_text (TsRunner *self, const TsDatum *datum, gconstpointer is_printed)
{
  static const char *const words[][2] = { [TS_KIND_UNSET] = { "undefined", "[undefined]" },
                                          [TS_KIND_NULL] = { "null", "[null]" },
                                          [TS_KIND_NAN] = { "NaN", "[number NaN]" } };
  TsCoder *c = self->coder;
  TsKind kind = KIND (datum);

  if (kind <= TS_KIND_NAN)
    return ts_datum_new_text (
        self, is_printed && !ts_book_is_at_least (ts_runner_get_book (self), 2, 34) &&
                      kind != TS_KIND_UNSET
                  ? ""
                  : words[kind][is_printed != NULL]);
  if (kind == TS_KIND_FLAG)
    return ts_datum_from_code (
        self, ts_when (c, datum->code[kind], ts_code_text (c, "true"), ts_code_text (c, "false")));
  if (kind == TS_KIND_NUMBER)
    return ts_datum_from_code (self, ts_number_spell (self, datum));
  if (ts_datum_is_array (datum))
    return ts_array_join (self, datum, ts_code_text (c, is_printed ? ", " : ","));
  return kind == TS_KIND_TEXT ? datum : ts_datum_new_text (self, "[object Object]");
}

const TsDatum *
ts_script_to_text (TsRunner *self, const TsDatum *datum, gboolean is_printed)
{
  return ts_datum_map (self, datum, to_text, GINT_TO_POINTER (is_printed));
}

static const TsDatum *
apply_to_numbers (TsRunner *self, const TsDatum *a, const TsDatum *b, const char *op)
{
  const TsDatum *first = to_number (self, a, NULL);

  return ts_datum_map_pair (self, first, to_number (self, b, NULL), ts_number_apply, op);
}

/* Two objects are equal only if they are one, which a copy is not after the next passage. */
static const TsDatum *
are_equal (TsRunner *self, const TsDatum *a, const TsDatum *b, gconstpointer is_loose)
{
  TsKind x = KIND (a), y = KIND (b);

  if (x >= TS_KIND_LIST && y >= TS_KIND_LIST)
    return a->place && b->place ? NULL : flag_new (self, FALSE);
  if (x == y && x == TS_KIND_TEXT)
    return ts_datum_from_code (self, ts_texts_are_equal (self, a->code[x], b->code[y]));
  if (x == y && x == TS_KIND_FLAG)
    return ts_datum_from_code (self, ts_equal (self->coder, a->code[x], b->code[y]));
  if (x <= TS_KIND_NULL || y <= TS_KIND_NULL)
    return flag_new (self, is_loose ? x <= TS_KIND_NULL && y <= TS_KIND_NULL : x == y);
  if (is_loose && (x >= TS_KIND_LIST || y >= TS_KIND_LIST))
    return ts_script_apply (self, "==", x >= TS_KIND_LIST ? to_text (self, a, NULL) : a,
                            y >= TS_KIND_LIST ? to_text (self, b, NULL) : b);
  return x == y || is_loose ? apply_to_numbers (self, a, b, "===") : flag_new (self, FALSE);
}

static const TsDatum *
raise_to (TsRunner *self, const TsDatum *a, const TsDatum *b)
{
  const TsCode *power = ts_datum_get_known (b, TS_KIND_NUMBER);
  const TsDatum *result = ts_datum_new_integer (self, 1);

  for (int i = 0; power && i < MIN (power->number, 30); i++)
    result = ts_script_apply (self, "*", result, a);
  return power && power->number >= 0 && power->number <= 30 ? result : NULL;
}

static const TsDatum *
apply (TsRunner *self, const TsDatum *a, const TsDatum *b, gconstpointer data)
{
  const char *op = data;
  const TsDatum *x, *y;

  if (*op == '+' && (KIND (a) >= TS_KIND_TEXT || KIND (b) >= TS_KIND_TEXT))
    {
      x = to_text (self, a, NULL);
      y = to_text (self, b, NULL);
      return x && y
                 ? ts_datum_from_code (self, ts_op (self->coder, CONCATENATE, x->code[TS_KIND_TEXT],
                                                    y->code[TS_KIND_TEXT]))
                 : NULL;
    }
  if (g_str_equal (op, "**"))
    return raise_to (self, a, b);
  if (*op == '|')
    return ts_datum_get_known (b, TS_KIND_NUMBER) == ts_code_number (self->coder, 0) &&
                   KIND (a) != TS_KIND_TEXT
               ? KIND (a) == TS_KIND_NUMBER ? ts_number_round (self, a, "trunc")
                 : KIND (a) == TS_KIND_FLAG ? to_number (self, a, NULL)
                                            : b
               : NULL;
  if (strchr ("<>", *op) && KIND (a) == TS_KIND_TEXT && KIND (b) == TS_KIND_TEXT)
    return NULL;
  return apply_to_numbers (self, a, b, op);
}

static const TsDatum *
deny (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return ts_datum_from_code (self,
                             ts_not (self->coder, to_flag (self, datum, NULL)->code[TS_KIND_FLAG]));
}

const TsDatum *
ts_script_apply (TsRunner *self, const char *op, const TsDatum *a, const TsDatum *b)
{
  const TsDatum *same;

  if (*op != '=' && *op != '!')
    return ts_datum_map_pair (self, a, b, apply, op);

  same = ts_datum_map_pair (self, a, b, are_equal, GINT_TO_POINTER (strlen (op) == 2));
  return *op == '!' ? ts_datum_map (self, same, deny, NULL) : same;
}

static const TsDatum *
get_field (TsRunner *self, const TsDatum *key, gconstpointer object)
{
  const TsDatum *field = ts_datum_get_field (self, object, key->code[TS_KIND_TEXT]->text);
  const TsTwineVariable *place = ((const TsDatum *) object)->place;

  return ts_datum_is (field, UNSET) && place && *place->path == 's' && self->page->plot->has_script
             ? NULL
             : field;
}

const TsDatum *
ts_script_get_member (TsRunner *self, const TsDatum *object, const TsDatum *key,
                      gconstpointer unused)
{
  const TsCode *name = ts_datum_get_known (key, TS_KIND_TEXT),
               *place = ts_datum_get_known (key, TS_KIND_NUMBER);
  gboolean is_length = name && g_str_equal (name->text, "length");

  if (KIND (object) <= TS_KIND_NULL)
    return ts_datum_new (self, TS_KIND_ERROR);
  if (KIND (object) == TS_KIND_RECORD)
    return (key = to_text (self, key, NULL))
               ? ts_datum_map_values (self, key->code[TS_KIND_TEXT], get_field, object)
               : NULL;
  if (KIND (object) == TS_KIND_TEXT && is_length)
    return ts_text_transform (self, object->code[TS_KIND_TEXT], "length");
  if (KIND (object) == TS_KIND_TEXT && KIND (key) == TS_KIND_NUMBER)
    return place && place->number >= 0
               ? ts_text_cut (self, object->code[TS_KIND_TEXT], place->number, place->number + 1)
               : NULL;
  if (!ts_datum_is_array (object) || (KIND (key) != TS_KIND_NUMBER && KIND (key) != TS_KIND_TEXT))
    return ts_datum_new (self, TS_KIND_UNSET);
  if (KIND (key) == TS_KIND_TEXT)
    return is_length ? ts_datum_from_code (self, ts_array_count (self, object)) : NULL;
  return key->scale == ts_code_number (self->coder, 1)
             ? ts_array_get (self, object, key->code[TS_KIND_NUMBER])
             : NULL;
}

static const TsDatum *
name_type (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  static const char *const names[] = { "undefined", "object", "number",
                                       "boolean",   "number", "string" };

  return ts_datum_new_text (self, KIND (datum) <= TS_KIND_TEXT ? names[KIND (datum)] : "object");
}

static const TsDatum *
is_among_kinds (TsRunner *self, const TsDatum *datum, gconstpointer kinds)
{
  return flag_new (self, (ts_datum_get_kinds (datum) & GPOINTER_TO_UINT (kinds)) != 0);
}

static const TsDatum *
evaluate_unary (TsRunner *self, const TsTerm *term)
{
  const char *op = term->text;
  const TsDatum *datum;

  if (g_str_equal (op, "delete"))
    return ts_run_assign (self, term->operands[0], ts_datum_new (self, TS_KIND_UNSET))
               ? flag_new (self, TRUE)
               : NULL;

  datum = ts_run_evaluate (self, term->operands[0]);
  if (g_str_has_suffix (op, "def"))
    return ts_datum_map (
        self, datum, is_among_kinds,
        GUINT_TO_POINTER (*op == 'n' ? TS_KIND_BIT (TS_KIND_UNSET) : ~TS_KIND_BIT (TS_KIND_UNSET)));
  if (*op == '-')
    return ts_script_apply (self, op, ts_datum_new_integer (self, 0), datum);
  return *op == '.' ? NULL
                    : ts_datum_map (self, datum,
                                    *op == '!'   ? deny
                                    : *op == '+' ? to_number
                                                 : name_type,
                                    NULL);
}

static gboolean
has_effects (const TsTerm *term)
{
  for (guint i = 0; i < term->n; i++)
    if (has_effects (term->operands[i]))
      return TRUE;
  return term->kind == TS_TERM_ASSIGNMENT ||
         (term->kind == TS_TERM_CALL && ts_script_call_has_effects (term->text));
}

/* a where test holds, and b where it does not. Each is a term, or NULL for first. */
static const TsDatum *
evaluate_fork (TsRunner *self, const TsDatum *test, const TsTerm *a, const TsTerm *b,
               const TsDatum *first)
{
  TsCoder *c = self->coder;
  gboolean must_keep = (a && has_effects (a)) || (b && has_effects (b));
  const TsDatum *sides[2];
  const TsCode *holds;

  if (!test || !test->when[TS_KIND_FLAG])
    return test;

  test = must_keep ? ts_run_keep_datum (self, test) : test;
  first = must_keep && first ? ts_run_keep_datum (self, first) : first;
  holds = test->code[TS_KIND_FLAG];
  for (int i = 0; i < 2; i++)
    {
      const TsTerm *term = i == 0 ? a : b;
      const TsCode *side = i == 0 ? holds : ts_not (c, holds);
      TsRunner inner = *self;

      if (must_keep)
        inner.guard = ts_and (c, self->guard, ts_and (c, test->when[TS_KIND_FLAG], side));
      sides[i] = !term || side == c->no ? first : ts_run_evaluate (&inner, term);
      sides[i] = must_keep ? ts_run_keep_datum (self, sides[i]) : sides[i];
    }
  return ts_datum_choose (self, ts_datum_when (self, test, TS_KIND_ERROR),
                          ts_datum_new (self, TS_KIND_ERROR),
                          ts_datum_choose (self, holds, sides[0], sides[1]));
}

/* Where it is used, it is what its test has shown it to be. */
static const TsDatum *
narrow (TsRunner *self, const TsDatum *datum, const char *op)
{
  guint dropped = TS_KIND_BIT (TS_KIND_UNSET) | TS_KIND_BIT (TS_KIND_NULL) |
                  (*op == '|' ? TS_KIND_BIT (TS_KIND_NAN) : 0);
  TsDatum *rest;

  if (*op != '?' && ts_datum_is (datum, FLAG))
    return flag_new (self, *op == '|');
  if (!datum || *op == '&' || !(ts_datum_get_kinds (datum) & ~dropped))
    return datum;

  rest = ts_datum_copy (self, datum);
  for (TsKind kind = 0; kind < TS_N_KINDS; kind++)
    if (dropped & TS_KIND_BIT (kind))
      rest->when[kind] = NULL;
  return ts_datum_settle (self, rest);
}

/* These give one of their operands, and work out the second only if they must. */
static const TsDatum *
evaluate_logic (TsRunner *self, const char *op, const TsTerm *left, const TsTerm *right)
{
  const TsDatum *first = ts_run_evaluate (self, left);
  const TsDatum *takes_first = *op == '?'
                                   ? ts_datum_map (self, first, is_among_kinds,
                                                   GUINT_TO_POINTER (~(TS_KIND_BIT (TS_KIND_UNSET) |
                                                                       TS_KIND_BIT (TS_KIND_NULL))))
                                   : ts_datum_map (self, first, *op == '|' ? to_flag : deny, NULL);

  return evaluate_fork (self, takes_first, NULL, right, narrow (self, first, op));
}

const TsDatum *
ts_script_test (TsRunner *self, const TsTerm *term)
{
  gboolean is_and = ts_term_is (term, TS_TERM_BINARY, "&&");
  const TsDatum *first, *second;

  if ((!is_and && !ts_term_is (term, TS_TERM_BINARY, "||")) || has_effects (term->operands[1]))
    return ts_script_to_flag (self, ts_run_evaluate (self, term));

  first = ts_script_test (self, term->operands[0]);
  if (!first || !first->when[TS_KIND_FLAG] ||
      first->code[TS_KIND_FLAG] == ts_code_flag (self->coder, !is_and))
    return first;

  second = ts_script_test (self, term->operands[1]);
  return ts_run_limit (
      self, ts_datum_choose (self, ts_datum_when (self, first, TS_KIND_ERROR),
                             ts_datum_new (self, TS_KIND_ERROR),
                             ts_datum_choose (self, first->code[TS_KIND_FLAG],
                                              is_and ? second : flag_new (self, TRUE),
                                              is_and ? flag_new (self, FALSE) : second)));
}

static const TsDatum *
evaluate_assignment (TsRunner *self, const TsTerm *term)
{
  const TsTerm *place = term->operands[0], *value = term->operands[1];
  g_autofree char *op = g_strndup (term->text, strlen (term->text) - 1);
  const TsDatum *old = *op && !op[1] ? ts_run_evaluate (self, place) : NULL;
  const TsDatum *datum;

  if (g_str_equal (term->text, "++"))
    old = ts_script_to_number (self, old);
  if (term->number || has_effects (value))
    old = ts_run_keep_datum (self, old);
  datum = !*op    ? ts_run_evaluate (self, value)
          : op[1] ? evaluate_logic (self, op, place, value)
                  : ts_script_apply (self, op, old, ts_run_evaluate (self, value));
  datum = ts_run_keep_datum (self, datum);
  if (!ts_run_assign (self, place, datum))
    return NULL;
  return term->number ? old : datum;
}

static const TsDatum *
evaluate_name (TsRunner *self, const char *name)
{
  static const char *const words[] = { "undefined", "null", "NaN" };

  for (TsKind kind = 0; kind < G_N_ELEMENTS (words); kind++)
    if (g_str_equal (name, words[kind]))
      return ts_datum_new (self, kind);
  if (ts_is_among (name, " State.passage State.active.title "))
    return ts_run_get_here (self);
  if (ts_is_among (name, " State.turns "))
    return ts_run_count_turns (self);
  return !self->page->plot->has_script && !strpbrk (name, ".$") &&
                 !ts_is_among (name, BROWSER_NAMES)
             ? ts_datum_new (self, TS_KIND_ERROR)
             : NULL;
}

/* An error stops the rest. */
static const TsDatum *
evaluate_sequence (TsRunner *self, const TsTerm *term)
{
  TsRunner rest = *self;
  const TsDatum *last = NULL;
  gboolean is_whole = TRUE;

  for (guint i = 0; i < term->n && !ts_datum_is (last, ERROR); i++)
    {
      last = ts_run_evaluate (&rest, term->operands[i]);
      is_whole &= last != NULL;
      if (last && last->when[TS_KIND_ERROR])
        rest.guard = ts_and (self->coder, rest.guard,
                             ts_not (self->coder, ts_run_keep (&rest, last->when[TS_KIND_ERROR])));
    }
  self->bindings = rest.bindings;
  return is_whole ? last : NULL;
}

const TsDatum *
ts_script_evaluate (TsRunner *self, const TsTerm *term)
{
  const TsDatum *first;

  if (term->kind == TS_TERM_NAME)
    return evaluate_name (self, term->text);
  if (term->kind == TS_TERM_UNARY)
    return evaluate_unary (self, term);
  if (term->kind == TS_TERM_ASSIGNMENT)
    return evaluate_assignment (self, term);
  if (term->kind == TS_TERM_CALL)
    return ts_script_call (self, term);
  if (term->kind == TS_TERM_SEQUENCE)
    return evaluate_sequence (self, term);
  if (term->kind == TS_TERM_WHEN)
    return evaluate_fork (self, ts_script_test (self, term->operands[0]), term->operands[1],
                          term->operands[2], NULL);
  if (term->kind == TS_TERM_BINARY && ts_is_among (term->text, " && || ?? "))
    return evaluate_logic (self, term->text, term->operands[0], term->operands[1]);

  first = ts_run_evaluate (self, term->operands[0]);
  if (has_effects (term->operands[1]))
    first = ts_run_keep_datum (self, first);
  return term->kind == TS_TERM_MEMBER
             ? ts_datum_map_pair (self, first, ts_run_evaluate (self, term->operands[1]),
                                  ts_script_get_member, NULL)
             : ts_script_apply (self, term->text, first, ts_run_evaluate (self, term->operands[1]));
}

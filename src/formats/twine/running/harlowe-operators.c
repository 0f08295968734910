/* Harlowe's operators. It converts nothing: a value of the wrong kind is an error, and an unset
 * variable is the number 0. */
#include "formats/twine/running/runner.h"

#define KIND(datum) ((TsKind) g_bit_nth_lsf (ts_datum_get_kinds (datum), -1))
#define ERROR(self) ts_datum_new (self, TS_KIND_ERROR)

#define COLOURS                                                                                    \
  " red orange yellow lime green aqua cyan blue navy purple magenta fuchsia white black grey gray transparent "
#define TYPES " num number str string bool boolean array datamap dm dataset ds "

/* Harlowe has these, and we do not. */
#define OTHER_NAMES                                                                                   \
  " exit exits pos any all some start end even odd int integer empty whitespace lowercase uppercase " \
  "anycase alphanumeric alnum digit newline linebreak const colour color changer command macro lambda gradient "

/* The last comparison that was made, for an "and" or an "or" that leaves out half of another. */
typedef struct
{
  const char *op;
  const TsDatum *left, *right;
  gboolean of_history;
} Comparison;

static const TsDatum *
plain (TsRunner *self, const TsDatum *datum)
{
  return KIND (datum) == TS_KIND_UNSET ? ts_datum_new_integer (self, 0)
         : KIND (datum) == TS_KIND_NAN ? ERROR (self)
                                       : datum;
}

static const TsDatum *
expect (TsRunner *self, const TsDatum *datum, gconstpointer kind)
{
  return plain (self, datum)->when[GPOINTER_TO_INT (kind)] ? plain (self, datum) : ERROR (self);
}

const TsDatum *
ts_harlowe_expect (TsRunner *self, const TsDatum *datum, TsKind kind)
{
  return ts_datum_map (self, datum, expect, GINT_TO_POINTER (kind));
}

static const TsDatum *
to_text (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  datum = plain (self, datum);
  if (ts_datum_is_array (datum))
    return datum->is_set ? NULL : ts_array_join (self, datum, ts_code_text (self->coder, ","));
  if (KIND (datum) == TS_KIND_STYLE)
    return ts_datum_new_text (self, "");
  return KIND (datum) == TS_KIND_RECORD ? NULL : ts_script_to_text (self, datum, FALSE);
}

const TsDatum *
ts_harlowe_to_text (TsRunner *self, const TsDatum *datum)
{
  return ts_datum_map (self, datum, to_text, NULL);
}

static const TsDatum *
deny (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return KIND (datum) == TS_KIND_FLAG
             ? ts_datum_from_code (self, ts_not (self->coder, datum->code[TS_KIND_FLAG]))
             : ERROR (self);
}

static const TsDatum *
are_equal (TsRunner *self, const TsDatum *a, const TsDatum *b)
{
  TsCoder *c = self->coder;
  const TsCode *zero = ts_code_number (c, 0);

  if (ts_datum_is_array (a) && ts_datum_is_array (b))
    return ts_array_count (self, b) == zero
               ? ts_datum_from_code (self, ts_equal (c, ts_array_count (self, a), zero))
               : NULL;
  if (KIND (a) != KIND (b))
    return ts_datum_from_code (self, c->no);
  return KIND (a) >= TS_KIND_LIST ? NULL : ts_script_apply (self, "===", a, b);
}

static const TsDatum *
has_field (TsRunner *self, const TsDatum *key, gconstpointer record)
{
  const TsDatum *field = ts_datum_get_field (self, record, key->code[TS_KIND_TEXT]->text);

  return field ? ts_datum_from_code (
                     self, ts_not (self->coder, ts_datum_when (self, field, TS_KIND_UNSET)))
               : NULL;
}

static const TsDatum *
contains (TsRunner *self, const TsDatum *whole, const TsDatum *part)
{
  if (ts_datum_is_array (whole))
    return ts_array_contains (self, whole, part);
  if (KIND (part) != TS_KIND_TEXT)
    return KIND (whole) == TS_KIND_RECORD ? NULL : ERROR (self);
  if (KIND (whole) == TS_KIND_RECORD)
    return ts_datum_map_values (self, part->code[TS_KIND_TEXT], has_field, whole);
  return KIND (whole) == TS_KIND_TEXT ? ts_text_search (self, whole->code[TS_KIND_TEXT],
                                                        part->code[TS_KIND_TEXT], "includes")
                                      : ERROR (self);
}

static const TsDatum *
add_records (TsRunner *self, const TsDatum *a, const TsDatum *b)
{
  const TsDatum *sum = ts_datum_new (self, TS_KIND_RECORD);

  for (int i = 0; i < 2; i++)
    {
      const TsDatum *part = ts_run_keep_datum (self, i == 0 ? b : a);

      for (guint j = 0; part && j < part->keys->len; j++)
        if (!g_ptr_array_find_with_equal_func (sum->keys, part->keys->pdata[j], g_str_equal, NULL))
          {
            g_ptr_array_add (sum->keys, part->keys->pdata[j]);
            g_ptr_array_add (sum->fields, part->fields->pdata[j]);
          }
      if (!part)
        return NULL;
    }
  return sum;
}

static const TsDatum *
apply (TsRunner *self, const TsDatum *a, const TsDatum *b, gconstpointer data)
{
  const char *op = data;

  a = plain (self, a);
  b = plain (self, b);
  if (KIND (a) == TS_KIND_ERROR || KIND (b) == TS_KIND_ERROR)
    return ERROR (self);
  if (*op == '=')
    return are_equal (self, a, b);
  if (*op == 'c')
    return contains (self, a, b);
  if (ts_datum_is_array (a) && ts_datum_is_array (b) && strchr ("+-", *op))
    return ts_array_combine (self, a, b, *op == '+');
  if (KIND (a) != KIND (b))
    return ERROR (self);
  if (strchr ("&|", *op))
    return KIND (a) == TS_KIND_FLAG
               ? ts_datum_from_code (
                     self, ts_code_new (self->coder, *op == '&' ? TS_OP_AND : TS_OP_OR,
                                        a->code[TS_KIND_FLAG], b->code[TS_KIND_FLAG], NULL))
               : ERROR (self);
  if (KIND (a) == TS_KIND_NUMBER)
    return ts_number_apply (self, a, b, op);
  if (*op != '+')
    return *op == '-' && KIND (a) == TS_KIND_TEXT ? NULL : ERROR (self);
  return KIND (a) == TS_KIND_TEXT     ? ts_script_apply (self, op, a, b)
         : KIND (a) == TS_KIND_RECORD ? add_records (self, a, b)
         : KIND (a) == TS_KIND_FLAG   ? apply (self, a, b, "||")
                                      : a;
}

const TsDatum *
ts_harlowe_apply (TsRunner *self, const char *op, const TsDatum *a, const TsDatum *b)
{
  gboolean is_turned = g_str_has_suffix (op, " in"), is_denied = *op == '!' || strstr (op, "not");
  const TsDatum *result = ts_datum_map_pair (self, is_turned ? b : a, is_turned ? a : b, apply,
                                             is_turned || *op == 'd' ? "contains"
                                             : *op == '!'            ? "==="
                                                                     : op);

  return is_denied ? ts_datum_map (self, result, deny, NULL) : result;
}

const TsCode *
ts_harlowe_find_place (TsRunner *self, const TsDatum *key, const TsCode *length)
{
  TsCoder *c = self->coder;
  const TsCode *name = ts_datum_get_known (key, TS_KIND_TEXT), *number = key->code[TS_KIND_NUMBER];
  const TsCode *one = ts_code_number (c, 1);
  char *rest;
  gint64 n;

  length = length->known ? length->known : length;
  if (number && key->scale == one)
    return ts_code_can_hold (c, ts_less (c, number, ts_code_number (c, 0)))
               ? ts_when (c, ts_less (c, number, ts_code_number (c, 0)),
                          ts_op (c, ADD, length, number), ts_op (c, SUBTRACT, number, one))
               : ts_op (c, SUBTRACT, number, one);
  if (!name)
    return NULL;
  if (g_str_equal (name->text, "random"))
    return ts_number_roll (self, ts_code_number (c, 0),
                           ts_op (c, MAX, ts_op (c, SUBTRACT, length, one), ts_code_number (c, 0)));

  n = g_ascii_strtoll (name->text, &rest, 10);
  if (g_str_equal (name->text, "last"))
    return ts_op (c, SUBTRACT, length, one);
  if (n <= 0 || n > TS_MAX_ITEMS || strlen (rest) < 2)
    return NULL;
  return !rest[2]                         ? ts_code_number (c, n - 1)
         : g_str_equal (rest + 2, "last") ? ts_op (c, SUBTRACT, length, ts_code_number (c, n))
                                          : NULL;
}

static const TsDatum *
require (TsRunner *self, const TsDatum *datum, gconstpointer unused)
{
  return KIND (datum) == TS_KIND_UNSET ? ERROR (self) : datum;
}

static const TsDatum *
get_field (TsRunner *self, const TsDatum *key, gconstpointer record)
{
  return ts_datum_get_field (self, record, key->code[TS_KIND_TEXT]->text);
}

const TsDatum *
ts_harlowe_get_member (TsRunner *self, const TsDatum *object, const TsDatum *key,
                       gconstpointer unused)
{
  const TsCode *name = ts_datum_get_known (key, TS_KIND_TEXT), *place;

  if (KIND (object) == TS_KIND_RECORD)
    return (key = to_text (self, key, NULL)) && key->code[TS_KIND_TEXT]
               ? ts_datum_map (
                     self, ts_datum_map_values (self, key->code[TS_KIND_TEXT], get_field, object),
                     require, NULL)
               : NULL;
  if (KIND (object) != TS_KIND_TEXT && !ts_datum_is_array (object))
    return KIND (object) == TS_KIND_STYLE ? NULL : ERROR (self);
  if (name && g_str_equal (name->text, "length"))
    return KIND (object) == TS_KIND_TEXT
               ? ts_text_transform (self, object->code[TS_KIND_TEXT], "length")
               : ts_datum_from_code (self, ts_array_count (self, object));

  place = ts_harlowe_find_place (self, plain (self, key),
                                 KIND (object) == TS_KIND_TEXT ? ts_code_number (self->coder, 0)
                                                               : ts_array_count (self, object));
  if (KIND (object) == TS_KIND_TEXT)
    return place && place->known
               ? ts_text_cut (self, object->code[TS_KIND_TEXT], place->known->number,
                              place->known->number == -1 ? G_MAXINT : place->known->number + 1)
               : NULL;
  return place ? ts_datum_map (self, ts_array_get (self, object, ts_run_keep (self, place)),
                               require, NULL)
               : NULL;
}

static const TsDatum *
is_of_type (TsRunner *self, const TsDatum *datum, gconstpointer data)
{
  const char *type = data;
  TsKind kind = KIND (plain (self, datum));

  return ts_datum_from_code (self, ts_code_flag (self->coder, *type == 'n' ? kind == TS_KIND_NUMBER
                                                              : *type == 's' ? kind == TS_KIND_TEXT
                                                              : *type == 'b' ? kind == TS_KIND_FLAG
                                                              : ts_is_among (type, " datamap dm ")
                                                                  ? kind == TS_KIND_RECORD
                                                                  : ts_datum_is_array (datum)));
}

static gboolean
is_history (const TsTerm *term)
{
  return ts_term_is (term, TS_TERM_CALL, "history") && term->n == 0;
}

/* The history is no array here, but what is most asked of it has an answer. left is NULL for it. */
static const TsDatum *
compare (TsRunner *self, const char *op, const TsDatum *left, const TsDatum *right,
         gboolean of_history)
{
  gboolean is_denied = strstr (op, "not") != NULL;

  if (!of_history)
    return ts_harlowe_apply (self, op, left, right);
  return strstr (op, "contain") || g_str_has_suffix (op, " in")
             ? ts_harlowe_apply (self, is_denied ? "<=" : ">",
                                 ts_run_count_visits (self, left ? left : right, FALSE),
                                 ts_datum_new_integer (self, 0))
             : NULL;
}

static const TsDatum *
evaluate_comparison (TsRunner *self, const TsTerm *term, Comparison *made)
{
  const TsTerm *left = term->operands[0], *right = term->operands[1];
  gboolean is_it = ts_term_is (left, TS_TERM_NAME, "it");
  gboolean of_history = is_history (left) || is_history (right) || (is_it && self->it_is_history);
  const TsDatum *result;

  *made = (Comparison){ term->text, is_history (left) || (is_it && self->it_is_history)
                                        ? NULL
                                        : ts_run_evaluate (self, left) };
  self->it = made->left;
  self->it_is_history = of_history && !is_history (right);
  if (g_str_has_suffix (term->text, " a"))
    {
      result = right->kind == TS_TERM_NAME && ts_is_among (right->text, TYPES)
                   ? ts_datum_map (self, made->left, is_of_type, right->text)
                   : NULL;
      made->op = NULL;
      return strstr (term->text, "not") ? ts_datum_map (self, result, deny, NULL) : result;
    }

  made->right = is_history (right) ? NULL : ts_run_evaluate (self, right);
  made->of_history = of_history;
  return compare (self, term->text, made->left, made->right, of_history);
}

typedef struct
{
  const Comparison *model;
  gboolean is_left;
} Elision;

/* "$a is 1 or 2" compares $a with 2, but "$a is 1 or $b" does so only while $b is no flag. */
static const TsDatum *
complete (TsRunner *self, const TsDatum *datum, gconstpointer data)
{
  const Elision *elision = data;
  const Comparison *model = elision->model;

  if (KIND (datum) == TS_KIND_FLAG)
    return datum;
  if (*model->op == '!' || strstr (model->op, "not"))
    return ts_book_is_at_least (ts_runner_get_book (self), 3, 0) ? ERROR (self) : NULL;
  return compare (self, model->op, elision->is_left ? datum : model->left,
                  elision->is_left ? model->right : datum, model->of_history);
}

static const TsDatum *
evaluate_logic (TsRunner *self, const TsTerm *term, Comparison *made)
{
  Comparison second = { NULL };
  const TsDatum *left, *right;

  *made = second;
  if (term->kind != TS_TERM_BINARY || strchr ("+-*/%w", *term->text))
    return ts_run_evaluate (self, term);
  if (!strchr ("&|", *term->text))
    return evaluate_comparison (self, term, made);

  left = evaluate_logic (self, term->operands[0], made);
  right = evaluate_logic (self, term->operands[1], &second);
  if (made->op && !second.op)
    right = ts_datum_map (self, right, complete, &(Elision){ made, FALSE });
  else if (second.op && !made->op)
    left = ts_datum_map (self, left, complete, &(Elision){ &second, TRUE });
  if (second.op)
    *made = second;
  return ts_run_limit (self, ts_harlowe_apply (self, term->text, left, right));
}

static const TsDatum *
evaluate_name (TsRunner *self, const char *name)
{
  if (g_str_equal (name, "it"))
    return self->it ? self->it : self->it_is_history ? NULL : ts_datum_new_integer (self, 0);
  if (ts_is_among (name, " visit visits "))
    return ts_run_count_visits (self, ts_run_get_here (self), TRUE);
  if (ts_is_among (name, " turn turns "))
    return ts_run_count_turns (self);
  if (ts_is_among (name, COLOURS) || *name == '#')
    return ts_datum_new (self, TS_KIND_STYLE);

  /* What waits for the time runs as if it were long past. */
  if (g_str_equal (name, "time") && self->is_late)
    return ts_datum_new_integer (self, 3600 * 1000);
  return g_str_equal (name, "time") || ts_is_among (name, OTHER_NAMES) || ts_is_among (name, TYPES)
             ? NULL
             : ERROR (self);
}

static const TsDatum *
evaluate_member (TsRunner *self, const TsTerm *object, const TsTerm *key)
{
  const TsDatum *first;

  if (is_history (object) && ts_term_is (key, TS_TERM_STRING, "length"))
    return ts_harlowe_apply (self, "-", ts_run_count_turns (self), ts_datum_new_integer (self, 1));
  if (is_history (object))
    return ts_term_is (key, TS_TERM_STRING, "last") ? ts_run_get_earlier (self, TS_SLOT_LAST)
                                                    : NULL;
  if (ts_term_is (object, TS_TERM_CALL, "passage"))
    {
      first = object->n > 0 ? ts_run_evaluate (self, object->operands[0]) : ts_run_get_here (self);
      return ts_term_is (key, TS_TERM_STRING, "name")   ? first
             : ts_term_is (key, TS_TERM_STRING, "tags") ? ts_run_list_tags (self, first)
                                                        : NULL;
    }
  if (object->kind == TS_TERM_HOOK)
    return NULL;

  first = ts_run_evaluate (self, object);
  return ts_datum_map_pair (self, first, ts_run_evaluate (self, key), ts_harlowe_get_member, NULL);
}

const TsDatum *
ts_harlowe_evaluate (TsRunner *self, const TsTerm *term)
{
  const TsDatum *first;

  if (term->kind == TS_TERM_NAME)
    return evaluate_name (self, term->text);
  if (term->kind == TS_TERM_CALL)
    return ts_harlowe_call (self, term);
  if (term->kind == TS_TERM_MEMBER)
    return evaluate_member (self, term->operands[0], term->operands[1]);
  if (term->kind == TS_TERM_ASSIGNMENT)
    return ERROR (self);
  if (term->kind == TS_TERM_HOOK || !strchr ("!+-*/%", *term->text))
    return term->kind == TS_TERM_BINARY && *term->text != 'w'
               ? evaluate_logic (self, term, &(Comparison){ NULL })
               : NULL;
  if (term->kind == TS_TERM_BINARY && *term->text == '!')
    return evaluate_logic (self, term, &(Comparison){ NULL });

  first = ts_run_evaluate (self, term->operands[0]);
  if (term->kind == TS_TERM_BINARY)
    return ts_harlowe_apply (self, term->text, first, ts_run_evaluate (self, term->operands[1]));
  return *term->text == '!'
             ? ts_datum_map (self, first, deny, NULL)
             : ts_harlowe_apply (self, term->text, ts_datum_new_integer (self, 0), first);
}

/* Twine's numbers, which may be fractions, as a whole number over another. */
#include <glib/gi18n.h>
#include <math.h>

#include "formats/twine/running/runner.h"

#define MAX_FACES 1000
#define MAX_SCALE 1000
#define MANY_DIVISORS 840 /* every number up to 8 goes into it */

#define NUMBER(datum) ((datum)->code[TS_KIND_NUMBER])

static gint64
find_divisor (gint64 a, gint64 b)
{
  return b == 0 ? ABS (a) : find_divisor (b, a % b);
}

/* In lowest terms, as far as constants show. */
static const TsDatum *
fraction_new (TsRunner *self, const TsCode *number, const TsCode *scale)
{
  TsCoder *c = self->coder;
  const TsCode *factor = number->op == TS_OP_MULTIPLY ? number->operands[1] : number;
  gint64 common = scale->op == TS_OP_CONSTANT && factor->op == TS_OP_CONSTANT
                      ? find_divisor (factor->number, scale->number)
                      : 1;
  const TsCode *smaller = common > 1 ? ts_code_number (c, factor->number / common) : NULL;

  if (!smaller)
    return ts_datum_new_fraction (self, number, scale);
  return ts_datum_new_fraction (
      self, factor == number ? smaller : ts_op (c, MULTIPLY, number->operands[0], smaller),
      ts_code_number (c, scale->number / common));
}

const TsDatum *
ts_number_new (TsRunner *self, double number)
{
  int scale = 1;

  if (!(fabs (number) <= TS_MAX_INTEGER))
    {
      self->page->limit = ts_value_explain_range ();
      return NULL;
    }
  while (scale < MAX_SCALE * MAX_SCALE && fabs (number * scale - round (number * scale)) > 1e-7)
    scale *= 10;
  return fraction_new (self, ts_code_number (self->coder, llround (number * scale)),
                       ts_code_number (self->coder, scale));
}

/* Both numbers over one scale, which it returns. */
static const TsCode *
bring_together (TsCoder *c, const TsDatum *a, const TsDatum *b, const TsCode **x, const TsCode **y)
{
  const TsCode *for_a = b->scale, *for_b = a->scale;

  if (a->scale == b->scale)
    for_a = for_b = ts_code_number (c, 1);
  else if (a->scale->op == TS_OP_CONSTANT && b->scale->op == TS_OP_CONSTANT)
    {
      gint64 common = MAX (find_divisor (a->scale->number, b->scale->number), 1);

      for_a = ts_code_number (c, b->scale->number / common);
      for_b = ts_code_number (c, a->scale->number / common);
    }
  *x = ts_op (c, MULTIPLY, NUMBER (a), for_a);
  *y = ts_op (c, MULTIPLY, NUMBER (b), for_b);
  return ts_op (c, MULTIPLY, a->scale, for_a);
}

static gboolean
can_be_negative (TsCoder *c, const TsCode *code)
{
  if (code->op == TS_OP_VISITS || code->op == TS_OP_COUNT || code->op == TS_OP_DIE)
    return FALSE;
  return ts_code_can_hold (c, ts_less (c, code, ts_code_number (c, 0)));
}

static const TsCode *
negate (TsCoder *c, const TsCode *code)
{
  return ts_op (c, SUBTRACT, ts_code_number (c, 0), code);
}

static const TsDatum *
divide (TsRunner *self, const TsDatum *a, const TsDatum *b)
{
  TsCoder *c = self->coder;
  const TsCode *number = ts_op (c, MULTIPLY, NUMBER (a), b->scale),
               *scale = ts_op (c, MULTIPLY, a->scale, NUMBER (b));
  const TsCode *is_negative =
      can_be_negative (c, NUMBER (b)) ? ts_less (c, NUMBER (b), ts_code_number (c, 0)) : c->no;

  return fraction_new (self, ts_when (c, is_negative, negate (c, number), number),
                       ts_when (c, is_negative, negate (c, scale), scale));
}

static const TsCode *
compare (TsCoder *c, const char *op, const TsCode *x, const TsCode *y)
{
  gboolean may_equal = op[1] == '=';
  const TsCode *is_less;

  if (*op == '=')
    return ts_equal (c, x, y);

  is_less = (*op == '<') != may_equal ? ts_less (c, x, y) : ts_less (c, y, x);
  return may_equal ? ts_not (c, is_less) : is_less;
}

const TsDatum *
ts_number_apply (TsRunner *self, const TsDatum *a, const TsDatum *b, gconstpointer data)
{
  TsCoder *c = self->coder;
  const char *op = data;
  const TsCode *x, *y, *scale, *by_zero;

  if (!ts_datum_is (a, NUMBER) || !ts_datum_is (b, NUMBER))
    return strchr ("<>=", *op) ? ts_datum_from_code (self, c->no)
                               : ts_datum_new (self, TS_KIND_NAN);
  if (*op == '*')
    return fraction_new (self, ts_op (c, MULTIPLY, NUMBER (a), NUMBER (b)),
                         ts_op (c, MULTIPLY, a->scale, b->scale));

  by_zero = ts_equal (c, NUMBER (b), ts_code_number (c, 0));
  if (strchr ("/%", *op) && by_zero == c->yes)
    return ts_runner_is_harlowe (self) ? ts_datum_new (self, TS_KIND_ERROR) : NULL;
  if (*op == '/')
    return ts_datum_choose (
        self, ts_code_can_hold (c, by_zero) ? by_zero : c->no,
        ts_datum_new (self, ts_runner_is_harlowe (self) ? TS_KIND_ERROR : TS_KIND_NAN),
        divide (self, a, b));

  scale = bring_together (c, a, b, &x, &y);
  if (strchr ("<>=", *op))
    return ts_datum_from_code (self, compare (c, op, x, y));
  return fraction_new (self,
                       ts_code_new (c,
                                    *op == '+'     ? TS_OP_ADD
                                    : *op == '-'   ? TS_OP_SUBTRACT
                                    : *op == '%'   ? TS_OP_REMAINDER
                                    : op[1] == 'i' ? TS_OP_MIN
                                                   : TS_OP_MAX,
                                    x, y, NULL),
                       scale);
}

/* Our division rounds toward zero. */
static const TsCode *
round_down (TsCoder *c, const TsCode *number, const TsCode *scale)
{
  const TsCode *lowered = ts_op (c, ADD, ts_op (c, SUBTRACT, number, scale), ts_code_number (c, 1));

  if (can_be_negative (c, number))
    number = ts_when (c, ts_less (c, number, ts_code_number (c, 0)), lowered, number);
  return ts_op (c, DIVIDE, number, scale);
}

const TsDatum *
ts_number_round (TsRunner *self, const TsDatum *number, gconstpointer how)
{
  TsCoder *c = self->coder;
  const TsCode *x = NUMBER (number), *scale = number->scale;
  const TsCode *one = ts_code_number (c, 1), *two = ts_code_number (c, 2);

  if (!ts_datum_is (number, NUMBER))
    return number;
  if (g_str_equal (how, "abs"))
    return ts_datum_new_fraction (self, ts_op (c, MAX, x, negate (c, x)), scale);
  if (g_str_equal (how, "sign"))
    return ts_datum_from_code (self,
                               ts_op (c, MAX, ts_op (c, MIN, x, one), ts_code_number (c, -1)));
  if (scale == one)
    return number;

  if (g_str_equal (how, "ceil"))
    x = ts_op (c, SUBTRACT, ts_op (c, ADD, x, scale), one);
  if (g_str_equal (how, "round"))
    {
      x = ts_op (c, ADD, ts_op (c, MULTIPLY, x, two), scale);
      scale = ts_op (c, MULTIPLY, scale, two);
    }
  return ts_datum_from_code (self, g_str_equal (how, "trunc") ? ts_op (c, DIVIDE, x, scale)
                                                              : round_down (c, x, scale));
}

/* The digits of part, which is below ten times unit, up to the last that is not 0. */
static const TsCode *
spell_decimals (TsCoder *c, const TsCode *part, int unit)
{
  const TsCode *rest = ts_op (c, REMAINDER, part, ts_code_number (c, unit));
  const TsCode *digit = ts_op (c, CONCATENATE, ts_code_text (c, ""),
                               ts_op (c, DIVIDE, part, ts_code_number (c, unit)));

  return unit == 1 ? digit
                   : ts_op (c, CONCATENATE, digit,
                            ts_when (c, ts_equal (c, rest, ts_code_number (c, 0)),
                                     ts_code_text (c, ""), spell_decimals (c, rest, unit / 10)));
}

const TsCode *
ts_number_spell (TsRunner *self, const TsDatum *number)
{
  TsCoder *c = self->coder;
  const TsCode *x = NUMBER (number), *none = ts_code_text (c, ""), *zero = ts_code_number (c, 0);
  const TsCode *is_negative, *size, *part, *text;
  int unit = 1;

  if (number->scale == ts_code_number (c, 1))
    return ts_op (c, CONCATENATE, none, x);

  while (unit < MAX_SCALE &&
         (number->scale->op != TS_OP_CONSTANT || unit % MAX (number->scale->number, 1) != 0))
    unit *= 10;
  if (number->scale->op != TS_OP_CONSTANT || unit % MAX (number->scale->number, 1) != 0)
    ts_run_lose (self, TS_LOSS_FRACTION);

  is_negative = can_be_negative (c, x) ? ts_less (c, x, zero) : c->no;
  size = ts_when (c, is_negative, negate (c, x), x);
  part = ts_op (
      c, DIVIDE,
      ts_op (c, MULTIPLY, ts_op (c, REMAINDER, size, number->scale), ts_code_number (c, unit)),
      number->scale);
  text = ts_op (c, CONCATENATE, ts_when (c, is_negative, ts_code_text (c, "-"), none),
                ts_op (c, DIVIDE, size, number->scale));
  return ts_op (c, CONCATENATE, text,
                ts_when (c, ts_equal (c, part, zero), none,
                         ts_op (c, CONCATENATE, ts_code_text (c, "."),
                                spell_decimals (c, part, MAX (unit / 10, 1)))));
}

/* From 0. */
static const TsCode *
roll (TsRunner *self, int faces)
{
  TsCoder *c = self->coder;

  return faces == 1
             ? ts_code_number (c, 0)
             : ts_op (c, SUBTRACT,
                      ts_run_keep (self,
                                   ts_code_leaf (c, (TsCode){ TS_OP_DIE, TS_TYPE_INTEGER, faces })),
                      ts_code_number (c, 1));
}

/* A range that no die has is the remainder of a larger one, and so not quite even. */
const TsCode *
ts_number_roll (TsRunner *self, const TsCode *low, const TsCode *high)
{
  TsCoder *c = self->coder;
  const TsCode *least = ts_op (c, MIN, low, high);
  const TsCode *n =
      ts_op (c, ADD, ts_op (c, SUBTRACT, ts_op (c, MAX, low, high), least), ts_code_number (c, 1));
  const GPtrArray *sizes = ts_code_list_values (c, n);
  const TsCode *rolled;
  gint64 faces = 1;

  for (guint i = 0; sizes && i < sizes->len && faces <= MAX_FACES; i++)
    {
      int size = MAX (((const TsCode *) sizes->pdata[i])->number, 1);

      faces = faces / find_divisor (faces, size) * size;
    }
  if (sizes && faces <= MAX_FACES)
    rolled = roll (self, (int) faces);
  else
    {
      rolled = roll (self, MANY_DIVISORS);
      for (gint64 reach = MANY_DIVISORS;
           n->known && reach < 10 * (gint64) n->known->number && reach < TS_MAX_INTEGER / MAX_FACES;
           reach *= MAX_FACES)
        rolled = ts_op (c, ADD, ts_op (c, MULTIPLY, rolled, ts_code_number (c, MAX_FACES)),
                        roll (self, MAX_FACES));
    }
  return ts_op (c, ADD,
                sizes && sizes->len == 1 && faces <= MAX_FACES ? rolled
                                                               : ts_op (c, REMAINDER, rolled, n),
                least);
}

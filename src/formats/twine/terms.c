#include "formats/twine/terms.h"

#include <glib/gi18n.h>

#include "formats/twine/markup.h"
#include "story/parse.h"

/* Guards and snapshots nest an expression a little deeper. */
#define MAX_CODE_DEPTH (TS_MAX_NESTING - 12)

static const TsCode no_code;

const char *
ts_code_bind (TsBook *book, TsCode code, TsLevel binding)
{
  return code.binding >= binding ? code.text : ts_book_printf (book, "(%s)", code.text);
}

const char *
ts_code_quote (TsBook *book, const char *text)
{
  g_autoptr (GString) quoted = ts_append_quoted (g_string_new (NULL), text, '\'');

  return ts_book_printf (book, "%s", quoted->str);
}

const char *
ts_code_get_default (TsValueType type)
{
  return type == TS_TYPE_TEXT ? "''" : type == TS_TYPE_BOOLEAN ? "false" : "0";
}

static TsCode
atom (const char *text, TsValueType type)
{
  return (TsCode){ text, type, TS_LEVEL_OPERAND };
}

static TsCode
past_limit (TsTermWriter *self, const char *limit)
{
  self->slots->book->limit = limit;
  return no_code;
}

static TsCode
number (TsTermWriter *self, int value)
{
  return ABS (value) > TS_MAX_INTEGER
             ? past_limit (self, ts_value_explain_range ())
             : atom (ts_book_printf (self->slots->book, "%d", value), TS_TYPE_INTEGER);
}

static TsCode
infix (TsTermWriter *self, TsCode left, const char *op, TsCode right)
{
  TsBook *book = self->slots->book;
  const TsOperator *known = ts_operator_find (op, TS_NOTATION_INFIX);
  TsLevel binding = known ? known->level : TS_LEVEL_OPERAND;

  if (!left.text || !right.text || book->fuel <= 0)
    return no_code;
  if (!known)
    return (TsCode){ ts_book_printf (book, "%s(%s, %s)", op, left.text, right.text),
                     TS_TYPE_INTEGER, TS_LEVEL_OPERAND, MAX (left.depth, right.depth) + 1 };
  return (TsCode){
    ts_book_printf (book, "%s %s %s",
                    ts_code_bind (book, left, binding + (binding == TS_LEVEL_COMPARE)), op,
                    ts_code_bind (book, right, binding + 1)),
    known->gives, binding,
    MAX (left.depth + (left.binding <= MIN (binding, TS_LEVEL_COMPARE) && left.binding != binding) +
             (left.binding == TS_LEVEL_COMPARE || left.binding < binding),
         right.depth + (right.binding <= binding))
  };
}

static TsCode
when (TsTermWriter *self, TsCode condition, TsCode yes, TsCode no)
{
  if (!condition.text || !yes.text || !no.text)
    return no_code;
  return (TsCode){
    ts_book_printf (self->slots->book, "when(%s, %s, %s)", condition.text, yes.text, no.text),
    yes.type, TS_LEVEL_OPERAND, MAX (condition.depth, MAX (yes.depth, no.depth)) + 1
  };
}

static TsCode
convert (TsTermWriter *self, TsCode code, TsValueType type)
{
  gboolean is_blank = code.text && g_str_equal (code.text, ts_code_get_default (code.type));

  if (!code.text || code.type == type)
    return code;
  if (is_blank)
    return atom (ts_code_get_default (type), type);
  if (type == TS_TYPE_BOOLEAN)
    return infix (self, code, "!=", atom (ts_code_get_default (code.type), code.type));
  if (code.type == TS_TYPE_BOOLEAN)
    return type == TS_TYPE_INTEGER ? when (self, code, number (self, 1), number (self, 0))
                                   : when (self, code, atom ("'true'", type), atom ("''", type));
  if (type == TS_TYPE_TEXT && !code.text[strspn (code.text, G_CSET_DIGITS)])
    return atom (ts_code_quote (self->slots->book, code.text), type);
  return no_code;
}

static TsCode
read_slot (TsTermWriter *self, TsSlot *slot)
{
  slot->is_used = TRUE;
  g_ptr_array_add (self->reads, slot);
  return atom (slot->name, ts_slot_get_type (slot));
}

static TsValueType
wider (TsValueType a, TsValueType b)
{
  return a == b ? a : a == TS_TYPE_TEXT || b == TS_TYPE_TEXT ? TS_TYPE_TEXT : TS_TYPE_INTEGER;
}

static TsCode
write_equality (TsTermWriter *self, const TsTerm *term)
{
  TsCode left = ts_term_write (self, term->operands[0]);
  TsCode right = ts_term_write (self, term->operands[1]);
  TsValueType type = g_strcmp0 (right.text, "0") == 0 ? left.type : wider (left.type, right.type);
  TsCode code;

  if (!left.text || !right.text)
    return no_code;
  if (left.type == TS_TYPE_BOOLEAN && *term->text == '=' && g_str_equal (right.text, "true"))
    return left;

  /* A number is never equal to a text. */
  code = infix (self, convert (self, left, type), term->text, convert (self, right, type));
  return code.text ? code : atom (*term->text == '=' ? "false" : "true", TS_TYPE_BOOLEAN);
}

static TsCode
write_binary (TsTermWriter *self, const TsTerm *term)
{
  const char *op = term->text;
  TsValueType type = *op == 'a' || *op == 'o' ? TS_TYPE_BOOLEAN : TS_TYPE_INTEGER;
  gboolean had_dice = self->has_dice, rolls;
  TsCode left, right;

  if (*op == '=' || *op == '!')
    return write_equality (self, term);
  if (ts_slots_is_text (self->slots, term))
    return no_code;

  self->has_dice = FALSE;
  left = ts_term_write_as (self, term->operands[0], type);
  right = ts_term_write_as (self, term->operands[1], type);
  rolls = self->has_dice;
  self->has_dice |= had_dice;
  self->has_fraction |= *op == '/';

  if (*op != '%')
    return infix (self, left, op, right);
  return rolls ? no_code
               : infix (self, left, "-", infix (self, infix (self, left, "/", right), "*", right));
}

/* Our division rounds toward zero. The others follow from it and the remainder's sign. */
static TsCode
write_whole (TsTermWriter *self, const TsTerm *term)
{
  const TsTerm *inner = term->operands[0];
  gboolean had_dice = self->has_dice, rolls;
  TsCode top, bottom, whole, rest;

  if (inner->kind != TS_TERM_BINARY || *inner->text != '/')
    return ts_term_write_as (self, inner, TS_TYPE_INTEGER);

  self->has_dice = FALSE;
  top = ts_term_write_as (self, inner->operands[0], TS_TYPE_INTEGER);
  bottom = ts_term_write_as (self, inner->operands[1], TS_TYPE_INTEGER);
  rolls = self->has_dice;
  self->has_dice |= had_dice;
  self->has_fraction |= rolls && *term->text != 't';
  if (*term->text == 't' || rolls)
    return infix (self, top, "/", bottom);

  if (*term->text == 'r')
    {
      top = infix (self, infix (self, number (self, 2), "*", top), "+", bottom);
      bottom = infix (self, number (self, 2), "*", bottom);
    }
  whole = infix (self, top, "/", bottom);
  rest = infix (self, infix (self, top, "-", infix (self, whole, "*", bottom)), "*", bottom);
  return infix (self, whole, *term->text == 'c' ? "+" : "-",
                convert (self, infix (self, rest, *term->text == 'c' ? ">" : "<", number (self, 0)),
                         TS_TYPE_INTEGER));
}

static TsCode
die (TsTermWriter *self, gint64 faces)
{
  self->has_dice = TRUE;
  return faces > TS_MAX_FACES
             ? past_limit (self, _ ("Chance can choose among at most 1,000 values."))
             : atom (ts_book_printf (self->slots->book, "d%d", (int) faces), TS_TYPE_INTEGER);
}

static TsCode
write_random (TsTermWriter *self, const TsTerm *term)
{
  gint64 low = MIN (term->operands[0]->number, term->operands[1]->number);
  gint64 high = MAX (term->operands[0]->number, term->operands[1]->number);

  if (term->operands[0]->kind != TS_TERM_NUMBER || term->operands[1]->kind != TS_TERM_NUMBER)
    return no_code;
  return low == 1 ? die (self, high)
                  : infix (self, die (self, high - low + 1), low > 1 ? "+" : "-",
                           number (self, (int) ABS (low - 1)));
}

static TsCode
choose (TsTermWriter *self, TsCode condition, TsCode yes, TsCode no)
{
  TsValueType type = wider (yes.type, no.type);

  return when (self, condition, convert (self, yes, type), convert (self, no, type));
}

/* Halving keeps it shallow, and each value as likely as the next. */
static TsCode
write_either (TsTermWriter *self, const TsTerm *const *values, guint n)
{
  if (n == 1)
    return ts_term_write (self, *values);
  return choose (self, infix (self, die (self, n), "<=", number (self, n / 2)),
                 write_either (self, values, n / 2),
                 write_either (self, values + n / 2, n - n / 2));
}

static TsCode
write_visits (TsTermWriter *self, const char *passage)
{
  if (!g_hash_table_contains (self->slots->book->named, passage))
    return number (self, 0);
  return read_slot (self, ts_slots_get (self->slots, ts_slots_name_visits (self->slots, passage)));
}

/* A text is markup when it is shown, but ours never is. */
static TsCode
write_string (TsTermWriter *self, const char *text)
{
  TsBook *book = self->slots->book;

  if (strstr (text, "[[") || strstr (text, "<<") || strstr (text, "(set:") ||
      strstr (text, "(link"))
    return no_code;
  return atom (ts_code_quote (book, ts_book_keep (book, ts_html_to_plain (text))), TS_TYPE_TEXT);
}

static TsCode
write_not (TsTermWriter *self, const TsTerm *term)
{
  TsCode inner = ts_term_write_as (self, term->operands[0], TS_TYPE_BOOLEAN);

  if (!inner.text)
    return no_code;
  return (TsCode){ ts_book_printf (self->slots->book, "not %s",
                                   ts_code_bind (self->slots->book, inner, TS_LEVEL_NOT)),
                   TS_TYPE_BOOLEAN, TS_LEVEL_NOT, inner.depth + 2 };
}

static TsCode
write_any (TsTermWriter *self, const TsTerm *term)
{
  switch (term->kind)
    {
    case TS_TERM_NUMBER:
    case TS_TERM_NOTHING:
      return number (self, term->number);
    case TS_TERM_FLAG:
      return atom (term->number ? "true" : "false", TS_TYPE_BOOLEAN);
    case TS_TERM_STRING:
      return write_string (self, term->text);
    case TS_TERM_VARIABLE:
      return read_slot (self, ts_slots_get (self->slots, term->text));
    case TS_TERM_NOT:
      return write_not (self, term);
    case TS_TERM_BINARY:
      return write_binary (self, term);
    case TS_TERM_WHOLE:
      return write_whole (self, term);
    case TS_TERM_WHEN:
      return choose (self, ts_term_write_as (self, term->operands[0], TS_TYPE_BOOLEAN),
                     ts_term_write (self, term->operands[1]),
                     ts_term_write (self, term->operands[2]));
    case TS_TERM_RANDOM:
      return write_random (self, term);
    case TS_TERM_EITHER:
      return write_either (self, term->operands, term->n);
    case TS_TERM_VISITS:
      return write_visits (self, term->text ? term->text : self->passage);
    case TS_TERM_HISTORY:
      return term->text ? infix (self, write_visits (self, term->text), ">",
                                 number (self, g_str_equal (term->text, self->passage)))
                        : no_code;
    case TS_TERM_PASSAGE:
      return atom (ts_code_quote (self->slots->book, self->passage), TS_TYPE_TEXT);
    case TS_TERM_PREVIOUS:
      return read_slot (self, ts_slots_get_own (self->slots, "previous", TS_TYPE_TEXT));
    case TS_TERM_UNKNOWN:
      return past_limit (self, term->text);
    case TS_TERM_RECORD:
      break;
    }
  return no_code;
}

TsCode
ts_term_write (TsTermWriter *self, const TsTerm *term)
{
  TsCode code = ts_book_spend (self->slots->book, term->size) ? write_any (self, term) : no_code;

  return code.depth > MAX_CODE_DEPTH
             ? past_limit (self, ts_book_explain_depth (self->slots->book, MAX_CODE_DEPTH))
             : code;
}

TsCode
ts_term_write_as (TsTermWriter *self, const TsTerm *term, TsValueType type)
{
  return convert (self, ts_term_write (self, term), type);
}

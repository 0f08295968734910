#include "formats/twine/logic/code.h"

#include "story/operators.h"

static guint
hash_code (gconstpointer data)
{
  const TsCode *self = data;
  gconstpointer parts[] = { self->text, self->slot, self->operands[0], self->operands[1],
                            self->operands[2] };
  guint64 hash = self->op * 31U + (guint) self->number;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = hash * 1000003 + GPOINTER_TO_SIZE (parts[i]);
  return (guint) (hash ^ hash >> 29);
}

/* A constant is known to be itself, which it cannot be before it is made. */
static gboolean
are_same (gconstpointer first, gconstpointer second)
{
  const TsCode *a = first, *b = second;

  return a->op == b->op && a->type == b->type && a->number == b->number && a->text == b->text &&
         a->slot == b->slot && a->operands[0] == b->operands[0] &&
         a->operands[1] == b->operands[1] && a->operands[2] == b->operands[2] &&
         a->among == b->among && (a->op != TS_OP_SLOT || a->known == b->known);
}

TsCoder *
ts_coder_new (TsBook *book)
{
  TsCoder *self = TS_NEW (TsCoder, book, g_hash_table_new_full (hash_code, are_same, g_free, NULL),
                          g_string_chunk_new (1024), g_ptr_array_new_with_free_func (g_free),
                          g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref));

  self->yes = ts_code_leaf (self, (TsCode){ TS_OP_CONSTANT, TS_TYPE_BOOLEAN, TRUE });
  self->no = ts_code_default (self, TS_TYPE_BOOLEAN);
  return self;
}

void
ts_coder_free (TsCoder *self)
{
  g_hash_table_unref (self->codes);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->memory);
  g_ptr_array_unref (self->arrays);
  g_free (self);
}

gpointer
ts_coder_keep (TsCoder *self, gpointer memory)
{
  ts_book_spend (self->book, 4);
  g_ptr_array_add (self->memory, memory);
  return memory;
}

GPtrArray *
ts_coder_new_array (TsCoder *self)
{
  GPtrArray *array = g_ptr_array_new ();

  g_ptr_array_add (self->arrays, array);
  return array;
}

const char *
ts_coder_printf (TsCoder *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return ts_book_spend (self->book, strlen (text) / 4 + 1)
             ? g_string_chunk_insert_const (self->texts, text)
             : "";
}

static TsCode *
find_or_add (TsCoder *self, const TsCode *wanted)
{
  TsCode *code = g_hash_table_lookup (self->codes, wanted);

  ts_book_spend (self->book, 1);
  if (code)
    return code;

  code = g_memdup2 (wanted, sizeof *wanted);
  code->size = 1;
  for (int i = 0; i < 3 && code->operands[i]; i++)
    {
      gboolean goes_on =
          code->op == code->operands[i]->op && (code->op == TS_OP_AND || code->op == TS_OP_OR ||
                                                (i == 0 && code->op == TS_OP_CONCATENATE));

      code->depth = MAX (code->depth, code->operands[i]->depth + !goes_on);
      code->size = MIN (code->size + code->operands[i]->size, G_MAXUINT / 4);
      code->has_dice |= code->operands[i]->has_dice;
    }
  if (code->op == TS_OP_CONSTANT)
    code->known = code;
  g_hash_table_add (self->codes, code);
  return code;
}

const TsCode *
ts_code_leaf (TsCoder *self, TsCode leaf)
{
  if (leaf.text)
    leaf.text = g_string_chunk_insert_const (self->texts, leaf.text);
  leaf.has_dice = leaf.op == TS_OP_DIE;
  return find_or_add (self, &leaf);
}

const TsCode *
ts_code_number (TsCoder *self, gint64 number)
{
  self->has_overflowed |= ABS (number) > TS_MAX_INTEGER;
  return ts_code_leaf (self, (TsCode){ TS_OP_CONSTANT, TS_TYPE_INTEGER,
                                       (int) CLAMP (number, -TS_MAX_INTEGER, TS_MAX_INTEGER) });
}

const TsCode *
ts_code_text (TsCoder *self, const char *text)
{
  return ts_code_leaf (self, (TsCode){ TS_OP_CONSTANT, TS_TYPE_TEXT, .text = text });
}

const TsCode *
ts_code_default (TsCoder *self, TsValueType type)
{
  return ts_code_leaf (
      self, (TsCode){ TS_OP_CONSTANT, type, .text = ts_type_is_pooled (type) ? "" : NULL });
}

const TsCode *
ts_code_slot (TsCoder *self, TsSlot *slot)
{
  return ts_code_leaf (self, (TsCode){ TS_OP_SLOT, slot->type, .slot = slot,
                                       .known = slot->kept ? slot->kept->known : NULL });
}

static const char *
spell (TsCoder *self, const TsCode *constant)
{
  return constant->text ? constant->text : ts_coder_printf (self, "%d", constant->number);
}

static const TsCode *
fold_list (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b)
{
  g_autoptr (TsValuePool) pool = ts_value_pool_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  const char *name = op == TS_OP_IN        ? "in"
                     : op == TS_OP_GAIN    ? "gain"
                     : op == TS_OP_LOSE    ? "lose"
                     : op == TS_OP_COUNT   ? "count"
                     : op == TS_OP_JOIN    ? "join"
                     : op == TS_OP_ITEM    ? "item"
                     : op == TS_OP_CAPITAL ? "capital"
                                           : "matches";
  TsValue values[2] = { { 0 } }, result;
  const TsValue *items;
  guint n;

  for (int i = 0; i < (b ? 2 : 1); i++)
    {
      const TsCode *code = i == 0 ? a : b;
      g_auto (GStrv) parts =
          code->type == TS_TYPE_LIST ? g_strsplit (code->text, TS_ITEM_END, -1) : NULL;
      g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (TsValue));

      for (GStrv part = parts; part && part[0] && part[1]; part++)
        g_array_append_vals (list, (TsValue[]){ ts_value_from_text (*part, pool) }, 1);
      ts_book_spend (self->book, list->len);
      values[i] = parts        ? ts_value_from_items ((TsValue *) list->data, list->len, pool)
                  : code->text ? ts_value_from_text (code->text, pool)
                               : ts_value_from_number (code->number);
    }

  result = ts_operator_get (name)->apply (values[0], values[1], pool);
  if (ts_value_get_type (result) == TS_TYPE_TEXT)
    return ts_code_text (self, ts_value_get_text (result, pool));
  if (ts_value_get_type (result) != TS_TYPE_LIST)
    return op == TS_OP_COUNT ? ts_code_number (self, ts_value_get_number (result))
                             : ts_code_flag (self, ts_value_is_true (result));

  items = ts_value_get_items (result, pool, &n);
  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "%s" TS_ITEM_END, ts_value_get_text (items[i], pool));
  return ts_code_leaf (self, (TsCode){ TS_OP_CONSTANT, TS_TYPE_LIST, .text = text->str });
}

/* Of constants. */
static const TsCode *
fold (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b)
{
  gint64 x = a->number, y = b ? b->number : 0;

  if (op == TS_OP_NOT || op == TS_OP_AND || op == TS_OP_OR)
    return ts_code_flag (self, op == TS_OP_NOT ? !x : op == TS_OP_AND ? x && y : x || y);
  if (op == TS_OP_EQUAL || op == TS_OP_LESS)
    return ts_code_flag (self, op == TS_OP_EQUAL ? a == b : x < y);
  if (op == TS_OP_ADD || op == TS_OP_SUBTRACT || op == TS_OP_MULTIPLY)
    return ts_code_number (self, op == TS_OP_ADD ? x + y : op == TS_OP_SUBTRACT ? x - y : x * y);
  if (op == TS_OP_DIVIDE || op == TS_OP_REMAINDER)
    return ts_code_number (self, y == 0 ? 0 : op == TS_OP_DIVIDE ? x / y : x % y);
  if (op == TS_OP_MIN || op == TS_OP_MAX)
    return (x < y) == (op == TS_OP_MIN) ? a : b;
  if (op == TS_OP_CONCATENATE && b)
    return ts_code_text (self, ts_coder_printf (self, "%s%s", spell (self, a), spell (self, b)));
  return fold_list (self, op, a, b);
}

static gboolean
is_constant (const TsCode *code, int number)
{
  return code->op == TS_OP_CONSTANT && code->number == number && (!code->text || !*code->text);
}

static gboolean
are_opposite (const TsCode *a, const TsCode *b)
{
  return (a->op == TS_OP_NOT && a->operands[0] == b) || (b->op == TS_OP_NOT && b->operands[0] == a);
}

/* Whether part, or with opposite its opposite, is among the last few operands of a chain of op. */
static gboolean
has_operand (const TsCode *chain, TsOp op, const TsCode *part, gboolean opposite)
{
  for (int left = 32; left > 0; left--, chain = chain->operands[0])
    {
      const TsCode *last = chain->op == op ? chain->operands[1] : chain;

      if (opposite ? are_opposite (last, part) : last == part || chain == part)
        return TRUE;
      if (chain->op != op)
        break;
    }
  return FALSE;
}

static const TsCode *
simplify_logic (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b)
{
  const TsCode *neutral = ts_code_flag (self, op == TS_OP_AND),
               *decisive = ts_code_flag (self, op != TS_OP_AND);
  TsOp other = op == TS_OP_AND ? TS_OP_OR : TS_OP_AND;

  if (a == neutral || b == decisive)
    return b;
  if (b == neutral || a == decisive || has_operand (a, op, b, FALSE) ||
      has_operand (b, other, a, FALSE))
    return a;
  if (has_operand (a, op, b, TRUE) || are_opposite (a, b))
    return decisive;
  if (b->op == op)
    return ts_code_new (self, op, ts_code_new (self, op, a, b->operands[0], NULL), b->operands[1],
                        NULL);

  /* "a or (not a and b)", as each "else" makes. */
  if (b->op == other &&
      (are_opposite (a, b->operands[0]) || (op == TS_OP_OR && ts_not (self, a) == b->operands[0])))
    return ts_code_new (self, op, a, b->operands[1], NULL);
  if (a->op == other && b->op == other && a->operands[0] == b->operands[0] &&
      are_opposite (a->operands[1], b->operands[1]))
    return a->operands[0];
  return op == TS_OP_OR && ts_not (self, a) == b ? decisive : NULL;
}

static const TsCode *
simplify_when (TsCoder *self, const TsCode *condition, const TsCode *a, const TsCode *b)
{
  if (condition->op == TS_OP_CONSTANT || a == b)
    return condition == self->yes ? a : b;
  if (condition->op == TS_OP_NOT)
    return ts_when (self, condition->operands[0], b, a);
  if (a->op == TS_OP_CONSTANT && a->type == TS_TYPE_BOOLEAN)
    return a == self->yes ? ts_or (self, condition, b) : ts_and (self, ts_not (self, condition), b);
  if (b->op == TS_OP_CONSTANT && b->type == TS_TYPE_BOOLEAN)
    return b == self->yes ? ts_or (self, ts_not (self, condition), a) : ts_and (self, condition, a);
  return NULL;
}

static const TsCode *
simplify_equal (TsCoder *self, const TsCode *a, const TsCode *b)
{
  if (a == b && !a->has_dice)
    return self->yes;
  if (a->op == TS_OP_CONSTANT)
    return ts_equal (self, b, a);
  if (b->op != TS_OP_CONSTANT)
    return NULL;
  if (b->type == TS_TYPE_BOOLEAN)
    return b->number ? a : ts_not (self, a);
  if (a->op == TS_OP_WHEN &&
      (a->operands[1]->op == TS_OP_CONSTANT || a->operands[2]->op == TS_OP_CONSTANT))
    return ts_when (self, a->operands[0], ts_equal (self, a->operands[1], b),
                    ts_equal (self, a->operands[2], b));
  return NULL;
}

static const TsCode *
simplify_sum (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b)
{
  gint64 added = op == TS_OP_ADD ? b->number : -(gint64) b->number;

  if (op == TS_OP_ADD && is_constant (a, 0))
    return b;
  if (b->op != TS_OP_CONSTANT)
    return NULL;
  if ((a->op == TS_OP_ADD || a->op == TS_OP_SUBTRACT) && a->operands[1]->op == TS_OP_CONSTANT)
    return ts_op (self, ADD, a->operands[0],
                  ts_code_number (self, added + (a->op == TS_OP_ADD ? 1 : -1) *
                                                    (gint64) a->operands[1]->number));
  if (b->number < 0)
    return ts_code_new (self, added < 0 ? TS_OP_SUBTRACT : TS_OP_ADD, a,
                        ts_code_number (self, ABS (added)), NULL);
  return added == 0 ? a : NULL;
}

static const TsCode *
simplify_concatenation (TsCoder *self, const TsCode *a, const TsCode *b)
{
  if (b->op == TS_OP_CONCATENATE && a->type == TS_TYPE_TEXT)
    return ts_op (self, CONCATENATE, ts_op (self, CONCATENATE, a, b->operands[0]), b->operands[1]);
  if (a->type != TS_TYPE_TEXT || b->type != TS_TYPE_TEXT)
    return NULL;
  if (is_constant (a, 0) || is_constant (b, 0))
    return is_constant (a, 0) ? b : a;
  if (a->op == TS_OP_CONCATENATE && a->operands[1]->op == TS_OP_CONSTANT && b->op == TS_OP_CONSTANT)
    return ts_op (self, CONCATENATE, a->operands[0], ts_op (self, CONCATENATE, a->operands[1], b));
  return NULL;
}

/* NULL if it is as simple as it gets. */
static const TsCode *
simplify (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b, const TsCode *c)
{
  if (op == TS_OP_WHEN)
    return simplify_when (self, a, b, c);
  if (a->op == TS_OP_CONSTANT && (!b || b->op == TS_OP_CONSTANT))
    return fold (self, op, a, b);
  if (op == TS_OP_NOT && a->op == TS_OP_OR)
    return ts_and (self, ts_not (self, a->operands[0]), ts_not (self, a->operands[1]));
  if (!b)
    return op == TS_OP_NOT && a->op == TS_OP_NOT ? a->operands[0] : NULL;

  if (op == TS_OP_AND || op == TS_OP_OR)
    return simplify_logic (self, op, a, b);
  if (op == TS_OP_EQUAL)
    return simplify_equal (self, a, b);
  if (op == TS_OP_ADD || op == TS_OP_SUBTRACT)
    return simplify_sum (self, op, a, b);
  if (op == TS_OP_CONCATENATE)
    return simplify_concatenation (self, a, b);
  if ((op == TS_OP_MULTIPLY || op == TS_OP_DIVIDE) && is_constant (b, 1))
    return a;
  if (op == TS_OP_MULTIPLY && a->op == TS_OP_CONSTANT)
    return ts_op (self, MULTIPLY, b, a);
  if ((op == TS_OP_GAIN || op == TS_OP_LOSE) && b->type == TS_TYPE_LIST && is_constant (b, 0))
    return a;
  return op == TS_OP_IN && is_constant (b, 0) ? self->no : NULL;
}

static TsValueType
find_type (TsOp op, const TsCode *second)
{
  return op == TS_OP_WHEN          ? second->type
         : op >= TS_OP_GAIN        ? TS_TYPE_LIST
         : op >= TS_OP_CONCATENATE ? TS_TYPE_TEXT
         : op >= TS_OP_ADD         ? TS_TYPE_INTEGER
                                   : TS_TYPE_BOOLEAN;
}

const TsCode *
ts_code_new (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b, const TsCode *c)
{
  TsCode code = { op, .operands = { a, b, c } };
  const TsCode *simpler;

  g_assert (op != TS_OP_WHEN || (b && c));
  code.type = find_type (op, b);
  simpler = self->book->fuel > 0 ? simplify (self, op, a, b, c) : ts_code_default (self, code.type);
  if (simpler)
    return simpler;

  if (op == TS_OP_WHEN)
    code.known = !a->known ? NULL : a->known->number ? b->known : c->known;
  else if (a->known && (!b || b->known))
    code.known = fold (self, op, a->known, b ? b->known : NULL);
  else if (op == TS_OP_AND && b && (a->known == self->no || b->known == self->no))
    code.known = self->no;
  return find_or_add (self, &code);
}

const TsCode *
ts_code_rewrite (TsCoder *self, const TsCode *code, TsReplaceFunc replace, gconstpointer data)
{
  const TsCode *other = replace (self, code, data);
  const TsCode *operands[3] = { NULL };

  if (other || !code->operands[0] || !ts_book_spend (self->book, 1))
    return other ? other : code;

  for (int i = 0; i < 3 && code->operands[i]; i++)
    operands[i] = ts_code_rewrite (self, code->operands[i], replace, data);
  return memcmp (operands, code->operands, sizeof operands) == 0
             ? code
             : ts_code_new (self, code->op, operands[0], operands[1], operands[2]);
}

static const TsCode *
replace_part (TsCoder *self, const TsCode *part, gconstpointer data)
{
  const TsCode *const *pair = data;

  return part == pair[0] ? pair[1] : NULL;
}

const TsCode *
ts_code_substitute (TsCoder *self, const TsCode *code, const TsCode *part, const TsCode *value)
{
  return ts_code_rewrite (self, code, replace_part, (const TsCode *[]){ part, value });
}

void
ts_code_visit_slots (const TsCode *code, TsSlotFunc visit, gpointer data)
{
  for (; code; code = code->operands[0])
    {
      if (code->slot)
        visit (code->slot, data);
      ts_code_visit_slots (code->operands[1], visit, data);
      ts_code_visit_slots (code->operands[2], visit, data);
    }
}

void
ts_code_list_conjuncts (const TsCode *code, GPtrArray *conjuncts)
{
  guint place = conjuncts->len;

  for (; code->op == TS_OP_AND; code = code->operands[0])
    g_ptr_array_insert (conjuncts, (int) place, (gpointer) code->operands[1]);
  if (code->op != TS_OP_CONSTANT || !code->number)
    g_ptr_array_insert (conjuncts, (int) place, (gpointer) code);
}

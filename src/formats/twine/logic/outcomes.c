/* What can be told of a code without playing: the values that it may have, and whether it can hold.
 */
#include "formats/twine/logic/code.h"

#define MAX_PAIRS 400
#define MAX_FACES 100
#define MAX_STEPS 20000 /* each part of each condition that is tried */
#define MAX_SIZE 600

static void
add_all (GPtrArray *values, const GPtrArray *more)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  for (TS_EACH_POINTER (void, value, values))
    g_hash_table_add (known, value);
  for (TS_EACH_POINTER (void, value, more))
    if (g_hash_table_add (known, value))
      g_ptr_array_add (values, value);
}

static const GPtrArray *
unite (TsCoder *self, const GPtrArray *a, const GPtrArray *b)
{
  GPtrArray *values = a && b ? ts_coder_new_array (self) : NULL;

  if (values)
    {
      ts_book_spend (self->book, a->len + b->len);
      add_all (values, a);
      add_all (values, b);
    }
  return values;
}

static const GPtrArray *
list_range (TsCoder *self, int low, int high)
{
  GPtrArray *values = ts_coder_new_array (self);

  for (int i = low; i <= high; i++)
    g_ptr_array_add (values, (gpointer) ts_code_number (self, i));
  return values;
}

/* From texts, which for a number are its digits. */
static const GPtrArray *
list_spelt (TsCoder *self, const GPtrArray *texts, TsValueType type)
{
  GPtrArray *values = texts ? ts_coder_new_array (self) : NULL;

  for (guint i = 0; texts && i < texts->len; i++)
    g_ptr_array_add (
        values, (gpointer) (type == TS_TYPE_INTEGER
                                ? ts_code_number (self, g_ascii_strtoll (texts->pdata[i], NULL, 10))
                                : ts_code_text (self, texts->pdata[i])));
  return values;
}

static const GPtrArray *
list_constant (TsCoder *self, const TsCode *constant)
{
  g_auto (GStrv) items =
      constant->type == TS_TYPE_LIST ? g_strsplit (constant->text, TS_ITEM_END, -1) : NULL;
  GPtrArray *values = ts_coder_new_array (self);

  for (GStrv item = items; item && item[0] && item[1]; item++)
    g_ptr_array_add (values, (gpointer) ts_code_text (self, *item));
  if (!items)
    g_ptr_array_add (values, (gpointer) constant);
  return values;
}

static const GPtrArray *
list_results (TsCoder *self, const TsCode *code)
{
  const GPtrArray *a = ts_code_list_values (self, code->operands[0]);
  const GPtrArray *b =
      code->operands[1] ? ts_code_list_values (self, code->operands[1]) : list_range (self, 0, 0);
  gboolean had_overflowed = self->has_overflowed;
  GPtrArray *results;

  if (!a || !b || (guint64) a->len * b->len > MAX_PAIRS)
    return NULL;

  results = ts_coder_new_array (self);
  for (TS_EACH_POINTER (const TsCode, x, a))
    for (TS_EACH_POINTER (const TsCode, y, b))
      g_ptr_array_add (
          results, (gpointer) ts_code_new (self, code->op, x, code->operands[1] ? y : NULL, NULL));
  self->has_overflowed = had_overflowed;
  return unite (self, results, ts_coder_new_array (self));
}

static const GPtrArray *
list_values (TsCoder *self, const TsCode *code)
{
  const GPtrArray *first =
      code->op >= TS_OP_COUNT ? ts_code_list_values (self, code->operands[0]) : NULL;

  if (code->known)
    return list_constant (self, code->known);
  if (code->type == TS_TYPE_BOOLEAN)
    return unite (self, list_constant (self, self->yes), list_constant (self, self->no));
  if (code->op == TS_OP_SLOT)
    return code->slot->kept
               ? ts_code_list_values (self, code->slot->kept)
               : list_spelt (self, code->among ? code->among : code->slot->values, code->type);
  if (code->op == TS_OP_DIE)
    return code->number <= MAX_FACES ? list_range (self, 1, code->number) : NULL;
  if (code->op == TS_OP_WHEN)
    return unite (self, ts_code_list_values (self, code->operands[1]),
                  ts_code_list_values (self, code->operands[2]));
  if (code->op == TS_OP_GAIN)
    return unite (self, first, ts_code_list_values (self, code->operands[1]));
  if (code->op == TS_OP_LOSE)
    return first;
  if (code->op == TS_OP_ITEM)
    return unite (self, first, list_constant (self, ts_code_text (self, "")));
  if (code->op == TS_OP_COUNT)
    return first ? list_range (self, 0, (int) first->len) : NULL;
  return code->op == TS_OP_VISITS || code->op == TS_OP_JOIN ? NULL : list_results (self, code);
}

const GPtrArray *
ts_code_list_values (TsCoder *self, const TsCode *code)
{
  if (!code->has_values)
    {
      ((TsCode *) code)->values = list_values (self, code);
      ((TsCode *) code)->has_values = TRUE;
    }
  return code->values;
}

static gboolean
is_logic (const TsCode *code)
{
  return code->op == TS_OP_NOT || code->op == TS_OP_AND || code->op == TS_OP_OR ||
         (code->op == TS_OP_WHEN && code->type == TS_TYPE_BOOLEAN);
}

/* What code holds against a constant, or else code itself. */
static const TsCode *
find_subject (const TsCode *code, const TsCode **constant)
{
  *constant = NULL;
  for (int i = 0; i < 2 && (code->op == TS_OP_EQUAL || code->op == TS_OP_LESS); i++)
    if (code->operands[i]->op == TS_OP_CONSTANT)
      {
        *constant = code->operands[i];
        return code->operands[!i];
      }
  return code;
}

/* Each constant that subject is held against, and what lies on either side. */
static void
list_cases (TsCoder *self, const TsCode *code, const TsCode *subject, GPtrArray *cases)
{
  const TsCode *constant;

  for (int i = 0; i < 3 && is_logic (code) && code->operands[i]; i++)
    list_cases (self, code->operands[i], subject, cases);
  if (find_subject (code, &constant) != subject || !constant)
    return;

  for (int step = -1; step <= 1; step++)
    {
      const TsCode *value = constant->text
                                ? (step ? ts_code_text (self, TS_ITEM_END) : constant)
                                : ts_code_number (self, CLAMP (constant->number + step,
                                                               -TS_MAX_INTEGER, TS_MAX_INTEGER));

      if (!g_ptr_array_find (cases, value, NULL))
        g_ptr_array_add (cases, (gpointer) value);
    }
}

/* Settles only the comparisons with constants, since those are all that the cases cover. */
static const TsCode *
settle (TsCoder *self, const TsCode *part, gconstpointer data)
{
  const TsCode *const *pair = data;
  const TsCode *constant;

  if (is_logic (part))
    return NULL;
  return find_subject (part, &constant) == pair[0]
             ? ts_code_substitute (self, part, pair[0], pair[1])
             : part;
}

static gboolean search (TsCoder *self, const TsCode *condition, int *steps_left);

static gboolean
try_cases (TsCoder *self, const TsCode *condition, int *steps_left)
{
  g_autoptr (GPtrArray) cases = g_ptr_array_new ();
  const TsCode *atom = condition, *subject, *constant;
  const GPtrArray *values;

  while (is_logic (atom))
    atom = atom->operands[atom->op == TS_OP_AND];
  subject = find_subject (atom, &constant);
  list_cases (self, condition, subject, cases);
  values = ts_code_list_values (self, subject);
  if (!values || values->len == 0 || values->len > MAX (2 * cases->len, 20))
    values = cases;

  for (TS_EACH_POINTER (const TsCode, value, values))
    if (search (self,
                ts_code_rewrite (self, condition, settle, (const TsCode *[]){ subject, value }),
                steps_left))
      return TRUE;
  return FALSE;
}

static gboolean
search (TsCoder *self, const TsCode *condition, int *steps_left)
{
  if (condition->op == TS_OP_CONSTANT || (*steps_left -= (int) condition->size) <= 0)
    return condition != self->no;

  if (!condition->is_tried)
    ((TsCode *) condition)->can_hold = try_cases (self, condition, steps_left);
  ((TsCode *) condition)->is_tried = TRUE;
  return condition->can_hold;
}

/* Each value that a slot has had is a code of its own, so what was kept can be put back. A roll
 * cannot: two that look alike are not the same. */
static const TsCode *
put_back (TsCoder *self, const TsCode *part, gconstpointer data)
{
  const TsCode *kept = part->slot ? part->slot->kept : NULL;
  int *budget = (int *) data;

  if (part->known)
    return part->known;
  if (!kept || kept->has_dice || (*budget -= (int) kept->size) < 0)
    return NULL;
  return ts_code_rewrite (self, kept, put_back, data);
}

gboolean
ts_code_can_hold (TsCoder *self, const TsCode *condition)
{
  gboolean had_overflowed = self->has_overflowed;
  gboolean can = condition->size > MAX_SIZE ||
                 search (self, ts_code_rewrite (self, condition, put_back, &(int){ MAX_SIZE }),
                         &(int){ MAX_STEPS });

  self->has_overflowed = had_overflowed;
  return can;
}

gboolean
ts_code_implies (TsCoder *self, const TsCode *condition, const TsCode *consequence)
{
  for (const TsCode *part = condition; part;
       part = part->op == TS_OP_AND ? part->operands[0] : NULL)
    if (part == consequence || consequence == self->yes)
      return TRUE;
  return !ts_code_can_hold (self, ts_and (self, condition, ts_not (self, consequence)));
}

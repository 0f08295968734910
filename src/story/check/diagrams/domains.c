#include "story/check/diagrams/domains.h"

#include "story/collections.h"
#include "story/operators.h"

#define SMALL_SIZE 256
#define MAX_SIZE 65536
#define MAX_BITS 20000

/* How far past the story's own numbers a domain must go before any more is taken on trust. */
#define AMPLE_FACTOR 8
#define AMPLE_SIZE 512

static int
find_largest (const TsExpr *expr)
{
  int largest = expr->kind == TS_EXPR_CONSTANT && expr->type == TS_TYPE_INTEGER
                    ? ABS (ts_value_get_number (expr->value))
                : expr->kind == TS_EXPR_DICE ? expr->dice * expr->faces
                                             : 0;

  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    {
      int within = find_largest (operand);

      largest = MAX (largest, within);
    }
  return largest;
}

static void
note_largest (TsDomains *self, const TsExpr *expr, int largest)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    self->slots[expr->index].largest = MAX (self->slots[expr->index].largest, largest);
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    note_largest (self, operand, ts_expr_is_logic (expr) ? find_largest (operand) : largest);
}

/* Those that are written out in a value. The search finds any others. */
static void
add_values (TsDomain *self, const TsExpr *expr, TsValuePool *pool)
{
  guint n_answers = 0;
  const TsValue *answers = expr->kind == TS_EXPR_CHAIN && expr->op->apply == ts_list_pick
                               ? ts_value_get_items (expr->first->value, pool, &n_answers)
                               : NULL;

  for (guint i = 0; i < n_answers; i++)
    ts_domain_miss (self, answers[i]);
  if (expr->kind == TS_EXPR_CONSTANT)
    ts_domain_miss (self, expr->value);
  for (const TsExpr *operand = expr->kind == TS_EXPR_WHEN ? expr->first->next : NULL; operand;
       operand = operand->next)
    add_values (self, operand, pool);
}

/* The nearest number, on that side, that is a whole number of strides from the starting one. */
static gint64
align (const TsDomain *self, gint64 number, int side)
{
  gint64 stride = self->stride;
  gint64 rest = ((number - ts_range_only (self->initial).low) % stride + stride) % stride;

  return rest == 0 ? number : number - rest + (side > 0 ? stride : 0);
}

static void
set_ends (TsDomain *self, gint64 low, gint64 high)
{
  gint64 lowest = MAX (align (self, self->bounds.low, 1), align (self, self->caps.low, -1));
  gint64 highest = MIN (align (self, self->bounds.high, -1), align (self, self->caps.high, 1));
  int start = ts_range_only (self->initial).low;

  low = MIN (MAX (align (self, low, -1), lowest), start);
  high = MAX (MIN (align (self, high, 1), highest), start);
  self->low = (int) low;
  self->size = MIN ((high - low) / self->stride + 1, MAX_SIZE + 1);
  self->missed = (TsSpread){ { (int) low, (int) high }, self->stride };
  self->has_missed = FALSE;
}

static void
guess_numbers (TsDomain *self, const TsSpread *seen)
{
  TsValue capped = ts_value_clamp (self->initial, ts_value_from_number (self->caps.low),
                                   ts_value_from_number (self->caps.high));
  gint64 start = ts_range_only (capped).low;
  gint64 margin, reach;

  self->stride = ts_value_equal (capped, self->initial) ? MAX (seen->stride, 1) : 1;
  self->initial = capped;
  self->bounds = ts_range_unite (self->bounds, ts_range_only (capped));
  set_ends (self, -TS_MAX_INTEGER, TS_MAX_INTEGER);
  if (self->size <= SMALL_SIZE)
    return;

  margin = ((gint64) seen->range.high - seen->range.low) / 2 + 8 * (gint64) self->stride;
  reach = MAX ((gint64) AMPLE_SIZE * self->stride, (gint64) AMPLE_FACTOR * self->largest);
  set_ends (self, MAX (seen->range.low - margin, seen->range.low < 0 ? start - reach : 0),
            MIN (seen->range.high + margin, start + reach));
}

TsDomains
ts_domains_guess (const TsReduction *reduction, const TsSpread *spreads)
{
  const TsModel *model = reduction->model;
  TsDomains self = { model->n_slots, g_new0 (TsDomain, model->n_slots + 1) };
  g_autoptr (GPtrArray) assignments = ts_reduction_list_assignments (reduction);
  g_autoptr (GPtrArray) conditions = ts_reduction_list_conditions (reduction);
  g_autofree TsRange *survey = ts_ranges_survey (model, assignments);
  g_autofree TsValue *initial = ts_model_dup_initial (model);

  for (guint slot = 0; slot < model->n_slots; slot++)
    {
      TsDomain *domain = &self.slots[slot];

      *domain = (TsDomain){ ts_value_get_type (initial[slot]), initial[slot], .stride = 1,
                            .bounds = ts_range_only (initial[slot]), .caps = TS_ANY_RANGE };
      if (domain->type == TS_TYPE_INTEGER)
        domain->caps = (TsRange){ ts_value_get_number (reduction->caps[slot].low),
                                  ts_value_get_number (reduction->caps[slot].high) };
      if (ts_type_is_pooled (domain->type) || ts_model_slot (model, slot)->is_sparse)
        {
          domain->listed = g_array_new (FALSE, FALSE, sizeof (TsValue));
          ts_domain_miss (domain, initial[slot]);
        }
    }

  /* The survey opens a range up without end, and a min() or max() closes it again here. */
  for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
    {
      TsDomain *domain = &self.slots[assignment->index];

      domain->bounds = ts_range_unite (domain->bounds, ts_range_of (survey, assignment->value));
      note_largest (&self, assignment->value, find_largest (assignment->value));
      if (domain->listed)
        add_values (domain, assignment->value, model->pool);
    }
  for (TS_EACH_POINTER (const TsExpr, condition, conditions))
    note_largest (&self, condition, find_largest (condition));

  for (guint slot = 0; slot < model->n_slots; slot++)
    {
      TsDomain *domain = &self.slots[slot];

      if (domain->type == TS_TYPE_BOOLEAN)
        domain->bounds = (TsRange){ MAX (domain->bounds.low, 0), MIN (domain->bounds.high, 1) };
      if (domain->listed)
        ts_domain_widen (domain);
      else
        guess_numbers (domain, &spreads[slot]);
    }
  return self;
}

void
ts_domains_clear (TsDomains *self)
{
  for (guint slot = 0; slot < self->n_slots; slot++)
    g_clear_pointer (&self->slots[slot].listed, g_array_unref);
  g_clear_pointer (&self->order, g_array_unref);
  g_free (self->slots);
}

gboolean
ts_domains_lay_out (TsDomains *self, const TsReduction *reduction)
{
  for (guint slot = 0; slot < self->n_slots; slot++)
    {
      TsDomain *domain = &self->slots[slot];

      domain->n_bits = domain->size > 1 ? g_bit_storage (domain->size - 1) : 0;
      if (domain->size > MAX_SIZE)
        return FALSE;
    }

  g_clear_pointer (&self->order, g_array_unref);
  self->order = ts_domains_find_order (self, reduction);
  self->n_bits = 0;
  for (TS_EACH (const guint32, slot, self->order))
    {
      self->slots[*slot].first_bit = self->n_bits;
      self->n_bits += self->slots[*slot].n_bits;
    }
  return self->n_bits <= MAX_BITS;
}

TsValue
ts_domain_get (const TsDomain *self, guint index)
{
  gint64 number = self->low + (gint64) index * self->stride;

  return self->listed                    ? g_array_index (self->listed, TsValue, index)
         : self->type == TS_TYPE_BOOLEAN ? ts_value_from_flag (number != 0)
                                         : ts_value_from_number (number);
}

static gint64
cap (const TsDomain *self, TsValue value)
{
  int number = ts_range_only (value).low;

  return number >= self->caps.high  ? align (self, self->caps.high, 1)
         : number <= self->caps.low ? align (self, self->caps.low, -1)
                                    : number;
}

static TsValue
hold (const TsDomain *self, TsValue value)
{
  return ts_value_clamp (value, ts_value_from_number (self->caps.low),
                         ts_value_from_number (self->caps.high));
}

static int
find_listed (const TsDomain *self, TsValue value, guint among)
{
  value = hold (self, value);
  for (guint i = 0; i < among; i++)
    if (ts_value_equal (g_array_index (self->listed, TsValue, i), value))
      return (int) i;
  return -1;
}

int
ts_domain_find (const TsDomain *self, TsValue value)
{
  gint64 offset;

  if (self->listed)
    return find_listed (self, value, self->size);

  offset = cap (self, value) - self->low;
  return offset >= 0 && offset % self->stride == 0 && offset / self->stride < self->size
             ? (int) (offset / self->stride)
             : -1;
}

void
ts_domain_miss (TsDomain *self, TsValue value)
{
  self->has_missed = TRUE;
  if (!self->listed)
    ts_spread_add (&self->missed, ts_value_get_number (ts_value_from_number (cap (self, value))));
  else if (find_listed (self, value, self->listed->len) < 0)
    g_array_append_vals (self->listed, (TsValue[]){ hold (self, value) }, 1);
}

gboolean
ts_domain_is_ample (const TsDomain *self)
{
  gint64 far = (gint64) AMPLE_FACTOR * self->largest;

  return !self->listed && self->missed.stride == self->stride && self->size >= AMPLE_SIZE &&
         (self->missed.range.low == self->low || self->low <= -far) &&
         (self->missed.range.high == ts_domain_get_high (self) || ts_domain_get_high (self) >= far);
}

TsRange
ts_domain_get_trusted (const TsDomain *self)
{
  int start = ts_domain_find (self, self->initial), last = (int) self->size - 1;

  return (TsRange){ self->missed.range.low < self->low ? start / 2 : 0,
                    self->missed.range.high > ts_domain_get_high (self) ? (start + last) / 2
                                                                        : last };
}

void
ts_domain_widen (TsDomain *self)
{
  TsRange missed = self->missed.range;
  gint64 more, low, high;

  if (self->listed)
    {
      self->size = self->listed->len;
      self->has_missed = FALSE;
      return;
    }

  more = MIN (3 * self->size, (MAX_SIZE - self->size) / 2) * (gint64) self->stride;
  more = self->size > MAX_SIZE / 2 ? (gint64) MAX_SIZE * self->stride : more;
  low = missed.low < self->low ? MIN (missed.low, self->low - more) : self->low;
  high = ts_domain_get_high (self);
  high = missed.high > high ? MAX (missed.high, high + more) : high;
  self->stride = self->missed.stride;
  self->bounds = ts_range_unite (self->bounds, missed);
  set_ends (self, missed.low >= 0 ? MAX (low, 0) : low, high);
}

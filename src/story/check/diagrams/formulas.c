#include "story/check/diagrams/formulas.h"

#include "story/operators.h"

typedef struct
{
  TsValue value;
  TsSet when; /* with dice, those of two cases can overlap */
} Case;

typedef struct
{
  GArray *cases; /* each of its values, in the domain's order; NULL until they are needed */
  TsSet bits[2]; /* the cubes of its bits and of their twins */
  bddPair *to_twins;
  bddPair *from_twins;
} Slot;

struct _TsFormulas
{
  const TsReduction *reduction;
  TsDomains *domains;
  Slot *slots;
  guint32 *owners;       /* for each bit, its slot */
  GHashTable *truths;    /* from the description of a comparison to its TsSet */
  GHashTable *relations; /* from that of an assignment to its TsRelation */
};

static int
variable_of (const TsDomain *domain, guint bit, gboolean is_twin)
{
  return 2 * (int) (domain->first_bit + bit) + is_twin;
}

/* Narrows *set to where the slot, or its twin, has the value of this index. */
static void
narrow_to_index (TsSet *set, const TsDomain *domain, guint index, gboolean is_twin)
{
  for (guint bit = domain->n_bits; bit-- > 0; index >>= 1)
    ts_set_narrow (set,
                   (index & 1 ? bdd_ithvar : bdd_nithvar) (variable_of (domain, bit, is_twin)));
}

static void
case_clear (Case *self)
{
  bdd_delref (self->when);
}

/* Cases with distinct values, while they are gathered. */
typedef struct
{
  GArray *cases;
  GHashTable *places; /* from a packed value to its index + 1 */
} Gathering;

static Gathering
gathering_new (void)
{
  return (Gathering){ TS_ARRAY_NEW (Case, case_clear), g_hash_table_new (NULL, NULL) };
}

static void
gather (Gathering *self, TsValue value, TsSet a, TsSet b)
{
  gpointer key = GUINT_TO_POINTER (ts_value_pack (value));
  g_auto (TsSet) when = ts_set_both (a, b);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, key));

  if (when == TS_NONE)
    return;

  if (place == 0)
    {
      place = g_array_set_size (self->cases, self->cases->len + 1)->len;
      g_array_index (self->cases, Case, place - 1).value = value;
      g_hash_table_insert (self->places, key, GUINT_TO_POINTER (place));
    }
  ts_set_add (&g_array_index (self->cases, Case, place - 1).when, when);
}

static GArray *
gathering_finish (Gathering *self)
{
  g_hash_table_unref (self->places);
  return self->cases;
}

static GArray *
get_cases_of_slot (TsFormulas *self, guint32 slot)
{
  const TsDomain *domain = &self->domains->slots[slot];
  GArray **cases = &self->slots[slot].cases;

  if (*cases)
    return *cases;

  *cases = TS_ARRAY_NEW (Case, case_clear);
  for (guint i = 0; i < domain->size; i++)
    {
      Case each = { ts_domain_get (domain, i), TS_ALL };

      narrow_to_index (&each.when, domain, i, FALSE);
      g_array_append_val (*cases, each);
    }
  return *cases;
}

static GArray *list_cases (TsFormulas *self, const TsExpr *expr);

static GArray *
combine (TsFormulas *self, const TsOperator *op, const GArray *lefts, const GArray *rights)
{
  Gathering results = gathering_new ();

  for (TS_EACH (const Case, left, lefts))
    for (guint i = 0; i < rights->len && ts_sets_spend (1); i++)
      gather (&results,
              op->apply (left->value, g_array_index (rights, Case, i).value,
                         self->reduction->model->pool),
              left->when, g_array_index (rights, Case, i).when);
  return gathering_finish (&results);
}

static GArray *
list_cases_of_chain (TsFormulas *self, const TsExpr *first)
{
  GArray *cases = list_cases (self, first);

  for (const TsExpr *operand = first->next; operand; operand = operand->next)
    {
      g_autoptr (GArray) lefts = cases;
      g_autoptr (GArray) rights = list_cases (self, operand);

      cases = combine (self, operand->join, lefts, rights);
    }
  return cases;
}

static TsSet
find_where (const GArray *cases, gboolean is_true)
{
  TsSet where = TS_NONE;

  for (TS_EACH (const Case, each, cases))
    if (ts_value_is_true (each->value) == is_true)
      ts_set_add (&where, each->when);
  return where;
}

static void
gather_branches (TsFormulas *self, Gathering *results, const TsExpr *condition)
{
  g_autoptr (GArray) conditions = list_cases (self, condition);

  for (const TsExpr *branch = condition->next; branch; branch = branch->next)
    {
      g_auto (TsSet) where = find_where (conditions, branch == condition->next);
      g_autoptr (GArray) cases = list_cases (self, branch);

      for (TS_EACH (const Case, each, cases))
        gather (results, each->value, each->when, where);
    }
}

static GArray *
list_cases (TsFormulas *self, const TsExpr *expr)
{
  g_autoptr (GArray) operands = NULL;
  Gathering results;

  if (expr->kind == TS_EXPR_VARIABLE)
    return g_array_ref (get_cases_of_slot (self, expr->index));
  if (expr->kind == TS_EXPR_CHAIN)
    return list_cases_of_chain (self, expr->first);

  results = gathering_new ();
  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      gather (&results, expr->value, TS_ALL, TS_ALL);
      break;
    case TS_EXPR_DICE:
      for (int sum = expr->dice; sum <= expr->dice * expr->faces && ts_sets_spend (1); sum++)
        gather (&results, ts_value_from_number (sum), TS_ALL, TS_ALL);
      break;
    case TS_EXPR_UNARY:
      operands = list_cases (self, expr->first);
      for (TS_EACH (const Case, each, operands))
        gather (&results,
                expr->op->apply (each->value, (TsValue){ 0 }, self->reduction->model->pool),
                each->when, TS_ALL);
      break;
    case TS_EXPR_WHEN:
      gather_branches (self, &results, expr->first);
      break;
    case TS_EXPR_VARIABLE:
    case TS_EXPR_CHAIN:
    case TS_EXPR_VISITED:
    case TS_EXPR_VISITS:
    case TS_EXPR_CALLS:
    case TS_EXPR_LUCK:
    case TS_EXPR_MARK:
      g_assert_not_reached ();
    }
  return gathering_finish (&results);
}

static GBytes *
describe (const TsFormulas *self, guint32 slot, const TsExpr *expr)
{
  GByteArray *bytes =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) &slot, sizeof slot);

  ts_model_describe_expr (self->reduction->model, expr, bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static TsSet
get_comparison (TsFormulas *self, const TsExpr *condition)
{
  g_autoptr (GBytes) key = describe (self, TS_NO_SLOT, condition);
  g_autoptr (GArray) cases = NULL;
  gpointer found;

  if (g_hash_table_lookup_extended (self->truths, key, NULL, &found))
    return GPOINTER_TO_INT (found);

  /* One that was cut short is not kept, since more work may be allowed later. */
  cases = list_cases (self, condition);
  found = GINT_TO_POINTER (find_where (cases, TRUE));
  if (ts_sets_spend (cases->len))
    g_hash_table_insert (self->truths, g_steal_pointer (&key), found);
  return GPOINTER_TO_INT (found);
}

TsTruth
ts_formulas_get_truth (TsFormulas *self, const TsExpr *condition)
{
  TsTruth truth = { TS_ALL, TS_ALL };

  if (!condition)
    return truth;
  if (!ts_expr_is_logic (condition))
    {
      if (ts_reduction_hides (self->reduction, condition))
        return (TsTruth){ TS_ALL, TS_NONE };
      truth.may = truth.must = get_comparison (self, condition);
      return truth;
    }

  truth = ts_formulas_get_truth (self, condition->first);
  if (condition->kind == TS_EXPR_UNARY)
    return (TsTruth){ ts_set_without (TS_ALL, truth.must), ts_set_without (TS_ALL, truth.may) };

  truth = (TsTruth){ bdd_addref (truth.may), bdd_addref (truth.must) };
  for (const TsExpr *part = condition->first->next; part; part = part->next)
    {
      TsTruth more = ts_formulas_get_truth (self, part);
      void (*join) (TsSet *, TsSet) =
          part->join->level == TS_LEVEL_AND ? ts_set_narrow : ts_set_add;

      join (&truth.may, more.may);
      join (&truth.must, more.must);
    }
  return truth;
}

static void
relation_free (gpointer data)
{
  TsRelation *self = data;

  g_array_unref (self->reads);
  g_array_unref (self->escapes);
  g_free (self);
}

static void
add_case (TsRelation *self, const TsDomain *domain, const Case *each)
{
  int index = ts_domain_find (domain, each->value);
  gboolean is_below = ts_range_only (each->value).low < domain->low;
  g_auto (TsSet) pairs = TS_ALL;

  narrow_to_index (&pairs, domain,
                   index >= 0 ? (guint) index
                   : is_below ? 0
                              : domain->size - 1,
                   self->reads_own);
  ts_set_narrow (&pairs, each->when);
  ts_set_add (index >= 0 ? &self->exact : &self->held, pairs);
  if (index < 0)
    {
      ts_set_add (&self->escaping, bdd_addref (each->when));
      g_array_append_vals (self->escapes, each, 1);
    }
}

const TsRelation *
ts_formulas_get_relation (TsFormulas *self, const TsAssignment *assignment)
{
  g_autoptr (GBytes) key = describe (self, assignment->index, assignment->value);
  TsRelation *relation = g_hash_table_lookup (self->relations, key);
  g_autoptr (GArray) cases = NULL;

  if (relation)
    return relation;

  relation = TS_NEW (TsRelation, assignment->index, g_array_new (FALSE, FALSE, sizeof (guint32)),
                     .escapes = g_array_new (FALSE, FALSE, sizeof (Case)));
  ts_expr_list_slots (assignment->value, relation->reads);
  relation->reads_own = ts_slots_contain (relation->reads, assignment->index);

  cases = list_cases (self, assignment->value);
  for (guint i = 0; i < cases->len && ts_sets_spend (2); i++)
    add_case (relation, &self->domains->slots[assignment->index], &g_array_index (cases, Case, i));
  ts_set_add (&relation->held, relation->exact);
  g_hash_table_insert (self->relations, g_steal_pointer (&key), relation);
  return relation;
}

static bddPair *
get_renaming (TsFormulas *self, guint32 slot, gboolean to_twins)
{
  const TsDomain *domain = &self->domains->slots[slot];
  bddPair **pairs = to_twins ? &self->slots[slot].to_twins : &self->slots[slot].from_twins;

  if (*pairs)
    return *pairs;

  *pairs = bdd_newpair ();
  for (guint bit = 0; bit < domain->n_bits; bit++)
    bdd_setpair (*pairs, variable_of (domain, bit, !to_twins), variable_of (domain, bit, to_twins));
  return *pairs;
}

void
ts_formulas_run (TsFormulas *self, const TsRelation *relation, TsSet forgotten, TsSet *states)
{
  gboolean escapes = ts_sets_meet (*states, relation->escaping);
  g_auto (TsSet) gone =
      ts_set_both (forgotten, relation->reads_own ? self->slots[relation->slot].bits[0] : TS_ALL);
  TsDomain *domain = &self->domains->slots[relation->slot];

  for (guint i = 0; i < relation->escapes->len && escapes && ts_sets_spend (1); i++)
    if (ts_sets_meet (*states, g_array_index (relation->escapes, Case, i).when))
      ts_domain_miss (domain, g_array_index (relation->escapes, Case, i).value);

  ts_set_become (states, bdd_appex (*states, relation->exact, bddop_and, gone));
  if (relation->reads_own)
    ts_set_become (states, bdd_replace (*states, get_renaming (self, relation->slot, FALSE)));
}

void
ts_formulas_run_back (TsFormulas *self, const TsRelation *relation, gboolean is_held, TsSet *states)
{
  if (relation->reads_own)
    ts_set_become (states, bdd_replace (*states, get_renaming (self, relation->slot, TRUE)));
  ts_set_become (states, bdd_appex (*states, is_held ? relation->held : relation->exact, bddop_and,
                                    self->slots[relation->slot].bits[relation->reads_own]));
}

TsSet
ts_formulas_select (TsFormulas *self, guint32 slot, guint first, guint last)
{
  const GArray *cases = get_cases_of_slot (self, slot);
  TsSet states = TS_NONE;

  for (guint i = first; i <= last; i++)
    ts_set_add (&states, g_array_index (cases, Case, i).when);
  return states;
}

TsSet
ts_formulas_list_bits (TsFormulas *self, const guint64 *slots)
{
  const GArray *order = self->domains->order;
  TsSet cube = TS_ALL;

  ts_sets_spend (order->len / 64);
  for (guint i = order->len; i-- > 0;)
    if (ts_bits_get (slots, g_array_index (order, guint32, i)))
      ts_set_narrow (&cube, self->slots[g_array_index (order, guint32, i)].bits[0]);
  return cube;
}

TsSet
ts_formulas_encode (TsFormulas *self, const TsValue *values, const guint64 *slots)
{
  const GArray *order = self->domains->order;
  TsSet state = TS_ALL;

  for (guint i = order->len; i-- > 0;)
    {
      guint32 slot = g_array_index (order, guint32, i);
      const TsDomain *domain = &self->domains->slots[slot];

      if (!slots || ts_bits_get (slots, slot))
        narrow_to_index (&state, domain, ts_domain_find (domain, values[slot]), FALSE);
    }
  return state;
}

/* The place in its slot's index of the bit that a diagram asks about first. */
static guint
shift_of (const TsFormulas *self, TsSet set, guint32 *slot)
{
  guint bit = bdd_var (set) / 2;
  const TsDomain *domain = &self->domains->slots[ *slot = self->owners[bit]];

  return domain->first_bit + domain->n_bits - 1 - bit;
}

void
ts_formulas_decode (TsFormulas *self, TsSet state, TsValue *values)
{
  for (guint index = 0; state > TS_ALL;)
    {
      guint32 slot;
      guint shift = shift_of (self, state, &slot);
      gboolean is_set = bdd_low (state) == TS_NONE;

      index |= (guint) is_set << shift;
      state = is_set ? bdd_high (state) : bdd_low (state);
      if (shift == 0)
        {
          values[slot] = ts_domain_get (&self->domains->slots[slot], index);
          index = 0;
        }
    }
}

gboolean
ts_formulas_contain (TsFormulas *self, TsSet set, const TsValue *values)
{
  while (set > TS_ALL)
    {
      guint32 slot;
      guint shift = shift_of (self, set, &slot);

      set = (guint) ts_domain_find (&self->domains->slots[slot], values[slot]) >> shift & 1
                ? bdd_high (set)
                : bdd_low (set);
    }
  return set == TS_ALL;
}

TsFormulas *
ts_formulas_new (const TsReduction *reduction, TsDomains *domains)
{
  TsFormulas *self = TS_NEW (
      TsFormulas, reduction, domains, g_new0 (Slot, domains->n_slots + 1),
      g_new0 (guint32, domains->n_bits + 1),
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                             relation_free));

  for (guint32 slot = 0; slot < domains->n_slots; slot++)
    {
      const TsDomain *domain = &domains->slots[slot];

      for (int is_twin = FALSE; is_twin <= TRUE; is_twin++)
        {
          self->slots[slot].bits[is_twin] = TS_ALL;
          narrow_to_index (&self->slots[slot].bits[is_twin], domain, G_MAXUINT, is_twin);
        }
      for (guint bit = 0; bit < domain->n_bits; bit++)
        self->owners[domain->first_bit + bit] = slot;
    }
  return self;
}

void
ts_formulas_free (TsFormulas *self)
{
  for (guint32 slot = 0; slot < self->domains->n_slots; slot++)
    g_clear_pointer (&self->slots[slot].cases, g_array_unref);
  g_hash_table_unref (self->truths);
  g_hash_table_unref (self->relations);
  g_free (self->owners);
  g_free (self->slots);
  g_free (self);
}

#include "story/check/diagrams/diagrams.h"

#include "story/check/diagrams/findings.h"
#include "story/check/search.h"

/* Once the states are known, each later stage may do this much, or as much as was allowed for them.
 */
#define MIN_WORK_OF_A_STAGE 2000000

/* With its share of the caches, a node takes 29 bytes. */
#define MAX_NODES 12000000
#define MAX_NODES_FOR_COUNTING 1500000

typedef enum
{
  DONE,
  TOO_NARROW, /* some domain has been widened */
  TOO_LARGE,
} Result;

/* Whether the rest of the state is the same in the outer quarter of the slot's domain as in the
 * next one. If so, nothing else keeps count of how far the number has gone, and so nothing bounds
 * it. */
static gboolean
is_alike_near_end (TsReachable *reach, guint32 slot, gboolean is_high, TsSet missing_bits)
{
  guint size = reach->domains->slots[slot].size, quarter = size / 4;
  guint first = is_high ? size - 2 * quarter : 0;
  g_auto (TsSet) lower = ts_formulas_select (reach->formulas, slot, first, first + quarter - 1);
  g_auto (TsSet) upper =
      ts_formulas_select (reach->formulas, slot, first + quarter, first + 2 * quarter - 1);

  for (guint n = 0; n < reach->model->n_nodes; n++)
    {
      g_auto (TsSet) rest =
          bdd_addref (bdd_appex (reach->reached[n], lower, bddop_and, missing_bits));

      if (rest != bdd_appex (reach->reached[n], upper, bddop_and, missing_bits))
        return FALSE;
    }
  return TRUE;
}

/* Widens each domain that has missed a value, unless its number seems to have no bound. Returns
 * whether there were any. */
static gboolean
widen (TsReachable *reach, gboolean may_assume)
{
  TsDomains *domains = reach->domains;
  g_autofree guint64 *missing = g_new0 (guint64, reach->reduction->live_words);
  g_autoptr (GPtrArray) narrow = g_ptr_array_new ();
  g_auto (TsSet) missing_bits = TS_ALL;

  for (guint32 slot = 0; slot < domains->n_slots; slot++)
    ts_bits_set (missing, slot, domains->slots[slot].has_missed);
  missing_bits = ts_formulas_list_bits (reach->formulas, missing);

  for (guint32 slot = 0; slot < domains->n_slots; slot++)
    {
      TsDomain *domain = &domains->slots[slot];

      reach->is_assumed |= domain->has_missed;
      if (domain->has_missed && !(may_assume && ts_domain_is_ample (domain) &&
                                  (domain->missed.range.low == domain->low ||
                                   is_alike_near_end (reach, slot, FALSE, missing_bits)) &&
                                  (domain->missed.range.high == ts_domain_get_high (domain) ||
                                   is_alike_near_end (reach, slot, TRUE, missing_bits))))
        g_ptr_array_add (narrow, domain);
    }
  for (TS_EACH_POINTER (TsDomain, domain, narrow))
    ts_domain_widen (domain);
  return narrow->len > 0;
}

/* What several searches have found holds within the narrowest of their ranges. */
static void
assume (TsVerdict *verdict, guint32 slot, const TsDomain *domain)
{
  TsRange trusted = ts_domain_get_trusted (domain);
  TsAssumption added = { slot, ts_value_get_number (ts_domain_get (domain, trusted.low)),
                         ts_value_get_number (ts_domain_get (domain, trusted.high)) };

  for (TS_EACH (TsAssumption, each, verdict->assumed))
    if (each->slot == slot)
      {
        *each = (TsAssumption){ slot, MAX (each->low, added.low), MIN (each->high, added.high) };
        return;
      }
  g_array_append_val (verdict->assumed, added);
}

static void
state_assumptions (TsReachable *reach)
{
  for (guint32 slot = 0; slot < reach->domains->n_slots; slot++)
    if (reach->domains->slots[slot].has_missed)
      assume (reach->verdict, slot, &reach->domains->slots[slot]);
}

static guint
mark_safe (TsReachable *reach, const TsSet *safe)
{
  guint n_new = 0;

  for (guint n = 0; n < reach->model->n_nodes; n++)
    for (TsFaultKind kind = 0; kind < TS_N_FAULTS; kind++)
      if (!(ts_verdict_safe (reach->verdict, n) & 1 << kind) &&
          ts_findings_is_safe (reach, safe, kind, n) && !ts_sets_are_broken ())
        {
          ts_verdict_safe (reach->verdict, n) |= 1 << kind;
          n_new++;
        }
  return n_new;
}

static void
add_routes (TsReachable *reach, const TsSet *safe)
{
  g_autoptr (TsTracer) tracer = ts_tracer_new (reach);

  ts_findings_add_routes (reach, tracer);
  if (safe)
    ts_findings_add_faults (reach, tracer, safe);
}

/* For a search that has spread all the way. */
static void
conclude (TsReachable *reach, guint64 work)
{
  TsVerdict *verdict = reach->verdict;
  gboolean is_for_story = !reach->reduction->asked;
  g_autofree TsSet *safe = NULL;
  gboolean has_doubt = FALSE;
  guint n_new;

  ts_sets_allow (work);
  n_new = ts_findings_rule_out (reach, &has_doubt);
  if (is_for_story ||
      (reach->reduction->hidden && !reach->model->is_question && !verdict->summary.is_whole))
    safe = ts_findings_find_safe (reach, work);
  if (safe && reach->reduction->hidden)
    n_new += mark_safe (reach, safe);
  if (n_new > 0 || (safe && !reach->reduction->hidden))
    state_assumptions (reach);
  if (reach->reduction->hidden || ts_sets_are_broken ())
    return;

  verdict->summary.has_doubt |= has_doubt && reach->model->is_question;
  add_routes (reach, safe);
  if (safe && !ts_sets_are_broken ())
    verdict->summary = (TsSummary){
      reach->n_states, verdict->summary.n_transitions, verdict->summary.progress, TRUE, TRUE,
      has_doubt
    };

  /* Listing would have given the shortest routes in a story of this size. */
  ts_sets_allow (work);
  if (!reach->is_assumed && reach->n_states <= TS_MAX_LISTED_STATES && (safe || !is_for_story) &&
      !ts_verdict_has_shortest_routes (verdict, reach->model) &&
      ts_reachable_spread_in_order (reach))
    add_routes (reach, safe);
}

static Result
try_domains (const TsReduction *reduction, TsDomains *domains, TsDiagramsAim aim, guint64 work,
             TsVerdict *verdict)
{
  g_auto (TsReachable) reach;
  gboolean has_spread;

  ts_reachable_init (&reach, reduction, domains, verdict);
  has_spread = aim >= TS_DIAGRAMS_COUNT
                   ? ts_reachable_count (&reach, aim == TS_DIAGRAMS_COUNT ? G_MAXDOUBLE
                                                                          : TS_MAX_LISTED_STATES)
                   : ts_reachable_spread (&reach);
  if (!reduction->asked && !verdict->summary.is_counted)
    verdict->summary.n_states = MAX (verdict->summary.n_states, reach.n_states);

  if (has_spread && widen (&reach, aim == TS_DIAGRAMS_ASSUME))
    return ts_sets_are_broken () ? TOO_LARGE : TOO_NARROW;
  if (aim >= TS_DIAGRAMS_COUNT)
    verdict->summary.is_counted = has_spread;
  else if (has_spread)
    conclude (&reach, MAX (work, MIN_WORK_OF_A_STAGE));
  else if (!reduction->hidden && !ts_sets_are_broken ())
    add_routes (&reach, NULL);
  return ts_sets_are_broken () ? TOO_LARGE : DONE;
}

gboolean
ts_diagrams_search (const TsReduction *reduction, const TsSpread *spreads, TsDiagramsAim aim,
                    guint64 *work, TsVerdict *verdict)
{
  g_auto (TsDomains) domains = ts_domains_guess (reduction, spreads);
  Result result = TOO_NARROW;

  while (result == TOO_NARROW && *work > 0)
    {
      guint64 done;

      if (!reduction->live || !ts_domains_lay_out (&domains, reduction))
        return FALSE;

      for (guint32 slot = 0; slot < domains.n_slots; slot++)
        domains.slots[slot].has_missed = FALSE;
      ts_sets_open (domains.n_bits, aim >= TS_DIAGRAMS_COUNT ? MAX_NODES_FOR_COUNTING : MAX_NODES,
                    *work);
      result = try_domains (reduction, &domains, aim, *work, verdict);
      done = ts_sets_close () + reduction->model->n_options + reduction->model->n_nodes;
      *work -= MIN (*work, done);
    }
  return result != TOO_LARGE;
}

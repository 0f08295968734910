#include "story/check/scouting.h"

#include "story/operators.h"

#define NO_GOAL G_MAXUINT
#define FAR G_MAXUINT32

/* A wrong flag counts as much as a number that is this far off. */
#define GAP_OF_FLAG 100.0

/* Even with nothing to find, so many plays are made to see what values the numbers take. */
#define MIN_PLAYS 200

typedef enum
{
  STYLE_FIRST,   /* always the first option */
  STYLE_LAST,    /* always the last */
  STYLE_RANDOM,  /* as those who are counted for the odds */
  STYLE_CURIOUS, /* the option that this play has taken least, and no ending while there is another
                  */
  STYLE_BENT,    /* as curious, but first of all toward a goal */
} Style;

typedef struct
{
  guint32 node;
  guint32 test; /* of the option that led here, or TS_NOT_AN_OPTION */
  guint32 first_throw;
  guint32 step; /* in the verdict, or TS_NO_STEP until it is needed there */
} Footprint;

typedef struct
{
  TsWalker *walker;
  const TsModel *model;
  TsVerdict *verdict;
  TsLinks sources;

  /* Of the present play. */
  Style style;
  TsTest goal;
  guint32 *distances;   /* for each node: how many links it is from the goal's */
  GArray *guide;        /* guint32: the steps of a known route to the goal's node, the last first */
  guint16 *times_taken; /* for each option */
  guint n_choices;      /* and one more, for the start */
  GArray *trail;        /* Footprint */
  GArray *throws;       /* TsThrow */
} Scout;

/* How far a condition is from being as wanted; 0 if it is. */
static double
measure_gap (const TsExpr *condition, gboolean wanted, TsWalker *walker)
{
  double gap;

  walker->work++;
  if (!condition)
    return 0;
  if (ts_expr_is_logic (condition) && condition->kind == TS_EXPR_UNARY)
    return measure_gap (condition->first, !wanted, walker);
  if (ts_expr_is_logic (condition))
    {
      gboolean needs_all = wanted == (condition->op->level == TS_LEVEL_AND);

      gap = measure_gap (condition->first, wanted, walker);
      for (const TsExpr *part = condition->first->next; part; part = part->next)
        {
          double more = measure_gap (part, wanted, walker);

          gap = needs_all ? gap + more : MIN (gap, more);
        }
      return gap;
    }

  if (ts_expr_holds (condition, &walker->world) == wanted)
    return 0;
  if (condition->kind != TS_EXPR_CHAIN || condition->op->trend != TS_TREND_ORDER ||
      condition->first->type != TS_TYPE_INTEGER)
    return GAP_OF_FLAG;

  gap = ts_value_get_number (ts_expr_evaluate (condition->first, &walker->world));
  gap -= ts_value_get_number (ts_expr_evaluate (condition->first->next, &walker->world));
  return 1 + ABS (gap);
}

/* Copies the play so far into the verdict. */
static guint32
keep_trail (Scout *self)
{
  Footprint *trail = (Footprint *) self->trail->data;
  guint i = self->trail->len;

  while (i > 0 && trail[i - 1].step == TS_NO_STEP)
    i--;
  for (; i < self->trail->len; i++)
    {
      guint end = i + 1 < self->trail->len ? trail[i + 1].first_throw : self->throws->len;

      trail[i].step = ts_verdict_add_step (
          self->verdict, i > 0 ? trail[i - 1].step : TS_NO_STEP,
          i > 0 ? trail[i].test - self->model->first_option[trail[i - 1].node] : 0,
          self->model->nodes[trail[i].node],
          &g_array_index (self->throws, TsThrow, trail[i].first_throw), end - trail[i].first_throw,
          FALSE);
    }
  return trail[self->trail->len - 1].step;
}

/* A route is replaced only by a much shorter one, or the steps of all of them would pile up. */
static gboolean
would_gain (const Scout *self, guint32 finding)
{
  return !ts_finding_has_route (finding) ||
         (!ts_verdict_is_shortest (self->verdict, finding) &&
          self->n_choices < ts_verdict_step (self->verdict, finding)->n_choices * 7 / 8);
}

static void
look_round (Scout *self, guint32 test)
{
  const TsCoreNode *node = self->walker->node;
  TsVerdict *verdict = self->verdict;
  Footprint print = { node->index, test, self->throws->len, TS_NO_STEP };
  gboolean is_stuck = !node->is_ending && !node->fault;

  g_array_append_val (self->trail, print);
  self->n_choices += !node->is_silent;
  g_array_append_vals (self->throws, self->walker->throws->data, self->walker->throws->len);
  if (would_gain (self, ts_verdict_node (verdict, node->index)))
    ts_verdict_node (verdict, node->index) = keep_trail (self);

  for (TS_EACH_PROBE (p, self->model, node->index))
    {
      guint32 *finding = &ts_verdict_test (verdict, self->model->n_options + p);

      self->walker->work++;
      if (would_gain (self, *finding) &&
          ts_expr_holds (ts_model_probe (self->model, p)->condition, &self->walker->world))
        *finding = keep_trail (self);
    }

  for (guint i = 0; i < node->n_options && !node->fault; i++)
    {
      guint32 *finding = &ts_verdict_test (verdict, self->model->first_option[node->index] + i);

      if ((is_stuck || !ts_finding_is_yes (*finding)) &&
          ts_expr_holds (node->options[i].condition, &self->walker->world))
        {
          *finding = TS_SOMEHOW;
          is_stuck = FALSE;
        }
    }
  if (is_stuck && !(ts_verdict_met (verdict, node->index) & 1 << TS_FAULT_STUCK))
    ts_verdict_add_fault (verdict, TS_FAULT_STUCK, keep_trail (self));
}

/* The lower, the better. */
static double
judge (Scout *self, guint option)
{
  TsWalker *walker = self->walker;
  const TsCoreNode *node = walker->node;
  const TsCoreNode *target = ts_model_target (self->model, &node->options[option]);
  guint n_changes = walker->changes->len;
  gboolean is_bent = self->style == STYLE_BENT;
  double gap = 0, tedium;

  if (is_bent && self->distances[target->index] == FAR)
    return G_MAXFLOAT;

  if (is_bent || target->is_silent)
    {
      ts_walker_take (walker, option);
      for (guint n = 0; n < TS_MAX_PASSES &&
                        walker->node->index != (is_bent ? self->goal.node : TS_NO_NODE) &&
                        ts_walker_pass (walker);)
        n++;
      target = walker->node;
      gap = is_bent ? measure_gap (self->goal.condition, TRUE, walker) : 0;
      ts_walker_go_back (walker, node, n_changes);
    }

  tedium = MIN (self->times_taken[self->model->first_option[node->index] + option], 500) +
           500 * target->is_ending + 0.5 * (target != node); /* look round before leaving */
  if (!is_bent)
    return tedium;
  if (self->distances[target->index] == FAR)
    return G_MAXFLOAT;
  return gap > 0 ? 1e6 * gap + tedium : self->distances[target->index] + tedium / 4;
}

static gboolean
leads_somewhere_new (const Scout *self, const TsCoreNode *node, guint option)
{
  return ts_model_can_take (node, &node->options[option]) &&
         ts_verdict_node (self->verdict, node->options[option].target) == TS_UNKNOWN;
}

static guint
choose (Scout *self, const guint16 *options, guint n)
{
  TsWalker *walker = self->walker;
  guint first = ts_random_below (&walker->random, n);
  TsRandom best_luck = walker->random;
  double best_score = G_MAXDOUBLE;
  guint best = 0;

  if (self->style <= STYLE_LAST || walker->node->is_silent)
    return options[self->style == STYLE_FIRST ? 0 : n - 1];
  for (guint i = 0; i < n; i++)
    if (leads_somewhere_new (self, walker->node, options[(first + i) % n]))
      return options[(first + i) % n];
  if (self->style == STYLE_RANDOM || ts_random_below (&walker->random, 200) == 0)
    return options[first];

  for (guint i = 0; i < n; i++)
    {
      TsRandom luck = walker->random;
      double score = judge (self, options[(first + i) % n]);

      if (score < best_score)
        {
          best_score = score;
          best_luck = luck;
          best = options[(first + i) % n];
        }
    }
  walker->random = best_luck;
  return best;
}

static void
measure_distances (Scout *self)
{
  g_autofree guint32 *queue = g_new (guint32, self->model->n_nodes);
  guint n = 0;

  memset (self->distances, self->goal.node == TS_NO_NODE ? 0 : 0xff,
          self->model->n_nodes * sizeof (guint32));
  if (self->goal.node != TS_NO_NODE)
    self->distances[queue[n++] = self->goal.node] = 0;
  for (guint next = 0; next < n; next++)
    for (guint32 i = self->sources.starts[queue[next]]; i < self->sources.starts[queue[next] + 1];
         i++)
      if (self->distances[self->sources.targets[i]] == FAR)
        self->distances[queue[n++] = self->sources.targets[i]] = self->distances[queue[next]] + 1;
  self->walker->work += (self->model->n_nodes + self->model->n_options) / 8;
}

static void
consider (Scout *self, guint test, guint node, guint *goal, guint *total)
{
  guint weight =
      node == TS_NO_NODE || ts_finding_is_yes (ts_verdict_node (self->verdict, node)) ? 50 : 1;

  *total += weight;
  self->walker->work++;
  if (ts_random_below (&self->walker->random, *total) < weight)
    *goal = test;
}

/* Any test that has not been seen to hold, or whose option leads somewhere new. Those at nodes that
 * have been reached are the likelier. */
static guint
pick_goal (Scout *self)
{
  const TsModel *model = self->model;
  guint goal = NO_GOAL;
  guint total = 0;

  if (model->is_question && ts_verdict_test (self->verdict, model->n_options) != TS_UNKNOWN)
    return NO_GOAL;

  for (guint n = 0; n < model->n_nodes; n++)
    for (guint i = 0, test = model->first_option[n]; i < model->nodes[n]->n_options; i++, test++)
      if (ts_verdict_test (self->verdict, test) == TS_UNKNOWN ||
          (ts_verdict_test (self->verdict, test) != TS_NEVER &&
           leads_somewhere_new (self, model->nodes[n], i)))
        consider (self, test, n, &goal, &total);
  for (guint p = 0; p < model->probes->len; p++)
    if (ts_verdict_test (self->verdict, model->n_options + p) == TS_UNKNOWN)
      consider (self, model->n_options + p, ts_model_probe (model, p)->node, &goal, &total);
  self->walker->work += ts_model_count_tests (model) / 8;
  return goal;
}

/* For a play that sets out from where an earlier one got to. */
static void
guide_to (Scout *self, guint node)
{
  guint32 step = node == TS_NO_NODE ? TS_UNKNOWN : ts_verdict_node (self->verdict, node);

  for (; ts_finding_has_route (step); step = ts_verdict_step (self->verdict, step)->parent)
    g_array_append_val (self->guide, step);
}

static void
take_guides_dice (Scout *self, guint32 step)
{
  guint n_throws;
  const TsThrow *throws = ts_verdict_get_throws (self->verdict, step, &n_throws);

  g_array_append_vals (g_array_set_size (self->walker->given, 0), throws, n_throws);
}

/* The guide's way on from here, with its dice; or NULL. About twice in a route it lets the play
 * stray, and it leads on from wherever that meets the route again. */
static const TsRouteStep *
ask_guide (Scout *self, const guint16 *options, guint n)
{
  const guint32 *steps = (const guint32 *) self->guide->data;
  guint place = self->guide->len;

  if (place > 0 && !self->walker->node->is_silent &&
      ts_random_below (&self->walker->random, 4 + (place + self->trail->len) / 2) == 0)
    return NULL;
  while (place > 1 &&
         ts_verdict_step (self->verdict, steps[place - 1])->node != self->walker->node->index)
    place--;
  self->walker->work += (self->guide->len - place) / 4;

  for (guint i = 0; place > 1 && i < n; i++)
    if (options[i] == ts_verdict_step (self->verdict, steps[place - 2])->option)
      {
        take_guides_dice (self, steps[place - 2]);
        g_array_set_size (self->guide, place - 1);
        return ts_verdict_step (self->verdict, steps[place - 2]);
      }
  return NULL;
}

static void
play (Scout *self, guint max_choices)
{
  TsWalker *walker = self->walker;
  guint16 options[TS_MAX_OFFERS];

  max_choices += self->guide->len;
  if (self->guide->len > 0)
    take_guides_dice (self, g_array_index (self->guide, guint32, self->guide->len - 1));
  ts_walker_restart (walker);
  look_round (self, TS_NOT_AN_OPTION);
  for (guint n; self->n_choices <= max_choices &&
                self->trail->len <= 4 * max_choices + TS_MAX_PASSES &&
                (n = ts_walker_list_options (walker, options));)
    {
      const TsRouteStep *guided = ask_guide (self, options, n);
      guint option = guided ? guided->option : choose (self, options, n);
      guint32 test = self->model->first_option[walker->node->index] + option;

      self->times_taken[test]++;
      ts_walker_take (walker, option);
      look_round (self, test);
    }

  for (TS_EACH (const Footprint, print, self->trail))
    if (print->test != TS_NOT_AN_OPTION)
      self->times_taken[print->test] = 0;
  g_array_set_size (self->guide, 0);
  g_array_set_size (self->trail, 0);
  self->n_choices = 0;
  g_array_set_size (self->throws, 0);
}

void
ts_scouting_search (TsWalker *walker, guint64 work, TsVerdict *verdict)
{
  static const Style styles[] = { STYLE_FIRST,  STYLE_LAST,    STYLE_BENT,   STYLE_BENT,
                                  STYLE_RANDOM, STYLE_CURIOUS, STYLE_BENT,   STYLE_RANDOM,
                                  STYLE_BENT,   STYLE_CURIOUS, STYLE_RANDOM, STYLE_BENT };
  const TsModel *model = walker->model;
  g_auto (TsLinks) links = ts_model_list_links (model);
  g_auto (TsLinks) sources = ts_links_reverse (&links);
  g_autofree guint32 *distances = g_new (guint32, model->n_nodes);
  g_autofree guint16 *times_taken = g_new0 (guint16, model->n_options + 1);
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Footprint));
  g_autoptr (GArray) throws = g_array_sized_new (FALSE, FALSE, sizeof (TsThrow), 1);
  g_autoptr (GArray) guide = g_array_new (FALSE, FALSE, sizeof (guint32));
  Scout self = { walker, model,       verdict,        sources, .distances = distances,
                 guide,  times_taken, .trail = trail, throws };
  guint goal = 0;

  for (guint n = 0; walker->work < work && (goal != NO_GOAL || n < MIN_PLAYS); n++)
    {
      self.style = styles[n % G_N_ELEMENTS (styles)];
      if (self.style == STYLE_BENT && (goal = pick_goal (&self)) == NO_GOAL)
        self.style = STYLE_CURIOUS;
      if (self.style == STYLE_BENT)
        {
          self.goal = ts_model_get_test (model, goal);
          measure_distances (&self);
          if (ts_random_below (&walker->random, 4) > 0)
            guide_to (&self, self.goal.node);
        }
      walker->loading = self.style == STYLE_RANDOM || ts_random_below (&walker->random, 4) == 0
                            ? 0
                            : ts_random_next (&walker->random);

      /* Most plays that go on for long are going round in circles. */
      play (&self, 2 * model->n_nodes + (n < 2 || n % 61 == 60 ? 10000 : 300));
    }
}

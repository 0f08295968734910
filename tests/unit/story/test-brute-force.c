/* Compares each of the checker's searches with a plain one that knows no reductions and drives the
 * real player through every choice and every roll. TALESTEAD_TEST_STORIES sets how many stories are
 * tried. */
#include "story/check/diagrams/diagrams.h"
#include "story/check/scouting.h"
#include "story/expectations.h"
#include "story/play-private.h"
#include "support/random-stories.h"
#include "support/stories.h"

#define N_STORIES 300
#define MAX_BRUTE_STATES 600
#define MAX_DICE 8 /* in one choice */
#define N_FAULTS 4
#define NEVER G_MAXUINT

static const TsProblemCode fault_codes[N_FAULTS] = { TS_PROBLEM_STUCK, TS_PROBLEM_TRAP,
                                                     TS_PROBLEM_SOFT_LOCK, TS_PROBLEM_LIMIT };

typedef struct
{
  TsPlay *play;
  GPtrArray *next;
  gboolean can_end, can_win, can_stick;
} State;

typedef struct
{
  TsStory *story;
  GPtrArray *states;
  GHashTable *by_key;
  gboolean complete;
  gboolean any_end, any_win;
  gboolean entered[MAX_NODES];
  gboolean offered[MAX_NODES][MAX_OPTIONS];
  gboolean story_offered, story_listed; /* of the option that the story has everywhere */
  gboolean has_calls;
  gboolean circles;
  gboolean links_to_win[MAX_NODES];
  GArray *expectations;
} Brute;

static void
state_free (gpointer data)
{
  ts_play_unref (((State *) data)->play);
  g_ptr_array_unref (((State *) data)->next);
  g_free (data);
}

static char *
key_of (const TsPlay *play)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (guint32));
  GString *key = g_string_new (play->node->id);
  guint visits = ts_marks_count (play->marks, ts_mark_entered (0));
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (play->story), &length);

  for (guint v = 0; v < ts_variables_count (ts_story_get_variables (play->story)); v++)
    g_string_append_printf (key, " %u", ts_value_pack (play->values[v]));
  for (guint i = 0; i < play->calls.n; i++)
    g_string_append_printf (key, " c%u", play->calls.nodes[i]);
  if (g_strstr_len (text, (gssize) length, "visits("))
    g_string_append_printf (key, " v%u", visits > 3 ? 4 + visits % 2 : visits);
  if (play->halt)
    g_string_printf (key, "%s halted %u", play->node->id, play->halt);

  ts_marks_list (play->marks, marks);
  for (guint32 i = 0, mark; i < marks->len && !play->halt; i++)
    {
      mark = g_array_index (marks, guint32, i);
      if (mark != ts_mark_entered (mark / TS_MARKS_PER_NODE) &&
          (mark % TS_MARKS_PER_NODE != 0 || mark <= ts_mark_visited (1)))
        g_string_append_printf (key, " m%u", mark);
    }
  return g_string_free (key, FALSE);
}

/* Takes play. */
static void
meet (Brute *self, State *from, TsPlay *play)
{
  g_autofree char *key = key_of (play);
  State *state = g_hash_table_lookup (self->by_key, key);

  if (!state && self->states->len < MAX_BRUTE_STATES)
    {
      state = g_new (State, 1);
      *state = (State){ ts_play_ref (play), g_ptr_array_new () };
      g_ptr_array_add (self->states, state);
      g_hash_table_insert (self->by_key, g_steal_pointer (&key), state);
    }
  self->complete = self->complete && state;
  self->circles |= play->halt == TS_HALT_DIVERTS;
  for (guint n = 0; n < MAX_NODES; n++)
    self->entered[n] |= ts_marks_contain (play->marks, ts_mark_entered (n));
  if (from && state)
    g_ptr_array_add (from->next, state);
  ts_play_unref (play);
}

/* With no state it starts the story. Whenever a step wants one more die, both faces are tried. */
static void
roll_every_way (Brute *self, State *from, const char *key, const char *answer, GArray *faces)
{
  TsRolls rolls = { faces };
  TsPlay *play = from ? ts_play_answer (from->play, key, answer, &rolls, NULL)
                      : ts_play_start (self->story, 0, &rolls, NULL);

  if (!play)
    return;
  if (!play->rolls || play->rolls->len == faces->len)
    {
      meet (self, from, play);
      return;
    }
  ts_play_unref (play);
  self->complete &= faces->len < MAX_DICE;
  for (guint face = 1; face <= 2 && (self->complete || faces->len < 2); face++)
    {
      roll_every_way (self, from, key, answer, g_array_append_val (faces, face));
      g_array_set_size (faces, faces->len - 1);
    }
}

static gboolean
is_stuck (const TsPlay *play)
{
  for (guint i = 0; i < play->node->n_options; i++)
    if (ts_play_get_offer (play, &play->node->options[i]) == TS_OFFER_OPEN)
      return FALSE;
  return !ts_play_has_ended (play);
}

static gboolean
leads_to_win (const Brute *self, const TsBranches *branches, guint passed)
{
  for (TS_EACH_BRANCH (branch, branches))
    {
      const TsNode *target =
          branch->target == TS_NO_NODE ? NULL : ts_story_get_node (self->story, branch->target);

      if (target && !(passed & 1u << target->index) &&
          ((self->links_to_win[target->index] && !ts_branches_are_sure (&target->diverts)) ||
           leads_to_win (self, &target->diverts, passed | 1u << target->index)))
        return TRUE;
    }
  return FALSE;
}

static void
look_ahead (Brute *self)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint s = self->states->len; s-- > 0;)
        {
          State *state = self->states->pdata[s];
          State before = *state;

          for (guint i = 0; i < state->next->len; i++)
            {
              const State *next = state->next->pdata[i];

              state->can_end |= next->can_end;
              state->can_win |= next->can_win;
              state->can_stick |= next->can_stick;
            }
          changed |= before.can_end != state->can_end || before.can_win != state->can_win ||
                     before.can_stick != state->can_stick;
        }
    }

  for (guint round = 0; round < MAX_NODES; round++)
    for (guint n = 0; n < ts_story_count_nodes (self->story); n++)
      {
        const TsNode *node = ts_story_get_node (self->story, n);

        self->links_to_win[n] |= node->outcome == TS_OUTCOME_WIN;
        for (guint i = 0; i < node->n_options; i++)
          self->links_to_win[n] |= leads_to_win (self, &node->options[i].branches, 0);
      }
}

static void
try_option (Brute *self, State *state, guint index, GArray *faces)
{
  const TsNode *node = state->play->node;
  const TsOption *option = &node->options[index];
  gboolean is_own = index < node->n_own_options;

  self->story_listed |= !is_own && !state->play->halt;
  if (ts_play_get_offer (state->play, option) != TS_OFFER_OPEN)
    return;

  *(is_own ? &self->offered[node->index][index] : &self->story_offered) = TRUE;
  if (!option->ask)
    roll_every_way (self, state, option->key, NULL, faces);
  for (const char *const *answer = !option->ask                        ? NULL
                                   : option->ask->type == TS_TYPE_TEXT ? text_answers
                                                                       : number_answers;
       answer && *answer; answer++)
    roll_every_way (self, state, option->key, *answer, faces);
}

static void
search (Brute *self)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (guint));

  roll_every_way (self, NULL, NULL, NULL, faces);
  for (guint s = 0; s < self->states->len; s++)
    {
      State *state = self->states->pdata[s];
      const TsNode *node = state->play->node;

      self->any_end |= state->can_end = ts_play_has_ended (state->play);
      self->any_win |= state->can_win = state->can_end && node->outcome == TS_OUTCOME_WIN;
      state->can_stick = is_stuck (state->play);
      for (guint i = 0; i < node->n_options; i++)
        try_option (self, state, i, faces);
    }
  look_ahead (self);
}

static gboolean
has_fault (const Brute *self, const State *state, TsProblemCode code)
{
  if (code == TS_PROBLEM_STUCK || code == TS_PROBLEM_LIMIT)
    return is_stuck (state->play) &&
           state->play->halt == (code == TS_PROBLEM_LIMIT ? TS_HALT_CALLS : TS_HALT_NONE);
  if (code == TS_PROBLEM_TRAP)
    return self->any_end && !state->can_end && !state->can_stick;
  return self->any_win && !state->can_win && !state->play->halt &&
         self->links_to_win[state->play->node->index];
}

static const State *
first_at (const Brute *self, guint node)
{
  for (guint s = 0; s < self->states->len; s++)
    if (((State *) self->states->pdata[s])->play->node->index == node &&
        !((State *) self->states->pdata[s])->play->halt)
      return self->states->pdata[s];
  return NULL;
}

static const State *
state_of (const Brute *self, const TsPlay *play)
{
  g_autofree char *key = key_of (play);

  return g_hash_table_lookup (self->by_key, key);
}

/* The route must give every answer and every die, and no more. One that ends in a passage that
 * diverts lacks the dice from there on. */
static TsPlay *
replay (TsStory *story, const TsRoute *route, gboolean is_whole)
{
  TsPlay *play = ts_play_follow (story, 99, route, NULL);
  guint n_rolled = 0, n_answers = 0;

  g_assert_nonnull (play);
  for (const TsPlay *p = play; p; p = p->previous)
    {
      n_rolled += p->rolls ? p->rolls->len : 0;
      n_answers += p->answer != NULL;
    }
  g_assert_cmpuint (n_answers, ==, g_strv_length (route->answers));
  g_assert_true (is_whole ? n_rolled == route->rolls->len : n_rolled >= route->rolls->len);
  return play;
}

/* Whether this play settles the expectation: for the better if it is "possible". */
static gboolean
settles (const TsExpectation *expected, const TsPlay *play)
{
  TsWorld world = ts_play_get_world (play);

  return !play->halt && (expected->node == TS_NO_NODE || expected->node == play->node->index) &&
         ts_expr_holds (expected->condition, &world) != expected->is_always;
}

static guint
count_steps_to_settle (const Brute *self, const TsExpectation *expected)
{
  for (TS_EACH_POINTER (const State, state, self->states))
    if (settles (expected, state->play))
      return state->play->n_steps;
  return NEVER;
}

/* The fewest choices of a play whose last takes it from no such fault to this one at node. */
static guint
count_steps_to_fault (const Brute *self, guint node, TsProblemCode code)
{
  for (TS_EACH_POINTER (const State, state, self->states))
    if (state->play->n_steps == 0 && state->play->node->index == node &&
        has_fault (self, state, code))
      return 0;
  for (TS_EACH_POINTER (const State, state, self->states))
    for (TS_EACH_POINTER (const State, next, state->next))
      if (next->play->node->index == node && has_fault (self, next, code) &&
          !has_fault (self, state, code))
        return state->play->n_steps + 1;
  return NEVER;
}

/* A bit for each of the branches A, B and C. */
static guint
find_shown (const Brute *self, guint node)
{
  guint shown = 0;

  for (TS_EACH_POINTER (const State, state, self->states))
    if (state->play->node->index == node && state->play->node->text.pieces && !state->play->halt)
      {
        g_auto (TsStyled) text = ts_play_render (state->play, &state->play->node->text);

        shown |= 1 << (text.text[0] - 'A');
      }
  return shown;
}

typedef struct
{
  const Brute *brute;
  const TsReport *report;
  gboolean is_exact;    /* it claims to be about every play, and not those in some range */
  gboolean is_shortest; /* and that is known to be testable */
} Comparison;

static void
compare_nodes (const Comparison *self)
{
  for (guint n = 0; n < ts_story_count_nodes (self->brute->story); n++)
    {
      const State *first = first_at (self->brute, n);
      TsReach reach = ts_report_get_reach (self->report, n);
      gboolean diverts = ts_story_get_node (self->brute->story, n)->diverts.n > 0;
      g_autoptr (TsRoute) route = ts_report_dup_route (self->report, n);
      g_autoptr (TsPlay) play = route ? replay (self->brute->story, route, !diverts) : NULL;

      g_assert_true (diverts || !play == (reach != TS_REACH_YES));
      g_assert_true (!play || (diverts ? ts_marks_contain (play->marks, ts_mark_entered (n))
                                       : play->node->index == n));
      g_assert_true (!self->brute->entered[n] || reach != TS_REACH_NO || !self->is_exact);
      g_assert_true (reach != TS_REACH_UNKNOWN || !ts_report_is_complete (self->report));
      if (first && play && first->play->node->is_ending && self->is_shortest)
        g_assert_cmpuint (play->n_steps, ==, first->play->n_steps);
    }
}

static const TsExpectation *
expectation_of (const Brute *brute, const TsProblem *problem)
{
  for (TS_EACH (const TsExpectation, each, brute->expectations))
    if (ts_source_locate (ts_story_get_source (brute->story), each->offset).line ==
        problem->position.line)
      return each;
  g_assert_not_reached ();
}

static void
compare_fault (const Brute *brute, const TsProblem *problem, const TsPlay *play)
{
  const State *state = state_of (brute, play);

  g_assert_true (problem->code != TS_PROBLEM_STUCK || is_stuck (play));
  g_assert_true (problem->code != TS_PROBLEM_SOFT_LOCK || !state || !state->can_win);
  g_assert_true (problem->code != TS_PROBLEM_TRAP || !state || !state->can_end);
  g_assert_true (problem->code != TS_PROBLEM_LIMIT || play->halt == TS_HALT_CALLS);
  if (brute->complete && state && !(brute->has_calls && problem->code == TS_PROBLEM_SOFT_LOCK))
    g_assert_true (has_fault (brute, state, problem->code));
}

static gboolean
is_about_branch (const TsProblem *problem)
{
  return problem->code == TS_PROBLEM_DEAD_OPTION && strstr (problem->message, "this way");
}

/* Play halts wherever in the circle it has got to, so these are compared only for the whole story.
 */
static gboolean
is_about_circle (const TsProblem *problem)
{
  return problem->code == TS_PROBLEM_STUCK && strstr (problem->message, "circle");
}

/* Every claim must be true, whether or not either search finished. */
static void
compare_claim (const Comparison *self, const TsProblem *problem)
{
  const Brute *brute = self->brute;
  guint node = problem->node ? ts_story_find (brute->story, problem->node) : TS_NO_NODE;
  g_autoptr (TsPlay) play =
      problem->route ? replay (brute->story, problem->route, !is_about_circle (problem)) : NULL;
  const TsExpectation *expected =
      problem->code == TS_PROBLEM_BROKEN_EXPECTATION ? expectation_of (brute, problem) : NULL;

  g_assert_true (!play || (is_about_circle (problem) ? play->halt == TS_HALT_DIVERTS
                                                     : play->node->index == node));
  if (expected && expected->is_always)
    {
      g_assert_true (play && settles (expected, play));
      if (self->is_shortest && brute->complete)
        g_assert_cmpuint (play->n_steps, ==, count_steps_to_settle (brute, expected));
    }
  else if (!self->is_exact || problem->code == TS_PROBLEM_INCOMPLETE ||
           problem->code == TS_PROBLEM_EMPTY_PASSAGE || problem->code == TS_PROBLEM_UNKNOWN_ITEM ||
           problem->code == TS_PROBLEM_UNKNOWN_KEY || is_about_branch (problem) ||
           is_about_circle (problem))
    return;
  else if (expected)
    g_assert_cmpuint (count_steps_to_settle (brute, expected), ==, NEVER);
  else if (problem->code == TS_PROBLEM_UNREACHABLE)
    g_assert_null (first_at (brute, node));
  else if (problem->code == TS_PROBLEM_UNWINNABLE)
    g_assert_false (brute->any_win);
  else if (problem->code == TS_PROBLEM_DEAD_OPTION)
    g_assert_false (problem->node ? brute->offered[node][problem->option[0] - '1']
                                  : brute->story_offered);
  else if (problem->code == TS_PROBLEM_DEAD_TEXT)
    g_assert_false (find_shown (brute, node) &
                    1 << (strstr (problem->message, "“")[strlen ("“")] - 'A'));
  else
    compare_fault (brute, problem, play);
}

/* How often each code was due, in all the stories that both searches finished. */
static guint n_due[TS_PROBLEM_INCOMPLETE];

static const TsProblem *
assert_count (const TsProblems *problems, TsProblemCode code, const char *node, guint wanted)
{
  const TsProblem *last = NULL;
  guint n = 0;

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (ts_problems_get (problems, i)->code == code &&
        !is_about_branch (ts_problems_get (problems, i)) &&
        !is_about_circle (ts_problems_get (problems, i)) &&
        (!node || g_strcmp0 (ts_problems_get (problems, i)->node, *node ? node : NULL) == 0))
      {
        last = ts_problems_get (problems, i);
        n++;
      }
  g_assert_cmpuint (n, ==, wanted);
  n_due[code] += wanted;
  return last;
}

static gboolean
tells_of_circle (const TsProblems *problems)
{
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    if (is_about_circle (ts_problems_get (problems, i)))
      return TRUE;
  return FALSE;
}

static void
compare_whole_node (const Comparison *self, const TsNode *node)
{
  const Brute *brute = self->brute;
  const TsProblems *problems = ts_report_get_problems (self->report);
  gboolean is_reached = first_at (brute, node->index) != NULL;
  guint shown = find_shown (brute, node->index);
  guint n_dead = 0;

  for (guint i = 0; is_reached && i < node->n_own_options; i++)
    n_dead += !brute->offered[node->index][i];
  assert_count (problems, TS_PROBLEM_UNREACHABLE, node->id, !is_reached);
  assert_count (problems, TS_PROBLEM_DEAD_OPTION, node->id, n_dead);
  assert_count (problems, TS_PROBLEM_EMPTY_PASSAGE, node->id,
                node->is_ending && !node->outcome && !node->title && !*node->text.written);

  /* B and C are told of as one if neither is shown. */
  assert_count (problems, TS_PROBLEM_DEAD_TEXT, node->id, shown ? !(shown & 1) + (shown < 6) : 0);

  for (guint f = 0; f < N_FAULTS; f++)
    {
      guint n_steps = count_steps_to_fault (brute, node->index, fault_codes[f]);
      const TsProblem *problem;

      /* Where a side scene's links lead depends on its caller. */
      if (brute->has_calls && fault_codes[f] == TS_PROBLEM_SOFT_LOCK)
        continue;

      problem = assert_count (problems, fault_codes[f], node->id, n_steps != NEVER);
      if (problem && self->is_shortest)
        g_assert_cmpuint (g_strv_length (problem->route->keys), ==, n_steps);
    }
}

/* When both have finished, the checker must also have missed nothing. */
static void
compare_whole (const Comparison *self)
{
  const Brute *brute = self->brute;
  gboolean has_win = FALSE;
  guint n_broken = 0;

  for (guint n = 0; n < ts_story_count_nodes (brute->story); n++)
    {
      compare_whole_node (self, ts_story_get_node (brute->story, n));
      has_win |= ts_story_get_node (brute->story, n)->outcome == TS_OUTCOME_WIN;
    }
  g_assert_true (tells_of_circle (ts_report_get_problems (self->report)) == brute->circles);
  for (TS_EACH (const TsExpectation, each, brute->expectations))
    n_broken += (count_steps_to_settle (brute, each) != NEVER) == each->is_always;
  assert_count (ts_report_get_problems (self->report), TS_PROBLEM_BROKEN_EXPECTATION, NULL,
                n_broken);
  assert_count (ts_report_get_problems (self->report), TS_PROBLEM_UNWINNABLE, NULL,
                has_win && !brute->any_win);
  assert_count (ts_report_get_problems (self->report), TS_PROBLEM_DEAD_OPTION, "",
                brute->story_listed && !brute->story_offered);
}

/* Also the steps that a shorter route has since replaced. */
static void
replay_every_step (const TsModel *model, const TsVerdict *verdict)
{
  for (guint32 step = 0; step < MIN (verdict->steps->len, 100); step++)
    {
      const TsCoreNode *node = model->nodes[ts_verdict_step (verdict, step)->node];
      g_autoptr (TsRoute) route = ts_verdict_dup_route (verdict, model, step, NULL, NULL);
      g_autoptr (TsPlay) play = replay (model->story, route, !node->is_silent);

      g_assert_true (node->is_silent || play->node->index == node->passage);
    }
}

typedef enum
{
  FEW_STATES, /* so few that most listings stop */
  LISTING,
  DIAGRAMS, /* with no idea of the values, so that the domains have to widen */
  PLAYS,
  PLAYS_AND_PARTS,
  N_METHODS,
} Method;

static TsVerdict *
search_only_by (const TsModel *model, Method method)
{
  TsVerdict *verdict = ts_verdict_new (model);
  g_autofree guint8 *asked = memset (g_malloc (model->probes->len), TRUE, model->probes->len);
  g_auto (TsWalker) walker = { 0 };

  ts_walker_init (&walker, model, 0);
  if (method >= PLAYS)
    ts_scouting_search (&walker, 5000, verdict);
  if (method == PLAYS_AND_PARTS)
    ts_diagrams_search_parts (model, walker.spreads, TS_DIAGRAMS_ASSUME, 1000000, verdict);
  for (guint pass = 0; pass < 2 && method == DIAGRAMS; pass++)
    {
      g_auto (TsReduction) reduction = ts_reduction_find (model, pass ? asked : NULL, NULL, NULL);
      guint64 work =
          model->has_silent ? 8000000 : 500000; /* a circle of diverts takes 1,000 rounds */

      ts_diagrams_search (&reduction, walker.spreads, TS_DIAGRAMS_ASSUME, &work, verdict);
    }
  replay_every_step (model, verdict);
  verdict->logic = ts_model_describe (model);
  return verdict;
}

static TsReport *
check_by (TsStory *story, Method method)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsModel) model = ts_model_new (story, NULL, NULL, NULL);
  g_autoptr (TsVerdict) verdict = method > LISTING ? search_only_by (model, method) : NULL;

  return ts_story_check (
      story, &(TsCheckOptions){ method == FEW_STATES ? 6 : 6000, TRUE, .known = verdict }, problems,
      NULL);
}

static gboolean
has_open_test (const TsVerdict *verdict)
{
  for (TS_EACH (const guint32, finding, verdict->tests))
    if (*finding == TS_UNKNOWN)
      return TRUE;
  return FALSE;
}

/* Returns a bit for each method that was compared whole. */
static guint
compare_story (const Brute *brute)
{
  double n_listed = 0;
  guint whole = 0;

  for (Method method = 0; method < N_METHODS; method++)
    {
      g_autoptr (TsReport) report = check_by (brute->story, method);
      const TsVerdict *verdict = ts_report_get_verdict (report);
      Comparison comparison = { brute, report, verdict->assumed->len == 0,
                                ts_report_has_shortest_routes (report) };

      if (g_test_verbose ())
        g_test_message ("method %d", method);
      compare_nodes (&comparison);
      for (guint i = 0; i < ts_problems_get_length (ts_report_get_problems (report)); i++)
        compare_claim (&comparison, ts_problems_get (ts_report_get_problems (report), i));

      if (brute->complete && (method == LISTING || method == DIAGRAMS))
        g_assert_true (ts_report_is_complete (report) && comparison.is_shortest);
      if (method == LISTING && verdict->summary.is_counted)
        n_listed = verdict->summary.n_states;
      if (method == DIAGRAMS && n_listed > 0 && verdict->summary.is_counted && comparison.is_exact)
        g_assert_cmpfloat (verdict->summary.n_states, ==, n_listed);

      /* A search in parts may be complete without having settled each branch of text. */
      if (brute->complete && ts_report_is_complete (report) && !has_open_test (verdict))
        {
          compare_whole (&comparison);
          whole |= 1 << method;
        }
    }
  return whole;
}

static void
test_against_brute_force (gconstpointer format)
{
  const char *wanted = g_getenv ("TALESTEAD_TEST_STORIES");
  guint64 n_stories = wanted ? g_ascii_strtoull (wanted, NULL, 10) : N_STORIES;
  guint n_whole[N_METHODS] = { 0 };

  memset (n_due, 0, sizeof n_due);
  for (guint64 seed = 0; seed < n_stories; seed++)
    {
      g_autofree char *text = make_story (seed, GPOINTER_TO_UINT (format));
      g_autoptr (TsStory) story = ts_test_story (text);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (state_free);
      g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GArray) expectations = ts_expectations_read (story, NULL);
      Brute brute = { story,
                      states,
                      by_key,
                      TRUE,
                      .has_calls = strstr (text, "`call`") != NULL,
                      .expectations = expectations };
      guint whole;

      if (g_test_verbose ())
        g_test_message ("%s", text);
      g_assert_cmpuint (expectations->len, ==, N_EXPECTED);
      search (&brute);
      if (g_test_verbose ())
        g_test_message ("brute force: %u states", states->len);
      whole = compare_story (&brute);
      for (Method method = 0; method < N_METHODS; method++)
        n_whole[method] += whole >> method & 1;
    }

  g_test_message ("compared whole: %u by listing, %u by diagrams, %u in parts", n_whole[LISTING],
                  n_whole[DIAGRAMS], n_whole[PLAYS_AND_PARTS]);
  g_assert_cmpuint (n_whole[LISTING], >, n_stories * 6 / 10);
  g_assert_cmpuint (n_whole[DIAGRAMS], ==, n_whole[LISTING]);
  g_assert_cmpuint (n_whole[PLAYS_AND_PARTS], >, n_stories / 5);
  for (TsProblemCode code = TS_PROBLEM_STUCK; code <= TS_PROBLEM_SOFT_LOCK; code++)
    if (code != TS_PROBLEM_EMPTY_PASSAGE || GPOINTER_TO_UINT (format) == 1)
      g_assert_cmpuint (n_due[code], >, n_stories / 50);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_data_func ("/check/against-brute-force/format-1", GUINT_TO_POINTER (1),
                        test_against_brute_force);
  g_test_add_data_func ("/check/against-brute-force/format-2", GUINT_TO_POINTER (2),
                        test_against_brute_force);
  return g_test_run ();
}

/* Compares each of the checker's searches with a plain one that knows no reductions and drives the
 * real player through every choice and every roll. TALESTEAD_TEST_STORIES sets how many stories are
 * tried. */
#include "base/random.h"
#include "story/check/diagrams/diagrams.h"
#include "story/check/scouting.h"
#include "story/expectations.h"
#include "story/play-private.h"
#include "support/stories.h"

#define N_STORIES 300
#define MAX_NODES 6
#define MAX_OPTIONS 3
#define MAX_BRUTE_STATES 600
#define N_FAULTS 3
#define N_EXPECTED 2
#define NEVER G_MAXUINT

static const TsProblemCode fault_codes[N_FAULTS] = { TS_PROBLEM_STUCK, TS_PROBLEM_TRAP,
                                                     TS_PROBLEM_SOFT_LOCK };

/* Every die has two faces, and one choice rolls at most eight. */
static const char *const conditions[] = {
  "k",
  "not k",
  "j",
  "k and not j",
  "j or a > 1",
  "a",
  "not b",
  "a >= 2",
  "a == 3",
  "a < 2",
  "2 != a",
  "b < -1",
  "b == -2",
  "a > b",
  "a + b == 1",
  "s == 'x'",
  "s != 'y'",
  "visited('0')",
  "not visited('1')",
  "when(k, a, 1) > 1",
  "b * b == 4",
  "(a > 1) == j",
};
static const char *const effects[] = {
  "k = true",
  "k = false",
  "j = not j",
  "j = a > 2",
  "k = visited('1')",
  "j = k",
  "s = 'x'",
  "s = when(k, 'y', s)",
  "a += 1",
  "a += d2",
  "a = 0",
  "a = 2d2",
  "a = min(a + 1, 4)",
  "a = when(j, a + 1, a)",
  "a = max(a - 1, 0)",
  "a += when(k, 2, 0)",
  "b -= 1",
  "b = -d2",
  "b = max(b - d2, -3)",
  "b = 1 - min(a, 3)",
  "b = when(j, d2, b)",
  "k = j and d2 == 2",
  "j = not (d2 - 1) or k",
  "a = a / 2",
  "b = min(max(b + 5 * (2 * d2 - 3), -10), 10)",
  "a -= 1; a = max(a, -1)",
};

#define PICK(random, list) (list)[ts_random_below (random, G_N_ELEMENTS (list))]

static void
add_set (GString *text, TsRandom *random, guint one_in)
{
  if (ts_random_below (random, one_in) > 0)
    return;

  g_string_append_printf (text, "`set`: `%s", PICK (random, effects));
  g_string_append_printf (text, "; %s`, ",
                          ts_random_below (random, 3) == 0 ? PICK (random, effects) : "");
}

static char *
make_story (guint64 seed)
{
  static const char *const outcomes[] = { "`outcome`: `win`", "`outcome`: `win`",
                                          "`outcome`: `lose`", "" };
  TsRandom random = ts_random_stream (seed, "stories");
  guint n_nodes = 3 + ts_random_below (&random, MAX_NODES - 2);
  GString *text =
      g_string_new ("{`variables`: {`k`: false, `j`: true, `a`: 0, `b`: 0, `s`: ``}, `game`: {\n");

  for (guint n = 0; n < n_nodes; n++)
    {
      gboolean ends = n == n_nodes - 1 || (n > 1 && ts_random_below (&random, 5) == 0);

      g_string_append_printf (text, "`%u`: {", n);
      add_set (text, &random, 5);
      if (ts_random_below (&random, 3) == 0)
        g_string_append_printf (text, "`textbody`: `{if %s}A{else if %s}B{else}C{end}`, ",
                                PICK (&random, conditions), PICK (&random, conditions));
      else if (ts_random_below (&random, 3) > 0)
        g_string_append (text, "`title`: `T`, ");
      g_string_append (text, ends ? PICK (&random, outcomes) : "`options`: [");
      for (guint i = ends ? 0 : MAX_OPTIONS - ts_random_below (&random, MAX_OPTIONS) / 2; i > 0;
           i--)
        {
          g_string_append (text,
                           ts_random_below (&random, 4) == 0 ? "\n  {`once`: true, " : "\n  {");
          add_set (text, &random, 2);
          if (ts_random_below (&random, 2) == 0)
            g_string_append_printf (text, "`if`: `%s`, ", PICK (&random, conditions));
          g_string_append_printf (text, "`nextnode`: %u},", ts_random_below (&random, n_nodes));
        }
      g_string_append (text, ends ? "},\n" : "]},\n");
    }
  g_string_append (text, "}, `expect`: [");
  for (guint i = 0; i < N_EXPECTED; i++)
    {
      g_string_append (text, "\n{");
      if (ts_random_below (&random, 3) > 0)
        g_string_append_printf (text, "`at`: %u, ", ts_random_below (&random, n_nodes));
      g_string_append_printf (text, "`%s`: `%s`},", i % 2 ? "always" : "possible",
                              PICK (&random, conditions));
    }
  return g_string_free (g_string_append (text, "]}"), FALSE);
}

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
  gboolean offered[MAX_NODES][MAX_OPTIONS];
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

  for (guint v = 0; v < ts_variables_count (ts_story_get_variables (play->story)); v++)
    g_string_append_printf (key, " %u", ts_value_pack (play->values[v]));

  /* No story here asks whether any node but the first two was visited. */
  ts_marks_list (play->marks, marks);
  for (guint32 i = 0, mark; i < marks->len; i++)
    {
      mark = g_array_index (marks, guint32, i);
      if (mark % TS_MARKS_PER_NODE != 0 || mark <= ts_mark_visited (1))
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
  if (from && state)
    g_ptr_array_add (from->next, state);
  ts_play_unref (play);
}

/* With no state it starts the story. Whenever a step wants one more die, both faces are tried. */
static void
roll_every_way (Brute *self, State *from, const char *key, GArray *faces)
{
  TsRolls rolls = { faces };
  TsPlay *play = from ? ts_play_choose (from->play, key, &rolls, NULL)
                      : ts_play_start (self->story, 0, &rolls, NULL);

  if (!play->rolls || play->rolls->len == faces->len)
    {
      meet (self, from, play);
      return;
    }
  ts_play_unref (play);
  for (guint face = 1; face <= 2; face++)
    {
      roll_every_way (self, from, key, g_array_append_val (faces, face));
      g_array_set_size (faces, faces->len - 1);
    }
}

static gboolean
is_stuck (const TsPlay *play)
{
  for (guint i = 0; i < play->node->n_options; i++)
    if (ts_play_get_offer (play, &play->node->options[i]) == TS_OFFER_OPEN)
      return FALSE;
  return !play->node->is_ending;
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
          self->links_to_win[n] |=
              self->links_to_win[ts_option_get_last_branch (&node->options[i])->target];
      }
}

static void
search (Brute *self)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (guint));

  roll_every_way (self, NULL, NULL, faces);
  for (guint s = 0; s < self->states->len; s++)
    {
      State *state = self->states->pdata[s];
      const TsNode *node = state->play->node;

      self->any_end |= state->can_end = node->is_ending;
      self->any_win |= state->can_win = node->outcome == TS_OUTCOME_WIN;
      state->can_stick = is_stuck (state->play);
      for (guint i = 0; i < node->n_options; i++)
        if (ts_play_get_offer (state->play, &node->options[i]) == TS_OFFER_OPEN)
          {
            self->offered[node->index][i] = TRUE;
            roll_every_way (self, state, node->options[i].key, faces);
          }
    }
  look_ahead (self);
}

static gboolean
has_fault (const Brute *self, const State *state, TsProblemCode code)
{
  if (code == TS_PROBLEM_STUCK)
    return is_stuck (state->play);
  if (code == TS_PROBLEM_TRAP)
    return self->any_end && !state->can_end && !state->can_stick;
  return self->any_win && !state->can_win && self->links_to_win[state->play->node->index];
}

static const State *
first_at (const Brute *self, guint node)
{
  for (guint s = 0; s < self->states->len; s++)
    if (((State *) self->states->pdata[s])->play->node->index == node)
      return self->states->pdata[s];
  return NULL;
}

static const State *
state_of (const Brute *self, const TsPlay *play)
{
  g_autofree char *key = key_of (play);

  return g_hash_table_lookup (self->by_key, key);
}

/* The route must give every die, and no more. */
static TsPlay *
replay (TsStory *story, const TsRoute *route)
{
  TsPlay *play = ts_play_follow (story, 99, route, NULL);
  guint n_rolled = 0;

  g_assert_nonnull (play);
  for (const TsPlay *p = play; p; p = p->previous)
    n_rolled += p->rolls ? p->rolls->len : 0;
  g_assert_cmpuint (n_rolled, ==, route->rolls->len);
  return play;
}

/* Whether this play settles the expectation: for the better if it is "possible". */
static gboolean
settles (const TsExpectation *expected, const TsPlay *play)
{
  TsWorld world = ts_play_get_world (play);

  return (expected->node == TS_NO_NODE || expected->node == play->node->index) &&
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
    if (state->play->node->index == node && state->play->node->text.pieces)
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
      g_autoptr (TsRoute) route = ts_report_dup_route (self->report, n);
      g_autoptr (TsPlay) play = route ? replay (self->brute->story, route) : NULL;

      g_assert_true (!play == (reach != TS_REACH_YES));
      g_assert_true (!play || play->node->index == n);
      g_assert_true (!first || reach != TS_REACH_NO || !self->is_exact);
      g_assert_true (reach != TS_REACH_UNKNOWN || !ts_report_is_complete (self->report));
      if (first && play && play->node->is_ending && self->is_shortest)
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
  if (brute->complete)
    g_assert_true (has_fault (brute, state, problem->code));
}

/* Every claim must be true, whether or not either search finished. */
static void
compare_claim (const Comparison *self, const TsProblem *problem)
{
  const Brute *brute = self->brute;
  guint node = problem->node ? ts_story_find (brute->story, problem->node) : TS_NO_NODE;
  g_autoptr (TsPlay) play = problem->route ? replay (brute->story, problem->route) : NULL;
  const TsExpectation *expected =
      problem->code == TS_PROBLEM_BROKEN_EXPECTATION ? expectation_of (brute, problem) : NULL;

  g_assert_true (!play || play->node->index == node);
  if (expected && expected->is_always)
    {
      g_assert_true (play && settles (expected, play));
      if (self->is_shortest && brute->complete)
        g_assert_cmpuint (play->n_steps, ==, count_steps_to_settle (brute, expected));
    }
  else if (!self->is_exact || problem->code == TS_PROBLEM_INCOMPLETE ||
           problem->code == TS_PROBLEM_EMPTY_PASSAGE)
    return;
  else if (expected)
    g_assert_cmpuint (count_steps_to_settle (brute, expected), ==, NEVER);
  else if (problem->code == TS_PROBLEM_UNREACHABLE)
    g_assert_null (first_at (brute, node));
  else if (problem->code == TS_PROBLEM_UNWINNABLE)
    g_assert_false (brute->any_win);
  else if (problem->code == TS_PROBLEM_DEAD_OPTION)
    g_assert_false (brute->offered[node][problem->option[0] - '1']);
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
        (!node || g_strcmp0 (ts_problems_get (problems, i)->node, node) == 0))
      {
        last = ts_problems_get (problems, i);
        n++;
      }
  g_assert_cmpuint (n, ==, wanted);
  n_due[code] += wanted;
  return last;
}

static void
compare_whole_node (const Comparison *self, const TsNode *node)
{
  const Brute *brute = self->brute;
  const TsProblems *problems = ts_report_get_problems (self->report);
  gboolean is_reached = first_at (brute, node->index) != NULL;
  guint shown = find_shown (brute, node->index);
  guint n_dead = 0;

  for (guint i = 0; is_reached && i < node->n_options; i++)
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
      const TsProblem *problem =
          assert_count (problems, fault_codes[f], node->id, n_steps != NEVER);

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
  for (TS_EACH (const TsExpectation, each, brute->expectations))
    n_broken += (count_steps_to_settle (brute, each) != NEVER) == each->is_always;
  assert_count (ts_report_get_problems (self->report), TS_PROBLEM_BROKEN_EXPECTATION, NULL,
                n_broken);
  assert_count (ts_report_get_problems (self->report), TS_PROBLEM_UNWINNABLE, NULL,
                has_win && !brute->any_win);
}

/* Also the steps that a shorter route has since replaced. */
static void
replay_every_step (const TsModel *model, const TsVerdict *verdict)
{
  for (guint32 step = 0; step < MIN (verdict->steps->len, 100); step++)
    {
      g_autoptr (TsRoute) route = ts_verdict_dup_route (verdict, model, step, NULL, NULL);
      g_autoptr (TsPlay) play = replay (model->story, route);

      g_assert_cmpuint (play->node->index, ==, ts_verdict_step (verdict, step)->node);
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
      guint64 work = 500000;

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
test_against_brute_force (void)
{
  const char *wanted = g_getenv ("TALESTEAD_TEST_STORIES");
  guint64 n_stories = wanted ? g_ascii_strtoull (wanted, NULL, 10) : N_STORIES;
  guint n_whole[N_METHODS] = { 0 };

  for (guint64 seed = 0; seed < n_stories; seed++)
    {
      g_autofree char *text = make_story (seed);
      g_autoptr (TsStory) story = ts_test_story (text);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (state_free);
      g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GArray) expectations = ts_expectations_read (story, NULL);
      Brute brute = { story, states, by_key, TRUE, .expectations = expectations };
      guint whole;

      if (g_test_verbose ())
        g_test_message ("%s", text);
      g_assert_cmpuint (expectations->len, ==, N_EXPECTED);
      search (&brute);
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
    g_assert_cmpuint (n_due[code], >, n_stories / 25);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/check/against-brute-force", test_against_brute_force);
  return g_test_run ();
}

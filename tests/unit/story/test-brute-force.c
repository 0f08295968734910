/* Compares the checker with a plain search that knows no reductions and drives the real player
 * through every choice and every roll. TALESTEAD_TEST_STORIES sets how many stories are tried. */
#include "base/random.h"
#include "story/play-private.h"
#include "support/stories.h"

#define N_STORIES 500
#define MAX_NODES 6
#define MAX_OPTIONS 3
#define MAX_BRUTE_STATES 600
#define N_FAULTS 3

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
  return g_string_free (g_string_append (text, "}}"), FALSE);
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
          self->links_to_win[n] |= self->links_to_win[node->options[i].target];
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
replay (TsStory *story, GStrv route, const GArray *rolls)
{
  TsPlay *play = ts_play_follow (story, 99, route, rolls, NULL);
  guint n_rolled = 0;

  g_assert_nonnull (play);
  for (const TsPlay *p = play; p; p = p->previous)
    n_rolled += p->rolls ? p->rolls->len : 0;
  g_assert_cmpuint (n_rolled, ==, rolls->len);
  return play;
}

static void
compare_endings (const Brute *brute, const TsReport *report)
{
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      const TsEnding *ending = ts_report_get_ending (report, i);
      const State *first = first_at (brute, ending->node);
      g_autoptr (GArray) rolls = NULL;
      g_auto (GStrv) route =
          ending->reach == TS_REACH_YES ? ts_report_dup_route (report, ending->node, &rolls) : NULL;
      g_autoptr (TsPlay) play = route ? replay (brute->story, route, rolls) : NULL;

      g_assert_true (!play || play->node->index == ending->node);
      g_assert_true (!first || ending->reach != TS_REACH_NO);
      g_assert_true (ending->reach != TS_REACH_UNKNOWN || !ts_report_is_complete (report));
      if (first && play)
        g_assert_cmpuint (play->n_steps, ==, first->play->n_steps);
    }
}

/* Every claim must be true, whether or not either search finished. */
static void
compare_claim (const Brute *brute, const TsProblem *problem)
{
  guint node = problem->node ? ts_story_find (brute->story, problem->node) : TS_NO_NODE;
  g_autoptr (TsPlay) play =
      problem->route ? replay (brute->story, problem->route, problem->rolls) : NULL;
  const State *state = play ? state_of (brute, play) : NULL;

  if (problem->code == TS_PROBLEM_UNREACHABLE)
    g_assert_null (first_at (brute, node));
  else if (problem->code == TS_PROBLEM_DEAD_OPTION)
    g_assert_false (brute->offered[node][problem->option[0] - '1']);
  else if (problem->code != TS_PROBLEM_INCOMPLETE)
    {
      g_assert_true (play && play->node->index == node);
      g_assert_true (problem->code != TS_PROBLEM_STUCK || is_stuck (play));
      g_assert_true (problem->code != TS_PROBLEM_SOFT_LOCK || !state || !state->can_win);
      g_assert_true (problem->code != TS_PROBLEM_TRAP || !state || !state->can_end);
      if (brute->complete)
        g_assert_true (has_fault (brute, state, problem->code));
    }
}

static guint
count (const TsProblems *problems, TsProblemCode code, guint *shortest)
{
  guint n = 0;

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);

      n += problem->code == code;
      if (problem->code == code && shortest)
        *shortest = MIN (*shortest, g_strv_length (problem->route));
    }
  return n;
}

/* When both have finished, the checker must also have missed nothing. */
static void
compare_whole (const Brute *brute, const TsProblems *problems, guint *n_with_fault)
{
  guint n_unreachable = 0, n_dead = 0;

  for (guint n = 0; n < ts_story_count_nodes (brute->story); n++)
    {
      n_unreachable += !first_at (brute, n);
      for (guint i = 0; first_at (brute, n) && i < ts_story_get_node (brute->story, n)->n_options;
           i++)
        n_dead += !brute->offered[n][i];
    }
  g_assert_cmpuint (count (problems, TS_PROBLEM_UNREACHABLE, NULL), ==, n_unreachable);
  g_assert_cmpuint (count (problems, TS_PROBLEM_DEAD_OPTION, NULL), ==, n_dead);

  for (guint f = 0; f < N_FAULTS; f++)
    {
      guint expected = G_MAXUINT, shortest = G_MAXUINT;

      for (guint s = brute->states->len; s-- > 0;)
        if (has_fault (brute, brute->states->pdata[s], fault_codes[f]))
          expected = ((State *) brute->states->pdata[s])->play->n_steps;
      n_with_fault[f] += count (problems, fault_codes[f], &shortest) > 0;
      g_assert_cmpuint (shortest, ==, expected);
    }
}

static void
test_against_brute_force (void)
{
  const char *wanted = g_getenv ("TALESTEAD_TEST_STORIES");
  guint64 n_stories = wanted ? g_ascii_strtoull (wanted, NULL, 10) : N_STORIES;
  guint n_whole = 0, n_with_fault[N_FAULTS] = { 0 };

  for (guint64 seed = 0; seed < n_stories; seed++)
    {
      g_autofree char *text = make_story (seed);
      g_autoptr (TsStory) story = ts_test_story (text);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (state_free);
      g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      Brute brute = { story, states, by_key, TRUE };

      if (g_test_verbose ())
        g_test_message ("%s", text);
      search (&brute);

      /* Also with a limit so low that most searches stop. */
      for (guint max_states = 6; max_states <= 6000; max_states *= 1000)
        {
          g_autoptr (TsProblems) problems = ts_problems_new ();
          g_autoptr (TsReport) report =
              ts_story_check (story, &(TsCheckOptions){ max_states }, problems, NULL);

          compare_endings (&brute, report);
          for (guint i = 0; i < ts_problems_get_length (problems); i++)
            compare_claim (&brute, ts_problems_get (problems, i));

          if (brute.complete && max_states > 6)
            {
              g_assert_true (ts_report_is_complete (report));
              compare_whole (&brute, problems, n_with_fault);
              n_whole++;
            }
        }
    }

  g_test_message ("%u compared whole: %u stuck, %u with traps, %u with soft-locks", n_whole,
                  n_with_fault[0], n_with_fault[1], n_with_fault[2]);
  g_assert_cmpuint (n_whole, >, n_stories * 6 / 10);
  for (guint f = 0; f < N_FAULTS; f++)
    g_assert_cmpuint (n_with_fault[f], >, n_stories / 50);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/check/against-brute-force", test_against_brute_force);
  return g_test_run ();
}

/* The searches leave out the texts and lists that no condition reads, and so cannot see one pass
 * its limit. One that runs away does so in almost any long play, so a few real plays find it. */
#include <glib/gi18n.h>

#include "base/random.h"
#include "story/check/faults.h"
#include "story/play.h"

#define N_PLAYS 6
#define MAX_CHOICES (TS_MAX_ITEMS + 200)

/* Any choice that does not end the story. Every other play keeps to its last, while it can. */
static TsPlay *
play_on (TsPlay *play, gboolean repeats, TsRandom *random)
{
  const TsNode *node = ts_play_get_node (play);
  const TsOption *last = ts_play_get_taken (play);
  const TsOption *again = repeats && last ? ts_node_find_option (node, last->key) : NULL;
  guint first =
      again ? (guint) (again - node->options) : ts_random_below (random, MAX (node->n_options, 1));

  for (guint i = 0; i < node->n_options; i++)
    {
      g_autoptr (TsPlay) next =
          ts_play_answer (play, node->options[(first + i) % node->n_options].key, NULL, NULL, NULL);

      if (next && (ts_play_get_halt (next) == TS_HALT_LENGTH ||
                   (!ts_play_get_fault (next) && !ts_play_has_ended (next))))
        return g_steal_pointer (&next);
    }
  return NULL;
}

static TsRoute *
retrace (const TsPlay *last)
{
  g_autoptr (GPtrArray) moments = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) answers = g_strv_builder_new ();
  GArray *rolls = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const TsPlay *play = last; play; play = ts_play_get_previous (play))
    g_ptr_array_insert (moments, 0, (gpointer) play);
  for (TS_EACH_POINTER (const TsPlay, play, moments))
    {
      if (ts_play_get_taken (play))
        g_strv_builder_add (keys, ts_play_get_taken (play)->key);
      if (ts_play_get_answer (play))
        g_strv_builder_add (answers, ts_play_get_answer (play));
      if (ts_play_get_rolls (play))
        g_array_append_vals (rolls, ts_play_get_rolls (play)->data, ts_play_get_rolls (play)->len);
    }
  return ts_route_new (g_strv_builder_end (keys), rolls, g_strv_builder_end (answers));
}

static void
report (const TsPlay *play, TsProblems *problems)
{
  const TsStory *story = ts_play_get_story (play);
  const TsNode *node = ts_play_get_node (play);
  g_autofree char *name = ts_node_quote (node);
  TsProblem *problem = ts_spot_report (
      &(TsSpot){ ts_story_get_source (story), problems, node->id },
      ts_story_get_span (story, node->index)->name_start, TS_PROBLEM_LIMIT,
      _ ("The story can come to a stop in “%s”. %s"), name, ts_play_get_fault (play));

  if (problem)
    problem->route = retrace (play);
}

void
ts_faults_report_excess (const TsModel *model, TsProblems *problems, GCancellable *cancellable)
{
  /* A copy, so that what these plays make does not stay in the story's pool. */
  g_autoptr (TsStory) story =
      model->grows ? ts_story_new (ts_story_get_source (model->story), NULL) : NULL;
  TsRandom random = ts_random_stream (0, "excess");

  for (guint i = 0; story && i < N_PLAYS; i++)
    {
      g_autoptr (TsPlay) play = ts_play_start (story, i, NULL, NULL);

      while (play && !ts_play_get_halt (play) && ts_play_count_steps (play) < MAX_CHOICES &&
             !g_cancellable_is_cancelled (cancellable))
        {
          g_autoptr (TsPlay) before = play;

          play = play_on (before, i % 2 == 1, &random);
        }
      if (play && ts_play_get_halt (play) == TS_HALT_LENGTH)
        {
          report (play, problems);
          return;
        }
    }
}

#include "story/check/odds.h"

#include <glib/gi18n.h>

#include "story/check/walker.h"

/* A player gives up after this many choices, and two more for each passage. */
#define PATIENCE 2000

/* A passage that only diverts is counted as it is passed, but an ending only if it is shown. */
static void
count_player (TsOdds *self, const TsWalker *walker, guint player, guint *last_player)
{
  const TsCoreNode *node = walker->node;

  if (walker->model->passages[node->passage]->is_ending ? node->kind != TS_CORE_SHOWN
                                                        : !node->is_entry)
    return;

  self->n_seeing[node->passage] += last_player[node->passage] != player;
  last_player[node->passage] = player;
}

TsOdds *
ts_odds_sample (TsStory *story, guint n_players, guint64 seed, GCancellable *cancellable)
{
  guint n_nodes = ts_story_count_nodes (story);
  g_autoptr (TsModel) model = ts_model_new (story, NULL, NULL, cancellable);
  g_autoptr (TsOdds) self = TS_NEW (TsOdds, ts_story_ref (story), n_players,
                                    g_new0 (guint, n_nodes), .max_choices = PATIENCE + 2 * n_nodes);
  g_autofree guint *last_player = g_new0 (guint, n_nodes);
  g_auto (TsWalker) walker = { 0 };
  guint16 options[TS_MAX_OFFERS];

  if (!model)
    return NULL;

  ts_walker_init (&walker, model, seed);
  for (guint player = 1; player <= n_players; player++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      ts_walker_restart (&walker);
      for (guint n_choices = 0;; n_choices++)
        {
          guint n, n_passes = 0;

          do
            count_player (self, &walker, player, last_player);
          while (n_passes++ < TS_MAX_PASSES && ts_walker_pass (&walker));

          n = ts_walker_list_options (&walker, options);
          if (n == 0 || walker.node->is_silent || n_choices == self->max_choices)
            break;
          ts_walker_take (&walker, options[ts_random_below (&walker.random, n)]);
        }
      self->n_unfinished += !walker.node->is_ending;
    }
  return g_steal_pointer (&self);
}

void
ts_odds_free (TsOdds *self)
{
  ts_story_unref (self->story);
  g_free (self->n_seeing);
  g_free (self);
}

char *
ts_odds_format_share (double share)
{
  if (share > 0 && share < 0.001)
    return g_strdup_printf (_ ("under %.1f%%"), 0.1);
  if (share > 0.999 && share < 1)
    return g_strdup_printf (_ ("over %.1f%%"), 99.9);
  return g_strdup_printf (C_ ("percentage", "%.*f%%"),
                          share > 0 && share < 1 && (share < 0.0995 || share > 0.99), 100 * share);
}

#include "story/check/building/flow.h"

static void
add_targets (GArray *targets, const TsBranches *branches)
{
  for (TS_EACH_BRANCH (branch, branches))
    if (branch->kind == TS_BRANCH_GO && branch->target != TS_NO_NODE)
      g_array_append_val (targets, branch->target);
}

/* One more vertex, after the passages, leads to all that have diverts. */
static TsLinks
list_links (const TsModel *model, gboolean of_options)
{
  GArray *targets = g_array_sized_new (FALSE, FALSE, sizeof (guint32), 1);
  TsLinks links = { model->n_passages + 1, g_new (guint32, model->n_passages + 2) };

  for (guint p = 0; p < model->n_passages; p++)
    {
      links.starts[p] = targets->len;
      add_targets (targets, &model->passages[p]->diverts);
      for (guint i = 0; of_options && i < model->passages[p]->n_options; i++)
        add_targets (targets, &model->passages[p]->options[i].branches);
    }
  links.starts[model->n_passages] = targets->len;
  for (guint32 p = 0; p < model->n_passages; p++)
    g_array_append_vals (targets, &p, model->passages[p]->diverts.n > 0);
  links.starts[links.n] = targets->len;
  links.targets = (guint32 *) g_array_free (targets, FALSE);
  return links;
}

guint8 *
ts_flow_find_returns (const TsModel *model)
{
  guint8 *returns = g_new0 (guint8, model->n_passages + 1);
  g_auto (TsLinks) links = { 0 };
  g_auto (TsLinks) sources = { 0 };

  if (ts_story_get_format (model->story) < 2)
    return returns;

  for (guint p = 0; p < model->n_passages; p++)
    for (guint i = 0; i < model->passages[p]->n_options; i++)
      returns[p] |=
          ts_option_get_last_branch (&model->passages[p]->options[i])->kind == TS_BRANCH_RETURN;
  links = list_links (model, TRUE);
  sources = ts_links_reverse (&links);
  ts_links_spread (&sources, returns);
  return returns;
}

static gboolean
rolls_dice (const TsAssignment *first)
{
  for (const TsAssignment *each = first; each; each = each->next)
    if (each->value->has_dice || rolls_dice (each->then))
      return TRUE;
  return FALSE;
}

enum
{
  IS_CIRCLE = 1 << 0,
  ROLLS = 1 << 1,
  HAS_EXIT = 1 << 2,
  IS_LUCKY = IS_CIRCLE | ROLLS | HAS_EXIT,
};

guint32 *
ts_flow_find_lucky_circles (const TsModel *model)
{
  guint n = model->n_passages;
  g_auto (TsLinks) links = { 0 };
  g_autofree guint32 *loops = NULL;
  g_autofree guint8 *traits = NULL;
  gboolean may_halt;

  if (ts_story_get_format (model->story) < 2)
    return NULL;

  links = list_links (model, FALSE);
  loops = g_new (guint32, n + 1);
  traits = g_new0 (guint8, n + 1);
  may_halt = links.starts[n + 1] - links.starts[n] > TS_MAX_DIVERTS;
  g_array_unref (ts_links_order (&links, n, loops));

  for (guint p = 0; p < n; p++)
    for (guint32 i = links.starts[p]; i < links.starts[p + 1]; i++)
      {
        gboolean stays_in = loops[links.targets[i]] == loops[p];

        traits[loops[p]] |=
            (stays_in ? IS_CIRCLE : 0) | (rolls_dice (model->passages[p]->set) ? ROLLS : 0) |
            (!stays_in || !ts_branches_are_sure (&model->passages[p]->diverts) ? HAS_EXIT : 0);
        may_halt |= stays_in;
      }
  for (guint p = 0; p < n; p++)
    loops[p] =
        links.starts[p] < links.starts[p + 1] && traits[loops[p]] == IS_LUCKY ? loops[p] + 1 : 0;
  return may_halt ? g_steal_pointer (&loops) : NULL;
}

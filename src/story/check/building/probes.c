/* Turns each {if}, each expectation and a question into the one kind of thing that searches find.
 */
#include "story/check/building/builder.h"

/* Each probe copies the conditions round it, so nested {if}s could fill the memory. Texts past this
 * many operands in all are not looked into. */
#define BUDGET 4000000

/* The probes of one text, which are made once and apply wherever it is shown. */
typedef struct
{
  guint first, end;
  guint last_node;     /* where it was last found to be shown */
  GPtrArray *includes; /* TsPiece */
} Probed;

typedef struct
{
  TsBuilder *builder;
  GHashTable *texts; /* from a text's first piece to its Probed */
  TsProbe place;
  gboolean is_shared; /* the text is shown in passages other than its own */
} Scan;

static void
probed_free (gpointer data)
{
  g_ptr_array_unref (((Probed *) data)->includes);
  g_free (data);
}

gboolean
ts_markup_has_forks (const TsMarkup *text)
{
  for (const TsPiece *piece = text->pieces; piece; piece = piece->next)
    if (piece->kind == TS_PIECE_IF || piece->kind == TS_PIECE_INCLUDE)
      return TRUE;
  return FALSE;
}

/* Luck can go either way, and visits() in a shared text is no one passage's. */
static gboolean
can_probe (const Scan *self, const TsExpr *condition)
{
  return condition && !ts_expr_has_kind (condition, TS_EXPR_LUCK) &&
         !(self->is_shared && ts_expr_asks_about_here (condition));
}

static TsExpr *
translate (const Scan *self, const TsExpr *condition, gboolean holds)
{
  TsExpr *copy = can_probe (self, condition)
                     ? ts_builder_translate (self->builder, condition, self->place.owner->index)
                     : NULL;

  return copy && !holds ? ts_expr_apply ("not", copy, NULL) : copy;
}

static gssize
count_operands (const TsExpr *first)
{
  gssize n = 0;

  for (const TsExpr *expr = first; expr; expr = expr->next)
    n += 1 + count_operands (expr->first);
  return n;
}

/* given, which may be NULL, is what must hold for these pieces to be shown. */
static void
scan_pieces (Scan *self, const TsPiece *first, const TsExpr *given, guint outer)
{
  GArray *probes = self->builder->model->probes;

  for (const TsPiece *piece = first; piece; piece = piece->next)
    for (guint side = 0; side < 2 && piece->kind == TS_PIECE_IF && self->builder->budget > 0;
         side++)
      {
        TsProbe probe = self->place;

        probe.branch = side == 0 ? piece->then : piece->otherwise;
        probe.condition = probe.branch ? translate (self, piece->expr, side == 0) : NULL;
        if (!probe.condition)
          {
            scan_pieces (self, probe.branch, given, outer);
            continue;
          }

        probe.fork = piece;
        probe.outer = outer;
        probe.condition = ts_expr_and (probe.condition, ts_expr_copy (given));
        self->builder->budget -= count_operands (given);
        g_array_append_val (probes, probe);
        scan_pieces (self, probe.branch, probe.condition, probes->len);
      }
}

static Probed *
get_probed (Scan *self, const TsNode *owner, const TsOption *option, const TsMarkup *text)
{
  const TsModel *model = self->builder->model;
  Probed *probed = g_hash_table_lookup (self->texts, text->pieces);
  g_autoptr (TsExpr) given = NULL;

  if (probed)
    return probed;

  self->place =
      (TsProbe){ TS_PROBE_TEXT, TS_NO_NODE, .node = TS_NO_NODE, owner, option, .text = text };
  self->is_shared =
      !owner->id || (text == &owner->text && self->builder->is_included[owner->index]);
  if (option && (text == &option->locked || (text == &option->text && !option->locked.written)))
    given = translate (self, option->condition, text == &option->text);

  probed = TS_NEW (Probed, model->probes->len, .last_node = TS_NO_NODE, g_ptr_array_new ());
  scan_pieces (self, text->pieces, given, 0);
  probed->end = model->probes->len;
  ts_markup_list_includes (text, probed->includes);
  g_hash_table_insert (self->texts, text->pieces, probed);
  return probed;
}

static void
show (Scan *self, TsCoreNode *node, const TsNode *owner, const TsOption *option,
      const TsMarkup *text)
{
  const TsModel *model = self->builder->model;
  Probed *probed = text->pieces ? get_probed (self, owner, option, text) : NULL;

  if (!probed || probed->last_node == node->index)
    return;

  for (guint p = probed->first; p < probed->end; p++)
    {
      node->probes = g_array_append_val (
          node->probes ? node->probes : g_array_new (FALSE, FALSE, sizeof p), p);
      g_array_index (model->probes, TsProbe, p).node =
          probed->last_node == TS_NO_NODE ? node->index : TS_NO_NODE;
    }
  probed->last_node = node->index;
  self->builder->budget -= probed->end - probed->first + probed->includes->len;

  for (TS_EACH_POINTER (const TsPiece, include, probed->includes))
    show (self, node, model->passages[include->node], NULL, &model->passages[include->node]->text);
}

static void
scan_node (Scan *self, TsCoreNode *node)
{
  const TsModel *model = self->builder->model;
  const TsNode *passage = model->passages[node->passage];
  const TsNode *everywhere = ts_story_get_everywhere (model->story);

  show (self, node, passage, NULL, &passage->text);
  show (self, node, passage, NULL, &passage->prompt);
  show (self, node, everywhere, NULL, &everywhere->text);
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsNode *owner = i < passage->n_own_options ? passage : everywhere;
      const TsOption *option = &passage->options[i];

      show (self, node, owner, option, &option->text);
      show (self, node, owner, option, &option->locked);
      if (ts_markup_has_forks (&option->reply))
        show (self, model->nodes[node->options[i].target], owner, option, &option->reply);
    }
}

/* A probe that lacked some of its nodes would seem dead when it is not. */
static void
forget_probes (TsModel *model)
{
  g_array_set_size (model->probes, 0);
  for (guint n = 0; n < model->n_nodes; n++)
    g_clear_pointer (&model->nodes[n]->probes, g_array_unref);
}

void
ts_builder_probe_texts (TsBuilder *self)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (NULL, NULL, NULL, probed_free);
  TsModel *model = self->model;
  Scan scan = { self, texts };
  guint n = 0;

  self->budget = BUDGET;
  for (; n < model->n_nodes && self->budget > 0; n++)
    if (model->nodes[n]->kind == TS_CORE_SHOWN)
      scan_node (&scan, model->nodes[n]);
  if (n < model->n_nodes && ts_story_get_format (model->story) >= 2)
    forget_probes (model);
  model->n_text_probes = model->probes->len;
}

void
ts_builder_add_probe (TsBuilder *self, const TsProbe *written)
{
  TsModel *model = self->model;
  TsProbe probe = { written->kind,
                    written->passage,
                    ts_builder_translate (self, written->condition, written->passage),
                    written->offset,
                    g_strdup (written->written),
                    written->passage };

  /* Of a passage that is never shown, its entry will do. */
  for (guint n = model->n_passages, n_shown = probe.passage != TS_NO_NODE &&
                                              model->nodes[probe.passage]->kind == TS_CORE_SHOWN;
       n < model->n_nodes; n++)
    if (model->nodes[n]->passage == probe.passage && model->nodes[n]->kind == TS_CORE_SHOWN)
      probe.node = n_shown++ == 0 ? n : TS_NO_NODE;
  if (probe.kind == TS_PROBE_ALWAYS)
    probe.condition = ts_expr_apply ("not", probe.condition, NULL);
  g_array_append_val (model->probes, probe);
}

/* Lays the passages out as nodes. Branches, diverts and calls become options of silent nodes. */
#include "story/check/building/builder.h"
#include "story/check/building/flow.h"

/* The guard of each of a fork's options denies all the conditions before it, so forks stay small.
 */
#define MAX_FORK 8

/* Of passages, in the copies that side scenes have for their callers. */
#define MAX_COPIES(n_passages) (5000 + 8 * (n_passages))

/* A passage, with the calls that are open when it is entered. */
typedef struct _Scene Scene;
struct _Scene
{
  guint passage;
  const Scene *caller; /* NULL if there is none, if it cannot be returned to, or without copies */
  guint n_callers;
  TsCoreNode *entry;
  TsCoreNode *shown; /* may be the entry, or NULL */
};

typedef struct
{
  TsBuilder *builder;
  TsModel *model;
  GPtrArray *nodes;
  GPtrArray *scenes;   /* those that are not the first of their passage */
  GHashTable *by_call; /* the same, as a set */
  Scene *firsts;       /* for each passage */
  GPtrArray *pending;  /* scenes whose options are still to be made */
  guint8 *may_return;

  guint32 *lucky; /* as ts_flow_find_lucky_circles() gives it */
  guint32 hops;   /* the slot that counts diverts, if there is need */

  /* Without copies, slots hold the callers, the latest first, by their place in this list + 1. */
  gboolean copies;
  guint32 stack;
  GPtrArray *callers;
  GHashTable *caller_numbers;
  TsCoreNode *way_back; /* the fork that every return goes through, or NULL */
} Layout;

static guint
scene_hash (gconstpointer data)
{
  const Scene *self = data;

  return self->passage * 31 + g_direct_hash (self->caller);
}

static gboolean
scene_equal (gconstpointer a, gconstpointer b)
{
  const Scene *first = a, *second = b;

  return first->passage == second->passage && first->caller == second->caller;
}

static TsCoreNode *
add_node (Layout *self, guint index, guint passage, TsCoreKind kind)
{
  TsCoreNode *node = TS_NEW (TsCoreNode, index == TS_NO_NODE ? self->nodes->len : index, passage,
                             kind, .is_silent = kind == TS_CORE_ENTRY || kind == TS_CORE_FORK);

  if (index == TS_NO_NODE)
    g_ptr_array_add (self->nodes, node);
  else
    self->nodes->pdata[index] = node;
  return node;
}

static void
give_options (Layout *self, TsCoreNode *node, guint n)
{
  node->n_options = n;
  node->options = g_new (TsCoreOption, n);
  for (guint i = 0; i < n; i++)
    node->options[i] = (TsCoreOption){ .target = TS_NO_NODE, .leaves = TS_NO_NODE };
  self->builder->budget -= 1 + n;
}

static void
open_scene (Layout *self, Scene *scene, guint index)
{
  const TsNode *passage = self->model->passages[scene->passage];

  scene->entry = add_node (self, index, scene->passage,
                           passage->diverts.n > 0 ? TS_CORE_ENTRY : TS_CORE_SHOWN);
  scene->entry->is_entry = TRUE;
  scene->entry->fault = passage->fault != NULL;
  scene->entry->is_silent &= !passage->fault;
  scene->entry->may_circle = scene->entry->is_silent && self->lucky && self->lucky[scene->passage];
  scene->shown = passage->diverts.n == 0 ? scene->entry
                 : ts_branches_are_sure (&passage->diverts)
                     ? NULL
                     : add_node (self, TS_NO_NODE, scene->passage, TS_CORE_SHOWN);
  if (scene->shown)
    {
      scene->shown->is_ending = passage->is_ending;
      scene->shown->outcome = passage->outcome;
    }
  g_ptr_array_add (self->pending, scene);
}

static const Scene *
find_scene (Layout *self, guint passage, const Scene *caller)
{
  Scene wanted = { passage, self->may_return[passage] ? caller : NULL };
  Scene *scene = &self->firsts[passage];

  wanted.n_callers = wanted.caller ? wanted.caller->n_callers + 1 : 0;
  if (!scene->entry)
    {
      *scene = wanted;
      open_scene (self, scene, passage);
    }
  else if (scene->caller != wanted.caller &&
           !(scene = g_hash_table_lookup (self->by_call, &wanted)))
    {
      scene = g_memdup2 (&wanted, sizeof wanted);
      g_ptr_array_add (self->scenes, scene);
      g_hash_table_add (self->by_call, scene);
      open_scene (self, scene, TS_NO_NODE);
    }
  return scene;
}

static TsExpr *
compare (Layout *self, guint32 slot, const char *op, guint number)
{
  return ts_expr_apply (op, ts_builder_read (self->builder, slot), ts_expr_new_number (number));
}

/* One up or down, within 0 and limit. */
static void
step (Layout *self, TsCoreOption *option, guint32 slot, int by, guint limit)
{
  TsExpr *sum = ts_expr_apply ("+", ts_builder_read (self->builder, slot), ts_expr_new_number (by));

  ts_builder_assign (
      self->builder, &option->set, slot,
      ts_expr_apply (by > 0 ? "min" : "max", sum, ts_expr_new_number (by > 0 ? limit : 0)));
}

/* Sends option to a fork at which play halts if the slot is at its limit. Returns the fork's other
 * option, which counts one more. */
static TsCoreOption *
count_or_halt (Layout *self, const Scene *from, TsCoreOption *option, guint32 slot, guint limit,
               TsCoreKind halt)
{
  TsCoreNode *fork = add_node (self, TS_NO_NODE, from->passage, TS_CORE_FORK);

  option->target = fork->index;
  give_options (self, fork, 2);
  fork->options[0].condition = compare (self, slot, "<", limit);
  fork->options[1].condition = compare (self, slot, ">=", limit);
  fork->options[1].target = add_node (self, TS_NO_NODE, from->passage, halt)->index;
  step (self, &fork->options[0], slot, 1, limit);
  return &fork->options[0];
}

static void
enter (Layout *self, TsCoreOption *option, guint passage, const Scene *caller, gboolean is_divert)
{
  option->target =
      self->may_return[passage] ? find_scene (self, passage, caller)->entry->index : passage;
  option->enters = TRUE;
  if (self->lucky && !is_divert && self->model->passages[passage]->diverts.n > 0)
    ts_builder_assign (self->builder, &option->set, self->hops, ts_expr_new_number (0));
}

static guint32
get_stack (Layout *self)
{
  if (self->stack == TS_NO_SLOT)
    for (guint i = 0; i < TS_MAX_CALLS; i++)
      self->stack = ts_builder_add_own_slot (self->builder, ts_value_from_number (0)) - i;
  return self->stack;
}

static void
push_caller (Layout *self, const Scene *from, TsCoreOption *option)
{
  guint32 stack = get_stack (self);

  if (!g_hash_table_contains (self->caller_numbers, from))
    {
      g_ptr_array_add (self->callers, from->shown);
      g_hash_table_insert (self->caller_numbers, (gpointer) from,
                           GUINT_TO_POINTER (self->callers->len));
    }
  for (guint32 slot = stack + TS_MAX_CALLS - 1; slot > stack; slot--)
    ts_builder_assign (self->builder, &option->set, slot,
                       ts_builder_read (self->builder, slot - 1));
  ts_builder_assign (
      self->builder, &option->set, stack,
      ts_expr_new_number (GPOINTER_TO_UINT (g_hash_table_lookup (self->caller_numbers, from))));
}

/* Sends option to whichever of these callers is the latest, and forgets that call. */
static void
go_back_among (Layout *self, TsCoreOption *option, guint passage, guint first, guint n)
{
  guint32 stack = get_stack (self);
  TsCoreNode *fork;

  for (guint32 slot = stack; n == 1 && slot < stack + TS_MAX_CALLS; slot++)
    ts_builder_assign (self->builder, &option->set, slot,
                       slot + 1 < stack + TS_MAX_CALLS ? ts_builder_read (self->builder, slot + 1)
                                                       : ts_expr_new_number (0));
  if (n == 1)
    {
      option->target = ((const TsCoreNode *) self->callers->pdata[first])->index;
      return;
    }

  fork = add_node (self, TS_NO_NODE, passage, TS_CORE_FORK);
  option->target = fork->index;
  give_options (self, fork, 2);
  fork->options[0].condition = compare (self, stack, "<=", first + n / 2);
  fork->options[1].condition = compare (self, stack, ">", first + n / 2);
  go_back_among (self, &fork->options[0], passage, first, n / 2);
  go_back_among (self, &fork->options[1], passage, first + n / 2, n - n / 2);
}

static void
call (Layout *self, const Scene *from, TsCoreOption *option, guint passage)
{
  if (from->n_callers == TS_MAX_CALLS)
    {
      option->target = add_node (self, TS_NO_NODE, from->passage, TS_CORE_TOO_DEEP)->index;
      return;
    }

  option = count_or_halt (self, from, option, ts_builder_get_depth (self->builder), TS_MAX_CALLS,
                          TS_CORE_TOO_DEEP);
  if (!self->copies)
    push_caller (self, from, option);
  enter (self, option, passage, self->copies ? from : NULL, FALSE);
}

static void
go_back (Layout *self, const Scene *from, TsCoreOption *option)
{
  if (!self->copies && !self->way_back)
    self->way_back = add_node (self, TS_NO_NODE, from->passage, TS_CORE_FORK);

  /* If nothing has called, the option's guard does not hold. */
  option->target = (self->way_back ? self->way_back
                    : from->caller ? from->caller->shown
                                   : from->shown)
                       ->index;
  step (self, option, ts_builder_get_depth (self->builder), -1, TS_MAX_CALLS);
}

static void
divert (Layout *self, const Scene *from, TsCoreOption *option, guint passage)
{
  if (self->lucky && (!self->lucky[passage] || self->lucky[passage] != self->lucky[from->passage]))
    option = count_or_halt (self, from, option, self->hops, TS_MAX_DIVERTS, TS_CORE_CIRCLE);
  enter (self, option, passage, from->caller, TRUE);
}

static void
follow (Layout *self, const Scene *from, TsCoreOption *option, const TsBranch *branch,
        gboolean is_divert)
{
  ts_assignments_append (&option->set,
                         ts_builder_translate_set (self->builder, branch->set, from->passage));
  option->leaves = branch->kind == TS_BRANCH_STAY ? TS_NO_NODE : from->passage;

  if (branch->kind == TS_BRANCH_STAY)
    option->target = from->shown->index;
  else if (branch->kind == TS_BRANCH_RETURN)
    go_back (self, from, option);
  else if (branch->target == TS_NO_NODE)
    option->fault = TRUE;
  else if (branch->kind == TS_BRANCH_CALL)
    call (self, from, option, branch->target);
  else if (is_divert)
    divert (self, from, option, branch->target);
  else
    enter (self, option, branch->target, from->caller, FALSE);
}

/* That none of these holds. */
static TsExpr *
deny (Layout *self, const Scene *from, const TsBranch *first, guint n)
{
  TsExpr *none = NULL;

  for (guint i = n; i-- > 0;)
    none = ts_expr_and (
        first[i].condition
            ? ts_expr_apply (
                  "not", ts_builder_translate (self->builder, first[i].condition, from->passage),
                  NULL)
            : ts_expr_new_flag (FALSE),
        none);
  return none;
}

/* If none of a passage's diverts holds, it is shown. */
static void
fill_fork (Layout *self, const Scene *from, TsCoreNode *fork, const TsBranches *branches,
           gboolean is_divert)
{
  for (guint done = 0; fork; done += MAX_FORK)
    {
      const TsBranch *first = branches->items + done;
      guint n = MIN (branches->n - done, MAX_FORK);
      TsCoreNode *next =
          done + n < branches->n ? add_node (self, TS_NO_NODE, from->passage, TS_CORE_FORK) : NULL;
      const TsCoreNode *otherwise = next ? next : is_divert ? from->shown : NULL;

      give_options (self, fork, n + (otherwise != NULL));
      for (guint i = 0; i < n; i++)
        {
          TsExpr *own = ts_builder_translate (self->builder, first[i].condition, from->passage);

          fork->options[i].condition = ts_expr_and (own, deny (self, from, first, i));
          fork->options[i].branch = own ? &first[i] : NULL;
          follow (self, from, &fork->options[i], &first[i], is_divert);
        }
      if (otherwise)
        {
          fork->options[n].condition = deny (self, from, first, n);
          fork->options[n].target = otherwise->index;
        }
      fork = next;
    }
}

static void
fill_option (Layout *self, const Scene *from, TsCoreOption *option, const TsOption *written)
{
  TsBuilder *builder = self->builder;
  TsExpr *guard = ts_builder_translate (builder, written->guard, from->passage);
  TsCoreNode *fork;

  option->fault = written->fault != NULL;
  option->condition =
      ts_expr_and (guard, ts_builder_translate (builder, written->condition, from->passage));
  option->ask = option->set = written->ask ? ts_builder_ask (builder, written->ask) : NULL;
  ts_assignments_append (&option->set,
                         ts_builder_translate_set (builder, written->set, from->passage));

  /* A reply is worked out between the option's set and its branches, so its probes need a node
   * there. */
  if (written->branches.n == 1 && !ts_markup_has_forks (&written->reply))
    {
      follow (self, from, option, written->branches.items, FALSE);
      return;
    }

  fork = add_node (self, TS_NO_NODE, from->passage, TS_CORE_FORK);
  option->target = fork->index;
  option->leaves = ts_option_stays (written) ? TS_NO_NODE : from->passage;
  fill_fork (self, from, fork, &written->branches, FALSE);
}

static void
fill_scene (Layout *self, const Scene *scene)
{
  const TsNode *passage = self->model->passages[scene->passage];

  if (!passage->fault)
    scene->entry->set = ts_builder_translate_set (self->builder, passage->set, scene->passage);
  if (passage->diverts.n > 0)
    fill_fork (self, scene, scene->entry, &passage->diverts, TRUE);
  if (!scene->shown)
    return;

  give_options (self, scene->shown, passage->n_options);
  for (guint i = 0; i < passage->n_options; i++)
    fill_option (self, scene, &scene->shown->options[i], &passage->options[i]);
}

static gboolean
fill_scenes (Layout *self, GCancellable *cancellable)
{
  guint n_filled = 0;

  /* Those that need no copies go in the order of the file, which is the order of their memory. */
  for (guint p = 0; p < self->model->n_passages; p++)
    if (!self->may_return[p])
      find_scene (self, p, NULL);

  find_scene (self, ts_story_get_start (self->model->story), NULL);
  for (guint p = 0; p < self->model->n_passages; p++)
    {
      for (; n_filled < self->pending->len; n_filled++)
        {
          if (g_cancellable_is_cancelled (cancellable) || self->builder->budget <= 0 ||
              self->scenes->len > MAX_COPIES (self->model->n_passages))
            return FALSE;
          fill_scene (self, self->pending->pdata[n_filled]);
        }
      if (!self->firsts[p].entry)
        find_scene (self, p--, NULL);
    }

  if (self->way_back)
    {
      give_options (self, self->way_back, self->callers->len > 0);
      if (self->callers->len > 0)
        go_back_among (self, self->way_back->options, self->way_back->passage, 0,
                       self->callers->len);
    }
  return self->builder->budget > 0;
}

gboolean
ts_builder_add_nodes (TsBuilder *builder, gboolean copies, GCancellable *cancellable)
{
  TsModel *model = builder->model;
  g_autoptr (GPtrArray) scenes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_call = g_hash_table_new (scene_hash, scene_equal);
  g_autofree Scene *firsts = g_new0 (Scene, model->n_passages);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  g_autofree guint8 *may_return = ts_flow_find_returns (model);
  g_autofree guint32 *lucky = ts_flow_find_lucky_circles (model);
  g_autoptr (GPtrArray) callers = g_ptr_array_new ();
  g_autoptr (GHashTable) caller_numbers = g_hash_table_new (NULL, NULL);
  Layout self = { builder,
                  model,
                  g_ptr_array_new (),
                  scenes,
                  by_call,
                  firsts,
                  pending,
                  may_return,
                  lucky,
                  lucky ? ts_builder_add_own_slot (builder, ts_value_from_number (0)) : TS_NO_SLOT,
                  copies,
                  TS_NO_SLOT,
                  callers,
                  caller_numbers };
  gboolean is_whole;

  g_ptr_array_set_size (self.nodes, (int) model->n_passages);
  is_whole = fill_scenes (&self, cancellable);
  model->n_nodes = self.nodes->len;
  model->nodes = (TsCoreNode **) g_ptr_array_free (self.nodes, FALSE);
  return is_whole;
}

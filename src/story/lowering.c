#include "story/lowering.h"

#include "story/includes.h"
#include "story/operators.h"

TsAssignment *
ts_lower_assignment (const TsStory *story, guint variable, TsExpr *value)
{
  const TsVariable *declared = ts_variables_get (ts_story_get_variables (story), variable);

  if (value->kind == TS_EXPR_CONSTANT)
    value->value = ts_variable_hold (declared, value->value);
  else
    {
      if (declared->high < TS_MAX_INTEGER)
        value = ts_expr_apply ("min", value, ts_expr_new_number (declared->high));
      if (declared->low > -TS_MAX_INTEGER)
        value = ts_expr_apply ("max", value, ts_expr_new_number (declared->low));
    }
  return TS_NEW (TsAssignment, variable, .value = value);
}

typedef struct
{
  const GPtrArray *alternatives;
  const TsExpr *place; /* of the one to show */
  int first;           /* the place of the first */
  guint turn;          /* which alternative has that place */
  guint start;
} Fork;

/* By halves, so that many alternatives do not make a deep tree. */
static TsPiece *
fork_between (const Fork *self, guint from, guint to)
{
  guint middle = (from + to) / 2;

  if (to - from == 1)
    return self->alternatives->pdata[(from + self->turn) % self->alternatives->len];

  return TS_NEW (TsPiece, TS_PIECE_IF, self->start,
                 .expr = ts_expr_apply ("<", ts_expr_copy (self->place),
                                        ts_expr_new_number (self->first + middle)),
                 .then = fork_between (self, from, middle),
                 .otherwise = fork_between (self, middle, to));
}

TsPiece *
ts_lower_alternatives (TsAlternation kind, const GPtrArray *alternatives, guint start, guint32 salt)
{
  guint n = alternatives->len;
  g_autoptr (TsExpr) place =
      kind == TS_ALTERNATION_ANY
          ? ts_expr_new (TS_EXPR_LUCK, TS_TYPE_INTEGER, .salt = salt, .faces = (int) n)
          : ts_expr_new (TS_EXPR_VISITS, TS_TYPE_INTEGER, .index = TS_HERE);
  Fork fork = { alternatives, .first = kind == TS_ALTERNATION_SEQUENCE,
                .turn = kind == TS_ALTERNATION_CYCLE ? n - 1 : 0, start };

  if (kind == TS_ALTERNATION_CYCLE)
    place = ts_expr_apply ("%", place, ts_expr_new_number (n));
  fork.place = place;

  /* One alone is a slip, but must still be a piece, to be freed with the rest. */
  return n > 1 ? fork_between (&fork, 0, n)
               : TS_NEW (TsPiece, TS_PIECE_IF, .then = alternatives->pdata[0]);
}

/* It needs the mark to be absent, and leaves it. */
static void
make_once (TsExpr **guard, TsAssignment **set, guint32 mark)
{
  while (*set)
    set = &(*set)->next;
  *set = TS_NEW (TsAssignment, mark, TRUE, ts_expr_new_flag (TRUE));
  *guard = ts_expr_and (
      ts_expr_apply ("not", ts_expr_new (TS_EXPR_MARK, TS_TYPE_BOOLEAN, .index = mark), NULL),
      *guard);
}

void
ts_lower_option (TsOption *option, guint32 mark)
{
  if (ts_option_get_last_branch (option)->kind == TS_BRANCH_RETURN)
    option->guard =
        ts_expr_apply (">", ts_expr_new (TS_EXPR_CALLS, TS_TYPE_INTEGER), ts_expr_new_number (0));
  if (option->once)
    make_once (&option->guard, &option->set, mark);
}

static void
add_diverts (TsBranches *branches, const TsBranches *diverts)
{
  TsBranches all = { g_new (TsBranch, diverts->n + branches->n) };

  for (TS_EACH_BRANCH (divert, diverts))
    if (divert->target != TS_NO_NODE)
      all.items[all.n++] = *divert;
  all.n_lent = all.n;
  for (TS_EACH_BRANCH (branch, branches))
    all.items[all.n++] = *branch;
  g_free (branches->items);
  *branches = all;
}

/* What must hold for the node not to be stuck, or NULL if it never is. Of the story's options,
 * only those that lead away count. */
static TsExpr *
find_way_on (const TsNode *node)
{
  g_autoptr (TsExpr) any = NULL;

  for (guint i = node->n_options; i-- > 0;)
    {
      const TsOption *option = &node->options[i];

      if (i >= node->n_own_options && ts_option_stays (option))
        continue;
      if (!option->guard && !option->condition)
        return NULL;
      any = ts_expr_or (
          ts_expr_and (ts_expr_copy (option->guard), ts_expr_copy (option->condition)), any);
    }
  return g_steal_pointer (&any);
}

/* A copy of one of the story's options owns only its guard and its array of branches. */
static void
add_options (TsNode *node, const TsNode *everywhere)
{
  g_autoptr (TsExpr) way_on = NULL;

  node->options = g_renew (TsOption, node->options, node->n_options + everywhere->n_options);
  for (guint i = 0; i < everywhere->n_options; i++)
    {
      TsOption option = everywhere->options[i];

      if (ts_node_find_option (node, option.key))
        continue;

      option.guard = ts_expr_copy (option.guard);
      option.branches.items =
          g_memdup2 (option.branches.items, option.branches.n * sizeof (TsBranch));
      node->options[node->n_options++] = option;
    }

  way_on = find_way_on (node);
  for (guint i = node->n_own_options; i < node->n_options; i++)
    if (ts_option_stays (&node->options[i]))
      node->options[i].guard = ts_expr_and (node->options[i].guard, ts_expr_copy (way_on));
}

TsNode *
ts_lower_node (TsNode *node, const TsStory *story, TsProblems *problems)
{
  const TsNode *everywhere = ts_story_get_everywhere (story);

  if (ts_story_get_format (story) >= 2)
    ts_includes_check (story, node, problems);
  if (node->n_options > 0 && everywhere->n_options > 0)
    add_options (node, everywhere);
  for (guint i = 0; i < node->n_options && everywhere->diverts.n > 0; i++)
    add_diverts (&node->options[i].branches, &everywhere->diverts);
  return node;
}

TsNode *
ts_lower_everywhere (TsNode *node, const TsStory *story, TsProblems *problems)
{
  ts_includes_check (story, node, problems);
  for (guint i = 0; i < node->diverts.n; i++)
    make_once (&node->diverts.items[i].condition, &node->diverts.items[i].set,
               ts_mark_divert (story, i));
  return node;
}

#include "formats/gamebook/survey.h"

#include "story/operators.h"

/* Keys in a set of what is read. */
#define VARIABLE_KEY(index) GUINT_TO_POINTER (4 * (index) + 1)
#define VISITED_KEY(node) GUINT_TO_POINTER (4 * (node) + 2)
#define VISITS_KEY(node) GUINT_TO_POINTER (4 * (node) + 3)

typedef struct
{
  TsBookSurvey *survey;
  guint here;
  GHashTable *reads; /* gains what is read; may be NULL */
} Walk;

gboolean
ts_expr_is (const TsExpr *expr, const char *name)
{
  return expr->first && g_str_equal (expr->op->name, name) &&
         (expr->kind != TS_EXPR_CHAIN || !expr->first->next->next);
}

static gboolean
is_bound (const TsExpr *value, const char *name, int bound)
{
  return ts_expr_is (value, name) && value->first->next->kind == TS_EXPR_CONSTANT &&
         ts_value_get_number (value->first->next->value) == bound;
}

const TsExpr *
ts_expr_without_range (const TsExpr *value, const TsVariable *variable)
{
  if (is_bound (value, "max", variable->low))
    value = value->first;
  return is_bound (value, "min", variable->high) ? value->first : value;
}

gboolean
ts_expr_asks_if_first_visit (const TsExpr *expr, guint here, gboolean *is_first)
{
  static const struct
  {
    const char *name;
    int number;
    gboolean is_first;
  } forms[] = { { "==", 1, TRUE },  { "<=", 1, TRUE }, { "<", 2, TRUE },
                { "!=", 1, FALSE }, { ">", 1, FALSE }, { ">=", 2, FALSE } };

  if (!expr->first || expr->first->kind != TS_EXPR_VISITS ||
      (expr->first->index != TS_HERE && expr->first->index != here))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (is_bound (expr, forms[i].name, forms[i].number))
      {
        *is_first = forms[i].is_first;
        return TRUE;
      }
  return FALSE;
}

gboolean
ts_piece_is_alternation (const TsPiece *piece, const TsMarkup *text)
{
  TsToken keyword;

  if (piece->kind != TS_PIECE_IF)
    return FALSE;

  keyword = ts_token_read (text->written + piece->start + 1);
  return !ts_token_is (&keyword, "if") && !ts_token_is (&keyword, "else");
}

gboolean
ts_option_can_be_taken (const TsOption *option)
{
  const TsExpr *condition = option->condition;

  return !option->fault &&
         (!condition || condition->kind != TS_EXPR_CONSTANT || ts_value_is_true (condition->value));
}

static void
note_read (const Walk *self, gpointer key)
{
  if (self->reads)
    g_hash_table_add (self->reads, key);
}

/* Whether a text or a list among its operands is only counted, or held against a constant. */
static gboolean
keeps_texts_closed (const TsExpr *expr)
{
  return ts_expr_is (expr, "count") ||
         ((ts_expr_is (expr, "in") || ts_expr_is (expr, "not in")) &&
          expr->first->kind == TS_EXPR_CONSTANT) ||
         ((ts_expr_is (expr, "==") || ts_expr_is (expr, "!=")) &&
          expr->first->next->kind == TS_EXPR_CONSTANT);
}

static void
walk_expr (const Walk *self, const TsExpr *expr, gboolean is_closed)
{
  gboolean is_first;

  if (!expr)
    return;

  if (expr->kind == TS_EXPR_VARIABLE)
    {
      self->survey->variables[expr->index].is_read = TRUE;
      self->survey->variables[expr->index].is_open |= !is_closed;
      note_read (self, VARIABLE_KEY (expr->index));
    }
  else if (expr->kind == TS_EXPR_VISITED)
    {
      self->survey->passages[expr->index].is_remembered = TRUE;
      note_read (self, VISITED_KEY (expr->index));
    }
  else if (expr->kind == TS_EXPR_VISITS)
    {
      guint node = expr->index == TS_HERE ? self->here : expr->index;

      self->survey->passages[node].is_counted |= !is_closed;
      note_read (self, VISITS_KEY (node));
    }

  is_closed = expr->first && (ts_type_is_pooled (expr->first->type)
                                  ? keeps_texts_closed (expr)
                                  : ts_expr_asks_if_first_visit (expr, self->here, &is_first));
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    walk_expr (self, operand, is_closed);
}

static void
note_shown (const Walk *self, const TsExpr *expr)
{
  if (expr->kind == TS_EXPR_VARIABLE)
    self->survey->variables[expr->index].is_shown = TRUE;
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (operand->type != TS_TYPE_BOOLEAN && (expr->kind != TS_EXPR_WHEN || operand != expr->first))
      note_shown (self, operand);
}

static void
walk_pieces (const Walk *self, const TsMarkup *text, const TsPiece *first)
{
  TsBookSurvey *survey = self->survey;

  for (const TsPiece *piece = first; piece && survey->n_pieces++ < TS_MAX_SURVEYED_PIECES;
       piece = piece->next)
    {
      if (piece->kind == TS_PIECE_INCLUDE)
        {
          const TsMarkup *included = &ts_story_get_node (survey->story, piece->node)->text;

          survey->passages[piece->node].is_included = TRUE;
          walk_pieces (self, included, included->pieces);
        }
      else if (piece->kind == TS_PIECE_VALUE)
        {
          note_shown (self, piece->expr);
          walk_expr (self, piece->expr, piece->expr->type == TS_TYPE_TEXT);
        }
      else if (!ts_piece_is_alternation (piece, text))
        walk_expr (self, piece->expr, FALSE);
      walk_pieces (self, text, piece->then);
      walk_pieces (self, text, piece->otherwise);
    }
}

static void
walk_text (const Walk *self, const TsMarkup *text)
{
  walk_pieces (self, text, text->pieces);
}

static void
add_text (TsVariableUse *use, TsValue text)
{
  for (TS_EACH (const TsValue, known, use->texts))
    if (ts_value_equal (*known, text))
      return;
  g_array_append_val (use->texts, text);
}

static void
walk_assigned (const Walk *self, guint index, const TsExpr *value)
{
  TsVariableUse *use = &self->survey->variables[index];

  if (value->kind == TS_EXPR_WHEN)
    {
      walk_expr (self, value->first, FALSE);
      walk_assigned (self, index, value->first->next);
      walk_assigned (self, index, value->first->next->next);
    }
  else if (value->kind == TS_EXPR_CONSTANT && value->type == TS_TYPE_TEXT)
    add_text (use, value->value);
  else if (value->kind == TS_EXPR_CHAIN && value->type != TS_TYPE_TEXT &&
           value->first->kind == TS_EXPR_VARIABLE && value->first->index == index)
    for (const TsExpr *operand = value->first->next; operand; operand = operand->next)
      {
        use->is_computed = TRUE;
        use->is_open |= operand->kind != TS_EXPR_CONSTANT;
        walk_expr (self, operand, FALSE);
      }
  else if (value->kind != TS_EXPR_CONSTANT)
    {
      use->is_rolled |= value->has_dice;
      use->is_computed |= !value->has_dice;
      use->is_open = TRUE;
      walk_expr (self, value, FALSE);
    }
}

static void
walk_set (const Walk *self, const TsAssignment *first)
{
  const TsVariables *variables = ts_story_get_variables (self->survey->story);

  for (const TsAssignment *each = first; each; each = each->next)
    if (each->then)
      {
        walk_expr (self, each->value, FALSE);
        walk_set (self, each->then);
      }
    else if (!each->is_mark)
      walk_assigned (
          self, each->index,
          ts_expr_without_range (each->value, ts_variables_get (variables, each->index)));
}

static void
reach (TsBookSurvey *self, guint node)
{
  if (node != TS_NO_NODE && self->passages[node].n_ways_in++ == 0)
    g_array_append_val (self->reached, node);
}

static void
walk_branches (const Walk *self, const TsBranches *branches)
{
  for (TS_EACH_BRANCH (branch, branches))
    {
      walk_expr (self, branch->condition, FALSE);
      self->survey->passages[self->here].is_returned_to |=
          branch->kind == TS_BRANCH_STAY || branch->kind == TS_BRANCH_CALL;
      if (branch->kind <= TS_BRANCH_CALL)
        reach (self->survey, branch->target);
    }
}

static void
walk_option (const Walk *self, const TsOption *option)
{
  Walk taken = { self->survey, self->here, ts_option_stays (option) ? self->reads : NULL };

  walk_text (self, &option->text);
  walk_text (self, &option->locked);
  walk_expr (self, option->condition, FALSE);
  if (!ts_option_can_be_taken (option))
    return;

  if (option->ask)
    {
      TsVariableUse *use = &self->survey->variables[option->ask->index];

      use->is_asked = use->is_open = TRUE;
    }
  walk_set (&taken, option->set);
  walk_text (&taken, &option->reply);
  walk_branches (&taken, &option->branches);
}

static void
walk_node (TsBookSurvey *self, const TsNode *node)
{
  g_autoptr (GHashTable) reads = g_hash_table_new (NULL, NULL);
  Walk walk = { self, node->index, reads };

  walk_text (&walk, &node->text);
  if (node->fault)
    return;

  walk_text (&walk, &node->prompt);
  walk_set (&walk, node->set);
  walk_branches (&walk, &node->diverts);
  for (guint i = 0; i < node->n_options && !ts_branches_are_sure (&node->diverts); i++)
    walk_option (&walk, &node->options[i]);
  self->passages[node->index].asks_after_itself =
      g_hash_table_contains (reads, VISITED_KEY (node->index));
}

static gboolean
writes_any (const TsAssignment *first, GHashTable *reads)
{
  for (const TsAssignment *each = first; each; each = each->next)
    if (each->then ? writes_any (each->then, reads)
                   : !each->is_mark && g_hash_table_contains (reads, VARIABLE_KEY (each->index)))
      return TRUE;
  return FALSE;
}

static gboolean
holds_at_start (TsStory *story, const TsBranches *diverts)
{
  const TsVariables *variables = ts_story_get_variables (story);
  g_autofree TsValue *values = g_new (TsValue, ts_variables_count (variables) + 1);
  TsMarks *marks = NULL;
  TsWorld world = { values, &marks, .pool = ts_story_get_pool (story) };

  for (guint i = 0; i < ts_variables_count (variables); i++)
    values[i] = ts_variables_get (variables, i)->initial;
  for (TS_EACH_BRANCH (divert, diverts))
    if (ts_expr_holds (divert->condition, &world))
      return TRUE;
  return FALSE;
}

static void
unsettle (TsBookSurvey *self, guint node)
{
  if (node == TS_NO_NODE || self->passages[node].is_unsettled)
    return;

  self->passages[node].is_unsettled = TRUE;
  for (TS_EACH_BRANCH (divert, &ts_story_get_node (self->story, node)->diverts))
    unsettle (self, divert->target);
}

/* Play tries the story's diverts after every choice. A book asks only where the answer can have
 * changed since it last asked, or where one divert went before another that held as well. */
static void
find_unsettled (TsBookSurvey *self, const TsNode *everywhere)
{
  gboolean asks_about_here = FALSE;

  for (TS_EACH_BRANCH (divert, &everywhere->diverts))
    {
      walk_expr (&(Walk){ self, everywhere->index, self->watched }, divert->condition, FALSE);
      asks_about_here |= ts_expr_asks_about_here (divert->condition);
      if (everywhere->diverts.n > 1)
        unsettle (self, divert->target);
    }
  if (holds_at_start (self->story, &everywhere->diverts))
    unsettle (self, ts_story_get_start (self->story));

  for (TS_EACH (const guint, node, self->reached))
    if (asks_about_here || g_hash_table_contains (self->watched, VISITED_KEY (*node)) ||
        g_hash_table_contains (self->watched, VISITS_KEY (*node)) ||
        writes_any (ts_story_get_node (self->story, *node)->set, self->watched))
      unsettle (self, *node);
}

TsBookSurvey *
ts_book_survey_new (TsStory *story)
{
  const TsVariables *variables = ts_story_get_variables (story);
  const TsNode *everywhere = ts_story_get_everywhere (story);
  TsBookSurvey *self = TS_NEW (TsBookSurvey, story, g_array_new (FALSE, FALSE, sizeof (guint)),
                               g_new0 (TsPassageUse, everywhere->index + 1),
                               g_new0 (TsVariableUse, ts_variables_count (variables) + 1),
                               g_hash_table_new (NULL, NULL));

  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      self->variables[i].texts = g_array_new (FALSE, FALSE, sizeof (TsValue));
      add_text (&self->variables[i], ts_variables_get (variables, i)->initial);
    }

  walk_text (&(Walk){ self, everywhere->index }, &everywhere->text);
  reach (self, ts_story_get_start (story));
  for (guint i = 0; i < self->reached->len; i++)
    walk_node (self, ts_story_get_node (story, g_array_index (self->reached, guint, i)));
  find_unsettled (self, everywhere);
  return self;
}

void
ts_book_survey_free (TsBookSurvey *self)
{
  for (TsVariableUse *use = self->variables; use->texts; use++)
    g_array_unref (use->texts);
  g_array_unref (self->reached);
  g_hash_table_unref (self->watched);
  g_free (self->passages);
  g_free (self->variables);
  g_free (self);
}

gboolean
ts_book_survey_alters_text (TsBookSurvey *self, const TsAssignment *set, const TsMarkup *text)
{
  g_autoptr (GHashTable) reads = g_hash_table_new (NULL, NULL);

  if (set)
    walk_text (&(Walk){ self, ts_story_count_nodes (self->story), reads }, text);
  return writes_any (set, reads);
}

gboolean
ts_book_survey_may_divert (const TsBookSurvey *self, const TsNode *node, const TsOption *option)
{
  return option->branches.n_lent > 0 &&
         (self->passages[node->index].is_unsettled || writes_any (option->set, self->watched) ||
          (option->ask &&
           g_hash_table_contains (self->watched, VARIABLE_KEY (option->ask->index))));
}

#include "formats/story/story-trees.h"

#include "story/answers.h"
#include "story/marks.h"
#include "story/operators.h"

static void
put_if_any (JsonBuilder *builder, const char *name, const char *text)
{
  if (text)
    ts_json_put_string (builder, name, text);
}

static void
put_unless_zero (JsonBuilder *builder, const char *name, guint32 number)
{
  if (number != 0)
    ts_json_put_int (builder, name, number);
}

/* Returns the name of its kind. */
static const char *
put_own_members (JsonBuilder *builder, TsValuePool *pool, const TsExpr *expr)
{
  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      ts_value_put (builder, "value", expr->value, pool);
      return "constant";
    case TS_EXPR_VARIABLE:
    case TS_EXPR_VISITED:
    case TS_EXPR_MARK:
      ts_json_put_int (builder, "value", expr->index);
      return expr->kind == TS_EXPR_VISITED ? "visited"
             : expr->kind == TS_EXPR_MARK  ? "mark"
                                           : "variable";
    case TS_EXPR_VISITS:
      ts_json_put_int (builder, "value", expr->index == TS_HERE ? -1 : (gint64) expr->index);
      return "visits";
    case TS_EXPR_CALLS:
      return "calls";
    case TS_EXPR_LUCK:
      ts_json_put_int (builder, "value", expr->salt);
      ts_json_put_int (builder, "faces", expr->faces);
      return "luck";
    case TS_EXPR_DICE:
      ts_json_put_int (builder, "value", expr->dice);
      ts_json_put_int (builder, "faces", expr->faces);
      return "dice";
    case TS_EXPR_UNARY:
      ts_json_put_string (builder, "op", expr->op->name);
      return "unary";
    case TS_EXPR_WHEN:
      return "when";
    case TS_EXPR_CHAIN:
      return "chain";
    }
  g_assert_not_reached ();
}

static void
add_expr (JsonBuilder *builder, TsValuePool *pool, const TsExpr *expr)
{
  json_builder_begin_object (builder);
  put_if_any (builder, "join", expr->join ? expr->join->name : NULL);
  ts_json_put_string (builder, "kind", put_own_members (builder, pool, expr));
  if (expr->first)
    {
      ts_json_begin_array (builder, "of");
      for (const TsExpr *operand = expr->first; operand; operand = operand->next)
        add_expr (builder, pool, operand);
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

static void
put_expr (JsonBuilder *builder, TsValuePool *pool, const char *name, const TsExpr *expr)
{
  if (expr)
    add_expr (json_builder_set_member_name (builder, name), pool, expr);
}

static void
put_assignments (JsonBuilder *builder, TsValuePool *pool, const TsAssignment *first)
{
  if (!first)
    return;

  ts_json_begin_array (builder, "set");
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    {
      json_builder_begin_object (builder);
      if (assignment->then)
        put_assignments (builder, pool, assignment->then);
      else
        ts_json_put_int (builder, assignment->is_mark ? "mark" : "variable", assignment->index);
      if (!assignment->is_mark)
        put_expr (builder, pool, assignment->then ? "if" : "value", assignment->value);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_pieces (JsonBuilder *builder, TsValuePool *pool, const char *name, const char *written,
            const TsPiece *first)
{
  ts_json_begin_array (builder, name);
  for (const TsPiece *piece = first; piece; piece = piece->next)
    {
      g_autofree char *words = NULL;

      switch (piece->kind)
        {
        case TS_PIECE_WORDS:
          words = g_strndup (written + piece->start, piece->end - piece->start);
          json_builder_add_string_value (builder, words);
          continue;
        case TS_PIECE_VALUE:
          put_expr (json_builder_begin_object (builder), pool, "show", piece->expr);
          break;
        case TS_PIECE_INCLUDE:
          ts_json_put_int (json_builder_begin_object (builder), "include", piece->node);
          break;
        case TS_PIECE_IF:
          put_expr (json_builder_begin_object (builder), pool, "if", piece->expr);
          put_pieces (builder, pool, "then", written, piece->then);
          put_pieces (builder, pool, "else", written, piece->otherwise);
          break;
        }
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_markup (JsonBuilder *builder, TsValuePool *pool, const char *name, const TsMarkup *markup)
{
  if (markup->pieces)
    put_pieces (builder, pool, name, markup->written, markup->pieces);
  else
    put_if_any (builder, name, markup->written);
}

/* Without those that the story has lent, or that lead nowhere. */
static void
put_branches (JsonBuilder *builder, TsValuePool *pool, const char *name, const TsBranches *branches)
{
  static const char *const kinds[] = { [TS_BRANCH_GO] = "go",
                                       [TS_BRANCH_CALL] = "call",
                                       [TS_BRANCH_STAY] = "stay",
                                       [TS_BRANCH_RETURN] = "return" };

  ts_json_begin_array (builder, name);
  for (guint i = branches->n_lent; i < branches->n; i++)
    {
      const TsBranch *branch = &branches->items[i];
      gboolean has_target = branch->kind == TS_BRANCH_GO || branch->kind == TS_BRANCH_CALL;

      if (has_target && branch->target == TS_NO_NODE)
        continue;

      ts_json_put_string (json_builder_begin_object (builder), "kind", kinds[branch->kind]);
      if (has_target)
        ts_json_put_int (builder, "target", branch->target);
      put_expr (builder, pool, "if", branch->condition);
      put_assignments (builder, pool, branch->set);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_option (JsonBuilder *builder, TsValuePool *pool, const TsOption *option, guint32 mark)
{
  put_branches (builder, pool, "branches", &option->branches);
  put_markup (builder, pool, "text", &option->text);
  put_markup (builder, pool, "locked", &option->locked);
  put_markup (builder, pool, "reply", &option->reply);
  put_expr (builder, pool, "if", option->condition);
  put_assignments (builder, pool, option->set);
  put_if_any (builder, "fault", option->fault);
  put_unless_zero (builder, "once", option->once ? mark : 0);
  put_unless_zero (builder, "wording",
                   option->text.written ? g_str_hash (option->text.written) : 0);
  put_unless_zero (builder, "effects", option->likeness);
  if (option->ask)
    ts_json_put_int (builder, "ask", option->ask->index);
}

void
ts_story_trees_put_node (JsonBuilder *builder, TsValuePool *pool, const TsNode *node)
{
  put_if_any (builder, "id", node->id);
  put_if_any (builder, "title", node->title);
  put_markup (builder, pool, "text", &node->text);
  put_unless_zero (builder, "likeness", node->likeness);
  put_markup (builder, pool, "prompt", &node->prompt);
  put_assignments (builder, pool, node->set);
  put_if_any (builder, "outcome", ts_outcome_to_string (node->outcome));
  put_if_any (builder, "fault", node->fault);
  if (node->is_ending)
    ts_json_put_bool (builder, "ending", TRUE);
  if (node->diverts.n > 0)
    put_branches (builder, pool, "diverts", &node->diverts);

  /* Of one of the story's options, only the guard is the passage's own. */
  ts_json_begin_array (builder, "options");
  for (guint i = 0; i < node->n_options; i++)
    {
      ts_json_put_string (json_builder_begin_object (builder), "key", node->options[i].key);
      put_expr (builder, pool, "guard", node->options[i].guard);
      if (i < node->n_own_options)
        put_option (builder, pool, &node->options[i], ts_mark_option (node->index, i));
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

/* The message for an answer that is refused. */
static void
put_refusal (JsonBuilder *builder, const char *name, const TsVariable *variable, const char *typed)
{
  g_autoptr (GError) error = NULL;
  TsValue value;

  if (!ts_answer_read (variable, typed, NULL, &value, &error))
    ts_json_put_string (builder, name, error->message);
}

static void
put_limits (JsonBuilder *builder, const TsVariable *variable)
{
  g_autofree char *excess =
      ts_type_is_pooled (variable->type) ? ts_variable_explain_excess (variable) : NULL;

  put_if_any (builder, "tooLong", excess);
  if (variable->type != TS_TYPE_INTEGER)
    return;

  ts_json_begin_object (builder, "range");
  ts_json_put_int (builder, "low", variable->low);
  ts_json_put_int (builder, "high", variable->high);
  put_refusal (builder, "refusal", variable, "");
  put_refusal (builder, "hugeRefusal", variable, G_STRINGIFY (TS_MAX_INTEGER) "0");
  json_builder_end_object (builder);
}

void
ts_story_trees_put_variables (JsonBuilder *builder, const TsStory *story)
{
  const TsVariables *variables = ts_story_get_variables (story);

  ts_json_begin_array (builder, "variables");
  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);

      json_builder_begin_object (builder);
      ts_json_put_string (builder, "name", variable->name);
      ts_value_put (builder, "value", variable->initial, ts_story_get_pool (story));
      put_if_any (builder, "label", variable->label);
      if (ts_story_get_format (story) >= 2)
        put_limits (builder, variable);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

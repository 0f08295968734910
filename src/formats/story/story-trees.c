#include "formats/story/story-trees.h"

static void
put_if_any (JsonBuilder *builder, const char *name, const char *text)
{
  if (text)
    ts_json_put_string (builder, name, text);
}

/* join is NULL unless expr follows another operand of a chain. */
static void
add_expr (JsonBuilder *builder, TsValuePool *pool, const TsExpr *expr, const char *join)
{
  static const char *const kinds[] = {
    [TS_EXPR_CONSTANT] = "constant", [TS_EXPR_VARIABLE] = "variable", [TS_EXPR_VISITED] = "visited",
    [TS_EXPR_DICE] = "dice",         [TS_EXPR_NOT] = "not",           [TS_EXPR_WHEN] = "when",
    [TS_EXPR_CHAIN] = "chain",
  };
  static const char *const operators[] = {
    [TS_OP_OR] = "or",   [TS_OP_AND] = "and",    [TS_OP_EQUAL] = "==",   [TS_OP_UNEQUAL] = "!=",
    [TS_OP_LESS] = "<",  [TS_OP_AT_MOST] = "<=", [TS_OP_MORE] = ">",     [TS_OP_AT_LEAST] = ">=",
    [TS_OP_ADD] = "+",   [TS_OP_SUBTRACT] = "-", [TS_OP_MULTIPLY] = "*", [TS_OP_DIVIDE] = "/",
    [TS_OP_MIN] = "min", [TS_OP_MAX] = "max",
  };

  json_builder_begin_object (builder);
  put_if_any (builder, "join", join);
  ts_json_put_string (builder, "kind", kinds[expr->kind]);
  if (expr->kind == TS_EXPR_DICE)
    ts_json_put_int (builder, "faces", expr->faces);

  if (expr->kind == TS_EXPR_CONSTANT)
    ts_value_put (builder, "value", expr->value, pool);
  else if (!expr->first)
    ts_json_put_int (builder, "value",
                     expr->kind == TS_EXPR_DICE ? (guint) expr->dice : expr->index);
  else
    {
      ts_json_begin_array (builder, "of");
      for (const TsExpr *operand = expr->first; operand; operand = operand->next)
        add_expr (builder, pool, operand,
                  expr->kind == TS_EXPR_CHAIN && operand != expr->first ? operators[operand->join]
                                                                        : NULL);
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

static void
put_expr (JsonBuilder *builder, TsValuePool *pool, const char *name, const TsExpr *expr)
{
  if (expr)
    add_expr (json_builder_set_member_name (builder, name), pool, expr, NULL);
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
      ts_json_put_int (builder, "variable", assignment->variable);
      put_expr (builder, pool, "value", assignment->value);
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
      if (piece->kind == TS_PIECE_WORDS)
        {
          g_autofree char *words = g_strndup (written + piece->start, piece->end - piece->start);

          json_builder_add_string_value (builder, words);
          continue;
        }

      json_builder_begin_object (builder);
      if (piece->kind == TS_PIECE_IF)
        {
          put_expr (builder, pool, "if", piece->expr);
          put_pieces (builder, pool, "then", written, piece->then);
          put_pieces (builder, pool, "else", written, piece->otherwise);
        }
      else
        put_expr (builder, pool, "show", piece->expr);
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

static void
add_option (JsonBuilder *builder, TsValuePool *pool, const TsOption *option)
{
  json_builder_begin_object (builder);
  ts_json_put_string (builder, "key", option->key);
  ts_json_put_int (builder, "target", option->target == TS_NO_NODE ? -1 : (gint64) option->target);
  put_markup (builder, pool, "text", &option->text);
  put_markup (builder, pool, "locked", &option->locked);
  put_expr (builder, pool, "if", option->condition);
  put_assignments (builder, pool, option->set);
  if (option->once)
    ts_json_put_bool (builder, "once", TRUE);
  put_if_any (builder, "fault", option->fault);
  json_builder_end_object (builder);
}

void
ts_story_trees_put_node (JsonBuilder *builder, TsValuePool *pool, const TsNode *node)
{
  ts_json_put_string (builder, "id", node->id);
  put_if_any (builder, "title", node->title);
  put_markup (builder, pool, "text", &node->text);
  put_markup (builder, pool, "prompt", &node->prompt);
  put_assignments (builder, pool, node->set);
  put_if_any (builder, "outcome", ts_outcome_to_string (node->outcome));
  put_if_any (builder, "fault", node->fault);
  if (node->is_ending)
    ts_json_put_bool (builder, "ending", TRUE);

  ts_json_begin_array (builder, "options");
  for (guint i = 0; i < node->n_options; i++)
    add_option (builder, pool, &node->options[i]);
  json_builder_end_array (builder);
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
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

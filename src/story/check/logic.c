/* A model's logic as bytes, so that two can be compared. Prose, names and labels are left out. */
#include "story/check/model.h"
#include "story/operators.h"

static void
put (GByteArray *out, guint32 number)
{
  g_byte_array_append (out, (const guint8 *) &number, sizeof number);
}

/* A text's number depends on the order in which texts were met. */
static void
put_value (const TsModel *self, TsValue value, GByteArray *out)
{
  TsValueType type = ts_value_get_type (value);
  const char *text = type == TS_TYPE_TEXT ? ts_value_get_text (value, self->pool) : NULL;
  guint n_items = 0;
  const TsValue *items =
      type == TS_TYPE_LIST ? ts_value_get_items (value, self->pool, &n_items) : NULL;

  put (out, type);
  put (out, text ? strlen (text) : type == TS_TYPE_LIST ? n_items : ts_value_pack (value));
  if (text)
    g_byte_array_append (out, (const guint8 *) text, strlen (text));
  for (guint i = 0; i < n_items; i++)
    put_value (self, items[i], out);
}

void
ts_model_describe_expr (const TsModel *self, const TsExpr *expr, GByteArray *out)
{
  put (out, expr ? 1 + expr->kind : 0);
  if (!expr)
    return;

  switch (expr->kind)
    {
    case TS_EXPR_CONSTANT:
      put_value (self, expr->value, out);
      break;
    case TS_EXPR_VARIABLE:
    case TS_EXPR_VISITED:
    case TS_EXPR_VISITS:
    case TS_EXPR_CALLS:
    case TS_EXPR_LUCK:
    case TS_EXPR_MARK:
      put (out, expr->index);
      break;
    case TS_EXPR_DICE:
      put (out, expr->dice);
      put (out, expr->faces);
      break;
    case TS_EXPR_UNARY:
    case TS_EXPR_WHEN:
    case TS_EXPR_CHAIN:
      for (const TsExpr *operand = expr->first; operand; operand = operand->next)
        {
          ts_model_describe_expr (self, operand, out);
          put (out,
               (operand != expr->first && operand->join ? operand->join : expr->op) - ts_operators);
        }
      put (out, 0);
      break;
    }
}

static void
put_set (const TsModel *self, const TsAssignment *first, GByteArray *out)
{
  for (const TsAssignment *assignment = first; assignment; assignment = assignment->next)
    {
      put (out, assignment->index);
      ts_model_describe_expr (self, assignment->value, out);
    }
  put (out, TS_NO_SLOT);
}

static void
put_node (const TsModel *self, const TsCoreNode *node, GByteArray *out)
{
  put (out, node->n_options << 9 | node->may_circle << 8 | node->kind << 5 | node->is_ending << 4 |
                node->is_silent << 3 | node->outcome << 1 | node->fault);
  put (out, node->passage);
  for (guint i = 0; node->probes && i < node->probes->len; i++)
    put (out, g_array_index (node->probes, guint, i));
  put (out, TS_NO_SLOT);
  put_set (self, node->set, out);
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsCoreOption *option = &node->options[i];

      put (out, option->target << 2 | option->enters << 1 | option->fault);
      ts_model_describe_expr (self, option->condition, out);
      put_set (self, option->set, out);
    }
}

GBytes *
ts_model_describe (const TsModel *self)
{
  g_autofree TsValue *initial = ts_model_dup_initial (self);
  GByteArray *out = g_byte_array_new ();

  put (out, ts_story_get_start (self->story));
  put (out, self->n_slots);
  put (out, self->n_nodes);
  for (guint slot = 0; slot < self->n_slots; slot++)
    put_value (self, initial[slot], out);
  for (guint i = 0; i < self->n_nodes; i++)
    put_node (self, self->nodes[i], out);
  for (TS_EACH (const TsProbe, probe, self->probes))
    {
      put (out, probe->kind);
      put (out, probe->passage);
      ts_model_describe_expr (self, probe->condition, out);
    }
  return g_byte_array_free_to_bytes (out);
}

/* Turns each {if}, each expectation and a question into the one kind of thing that searches find.
 */
#include "story/check/model.h"
#include "story/expectations.h"
#include "story/operators.h"

static TsExpr *
copy (const TsExpr *expr, gsize *budget)
{
  TsExpr *self = g_memdup2 (expr, sizeof *expr);
  TsExpr **tail = &self->first;

  *budget -= *budget > 0;
  self->next = NULL;
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    {
      *tail = copy (operand, budget);
      tail = &(*tail)->next;
    }
  return self;
}

/* Takes condition. */
static TsExpr *
negate (TsExpr *condition)
{
  return ts_expr_new_operation (ts_operator_find ("not", TS_NOTATION_PREFIX), condition);
}

typedef struct
{
  TsModel *model;
  gsize *budget;
  TsProbe place;
} Scan;

/* given, which may be NULL, is what must hold for these pieces to be shown. */
static void
scan_pieces (Scan *self, const TsPiece *first, const TsExpr *given, guint outer)
{
  for (const TsPiece *piece = first; piece; piece = piece->next)
    for (guint side = 0; side < 2 && piece->kind == TS_PIECE_IF && *self->budget > 0; side++)
      {
        TsProbe probe = self->place;

        probe.branch = side == 0 ? piece->then : piece->otherwise;
        if (!probe.branch)
          continue;

        probe.fork = piece;
        probe.outer = outer;
        probe.condition = copy (piece->expr, self->budget);
        if (side == 1)
          probe.condition = negate (probe.condition);
        if (given)
          {
            probe.condition->next = copy (given, self->budget);
            probe.condition = ts_expr_new_operation (ts_operator_find ("and", TS_NOTATION_INFIX),
                                                     probe.condition);
          }
        g_array_append_val (self->model->probes, probe);
        scan_pieces (self, probe.branch, probe.condition, self->model->probes->len);
      }
}

static void
scan_text (Scan *self, const TsMarkup *text, const TsExpr *given)
{
  self->place.text = text;
  scan_pieces (self, text->pieces, given, 0);
}

void
ts_model_probe_texts (TsModel *self, const TsNode *node, gsize *budget)
{
  Scan scan = { self, budget, { TS_PROBE_TEXT, node->index, .option = TS_NOT_AN_OPTION } };

  scan_text (&scan, &node->text, NULL);
  scan_text (&scan, &node->prompt, NULL);
  for (guint i = 0; i < node->n_options; i++)
    {
      const TsOption *option = &node->options[i];
      g_autoptr (TsExpr) is_locked = option->condition && option->locked.pieces
                                         ? negate (copy (option->condition, budget))
                                         : NULL;

      scan.place.option = i;
      scan_text (&scan, &option->text, option->locked.written ? NULL : option->condition);
      scan_text (&scan, &option->locked, is_locked);
    }
}

void
ts_model_probe_expectations (TsModel *self, TsProblems *problems)
{
  g_autoptr (GArray) expectations = ts_expectations_read (self->story, problems);

  for (TS_EACH (TsExpectation, expected, expectations))
    {
      TsExpr *condition = g_steal_pointer (&expected->condition);
      TsProbe probe = { expected->is_always ? TS_PROBE_ALWAYS : TS_PROBE_POSSIBLE, expected->node,
                        expected->is_always ? negate (condition) : condition, expected->offset,
                        g_steal_pointer (&expected->written) };

      g_array_append_val (self->probes, probe);
    }
}

void
ts_model_probe_question (TsModel *self, const TsQuestion *question)
{
  g_auto (TsSlip) slip = { 0 };
  TsProbe probe = { TS_PROBE_POSSIBLE,
                    question->at ? ts_story_find (self->story, question->at) : TS_NO_NODE,
                    ts_parse_condition (self->story, question->condition, &slip) };

  g_array_append_val (self->probes, probe);
}

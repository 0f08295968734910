#include "story/check/building/survey.h"

#include "base/words.h"
#include "story/operators.h"

#define MAX_UNKNOWN_ITEMS 200

/* A condition, or an assignment to a variable. */
typedef struct
{
  const TsExpr *expr;
  guint variable;
  TsSpot spot;
  gsize offset;
} Statement;

/* The texts and lists that meet in one assignment or comparison. */
typedef struct
{
  guint variable; /* any of them, or TS_NO_VARIABLE */
  guint n_variables;
  guint traits;
  GArray *given;  /* TsValue */
  GArray *others; /* TsValue */
} Meeting;

typedef struct
{
  TsModel *model;
  TsSurvey *survey;
  TsValuePool *pool;
  GArray *statements;
  Statement place; /* of those being gathered, or of the one being looked at */
  guint *leaders;  /* for each variable: toward the one that stands for its family */
  GArray *meetings;
  GArray *mentions; /* TsUnknownItem: those that may turn out to be */
  GArray *removals; /* likewise */
  guint loose;      /* a variable that meets typed texts in ways that a few answers cannot cover */
} Surveyor;

static const TsVariable *
variable_of (const Surveyor *self, guint index)
{
  return ts_variables_get (ts_story_get_variables (self->model->story), index);
}

/* Gathering */

static void
gather (Surveyor *self, const TsExpr *expr, guint variable)
{
  if (expr)
    TS_APPEND (self->statements, Statement, expr, variable, self->place.spot, self->place.offset);
}

static void
gather_set (Surveyor *self, const TsAssignment *first)
{
  for (const TsAssignment *each = first; each; each = each->next)
    {
      gather (self, each->value, each->then || each->is_mark ? TS_NO_VARIABLE : each->index);
      gather_set (self, each->then);
    }
}

static void
gather_pieces (Surveyor *self, const TsPiece *first)
{
  for (const TsPiece *piece = first; piece; piece = piece->next)
    if (piece->kind == TS_PIECE_IF)
      {
        gather (self, piece->expr, TS_NO_VARIABLE);
        gather_pieces (self, piece->then);
        gather_pieces (self, piece->otherwise);
      }
}

static void
gather_branches (Surveyor *self, const TsBranches *branches)
{
  for (guint i = branches->n_lent; i < branches->n; i++)
    {
      self->place.offset = branches->items[i].offset;
      gather (self, branches->items[i].condition, TS_NO_VARIABLE);
    }
}

static void
gather_node (Surveyor *self, const TsNode *node)
{
  const TsStory *story = self->model->story;
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  self->place.spot = (TsSpot){ ts_story_get_source (story), .node = node->id };
  self->place.offset = node->id ? ts_story_get_span (story, node->index)->name_start : 0;
  gather_set (self, node->set);
  gather_branches (self, &node->diverts);

  ts_node_list_texts (node, texts);
  for (TS_EACH_POINTER (const TsMarkup, text, texts))
    {
      self->place.offset = text->offset;
      gather_pieces (self, text->pieces);
    }

  for (guint i = 0; i < node->n_own_options; i++)
    {
      const TsOption *option = &node->options[i];

      self->place.spot.option = option->key;
      self->place.offset = option->offset;
      gather (self, option->condition, TS_NO_VARIABLE);
      gather_set (self, option->set);
      gather_branches (self, &option->branches);
      if (option->ask)
        {
          self->survey->uses[option->ask->index].is_typed = TRUE;
          self->survey->uses[option->ask->index].origins = TS_TRAIT_TYPED;
        }
    }
}

/* What is read */

static void
mark_read (Surveyor *self, const TsExpr *expr, GArray *pending)
{
  if (expr->kind == TS_EXPR_VARIABLE && !self->survey->uses[expr->index].is_read)
    {
      self->survey->uses[expr->index].is_read = TRUE;
      g_array_append_val (pending, expr->index);
    }
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    mark_read (self, operand, pending);
}

/* The model keeps every assignment but those to a text or a list that nothing reads. It must keep
 * even those if they roll dice, because a route gives every die. */
static void
find_what_is_read (Surveyor *self)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree GSList **sources = g_new0 (GSList *, self->survey->n_variables + 1);

  for (TS_EACH (const Statement, each, self->statements))
    if (each->variable == TS_NO_VARIABLE || !ts_type_is_pooled (each->expr->type))
      mark_read (self, each->expr, pending);
    else
      {
        sources[each->variable] = g_slist_prepend (sources[each->variable], (gpointer) each->expr);
        if (each->expr->has_dice)
          mark_read (self, &(TsExpr){ TS_EXPR_VARIABLE, .index = each->variable }, pending);
      }

  for (guint i = 0; i < pending->len; i++)
    for (const GSList *l = sources[g_array_index (pending, guint, i)]; l; l = l->next)
      mark_read (self, l->data, pending);
  for (guint v = 0; v < self->survey->n_variables; v++)
    g_slist_free (sources[v]);
}

/* Numbers */

static int
find_largest (const TsExpr *expr)
{
  int largest = expr->kind == TS_EXPR_CONSTANT && expr->type == TS_TYPE_INTEGER
                    ? ABS (ts_value_get_number (expr->value))
                    : 0;

  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    {
      int within = find_largest (operand);

      largest = MAX (largest, within);
    }
  return largest;
}

/* One that is written out, such as 5 or -5. */
static gboolean
is_number (const TsExpr *expr)
{
  return expr->type == TS_TYPE_INTEGER &&
         (expr->kind == TS_EXPR_CONSTANT ||
          (expr->kind == TS_EXPR_UNARY && is_number (expr->first)));
}

/* against is what expr is compared with, or NULL if its value is used. */
static void
note_numbers (Surveyor *self, const TsExpr *expr, const TsExpr *against, int largest)
{
  static const TsExpr zero = { TS_EXPR_CONSTANT, TS_TYPE_INTEGER };
  gboolean compares = expr->kind == TS_EXPR_CHAIN && expr->op->trend == TS_TREND_ORDER;

  if (expr->kind == TS_EXPR_VARIABLE && expr->type == TS_TYPE_INTEGER)
    {
      TsUse *use = &self->survey->uses[expr->index];

      use->largest = MAX (use->largest, largest);
      if (!against || !is_number (against))
        use->is_reckoned = TRUE;
      else if (use->is_typed)
        g_array_append_vals (use->compared,
                             (TsValue[]){ ts_expr_evaluate (against, &(TsWorld){ 0 }) }, 1);
    }
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    note_numbers (
        self, operand,
        compares ? (operand == expr->first ? operand->next : expr->first)
        : ts_expr_is_logic (expr) || (expr->kind == TS_EXPR_WHEN && operand == expr->first) ? &zero
                                                                                            : NULL,
        largest);
}

/* Families */

static guint
find_leader (const Surveyor *self, guint variable)
{
  while (self->leaders[variable] != variable)
    variable = self->leaders[variable] = self->leaders[self->leaders[variable]];
  return variable;
}

static Meeting
meeting_new (void)
{
  return (Meeting){ TS_NO_VARIABLE, .given = g_array_new (FALSE, FALSE, sizeof (TsValue)),
                    g_array_new (FALSE, FALSE, sizeof (TsValue)) };
}

static void
meeting_clear (Meeting *self)
{
  g_array_unref (self->given);
  g_array_unref (self->others);
}

static void
meet_variable (Surveyor *self, Meeting *meeting, guint variable)
{
  if (meeting->variable != TS_NO_VARIABLE)
    self->leaders[find_leader (self, variable)] = find_leader (self, meeting->variable);
  meeting->variable = variable;
  meeting->n_variables++;
}

static void
meet_value (Surveyor *self, GArray *texts, TsValue value)
{
  guint n = 1;
  const TsValue *items = ts_value_get_type (value) == TS_TYPE_LIST
                             ? ts_value_get_items (value, self->pool, &n)
                             : &value;

  g_array_append_vals (texts, items, n);
}

static gboolean
has_variable (const TsExpr *expr, TsValueType type)
{
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (has_variable (operand, type))
      return TRUE;
  return expr->kind == TS_EXPR_VARIABLE && expr->type == type;
}

static gboolean
is (const TsOperator *op, const char *name)
{
  return op && g_str_equal (op->name, name);
}

static void
note_mention (Surveyor *self, GArray *mentions, const TsExpr *list, const TsExpr *item)
{
  if (list->kind == TS_EXPR_VARIABLE && item->kind == TS_EXPR_CONSTANT &&
      item->type == TS_TYPE_TEXT)
    TS_APPEND (mentions, TsUnknownItem, list->index, ts_value_get_text (item->value, self->pool),
               .spot = self->place.spot, self->place.offset);
}

static guint
find_origins (const Surveyor *self, const TsExpr *expr)
{
  guint origins = expr->kind == TS_EXPR_VARIABLE ? self->survey->uses[expr->index].origins
                  : expr->type != TS_TYPE_TEXT   ? 0
                  : expr->kind == TS_EXPR_UNARY  ? TS_TRAIT_CAPITALS
                  : expr->kind == TS_EXPR_CHAIN && !is (expr->op, "item") ? TS_TRAIT_JOINED
                                                                          : 0;

  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (ts_type_is_pooled (operand->type) && !is (operand->join, "lose"))
      origins |= find_origins (self, operand);
  return origins;
}

static void
spread_origins (Surveyor *self)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (TS_EACH (const Statement, each, self->statements))
        if (ts_type_is_pooled (each->expr->type))
          {
            guint *origins = &self->survey->uses[each->variable].origins;
            guint before = *origins;

            *origins |= find_origins (self, each->expr);
            changed |= *origins != before;
          }
    }
}

static void look_at (Surveyor *self, const TsExpr *expr);

/* For a text or a list, whose value is what matters. Those that are written out go into texts. */
static void
meet (Surveyor *self, Meeting *meeting, const TsExpr *expr, GArray *texts)
{
  if (!ts_type_is_pooled (expr->type))
    {
      meeting->traits |= expr->has_dice || has_variable (expr, TS_TYPE_LIST) ? TS_TRAIT_TANGLED : 0;
      look_at (self, expr);
    }
  else if (expr->kind == TS_EXPR_VARIABLE)
    meet_variable (self, meeting, expr->index);
  else if (expr->kind == TS_EXPR_CONSTANT)
    meet_value (self, texts, expr->value);
  else
    meeting->traits |= is (expr->op, "capital")                         ? TS_TRAIT_CAPITALS
                       : is (expr->op, "join") || is (expr->op, "item") ? TS_TRAIT_ORDERED
                                                                        : 0;

  /* That is what a list has at a place that it lacks. */
  if (expr->kind == TS_EXPR_CHAIN && is (expr->op, "item"))
    meet_value (self, texts, ts_value_from_text ("", ts_story_get_pool (self->model->story)));

  for (const TsExpr *operand = expr->first; operand && ts_type_is_pooled (expr->type);
       operand = operand->next)
    {
      if (is (operand->join, "lose"))
        note_mention (self, self->removals, expr->first, operand);
      meet (self, meeting, operand, is (operand->join, "lose") ? meeting->others : texts);
    }
}

/* For a number or a flag. */
static void
look_at (Surveyor *self, const TsExpr *expr)
{
  const TsExpr *operand = expr->first;

  if (operand && ts_type_is_pooled (operand->type))
    {
      Meeting meeting = meeting_new ();
      guint origins = 0;

      for (; operand && ts_type_is_pooled (operand->type); operand = operand->next)
        {
          meet (self, &meeting, operand, meeting.others);
          origins |= find_origins (self, operand);
        }
      if (origins & TS_TRAIT_TYPED && origins & TS_TRAIT_JOINED)
        self->loose = meeting.variable;
      if (is (expr->op, "matches"))
        meeting.traits |=
            TS_TRAIT_MATCHED | (has_variable (expr, TS_TYPE_LIST) ? TS_TRAIT_TANGLED : 0);
      else
        meeting.traits |= TS_TRAIT_EQUATED;
      if (expr->first->next && (is (expr->op, "in") || is (expr->op, "not in")))
        note_mention (self, self->mentions, expr->first->next, expr->first);
      meeting.traits |= meeting.n_variables > 1 ? TS_TRAIT_MUTUAL : 0;
      g_array_append_val (self->meetings, meeting);
    }
  for (; operand; operand = operand->next)
    look_at (self, operand);
}

static gboolean
may_grow (const TsExpr *expr)
{
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (may_grow (operand))
      return TRUE;
  return expr->kind == TS_EXPR_CHAIN &&
         (expr->type == TS_TYPE_TEXT || has_variable (expr, TS_TYPE_TEXT));
}

static void
look_at_statement (Surveyor *self, const Statement *statement)
{
  static const TsExpr zero = { TS_EXPR_CONSTANT, TS_TYPE_INTEGER };
  const TsExpr *expr = statement->expr;
  Meeting meeting;

  self->place = *statement;
  self->model->grows |= ts_type_is_pooled (expr->type) && may_grow (expr);
  if (ts_type_is_pooled (expr->type) && !self->survey->uses[statement->variable].is_read)
    return;

  note_numbers (self, expr, statement->variable == TS_NO_VARIABLE ? &zero : NULL,
                find_largest (expr));
  if (!ts_type_is_pooled (expr->type))
    {
      look_at (self, expr);
      return;
    }

  meeting = meeting_new ();
  meet_variable (self, &meeting, statement->variable);
  meet (self, &meeting, expr, meeting.given);
  meeting.traits &= expr->type == TS_TYPE_LIST ? ~0u : ~(guint) TS_TRAIT_TANGLED;
  g_array_append_val (self->meetings, meeting);
}

static void
family_free (gpointer data)
{
  TsFamily *self = data;

  g_array_unref (self->texts);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->given);
  g_free (self);
}

static TsFamily *
get_family (Surveyor *self, guint variable)
{
  TsUse *leader = &self->survey->uses[find_leader (self, variable)];

  if (!leader->family)
    {
      leader->family = TS_NEW (TsFamily, g_array_new (FALSE, FALSE, sizeof (TsValue)),
                               g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL));
      g_ptr_array_add (self->survey->families, leader->family);
    }
  return leader->family;
}

static void
add_texts (TsFamily *self, const GArray *texts, gboolean are_given)
{
  for (TS_EACH (const TsValue, text, texts))
    {
      gpointer key = GUINT_TO_POINTER (ts_value_pack (*text));

      if (!g_hash_table_contains (self->places, key))
        g_hash_table_insert (self->places, key,
                             GUINT_TO_POINTER (g_array_append_vals (self->texts, text, 1)->len));
      if (are_given)
        g_hash_table_add (self->given, key);
    }
}

static void
form_families (Surveyor *self)
{
  g_autoptr (GArray) initial = g_array_new (FALSE, FALSE, sizeof (TsValue));

  for (guint v = 0; v < self->survey->n_variables; v++)
    {
      TsUse *use = &self->survey->uses[v];

      if (!use->is_read || !ts_type_is_pooled (variable_of (self, v)->type))
        continue;

      use->family = get_family (self, v);
      use->family->n_variables++;
      if (variable_of (self, v)->type == TS_TYPE_LIST && use->origins)
        use->family->traits |= TS_TRAIT_UNWRITTEN;
      if (variable_of (self, v)->type == TS_TYPE_LIST && use->origins & TS_TRAIT_TYPED)
        self->loose = v;
      meet_value (self, g_array_set_size (initial, 0), variable_of (self, v)->initial);
      add_texts (use->family, initial, TRUE);
    }

  for (TS_EACH (const Meeting, meeting, self->meetings))
    if (meeting->variable != TS_NO_VARIABLE)
      {
        TsFamily *family = get_family (self, meeting->variable);

        family->traits |= meeting->traits;
        add_texts (family, meeting->given, TRUE);
        add_texts (family, meeting->others, FALSE);
      }
}

static void
draw_conclusions (Surveyor *self)
{
  for (guint v = 0; v < self->survey->n_variables; v++)
    {
      TsUse *use = &self->survey->uses[v];
      guint traits = use->family ? use->family->traits : 0;

      use->is_flags = use->family && variable_of (self, v)->type == TS_TYPE_LIST &&
                      !(traits & (TS_TRAIT_TANGLED | TS_TRAIT_ORDERED | TS_TRAIT_UNWRITTEN));
      self->model->grows |= use->family && use->family->texts->len > TS_MAX_ITEMS;
      if (use->is_typed && self->loose != TS_NO_VARIABLE &&
          use->family == self->survey->uses[self->loose].family)
        self->model->loose = v;
    }
}

static const char *
suggest_item (const Surveyor *self, const TsFamily *family, const char *item)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new ();

  for (TS_EACH (const TsValue, text, family->texts))
    if (g_hash_table_contains (family->given, GUINT_TO_POINTER (ts_value_pack (*text))))
      g_ptr_array_add (known, (gpointer) ts_value_get_text (*text, self->pool));
  return ts_words_suggest (item, (const char *const *) known->pdata, known->len);
}

/* To remove what cannot be there does no harm, unless it is a slip for something that can. */
static void
find_unknown_items (Surveyor *self, const GArray *mentions, gboolean only_slips)
{
  for (TS_EACH (TsUnknownItem, each, mentions))
    {
      const TsFamily *family = self->survey->uses[each->variable].family;
      TsValue item = ts_value_from_text (each->item, self->pool);

      if (family->traits & TS_TRAIT_UNWRITTEN ||
          g_hash_table_contains (family->given, GUINT_TO_POINTER (ts_value_pack (item))) ||
          self->model->unknown_items->len == MAX_UNKNOWN_ITEMS)
        continue;

      each->similar = suggest_item (self, family, each->item);
      g_array_append_vals (self->model->unknown_items, each, each->similar || !only_slips);
    }
}

static void
survey_statements (Surveyor *self, const GArray *probes)
{
  const TsModel *model = self->model;

  gather_node (self, ts_story_get_everywhere (model->story));
  for (guint i = 0; i < model->n_passages; i++)
    gather_node (self, model->passages[i]);
  for (TS_EACH (const TsProbe, probe, probes))
    {
      self->place = (Statement){ .spot = { ts_story_get_source (model->story) }, probe->offset };
      gather (self, probe->condition, TS_NO_VARIABLE);
    }

  find_what_is_read (self);
  spread_origins (self);
  for (TS_EACH (const Statement, each, self->statements))
    look_at_statement (self, each);
  form_families (self);
  draw_conclusions (self);
  find_unknown_items (self, self->mentions, FALSE);
  find_unknown_items (self, self->removals, TRUE);
}

TsSurvey *
ts_survey_new (TsModel *model, const GArray *probes)
{
  guint n = ts_variables_count (ts_story_get_variables (model->story));
  TsSurvey *survey =
      TS_NEW (TsSurvey, n, g_new0 (TsUse, n + 1), g_ptr_array_new_with_free_func (family_free));
  g_autoptr (GArray) statements = g_array_new (FALSE, FALSE, sizeof (Statement));
  g_autoptr (GArray) meetings = TS_ARRAY_NEW (Meeting, meeting_clear);
  g_autoptr (GArray) mentions = g_array_new (FALSE, FALSE, sizeof (TsUnknownItem));
  g_autoptr (GArray) removals = g_array_new (FALSE, FALSE, sizeof (TsUnknownItem));
  g_autofree guint *leaders = g_new (guint, n + 1);
  gboolean has_new_forms = ts_story_get_format (model->story) >= 2;

  for (guint v = 0; v < n; v++)
    {
      leaders[v] = v;
      survey->uses[v].is_read = !has_new_forms;
      survey->uses[v].compared =
          has_new_forms ? g_array_new (FALSE, FALSE, sizeof (TsValue)) : NULL;
    }
  if (has_new_forms)
    survey_statements (&(Surveyor){ model, survey, ts_story_get_pool (model->story), statements,
                                    .leaders = leaders, meetings, mentions, removals,
                                    TS_NO_VARIABLE },
                       probes);
  return survey;
}

void
ts_survey_free (TsSurvey *self)
{
  for (guint v = 0; v < self->n_variables; v++)
    g_clear_pointer (&self->uses[v].compared, g_array_unref);
  g_ptr_array_unref (self->families);
  g_free (self->uses);
  g_free (self);
}

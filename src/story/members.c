#include "story/members.h"

#include <glib/gi18n.h>

#include "json/members.h"

enum
{
  IF,
  THEN,
  N_FIELDS
};

static const TsKey branch_fields[N_FIELDS] = {
  [IF] = { "if", " condition when " },
  [THEN] = { "nextnode", " next goto target to node then else " },
};

static const TsKey change_fields[N_FIELDS] = {
  [IF] = { "if", " condition when " },
  [THEN] = { "set", " effect do then " },
};

static void
keep_first (char **fault, const char *message)
{
  if (!*fault)
    *fault = g_strdup (message);
}

void
ts_members_fail (const TsNodeReader *self, gsize offset, TsProblemCode code, const char *message)
{
  ts_spot_report (&self->spot, offset, code, "%s", message);
  keep_first (self->fault, message);
}

static void
report_slip (const TsNodeReader *self, const TsJsonSpan *member, const TsSlip *slip)
{
  if (slip->excess)
    ts_spot_report_excess (&self->spot, ts_fields_locate (&self->spot, member, slip->excess - 1));
  if (slip->message)
    ts_members_fail (self, ts_fields_locate (&self->spot, member, slip->offset), slip->code,
                     slip->message);
}

/* Takes written. */
static TsMarkup
read_text (const TsNodeReader *self, const TsJsonSpan *member, char *written)
{
  g_auto (TsSlip) slip = { 0 };
  TsMarkup text = ts_markup_parse (self->story, written, &slip);

  if (member && written && self->spot.problems && !ts_story_has_markup (self->story) &&
      strstr (written, "{if ") && strstr (written, "{end}"))
    ts_spot_report (
        &self->spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
        _ ("This {if} is shown as it is typed. To make it work, add \"talestead\": 1 before \"game\"."));
  report_slip (&(TsNodeReader){ .spot = self->spot, .fault = &self->node->flaw }, member, &slip);
  text.offset = member ? member->start : 0;
  return text;
}

TsMarkup
ts_members_read_line (const TsNodeReader *self, const TsJsonSpan *member)
{
  return member ? read_text (self, member, ts_fields_dup_text (&self->spot, member))
                : (TsMarkup){ 0 };
}

TsMarkup
ts_members_read_paragraphs (const TsNodeReader *self, const TsJsonSpan *member)
{
  return member ? read_text (self, member, ts_fields_dup_paragraphs (&self->spot, member))
                : (TsMarkup){ 0 };
}

TsExpr *
ts_members_read_condition (const TsNodeReader *self, const TsJsonSpan *member)
{
  g_autofree char *text = ts_fields_dup_condition (&self->spot, member);
  g_auto (TsSlip) slip = { 0 };
  TsExpr *condition =
      text && *g_strchomp (text) ? ts_parse_condition (self->story, text, &slip) : NULL;

  if (member && !text)
    keep_first (self->fault, _ ("Its “if” is not written as a text."));
  report_slip (self, member, &slip);
  return condition;
}

/* Saved games hold these hashes, and g_str_hash() is documented as a fixed algorithm. */
guint32
ts_likeness_add (guint32 likeness, const char *text)
{
  return text && *text ? likeness * 31 + g_str_hash (text) : likeness;
}

static TsAssignment *
read_conditional_set (const TsNodeReader *self, const TsJsonSpan *object)
{
  const TsJsonSpan *found[N_FIELDS];
  g_autoptr (TsExpr) condition = NULL;
  TsAssignment *then;

  if (self->spot.format < 2 || !ts_json_find (self->spot.source, object, "set"))
    {
      ts_members_fail (self, object->start, TS_PROBLEM_BAD_NODE,
                       _ ("“set” must be a text, like this: \"gold += 2; key = true\""));
      return NULL;
    }

  ts_fields_match (&self->spot, object, change_fields, N_FIELDS, found);
  condition = ts_members_read_condition (self, found[IF]);
  then = ts_members_read_set (self, found[THEN]);
  return condition && then
             ? TS_NEW (TsAssignment, .value = g_steal_pointer (&condition), .then = then)
             : then;
}

static TsAssignment *
read_assignments (const TsNodeReader *self, const TsJsonSpan *item)
{
  g_autofree char *text = ts_fields_dup_text (&self->spot, item);
  g_auto (TsSlip) slip = { 0 };
  TsAssignment *first = text ? ts_parse_assignments (self->story, text, &slip) : NULL;

  if (!text)
    keep_first (self->fault, _ ("Its “set” is not written as a text."));
  if (self->likeness)
    *self->likeness = ts_likeness_add (*self->likeness, text);
  report_slip (self, item, &slip);
  return first;
}

TsAssignment *
ts_members_read_set (const TsNodeReader *self, const TsJsonSpan *member)
{
  gboolean is_list = member && member->kind == TS_JSON_ARRAY;
  TsAssignment *first = NULL;
  TsAssignment **tail = &first;

  for (const TsJsonSpan *item = is_list ? ts_json_first (member) : member; item;
       item = is_list ? ts_json_next (member, item) : NULL)
    for (*tail =
             (item->kind == TS_JSON_OBJECT ? read_conditional_set : read_assignments) (self, item);
         *tail;)
      tail = &(*tail)->next;
  return first;
}

static guint
read_target (const TsNodeReader *self, const TsJsonSpan *member)
{
  g_autofree char *id = ts_fields_dup_id (&self->spot, member);
  guint target = id ? ts_story_find (self->story, id) : TS_NO_NODE;
  g_autofree char *message = NULL;

  /* A target or a node of the wrong shape is reported where it stands. */
  if (!id)
    keep_first (self->fault, _ ("This choice does not say where it leads."));
  else if (target == TS_NO_NODE)
    {
      message = ts_node_explain_missing (self->story, id);
      ts_members_fail (self, member->start, TS_PROBLEM_MISSING_NODE, message);
    }
  else if (ts_story_get_span (self->story, target)->kind != TS_JSON_OBJECT)
    keep_first (self->fault, _ ("The passage that this choice leads to is not written as one."));
  else
    return target;
  return TS_NO_NODE;
}

static TsBranch
read_branch (const TsNodeReader *self, const TsJsonSpan *span)
{
  const TsJsonSpan *found[N_FIELDS] = { [THEN] = span };
  TsBranch branch = { TS_BRANCH_GO, TS_NO_NODE, .offset = span->start };
  TsNodeReader inner = *self;
  g_autofree char *fault = NULL;

  inner.fault = &fault;
  if (span->kind == TS_JSON_OBJECT && self->spot.format >= 2)
    ts_fields_match (&self->spot, span, branch_fields, N_FIELDS, found);
  branch.condition = ts_members_read_condition (&inner, found[IF]);
  if (found[THEN])
    branch.target = read_target (&inner, found[THEN]);
  else
    ts_members_fail (&inner, span->start, TS_PROBLEM_BAD_NODE,
                     _ ("This does not lead anywhere yet. Say which passage comes next."));

  /* One whose condition has a slip is never taken. */
  if (fault && found[IF] && !branch.condition)
    branch.condition = ts_expr_new_flag (FALSE);
  if (fault)
    keep_first (self->fault, fault);
  return branch;
}

TsBranches
ts_members_read_branches (const TsNodeReader *self, const TsJsonSpan *member)
{
  gboolean is_list = member && member->kind == TS_JSON_ARRAY && self->spot.format >= 2;
  TsBranches branches = { g_new (TsBranch, is_list ? member->n_children : member != NULL) };

  if (is_list && member->n_children > TS_MAX_OPTIONS)
    {
      ts_members_fail (self, member->start, TS_PROBLEM_LIMIT,
                       _ ("There can be at most 1,000 branches."));
      return branches;
    }
  for (const TsJsonSpan *item = is_list ? ts_json_first (member) : member; item;
       item = is_list ? ts_json_next (member, item) : NULL)
    branches.items[branches.n++] = read_branch (self, item);
  return branches;
}

gboolean
ts_branches_are_sure (const TsBranches *self)
{
  for (TS_EACH_BRANCH (branch, self))
    if (!branch->condition)
      return TRUE;
  return FALSE;
}

void
ts_branches_clear (TsBranches *self)
{
  for (guint i = self->n_lent; i < self->n; i++)
    {
      ts_expr_free (self->items[i].condition);
      ts_assignments_free (self->items[i].set);
    }
  g_free (self->items);
  *self = (TsBranches){ 0 };
}

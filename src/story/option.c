/* Reads a node's options. */
#include <glib/gi18n.h>

#include "story/lowering.h"
#include "story/members.h"

enum
{
  TEXT,
  NEXT_NODE,
  IF,
  SET,
  ONCE,
  LOCKED,
  REPLY,
  ASK,
  CALL,
  RETURN,
  N_FIELDS
};

static const TsKey fields[N_FIELDS] = {
  [TEXT] = { "text", " label textbody title " },
  [NEXT_NODE] = { "nextnode", " next goto target to node link " },
  [IF] = { "if", " condition when requires needs " },
  [SET] = { "set", " effect effects do give " },
  [ONCE] = { "once" },
  [LOCKED] = { "locked", " disabled reason else " },
  [REPLY] = { "reply", " response answer say result ", 2 },
  [ASK] = { "ask", " input prompt type question ", 2 },
  [CALL] = { "call", " gosub tunnel ", 2 },
  [RETURN] = { "return", " back ", 2 },
};

static const TsVariable *
read_ask (const TsNodeReader *self, const TsJsonSpan *member)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  g_autofree char *name = ts_fields_dup_text (&self->spot, member);
  guint index = name ? ts_variables_find (variables, g_strstrip (name)) : TS_NO_VARIABLE;
  const TsVariable *variable = index == TS_NO_VARIABLE ? NULL : ts_variables_get (variables, index);
  g_autofree char *shown = NULL, *message = NULL;

  if (!member ||
      (variable && (variable->type == TS_TYPE_TEXT || variable->type == TS_TYPE_INTEGER)))
    return variable;

  shown = ts_quote (name ? name : "");
  message =
      variable
          ? g_strdup_printf (_ ("Only a text or a number can be typed, and “%s” is neither."),
                             shown)
          : g_strdup_printf (_ ("There is no variable called “%s” to keep the answer in."), shown);
  ts_members_fail (self, member->start, TS_PROBLEM_BAD_EXPRESSION, message);
  return NULL;
}

static TsBranches
read_destination (const TsNodeReader *self, const TsJsonSpan *span, const TsJsonSpan **found)
{
  gboolean returns = ts_fields_get_flag (&self->spot, found[RETURN]);
  const TsJsonSpan *member = found[NEXT_NODE] ? found[NEXT_NODE] : found[CALL];
  gboolean stays =
      !member && !returns && self->spot.format >= 2 && (found[REPLY] || found[SET] || found[ASK]);
  TsBranches branches = ts_members_read_branches (self, member);

  if ((found[NEXT_NODE] != NULL) + (found[CALL] != NULL) + returns > 1)
    ts_members_fail (self, span->name_start, TS_PROBLEM_BAD_NODE,
                     _ ("A choice can have only one of “nextnode”, “call” and “return”."));
  else if (branches.n > 0 && branches.items[branches.n - 1].condition)
    ts_members_fail (
        self, branches.items[branches.n - 1].offset, TS_PROBLEM_BAD_NODE,
        _ ("This does not say where to go if no condition holds. Add a last branch that has none."));
  else if (branches.n == 0 && !stays && !returns)
    ts_members_fail (
        self, span->name_start, TS_PROBLEM_BAD_NODE,
        _ ("This choice does not say where it leads. Write it like this: { \"text\": \"Go on\", \"nextnode\": \"2\" }"));

  for (guint i = 0; i < branches.n && member == found[CALL]; i++)
    branches.items[i].kind = TS_BRANCH_CALL;
  if (branches.n > 0)
    return branches;

  ts_branches_clear (&branches);
  return (TsBranches){ TS_NEW (TsBranch,
                               returns ? TS_BRANCH_RETURN
                               : stays ? TS_BRANCH_STAY
                                       : TS_BRANCH_GO,
                               TS_NO_NODE, .offset = span->name_start),
                       1 };
}

static void
read_option (TsNodeReader *self, TsOption *option, const TsJsonSpan *span)
{
  const TsJsonSpan *found[N_FIELDS] = { [NEXT_NODE] = span };

  self->fault = &option->fault;
  self->likeness = &option->likeness;
  option->offset = span->name_start;

  if (span->kind == TS_JSON_OBJECT)
    ts_fields_match (&self->spot, span, fields, N_FIELDS, found);
  else if (span->kind != TS_JSON_STRING && span->kind != TS_JSON_NUMBER)
    found[NEXT_NODE] = NULL;

  option->branches = read_destination (self, span, found);
  option->condition = ts_members_read_condition (self, found[IF]);
  option->ask = read_ask (self, found[ASK]);
  option->set = ts_members_read_set (self, found[SET]);
  option->once = ts_fields_get_flag (&self->spot, found[ONCE]);
  option->text = ts_members_read_line (self, found[TEXT]);
  option->locked = ts_members_read_line (self, found[LOCKED]);
  option->reply = ts_members_read_paragraphs (self, found[REPLY]);

  /* Of a choice that only replies, the reply is all that tells it from its neighbours. */
  if (option->likeness == 0 && ts_option_stays (option))
    option->likeness = ts_likeness_add (0, option->ask ? option->ask->name : option->reply.written);
  ts_lower_option (option, ts_mark_option (self->node->index, option - self->node->options));
}

void
ts_option_clear (TsOption *self)
{
  g_free (self->key);
  ts_markup_clear (&self->text);
  ts_markup_clear (&self->locked);
  ts_markup_clear (&self->reply);
  ts_expr_free (self->guard);
  ts_expr_free (self->condition);
  ts_assignments_free (self->set);
  ts_branches_clear (&self->branches);
  g_free (self->fault);
  *self = (TsOption){ 0 };
}

void
ts_members_read_options (const TsNodeReader *self, const TsJsonSpan *member)
{
  TsNode *node = self->node;

  node->options = g_new0 (TsOption, member->n_children);
  for (TS_JSON_EACH (span, member))
    {
      gboolean named = member->kind == TS_JSON_OBJECT;
      char *key = named ? ts_fields_dup_name (&self->spot, span)
                        : g_strdup_printf ("%u", node->n_options + 1);
      TsOption *option = named ? (TsOption *) ts_node_find_option (node, key) : NULL;
      TsNodeReader inner = *self;

      inner.spot.option = key;
      if (option)
        {
          ts_spot_report_duplicate (&inner.spot, span, option->offset);
          ts_option_clear (option);
        }
      else
        option = &node->options[node->n_options++];

      option->key = key;
      read_option (&inner, option, span);
    }
  node->n_own_options = node->n_options;
}

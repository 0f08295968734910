#include "story/expectations.h"

#include <glib/gi18n.h>

#include "story/node.h"

/* Reads one entry into the zeroed item. FALSE if it is of no use. */
typedef gboolean (*ReadEntry) (const TsStory *story, const TsSpot *spot, const TsJsonSpan *entry,
                               guint place, gpointer item);

static GArray *
read_list (const TsStory *story, TsProblems *problems, const TsJsonSpan *member, GArray *items,
           ReadEntry read, const char *usage)
{
  TsSpot spot = { ts_story_get_source (story), problems };
  g_autoptr (GArray) spans = member ? ts_json_scan_inside (spot.source, member) : NULL;
  const TsJsonSpan *list = spans ? ts_json_root (spans) : NULL;
  guint place = 0;

  if (!member)
    return items;
  if (!list || list->kind != TS_JSON_ARRAY)
    {
      ts_spot_report (&spot, member->start, TS_PROBLEM_BAD_NODE, "%s", usage);
      return items;
    }

  for (const TsJsonSpan *entry = ts_json_first (list); entry;
       entry = ts_json_next (list, entry), place++)
    {
      gsize end = (gsize) items->len * g_array_get_element_size (items);

      if (place == TS_MAX_EXPECTATIONS)
        {
          ts_spot_report (
              &spot, entry->start, TS_PROBLEM_BAD_NODE,
              _ ("This list has more than 1,000 entries, the most that Talestead reads."));
          break;
        }
      if (entry->kind != TS_JSON_OBJECT || entry->n_children == 0)
        ts_spot_report (&spot, entry->start, TS_PROBLEM_BAD_NODE, "%s", usage);
      else if (!read (story, &spot, entry, place,
                      g_array_set_size (items, items->len + 1)->data + end))
        g_array_set_size (items, items->len - 1);
    }
  return items;
}

/* FALSE if a key is unknown: without it the entry would mean more than its author did. */
static gboolean
match_keys (const TsSpot *spot, const TsJsonSpan *entry, const TsKey *keys, gsize n_keys,
            const TsJsonSpan **found)
{
  guint n_known = 0;

  ts_fields_match (spot, entry, keys, n_keys, found);
  for (TS_JSON_EACH (member, entry))
    n_known += member->kind == TS_JSON_NULL;
  for (gsize i = 0; i < n_keys; i++)
    n_known += found[i] != NULL;
  return n_known >= entry->n_children;
}

/* NULL, after a problem, unless it names a passage. */
static char *
read_passage (const TsStory *story, const TsSpot *spot, const TsJsonSpan *member,
              TsProblemCode code)
{
  g_autofree char *id = ts_fields_dup_id (spot, member);
  g_autofree char *message = NULL;

  if (!id || ts_story_find (story, id) != TS_NO_NODE)
    return g_steal_pointer (&id);

  message = ts_node_explain_missing (story, id);
  ts_spot_report (spot, member->start, code, "%s", message);
  return NULL;
}

static const char *
explain_expect (void)
{
  return _ (
      "“expect” is a list. Each entry has either “always” or “possible”, like this: [{ \"at\": \"arrest\", \"always\": \"ledger\" }]");
}

static gboolean
read_expectation (const TsStory *story, const TsSpot *spot, const TsJsonSpan *entry, guint place,
                  gpointer item)
{
  static const TsKey keys[] = { { "at", " node passage in where " },
                                { "always", " must " },
                                { "possible", " sometimes can may " } };
  const TsJsonSpan *found[G_N_ELEMENTS (keys)];
  gboolean is_sound = match_keys (spot, entry, keys, G_N_ELEMENTS (keys), found);
  const TsJsonSpan *condition = found[1] ? found[1] : found[2];
  g_autofree char *at = read_passage (story, spot, found[0], TS_PROBLEM_MISSING_NODE);
  g_auto (TsSlip) slip = { 0 };
  TsExpectation *self = item;

  if (!found[1] == !found[2])
    {
      ts_spot_report (spot, entry->start, TS_PROBLEM_BAD_NODE, "%s", explain_expect ());
      return FALSE;
    }

  *self = (TsExpectation){ place, entry->start, at ? ts_story_find (story, at) : TS_NO_NODE,
                           found[1] != NULL, ts_fields_dup_condition (spot, condition) };
  self->condition = self->written ? ts_parse_condition (story, self->written, &slip) : NULL;
  if (slip.excess)
    ts_spot_report_excess (spot, ts_fields_locate (spot, condition, slip.excess - 1));
  if (slip.message)
    ts_spot_report (spot, ts_fields_locate (spot, condition, slip.offset), slip.code, "%s",
                    slip.message);
  if (!found[0] && ts_expr_asks_about_here (self->condition))
    {
      ts_spot_report (spot, condition->start, TS_PROBLEM_BAD_EXPRESSION, "%s",
                      ts_expectation_explain_here ());
      return FALSE;
    }
  return is_sound && self->condition && (at || !found[0]);
}

const char *
ts_expectation_explain_here (void)
{
  return _ ("This is about no one passage, so visits needs a name, like this: visits('yard')");
}

static void
expectation_clear (gpointer data)
{
  TsExpectation *self = data;

  g_free (self->written);
  ts_expr_free (self->condition);
}

GArray *
ts_expectations_read (const TsStory *story, TsProblems *problems)
{
  GArray *items = TS_ARRAY_NEW (TsExpectation, expectation_clear);

  return read_list (story, problems, ts_story_get_expect (story), items, read_expectation,
                    explain_expect ());
}

static gboolean
check_code (const TsSpot *spot, const TsJsonSpan *member, const char *name)
{
  g_autofree char *shown = name ? ts_quote (name) : NULL;
  TsProblem sample = { 0 };

  if (!name)
    return !member;
  if (!ts_problem_code_from_name (name, &sample.code))
    ts_spot_report (spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
                    _ ("No warning has the code “%s”, so this accepts nothing."), shown);
  else if (ts_problem_is_error (&sample))
    ts_spot_report (spot, member->start, TS_PROBLEM_UNKNOWN_KEY,
                    _ ("“%s” is an error, and only warnings can be accepted."), shown);
  return TRUE;
}

static gboolean
read_acceptance (const TsStory *story, const TsSpot *spot, const TsJsonSpan *entry, guint place,
                 gpointer item)
{
  static const TsKey keys[] = { { "code", " warning problem " },
                                { "node", " at passage " },
                                { "option", " choice " },
                                { "variable", " variables var " } };
  const TsJsonSpan *found[G_N_ELEMENTS (keys)];
  gboolean is_sound = match_keys (spot, entry, keys, G_N_ELEMENTS (keys), found);
  TsAcceptance *self = item;

  *self = (TsAcceptance){ place, ts_fields_dup_text (spot, found[0]),
                          read_passage (story, spot, found[1], TS_PROBLEM_UNKNOWN_KEY),
                          ts_fields_dup_id (spot, found[2]), ts_fields_dup_text (spot, found[3]) };
  return check_code (spot, found[0], self->code) && is_sound && !found[1] == !self->node &&
         !found[2] == !self->option && !found[3] == !self->variable &&
         (self->code || self->node || self->option || self->variable);
}

static void
acceptance_clear (gpointer data)
{
  TsAcceptance *self = data;

  g_free (self->code);
  g_free (self->node);
  g_free (self->option);
  g_free (self->variable);
}

GArray *
ts_acceptances_read (const TsStory *story, TsProblems *problems)
{
  GArray *items = TS_ARRAY_NEW (TsAcceptance, acceptance_clear);

  return read_list (
      story, problems, ts_story_get_accept (story), items, read_acceptance,
      _ ("“accept” is a list of the warnings that are meant, like this: [{ \"code\": \"soft-lock\", \"variable\": \"time\" }]"));
}

static gboolean
is_any_or (const char *wanted, const char *given)
{
  return !wanted || g_strcmp0 (wanted, given) == 0;
}

gboolean
ts_acceptance_matches (const TsAcceptance *self, const TsProblem *problem)
{
  return !ts_problem_is_error (problem) &&
         is_any_or (self->code, ts_problem_get_code_name (problem)) &&
         is_any_or (self->node, problem->node) && is_any_or (self->option, problem->option) &&
         is_any_or (self->variable, problem->variables ? problem->variables[0] : NULL);
}

gboolean
ts_acceptances_match (const GArray *self, const TsProblem *problem)
{
  for (TS_EACH (const TsAcceptance, acceptance, self))
    if (ts_acceptance_matches (acceptance, problem))
      return TRUE;
  return FALSE;
}

#include "story/check/unused.h"

#include <glib/gi18n.h>

typedef struct
{
  const TsModel *model;
  const TsVerdict *verdict;
  TsBlockers *blockers;
  TsProblems *problems;
} Reporter;

static TsSpot
spot_of (const Reporter *self, const TsNode *owner, const TsOption *option)
{
  return (TsSpot){ ts_story_get_source (self->model->story), self->problems, owner->id,
                   option ? option->key : NULL };
}

static TsProblem *
report_passage (const Reporter *self, const TsNode *passage, TsProblemCode code,
                const char *message)
{
  TsSpot spot = spot_of (self, passage, NULL);

  return ts_spot_report (&spot, ts_story_get_span (self->model->story, passage->index)->name_start,
                         code, "%s", message);
}

static void
tell_why_never (const Reporter *self, guint test, TsProblem *problem)
{
  g_auto (TsCause) cause = ts_blockers_explain_test (self->blockers, test);

  ts_cause_tell (&cause, self->model, problem);
}

/* Choices and branches */

/* Where what an option stands for is written, or 0 if it is only the model's own. */
static gsize
locate_option (const TsModel *model, const TsCoreNode *node, guint option)
{
  return node->kind == TS_CORE_SHOWN    ? model->passages[node->passage]->options[option].offset
         : node->options[option].branch ? node->options[option].branch->offset
                                        : 0;
}

static void
report_dead_choice (const Reporter *self, const TsCoreNode *node, guint index)
{
  const TsNode *passage = self->model->passages[node->passage];
  const TsOption *option = &passage->options[index];
  gboolean is_own = index < passage->n_own_options;
  TsSpot spot =
      spot_of (self, is_own ? passage : ts_story_get_everywhere (self->model->story), option);
  g_autofree char *choice = ts_node_quote_option (passage, index);
  g_autofree char *where = ts_node_quote (passage);
  g_autofree char *message =
      ts_option_get_last_branch (option)->kind == TS_BRANCH_RETURN && !option->condition
          ? g_strdup_printf (
                _ ("“%s” is never available: it goes back from a side scene, and no play comes here by a call."),
                choice)
      : is_own
          ? g_strdup_printf (
                _ ("“%s” is never available: its condition is false in every play that gets to “%s”."),
                choice, where)
          : g_strdup_printf (_ ("“%s” is never available, in any passage."), choice);

  tell_why_never (self, self->model->first_option[node->index] + index,
                  ts_spot_report (&spot, option->offset, TS_PROBLEM_DEAD_OPTION, "%s", message));
}

/* Sets *option if the branch is an option's. */
static const TsNode *
find_owner (const Reporter *self, const TsNode *passage, const TsBranch *branch,
            const TsOption **option)
{
  const TsNode *everywhere = ts_story_get_everywhere (self->model->story);

  for (guint i = 0; i < passage->n_options; i++)
    for (TS_EACH_BRANCH (each, &passage->options[i].branches))
      if (each == branch &&
          each < passage->options[i].branches.items + passage->options[i].branches.n_lent)
        return everywhere;
      else if (each == branch)
        {
          *option = &passage->options[i];
          return i < passage->n_own_options ? passage : everywhere;
        }
  return passage;
}

static void
report_dead_branch (const Reporter *self, const TsCoreNode *node, guint index)
{
  const TsBranch *branch = node->options[index].branch;
  const TsOption *option = NULL;
  const TsNode *owner = find_owner (self, self->model->passages[node->passage], branch, &option);
  TsSpot spot = spot_of (self, owner, option);
  g_autofree char *target =
      branch->target == TS_NO_NODE ? NULL : ts_node_quote (self->model->passages[branch->target]);

  if (target)
    tell_why_never (self, self->model->first_option[node->index] + index,
                    ts_spot_report (&spot, branch->offset, TS_PROBLEM_DEAD_OPTION,
                                    _ ("No play ever goes this way to “%s”."), target));
}

static void
report_dead_options (const Reporter *self)
{
  const TsModel *model = self->model;
  g_autoptr (GHashTable) dead = g_hash_table_new (NULL, NULL); /* their offsets */

  /* First those that are dead somewhere, then less those that live anywhere, and then the report.
   */
  for (guint pass = 0; pass < 3 && (pass == 0 || g_hash_table_size (dead) > 0); pass++)
    for (guint n = 0; n < model->n_nodes; n++)
      for (guint i = 0; i < model->nodes[n]->n_options; i++)
        {
          const TsCoreNode *node = model->nodes[n];
          gboolean is_never =
              ts_verdict_test (self->verdict, model->first_option[n] + i) == TS_NEVER;
          gboolean is_dead = is_never && ts_finding_is_yes (ts_verdict_node (self->verdict, n));
          gpointer place = (pass == 1 ? !is_never : is_dead)
                               ? GSIZE_TO_POINTER (locate_option (model, node, i))
                               : NULL;

          if (place && pass == 0)
            g_hash_table_add (dead, place);
          else if (place && g_hash_table_remove (dead, place) && pass == 2)
            (node->kind == TS_CORE_SHOWN ? report_dead_choice : report_dead_branch) (self, node, i);
        }
}

/* Passages */

static void
report_unreachable (const Reporter *self, const TsNode *passage, gboolean is_linked)
{
  g_auto (TsCause) cause = ts_blockers_explain_node (self->blockers, passage->index);
  g_autofree char *name = ts_node_quote (passage);
  g_autofree char *message =
      is_linked
          ? g_strdup_printf (
                _ ("No play reaches “%s”, because every way there needs a choice that is never available."),
                name)
      : cause.why
          ? g_strdup_printf (_ ("No play reaches “%s”."), name)
          : g_strdup_printf (
                _ ("No play reaches “%s”. Add a choice that leads there, or remove it."), name);

  ts_cause_tell (&cause, self->model,
                 report_passage (self, passage, TS_PROBLEM_UNREACHABLE, message));
}

static void
report_never_shown (const Reporter *self, const TsNode *passage)
{
  g_autofree char *name = ts_node_quote (passage);
  g_autofree char *message = g_strdup_printf (
      _ ("No player is ever shown “%s”, because one of its diverts always moves them on."), name);

  report_passage (self, passage, TS_PROBLEM_UNREACHABLE, message);
}

static void
report_unwinnable (const Reporter *self, const TsNode *win)
{
  g_auto (TsCause) cause = ts_blockers_explain_node (self->blockers, win->index);

  ts_cause_tell (
      &cause, self->model,
      report_passage (self, win, TS_PROBLEM_UNWINNABLE, _ ("This story cannot be won.")));
}

static void
report_passages (const Reporter *self)
{
  const TsModel *model = self->model;
  g_autofree TsPassageFindings *findings = ts_verdict_sum_up_passages (self->verdict, model);
  g_autofree guint8 *linked = g_new0 (guint8, model->n_nodes);
  guint first_win = TS_NO_NODE;
  gboolean may_win = FALSE;

  linked[ts_story_get_start (model->story)] = TRUE;
  ts_model_spread (model, linked, TRUE);

  for (guint p = 0; p < model->n_passages; p++)
    {
      const TsNode *passage = model->passages[p];

      if (model->is_only_text[p])
        continue;
      if (passage->outcome == TS_OUTCOME_WIN)
        {
          may_win |= findings[p].shown != TS_NEVER;
          first_win = first_win == TS_NO_NODE || (linked[p] && !linked[first_win]) ? p : first_win;
        }
      if (findings[p].entered == TS_NEVER &&
          ts_story_get_span (model->story, p)->kind == TS_JSON_OBJECT)
        report_unreachable (self, passage, linked[p]);
      else if (ts_finding_is_yes (findings[p].entered) && findings[p].shown == TS_NEVER &&
               !model->is_empty[p] && !passage->fault &&
               (passage->n_options > 0 || passage->is_ending))
        report_never_shown (self, passage);
    }

  if (first_win != TS_NO_NODE && !may_win)
    report_unwinnable (self, model->passages[first_win]);
}

/* Words */

static void
report_dead_text (const Reporter *self, guint index)
{
  const TsProbe *probe = ts_model_probe (self->model, index);
  TsSpot spot = spot_of (self, probe->owner, probe->option);
  g_autofree char *words =
      ts_markup_dup_words (&(TsMarkup){ probe->text->written, (TsPiece *) probe->branch });
  g_autofree char *quoted = ts_quote (g_strstrip (words));
  g_autofree char *where = probe->owner->id ? ts_node_quote (probe->owner) : NULL;
  g_autofree char *message =
      where ? g_strdup_printf (_ ("No player ever sees the words “%s” in “%s”."), quoted, where)
            : g_strdup_printf (_ ("No player ever sees the words “%s”."), quoted);

  tell_why_never (self, self->model->n_options + index,
                  ts_spot_report (&spot,
                                  ts_node_locate (probe->owner, self->model->story, probe->text,
                                                  probe->fork->start),
                                  TS_PROBLEM_DEAD_TEXT, "%s", message));
}

/* Whether the rest of the text is shown at this node, which some play comes to. */
static gboolean
is_on_show (const Reporter *self, const TsProbe *probe, const TsCoreNode *node)
{
  const TsNode *passage = self->model->passages[node->passage];
  const TsOption *option = probe->option && node->kind == TS_CORE_SHOWN
                               ? ts_node_find_option (passage, probe->option->key)
                               : NULL;

  return !option ||
         ts_finding_is_yes (ts_verdict_test (self->verdict, self->model->first_option[node->index] +
                                                                (option - passage->options)));
}

/* Only the outermost of the branches that are never shown. */
static void
report_dead_texts (const Reporter *self)
{
  const TsModel *model = self->model;
  g_autofree guint8 *told = g_new0 (guint8, model->probes->len + 1);

  for (guint n = 0; n < model->n_nodes; n++)
    for (TS_EACH_PROBE (p, model, n))
      {
        const TsProbe *probe = ts_model_probe (model, p);

        if (probe->kind != TS_PROBE_TEXT || told[p] ||
            ts_verdict_test (self->verdict, model->n_options + p) != TS_NEVER ||
            !ts_finding_is_yes (ts_verdict_node (self->verdict, n)) ||
            (probe->outer &&
             ts_verdict_test (self->verdict, model->n_options + probe->outer - 1) == TS_NEVER) ||
            !is_on_show (self, probe, model->nodes[n]))
          continue;

        told[p] = TRUE;
        report_dead_text (self, p);
      }
}

void
ts_unused_report (const TsModel *model, const TsVerdict *verdict, TsBlockers *blockers,
                  TsProblems *problems)
{
  Reporter self = { model, verdict, blockers, problems };

  report_passages (&self);
  report_dead_options (&self);
  report_dead_texts (&self);
}

/* A story of one passage is one that has just been begun. */
static void
report_empty_passages (const Reporter *self)
{
  const TsModel *model = self->model;
  g_autofree TsPassageFindings *findings = ts_verdict_sum_up_passages (self->verdict, model);

  for (guint p = 0; p < model->n_passages && model->n_passages > 1; p++)
    if (model->is_empty[p] && !model->is_only_text[p] &&
        (model->passages[p]->diverts.n == 0 || ts_finding_is_yes (findings[p].shown)))
      {
        g_autofree char *name = ts_node_quote (model->passages[p]);
        g_autofree char *message = g_strdup_printf (
            _ ("“%s” is empty, so the story ends there without a word. Write it, or remove it."),
            name);

        report_passage (self, model->passages[p], TS_PROBLEM_EMPTY_PASSAGE, message);
      }
}

static gboolean
is_told (const TsProblems *problems, const TsUnknownItem *item, const char *cause)
{
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);

      if (g_strcmp0 (problem->cause, cause) == 0 && g_strcmp0 (problem->node, item->spot.node) == 0)
        return TRUE;
    }
  return FALSE;
}

void
ts_unused_report_plain (const TsModel *model, const TsVerdict *verdict, TsProblems *problems)
{
  report_empty_passages (&(Reporter){ model, verdict, .problems = problems });
  for (TS_EACH (const TsUnknownItem, item, model->unknown_items))
    {
      g_autofree char *message = ts_unknown_item_explain (item, model);
      g_auto (TsCause) cause = ts_cause_new ();
      TsSpot spot = { item->spot.source, problems, item->spot.node, item->spot.option };

      ts_cause_add_slot (&cause, item->variable);
      if (!is_told (problems, item, message))
        ts_cause_tell (
            &cause, model,
            ts_spot_report (&spot, item->offset, TS_PROBLEM_UNKNOWN_ITEM, "%s", message));
    }
}

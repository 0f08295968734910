#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/story/story-file.h"

/* A longer route is only counted; --json gives every one in full. */
#define MAX_PRINTED_CHOICES 60

static void
put_ending (JsonBuilder *builder, const TsStory *story, const TsReport *report,
            const TsEnding *ending)
{
  g_autoptr (GArray) rolls = NULL;
  g_auto (GStrv) route =
      ending->reach == TS_REACH_YES ? ts_report_dup_route (report, ending->node, &rolls) : NULL;

  json_builder_begin_object (builder);
  ts_json_put_string (builder, "node", ts_story_get_id (story, ending->node));
  ts_json_put_string (builder, "title", ending->title);
  ts_json_put_string (builder, "outcome", ts_outcome_to_string (ending->outcome));
  if (ending->reach == TS_REACH_UNKNOWN)
    ts_json_put_null (builder, "reachable");
  else
    ts_json_put_bool (builder, "reachable", ending->reach == TS_REACH_YES);
  ts_json_put_strings (builder, "route", (const char *const *) route);
  ts_json_put_uints (builder, "rolls", rolls);
  json_builder_end_object (builder);
}

/* story and report are NULL if the file could not be opened. */
static void
print_json (const TsStory *story, const TsReport *report, const TsProblems *problems)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  ts_json_put_int (builder, "nodes", story ? ts_story_count_nodes (story) : 0);
  ts_json_put_string (builder, "start",
                      story ? ts_story_get_id (story, ts_story_get_start (story)) : NULL);
  ts_json_put_bool (builder, "complete", report && ts_report_is_complete (report));
  ts_json_put_int (builder, "states", report ? ts_report_count_states (report) : 0);

  ts_json_put_int (builder, "transitions",
                   report ? (gint64) ts_report_count_transitions (report) : 0);

  ts_json_begin_array (builder, "endings");
  for (guint i = 0; report && i < ts_report_count_endings (report); i++)
    put_ending (builder, story, report, ts_report_get_ending (report, i));
  json_builder_end_array (builder);

  ts_json_put_problems (builder, "problems", problems);
  json_builder_end_object (builder);
  ts_cli_print_json (builder);
}

static char *
describe_route (const TsReport *report, const TsEnding *ending)
{
  g_autoptr (GArray) rolls = NULL;
  g_auto (GStrv) route = NULL;

  if (ending->reach != TS_REACH_YES)
    return g_strdup (ending->reach == TS_REACH_NO ? _ ("cannot be reached")
                                                  : _ ("no way there was found"));
  if (ending->n_choices > MAX_PRINTED_CHOICES)
    return g_strdup_printf (
        ngettext ("reached in %u choice", "reached in %u choices", ending->n_choices),
        ending->n_choices);

  route = ts_report_dup_route (report, ending->node, &rolls);
  return ts_cli_describe_route (route, rolls);
}

static void
print_ending (const TsStory *story, const TsReport *report, const TsEnding *ending)
{
  const char *name = ending->title ? ending->title : ts_story_get_id (story, ending->node);
  g_autofree char *route = describe_route (report, ending);

  if (ending->outcome == TS_OUTCOME_WIN)
    ts_cli_print (stdout, _ ("Ending “%s” (a win): %s\n"), name, route);
  else if (ending->outcome == TS_OUTCOME_LOSE)
    ts_cli_print (stdout, _ ("Ending “%s” (a loss): %s\n"), name, route);
  else
    ts_cli_print (stdout, _ ("Ending “%s”: %s\n"), name, route);
}

static void
print_summary (const TsStory *story, const TsReport *report, const TsProblems *problems)
{
  guint n_nodes = ts_story_count_nodes (story);
  guint n_errors = ts_problems_count_errors (problems);
  guint n_warnings =
      ts_problems_get_length (problems) + ts_problems_count_omitted (problems) - n_errors;

  for (guint i = 0; i < ts_report_count_endings (report); i++)
    print_ending (story, report, ts_report_get_ending (report, i));

  ts_cli_print (stdout, ngettext ("%u passage, ", "%u passages, ", n_nodes), n_nodes);
  ts_cli_print (stdout, ngettext ("%u error, ", "%u errors, ", n_errors), n_errors);
  ts_cli_print (stdout, ngettext ("%u warning.\n", "%u warnings.\n", n_warnings), n_warnings);
}

static TsExit
check (const char *path, const char *part, guint max_states, gboolean json)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsStoryFile) opened = ts_story_file_open_part (file, part, NULL, refusals, NULL);
  g_autoptr (TsReport) report = opened ? ts_story_file_check (opened, max_states, NULL) : NULL;
  const TsProblems *problems = report ? ts_report_get_problems (report) : refusals;

  if (json)
    print_json (opened ? opened->story : NULL, report, problems);
  else
    {
      ts_cli_print_problems (stdout, problems);
      if (report)
        print_summary (opened->story, report, problems);
    }
  return ts_problems_count_errors (problems) > 0 ? TS_EXIT_FAILED : TS_EXIT_DONE;
}

TsExit
ts_cli_check (int argc, char **argv)
{
  g_autofree char *max_states_text = NULL;
  g_autofree char *part = NULL;
  guint64 max_states = TS_DEFAULT_MAX_STATES;
  gboolean json = FALSE;
  g_autoptr (GError) error = NULL;
  const TsUsage usage = { _ ("FILE"), _ ("List a story's problems, and the way to each ending"), 1,
                          1 };
  const GOptionEntry entries[] = {
    { "max-states", 0, 0, G_OPTION_ARG_STRING, &max_states_text,
      N_ ("Stop after this many situations (2000000 unless given)"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    TS_CLI_STORY_OPTION (&part),
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error) ||
      (max_states_text &&
       !ts_cli_parse_number ("--max-states", max_states_text, 1, 1000000000, &max_states, &error)))
    return ts_cli_fail_with (error);

  return check (argv[1], part, max_states, json);
}

#include <glib/gi18n.h>

#include "base/random.h"
#include "base/words.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/story/story-file.h"
#include "story/check/odds.h"

/* A longer route is only counted; --json gives every one in full. */
#define MAX_PRINTED_CHOICES 60

#define MAX_PLAYERS 10000000

/* All are NULL if the file could not be opened, and the last two unless they were asked for. */
typedef struct
{
  const TsStory *story;
  TsReport *report;
  TsFound *answer;
  TsOdds *odds;
} Results;

static void
put_number (JsonBuilder *builder, const char *name, double number)
{
  json_builder_set_member_name (builder, name);
  if (number <= (double) TS_SEED_MAX && number == (double) (gint64) number)
    json_builder_add_int_value (builder, (gint64) number);
  else
    json_builder_add_double_value (builder, number);
}

static void
put_reach (JsonBuilder *builder, TsReach reach)
{
  if (reach == TS_REACH_UNKNOWN)
    ts_json_put_null (builder, "reachable");
  else
    ts_json_put_bool (builder, "reachable", reach == TS_REACH_YES);
}

static void
put_ending (JsonBuilder *builder, const Results *results, const TsEnding *ending)
{
  g_autoptr (TsRoute) route = ts_report_dup_route (results->report, ending->node);

  json_builder_begin_object (builder);
  ts_json_put_string (builder, "node", ts_story_get_id (results->story, ending->node));
  ts_json_put_string (builder, "title", ending->title);
  ts_json_put_string (builder, "outcome", ts_outcome_to_string (ending->outcome));
  put_reach (builder, ending->reach);
  ts_json_put_route (builder, route);
  if (results->odds)
    put_number (builder, "share", ts_odds_get_share (results->odds, ending->node));
  json_builder_end_object (builder);
}

static void
put_assumptions (JsonBuilder *builder, const GArray *assumed)
{
  ts_json_begin_array (builder, "assumed");
  for (guint i = 0; assumed && i < assumed->len; i++)
    {
      const TsNamedRange *each = &g_array_index (assumed, TsNamedRange, i);

      json_builder_begin_object (builder);
      ts_json_put_string (builder, "variable", each->name);
      ts_json_put_int (builder, "min", each->low);
      ts_json_put_int (builder, "max", each->high);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
put_answer (JsonBuilder *builder, const TsStory *story, const TsFound *answer)
{
  ts_json_begin_object (builder, "found");
  put_reach (builder, answer->reach);
  ts_json_put_string (builder, "node",
                      answer->route ? ts_story_get_id (story, answer->node) : NULL);
  ts_json_put_route (builder, answer->route);
  put_assumptions (builder, answer->assumed);
  json_builder_end_object (builder);
}

static void
put_seen (JsonBuilder *builder, const TsOdds *odds)
{
  ts_json_begin_object (builder, "seen");
  for (guint n = 0; n < ts_story_count_nodes (odds->story); n++)
    put_number (builder, ts_story_get_id (odds->story, n), ts_odds_get_share (odds, n));
  json_builder_end_object (builder);
}

static void
print_json (const Results *results, const TsProblems *problems)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (TsProblems) none = ts_problems_new ();
  const TsStory *story = results->story;
  const TsReport *report = results->report;
  const TsVerdict *verdict = report ? ts_report_get_verdict (report) : NULL;

  json_builder_begin_object (builder);
  ts_json_put_int (builder, "nodes", story ? ts_story_count_nodes (story) : 0);
  ts_json_put_string (builder, "start",
                      story ? ts_story_get_id (story, ts_story_get_start (story)) : NULL);
  ts_json_put_bool (builder, "complete", report && ts_report_is_complete (report));
  put_number (builder, "states", verdict ? verdict->summary.n_states : 0);
  ts_json_put_int (builder, "transitions", verdict ? (gint64) verdict->summary.n_transitions : 0);
  ts_json_put_bool (builder, "shortest",
                    report && ts_report_has_shortest_routes (report) &&
                        (!results->answer || results->answer->is_shortest));
  put_assumptions (builder, report ? ts_report_get_assumptions (report) : NULL);

  ts_json_begin_array (builder, "endings");
  for (guint i = 0; report && i < ts_report_count_endings (report); i++)
    put_ending (builder, results, ts_report_get_ending (report, i));
  json_builder_end_array (builder);

  if (results->answer)
    put_answer (builder, story, results->answer);
  if (results->odds)
    put_seen (builder, results->odds);
  ts_json_put_problems (builder, "problems", problems);
  ts_json_put_problems (builder, "accepted", report ? ts_report_get_accepted (report) : none);
  json_builder_end_object (builder);
  ts_cli_print_json (builder);
}

static char *
describe_route (const TsReport *report, const TsEnding *ending)
{
  g_autoptr (TsRoute) route = NULL;

  if (ending->reach != TS_REACH_YES)
    return g_strdup (ending->reach == TS_REACH_NO ? _ ("cannot be reached")
                                                  : _ ("no way there was found"));
  if (ending->n_choices > MAX_PRINTED_CHOICES)
    return g_strdup_printf (
        ngettext ("reached in %u choice", "reached in %u choices", ending->n_choices),
        ending->n_choices);

  route = ts_report_dup_route (report, ending->node);
  return ts_cli_describe_route (route);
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
print_odds (const TsReport *report, const TsOdds *odds)
{
  g_autofree char *n_players = ts_words_number (odds->n_players);
  g_autofree char *unfinished =
      ts_odds_format_share ((double) odds->n_unfinished / odds->n_players);

  ts_cli_print (stdout, _ ("Where a sample of %s random players ended:\n"), n_players);
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      guint node = ts_report_get_ending (report, i)->node;
      g_autofree char *name = ts_node_quote (ts_report_get_node (report, node));
      g_autofree char *share = ts_odds_format_share (ts_odds_get_share (odds, node));

      ts_cli_print (stdout, _ ("  “%s”: %s\n"), name, share);
    }
  if (odds->n_unfinished > 0)
    ts_cli_print (stdout, _ ("  Stuck, or still going after %u choices: %s\n"), odds->max_choices,
                  unfinished);
}

static void
print_answer (const TsReport *report, const TsFound *answer)
{
  g_autofree char *name =
      answer->route ? ts_node_quote (ts_report_get_node (report, answer->node)) : NULL;
  g_autofree char *route = answer->route ? ts_cli_describe_route (answer->route) : NULL;

  if (route)
    ts_cli_print (stdout, _ ("Found in “%s”: %s\n"), name, route);
  else if (answer->reach == TS_REACH_UNKNOWN)
    ts_cli_print (stdout, _ ("No such play was found, but there may be one.\n"));
  else
    ts_cli_print (stdout, _ ("There is no such play.%s%s%s%s\n"), answer->cause ? " " : "",
                  answer->cause ? answer->cause : "", answer->assumptions ? " " : "",
                  answer->assumptions ? answer->assumptions : "");
}

static void
print_summary (const Results *results, const TsProblems *problems)
{
  const TsReport *report = results->report;
  g_autofree char *assumptions = ts_report_explain_assumptions (report);
  guint n_nodes = ts_story_count_nodes (results->story);
  guint n_accepted = ts_problems_get_length (ts_report_get_accepted (report));
  guint n_errors = ts_problems_count_errors (problems);
  guint n_warnings =
      ts_problems_get_length (problems) + ts_problems_count_omitted (problems) - n_errors;

  for (guint i = 0; i < ts_report_count_endings (report); i++)
    print_ending (results->story, report, ts_report_get_ending (report, i));
  if (results->odds)
    print_odds (report, results->odds);

  ts_cli_print (stdout, ngettext ("%u passage, ", "%u passages, ", n_nodes), n_nodes);
  ts_cli_print (stdout, ngettext ("%u error, ", "%u errors, ", n_errors), n_errors);
  ts_cli_print (stdout, ngettext ("%u warning.\n", "%u warnings.\n", n_warnings), n_warnings);
  if (n_accepted > 0)
    ts_cli_print (
        stdout,
        ngettext ("The story accepts %u more.\n", "The story accepts %u more.\n", n_accepted),
        n_accepted);
  if (assumptions)
    ts_cli_print (stdout, "%s\n", assumptions);
  if (results->answer)
    print_answer (report, results->answer);
}

typedef struct
{
  const char *part;
  TsCheckOptions options;
  TsQuestion question; /* with no condition if none is asked */
  guint n_players;
  guint64 seed;
  gboolean json;
} Request;

static TsExit
check (const char *path, const Request *request)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsStoryFile) opened =
      ts_story_file_open_part (file, request->part, NULL, refusals, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsFound) answer =
      opened && request->question.condition
          ? ts_story_file_ask (opened, &request->question, &request->options, NULL, &error)
          : NULL;
  g_autoptr (TsReport) report =
      opened && !error ? ts_story_file_check (opened, &request->options, NULL) : NULL;
  g_autoptr (TsOdds) odds =
      report && request->n_players > 0
          ? ts_odds_sample (opened->story, request->n_players, request->seed, NULL)
          : NULL;
  const TsProblems *problems = report ? ts_report_get_problems (report) : refusals;
  Results results = { opened ? opened->story : NULL, report, answer, odds };

  if (error)
    return ts_cli_fail_with (error);

  if (request->json)
    print_json (&results, problems);
  else
    {
      ts_cli_print_problems (stdout, problems);
      if (report)
        print_summary (&results, problems);
    }
  return ts_problems_count_errors (problems) > 0 ? TS_EXIT_FAILED : TS_EXIT_DONE;
}

TsExit
ts_cli_check (int argc, char **argv)
{
  g_autofree char *max_states_text = NULL, *plays_text = NULL, *seed_text = NULL;
  g_autofree char *part = NULL, *find = NULL, *at = NULL;
  guint64 max_states = 0, n_players = 0, seed = 1;
  gboolean json = FALSE;
  g_autoptr (GError) error = NULL;
  const TsUsage usage = { _ ("FILE"), _ ("List a story's problems, and the way to each ending"), 1,
                          1 };
  const GOptionEntry entries[] = {
    { "find", 0, 0, G_OPTION_ARG_STRING, &find,
      N_ ("Find a play in which this holds, or prove that there is none"), N_ ("CONDITION") },
    { "at", 0, 0, G_OPTION_ARG_STRING, &at, N_ ("Find it in this passage"), N_ ("ID") },
    { "plays", 0, 0, G_OPTION_ARG_STRING, &plays_text,
      N_ ("Count where this many random players get to"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Pick other random players (1 unless given)"), "N" },
    { "max-states", 0, 0, G_OPTION_ARG_STRING, &max_states_text,
      N_ ("Stop after this many situations"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    TS_CLI_STORY_OPTION (&part),
    G_OPTION_ENTRY_NULL,
  };

  if (!ts_cli_parse (&usage, entries, &argc, &argv, &error) ||
      (max_states_text && !ts_cli_parse_number ("--max-states", max_states_text, 1, 1000000000,
                                                &max_states, &error)) ||
      (plays_text &&
       !ts_cli_parse_number ("--plays", plays_text, 1, MAX_PLAYERS, &n_players, &error)) ||
      (seed_text && !ts_cli_parse_number ("--seed", seed_text, 0, TS_SEED_MAX, &seed, &error)))
    return ts_cli_fail_with (error);

  return check (argv[1], &(Request){ part,
                                     { max_states, .wants_count = json },
                                     { at, find || !at ? find : "true" },
                                     n_players,
                                     seed,
                                     json });
}

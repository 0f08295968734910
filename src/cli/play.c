#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/story/story-file.h"
#include "story/answers.h"
#include "story/lowering.h"
#include "story/scene.h"

/* One run of the command. */
typedef struct
{
  TsRolls rolls;
  GStrv answers;     /* those not used yet; may be NULL */
  gboolean met_flaw; /* a text could not be worked out, and was shown as written */
  GError *error;
} Session;

static void
put_choices (JsonBuilder *builder, const char *name, const TsScene *scene, gboolean available)
{
  ts_json_begin_array (builder, name);
  for (const TsChoice *choice = scene->choices; choice < scene->choices + scene->n_choices;
       choice++)
    if (available == !choice->reason.text)
      {
        json_builder_begin_object (builder);
        ts_json_put_string (builder, "key", choice->key);
        ts_json_put_string (builder, "label", choice->label.text);
        ts_json_put_string (builder, "ask", choice->ask ? choice->ask->name : NULL);
        if (!available)
          ts_json_put_string (builder, "reason", choice->reason.text);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);
}

static void
put_variables (JsonBuilder *builder, const TsPlay *play)
{
  TsVariables *variables = ts_story_get_variables (ts_play_get_story (play));

  ts_json_begin_object (builder, "variables");
  for (guint i = 0; i < ts_variables_count (variables); i++)
    ts_value_put (builder, ts_variables_get (variables, i)->name, ts_play_get_value (play, i),
                  ts_story_get_pool (ts_play_get_story (play)));
  json_builder_end_object (builder);
}

static void
put_step (JsonBuilder *builder, TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);

  json_builder_begin_object (builder);
  ts_json_put_string (builder, "node", ts_play_get_node (play)->id);
  ts_json_put_string (builder, "title", ts_play_get_node (play)->title);
  ts_json_put_string (builder, "text", scene->text.text);
  ts_json_put_string (builder, "prompt", scene->prompt.text);
  ts_json_put_string (builder, "reply", ts_play_get_reply (play)->text);
  ts_json_put_string (builder, "status", scene->status.text);
  ts_json_put_string (builder, "image", ts_play_get_node (play)->image);
  ts_json_put_uints (builder, "rolls", ts_play_get_rolls (play));
  put_choices (builder, "options", scene, TRUE);
  put_choices (builder, "disabled", scene, FALSE);
  json_builder_end_object (builder);
}

static void
print_json (GPtrArray *steps)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  const TsPlay *last = steps->pdata[steps->len - 1];

  json_builder_begin_object (builder);
  ts_json_begin_array (builder, "steps");
  for (guint i = 0; i < steps->len; i++)
    put_step (builder, steps->pdata[i]);
  json_builder_end_array (builder);

  ts_json_put_bool (builder, "ended", ts_play_has_ended (last));
  ts_json_put_string (
      builder, "outcome",
      ts_play_get_halt (last) ? NULL : ts_outcome_to_string (ts_play_get_node (last)->outcome));
  ts_json_put_int (builder, "seed", (gint64) ts_play_get_seed (last));
  put_variables (builder, last);
  json_builder_end_object (builder);
  ts_cli_print_json (builder);
}

/* After a choice that stays, the passage is printed again only if its words have changed. */
static void
print_passage (const TsScene *scene)
{
  const TsNode *node = ts_play_get_node (scene->play);
  gboolean has_stayed = ts_play_has_stayed (scene->play);
  g_auto (TsStyled) before = has_stayed
                                 ? ts_play_render (ts_play_get_previous (scene->play), &node->text)
                                 : (TsStyled){ 0 };

  if (node->title && !has_stayed)
    ts_cli_print (stdout, "%s\n\n", node->title);
  if (node->image && node->image_alt && !has_stayed)
    ts_cli_print (stdout, _ ("[Picture: %s]\n\n"), node->image_alt);
  if (g_strcmp0 (before.text, scene->text.text) != 0)
    ts_cli_print (stdout, "%s\n\n", scene->text.text);
}

static void
print_scene (TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);
  const char *reply = ts_play_get_reply (play)->text;

  if (reply && *reply)
    ts_cli_print (stdout, "%s\n\n", reply);
  print_passage (scene);
  if (scene->status.text && *scene->status.text)
    ts_cli_print (stdout, "| %s\n", scene->status.text);
  if (scene->prompt.text && *scene->prompt.text)
    ts_cli_print (stdout, "%s\n", scene->prompt.text);

  for (const TsChoice *choice = scene->choices; choice < scene->choices + scene->n_choices;
       choice++)
    if (choice->reason.text)
      ts_cli_print (stdout, "  (%s) %s — %s\n", choice->key, choice->label.text,
                    choice->reason.text);
    else
      ts_cli_print (stdout, "  [%s] %s%s\n", choice->key, choice->label.text,
                    choice->ask ? " ____" : "");

  if (ts_play_has_ended (play))
    ts_cli_print (stdout, "— %s —\n", ts_outcome_describe (ts_play_get_node (play)->outcome));
}

/* Play builds nodes without noting where their faults are, so this reads one again. */
static void
print_errors (const TsPlay *play)
{
  const TsStory *story = ts_play_get_story (play);
  g_autoptr (TsProblems) problems = ts_problems_new ();

  ts_node_free (ts_lower_node (ts_node_new (story, ts_play_get_node (play)->index, problems), story,
                               problems));
  fflush (stdout);
  ts_cli_print_problems (stderr, problems);
}

static TsPlay *
choose (Session *session, TsPlay *play, const char *key)
{
  const char *answer = session->answers ? *session->answers : NULL;
  TsPlay *next = ts_play_answer (play, key, answer, &session->rolls, &session->error);

  if (next && answer && ts_play_get_answer (next))
    session->answers++;
  if (g_error_matches (session->error, TS_ERROR, TS_ERROR_FAULT))
    print_errors (play);
  return next;
}

/* Returns whether play can go on. */
static gboolean
check_faults (Session *session, TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);
  const TsNode *node = ts_play_get_node (play);
  g_autofree char *name = ts_node_quote (node);

  if (node->flaw || node->fault)
    print_errors (play);
  session->met_flaw |= node->flaw != NULL;

  if (scene->fault)
    ts_fail (&session->error, TS_ERROR_FAULT, _ ("The story cannot go on from “%s”. %s"), name,
             scene->fault);
  return !scene->fault;
}

/* NULL at the end of the input. */
static char *
read_line (const char *prompt)
{
  char *line = NULL;
  size_t capacity = 0;
  char *answer;

  ts_cli_print (stdout, "%s> ", prompt);
  fflush (stdout);
  answer = getline (&line, &capacity, stdin) < 0 ? NULL : g_strstrip (g_utf8_make_valid (line, -1));
  free (line);

  /* A terminal has already shown what was typed. */
  if (answer && !isatty (STDIN_FILENO))
    ts_cli_print (stdout, "%s\n", answer);
  ts_cli_print (stdout, "\n");
  return answer;
}

/* An empty line keeps the present value, as an untouched field does. */
static TsPlay *
ask_for_answer (Session *session, TsPlay *play, const TsChoice *choice)
{
  g_autofree char *present = ts_value_format (ts_play_get_value (play, choice->ask->index),
                                              ts_story_get_pool (ts_play_get_story (play)));
  g_autofree char *prompt =
      g_strdup_printf (*present ? "%s [%s] " : "%s ", choice->label.text, present);

  for (;;)
    {
      g_autofree char *typed = read_line (prompt);
      g_autoptr (GError) refusal = NULL;
      TsValue value;

      if (!typed)
        return NULL;
      if (!*typed ||
          ts_answer_read (choice->ask, typed, ts_story_get_pool (ts_play_get_story (play)), &value,
                          &refusal))
        return ts_play_answer (play, choice->key, *typed ? typed : NULL, &session->rolls,
                               &session->error);
      ts_cli_print (stdout, "%s\n", refusal->message);
    }
}

/* NULL with no error at the end of the input. */
static TsPlay *
ask (Session *session, TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);

  for (;;)
    {
      g_autofree char *answer = read_line ("");
      const TsChoice *choice = answer ? ts_scene_match (scene, answer) : NULL;

      if (!answer)
        return NULL;
      if (choice && ts_play_get_offer (play, ts_node_find_option (ts_play_get_node (play),
                                                                  choice->key)) == TS_OFFER_LOCKED)
        {
          ts_cli_print (stdout, "%s\n", choice->reason.text);
          continue;
        }
      if (choice && choice->ask && !choice->reason.text && !(session->answers && *session->answers))
        return ask_for_answer (session, play, choice);
      if (choice)
        return choose (session, play, choice->key);
      ts_cli_print (
          stdout, "%s\n",
          _ ("Type what stands in a choice’s brackets, or the words after them. Ctrl+D stops."));
    }
}

static void
play_at_prompt (Session *session, TsPlay *start)
{
  g_autoptr (TsPlay) play = ts_play_ref (start);

  while (play)
    {
      g_autoptr (TsPlay) here = g_steal_pointer (&play);

      print_scene (here);
      if (check_faults (session, here) && !ts_play_get_node (here)->is_ending)
        play = ask (session, here);
    }
}

/* Prints the steps that were taken, even if a later one fails. */
static void
play_keys (Session *session, TsPlay *start, char **keys, gboolean json)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_play_unref);
  TsPlay *play = ts_play_ref (start);

  for (guint i = 0; play; i++)
    {
      g_ptr_array_add (steps, play);
      if (!json && i > 0)
        ts_cli_print (stdout, "> %s%s%s\n\n", keys[i - 1], ts_play_get_answer (play) ? ": " : "",
                      ts_play_get_answer (play) ? ts_play_get_answer (play) : "");
      if (!json)
        print_scene (play);
      play =
          check_faults (session, play) && keys && keys[i] ? choose (session, play, keys[i]) : NULL;
    }
  if (json)
    print_json (steps);
}

static TsExit
play_story (TsStory *story, guint64 seed, const TsRoute *given, gboolean json)
{
  Session session = { { given->rolls }, given->answers };
  g_autoptr (TsPlay) start = ts_play_start (story, seed, &session.rolls, &session.error);
  g_autoptr (GError) error = NULL;

  if (start && (given->keys || json))
    play_keys (&session, start, given->keys, json);
  else if (start)
    play_at_prompt (&session, start);

  error = session.error;
  if (error)
    return ts_cli_fail_with (error);
  return session.met_flaw ? TS_EXIT_FAILED : TS_EXIT_DONE;
}

static GFile *
find_story (const char *path, GError **error)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  GFile *file = path ? g_file_new_for_commandline_arg (path) : ts_story_file_find_config (here);

  if (!file)
    ts_fail (error, TS_ERROR_FILE,
             _ ("There is no config.json here. Name a story: talestead-cli play FILE"));
  return file;
}

TsExit
ts_cli_play (int argc, char **argv)
{
  g_auto (GStrv) keys = NULL;
  g_auto (GStrv) answers = NULL;
  g_autofree char *rolls_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *part = NULL;
  gboolean json = FALSE;
  const TsUsage usage = {
    _ ("[FILE]"), _ ("Play a story in the terminal. With no FILE, the one that config.json names."),
    0, 1
  };
  const GOptionEntry entries[] = {
    { "choose", 0, 0, G_OPTION_ARG_STRING_ARRAY, &keys,
      N_ ("Take this choice instead of asking; give it once for each"), N_ ("KEY") },
    { "answer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &answers,
      N_ ("Type this for a choice that asks; give it once for each"), N_ ("TEXT") },
    { "rolls", 0, 0, G_OPTION_ARG_STRING, &rolls_text, N_ ("The results of real dice, in order"),
      "N,N,…" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Roll the same dice each time"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    TS_CLI_STORY_OPTION (&part),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rolls = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (TsStoryFile) opened = NULL;
  guint64 seed = 0;

  if (ts_cli_parse (&usage, entries, &argc, &argv, &error) &&
      ts_cli_parse_seed (seed_text, &seed, &error))
    rolls = ts_cli_parse_rolls (rolls_text, &error);
  if (rolls)
    file = find_story (argc > 1 ? argv[1] : NULL, &error);
  if (!file)
    return ts_cli_fail_with (error);

  opened = ts_story_file_open_part (file, part, NULL, refusals, NULL);
  ts_cli_print_problems (stderr, opened ? opened->problems : refusals);
  if (opened && opened->import)
    ts_cli_print_problems (stderr, opened->import->problems);
  return opened ? play_story (opened->story, seed, &(TsRoute){ keys, rolls, answers }, json)
                : TS_EXIT_FAILED;
}

#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "formats/story/story-file.h"
#include "story/scene.h"

static void
put_choices (JsonBuilder *builder, const char *name, const TsScene *scene, gboolean available)
{
  ts_json_begin_array (builder, name);
  for (const TsChoice *choice = scene->choices; choice < scene->choices + scene->n_choices;
       choice++)
    if (available == !choice->reason)
      {
        json_builder_begin_object (builder);
        ts_json_put_string (builder, "key", choice->key);
        ts_json_put_string (builder, "label", choice->label);
        if (!available)
          ts_json_put_string (builder, "reason", choice->reason);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);
}

static void
put_step (JsonBuilder *builder, const TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);

  json_builder_begin_object (builder);
  ts_json_put_string (builder, "node", ts_play_get_node (play)->id);
  ts_json_put_string (builder, "title", ts_play_get_node (play)->title);
  ts_json_put_string (builder, "text", scene->text);
  ts_json_put_string (builder, "prompt", scene->prompt);
  put_choices (builder, "options", scene, TRUE);
  put_choices (builder, "disabled", scene, FALSE);
  json_builder_end_object (builder);
}

static void
print_json (GPtrArray *steps)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  const TsNode *last = ts_play_get_node (steps->pdata[steps->len - 1]);

  json_builder_begin_object (builder);
  ts_json_begin_array (builder, "steps");
  for (guint i = 0; i < steps->len; i++)
    put_step (builder, steps->pdata[i]);
  json_builder_end_array (builder);

  ts_json_put_bool (builder, "ended", ts_node_is_ending (last));
  ts_json_put_string (builder, "outcome",
                      ts_node_is_ending (last) ? ts_outcome_to_string (last->outcome) : NULL);
  ts_json_begin_object (builder, "variables");
  json_builder_end_object (builder);
  json_builder_end_object (builder);
  ts_cli_print_json (builder);
}

static void
print_scene (const TsPlay *play)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);
  const TsNode *node = ts_play_get_node (play);

  if (node->title)
    ts_cli_print (stdout, "%s\n\n", node->title);
  ts_cli_print (stdout, "%s\n\n", scene->text);
  if (scene->prompt && *scene->prompt)
    ts_cli_print (stdout, "%s\n", scene->prompt);

  for (const TsChoice *choice = scene->choices; choice < scene->choices + scene->n_choices;
       choice++)
    if (choice->reason)
      ts_cli_print (stdout, "  (%s) %s — %s\n", choice->key, choice->label, choice->reason);
    else
      ts_cli_print (stdout, "  [%s] %s\n", choice->key, choice->label);

  if (ts_node_is_ending (node))
    ts_cli_print (stdout, "— %s —\n",
                  node->outcome == TS_OUTCOME_WIN    ? _ ("You Win")
                  : node->outcome == TS_OUTCOME_LOSE ? _ ("You Lose")
                                                     : _ ("The End"));
}

static gboolean
check_fault (const TsPlay *play, GError **error)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);
  g_autofree char *name = ts_node_quote (ts_play_get_node (play));

  if (scene->fault)
    g_set_error (error, TS_ERROR, TS_ERROR_FAULT, _ ("The story cannot go on from “%s”. %s"), name,
                 scene->fault);
  return !scene->fault;
}

/* NULL at the end of the input. */
static char *
read_answer (void)
{
  char *line = NULL;
  size_t capacity = 0;
  char *answer;

  ts_cli_print (stdout, "> ");
  fflush (stdout);
  answer = getline (&line, &capacity, stdin) < 0 ? NULL : g_strstrip (g_utf8_make_valid (line, -1));
  free (line);

  /* A terminal has already shown what was typed. */
  if (answer && !isatty (STDIN_FILENO))
    ts_cli_print (stdout, "%s\n", answer);
  ts_cli_print (stdout, "\n");
  return answer;
}

/* NULL with no error at the end of the input. */
static TsPlay *
ask (TsPlay *play, GError **error)
{
  g_autoptr (TsScene) scene = ts_scene_new (play);

  for (;;)
    {
      g_autofree char *answer = read_answer ();
      const TsChoice *choice = answer ? ts_scene_match (scene, answer) : NULL;

      if (!answer)
        return NULL;
      if (choice)
        return ts_play_choose (play, choice->key, error);
      ts_cli_print (
          stdout, "%s\n",
          _ ("Type what stands in a choice’s brackets, or the words after them. Ctrl+D stops."));
    }
}

static void
play_at_prompt (TsPlay *start, GError **error)
{
  g_autoptr (TsPlay) play = ts_play_ref (start);

  while (play)
    {
      g_autoptr (TsPlay) here = g_steal_pointer (&play);

      print_scene (here);
      if (check_fault (here, error) && !ts_node_is_ending (ts_play_get_node (here)))
        play = ask (here, error);
    }
}

/* Prints the steps that were taken, even if a later one fails. */
static void
play_keys (TsPlay *start, char **keys, gboolean json, GError **error)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_play_unref);
  TsPlay *play = ts_play_ref (start);

  for (guint i = 0; play; i++)
    {
      g_ptr_array_add (steps, play);
      if (!json && i > 0)
        ts_cli_print (stdout, "> %s\n\n", keys[i - 1]);
      if (!json)
        print_scene (play);
      play = check_fault (play, error) && keys && keys[i] ? ts_play_choose (play, keys[i], error)
                                                          : NULL;
    }
  if (json)
    print_json (steps);
}

static GFile *
find_story (const char *path, GError **error)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  GFile *file = path ? g_file_new_for_commandline_arg (path) : ts_story_file_find_config (here);

  if (!file)
    g_set_error_literal (error, TS_ERROR, TS_ERROR_FILE,
                         _ ("There is no config.json here. Name a story: talestead-cli play FILE"));
  return file;
}

TsExit
ts_cli_play (int argc, char **argv)
{
  g_auto (GStrv) keys = NULL;
  g_autofree char *rolls_text = NULL;
  g_autofree char *seed_text = NULL;
  gboolean json = FALSE;
  const TsUsage usage = {
    _ ("[FILE]"), _ ("Play a story in the terminal. With no FILE, the one that config.json names."),
    0, 1
  };
  const GOptionEntry entries[] = {
    { "choose", 0, 0, G_OPTION_ARG_STRING_ARRAY, &keys,
      N_ ("Take this choice instead of asking; give it once for each"), N_ ("KEY") },
    { "rolls", 0, 0, G_OPTION_ARG_STRING, &rolls_text, N_ ("The results of real dice, in order"),
      "N,N,…" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Roll the same dice each time"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rolls = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (TsStoryFile) opened = NULL;
  g_autoptr (TsPlay) start = NULL;
  guint64 seed;

  if (ts_cli_parse (&usage, entries, &argc, &argv, &error) &&
      ts_cli_parse_seed (seed_text, &seed, &error))
    rolls = ts_cli_parse_rolls (rolls_text, &error);
  if (rolls)
    file = find_story (argc > 1 ? argv[1] : NULL, &error);
  if (!file)
    return ts_cli_fail_with (error);

  opened = ts_story_file_open (file, refusals, NULL);
  ts_cli_print_problems (stderr, opened ? opened->problems : refusals);
  if (!opened)
    return TS_EXIT_FAILED;

  start = ts_play_start (opened->story);
  if (keys || json)
    play_keys (start, keys, json, &error);
  else
    play_at_prompt (start, &error);
  return error ? ts_cli_fail_with (error) : TS_EXIT_DONE;
}

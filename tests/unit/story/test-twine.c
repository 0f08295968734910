/* Harlowe and SugarCube, as a player meets them. The cases are in tests/fixtures/twine:
 *
 *   === SugarCube name-of-the-case
 *   The text of the passage Start, and then any more Twee.
 *   ---
 *   The words of the first page.
 *   (The status line)
 *   [A choice] [Another] [One that asks: ?]
 *   > The choice to take = what to type
 *   The words of the next page.
 *   ! Passage: a part of a warning
 *
 * Every warning must be listed. A case with none shows what the story format itself shows. */
#include "base/file.h"
#include "support/twine.h"

static void
describe_scene (GString *seen, const TsScene *scene)
{
  if (*scene->text.text)
    g_string_append_printf (seen, "%s\n", scene->text.text);
  if (scene->prompt.text && *scene->prompt.text)
    g_string_append_printf (seen, "%s\n", scene->prompt.text);
  if (scene->status.text && *scene->status.text)
    g_string_append_printf (seen, "(%s)\n", scene->status.text);
  if (scene->fault)
    g_string_append_printf (seen, "FAULT: %s\n", scene->fault);
  for (guint i = 0; i < scene->n_choices; i++)
    g_string_append_printf (seen, "[%s%s]%c", scene->choices[i].label.text,
                            scene->choices[i].ask ? ": ?" : "",
                            i + 1 < scene->n_choices ? ' ' : '\n');
}

/* NULL if no such choice is on offer. */
static TsPlay *
choose (const TsScene *scene, const char *move)
{
  g_auto (GStrv) parts = g_strsplit (move, " = ", 2);

  for (guint i = 0; i < scene->n_choices; i++)
    if (g_str_equal (scene->choices[i].label.text, parts[0]))
      return ts_play_answer (scene->play, scene->choices[i].key, parts[1], NULL, NULL);
  return NULL;
}

static void
describe_play (GString *seen, TsStory *story, GStrv lines)
{
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);

  while (play)
    {
      g_autoptr (TsScene) scene = ts_scene_new (play);

      describe_scene (seen, scene);
      g_clear_pointer (&play, ts_play_unref);
      while (*lines && !g_str_has_prefix (*lines, "> "))
        lines++;
      if (*lines)
        play = choose (scene, *lines + 2);
      if (play)
        g_string_append_printf (seen, "%s\n", *lines++);
    }
}

/* A warning is written as the line that expects it, or else in full. */
static void
describe_warnings (GString *seen, TsProblems *warnings, GStrv lines)
{
  for (guint i = 0; i < ts_problems_get_length (warnings); i++)
    {
      const char *message = ts_problems_get (warnings, i)->message;
      g_auto (GStrv) parts = NULL;
      g_autofree char *passage = NULL;

      while (*lines && !g_str_has_prefix (*lines, "! "))
        lines++;
      parts = *lines ? g_strsplit (*lines++ + 2, ": ", 2) : NULL;
      passage = parts ? g_strdup_printf ("“%s”", parts[0]) : NULL;
      if (parts && strstr (message, passage) && strstr (message, parts[1]))
        g_string_append_printf (seen, "! %s: %s\n", parts[0], parts[1]);
      else
        g_string_append_printf (seen, "! %s\n", message);
    }
}

static void
describe_errors (GString *seen, TsStory *story)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    ts_node_free (ts_node_new (story, i, problems));
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    g_string_append_printf (seen, "ERROR: %s\n", ts_problems_get (problems, i)->message);
}

static void
test_case (gconstpointer text)
{
  g_auto (GStrv) halves = g_strsplit (strchr (text, '\n') + 1, "\n---\n", 2);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (halves[1]), "\n", -1);
  g_autofree char *twee = g_strconcat (g_str_has_prefix (text, "Harlowe ")     ? HARLOWE
                                       : g_str_has_prefix (text, "SugarCube ") ? SUGARCUBE
                                                                               : ":: Start\n",
                                       halves[0], NULL);
  g_autoptr (TsProblems) warnings = ts_problems_new ();
  g_autoptr (TsStory) story = ts_test_import (twee, warnings);
  g_autoptr (GString) seen = g_string_new (NULL);

  describe_play (seen, story, lines);
  describe_warnings (seen, warnings, lines);
  describe_errors (seen, story);
  if (!g_str_equal (g_strchomp (seen->str), halves[1]))
    {
      g_test_message ("Wanted:\n%s\nGot:\n%s", halves[1], seen->str);
      g_test_fail ();
    }
}

static void
add_cases (GFile *file, GPtrArray *kept)
{
  g_autofree char *group = g_file_get_basename (file);
  g_autofree char *text = ts_test_read (file);
  GStrv cases = g_strsplit (text, "\n=== ", -1);

  g_ptr_array_add (kept, cases);
  for (guint i = 1; cases[i]; i++)
    {
      g_autofree char *path = g_strdup_printf ("/twine/%.*s/%.*s", (int) strcspn (group, "."),
                                               group, (int) strcspn (cases[i], "\n"), cases[i]);

      g_test_add_data_func (g_strdelimit (path, " ", '/'), cases[i], test_case);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GPtrArray) files = NULL;

  ts_test_init (&argc, &argv);
  folder = ts_test_fixture ("twine");
  files = ts_file_list (folder, NULL, NULL);
  g_assert_cmpuint (files->len, >, 0);
  for (guint i = 0; i < files->len; i++)
    add_cases (files->pdata[i], kept);
  return g_test_run ();
}

/* Stories written inside tests. In them a backtick stands for a quotation mark. */
#pragma once

#include "story/check/check.h"
#include "story/scene.h"
#include "support/scratch.h"

static inline char *
ts_test_json (const char *text)
{
  return g_strdelimit (g_strdup (text), "`", '"');
}

static inline TsSource *
ts_test_source (const char *text)
{
  g_autofree char *json = ts_test_json (text);

  return ts_source_new_from_string ("test.tale", json);
}

static inline GFile *
ts_test_write_story (const char *name, const char *text)
{
  g_autofree char *json = ts_test_json (text);

  return ts_test_write (name, json, -1);
}

/* Asserts that it opens. */
static inline TsStory *
ts_test_story (const char *text)
{
  g_autoptr (TsSource) source = ts_test_source (text);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  TsStory *story = ts_story_new (source, problems);

  if (!story)
    g_error ("%s", ts_problem_to_string (ts_problems_get (problems, 0)));
  return story;
}

/* Every problem, from opening and from checking. */
static inline TsProblems *
ts_test_problems (const char *text)
{
  g_autoptr (TsSource) source = ts_test_source (text);
  TsProblems *problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (source, problems);

  if (story)
    ts_report_unref (ts_story_check (story, NULL, problems, NULL));
  return problems;
}

/* Asserts the problems' codes, in the order of the file with a space between, and that one of the
 * messages holds says, if that is given. Since tests write an ending as {}, empty-passage counts
 * only if it is among the codes. */
static inline void
ts_assert_problems (const char *text, const char *codes, const char *says)
{
  g_autoptr (TsProblems) problems = ts_test_problems (text);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GString) messages = g_string_new (NULL);

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      g_autofree char *message = ts_problem_explain (ts_problems_get (problems, i));

      if (ts_problems_get (problems, i)->code == TS_PROBLEM_EMPTY_PASSAGE &&
          !strstr (codes, "empty-passage"))
        continue;
      g_string_append_printf (found, "%s%s", found->len > 0 ? " " : "",
                              ts_problem_get_code_name (ts_problems_get (problems, i)));
      g_string_append_printf (messages, "%s\n", message);
    }
  if (!g_str_equal (found->str, codes))
    g_error ("Wanted “%s”, got “%s” for\n%.2000s\n%s", codes, found->str, text, messages->str);
  if (says)
    ts_assert_contains (messages->str, says);
}

/* Takes play, and each of the keys in turn, which have spaces between them. */
static inline TsPlay *
ts_test_follow (TsPlay *play, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key; key++)
    {
      g_autoptr (TsPlay) before = play;
      g_autoptr (GError) error = NULL;

      play = ts_play_choose (before, *key, NULL, &error);
      g_assert_no_error (error);
    }
  return play;
}

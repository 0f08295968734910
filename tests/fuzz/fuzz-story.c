/* Decodes, scans, checks and plays any bytes. Besides not crashing: a refusal has a reason, every
 * message is valid text, the scanner refuses nothing that it has once accepted, and routes can be
 * played. */
#include "base/text.h"
#include "fuzz/fuzz.h"
#include "story/check/check.h"
#include "story/scene.h"
#include "story/trail.h"

static void
assert_sound (const TsProblems *problems)
{
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);

      g_assert_true (g_utf8_validate (problem->message, -1, NULL));
      if (problem->excerpt)
        {
          g_assert_true (g_utf8_validate (problem->excerpt, -1, NULL));
          g_assert_cmpint (problem->caret, <=, g_utf8_strlen (problem->excerpt, -1));
        }
    }
}

static void
wander (TsStory *story)
{
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  g_autoptr (TsTrail) trail = NULL;
  g_autoptr (TsPlay) again = NULL;
  TsReplay result;

  for (guint step = 0; step < 12; step++)
    {
      g_autoptr (TsScene) scene = ts_scene_new (play);
      const TsChoice *choice =
          scene->n_choices > 0 ? &scene->choices[step % scene->n_choices] : NULL;

      g_assert_true (g_utf8_validate (scene->text.text, -1, NULL));
      if (choice && !choice->reason.text)
        {
          g_autoptr (TsPlay) before = play;

          g_assert_true (g_utf8_validate (choice->label.text, -1, NULL));
          play = ts_play_choose (before, choice->key, NULL, NULL);
          g_assert_nonnull (play);
        }
    }

  trail = ts_trail_record (play);
  again = ts_trail_replay (trail, story, &result);
  g_assert_cmpint (result, ==, TS_REPLAY_WHOLE);
  g_assert_true (ts_play_get_node (again) == ts_play_get_node (play));
}

/* Unless a text or a list grows past its limit on the way, which the searches do not follow. */
static void
replay_endings (TsStory *story, const TsReport *report)
{
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    {
      guint node = ts_report_get_ending (report, i)->node;
      g_autoptr (TsRoute) route = ts_report_dup_route (report, node);
      g_autoptr (TsPlay) play = route ? ts_play_follow (story, 1, route, NULL) : NULL;

      g_assert_true (!route || (play && (ts_play_get_node (play)->index == node ||
                                         ts_play_get_halt (play) == TS_HALT_LENGTH)));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = text ? ts_source_new ("fuzz", text) : NULL;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = source ? ts_story_new (source, problems) : NULL;

  if (text && g_bytes_get_size (text) > 0)
    g_assert_true (
        g_utf8_validate_len (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL));

  if (story)
    {
      g_autoptr (TsReport) report =
          ts_story_check (story, &(TsCheckOptions){ 200 }, problems, NULL);

      replay_endings (story, report);
      wander (story);
    }
  else if (source)
    g_assert_cmpuint (ts_problems_count_errors (problems), >, 0);

  assert_sound (problems);
  return 0;
}

/* Converts any bytes as Twine's, or as another program's JSON. Besides not crashing: a refusal has
 * a reason, and a conversion is a story whose every expression and text we can read. */
#include "base/text.h"
#include "formats/foreign/adventure.h"
#include "formats/twine/twine.h"
#include "fuzz/fuzz.h"
#include "story/check/check.h"

/* As against those of the story itself, such as a link to nowhere. */
static gboolean
is_our_fault (const TsProblem *problem)
{
  return problem->code == TS_PROBLEM_SYNTAX || problem->code == TS_PROBLEM_BAD_EXPRESSION ||
         problem->code == TS_PROBLEM_BAD_NODE || problem->code == TS_PROBLEM_DUPLICATE_KEY ||
         problem->code == TS_PROBLEM_UNKNOWN_KEY || problem->code == TS_PROBLEM_BAD_VALUE ||
         problem->code == TS_PROBLEM_TOO_NEW;
}

static void
assert_sound (TsSource *converted)
{
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsStory) story = ts_story_new (converted, problems);
  gsize length;
  const char *text = ts_source_get_text (converted, &length);

  g_assert_true (g_utf8_validate_len (text, length, NULL));
  if (story)
    ts_report_unref (ts_story_check (story, &(TsCheckOptions){ 50 }, problems, NULL));

  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    {
      const TsProblem *problem = ts_problems_get (problems, i);

      if (!story || is_our_fault (problem))
        g_error ("%s\n%.*s", ts_problem_to_string (problem), (int) length, text);
    }
}

static void
convert (TsSource *source)
{
  g_auto (TsConversion) conversion = ts_conversion_begin (source);
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  gboolean is_twine = ts_twine_recognise (source);
  g_autoptr (TsSource) converted = is_twine ? ts_twine_convert (&conversion, "1", NULL, refusals)
                                            : ts_adventure_convert (&conversion, NULL);

  if (converted)
    assert_sound (converted);
  else if (is_twine)
    g_assert_cmpuint (ts_problems_count_errors (refusals), >, 0);

  for (guint i = 0; i < ts_problems_get_length (conversion.import->problems); i++)
    g_assert_true (
        g_utf8_validate (ts_problems_get (conversion.import->problems, i)->message, -1, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = text ? ts_source_new ("fuzz", text) : NULL;

  if (source)
    convert (source);
  return 0;
}

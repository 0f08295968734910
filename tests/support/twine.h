/* Twine stories written inside tests. */
#pragma once

#include "formats/twine/twine.h"
#include "support/stories.h"

/* Each is followed by the text of the first passage. */
#define HARLOWE ":: StoryData\n{\"format\":\"Harlowe\"}\n:: Start\n"
#define SUGARCUBE ":: StoryData\n{\"format\":\"SugarCube\"}\n:: Start\n"

/* Asserts that it converts and opens. warnings gets what the import tells the author. */
static inline TsStory *
ts_test_import (const char *twee, TsProblems *warnings)
{
  g_autoptr (TsSource) source = ts_source_new_from_string ("a.twee", twee);
  g_auto (TsConversion) conversion = ts_conversion_begin (source);
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsSource) converted = ts_twine_convert (&conversion, NULL, NULL, refusals);
  TsStory *story = converted ? ts_story_new (converted, refusals) : NULL;

  if (!story)
    g_error ("%s", ts_problem_to_string (ts_problems_get (refusals, 0)));
  ts_problems_extend (warnings, conversion.import->problems);
  return story;
}

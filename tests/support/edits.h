/* Making edits inside tests, and looking at the text that they leave. */
#pragma once

#include "story/edit/definitions.h"
#include "story/edit/phrases.h"
#include "support/stories.h"

static inline TsEdit
begin (const char *text)
{
  g_autoptr (TsStory) story = ts_test_story (text);

  return ts_edit_begin (story);
}

static inline char *
text_of (const TsEdit *edit)
{
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (edit->story), &length);

  return g_strdelimit (g_strndup (text, length), "\"", '`');
}

#define assert_text(edit, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *got = text_of (edit);                                                         \
    g_assert_no_error ((edit)->error);                                                             \
    g_assert_cmpstr (got, ==, expected);                                                           \
  }                                                                                                \
  G_STMT_END

#define AT(...) (&(TsAddress){ __VA_ARGS__ })

static inline void
assert_read (const TsEdit *edit, const TsAddress *address, const char *expected)
{
  g_autofree char *text = ts_edit_read (edit->story, address);

  g_assert_no_error (edit->error);
  g_assert_cmpstr (text, ==, expected);
}

static inline void
put (TsEdit *edit, const char *node, int option, const char *key, const char *text)
{
  ts_edit_write (edit, &(TsAddress){ node, option, key }, text);
}

/* After the phrase's name come the words for its blanks. */
#define pick(edit, node, option, key, phrase, ...)                                                 \
  ts_edit_add_phrase (edit, &(TsAddress){ node, option, key },                                     \
                      &(TsFilledPhrase){ ts_phrase_get (phrase), { __VA_ARGS__ } })

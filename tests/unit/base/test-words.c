#include "base/words.h"
#include "support/scratch.h"

static void
assert_gives (char *got, const char *expected)
{
  g_assert_cmpstr (got, ==, expected);
  g_free (got);
}

static void
test_texts (void)
{
  assert_gives (ts_words_fold ("Next_No-de\u00a0É"), "nextnodeé");
  assert_gives (ts_words_shorten ("终终\n终", 4), "终终 终");
  assert_gives (ts_words_shorten ("终终终终终", 4), "终终终…");
  assert_gives (ts_words_number (999), "999");
  assert_gives (ts_words_number (1000000), "1,000,000");
  g_assert_true (ts_words_equal_caseless ("CAFE\u0301", "café"));
  g_assert_false (ts_words_equal_caseless ("cafe", "café"));
}

static void
test_suggest (void)
{
  static const char *const known[] = { "options", "optionbody", "if", "gold" };

  g_assert_cmpstr (ts_words_suggest ("optoins", known, 4), ==, "options");
  g_assert_cmpstr (ts_words_suggest ("glod", known, 4), ==, "gold");
  g_assert_cmpstr (ts_words_suggest ("GOLD", known, 4), ==, "gold");
  g_assert_null (ts_words_suggest ("id", known, 4));
  g_assert_null (ts_words_suggest ("music", known, 4));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/words/texts", test_texts);
  g_test_add_func ("/words/suggest", test_suggest);
  return g_test_run ();
}

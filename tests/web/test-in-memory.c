/* A story that is in no folder becomes a web page too. */
#include "formats/story/story-file.h"
#include "formats/story/story-html.h"
#include "story/operators.h"
#include "support/stories.h"

#define STORY "{`game`: {`0`: {`textbody`: `A ferry waits.`, `image`: `quay.png`}}}"

static void
check_page (const TsStoryFile *file)
{
  g_autoptr (GBytes) bytes = ts_story_export_html (file, NULL);
  g_autofree char *page = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_nonnull (strstr (page, "<title>Untitled Story</title>"));
  g_assert_nonnull (strstr (page, "\"text\":\"A ferry waits.\""));
  g_assert_nonnull (strstr (page, "\"picture\":{\"number\":0,"));
}

static void
test_untitled (void)
{
  g_autoptr (TsStory) story = ts_test_story (STORY);
  g_autoptr (TsStoryFile) blank = ts_story_file_new_untitled ();
  g_autoptr (TsStoryFile) file = ts_story_file_new_version (blank, story, blank->problems);

  check_page (file);
}

static void
test_no_file (void)
{
  g_autoptr (TsStory) story = ts_test_story (STORY);

  check_page (&(TsStoryFile){ .story = story });
}

static void
test_every_operator (void)
{
  g_autoptr (TsStory) story = ts_test_story (STORY);
  g_autoptr (GBytes) bytes = ts_story_export_html (&(TsStoryFile){ .story = story }, NULL);
  g_autofree char *page = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  for (const TsOperator *op = ts_operators; op->name; op++)
    {
      const char *table = strstr (page, op->kind == TS_EXPR_UNARY ? "const UNARY" : "const BINARY");
      g_autofree char *rows = g_strndup (table, strstr (table, "};") - table);
      g_autofree char *row = g_strdup_printf ("\"%s\": ", op->name);

      if (op->apply && op->spellings[0])
        ts_assert_contains (rows, row);
    }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/web/untitled", test_untitled);
  g_test_add_func ("/web/no-file", test_no_file);
  g_test_add_func ("/web/every-operator", test_every_operator);
  return g_test_run ();
}

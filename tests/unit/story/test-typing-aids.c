/* Highlights, completion, emphasis, typed links and the story's own words. */
#include "story/edit/completion.h"
#include "story/edit/emphasis.h"
#include "story/edit/highlight.h"
#include "story/edit/typed-links.h"
#include "story/edit/word-list.h"
#include "support/edits.h"

#define CLASSIC "{`game`: {`0`: {`textbody`: ``}}}"
#define NEWEST                                                                                     \
  "{`talestead`: 2, `variables`: {`gold`: 1, `golden`: false, `bag`: [`brass key`, `rope`]},"      \
  " `game`: {`0`: {`textbody`: ``}, `Wine Cellar`: {}, `Cellar`: {}, `O'Hara`: {}}}"

static const TsAddress body = { "0", TS_NO_OPTION, "textbody" };

/* expected has a letter for each byte: that of its last highlight but prose. */
static void
assert_highlights (const char *json, TsSyntax syntax, const char *text, const char *expected)
{
  g_autoptr (TsStory) story = ts_test_story (json);
  g_autofree guint16 *highlights = ts_highlight (story, syntax, text);
  g_auto (TsSlip) slip = ts_edit_find_slip (story, syntax, text);
  g_autofree char *letters = g_strdup (text);

  ts_highlight_slip (highlights, syntax, text, &slip);
  for (gsize i = 0; text[i]; i++)
    letters[i] = ".ib*ekvl!"[1 + g_bit_nth_msf (highlights[i] & ~TS_HIGHLIGHT_PROSE, -1)];
  g_assert_cmpstr (letters, ==, expected);
}

static void
test_highlights (void)
{
  assert_highlights (NEWEST, TS_SYNTAX_TEXT, "{if gold > 2}*a* **b**{end} 2 * 3 \\*",
                     "kkkkvvvv...lk*i*.**b**kkkkk.......e.");
  assert_highlights (NEWEST, TS_SYNTAX_TEXT, "A {glod}.", "..k!!!!k.");
  assert_highlights (NEWEST, TS_SYNTAX_TEXT, "A {if golden}b", "..!!!kvvvvvvk.");
  assert_highlights (NEWEST, TS_SYNTAX_CONDITION, "'rope' in bag and", "llllll.kk.vvv.!!!");
  assert_highlights (CLASSIC, TS_SYNTAX_TEXT, "{gold} *a*", "..........");
}

/* Takes the ^ out, which marks the cursor; or both, round a selection. */
static char *
unmark (const char *marked, gsize *start, gsize *end)
{
  GString *text = g_string_new (marked);

  *start = *end = strcspn (marked, "^");
  if (strrchr (marked, '^') > marked + *start)
    *end = strrchr (marked, '^') - marked - 1;
  g_string_replace (text, "^", "", 0);
  return g_string_free (text, FALSE);
}

/* expected is the text after each proposal, with ; between them. */
static void
assert_completes (TsSyntax syntax, const char *marked, const char *expected)
{
  g_autoptr (TsStory) story = ts_test_story (NEWEST);
  g_auto (TsCompletion) completion = { syntax, TRUE };
  g_autoptr (GString) all = g_string_new (NULL);
  gsize cursor;
  g_autofree char *text = unmark (marked, &cursor, &cursor);

  ts_completion_update (&completion, story, text, cursor);
  for (TS_EACH (const TsProposal, proposal, completion.proposals))
    g_string_append_printf (all, "%s%.*s%s%s", all->len > 0 ? ";" : "", (int) completion.start,
                            text, proposal->text, text + completion.end);
  g_assert_cmpstr (all->str, ==, expected);
}

static void
test_completion (void)
{
  assert_completes (TS_SYNTAX_TEXT, "go^", "");
  assert_completes (TS_SYNTAX_TEXT, "{gold} go^", "");
  assert_completes (TS_SYNTAX_TEXT, "{{go^", "");
  assert_completes (TS_SYNTAX_TEXT, "{cycle go^", "");
  assert_completes (TS_SYNTAX_TEXT, "It's {go^} x", "It's {gold} x;It's {golden} x");
  assert_completes (TS_SYNTAX_TEXT, "{inc^", "{include ");
  assert_completes (TS_SYNTAX_TEXT, "{include ce^", "{include 'Cellar'};{include 'Wine Cellar'}");
  assert_completes (TS_SYNTAX_TEXT, "{if visited('o^')}", "{if visited('O''Hara')}");
  assert_completes (TS_SYNTAX_TEXT, "[[Go on->wi^", "[[Go on->Wine Cellar]]");
  assert_completes (TS_SYNTAX_TEXT, "[[Cellar<-ce^", "");
  assert_completes (TS_SYNTAX_CONDITION, "gold^", "");
  assert_completes (TS_SYNTAX_CONDITION, "gold > 1 and cou^", "gold > 1 and count(");
  assert_completes (TS_SYNTAX_EFFECTS, "bag -= ite^", "bag -= item(");
  assert_completes (TS_SYNTAX_EFFECTS, "bag += 'key^", "bag += 'brass key'");
}

static void
assert_emphasis (const char *json, TsStyle style, const char *marked, const char *expected)
{
  g_auto (TsEdit) edit = begin (json);
  gsize start, end;
  g_autofree char *text = unmark (marked, &start, &end);
  g_autofree char *written = NULL;
  g_autoptr (GString) result = NULL;

  ts_edit_write (&edit, &body, text);
  ts_edit_emphasise (&edit, &body, style, &start, &end);
  written = ts_edit_read (edit.story, &body);
  result = g_string_insert_c (g_string_new (written), (gssize) end, '^');
  if (start < end)
    g_string_insert_c (result, (gssize) start, '^');
  g_assert_cmpstr (result->str, ==, expected);
  g_assert_true (ts_story_has_markup (edit.story));
}

static void
test_emphasis (void)
{
  static const char *const bold[][2] = {
    { "a ^cold^ day", "a **^cold^** day" },
    { "a **^cold^** day", "a ^cold^ day" },
    { "a ^**cold**^ day", "a ^cold^ day" },
    { "a ca^fé", "a **ca^fé**" },
    { "a cold^", "a **cold**^" },
    { "a **cold**^", "a cold^" },
    { "a ^", "a **^**" },
    { "a **^**", "a ^" },
    { "**so cold^**", "**so cold**^" },
    { "**so cold ^**", "**so cold** ^" },
    { "**so ve^ry cold**", "so ve^ry cold" },
    { "^a **b** c^", "**^a b c^**" },
    { "*^a^*", "***^a^***" },
    { "^a\n\nb^", "**^a**\n\n**b^**" },
    { "a {go^ld}", "a **^{gold}^**" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bold); i++)
    assert_emphasis (NEWEST, TS_STYLE_BOLD, bold[i][0], bold[i][1]);
  assert_emphasis (NEWEST, TS_STYLE_ITALIC, "**^a^**", "***^a^***");
  assert_emphasis (NEWEST, TS_STYLE_ITALIC, "***^a^***", "**^a^**");
  assert_emphasis (NEWEST, TS_STYLE_ITALIC, "**cold^**", "***cold*^**");
  assert_emphasis (CLASSIC, TS_STYLE_ITALIC, "{2*3} ^six^", "{{2\\*3}} *^six^*");
}

static void
test_links (void)
{
  static const char *const expected[][2] = {
    { "Go on", "Cellar" }, { "Attic", "Attic" }, { "Up", "Attic" }, { "Leave", "Yard" }
  };
  const char *text = "[[old]] A door [[Go on -> Cellar]].\n[[Attic]]\n[[Up|Attic]]\n"
                     "[[Yard<-Leave]]\n[[Nowhere->]] [[later]]";
  g_auto (TsEdit) edit = begin (NEWEST);
  gsize end = strlen (text) - strlen (" [[later]]");
  g_autofree char *left = NULL;
  const TsNode *node;

  ts_edit_write (&edit, &body, text);
  g_assert_cmpuint (ts_edit_take_links (&edit, "0", strlen ("[[old]]"), &end), ==, 4);
  left = ts_edit_read (edit.story, &body);
  g_assert_cmpstr (left, ==, "[[old]] A door.\n[[Nowhere->]] [[later]]");
  g_assert_cmpstr (left + end, ==, " [[later]]");
  g_assert_cmpuint (ts_story_count_nodes (edit.story), ==, 6);

  node = ts_edit_get_node (edit.story, "0");
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpstr (node->options[i].text.written, ==, expected[i][0]);
      g_assert_cmpstr (ts_story_get_id (edit.story, node->options[i].branches.items[0].target), ==,
                       expected[i][1]);
    }
}

static void
test_language_and_words (void)
{
  const char *start = "{\n  `title`: `T`,\n  `game`: {`0`: {`textbody`: `{a}`}}\n}";
  const char *whole =
      "{\n  `title`: `T`,\n  `language`: `en-GB`,\n  `words`: [`Zorb`, `Ulm`, `Ix`],\n"
      "  `game`: {`0`: {`textbody`: `{a}`}}\n}";
  g_auto (TsEdit) edit = begin (start);

  put (&edit, NULL, TS_NO_OPTION, "language", "en-GB");
  ts_edit_add_word (&edit, "Quill");
  ts_edit_add_word (&edit, "Zorb");
  ts_edit_add_word (&edit, "Zorb");
  ts_edit_set_words (&edit, "Zorb, Ulm\nIx,");
  assert_text (&edit, whole);
  g_assert_cmpuint (ts_story_get_format (edit.story), ==, 0);
  ts_assert_problems (whole, "", NULL);

  ts_edit_set_words (&edit, " ");
  put (&edit, NULL, TS_NO_OPTION, "language", "");
  assert_text (&edit, start);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/typing-aids/highlights", test_highlights);
  g_test_add_func ("/typing-aids/completion", test_completion);
  g_test_add_func ("/typing-aids/emphasis", test_emphasis);
  g_test_add_func ("/typing-aids/links", test_links);
  g_test_add_func ("/typing-aids/language-and-words", test_language_and_words);
  return g_test_run ();
}

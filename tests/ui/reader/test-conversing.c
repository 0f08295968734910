/* What format 2 adds to the reader. */
#include "app/reader/reply.h"
#include "ui/reader/reader.h"

#define INN                                                                                                        \
  "{`talestead`: 2, `start`: `door`, `status`: `*{name}*, {time} hours`,"                                          \
  "`variables`: {`name`: `Ann`, `_secret`: 7, `bet`: {`start`: 1, `min`: 1, `max`: 9},"                            \
  "  `bag`: {`start`: [`coin`], `label`: `Pockets`}, `time`: {`start`: 3, `min`: 0, `max`: 6, `label`: `Hours`}}," \
  "`options`: {`n`: {`text`: `Notebook`, `reply`: `{name} has {bag}.`}}, `game`: {"                                \
  "`door`: {`textbody`: `Who calls?`, `options`: [{`if`: false, `nextnode`: `bar`},"                               \
  "  {`text`: `Say`, `ask`: `name`, `reply`: `Come in, {name}.`, `nextnode`: `bar`}]},"                            \
  "`bar`: {`textbody`: [`A bar.`, `{if 'key' in bag}The hook is bare.{end}`, `A fire.`], `options`: ["             \
  "  {`text`: `Buy`, `once`: true, `reply`: `A key.`, `set`: `bag += 'key'; bag -= 'coin'; time -= 1`},"           \
  "  {`text`: `Bet`, `ask`: `bet`, `reply`: `You bet {bet}.`}, {`text`: `Deeper`, `call`: `bar`}]}}}"

static gpointer
open_inn (const char *shows)
{
  return open_reader (ts_test_write_story ("inn.tale", INN), shows);
}

static gpointer
get_field (gpointer window)
{
  return ts_test_find_id (window, "field");
}

static void
answer (gpointer window, const char *text)
{
  gtk_editable_set_text (get_field (window), text);
  g_signal_emit_by_name (get_field (window), "activate");
}

static void
assert_shown (gpointer window, const char *id, const char *expected)
{
  g_autofree char *shown = ts_test_shown_text (ts_test_find_id (window, id));

  g_assert_cmpstr (shown, ==, expected);
}

static guint
count_replies (gpointer window)
{
  g_autoptr (GPtrArray) replies =
      ts_test_find_all (ts_test_find_id (window, "conversation"), TS_TYPE_REPLY);

  return replies->len;
}

static void
test_answers (void)
{
  gpointer window = open_inn ("Who calls?");
  const char *typed = "<b>{time}</b> *x* %s _y";

  g_assert_cmpstr (gtk_editable_get_text (get_field (window)), ==, "Ann");
  type_keys (window, "1n");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (window), get_field (window)));
  assert_shown (window, "passage", "Who calls?\n");

  answer (window, typed);
  assert_shown (window, "past", "Who calls?\nSay — “<b>{time}</b> *x* %s _y”\n");
  assert_shown (window, "passage", "Come in, <b>{time}</b> *x* %s _y.\nA bar.\n\nA fire.\n");
  assert_shown (window, "status", "<b>{time}</b> *x* %s _y, 3 hours\n");

  answer (window, "10");
  assert_shown (window, "refusal", "Type a whole number from 1 to 9.\n");
  g_assert_cmpstr (gtk_editable_get_text (get_field (window)), ==, "10");
  gtk_editable_set_text (get_field (window), "4");
  g_assert_null (ts_test_find_id (window, "refusal"));
  ts_test_press (window, "Bet");
  g_assert_true (reads (window, "Bet — “4”\nYou bet 4.\n"));
  ts_test_close_window (window);

  window = open_inn ("You bet 4.");
  g_assert_true (reads (window, typed));
  ts_test_close_window (window);
}

static void
test_only_the_same_answer_keeps_the_way_forward (void)
{
  gpointer window = open_inn ("Who calls?");

  answer (window, "Bo");
  ts_test_press (window, "Buy");
  act (window, "back");
  act (window, "back");
  answer (window, " Bo ");
  g_assert_true (g_action_group_get_action_enabled (window, "forward"));

  act (window, "back");
  answer (window, "Cy");
  g_assert_true (reads (window, "Come in, Cy."));
  g_assert_false (g_action_group_get_action_enabled (window, "forward"));
  ts_test_close_window (window);
}

static void
test_conversation (void)
{
  gpointer window = open_inn ("Who calls?");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (ts_test_find_id (window, "passage"), GTK_TYPE_SCROLLED_WINDOW)));

  answer (window, "Bo");
  type_keys (window, "1");
  assert_shown (window, "past", "Who calls?\nSay — “Bo”\n");
  assert_shown (
      window, "passage",
      "Come in, Bo.\nA bar.\n\nThe hook is bare.\n\nA fire.\nBuy\nA key.\nGained: key\nLost: coin\nHours −1\n");
  assert_shown (window, "choices", "1\nBet\n2\nDeeper\nn\nNotebook\n");
  assert_shown (window, "panel", "Pockets\nkey\nHours\n2\n/ 6\n");
  g_assert_true (TS_IS_REPLY (gtk_window_get_focus (window)));

  type_keys (window, "nnnnnnnnnnnnnn");
  g_assert_cmpuint (count_replies (window), ==, 12);
  ts_wait_until (gtk_adjustment_get_value (scroll) > 0 &&
                 gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                     gtk_adjustment_get_upper (scroll));
  ts_test_press (window, "Show Earlier Replies");
  g_assert_cmpuint (count_replies (window), ==, 15);

  type_keys (window, "2");
  assert_shown (window, "passage", "A bar.\n\nThe hook is bare.\n\nA fire.\n");
  g_assert_true (
      ts_test_shows (ts_test_find_id (window, "past"), "Notebook\nBo has key.\nDeeper\n"));
  act (window, "back");
  g_assert_cmpuint (count_replies (window), ==, 12);
  ts_test_close_window (window);
}

static void
test_bookmark (void)
{
  gpointer window = open_inn ("Who calls?");

  answer (window, "Bo");
  type_keys (window, "1");
  answer (window, "7");
  g_action_group_activate_action (window, "add-bookmark", g_variant_new_string ("Here"));
  act (window, "restart");
  assert_shown (window, "panel", "Pockets\ncoin\nHours\n3\n/ 6\n");

  g_action_group_activate_action (window, "open-bookmark", g_variant_new_uint32 (0));
  g_assert_true (reads (window, "Hours −1\nBet — “7”\nYou bet 7.\n"));
  assert_shown (window, "status", "Bo, 2 hours\n");
  ts_test_close_window (window);
}

static void
test_long_reply_and_list (void)
{
  gpointer window = open_reader (
      ts_test_write_story (
          "long.tale",
          "{`talestead`: 2, `variables`: {`n`: 0, `bag`: {`start`: [], `label`: `Bag`}}, `game`: {"
          "`0`: {`textbody`: `Full`, `set`: `n += 1; bag += 'pebble ' + n`, `divert`: [{`if`: `n < 1000`, `nextnode`: `0`}],"
          "`options`: [{`text`: `Count`, `reply`: `{bag}. Done.`}, {`text`: `More`, `set`: `bag += 'straw'`}]}}}"),
      "Full");

  ts_test_press (window, "Count");
  g_assert_true (reads (window, "pebble 1000. Done."));
  g_assert_true (ts_test_shows (ts_test_find_id (window, "panel"), "pebble 120\n…\n"));
  ts_test_press (window, "More");
  ts_test_wait_for_frame (window);
  g_assert_true (ts_test_shows (window, "This part of the story is not finished."));
  ts_test_close_window (window);
}

static void
test_halt (void)
{
  gpointer window = open_inn ("Who calls?");

  answer (window, "Bo");
  type_keys (window, "333333333");
  g_assert_true (ts_test_shows (window, "The Story Cannot Go On\nThis part of the story"));
  g_assert_cmpuint (count_choices (window), ==, 0);
  ts_test_press (window, "Go Back");
  g_assert_cmpuint (count_choices (window), ==, 3);
  ts_test_close_window (window);
}

static void
test_only_the_author_sees_every_variable (void)
{
  gpointer window = open_inn ("Who calls?");

  act (window, "show-variables");
  ts_wait_until (ts_test_find_id (window, "strip"));
  assert_shown (window, "strip", "Pockets\u00a0coin\u2003 Hours\u00a03\n");
  act (window, "edit");
  ts_reader_pages_show (ts_reader_window_get_parts (window)->pages, TS_PAGE_PLAY);
  g_assert_true (ts_test_shows (ts_test_find_id (window, "strip"), "_secret\u00a07"));
  act (window, "show-variables");
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/reader/conversing/answers", test_answers);
  g_test_add_func ("/reader/conversing/way-forward",
                   test_only_the_same_answer_keeps_the_way_forward);
  g_test_add_func ("/reader/conversing/conversation", test_conversation);
  g_test_add_func ("/reader/conversing/bookmark", test_bookmark);
  g_test_add_func ("/reader/conversing/long-reply-and-list", test_long_reply_and_list);
  g_test_add_func ("/reader/conversing/halt", test_halt);
  g_test_add_func ("/reader/conversing/author", test_only_the_author_sees_every_variable);
  return g_test_run ();
}

#include <glib/gstdio.h>
#include <unistd.h>

#include "ui/reader/reader.h"

#define STORY(first_options, rest)                                                                 \
  "{`game`: {`0`: {`textbody`: `Quay`, `options`: [" first_options "]}, " rest "}}"
#define FIRST STORY ("{`text`: `Board`, `nextnode`: `ferry`}", "`ferry`: {`textbody`: `Afloat`}")

static void
save (const char *text)
{
  g_object_unref (ts_test_write_story ("s.json", text));
}

static gpointer
board (void)
{
  gpointer window = open_reader (ts_test_write_story ("s.json", FIRST), "Quay");

  ts_test_press (window, "Board");
  return window;
}

static void
test_keeps_the_place (void)
{
  gpointer window = board ();

  save (STORY ("`0`, {`text`: `Step on`, `nextnode`: `ferry`}", "`ferry`: {`textbody`: `At sea`}"));
  ts_wait_until (reads (window, "At sea"));

  save (STORY ("`0`", "`ferry`: {`textbody`: `Cut off`}"));
  ts_wait_until (reads (window, "Cut off"));
  ts_wait_until (ts_test_find (window, GTK_TYPE_MENU_BUTTON, "Problems in This Story"));

  act (window, "back");
  g_assert_true (reads (window, "Quay"));
  ts_test_close_window (window);
}

static void
test_place_has_gone (void)
{
  gpointer window = board ();

  save (STORY ("{`text`: `Board`, `nextnode`: `raft`}", "`raft`: {`textbody`: `Logs`}"));
  ts_wait_until (reads (window, "Quay"));
  ts_wait_until (ts_test_shows (window, "no longer in the story"));
  ts_test_close_window (window);
}

static void
test_broken_version (void)
{
  gpointer window = board ();
  g_autoptr (GFile) file = ts_test_scratch ("s.json");

  save ("{`game`: {\n`0`: {`textb");
  ts_wait_until (ts_test_shows (window, "problem on line 2"));
  ts_test_press (window, "Go Back");
  ts_test_press (window, "Board");
  g_assert_true (reads (window, "Afloat"));

  g_unlink (g_file_peek_path (file));
  ts_wait_until (ts_test_shows (window, "can no longer be opened"));
  ts_test_press (window, "Details");
  ts_wait_until (ts_test_shows (window, "cannot be found"));

  save (FIRST);
  ts_wait_until (reads (window, "Afloat"));
  g_assert_null (ts_test_find_id (window, "banner"));
  ts_test_close_window (window);
}

static void
test_through_a_link (void)
{
  GFile *link = ts_test_scratch ("elsewhere/link.json");
  gpointer window;

  save (FIRST);
  g_assert_no_errno (symlink ("../s.json", g_file_peek_path (link)));
  window = open_reader (link, "Quay");
  save ("{`game`: {`0`: {`textbody`: `Rewritten`}}}");
  ts_wait_until (reads (window, "Rewritten"));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/reader/reload/keeps-the-place", test_keeps_the_place);
  g_test_add_func ("/reader/reload/place-has-gone", test_place_has_gone);
  g_test_add_func ("/reader/reload/broken-version", test_broken_version);
  g_test_add_func ("/reader/reload/through-a-link", test_through_a_link);
  return g_test_run ();
}

/* The problem list, questions and odds, in the real window. */
#include <signal.h>

#include "ui/reader/reader.h"

/* The vial can be had but the key cannot, so two choices are dead and the vault is out of reach. */
#define HOUSE                                                                                      \
  "{`variables`: {`key`: false, `vial`: false}, `start`: `hall`, `game`: {"                        \
  "`hall`: {`textbody`: `A hall.`, `mood`: 1, `options`: ["                                        \
  "  {`text`: `Leave`, `nextnode`: `yard`},"                                                       \
  "  {`text`: `Take it`, `nextnode`: `yard`, `set`: `vial = true`},"                               \
  "  {`text`: `Unlock`, `nextnode`: `vault`, `if`: `key`}]},"                                      \
  "`yard`: {`textbody`: `A yard{if vial}, and a vial{end}.`, `options`: ["                         \
  "  {`text`: `Drink`, `nextnode`: `grave`, `if`: `vial`},"                                        \
  "  {`text`: `Walk`, `nextnode`: `road`, `if`: `not vial`},"                                      \
  "  {`text`: `Climb`, `nextnode`: `vault`, `if`: `key`}]},"                                       \
  "`grave`: {`textbody`: `Gone.`, `outcome`: `lose`}, `road`: {`textbody`: `Away.`},"              \
  "`vault`: {`title`: `<b>Vault`, `textbody`: `Gold.`, `outcome`: `win`}}}"

static TsStory *
story_of (gpointer window)
{
  return ts_story_document_get (document_of (window))->story;
}

static TsReport *
wait_for_report (gpointer window)
{
  TsReport *report;

  ts_wait_until ((report = ts_story_document_get_report (document_of (window))) &&
                 ts_report_get_story (report) == story_of (window));
  return report;
}

static gpointer
open_story (const char *text, const char *shows)
{
  static guint n_opened;
  g_autofree char *name = g_strdup_printf ("story-%u.tale", n_opened++);
  gpointer window = open_reader (ts_test_write_story (name, text), shows);

  wait_for_report (window);
  return window;
}

static void
edit_passage (gpointer window, const char *id)
{
  gtk_widget_activate_action (window, "win.edit-passage", "s", id);
}

static void
change (gpointer window, const char *node, int option, const char *key, const char *text)
{
  g_auto (TsEdit) edit = ts_story_document_begin_edit (document_of (window));

  ts_edit_write (&edit, &(TsAddress){ node, option, key }, text);
  g_assert_true (ts_story_document_commit (document_of (window), &edit, NULL, NULL));
}

static gboolean
file_has (gpointer window, const char *part)
{
  g_autofree char *json = ts_test_json (part);
  gsize length;
  const char *text = ts_source_get_text (ts_story_get_source (story_of (window)), &length);

  return g_strstr_len (text, (gssize) length, json) != NULL;
}

static void
undo_and_close (gpointer window)
{
  while (ts_story_document_can_undo (document_of (window), FALSE))
    ts_story_document_undo (document_of (window), FALSE);
  ts_test_close_window (window);
}

static gpointer
open_list (gpointer window)
{
  gpointer button = ts_reader_window_get_parts (window)->problems_button;

  act (window, "problems");
  ts_wait_until (ts_test_find_id (button, "heading"));
  return button;
}

static gboolean
shows_in_order (gpointer root, const char *first, const char *second)
{
  g_autofree char *text = ts_test_shown_text (root);

  return strstr (text, first) && strstr (text, second) &&
         strstr (text, first) < strstr (text, second);
}

static void
test_list (void)
{
  gpointer window = open_story (HOUSE, "A hall."), list;

  edit_passage (window, "hall");
  g_assert_true (ts_test_shows (window, "Nothing ever makes “key” true."));
  list = open_list (window);
  ts_wait_until (shows_in_order (list, "This story cannot be won.", "“mood”"));
  g_assert_false (ts_test_shows (list, "“Climb”"));

  ts_test_press (list, "4 Problems");
  ts_wait_until (shows_in_order (list, "“Climb” is never", "No play reaches “<b>Vault”"));

  /* A later report leaves it unfolded, and puts an error before the lesser warning. */
  change (window, "hall", 0, "set", "nonsense = 1");
  wait_for_report (window);
  ts_wait_until (shows_in_order (list, "“nonsense”", "“mood”"));
  change (window, "hall", 0, "set", "");
  wait_for_report (window);
  ts_wait_until (ts_test_shows (list, "“Climb” is never") && !ts_test_shows (list, "“nonsense”"));
  undo_and_close (window);
}

static void
test_accept (void)
{
  gpointer window = open_story (HOUSE, "A hall."), list = open_list (window);

  ts_test_press (list, "Accept All");
  g_assert_true (file_has (window, "{ `code`: `dead-option`, `variable`: `key` }"));
  g_assert_cmpint (ts_reader_pages_get_page (ts_reader_window_get_parts (window)->pages), ==,
                   TS_PAGE_EDIT);
  ts_wait_until (ts_test_shows (window, "4 warnings accepted"));
  wait_for_report (window);

  open_list (window);
  ts_test_press (list, "Accept");
  g_assert_true (file_has (window, "{ `code`: `unknown-key`, `node`: `hall` }"));
  ts_wait_until (ts_test_shows (list, "No Problems"));
  g_assert_false (ts_test_shows (list, "cannot be won"));

  ts_test_press (list, "5 Accepted Warnings");
  ts_test_press (list, "Bring Back");
  ts_wait_until (shows_in_order (list, "cannot be won", "1 Accepted Warning"));
  g_assert_false (file_has (window, "dead-option"));

  act (window, "undo");
  ts_wait_until (ts_test_shows (list, "5 Accepted Warnings"));
  undo_and_close (window);
}

/* The import's warning names a passage that it left out. */
static void
test_accept_in_import (void)
{
  gpointer window =
      open_reader (ts_test_write ("a.twee", ":: StoryInit {odd}\n:: Start\nMist.", -1), "Mist.");
  gpointer list;

  wait_for_report (window);
  list = open_list (window);
  ts_wait_until (ts_test_shows (list, "StoryInit"));
  g_assert_false (ts_test_shows (list, "Accept"));

  open_in (window, ts_test_write ("b.twee", ":: Start\nFog.<<odd>>", -1), "Fog.");
  wait_for_report (window);
  ts_test_press (open_list (window), "Accept");
  g_assert_cmpuint (ts_problems_get_length (ts_report_get_accepted (wait_for_report (window))), ==,
                    1);
  g_assert_true (ts_document_needs_file (document_of (window)));
  undo_and_close (window);
}

static gpointer
open_dialog (gpointer window, const char *action, const char *passage)
{
  edit_passage (window, passage);
  act (window, action);
  ts_wait_until (ts_test_find_dialog () && ts_test_find_id (ts_test_find_dialog (), "condition"));
  return ts_test_find_dialog ();
}

static void
ask (gpointer dialog, const char *condition, const char *answer)
{
  gtk_editable_set_text (ts_test_find_id (dialog, "condition"), condition);
  g_signal_emit_by_name (ts_test_find_id (dialog, "ask"), "clicked");
  ts_wait_until (ts_test_shows (dialog, answer));
}

static void
pick (gpointer dialog, const char *kind, const char *variable)
{
  gtk_menu_button_popup (ts_test_find (dialog, GTK_TYPE_MENU_BUTTON, "Pick a Condition"));
  ts_test_press (dialog, kind);
  gtk_editable_set_text (
      GTK_EDITABLE (gtk_grid_get_child_at (ts_test_find_id (dialog, "blanks"), 1, 0)), variable);
  ts_test_press (dialog, "Add");
}

static void
test_question (void)
{
  gpointer window = open_story (HOUSE, "A hall."), dialog = open_dialog (window, "ask", "grave");

  ask (dialog, "viall", "“vial”");
  ask (dialog, "", "Yes, someone can");
  pick (dialog, "Lacks", "vial");
  g_assert_false (ts_test_shows (dialog, "Yes, someone can"));
  ts_test_press (dialog, "Ask");
  ts_wait_until (ts_test_shows (dialog, "No, nobody can"));
  g_assert_false (ts_test_shows (dialog, "Show Me"));
  ts_test_press (dialog, "Must Never Happen");
  g_assert_true (file_has (window, "{ `at`: `grave`, `always`: `vial` }"));

  ask (dialog, "vial", "takes 2 choices");
  ts_test_press (dialog, "Must Be Possible");
  g_assert_true (file_has (window, "{ `at`: `grave`, `possible`: `vial` }"));
  ts_test_press (dialog, "Show Me");
  ts_wait_until (reads (window, "Gone.") && !ts_test_find_dialog ());
  ts_test_press (window, "Return to My Place");

  /* An edit that breaks it */
  edit_passage (window, "yard");
  change (window, "yard", 0, "if", "");
  wait_for_report (window);
  ts_test_press (open_list (window), "Show Me");
  ts_wait_until (reads (window, "Gone."));
  act (window, "back");
  g_assert_true (reads (window, "A yard."));

  edit_passage (window, "yard");
  ts_test_press (window, "Story");
  ts_wait_until (ts_test_shows (window, "Always in “grave”: vial"));
  ts_test_press (window, "Remove Expectation");
  g_assert_false (file_has (window, "always"));
  g_assert_true (ts_test_shows (window, "Possible in “grave”: vial"));
  undo_and_close (window);
}

static void
test_play_with_condition (void)
{
  gpointer window = open_story (HOUSE, "A hall.");
  gpointer dialog = open_dialog (window, "play-with", "yard");

  ask (dialog, "key", "Nothing ever makes “key” true.");
  gtk_editable_set_text (ts_test_find_id (dialog, "condition"), "");
  pick (dialog, "Has", "lamp");
  g_assert_false (file_has (window, "lamp"));
  pick (dialog, "Has", "vial");
  ts_test_press (dialog, "Play");
  ts_wait_until (reads (window, "A yard, and a vial.") && !ts_test_find_dialog ());
  g_assert_false (ts_progress_is_on_detour (ts_story_document_get_progress (document_of (window))));

  edit_passage (window, "vault");
  act (window, "play-from-here");
  ts_wait_until (ts_test_shows (window, "No play reaches this passage yet"));
  ts_test_close_window (window);
}

static void
test_odds (void)
{
  gpointer window = open_story (HOUSE, "A hall.");

  act (window, "odds");
  ts_wait_until (ts_test_shows (window, "Win: <b>Vault\n0%"));
  g_assert_true (ts_test_shows (window, "A sample of 10"));

  change (window, "vault", TS_NO_OPTION, "title", "Safe");
  ts_wait_until (ts_test_shows (window, "Win: Safe\n0%"));
  change (window, "hall", 0, "if", "key");
  ts_wait_until (ts_test_shows (window, "Loss: grave\n100%"));
  gtk_toggle_button_set_active (ts_test_find_id (window, "list_button"), TRUE);
  ts_wait_until (ts_test_shows (window, "Losing ending · Seen by 100% of the sample"));
  change (window, "yard", 0, "if", "key");
  ts_wait_until (ts_test_shows (window, "Stuck, or still wandering\n100%"));

  ts_test_press (window, "Hide the Odds");
  g_assert_false (ts_test_shows (window, "sample"));
  undo_and_close (window);
}

static void
test_prose_keeps_verdict (void)
{
  gpointer window = open_story (HOUSE, "A hall.");
  g_autoptr (TsReport) first = ts_report_ref (wait_for_report (window));

  change (window, "hall", TS_NO_OPTION, "textbody", "A long hall.");
  g_assert_true (wait_for_report (window) != first);
  g_assert_true (ts_report_get_verdict (wait_for_report (window)) == ts_report_get_verdict (first));
  change (window, "hall", 2, "if", "vial");
  g_assert_true (ts_report_get_verdict (wait_for_report (window)) != ts_report_get_verdict (first));
  undo_and_close (window);
}

static void
test_new_story_is_quiet (void)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  act (window, "new");
  wait_for_report (window);
  g_assert_false (
      gtk_widget_get_visible (GTK_WIDGET (ts_reader_window_get_parts (window)->problems_button)));
  ts_test_close_window (window);
}

/* Six stats that move by uneven amounts, and a last door that asks for a product of them all. */
static gpointer
open_hard_story (void)
{
  g_autoptr (GString) text =
      g_string_new ("{`variables`: {`a`: 0, `b`: 0, `c`: 0, `e`: 0, `f`: 0, `g`: 0}, `game`: {");

  for (guint i = 0; i < 60; i++)
    {
      g_string_append_printf (text, "`%u`: {`textbody`: `Scene %u.`, `options`: [", i, i);
      for (guint j = 0; j < 4; j++)
        g_string_append_printf (text, "{`nextnode`: %u, `set`: `%c += %u; %c += %u`},", i + 1,
                                "abcefg"[(i + j) % 6], 1 + (i * 7 + j * 3) % 13,
                                "abcefg"[(i * 5 + j * j + 1) % 6], 1 + (i * 5 + j * 11) % 17);
      g_string_append (text, "]},");
    }
  g_string_append (text, "`60`: {`textbody`: `A door.`, `options`: [`out`, {`nextnode`: `in`, "
                         "`if`: `a * b + c * e == f * g + 100003`}]},"
                         "`out`: {`textbody`: `Out.`}, `in`: {`textbody`: `In.`}}}");
  return open_story (text->str, "Scene 0.");
}

/* Counts this program's workers, and halts each so that it cannot finish before the test has
 * looked.
 */
static guint
hold_workers (void)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  g_autofree char *parent = g_strdup_printf ("\nPPid:\t%d\n", getpid ());
  guint n = 0;

  for (const char *id = g_dir_read_name (processes); id; id = g_dir_read_name (processes))
    {
      g_autofree char *path = g_build_filename ("/proc", id, "status", NULL);
      g_autofree char *status = NULL;

      if (g_ascii_isdigit (*id) && g_file_get_contents (path, &status, NULL, NULL) &&
          strstr (status, parent) && g_str_has_prefix (status, "Name:\ttalestead-check\n"))
        n += kill ((pid_t) g_ascii_strtoll (id, NULL, 10), SIGSTOP) == 0;
    }
  return n;
}

static void
test_long_search (void)
{
  gpointer window = open_hard_story (), list, dialog;

  ts_wait_until (hold_workers () == 1);
  list = open_list (window);
  ts_wait_until (ts_test_shows (list, "Still checking"));
  g_assert_false (ts_test_shows (window, "No Problems"));
  gtk_menu_button_popdown (ts_test_find_id (list, "button"));

  dialog = open_dialog (window, "ask", "in");
  ask (dialog, "", "Trying every way");
  ts_wait_until (hold_workers () == 2);
  gtk_window_close (dialog);
  ts_wait_until (hold_workers () == 1);

  edit_passage (window, "in");
  act (window, "play-from-here");
  ts_wait_until (hold_workers () == 2 && ts_test_shows (window, "Finding the way here"));
  g_assert_cmpfloat (ts_report_get_progress (wait_for_report (window)), <, 1);
  ts_test_close_window (window);
  ts_wait_until (hold_workers () == 0);
}

/* Too many ways to list, so the first report has no route to the end. */
static void
test_play_before_the_verdict (void)
{
  g_autoptr (GString) text = g_string_new ("{`variables`: {");
  gpointer window;

  for (guint i = 0; i < 30; i++)
    g_string_append_printf (text, "`f%u`: false,", i);
  g_string_append (text, "}, `game`: {");
  for (guint i = 0; i < 60; i++)
    g_string_append_printf (text,
                            "`%u`: {`textbody`: `Scene %u.`, `options`: [%u, {`nextnode`: %u, "
                            "`%s`: `f%u%s`}]},",
                            i, i, i + 1, i + 1, i < 30 ? "set" : "if", i % 30,
                            i < 30 ? " = true" : "");
  g_string_append (text, "`60`: {`textbody`: `A door.`}}}");
  window = open_story (text->str, "Scene 0.");

  ts_wait_until (hold_workers () == 1 || ts_report_get_progress (wait_for_report (window)) == 1);
  edit_passage (window, "60");
  act (window, "play-from-here");
  ts_wait_until (reads (window, "A door."));
  ts_test_close_window (window);
  ts_wait_until (hold_workers () == 0);
}

int
main (int argc, char **argv)
{
  ts_test_init_application (&argc, &argv);
  g_test_add_func ("/checking/list", test_list);
  g_test_add_func ("/checking/accept", test_accept);
  g_test_add_func ("/checking/accept-in-import", test_accept_in_import);
  g_test_add_func ("/checking/question", test_question);
  g_test_add_func ("/checking/play-with-condition", test_play_with_condition);
  g_test_add_func ("/checking/odds", test_odds);
  g_test_add_func ("/checking/prose-keeps-verdict", test_prose_keeps_verdict);
  g_test_add_func ("/checking/new-story-is-quiet", test_new_story_is_quiet);
  g_test_add_func ("/checking/long-search", test_long_search);
  g_test_add_func ("/checking/play-before-the-verdict", test_play_before_the_verdict);
  return g_test_run ();
}

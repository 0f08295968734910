/* Times the real reader window, and prints one number for each story.
 *
 *   bench-window choose STORY...   the main thread's milliseconds for a choice and its frame
 *   bench-window long STORY STORY  the same, with the second 20,000 choices into its play
 *   bench-window type STORY...     the main thread's milliseconds for each key typed in the editor
 *   bench-window stall STORY...    the longest that opening and scrolling keep it busy at once */
#include <stdio.h>
#include <time.h>

#include "app/editor/speller.h"
#include "ui/reader/reader.h"

#define N_KEYS 60
#define N_ROUNDS 10
#define CHOICES_PER_ROUND 20

static double
busy_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static TsReaderWindow *
open_story (const char *path)
{
  TsReaderWindow *window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  ts_reader_window_open (window, file);
  return window;
}

static void
choose_first (TsReaderWindow *window)
{
  g_autoptr (GPtrArray) buttons = ts_test_find_all (window, TS_TYPE_CHOICE_BUTTON);

  g_signal_emit_by_name (buttons->pdata[0], "clicked");
  ts_test_wait_for_frame (window);
}

/* The stories take turns, so that a change in the machine's speed falls on all alike. */
static void
time_choices (int n, char **paths, guint head_start)
{
  g_autofree TsReaderWindow **windows = g_new (TsReaderWindow *, n);
  g_autofree double *total = g_new0 (double, n);

  for (int i = 0; i < n; i++)
    {
      windows[i] = open_story (paths[i]);
      ts_wait_until (document_of (windows[i]) &&
                     ts_story_document_get_report (document_of (windows[i])));
    }

  for (guint i = 0; i < head_start; i++)
    ts_progress_choose (ts_story_document_get_progress (document_of (windows[n - 1])), "1", NULL,
                        NULL);

  for (int round = -1; round < N_ROUNDS; round++)
    for (int i = 0; i < n; i++)
      {
        double start;

        gtk_window_present (GTK_WINDOW (windows[i]));
        choose_first (windows[i]);
        start = busy_ms ();
        for (int j = 0; j < CHOICES_PER_ROUND; j++)
          choose_first (windows[i]);
        total[i] += round < 0 ? 0 : busy_ms () - start;
      }

  for (int i = 0; i < n; i++)
    {
      printf ("%f\n", total[i] / (N_ROUNDS * CHOICES_PER_ROUND));
      ts_test_close_window (windows[i]);
    }
}

static void
scroll (gpointer window, double fraction)
{
  g_autoptr (GPtrArray) scrollers = ts_test_find_all (window, GTK_TYPE_SCROLLED_WINDOW);

  for (guint i = 0; i < scrollers->len; i++)
    {
      GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (scrollers->pdata[i]);

      gtk_adjustment_set_value (adjustment, fraction * gtk_adjustment_get_upper (adjustment));
    }
}

static void
time_stall (const char *path)
{
  TsReaderWindow *window = open_story (path);
  gint64 start = g_get_monotonic_time ();
  double longest = 0;

  for (int tenth = 0; tenth < 40;)
    {
      double before = busy_ms ();

      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (1000);
      longest = MAX (longest, busy_ms () - before);

      if (g_get_monotonic_time () - start > (gint64) tenth * 100000)
        scroll (window, ++tenth / 40.0);
    }
  g_assert_true (ts_reader_pages_get_page (ts_reader_window_get_parts (window)->pages) ==
                 TS_PAGE_PLAY);
  printf ("%f\n", longest);
  ts_test_close_window (window);
}

/* Ten keys a second for six seconds. Prints the time for each key, then the longest stall. */
static void
time_typing (const char *path)
{
  TsReaderWindow *window = open_story (path);
  GtkTextBuffer *buffer;
  TsDictionary *dictionary;
  const char typed[N_KEYS + 1] = " A ferryman waits by the quay, and his lanturn swings gently";
  double total = 0, longest = 0;
  gint64 start;

  ts_wait_until (document_of (window) && ts_story_document_get_report (document_of (window)));
  act (window, "edit");
  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));

  dictionary = ts_speller_get_dictionary (ts_speller_get (
      ts_reader_pages_get_editor_state (ts_reader_window_get_parts (window)->pages)));
  ts_wait_until (ts_dictionary_get_installed (dictionary));
  if (ts_dictionary_is_missing (dictionary))
    g_error ("%s", ts_dictionary_dup_advice (dictionary));

  /* The first second, in which the map arrives, is not counted. */
  start = g_get_monotonic_time () + G_USEC_PER_SEC;
  for (int n_keys = 0; n_keys < N_KEYS;)
    {
      double before = busy_ms ();
      gboolean is_due = g_get_monotonic_time () - start > (gint64) n_keys * 100000;

      if (is_due)
        gtk_text_buffer_insert_interactive_at_cursor (buffer, &typed[n_keys++], 1, TRUE);
      else if (!g_main_context_iteration (NULL, FALSE))
        {
          g_usleep (1000);
          continue;
        }
      total += n_keys > 0 ? busy_ms () - before : 0;
      longest = MAX (longest, n_keys > 0 ? busy_ms () - before : 0);
    }

  printf ("%f\n%f\n", total / N_KEYS, longest);
  ts_story_document_flush (document_of (window));
  ts_document_discard (document_of (window));
  ts_test_close_window (window);
}

int
main (int argc, char **argv)
{
  ts_test_start_application ();
  for (int i = 2; i < argc && g_str_equal (argv[1], "type"); i++)
    time_typing (argv[i]);
  if (argc > 2 && g_str_equal (argv[1], "type"))
    return 0;
  if (argc > 2 && !g_str_equal (argv[1], "stall"))
    time_choices (argc - 2, argv + 2, g_str_equal (argv[1], "long") ? 20000 : 0);
  else
    for (int i = 2; i < argc; i++)
      time_stall (argv[i]);
  return 0;
}

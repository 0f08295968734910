/* Opening and closing whole windows, and what that leaves on the heap. */
#pragma once

#include <malloc.h>

#include "ui/builder/builder.h"
#include "ui/reader/reader.h"

static inline void
look_at_menu (gpointer window)
{
  GtkMenuButton *button = ts_test_find (window, GTK_TYPE_MENU_BUTTON, "Main Menu");

  gtk_menu_button_popup (button);
  gtk_menu_button_popdown (button);
}

static inline void
visit_story (guint n)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);
  g_autofree char *text = g_strdup_printf (
      "{\"game\": {\"0\": {\"textbody\": \"Story %u\", \"options\": {\"1\": \"end\"}},"
      "\"end\": {\"textbody\": \"Over\"}}}",
      n);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "visited.tale", NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  open_in (window, g_file_new_for_path (path), "Story ");
  act (window, "edit");
  look_at_menu (window);
  ts_test_wait_for_frame (window);
  ts_test_close_window (window);
}

static inline void
visit_town (guint n)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);

  ts_workspace_roll (workspace_of (window), TS_SIZE_VILLAGE, n);
  wait_for_plan (window);
  look_at_menu (window);
  ts_test_wait_for_frame (window);
  ts_test_close_window (window);
}

/* In bytes, once the workers have had time to let go of what they held. */
static inline double
weigh_heap (void)
{
  double least = G_MAXDOUBLE;

  for (gint64 end = g_get_monotonic_time () + G_USEC_PER_SEC / 2; g_get_monotonic_time () < end;)
    {
      struct mallinfo2 heap = mallinfo2 ();

      least = MIN (least, (double) (heap.uordblks + heap.hblkhd));
      ts_test_wait_step (end, "the heap settles");
    }
  return least;
}

/* The bytes that each visit leaves, after some that fill the caches. */
static inline double
measure_growth (void (*visit) (guint n), guint n_first, guint n_visits)
{
  double before;

  for (guint n = 0; n < n_first; n++)
    visit (n);
  before = weigh_heap ();
  for (guint n = 0; n < n_visits; n++)
    visit (n_first + n);
  return (weigh_heap () - before) / n_visits;
}

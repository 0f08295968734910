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

  /* Few towns, since cairo keeps a font for each angle of a street's name until it has hundreds. */
  ts_workspace_roll (workspace_of (window), TS_SIZE_VILLAGE, n % 4);
  wait_for_plan (window);
  look_at_menu (window);
  ts_test_wait_for_frame (window);
  ts_test_close_window (window);
}

/* The main thread, which is asking, is the one that runs. */
static inline gboolean
is_at_rest (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  guint n_awake = 0;

  for (const char *id = g_dir_read_name (threads); id; id = g_dir_read_name (threads))
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", id, "status", NULL);
      g_autofree char *status = NULL;

      n_awake += g_file_get_contents (path, &status, NULL, NULL) && !strstr (status, "State:\tS");
    }
  return n_awake == 1 && !g_main_context_pending (NULL);
}

/* In bytes, once the workers have let go of what they held. */
static inline double
weigh_heap (void)
{
  struct mallinfo2 heap;

  ts_wait_until (is_at_rest ());
  heap = mallinfo2 ();
  return (double) (heap.uordblks + heap.hblkhd);
}

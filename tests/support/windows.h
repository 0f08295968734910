/* Running real windows inside a test, and finding and pressing what they show. */
#pragma once

#include <adwaita.h>

#include "support/scratch.h"

/* Starts the application, on the display that the test was given. */
GtkApplication *ts_test_init_application (int *argc, char ***argv);

/* The same for a program that is not a test. */
void ts_test_start_application (void);

/* A new window of the application, already on screen. */
gpointer ts_test_show_window (GType type);

/* Closes the window and asserts that nothing keeps it alive. */
void ts_test_close_window (gpointer window);

/* Runs the main loop until the condition holds. Fails after a generous time. */
#define ts_wait_until(condition)                                                                   \
  for (gint64 wait_start = g_get_monotonic_time (); !(condition);)                                 \
  ts_test_wait_step (wait_start, G_STRLOC ": " #condition)
void ts_test_wait_step (gint64 start, const char *what);

/* Runs the main loop until the widget's window has been laid out and drawn. */
void ts_test_wait_for_frame (gpointer widget);

/* These look only at what is on show. The widgets are not referenced. */
GPtrArray *ts_test_find_all (gpointer root, GType type);
gpointer ts_test_find_id (gpointer root, const char *template_id);

/* The first widget of this type whose tooltip, or a label inside which, is exactly text. */
gpointer ts_test_find (gpointer root, GType type, const char *text);

/* The text of every label and text view on show, a line each. */
char *ts_test_shown_text (gpointer root);
gboolean ts_test_shows (gpointer root, const char *part);

/* Waits for the button with this text, asserts that it is enabled, and clicks it. */
void ts_test_press (gpointer root, const char *text);

/* Hands the file to the window's drop target. */
void ts_test_drop (gpointer window, GFile *file);

/* The next file chooser gives this at once. With none, a chooser is cancelled. */
void ts_test_choose_next (GFile *file);

/* The modal window on show, or NULL. */
gpointer ts_test_find_dialog (void);

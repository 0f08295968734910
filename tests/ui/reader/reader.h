/* Driving the reader window. */
#pragma once

#include "app/reader/choice-button.h"
#include "app/reader/reader-window.h"
#include "support/documents.h"
#include "support/stories.h"
#include "support/windows.h"

/* NULL until a story has opened. */
static inline gpointer
document_of (TsReaderWindow *window)
{
  return ts_reader_get_document (ts_reader_window_get_parts (window));
}

/* Takes file, and waits until the window shows this text. */
static inline void
open_in (gpointer window, GFile *file, const char *shows)
{
  ts_reader_window_open (window, file);
  g_object_unref (file);
  ts_wait_until (ts_test_shows (window, shows));
}

static inline gpointer
open_reader (GFile *file, const char *shows)
{
  gpointer window = ts_test_show_window (TS_TYPE_READER_WINDOW);

  open_in (window, file, shows);
  return window;
}

static inline void
act (gpointer window, const char *action)
{
  g_assert_true (g_action_group_get_action_enabled (window, action));
  g_action_group_activate_action (window, action, NULL);
}

static inline guint
count_choices (gpointer window)
{
  g_autoptr (GPtrArray) buttons = ts_test_find_all (window, TS_TYPE_CHOICE_BUTTON);

  return buttons->len;
}

/* Whether the passage being read, rather than any other part of the window, has this text. */
static inline gboolean
reads (gpointer window, const char *text)
{
  gpointer passage = ts_test_find_id (window, "passage");

  return passage && ts_test_shows (passage, text);
}

/* The play page's controller is the window's newest. */
static inline void
send_key (gpointer window, guint key, gboolean release)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  g_autoptr (GObject) keys = g_list_model_get_item (controllers, 0);
  gboolean handled;

  g_signal_emit_by_name (keys, "key-pressed", key, key, 0, &handled);
  if (release)
    g_signal_emit_by_name (keys, "key-released", key, key, 0);
}

static inline void
type_keys (gpointer window, const char *keys)
{
  for (; *keys; keys++)
    send_key (window, *keys == '\n' ? GDK_KEY_Return : (guint) *keys, TRUE);
}

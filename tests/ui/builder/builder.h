/* What the builder's window tests share. */
#pragma once

#include "app/builder/builder-window.h"
#include "app/builder/forms/link-row.h"
#include "app/builder/places/text-field.h"
#include "support/documents.h"
#include "support/windows.h"

#define ACT(window, ...)                                                                           \
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), __VA_ARGS__))

static inline TsWorkspace *
workspace_of (TsBuilderWindow *window)
{
  return ts_builder_window_get_parts (window)->workspace;
}

static inline TsSettlementView *
view_of (TsBuilderWindow *window)
{
  return ts_builder_window_get_parts (window)->view;
}

static inline gpointer
details_of (TsBuilderWindow *window)
{
  return ts_builder_window_get_parts (window)->details;
}

static inline void
select_thing (TsBuilderWindow *window, TsKind kind, guint id)
{
  ACT (window, "win.select", "(uub)", kind, id, TRUE);
}

static inline void
follow_link (gpointer root, const char *text)
{
  GtkWidget *row;

  ts_wait_until ((row = ts_test_find (root, TS_TYPE_LINK_ROW, text)));
  g_assert_true (gtk_widget_is_sensitive (row));
  gtk_widget_activate (row);
}

static inline gboolean
is_modified (TsBuilderWindow *window)
{
  return ts_document_is_modified (ts_workspace_get_document (workspace_of (window)));
}

/* A suffix such as ".txt" exports instead. */
static inline void
save_town_as (TsBuilderWindow *window, GFile *file)
{
  ts_test_choose_next (file);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save-as", NULL);
}

static inline TsSettlement *
current (TsBuilderWindow *window)
{
  return ts_workspace_get (workspace_of (window));
}

/* Whether root shows this text of the whole town. */
static inline gboolean
shows_part (TsBuilderWindow *window, gpointer root, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (current (window), part, id);

  g_assert_cmpstr (text, !=, "");
  return ts_test_shows (root, text);
}

static inline void
search_for (TsBuilderWindow *window, const char *page, const char *text)
{
  ACT (window, "win.page", "s", page);
  ACT (window, "win.find", NULL);
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))), text);
}

static inline void
wait_for_plan (TsBuilderWindow *window)
{
  ts_wait_until (current (window)->plan);
}

static inline void
show_as_text (TsBuilderWindow *window, gboolean is_text)
{
  g_action_group_change_action_state (G_ACTION_GROUP (window), "show-text",
                                      g_variant_new_boolean (is_text));
}

static inline TsBuilderWindow *
show_town (TsSize size)
{
  TsBuilderWindow *window = ts_test_show_window (TS_TYPE_BUILDER_WINDOW);

  ts_workspace_roll (workspace_of (window), size, 7);
  wait_for_plan (window);
  ts_test_wait_for_frame (window);
  return window;
}

static inline void
close_unsaved (TsBuilderWindow *window)
{
  GPtrArray *documents = ts_workspace_get_documents (workspace_of (window));

  for (guint i = 0; i < documents->len; i++)
    ts_document_discard (documents->pdata[i]);
  ts_test_close_window (window);
}

/* Replaces the text of a field a letter at a time, and leaves the focus in it. */
static inline void
type_into (TsBuilderWindow *window, const char *label, const char *text)
{
  GtkWidget *field = ts_test_find (window, TS_TYPE_TEXT_FIELD, label);
  GtkWidget *input;

  ts_text_field_focus (TS_TEXT_FIELD (field));
  input = gtk_window_get_focus (GTK_WINDOW (window));
  g_assert_true (gtk_widget_is_ancestor (input, field));
  gtk_widget_activate_action (input, "selection.select-all", NULL);
  gtk_widget_activate_action (input, "selection.delete", NULL);
  for (; *text; text++)
    g_signal_emit_by_name (input, "insert-at-cursor", (char[]){ *text, '\0' });
}

static inline gpointer
wait_for_dialog (const char *text)
{
  ts_wait_until (ts_test_find_dialog () && ts_test_shows (ts_test_find_dialog (), text));
  return ts_test_find_dialog ();
}

static inline void
answer (const char *button)
{
  ts_test_press (ts_test_find_dialog (), button);
  ts_wait_until (!ts_test_find_dialog ());
}

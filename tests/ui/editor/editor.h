/* Working the editor's forms inside a test. */
#pragma once

#include "app/editor/choice-editor.h"
#include "app/editor/editor-page.h"
#include "app/editor/passage-picker.h"
#include "ui/reader/reader.h"

static inline gpointer
first_of (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = ts_test_find_all (root, type);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static inline void
run (TsReaderWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (first_of (window, TS_TYPE_EDITOR_PAGE), action, NULL));
}

static inline void
go_to (TsReaderWindow *window, const char *id)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-passage", "s", id);
}

/* Only types: it is for whatever comes next to put the text into the story. */
static inline void
fill (gpointer root, const char *field_id, const char *text)
{
  gpointer field = ts_test_find_id (root, field_id);
  GtkTextView *view = first_of (field, GTK_TYPE_TEXT_VIEW);

  if (view)
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
  else
    gtk_editable_set_text (first_of (field, GTK_TYPE_ENTRY), text);
}

/* Unfolds it. */
static inline gpointer
choice_editor (gpointer window, guint index)
{
  g_autoptr (GPtrArray) editors = ts_test_find_all (window, TS_TYPE_CHOICE_EDITOR);
  gpointer editor = editors->pdata[MIN (index, editors->len - 1)];

  ts_choice_editor_set_folded (editor, FALSE);
  return editor;
}

static inline gpointer
add_choice (TsReaderWindow *window, const char *label, const char *target)
{
  gpointer editor;

  ts_test_press (window, "Add Choice");
  editor = choice_editor (window, G_MAXUINT);
  fill (editor, "label", label);
  fill (editor, "target", target);
  g_signal_emit_by_name (first_of (first_of (editor, TS_TYPE_PASSAGE_PICKER), GTK_TYPE_ENTRY),
                         "activate");
  return editor;
}

static inline void
answer (const char *says, const char *button)
{
  ts_wait_until (ts_test_find_dialog ());
  g_assert_true (ts_test_shows (ts_test_find_dialog (), says));
  ts_test_press (ts_test_find_dialog (), button);
  ts_wait_until (!ts_test_find_dialog () && !g_main_context_pending (NULL));
}

static inline TsStory *
story_of (TsReaderWindow *window)
{
  return ts_story_document_get (document_of (window))->story;
}

static inline void
discard_and_close (gpointer window)
{
  g_object_add_weak_pointer (window, &window);
  gtk_window_close (window);
  answer ("not saved", "Discard");
  ts_wait_until (window == NULL);
}

/* Fills in the blanks of the picker that is open in root, and adds the phrase. kind may be NULL,
 * for the one that it opened at. */
#define fill_phrase(root, kind, ...) fill_blanks (root, kind, (const char *[]){ __VA_ARGS__, NULL })

static inline void
fill_blanks (gpointer root, const char *kind, const char *const *words)
{
  GtkGrid *blanks;

  ts_wait_until ((blanks = ts_test_find_id (root, "blanks")));
  if (kind)
    ts_test_press (ts_test_find_id (root, "kinds"), kind);
  for (int i = 0; words[i]; i++)
    gtk_editable_set_text (GTK_EDITABLE (gtk_grid_get_child_at (blanks, 1, i)), words[i]);
  ts_test_press (gtk_widget_get_parent (GTK_WIDGET (blanks)), "Add");
}

/* Returns the field. */
static inline gpointer
open_picker (gpointer root, const char *field_id)
{
  gpointer field;

  ts_wait_until ((field = ts_test_find_id (root, field_id)));
  gtk_menu_button_popup (first_of (field, GTK_TYPE_MENU_BUTTON));
  return field;
}

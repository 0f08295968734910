/* The reader window's commands for going into, and working in, edit mode. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/reader-window-private.h"
#include "base/file.h"
#include "formats/story/picture.h"

static TsEditorState *
state_of (gpointer window)
{
  return ts_editor_page_get_state (TS_READER_WINDOW (window)->editor);
}

static void
on_notice (TsReaderWindow *self, const char *text, gboolean can_undo)
{
  AdwToast *toast = ts_reader_window_toast (self, text);

  if (can_undo)
    ts_reader_window_offer_undo (toast, "win.undo");
}

void
ts_reader_window_edit (TsReaderWindow *self, const char *id)
{
  g_autofree char *wanted = g_strdup (id);

  if (!self->editor)
    {
      self->editor = ts_editor_page_new (self->document);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->editor));
      g_signal_connect_object (state_of (self), "notice", G_CALLBACK (on_notice), self,
                               G_CONNECT_SWAPPED);
    }
  ts_reader_window_show_page (self, self->editor);
  ts_editor_page_open (self->editor, wanted);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_reader_window_open_untitled (ts_reader_window_make_room (window));
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  if (!ts_reader_window_is_editing (self))
    ts_reader_window_edit (self, ts_play_get_node (ts_progress_get_play (self->progress))->id);
  else if (ts_editor_state_settle (state_of (self)))
    ts_reader_window_show_page (self, self->play_page);
}

static void
on_edit_passage (GSimpleAction *action, GVariant *id, gpointer window)
{
  ts_reader_window_edit (window, g_variant_get_string (id, NULL));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ts_editor_state_settle (state_of (window)))
    ts_story_document_undo (TS_READER_WINDOW (window)->document,
                            g_str_equal (g_action_get_name (G_ACTION (action)), "redo"));
}

void
ts_reader_window_try_play_from (TsReaderWindow *self)
{
  const TsReport *report = ts_story_document_get_report (self->document);
  TsStory *story = ts_story_document_get_file (self->document)->story;
  g_autofree char *id =
      report && ts_report_get_story (report) == story ? g_steal_pointer (&self->play_from) : NULL;
  guint node = id && ts_reader_window_is_editing (self) ? ts_story_find (story, id) : TS_NO_NODE;
  g_autoptr (GArray) rolls = NULL;
  g_auto (GStrv) route = node == TS_NO_NODE ? NULL : ts_report_dup_route (report, node, &rolls);

  if (route)
    {
      ts_reader_window_show_page (self, self->play_page);
      ts_progress_show_route (self->progress, route, rolls, FALSE);
    }
  else if (node != TS_NO_NODE)
    ts_reader_window_toast (self, ts_report_is_complete (report)
                                      ? _ ("No play reaches this passage yet")
                                      : _ ("No way to this passage was found"));
}

static void
on_play_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  if (!ts_editor_state_settle (state_of (self)))
    return;

  g_free (self->play_from);
  self->play_from = g_strdup (ts_editor_state_get_id (state_of (self)));
  ts_reader_window_try_play_from (self);
  if (self->play_from)
    ts_reader_window_toast (self, _ ("Finding the way here…"));
}

static void
on_picture_chosen (GtkWindow *window, GFile *picture)
{
  TsReaderWindow *self = TS_READER_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      self->editor
          ? ts_picture_bring (ts_story_document_get_file (self->document)->file, picture, &error)
          : NULL;
  g_auto (TsEdit) edit = { 0 };

  if (error)
    ts_reader_window_toast (self, error->message);
  if (!path)
    return;

  edit = ts_editor_state_begin (state_of (self));
  ts_edit_write (
      &edit, &(TsAddress){ ts_editor_state_get_id (state_of (self)), TS_NO_OPTION, "image" }, path);
  ts_editor_state_commit_aloud (state_of (self), &edit, NULL, NULL);
}

static void
on_choose_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_pixbuf_formats (filter);
  if (ts_story_document_needs_file (TS_READER_WINDOW (window)->document))
    ts_reader_window_toast (window, _ ("Save the story first: its pictures go beside it"));
  else
    ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_FILE, _ ("Choose a Picture"), filter },
                      on_picture_chosen);
}

void
ts_edit_actions_add (TsReaderWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", on_new },
    { "edit", on_edit },
    { "edit-passage", on_edit_passage, "s" },
    { "undo", on_undo },
    { "redo", on_undo },
    { "play-from-here", on_play_from_here },
    { "choose-picture", on_choose_picture },
  };
  static const char *const keys[][2] = { { "<Control>z", "win.undo" },
                                         { "<Control><Shift>z", "win.redo" },
                                         { "<Control>y", "win.redo" } };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  /* Before the text fields, which have an undo of their own. */
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                          gtk_named_action_new (keys[i][1])));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

void
ts_edit_actions_update (TsReaderWindow *self)
{
  static const char *const with_story[] = { "edit",    "edit-passage", "save",
                                            "save-as", "resolve",      "export" };
  gboolean editing = ts_reader_window_is_editing (self);
  gboolean has_story = editing || ts_reader_window_is_playing (self);
  gboolean has_draft = has_story && ts_story_document_get_found_draft (self->document);

  for (gsize i = 0; i < G_N_ELEMENTS (with_story); i++)
    ts_reader_window_enable (self, with_story[i], has_story);
  ts_reader_window_enable (self, "undo",
                           editing && ts_story_document_can_undo (self->document, FALSE));
  ts_reader_window_enable (self, "redo",
                           editing && ts_story_document_can_undo (self->document, TRUE));
  ts_reader_window_enable (self, "play-from-here", editing);
  ts_reader_window_enable (self, "choose-picture", editing);
  ts_reader_window_enable (self, "restore", has_draft);
  ts_reader_window_enable (self, "discard-found-draft", has_draft);
}

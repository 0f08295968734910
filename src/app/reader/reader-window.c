#include <glib/gi18n.h>

#include "app/reader/appearance.h"
#include "app/reader/reader-window-private.h"
#include "app/widgets/file-drop.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/title-bin.h"
#include "app/widgets/toasts.h"
#include "app/widgets/window-state.h"

#include "config.h"
#include "formats/settlement/settlement-file.h"

/* Most stories open sooner than this, and then no progress is shown. */
#define OPENING_DELAY_MS 200

G_DEFINE_FINAL_TYPE (TsReaderWindow, ts_reader_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
ts_reader_window_is_playing (TsReaderWindow *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->play_page);
}

gboolean
ts_reader_window_is_editing (TsReaderWindow *self)
{
  return self->editor && gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->editor);
}

gboolean
ts_reader_window_has_work (TsReaderWindow *self)
{
  return self->editor && (!ts_editor_state_settle (ts_editor_page_get_state (self->editor)) ||
                          ts_story_document_is_modified (self->document));
}

TsReaderWindow *
ts_reader_window_make_room (TsReaderWindow *self)
{
  if (ts_reader_window_has_work (self))
    {
      self = g_object_new (TS_TYPE_READER_WINDOW, "application",
                           gtk_window_get_application (GTK_WINDOW (self)), NULL);
      gtk_window_present (GTK_WINDOW (self));
    }
  return self;
}

void
ts_reader_window_offer_undo (AdwToast *toast, const char *action)
{
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, action);
}

void
ts_reader_window_enable (TsReaderWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

void
ts_reader_window_dismiss_toast (TsReaderWindow *self)
{
  if (self->toast)
    ts_toasts_dismiss (self->toasts, self->toast);
}

static void
on_toast_dismissed (TsReaderWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

AdwToast *
ts_reader_window_toast (TsReaderWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  ts_reader_window_dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  ts_toasts_add (self->toasts, self->toast);
  return self->toast;
}

static void
apply_settings (TsReaderWindow *self)
{
  ts_appearance_apply (GTK_WIDGET (self), self->settings, ts_reader_window_is_playing (self));
  if (self->play_page)
    ts_play_page_apply_settings (self->play_page, self->settings);
}

void
ts_reader_window_show_page (TsReaderWindow *self, gpointer page)
{
  if (page == self->start_page && self->progress)
    ts_progress_flush (self->progress);
  if (page == self->start_page)
    ts_start_page_refresh (self->start_page);

  if (page == self->play_page)
    ts_story_document_sync_play (self->document);
  if (page == self->play_page || page == self->editor)
    self->was_editing = page == self->editor;

  ts_reader_window_dismiss_toast (self);
  gtk_stack_set_visible_child (self->stack, page);
  apply_settings (self);
  gtk_spinner_set_spinning (self->spinner, page == self->opening_page);
  ts_reader_header_update (self);
  gtk_widget_grab_focus (page);
}

void
ts_reader_window_show_refusals (TsReaderWindow *self, TsProblems *refusals)
{
  if (!self->refusal_page)
    {
      self->refusal_page = g_object_new (TS_TYPE_REFUSAL_PAGE, NULL);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->refusal_page));
    }
  ts_refusal_page_show (self->refusal_page, refusals, self->document != NULL);
  ts_reader_window_show_page (self, self->refusal_page);
}

static void
stop_opening (TsReaderWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->draft_to_restore);
  g_clear_handle_id (&self->opening_delay, g_source_remove);
}

void
ts_reader_window_continue (TsReaderWindow *self)
{
  stop_opening (self);
  if (self->document)
    ts_reader_window_show_page (self,
                                self->was_editing ? (gpointer) self->editor : self->play_page);
  else
    ts_reader_window_show_page (self, self->start_page);
}

static void
on_reloaded (TsReaderWindow *self)
{
  gboolean was_explaining =
      gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->refusal_page) &&
      g_file_equal (self->requested, ts_story_document_get_file (self->document)->file);

  if (was_explaining)
    ts_reader_window_continue (self);
  ts_reader_header_update (self);
}

static void
on_checked (TsReaderWindow *self)
{
  ts_reader_header_update (self);
  ts_reader_window_try_play_from (self);
}

static void
add_play_widgets (TsReaderWindow *self)
{
  self->play_page = g_object_new (TS_TYPE_PLAY_PAGE, NULL);
  self->bookmarks_button = g_object_new (TS_TYPE_BOOKMARKS_BUTTON, NULL);
  self->problems_button = g_object_new (TS_TYPE_PROBLEMS_BUTTON, NULL);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->play_page));
  adw_header_bar_pack_end (self->header_bar, GTK_WIDGET (self->bookmarks_button));
  adw_header_bar_pack_end (self->header_bar, GTK_WIDGET (self->problems_button));
}

static void
show_document (TsReaderWindow *self, TsOpened *opened)
{
  if (!self->play_page)
    add_play_widgets (self);
  if (self->editor)
    gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->editor)));
  self->was_editing = FALSE;
  g_clear_pointer (&self->play_from, g_free);
  g_clear_object (&self->document);
  self->document = ts_story_document_new (opened);
  self->progress = ts_story_document_get_progress (self->document);

  g_signal_connect_object (self->progress, "moved", G_CALLBACK (ts_reader_header_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (ts_reader_header_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "edited", G_CALLBACK (ts_reader_header_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "checked", G_CALLBACK (on_checked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  ts_play_page_set_document (self->play_page, self->document);
  ts_bookmarks_button_set_progress (self->bookmarks_button, self->progress);
  ts_reader_window_continue (self);

  if (opened->news == TS_LOOKUP_SET_ASIDE)
    adw_toast_set_timeout (ts_reader_window_toast (self, _ ("A damaged saved game was set aside")),
                           0);
}

void
ts_reader_window_play (TsReaderWindow *self, TsStoryFile *story)
{
  show_document (ts_reader_window_make_room (self), &(TsOpened){ story });
}

void
ts_reader_window_open_untitled (TsReaderWindow *self)
{
  g_autoptr (TsStoryFile) file = ts_story_file_new_untitled ();

  show_document (self, &(TsOpened){ file });
  ts_reader_window_edit (self, NULL);
}

/* Two windows on one story would each save over the other's bookmarks. This window counts only if
 * opening the story afresh would lose its changes. */
static TsReaderWindow *
find_other_window (TsReaderWindow *self, const TsStoryFile *file)
{
  for (GList *l = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self))); l;
       l = l->next)
    {
      TsReaderWindow *other =
          TS_IS_READER_WINDOW (l->data) && (l->data != self || ts_reader_window_has_work (self))
              ? l->data
              : NULL;

      const TsStoryFile *theirs =
          other && other->document ? ts_story_document_get_file (other->document) : NULL;

      if (theirs && g_file_equal (theirs->file, file->file) &&
          (!theirs->import || !file->import ||
           g_strcmp0 (theirs->import->part, file->import->part) == 0))
        return other;
    }
  return NULL;
}

/* Closing the window cancels the opening, so data is safe to use if there is a result. */
static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  TsOpened *opened = ts_opening_finish (result);
  TsReaderWindow *self = data;
  g_autoptr (GFile) draft = NULL;
  TsReaderWindow *other;

  if (!opened)
    return;

  draft = g_steal_pointer (&self->draft_to_restore);

  other = opened->file ? find_other_window (self, opened->file) : NULL;
  if (other)
    {
      ts_reader_window_continue (self);
      ts_reader_window_continue (other);
      gtk_window_present (GTK_WINDOW (other));
      if (draft)
        ts_reader_window_restore (other, draft);
    }
  else if (opened->file || draft)
    {
      ts_reader_window_continue (self);
      self = ts_reader_window_make_room (self);

      /* The work in a draft is worth having even if its story has gone. */
      if (opened->file)
        show_document (self, opened);
      else
        ts_reader_window_open_untitled (self);
      if (draft)
        ts_reader_window_restore (self, draft);
    }
  else if (opened->parts)
    {
      ts_reader_window_continue (self);
      ts_reader_window_ask_for_part (self, opened->parts);
    }
  else
    {
      stop_opening (self);
      ts_reader_window_show_refusals (self, opened->refusals);
    }
}

static gboolean
on_opening_slow (gpointer data)
{
  TsReaderWindow *self = data;

  self->opening_delay = 0;
  ts_reader_window_show_page (self, self->opening_page);
  return G_SOURCE_REMOVE;
}

void
ts_reader_window_open (TsReaderWindow *self, GFile *file)
{
  if (ts_file_is_settlement (file))
    {
      g_application_open (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))), &file, 1,
                          "");
      return;
    }
  ts_reader_window_open_part (self, file, NULL);
}

void
ts_reader_window_open_part (TsReaderWindow *self, GFile *file, const char *part)
{
  stop_opening (self);
  g_set_object (&self->requested, file);

  /* It may be the same story, whose save is about to be read. */
  if (self->progress)
    ts_progress_flush (self->progress);

  /* A window that opens for a story does not flash the start page first. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) && !self->document)
    ts_reader_window_show_page (self, self->blank_page);

  self->opening = g_cancellable_new ();
  self->opening_delay = g_timeout_add (OPENING_DELAY_MS, on_opening_slow, self);
  ts_opening_start (file, part, TRUE, self->opening, on_opened, self);
}

static void
on_dropped (GtkWindow *window, GFile *file)
{
  ts_reader_window_open (TS_READER_WINDOW (window), file);
}

/* Something may keep a closed window alive until the program has ended. */
static gboolean
ts_reader_window_close_request (GtkWindow *window)
{
  TsReaderWindow *self = TS_READER_WINDOW (window);

  if (ts_reader_window_has_work (self))
    {
      ts_reader_window_ask_to_close (self);
      return GDK_EVENT_STOP;
    }

  stop_opening (self);
  if (self->document)
    {
      ts_story_document_discard (self->document);
      ts_progress_flush (self->progress);
    }
  return GTK_WINDOW_CLASS (ts_reader_window_parent_class)->close_request (window);
}

static void
ts_reader_window_dispose (GObject *object)
{
  TsReaderWindow *self = TS_READER_WINDOW (object);

  stop_opening (self);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->play_from, g_free);
  if (self->editor)
    gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->editor)));
  self->progress = NULL;
  g_clear_object (&self->document);
  g_clear_object (&self->requested);
  g_clear_object (&self->exporting);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ts_reader_window_parent_class)->dispose (object);
}

static void
ts_reader_window_class_init (TsReaderWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ts_reader_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ts_reader_window_close_request;
  ts_reader_actions_bind_keys (widget_class);

  g_type_ensure (TS_TYPE_BANNER);
  g_type_ensure (TS_TYPE_START_PAGE);
  g_type_ensure (TS_TYPE_TITLE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/reader-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, undo_buttons);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, blank_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, opening_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, spinner);
}

static void
ts_reader_window_init (TsReaderWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "reader", "appearance", TS_TYPE_APPEARANCE_CONTROLS);

  self->settings = g_settings_new (TS_APP_ID ".reader");
  ts_window_state_attach (GTK_WINDOW (self), self->settings);
  ts_file_drop_attach (GTK_WINDOW (self), on_dropped);
  ts_reader_actions_add (self);
  ts_edit_actions_add (self);
  ts_save_actions_add (self);
  ts_exchange_actions_add (self);
  ts_appearance_add_actions (G_ACTION_MAP (self), self->settings);

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (apply_settings), self,
                           G_CONNECT_SWAPPED);
  apply_settings (self);
  ts_reader_header_update (self);
}

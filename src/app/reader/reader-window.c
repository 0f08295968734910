#include <glib/gi18n.h>

#include "app/reader/appearance.h"
#include "app/reader/reader-window-private.h"
#include "app/widgets/file-drop.h"
#include "app/widgets/window-state.h"
#include "base/words.h"
#include "document/settings.h"

/* Most stories open sooner than this, and then no progress is shown. */
#define OPENING_DELAY_MS 200

G_DEFINE_FINAL_TYPE (TsReaderWindow, ts_reader_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
ts_reader_window_is_playing (TsReaderWindow *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->play_page);
}

static void
dismiss_toast (TsReaderWindow *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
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

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  return self->toast;
}

static void
show_refusals_banner (TsReaderWindow *self, const TsProblem *first)
{
  g_autofree char *text =
      first->position.line > 0
          ? g_strdup_printf (
                _ ("The file now has a problem on line %u. You are playing the last good version."),
                first->position.line)
          : g_strdup (
                _ ("The file can no longer be opened. You are playing the last good version."));

  ts_banner_show (self->banner, text, _ ("_Details"), "win.show-refusals");
}

static void
update_banner (TsReaderWindow *self)
{
  TsProblems *refusals = ts_story_document_get_refusals (self->document);

  if (refusals)
    show_refusals_banner (self, ts_problems_first_error (refusals));
  else if (ts_progress_is_on_detour (self->progress))
    ts_banner_show (self->banner, _ ("This play leads to the problem. Go back to step through it."),
                    _ ("_Return to My Place"), "win.return");
  else if (ts_progress_get_save_error (self->progress))
    ts_banner_show (self->banner, ts_progress_get_save_error (self->progress), NULL, NULL);
  else if (ts_progress_has_fallen_back (self->progress))
    ts_banner_show (
        self->banner,
        _ ("The passage that you had reached is no longer in the story, so you are at an earlier one."),
        NULL, NULL);
  else
    ts_banner_hide (self->banner);
}

static void
update_titles (TsReaderWindow *self, const TsStoryFile *file)
{
  const char *place = file ? ts_play_get_node (ts_progress_get_play (self->progress))->title : NULL;
  const char *author = file ? ts_story_get_author (file->story) : NULL;
  g_autofree char *title = file ? ts_story_file_dup_title (file) : g_strdup ("Talestead");
  g_autofree char *subtitle = ts_words_shorten (place ? place : author ? author : "", 120);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
}

static void
update_header (TsReaderWindow *self)
{
  gboolean playing = ts_reader_window_is_playing (self);
  TsReport *report = playing ? ts_story_document_get_report (self->document) : NULL;

  update_titles (self, playing ? ts_story_document_get_file (self->document) : NULL);
  gtk_widget_set_visible (self->history_buttons, playing);
  gtk_widget_set_visible (GTK_WIDGET (self->bookmarks_button), playing);
  ts_problems_button_set_problems (self->problems_button,
                                   report ? ts_report_get_problems (report) : NULL);
  ts_reader_actions_update (self);

  if (playing)
    update_banner (self);
  else
    ts_banner_hide (self->banner);
}

static void
apply_settings (TsReaderWindow *self)
{
  ts_appearance_apply (GTK_WIDGET (self), self->settings, ts_reader_window_is_playing (self));
  ts_play_page_apply_settings (self->play_page, self->settings);
}

void
ts_reader_window_show_page (TsReaderWindow *self, gpointer page)
{
  if (page == self->start_page && self->progress)
    ts_progress_flush (self->progress);
  if (page == self->start_page)
    ts_start_page_refresh (self->start_page);

  dismiss_toast (self);
  gtk_stack_set_visible_child (self->stack, page);
  apply_settings (self);
  gtk_spinner_set_spinning (self->spinner, page == self->opening_page);
  update_header (self);
  gtk_widget_grab_focus (page);
}

static void
stop_opening (TsReaderWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_handle_id (&self->opening_delay, g_source_remove);
}

void
ts_reader_window_continue (TsReaderWindow *self)
{
  stop_opening (self);
  ts_reader_window_show_page (self, self->document ? (gpointer) self->play_page : self->start_page);
}

static void
on_reloaded (TsReaderWindow *self)
{
  gboolean was_explaining =
      gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->refusal_page) &&
      g_file_equal (self->requested, ts_story_document_get_file (self->document)->file);

  if (was_explaining)
    ts_reader_window_continue (self);
  update_header (self);
}

static void
show_document (TsReaderWindow *self, TsOpened *opened)
{
  g_clear_object (&self->document);
  self->document = ts_story_document_new (opened);
  self->progress = ts_story_document_get_progress (self->document);

  g_signal_connect_object (self->progress, "moved", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "checked", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  ts_play_page_set_document (self->play_page, self->document);
  ts_bookmarks_button_set_progress (self->bookmarks_button, self->progress);
  ts_reader_window_continue (self);

  if (opened->news == TS_SHELF_SET_ASIDE)
    adw_toast_set_timeout (ts_reader_window_toast (self, _ ("A damaged saved game was set aside")),
                           0);
}

/* Two windows on one story would each save over the other's bookmarks. */
static TsReaderWindow *
find_other_window (TsReaderWindow *self, GFile *file)
{
  for (GList *l = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self))); l;
       l = l->next)
    {
      TsReaderWindow *other = l->data != self && TS_IS_READER_WINDOW (l->data) ? l->data : NULL;

      if (other && other->document &&
          g_file_equal (ts_story_document_get_file (other->document)->file, file))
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
  TsReaderWindow *other;

  if (!opened)
    return;

  other = opened->file ? find_other_window (self, opened->file->file) : NULL;
  if (other)
    {
      ts_reader_window_continue (self);
      ts_reader_window_continue (other);
      gtk_window_present (GTK_WINDOW (other));
    }
  else if (opened->file)
    show_document (self, opened);
  else
    {
      stop_opening (self);
      ts_refusal_page_show (self->refusal_page, opened->refusals, self->document != NULL);
      ts_reader_window_show_page (self, self->refusal_page);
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
  stop_opening (self);
  g_set_object (&self->requested, file);

  /* It may be the same story, whose save is about to be read. */
  if (self->progress)
    ts_progress_flush (self->progress);

  self->opening = g_cancellable_new ();
  self->opening_delay = g_timeout_add (OPENING_DELAY_MS, on_opening_slow, self);
  ts_opening_start (file, TRUE, self->opening, on_opened, self);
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

  stop_opening (self);
  if (self->progress)
    ts_progress_flush (self->progress);
  return GTK_WINDOW_CLASS (ts_reader_window_parent_class)->close_request (window);
}

static void
ts_reader_window_dispose (GObject *object)
{
  TsReaderWindow *self = TS_READER_WINDOW (object);

  stop_opening (self);
  g_clear_weak_pointer (&self->toast);
  self->progress = NULL;
  g_clear_object (&self->document);
  g_clear_object (&self->requested);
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
  g_type_ensure (TS_TYPE_BOOKMARKS_BUTTON);
  g_type_ensure (TS_TYPE_PLAY_PAGE);
  g_type_ensure (TS_TYPE_PROBLEMS_BUTTON);
  g_type_ensure (TS_TYPE_REFUSAL_PAGE);
  g_type_ensure (TS_TYPE_START_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/reader-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, bookmarks_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, problems_button);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, refusal_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, opening_page);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, spinner);
}

static void
ts_reader_window_init (TsReaderWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_popover_menu_add_child (self->menu, g_object_new (TS_TYPE_APPEARANCE_CONTROLS, NULL),
                              "appearance");

  self->settings = ts_settings_new ("reader");
  ts_window_state_attach (GTK_WINDOW (self), self->settings);
  ts_file_drop_attach (GTK_WINDOW (self), on_dropped);
  ts_reader_actions_add (self);
  ts_appearance_add_actions (G_ACTION_MAP (self), self->settings);

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (apply_settings), self,
                           G_CONNECT_SWAPPED);
  apply_settings (self);
  update_header (self);
}

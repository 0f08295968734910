#include <glib/gi18n.h>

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

void
ts_reader_window_toast (TsReaderWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
update_banner (TsReaderWindow *self)
{
  TsProblems *refusals =
      ts_reader_window_is_playing (self) ? ts_story_document_get_refusals (self->document) : NULL;
  const TsProblem *first = refusals ? ts_problems_first_error (refusals) : NULL;
  g_autofree char *text = NULL;

  if (!first)
    {
      ts_banner_hide (self->banner);
      return;
    }

  if (first->position.line > 0)
    text = g_strdup_printf (
        _ ("The file now has a problem on line %u. You are playing the last good version."),
        first->position.line);
  else
    text =
        g_strdup (_ ("The file can no longer be opened. You are playing the last good version."));
  ts_banner_show (self->banner, text, _ ("_Details"), "win.show-refusals");
}

static void
update_header (TsReaderWindow *self)
{
  gboolean playing = ts_reader_window_is_playing (self);
  const TsStoryFile *file = playing ? ts_story_document_get_file (self->document) : NULL;
  TsReport *report = playing ? ts_story_document_get_report (self->document) : NULL;
  const char *author = file ? ts_story_get_author (file->story) : NULL;
  g_autofree char *title = file ? ts_story_file_dup_title (file) : g_strdup ("Talestead");
  g_autofree char *subtitle = ts_words_shorten (author ? author : "", 120);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  if (playing)
    ts_start_page_set_current (self->start_page, title);

  gtk_widget_set_visible (self->back_button, playing);
  ts_problems_button_set_problems (self->problems_button,
                                   report ? ts_report_get_problems (report) : NULL);
  update_banner (self);
  ts_reader_actions_update (self);
}

void
ts_reader_window_show_page (TsReaderWindow *self, gpointer page)
{
  gtk_stack_set_visible_child (self->stack, page);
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
on_reloaded (TsReaderWindow *self, TsReplay result)
{
  gboolean was_explaining =
      gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->refusal_page) &&
      g_file_equal (self->requested, ts_story_document_get_file (self->document)->file);

  if (was_explaining)
    ts_reader_window_continue (self);
  update_header (self);

  if (result == TS_REPLAY_FELL_BACK)
    ts_reader_window_toast (self, _ ("Your passage has gone, so you are at an earlier one"));
}

static void
set_document (TsReaderWindow *self, TsStoryDocument *document)
{
  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);

  g_signal_connect_object (document, "moved", G_CALLBACK (update_header), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "checked", G_CALLBACK (update_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reloaded", G_CALLBACK (on_reloaded), self, G_CONNECT_SWAPPED);
  ts_play_page_set_document (self->play_page, document);
}

/* Closing the window cancels the opening, so data is safe to use unless both results are NULL. */
static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TsProblems) refusals = NULL;
  g_autoptr (TsStoryDocument) document = ts_story_document_open_finish (result, &refusals);
  TsReaderWindow *self = data;

  if (document)
    {
      set_document (self, document);
      ts_reader_window_continue (self);
    }
  else if (refusals)
    {
      stop_opening (self);
      ts_refusal_page_show (self->refusal_page, refusals, self->document != NULL);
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

  self->opening = g_cancellable_new ();
  self->opening_delay = g_timeout_add (OPENING_DELAY_MS, on_opening_slow, self);
  ts_story_document_open_async (file, self->opening, on_opened, self);
}

static void
on_dropped (GtkWindow *window, GFile *file)
{
  ts_reader_window_open (TS_READER_WINDOW (window), file);
}

static void
ts_reader_window_dispose (GObject *object)
{
  TsReaderWindow *self = TS_READER_WINDOW (object);

  stop_opening (self);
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
  ts_reader_actions_bind_keys (widget_class);

  g_type_ensure (TS_TYPE_BANNER);
  g_type_ensure (TS_TYPE_PLAY_PAGE);
  g_type_ensure (TS_TYPE_PROBLEMS_BUTTON);
  g_type_ensure (TS_TYPE_REFUSAL_PAGE);
  g_type_ensure (TS_TYPE_START_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/reader/reader-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, TsReaderWindow, back_button);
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

  self->settings = ts_settings_new ("reader");
  ts_window_state_attach (GTK_WINDOW (self), self->settings);
  ts_file_drop_attach (GTK_WINDOW (self), on_dropped);
  ts_reader_actions_add (self);
  update_header (self);
}

/* The reader window's dealings with other programs: picking from an archive, and exporting. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/reader-window-private.h"
#include "app/widgets/ask.h"
#include "app/widgets/file-filter.h"
#include "app/widgets/toasts.h"
#include "base/file.h"
#include "formats/story/story-html.h"

#define FORMAT_KEY "export-format"

typedef struct
{
  TsStoryFile *story;
  const TsFormat *format;
  GFile *file;
  TsExportOptions options;
} Export;

static void
on_part_picked (gpointer data, const char *number)
{
  TsReaderWindow *self = data;

  ts_reader_window_open_part (self, self->requested, number);
}

void
ts_reader_window_ask_for_part (TsReaderWindow *self, GStrv names)
{
  g_autofree char *name = ts_file_get_name (self->requested);
  g_autofree char *body = g_strdup_printf (_ ("“%s” holds several stories."), name);

  ts_ask_to_pick (self, _ ("Which Story?"), body, (const char *const *) names, NULL,
                  on_part_picked);
}

static void
export_free (gpointer data)
{
  Export *export = data;

  ts_story_file_unref (export->story);
  g_object_unref (export->file);
  g_ptr_array_unref (export->options.left_out);
  g_free (export);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if (ts_format_save (export->format, export->story, &export->options, export->file, cancellable,
                      &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *window, GAsyncResult *result, gpointer application)
{
  TsReaderWindow *self = TS_READER_WINDOW (window);
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = ts_toasts_dup_name (export->file);
  g_autofree char *done = g_strdup_printf (_ ("Exported as “%s”"), name);
  GPtrArray *left_out = export->options.left_out;
  g_autofree char *warning = left_out->len > 0 ? ts_story_describe_left_out (left_out) : NULL;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (gtk_widget_get_visible (GTK_WIDGET (self)) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      ts_reader_window_dismiss_toast (self);
      if (error)
        ts_ask (self, _ ("The Story Was Not Exported"), error->message, &(TsAnswer){ NULL }, NULL);
      else if (warning)
        ts_ask (self, _ ("Some Pictures Were Left Out"), warning, &(TsAnswer){ NULL }, NULL);
      else
        ts_reader_window_toast (self, done);
    }
  g_application_release (application);
}

void
ts_reader_window_export (TsReaderWindow *self, const TsFormat *format, GFile *file)
{
  GApplication *application = g_application_get_default ();
  g_autofree char *name = ts_toasts_dup_name (file);
  g_autofree char *news = g_strdup_printf (_ ("Exporting “%s”…"), name);
  Export *export = g_new (Export, 1);
  g_autoptr (GTask) task = NULL;

  ts_toasts_offer_cancel (ts_reader_window_toast (self, news), "win.cancel-export");
  ts_story_document_flush (self->document);
  *export =
      (Export){ ts_story_file_ref ((TsStoryFile *) ts_story_document_get_file (self->document)),
                format,
                g_object_ref (file),
                { .left_out = g_ptr_array_new_with_free_func (g_free) } };
  g_clear_object (&self->exporting);
  self->exporting = g_cancellable_new ();
  g_application_hold (application);
  task = g_task_new (self, self->exporting, on_exported, application);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel (TS_READER_WINDOW (self)->exporting);
}

/* A suffix that was typed counts for more than the format that was picked. */
static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *typed = ts_format_find (TS_FORMAT_STORY, name);

  ts_reader_window_export (
      TS_READER_WINDOW (window),
      typed && typed->write ? typed : g_object_get_data (G_OBJECT (window), FORMAT_KEY), file);
}

static void
on_format_picked (gpointer data, const char *number)
{
  TsReaderWindow *self = data;
  const TsFormat *format =
      ts_format_get_writable (TS_FORMAT_STORY, g_ascii_strtoull (number, NULL, 10) - 1);
  const TsStoryFile *file = ts_story_document_get_file (self->document);
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (format);
  g_autoptr (GFile) folder = g_file_is_native (file->file) ? g_file_get_parent (file->file) : NULL;
  g_autofree char *title = ts_story_file_dup_title (file);
  g_autofree char *short_title = ts_quote (g_strdelimit (title, "/", '-'));
  char *dot = strrchr (short_title, '.');
  g_autofree char *name = NULL;

  /* A story with no title goes by its file's name. */
  if (dot && !ts_story_get_title (file->story))
    *dot = '\0';
  name = g_strconcat (short_title, ".", format->suffixes[0], NULL);

  g_object_set_data (G_OBJECT (self), FORMAT_KEY, (gpointer) format);
  ts_compat_choose (GTK_WINDOW (self),
                    &(TsChooser){ TS_CHOOSE_SAVE, _ ("Export Story"), filter, name, folder },
                    on_file_chosen);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) suffixes = g_ptr_array_new_with_free_func (g_free);
  const TsFormat *format;

  if (self->editor && !ts_editor_state_settle (ts_editor_page_get_state (self->editor)))
    return;

  while ((format = ts_format_get_writable (TS_FORMAT_STORY, titles->len)))
    {
      g_ptr_array_add (titles, titles->len == 0 ? _ ("Talestead Story") : _ (format->name));
      g_ptr_array_add (suffixes, g_strconcat (".", format->suffixes[0], NULL));
    }
  ts_ask_to_pick (self, _ ("Export Story"), _ ("Write a copy in another format."),
                  (const char *const *) titles->pdata, (const char *const *) suffixes->pdata,
                  on_format_picked);
}

void
ts_exchange_actions_add (TsReaderWindow *self)
{
  static const GActionEntry actions[] = { { "export", on_export }, { "cancel-export", on_cancel } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

/* The reader's commands for writing a story in another format, and a play as a transcript. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

#include "app/files/chooser.h"
#include "app/files/export.h"
#include "app/widgets/ask.h"
#include "base/file.h"
#include "story/transcript.h"

#define FORMAT_KEY "ts-export-format"
#define PAPER_KEY "ts-export-paper"

typedef struct
{
  TsStoryFile *story;
  const TsFormat *format;
  TsExportOptions options;
} Export;

static void
export_free (gpointer export)
{
  ts_story_file_unref (((Export *) export)->story);
  g_ptr_array_unref (((Export *) export)->options.warnings);
  g_free (export);
}

static gboolean
write_export (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  const Export *export = data;

  return ts_format_save (export->format, export->story, &export->options, file, cancellable, error);
}

static void
on_exported (gpointer data, gpointer export, const char *name, const GError *error)
{
  TsReaderParts *self = data;
  g_autofree char *done = g_strdup_printf (_ ("Exported as “%s”"), name);
  GPtrArray *warnings = ((Export *) export)->options.warnings;

  if (error)
    ts_ask (self->window, _ ("The Story Was Not Exported"), error->message, &(TsAnswer){ NULL },
            NULL, NULL);
  else if (warnings->len > 0)
    ts_tell_list (self->window, done, _ ("Read this before you pass it on."),
                  (const char *const *) warnings->pdata);
  else
    ts_toasts_show (self->toasts, done, NULL);
}

/* A suffix that was typed counts for more than the format that was picked. */
static void
on_file_chosen (TsReaderParts *self, GFile *file)
{
  static const TsExporter exporter = { write_export, on_exported, export_free };
  g_autofree char *name = ts_file_get_name (file);
  const TsFormat *typed = ts_format_find (TS_FORMAT_STORY, name);
  Export *export =
      TS_NEW (Export, ts_story_file_ref (ts_story_document_get (ts_reader_get_document (self))),
              typed && typed->write ? typed : g_object_get_data (self->window, FORMAT_KEY),
              { .paper = GPOINTER_TO_UINT (g_object_get_data (self->window, PAPER_KEY)),
                .warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE) });

  ts_export_start (self->toasts, &exporter, export, file, self);
}

static void
choose_file (TsReaderParts *self)
{
  const TsFormat *format = g_object_get_data (self->window, FORMAT_KEY);
  TsDocument *document = TS_DOCUMENT (ts_reader_get_document (self));
  g_autofree char *ending = g_strconcat (".", format->suffixes[0], NULL);
  g_autofree char *name = ts_chooser_suggest_name (document, ending);

  ts_chooser_save (self->window, _ ("Export Story"), format, document, name,
                   (TsChosenFunc) on_file_chosen, self);
}

static void
on_paper_picked (gpointer data, const char *number)
{
  TsReaderParts *self = data;

  g_object_set_data (self->window, PAPER_KEY,
                     GUINT_TO_POINTER (g_ascii_strtoull (number, NULL, 10) - 1));
  choose_file (self);
}

static void
on_format_picked (gpointer data, const char *number)
{
  TsReaderParts *self = data;
  const TsFormat *format =
      ts_format_get_writable (TS_FORMAT_STORY, g_ascii_strtoull (number, NULL, 10) - 1);
  const char *papers[TS_N_PAPERS + 1] = { NULL };

  for (TsPaperKind kind = 0; kind < TS_N_PAPERS; kind++)
    papers[kind] = _ (ts_papers[kind].label);

  g_object_set_data (self->window, FORMAT_KEY, (gpointer) format);
  if (format->uses & TS_USES_PAPER)
    ts_ask_to_pick (self->window, _ ("Size of Paper"),
                    _ ("A5 is the size of a paperback. The others have two columns."), papers, NULL,
                    on_paper_picked, self);
  else
    choose_file (self);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) suffixes = g_ptr_array_new_with_free_func (g_free);
  const TsFormat *format;

  if (!ts_document_settle (TS_DOCUMENT (ts_reader_get_document (self))))
    return;

  while ((format = ts_format_get_writable (TS_FORMAT_STORY, titles->len)))
    {
      g_ptr_array_add (titles, titles->len == 0 ? _ ("Talestead Story") : _ (format->name));
      g_ptr_array_add (suffixes, g_strconcat (".", format->suffixes[0], NULL));
    }
  ts_ask_to_pick (self->window, _ ("Export Story"), _ ("Write a copy in another format."),
                  (const char *const *) titles->pdata, (const char *const *) suffixes->pdata,
                  on_format_picked, self);
}

static char *
dup_transcript (TsReaderParts *self)
{
  return ts_transcript_write (
      ts_progress_get_play (ts_reader_get_progress (self)),
      ts_document_get_version (TS_DOCUMENT (ts_reader_get_document (self)))->title);
}

static void
on_copy_transcript (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  g_autofree char *text = dup_transcript (self);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->window), text);
  ts_toasts_show (self->toasts, _ ("Transcript copied"), NULL);
}

static gboolean
write_transcript (gpointer text, GFile *file, GCancellable *cancellable, GError **error)
{
  return ts_file_write (file, text, strlen (text), error);
}

static void
on_transcript_saved (gpointer toasts, gpointer text, const char *name, const GError *error)
{
  ts_toasts_show (toasts, error ? error->message : _ ("Transcript saved"), NULL);
}

static void
on_transcript_chosen (TsReaderParts *self, GFile *file)
{
  static const TsExporter exporter = { write_transcript, on_transcript_saved, g_free };

  ts_export_start (self->toasts, &exporter, dup_transcript (self), file, self->toasts);
}

static void
on_save_transcript (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  g_autofree char *title =
      ts_chooser_suggest_name (TS_DOCUMENT (ts_reader_get_document (self)), "");
  g_autofree char *name = g_strdup_printf (_ ("%s (transcript).txt"), title);

  ts_compat_choose (self->window,
                    &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save Transcript"), .name = name },
                    (TsChosenFunc) on_transcript_chosen, self);
}

void
ts_story_export_actions_add (TsReaderParts *self)
{
  static const GActionEntry actions[] = { { "export", TS_ACTION (on_export) },
                                          { "copy-transcript", TS_ACTION (on_copy_transcript) },
                                          { "save-transcript", TS_ACTION (on_save_transcript) } };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  ts_export_add_actions (self->window, self->toasts);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_object_bind_property (self->pages, i == 0 ? "has-story" : "playing",
                            g_action_map_lookup_action (self->window, actions[i].name), "enabled",
                            G_BINDING_SYNC_CREATE);
}

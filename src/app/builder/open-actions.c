/* The builder's commands for opening settlements and tables, and for getting unsaved work back. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/tables/import-dialog.h"
#include "app/files/chooser.h"
#include "base/error.h"
#include "base/words.h"
#include "document/work.h"
#include "formats/settlement/settlement-file.h"

#define MAX_SHOWN_NAME 32

/* The window owns what is started here, and this finds the rest from it. */
#define PARTS_KEY "ts-parts"
#define DRAFT_KEY "ts-draft"

static void
add_document (TsBuilderParts *self, TsDocument *document)
{
  TsDocument *old = ts_workspace_get_document (self->workspace);
  g_autofree char *old_name =
      ts_words_shorten (ts_document_get_version (old)->title, MAX_SHOWN_NAME);
  g_autofree char *news = g_strdup_printf (_ ("Undo returns to your changes to “%s”"), old_name);
  gboolean was_modified = ts_document_is_modified (old);

  ts_workspace_add (self->workspace, document);
  ts_builder_clear_searches (self);
  if (was_modified)
    ts_toasts_show (self->toasts, news, "win.undo");
}

/* A window that is made for a file does not flash another town first. */
static void
show_window (GtkWindow *window)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (window)) && gtk_window_get_application (window))
    gtk_window_present (window);
}

static void
on_opened (gpointer window, TsDocument *document, const GError *error)
{
  TsBuilderParts *self = g_object_get_data (window, PARTS_KEY);
  const char *failure = _ ("The settlement could not be opened");
  const char *notice = ts_banner_get_text (self->banner);

  if (notice && g_str_has_prefix (notice, failure))
    ts_banner_hide (self->banner);
  if (error)
    ts_banner_show_notice (self->banner, failure, error->message);
  else
    add_document (self, document);
  show_window (window);
}

static void
require_settlement (gpointer file, GError **error)
{
  if (!ts_file_is_settlement (file))
    ts_fail (error, TS_ERROR_USAGE, "%s", "");
}

static void
on_kind_known (gpointer window, gpointer file, const GError *is_other)
{
  TsBuilderParts *self = g_object_get_data (window, PARTS_KEY);
  g_autoptr (TsDocument) document = ts_workspace_new_document (self->workspace);

  if (!is_other)
    {
      ts_document_open (document, file, NULL, on_opened, window);
      return;
    }

  show_window (window);
  ts_import_dialog_open (window, self->workspace, file);
}

void
ts_open_actions_open (TsBuilderParts *self, GFile *file)
{
  static const TsWork asking = { TS_WORK_FUNCS (require_settlement, on_kind_known,
                                                g_object_unref) };

  ts_work_start (&asking, g_object_ref (file), self->window);
}

static void
on_restored (gpointer window, TsDocument *document, const GError *error)
{
  TsBuilderParts *self = g_object_get_data (window, PARTS_KEY);

  show_window (window);
  if (error)
    {
      ts_banner_show_notice (self->banner, _ ("The unsaved work could not be restored"),
                             error->message);
      return;
    }
  add_document (self, document);
  ts_toasts_show (self->toasts, _ ("Unsaved work restored"), NULL);
}

/* The work in a draft is worth having even if its file has gone. */
static void
restore_into (gpointer window, TsDocument *opened, const GError *error)
{
  TsBuilderParts *self = g_object_get_data (window, PARTS_KEY);
  g_autoptr (TsDocument) empty = ts_workspace_new_document (self->workspace);

  ts_document_restore (error ? empty : opened, g_object_get_data (G_OBJECT (opened), DRAFT_KEY),
                       on_restored, window);
}

void
ts_open_actions_restore (TsBuilderParts *self, GFile *draft, GFile *file)
{
  g_autoptr (TsDocument) document = ts_workspace_new_document (self->workspace);

  g_object_set_data_full (G_OBJECT (document), DRAFT_KEY, g_object_ref (draft), g_object_unref);
  if (file)
    ts_document_open (document, file, NULL, restore_into, self->window);
  else
    restore_into (self->window, document, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GtkFileFilter) filter =
      ts_file_filter_new (ts_format_get_default (TS_FORMAT_SETTLEMENT));
  GFile *file = ts_document_get_file (ts_workspace_get_document (self->workspace));
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;

  gtk_file_filter_set_name (filter, _ ("Settlements and Tables"));
  for (const char *const *suffix = ts_format_get_default (TS_FORMAT_TABLES)->suffixes; *suffix;
       suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  ts_compat_choose (self->window,
                    &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Settlement"), filter, .folder = folder },
                    (TsChosenFunc) ts_open_actions_open, self);
}

/* Other programs may know the banner's actions by these names. */
static void
on_alias (GSimpleAction *action, GVariant *parameter, TsBuilderParts *data)
{
  g_action_group_activate_action (
      data->window,
      ts_action_is (action, "keep-draft") ? "keep-found-draft" : "discard-found-draft", NULL);
}

void
ts_open_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = { { "open", TS_ACTION (on_open) },
                                          { "discard-draft", TS_ACTION (on_alias) },
                                          { "keep-draft", TS_ACTION (on_alias) } };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_object_set_data (self->window, PARTS_KEY, self);
}

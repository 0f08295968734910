/* The builder window's commands for opening, saving and closing, and for getting unsaved work back.
 */
#include <glib/gi18n.h>

#include "app/builder/builder-window-private.h"
#include "app/builder/tables/import-dialog.h"
#include "app/compat.h"
#include "app/widgets/ask.h"
#include "app/widgets/file-filter.h"
#include "base/error.h"
#include "base/file.h"
#include "base/words.h"
#include "formats/settlement/export/settlement-text.h"
#include "formats/settlement/settlement-file.h"
#include "settlement/editing.h"

#define MAX_SHOWN_NAME 32

static char *
dup_name (TsBuilderWindow *self)
{
  g_autofree char *name =
      ts_settlement_dup_text (ts_builder_window_get_settlement (self), TS_PART_TOWN_NAME, 0);

  return ts_words_shorten (name, MAX_SHOWN_NAME);
}

/* Drafts */

/* One of the open file comes before any other. */
static const TsDraft *
get_draft (TsBuilderWindow *self)
{
  GFile *file = ts_workspace_get_file (self->workspace);

  for (guint i = 0; file && i < self->drafts->len; i++)
    {
      const TsDraft *draft = self->drafts->pdata[i];

      if (draft->file && g_file_equal (draft->file, file))
        return draft;
    }
  return self->drafts->len > 0 ? self->drafts->pdata[0] : NULL;
}

static void
show_draft_banner (TsBuilderWindow *self)
{
  const TsDraft *draft = get_draft (self);
  g_autofree char *name = ts_words_shorten (draft ? draft->name : "", MAX_SHOWN_NAME);
  g_autofree char *offer = g_strdup_printf (_ ("“%s” has changes that were never saved."), name);

  if (ts_workspace_has_draft_error (self->workspace))
    ts_banner_show (self->draft_banner,
                    _ ("No copy of your changes can be kept in case of a crash. Save them now."),
                    _ ("Save"), "win.save");
  else if (draft)
    {
      ts_banner_show (self->draft_banner, offer, _ ("Restore"), "win.restore");
      ts_banner_add_button (self->draft_banner, _ ("Discard"), "win.discard-draft");
    }
  else
    ts_banner_hide (self->draft_banner);
  ts_builder_window_enable (self, "restore", draft != NULL);
  ts_builder_window_enable (self, "discard-draft", draft != NULL);
}

static void
list_drafts (TsBuilderWindow *self)
{
  g_ptr_array_unref (self->drafts);
  self->drafts = ts_drafts_list (TS_DRAFT_SETTLEMENT, NULL);
  show_draft_banner (self);
}

static void
on_restore (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;
  g_autoptr (GError) error = NULL;

  if (ts_workspace_restore (self->workspace, get_draft (self), &error))
    ts_builder_window_toast (self, _ ("Unsaved work restored"), NULL);
  else
    ts_builder_window_notice (self, _ ("The unsaved work could not be restored"), error->message);
  list_drafts (self);
}

static void
on_discard_draft (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;

  g_set_object (&self->discarded_draft, get_draft (self)->place);
  ts_draft_set_discarded (self->discarded_draft, TRUE);
  list_drafts (self);
  ts_builder_window_toast (self, _ ("Unsaved work discarded"), "win.keep-draft");
}

static void
on_keep_draft (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;

  if (self->discarded_draft)
    ts_draft_set_discarded (self->discarded_draft, FALSE);
  g_clear_object (&self->discarded_draft);
  list_drafts (self);
}

/* Opening */

static void
open_settlement (TsBuilderWindow *self, GFile *file)
{
  gboolean was_modified = ts_workspace_is_modified (self->workspace);
  g_autofree char *old_name = dup_name (self);
  g_autofree char *news = g_strdup_printf (_ ("Undo returns to your changes to “%s”"), old_name);
  g_autoptr (GError) error = NULL;

  if (!ts_workspace_open (self->workspace, file, &error))
    {
      ts_builder_window_notice (self, _ ("The settlement could not be opened"), error->message);
      return;
    }

  ts_place_list_clear_search (self->places);
  if (!self->shows_word_problems)
    ts_banner_hide (self->banner);
  if (was_modified)
    ts_builder_window_toast (self, news, "win.undo");
}

void
ts_builder_window_open (TsBuilderWindow *self, GFile *file)
{
  if (ts_file_is_settlement (file))
    open_settlement (self, file);
  else
    ts_import_dialog_open (GTK_WINDOW (self), self->workspace, file);
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  ts_builder_window_open (TS_BUILDER_WINDOW (window), file);
}

GFile *
ts_builder_window_dup_folder (TsBuilderWindow *self)
{
  GFile *file = ts_workspace_get_file (self->workspace);

  return file ? g_file_get_parent (file) : NULL;
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter =
      ts_file_filter_new (ts_format_get_default (TS_FORMAT_SETTLEMENT));
  g_autoptr (GFile) folder = ts_builder_window_dup_folder (self);

  gtk_file_filter_set_name (filter, _ ("Settlements and Tables"));
  for (const char *const *suffix = ts_format_get_default (TS_FORMAT_TABLES)->suffixes; *suffix;
       suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  ts_compat_choose (self,
                    &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Settlement"), filter, .folder = folder },
                    on_open_chosen);
}

/* Saving */

/* The chooser has asked about replacing, and a sandbox has granted, only the name as typed. */
GFile *
ts_chosen_file_add_suffix (GFile *file, const TsFormat *format)
{
  g_autofree char *name = ts_file_get_name (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, ".", format->suffixes[0], NULL);
  g_autoptr (GFile) suffixed = g_file_new_for_uri (longer);

  if (!ts_format_find (TS_FORMAT_SETTLEMENT, name) && !g_file_query_exists (file, NULL) &&
      !g_file_query_exists (suffixed, NULL) && !ts_file_came_alone (file))
    file = suffixed;
  return g_object_ref (file);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  g_autoptr (GFile) suffixed =
      ts_chosen_file_add_suffix (file, ts_format_get_default (TS_FORMAT_SETTLEMENT));

  ts_builder_window_save (TS_BUILDER_WINDOW (window), suffixed);
}

char *
ts_builder_window_suggest_name (TsBuilderWindow *self, const char *ending)
{
  g_autofree char *name = dup_name (self);

  return g_strconcat (g_strdelimit (name, "/", '-'), ending, NULL);
}

static void
save_as (TsBuilderWindow *self)
{
  GFile *file = ts_workspace_get_file (self->workspace);
  g_autoptr (GtkFileFilter) filter =
      ts_file_filter_new (ts_format_get_default (TS_FORMAT_SETTLEMENT));
  g_autoptr (GFile) folder = ts_builder_window_dup_folder (self);
  g_autofree char *name =
      file ? ts_file_get_name (file) : ts_builder_window_suggest_name (self, ".settlement");

  ts_compat_choose (GTK_WINDOW (self),
                    &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save Settlement"), filter, name, folder },
                    on_save_chosen);
}

static void save (TsBuilderWindow *self, GFile *file);

static void
on_answered (gpointer data, const char *answer)
{
  TsBuilderWindow *self = data;
  GFile *file = ts_workspace_get_file (self->workspace);

  if (g_str_equal (answer, "save-as") || !file)
    save_as (self);
  else if (g_str_equal (answer, "reload"))
    open_settlement (self, file);
  else
    save (self, file);
}

static void
save (TsBuilderWindow *self, GFile *file)
{
  const TsAnswer elsewhere[] = { { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED }, { NULL } };
  const TsAnswer conflict[] = {
    { "reload", _ ("_Reload"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    elsewhere[0],
    { NULL },
  };
  g_autoptr (GError) error = NULL;

  if (!file && !ts_workspace_get_file (self->workspace))
    save_as (self);
  else if (ts_workspace_save (self->workspace, file, &error))
    {
      ts_builder_window_report_saving (self, ts_workspace_get_file (self->workspace), NULL, NULL);
      if (self->closes_after_saving)
        gtk_window_close (GTK_WINDOW (self));
    }
  else if (g_error_matches (error, TS_ERROR, TS_ERROR_CHANGED))
    ts_ask (
        self, _ ("The File Has Changed"),
        _ ("This settlement’s file has changed since you began your changes. Reload takes that version, and Undo brings yours back. Overwrite replaces it with yours. Save As keeps both."),
        conflict, on_answered);
  else
    ts_ask (self, _ ("The Settlement Was Not Saved"), error->message, elsewhere, on_answered);
}

void
ts_builder_window_save (TsBuilderWindow *self, GFile *file)
{
  g_autofree char *name = file ? ts_file_get_name (file) : NULL;
  const TsFormat *format = name ? ts_format_find (TS_FORMAT_SETTLEMENT, name) : NULL;

  if (format && format != ts_format_get_default (TS_FORMAT_SETTLEMENT))
    ts_builder_window_export (
        self, &(TsExport){ format, ts_builder_window_get_export_options (self) }, file);
  else
    save (self, file);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsBuilderWindow *self = data;

  self->closes_after_saving = FALSE;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    save (self, NULL);
  else
    save_as (self);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TsSettlement *whole = ts_builder_window_get_settlement (self);
  gboolean is_whole = g_str_equal (g_action_get_name (G_ACTION (action)), "copy");
  g_autoptr (TsSettlement) settlement =
      is_whole ? ts_settlement_ref (whole) : ts_settlement_for_players (whole);
  g_autofree char *text = ts_settlement_to_text (settlement);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  ts_builder_window_toast (
      self, is_whole ? _ ("Copied as text") : _ ("Copied without secrets, hooks or notes"), NULL);
}

/* Closing */

static void
on_close_answered (gpointer data, const char *answer)
{
  TsBuilderWindow *self = data;

  if (g_str_equal (answer, "save"))
    {
      self->closes_after_saving = TRUE;
      save (self, NULL);
      return;
    }
  ts_workspace_discard (self->workspace);
  gtk_window_close (GTK_WINDOW (self));
}

void
ts_builder_window_ask_to_close (TsBuilderWindow *self)
{
  const TsAnswer answers[] = { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autofree char *name = dup_name (self);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that are not saved. If you discard them, they are gone for good."),
      name);

  ts_ask (self, _ ("Save Changes?"), body, answers, on_close_answered);
}

void
ts_file_actions_update (TsBuilderWindow *self)
{
  GFile *file = ts_workspace_get_file (self->workspace);
  gboolean is_modified = ts_workspace_is_modified (self->workspace);
  g_autofree char *file_name = file ? ts_file_get_name (file) : NULL;
  g_autofree char *name = dup_name (self);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), file ? file_name : _ ("Settlement Builder"));
  adw_window_title_set_title (self->heading, title);
  adw_window_title_set_subtitle (self->heading, file ? file_name : _ ("Not saved"));
  show_draft_banner (self);
}

void
ts_file_actions_add (TsBuilderWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "save", on_save },
    { "save-as", on_save },
    { "copy", on_copy },
    { "copy-for-players", on_copy },
    { "restore", on_restore },
    { "discard-draft", on_discard_draft },
    { "keep-draft", on_keep_draft },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

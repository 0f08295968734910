/* The reader window's commands for saving a story, closing it, and getting unsaved work back. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/reader-window-private.h"
#include "app/widgets/ask.h"
#include "app/widgets/file-filter.h"
#include "base/error.h"
#include "base/file.h"

static void save (TsReaderWindow *self, GFile *file);

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, ".tale", NULL);
  g_autoptr (GFile) suffixed = g_file_new_for_uri (longer);

  /* The chooser has asked about replacing, and a sandbox has granted, only the name as typed. */
  if (!strchr (name, '.') && !g_file_query_exists (file, NULL) &&
      !g_file_query_exists (suffixed, NULL) && !ts_file_came_alone (file))
    file = suffixed;
  save (TS_READER_WINDOW (window), file);
}

static void
save_as (TsReaderWindow *self)
{
  const TsStoryFile *file = ts_story_document_get_file (self->document);
  gboolean needs_file = ts_story_document_needs_file (self->document);
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (ts_format_get_default (TS_FORMAT_STORY));
  g_autoptr (GFile) folder = needs_file && !file->import ? NULL : g_file_get_parent (file->file);
  g_autofree char *title = ts_story_file_dup_title (file);
  g_autofree char *short_title = ts_quote (g_strdelimit (title, "/", '-'));
  g_autofree char *name =
      needs_file ? g_strconcat (short_title, ".tale", NULL) : ts_file_get_name (file->file);

  ts_compat_choose (GTK_WINDOW (self),
                    &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save Story"), filter, name, folder },
                    on_file_chosen);
}

static void
on_answered (gpointer data, const char *answer)
{
  TsReaderWindow *self = data;

  if (g_str_equal (answer, "save-as"))
    save_as (self);
  else if (g_str_equal (answer, "reload"))
    ts_story_document_reload (self->document);
  else
    save (self, ts_story_document_get_file (self->document)->file);
}

static void
ask_about_conflict (TsReaderWindow *self)
{
  const TsAnswer answers[] = {
    { "reload", _ ("_Reload"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  ts_ask (
      self, _ ("The File Has Changed"),
      _ ("This story’s file has changed since you began your changes. Reload takes that version, and Undo brings yours back. Overwrite replaces it with yours. Save As keeps both."),
      answers, on_answered);
}

/* With NULL, to the story's own file. */
static void
save (TsReaderWindow *self, GFile *file)
{
  const TsAnswer elsewhere[] = { { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED }, { NULL } };
  g_autoptr (GError) error = NULL;

  if (self->editor && !ts_editor_state_settle (ts_editor_page_get_state (self->editor)))
    return;

  if (!file && ts_story_document_needs_file (self->document))
    save_as (self);
  else if (ts_story_document_save (self->document, file, &error))
    {
      if (self->closes_after_saving)
        gtk_window_close (GTK_WINDOW (self));
    }
  else if (g_error_matches (error, TS_ERROR, TS_ERROR_CHANGED))
    ask_about_conflict (self);
  else
    ts_ask (self, _ ("The Story Was Not Saved"), error->message, elsewhere, on_answered);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));
  TsReaderWindow *self = data;

  self->closes_after_saving = FALSE;
  ts_story_document_flush (self->document);
  if (g_str_equal (name, "save"))
    save (self, NULL);
  else if (g_str_equal (name, "save-as"))
    save_as (self);
  else
    ask_about_conflict (self);
}

static void
on_close_answered (gpointer data, const char *answer)
{
  TsReaderWindow *self = data;

  if (g_str_equal (answer, "save"))
    {
      self->closes_after_saving = TRUE;
      save (self, NULL);
      return;
    }
  ts_editor_state_drop_held (ts_editor_page_get_state (self->editor));
  ts_story_document_discard (self->document);
  gtk_window_close (GTK_WINDOW (self));
}

void
ts_reader_window_ask_to_close (TsReaderWindow *self)
{
  const TsAnswer answers[] = { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                               { NULL } };
  g_autofree char *title = ts_story_file_dup_title (ts_story_document_get_file (self->document));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changes that are not saved. If you discard them, they are gone for good."),
      title);

  ts_ask (self, _ ("Save Changes?"), body, answers, on_close_answered);
}

void
ts_reader_window_restore (TsReaderWindow *self, GFile *draft)
{
  g_autoptr (GError) error = NULL;

  ts_reader_window_edit (self, ts_play_get_node (ts_progress_get_play (self->progress))->id);
  ts_story_document_restore (self->document, draft, &error);
  ts_reader_window_toast (self, error ? error->message : _ ("Unsaved work restored"));
}

static void
on_restore (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) draft =
      g_object_ref (ts_story_document_get_found_draft (TS_READER_WINDOW (window)->document));

  ts_reader_window_restore (window, draft);
}

/* Takes the draft's address and its story's. */
static void
on_restore_draft (GSimpleAction *action, GVariant *uris, gpointer data)
{
  TsReaderWindow *self = data;
  g_autoptr (GFile) story = NULL;
  const char *draft_uri, *story_uri;

  g_variant_get (uris, "(&s&s)", &draft_uri, &story_uri);
  story = g_file_new_for_uri (story_uri);
  ts_reader_window_open (self, story);
  self->draft_to_restore = g_file_new_for_uri (draft_uri);
}

static void
set_discarded (TsReaderWindow *self, GFile *draft, gboolean discarded)
{
  g_autofree char *uri = g_file_get_uri (draft);
  AdwToast *toast = discarded ? ts_reader_window_toast (self, _ ("Unsaved work discarded")) : NULL;

  ts_draft_set_discarded (draft, discarded);
  ts_start_page_refresh (self->start_page);
  if (toast)
    {
      adw_toast_set_action_target (toast, "s", uri);
      ts_reader_window_offer_undo (toast, "win.keep-draft");
    }
}

static void
on_discard_draft (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) draft = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  gboolean discards = g_str_equal (g_action_get_name (G_ACTION (action)), "discard-draft");

  set_discarded (window, draft, discards);
  if (!discards && (ts_reader_window_is_playing (window) || ts_reader_window_is_editing (window)))
    ts_story_document_set_found_draft (TS_READER_WINDOW (window)->document, draft);
}

static void
on_discard_found_draft (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  set_discarded (self, ts_story_document_get_found_draft (self->document), TRUE);
  ts_story_document_set_found_draft (self->document, NULL);
}

void
ts_save_actions_add (TsReaderWindow *self)
{
  static const GActionEntry actions[] = {
    { "save", on_save },
    { "save-as", on_save },
    { "resolve", on_save },
    { "restore", on_restore },
    { "discard-found-draft", on_discard_found_draft },
    { "restore-draft", on_restore_draft, "(ss)" },
    { "discard-draft", on_discard_draft, "s" },
    { "keep-draft", on_discard_draft, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

#include "app/reader/reader-window.h"

#include <glib/gi18n.h>

#include "app/files/chooser.h"
#include "app/files/file-banner.h"
#include "app/files/file-drop.h"
#include "app/files/save-actions.h"
#include "app/reader/appearance.h"
#include "app/reader/sound-button.h"
#include "app/widgets/ask.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/template.h"
#include "app/widgets/title-bin.h"
#include "app/widgets/window-state.h"
#include "base/file.h"
#include "config.h"
#include "document/work.h"

/* Most stories open sooner than this, and then no progress is shown. */
#define OPENING_DELAY_MS 200

struct _TsReaderWindow
{
  AdwApplicationWindow parent_instance;

  TsReaderParts parts;
  GtkMenuButton *menu_button;
  TsSoundButton *sound_button;
  TsFileBanner *file_banner;
  TsSaveActions *saving;
  GSettings *settings;

  GFile *requested;        /* what the user last asked to open */
  GFile *draft_to_restore; /* once that has opened */
  GCancellable *opening;
  guint opening_delay;
};

G_DEFINE_FINAL_TYPE (TsReaderWindow, ts_reader_window, ADW_TYPE_APPLICATION_WINDOW)

TsReaderParts *
ts_reader_window_get_parts (TsReaderWindow *self)
{
  return &self->parts;
}

/* NULL until a story has opened. */
static TsDocument *
get_document (TsReaderWindow *self)
{
  return TS_DOCUMENT (ts_reader_get_document (&self->parts));
}

static gboolean
has_work (TsReaderWindow *self)
{
  return get_document (self) && (!ts_document_settle (get_document (self)) ||
                                 ts_document_is_modified (get_document (self)));
}

static void
stop_opening (TsReaderWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->draft_to_restore);
  g_clear_handle_id (&self->opening_delay, g_source_remove);
}

static void
resume (TsReaderWindow *self)
{
  stop_opening (self);
  ts_reader_pages_resume (self->parts.pages);
}

/* A broken file that has been mended ends the page that says what was wrong with it. */
static void
on_reloaded (TsReaderWindow *self, TsDocument *document)
{
  if (ts_reader_pages_get_page (self->parts.pages) == TS_PAGE_REFUSAL &&
      document == get_document (self) &&
      g_file_equal (self->requested, ts_document_get_file (document)))
    resume (self);
}

/* In this window, or in a new one if this has unsaved work. Returns the one that it is in. */
static TsReaderWindow *
show_document (TsReaderWindow *self, TsStoryDocument *document)
{
  stop_opening (self);
  if (has_work (self))
    {
      if (ts_reader_pages_get_page (self->parts.pages) == TS_PAGE_OPENING)
        resume (self);
      self = g_object_new (TS_TYPE_READER_WINDOW, "application",
                           gtk_window_get_application (GTK_WINDOW (self)), NULL);
      gtk_window_present (GTK_WINDOW (self));
    }

  ts_reader_pages_set_document (self->parts.pages, document);
  ts_signal_connect (document, "reloaded", on_reloaded, self);
  if (ts_story_document_get_findings (document)->lookup == TS_LOOKUP_SET_ASIDE)
    adw_toast_set_timeout (
        ts_toasts_show (self->parts.toasts, _ ("A damaged saved game was set aside"), NULL), 0);
  return self;
}

/* With NULL, an empty one. */
static TsReaderWindow *
show_unsaved (TsReaderWindow *self, TsStoryFile *story)
{
  g_autoptr (TsStoryFile) shown = story ? ts_story_file_ref (story) : ts_story_file_new_untitled ();
  g_autoptr (TsStoryDocument) document = ts_story_document_new_unsaved (shown);

  return show_document (self, document);
}

void
ts_reader_window_play (TsReaderWindow *self, TsStoryFile *story)
{
  g_return_if_fail (TS_IS_READER_WINDOW (self) && story);
  show_unsaved (self, story);
}

static void
on_restored (gpointer toasts, TsDocument *document, const GError *error)
{
  ts_toasts_show (toasts, error ? error->message : _ ("Unsaved work restored"), NULL);
}

static void
restore (TsReaderWindow *self, GFile *draft)
{
  ts_reader_pages_edit (self->parts.pages, NULL);
  ts_document_restore (get_document (self), draft, on_restored, self->parts.toasts);
}

/* Opening */

/* Two windows on one story would each save over the other's bookmarks. This window counts only if
 * opening the story afresh would lose its changes. */
static TsReaderWindow *
find_other_window (TsReaderWindow *self, const TsStoryFile *file)
{
  for (GList *l = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self))); l;
       l = l->next)
    {
      TsReaderWindow *other =
          TS_IS_READER_WINDOW (l->data) && (l->data != self || has_work (self)) ? l->data : NULL;
      const TsStoryFile *theirs =
          other && get_document (other)
              ? ts_story_document_get (ts_reader_get_document (&other->parts))
              : NULL;

      if (theirs && g_file_equal (theirs->file, file->file) &&
          (!theirs->import || !file->import ||
           g_strcmp0 (theirs->import->part, file->import->part) == 0))
        return other;
    }
  return NULL;
}

static void open_part (TsReaderWindow *self, GFile *file, const char *part);

static void
on_part_picked (gpointer self, const char *number)
{
  open_part (self, TS_READER_WINDOW (self)->requested, number);
}

static void
explain_failure (TsReaderWindow *self, TsDocument *document)
{
  const TsStoryFindings *findings = ts_story_document_get_findings (TS_STORY_DOCUMENT (document));
  g_autofree char *name = ts_file_get_name (self->requested);
  g_autofree char *body = g_strdup_printf (_ ("“%s” holds several stories."), name);

  if (!findings->is_for_builder && !findings->parts)
    {
      stop_opening (self);
      ts_reader_pages_show_refusals (self->parts.pages, ts_document_get_refusals (document));
      return;
    }

  resume (self);
  if (findings->parts)
    ts_ask_to_pick (self, _ ("Which Story?"), body, (const char *const *) findings->parts, NULL,
                    on_part_picked, self);
  else
    g_application_open (g_application_get_default (), &self->requested, 1, "");
}

static void
on_opened (gpointer data, TsDocument *document, const GError *error)
{
  TsReaderWindow *self = data;
  g_autoptr (GFile) draft = g_steal_pointer (&self->draft_to_restore);
  TsReaderWindow *other =
      error ? NULL : find_other_window (self, ts_story_document_get (TS_STORY_DOCUMENT (document)));

  if (other)
    {
      resume (self);
      resume (other);
      gtk_window_present (GTK_WINDOW (other));
    }
  else if (!error)
    other = show_document (self, TS_STORY_DOCUMENT (document));
  else if (draft) /* its work is worth having even if its story has gone */
    other = show_unsaved (self, NULL);
  else
    explain_failure (self, document);

  if (draft)
    restore (other, draft);
}

static void
on_opening_slow (TsReaderWindow *self)
{
  self->opening_delay = 0;
  ts_reader_pages_show (self->parts.pages, TS_PAGE_OPENING);
}

static void
open_part (TsReaderWindow *self, GFile *file, const char *part)
{
  g_autoptr (TsStoryDocument) document = ts_story_document_new (part);

  stop_opening (self);
  g_set_object (&self->requested, file);

  /* A window that opens for a story does not flash the start page first. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) && !get_document (self))
    ts_reader_pages_show (self->parts.pages, TS_PAGE_BLANK);

  self->opening = g_cancellable_new ();
  self->opening_delay =
      g_timeout_add_once (OPENING_DELAY_MS, (GSourceOnceFunc) on_opening_slow, self);
  ts_document_open (TS_DOCUMENT (document), file, self->opening, on_opened, self);
}

void
ts_reader_window_open (TsReaderWindow *self, GFile *file)
{
  g_return_if_fail (TS_IS_READER_WINDOW (self) && G_IS_FILE (file));
  open_part (self, file, NULL);
}

/* The window's own actions */

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (&ts_format_any_story);

  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Story"), filter },
                    (TsChosenFunc) ts_reader_window_open, self);
}

static void
require_file (gpointer file, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "", G_FILE_QUERY_INFO_NONE, NULL, error);
}

static void
on_namesake_sought (gpointer self, gpointer file, const GError *error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  ts_reader_window_open (self, error ? folder : file);
}

/* A file that a sandbox was given alone is opened again, now with its neighbours in sight. */
static void
on_folder_chosen (TsReaderWindow *self, GFile *folder)
{
  static const TsWork seeking = { require_file, on_namesake_sought, g_object_unref };
  GFile *shown = ts_reader_pages_get_page (self->parts.pages) >= TS_PAGE_PLAY
                     ? ts_document_get_file (get_document (self))
                     : self->requested;
  g_autofree char *name = shown && ts_file_came_alone (shown) ? g_file_get_basename (shown) : NULL;

  if (name)
    ts_work_start (&seeking, g_file_get_child (folder, name), self);
  else
    ts_reader_window_open (self, folder);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_compat_choose (self, &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Open Story Folder") },
                    (TsChosenFunc) on_folder_chosen, self);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ts_reader_window_open (self, file);
}

/* Takes the draft's address and its story's. */
static void
on_restore_draft (GSimpleAction *action, GVariant *uris, gpointer self)
{
  g_autoptr (GVariant) story = g_variant_get_child_value (uris, 1);
  const char *draft;

  on_open_uri (NULL, story, self);
  g_variant_get_child (uris, 0, "&s", &draft);
  TS_READER_WINDOW (self)->draft_to_restore = g_file_new_for_uri (draft);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_reader_pages_edit (show_unsaved (self, NULL)->parts.pages, NULL);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_reader_window_open (self, TS_READER_WINDOW (self)->requested);
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  resume (self);
}

static void
on_start_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ts_reader_pages_show (TS_READER_WINDOW (self)->parts.pages, TS_PAGE_START);
}

static void
on_show_refusals (GSimpleAction *action, GVariant *parameter, TsReaderWindow *self)
{
  g_set_object (&self->requested, ts_document_get_file (get_document (self)));
  ts_reader_pages_show_refusals (self->parts.pages, ts_document_get_refusals (get_document (self)));
}

static void
update_actions (TsReaderWindow *self)
{
  gboolean has_story = ts_reader_pages_get_page (self->parts.pages) >= TS_PAGE_PLAY;

  ts_action_enable (self, "retry", self->requested != NULL);
  ts_action_enable (self, "continue", !has_story);
  ts_action_enable (self, "show-refusals",
                    has_story && ts_document_get_refusals (get_document (self)));
}

static void
add_actions (TsReaderWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "open-folder", on_open_folder },
    { "open-uri", on_open_uri, "s" },
    { "restore-draft", on_restore_draft, "(ss)" },
    { "new", on_new },
    { "retry", on_retry },
    { "continue", on_continue },
    { "start-page", on_start_page },
    { "show-refusals", TS_ACTION (on_show_refusals) },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->parts.pages, "changed", G_CALLBACK (update_actions), self);
  update_actions (self);

  ts_play_actions_add (&self->parts);
  ts_check_actions_add (&self->parts);
  ts_edit_actions_add (&self->parts);
  ts_story_export_actions_add (&self->parts);
  ts_appearance_add_actions (G_ACTION_MAP (self), self->settings);
  ts_file_banner_add_actions (self->file_banner, G_ACTION_MAP (self), self->parts.toasts);
  g_signal_connect_swapped (self->file_banner, "restore", G_CALLBACK (restore), self);

  self->saving = ts_save_actions_new (GTK_WINDOW (self));
  g_object_bind_property (self->parts.pages, "document", self->saving, "document",
                          G_BINDING_DEFAULT);
  g_object_bind_property (self->parts.pages, "has-story", self->saving, "enabled",
                          G_BINDING_SYNC_CREATE);
}

/* The window */

static void
apply_appearance (TsReaderWindow *self)
{
  TsStoryDocument *document = ts_reader_get_document (&self->parts);

  ts_appearance_apply (GTK_WIDGET (self), self->settings,
                       document ? ts_story_document_get (document) : NULL,
                       ts_reader_pages_get_page (self->parts.pages) == TS_PAGE_PLAY);
}

static gboolean
ts_reader_window_close_request (GtkWindow *window)
{
  TsReaderWindow *self = TS_READER_WINDOW (window);
  TsDocument *document = get_document (self);

  if (!ts_save_actions_may_close (self->saving, &document, document ? 1 : 0))
    return GDK_EVENT_STOP;

  stop_opening (self); /* something may keep a closed window alive */
  return GTK_WINDOW_CLASS (ts_reader_window_parent_class)->close_request (window);
}

static void
ts_reader_window_dispose (GObject *object)
{
  TsReaderWindow *self = TS_READER_WINDOW (object);

  if (self->settings)
    {
      g_signal_handlers_disconnect_by_data (self->parts.pages, self);
      g_signal_handlers_disconnect_by_data (self->parts.pages, &self->parts);
    }
  stop_opening (self);
  g_clear_object (&self->requested);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ts_reader_window_parent_class)->dispose (object);
}

static void
ts_reader_window_class_init (TsReaderWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_reader_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ts_reader_window_close_request;

  TS_TEMPLATE_USES (TS_TYPE_BANNER, TS_TYPE_BOOKMARKS_BUTTON, TS_TYPE_FILE_BANNER,
                    TS_TYPE_PROBLEMS_BUTTON, TS_TYPE_READER_PAGES, TS_TYPE_SOUND_BUTTON,
                    TS_TYPE_TITLE_BIN);
  TS_TEMPLATE_SET (klass, "reader/reader-window.ui");
  TS_TEMPLATE_CHILDREN (klass, TsReaderWindow, menu_button, sound_button, file_banner);
  TS_TEMPLATE_CHILDREN (klass, TsReaderWindow, parts.pages, parts.toasts, parts.banner,
                        parts.window_title, parts.bookmarks_button, parts.problems_button);
}

static void
ts_reader_window_init (TsReaderWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->parts.window = self;
  self->settings = g_settings_new (TS_APP_ID ".reader");
  ts_lazy_menu_attach (self->menu_button, "reader",
                       TS_RESOURCE_PATH "/reader/appearance-controls.ui");
  ts_window_state_attach (GTK_WINDOW (self), self->settings);
  ts_file_drop_attach (GTK_WINDOW (self), (TsChosenFunc) ts_reader_window_open);
  ts_reader_pages_attach (self->parts.pages, G_ACTION_MAP (self), self->settings);
  ts_sound_button_attach (self->sound_button, self->parts.pages, self->settings);
  ts_reader_header_attach (&self->parts);
  add_actions (self);

  ts_signal_connect (self->settings, "changed", apply_appearance, self);
  g_signal_connect_swapped (self->parts.pages, "changed", G_CALLBACK (apply_appearance), self);
  ts_signal_connect (adw_style_manager_get_default (), "notify", apply_appearance, self);
  apply_appearance (self);
}

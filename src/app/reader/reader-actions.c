/* The reader window's commands. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/reader-window-private.h"
#include "app/widgets/file-filter.h"
#include "base/file.h"
#include "story/transcript.h"

static void
on_chosen (GtkWindow *window, GFile *file)
{
  ts_reader_window_open (TS_READER_WINDOW (window), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = ts_file_filter_new (&ts_format_any_story);
  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_FILE, _ ("Open Story"), filter }, on_chosen);
}

/* A file that a sandbox was given alone is opened again, now with its neighbours in sight. */
static void
on_folder_chosen (GtkWindow *window, GFile *folder)
{
  TsReaderWindow *self = TS_READER_WINDOW (window);
  GFile *shown = ts_reader_window_is_playing (self) || ts_reader_window_is_editing (self)
                     ? ts_story_document_get_file (self->document)->file
                     : self->requested;
  g_autofree char *name = shown && ts_file_came_alone (shown) ? g_file_get_basename (shown) : NULL;
  g_autoptr (GFile) same = name ? g_file_get_child (folder, name) : NULL;

  ts_reader_window_open (self, same && g_file_query_exists (same, NULL) ? same : folder);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_FOLDER, _ ("Open Story Folder") },
                    on_folder_chosen);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ts_reader_window_open (window, file);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  ts_reader_window_open (self, self->requested);
}

static void
on_show_refusals (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  g_set_object (&self->requested, ts_story_document_get_file (self->document)->file);
  ts_reader_window_show_refusals (self, ts_story_document_get_refusals (self->document));
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_reader_window_continue (window);
}

static void
on_start_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsReaderWindow *self = data;

  ts_reader_window_show_page (self, self->start_page);
}

static void
on_unlist (GSimpleAction *action, GVariant *uri, gpointer window)
{
  AdwToast *toast = ts_reader_window_toast (window, _ ("Taken off the list"));

  ts_save_store_set_listed (g_variant_get_string (uri, NULL), FALSE);
  ts_start_page_refresh (TS_READER_WINDOW (window)->start_page);
  adw_toast_set_action_target_value (toast, uri);
  ts_reader_window_offer_undo (toast, "win.relist");
}

static void
on_relist (GSimpleAction *action, GVariant *uri, gpointer window)
{
  ts_save_store_set_listed (g_variant_get_string (uri, NULL), TRUE);
  ts_start_page_refresh (TS_READER_WINDOW (window)->start_page);
}

static TsProgress *
progress_of (gpointer window)
{
  return TS_READER_WINDOW (window)->progress;
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_progress_go (progress_of (window), FALSE);
}

static void
on_forward (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_progress_go (progress_of (window), TRUE);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const TsPlay *play = ts_progress_get_play (progress_of (window));
  gboolean was_midway = ts_progress_is_on_detour (progress_of (window)) ||
                        (ts_play_count_steps (play) > 0 && !ts_play_get_node (play)->is_ending);

  ts_progress_restart (progress_of (window));
  if (was_midway)
    ts_reader_window_offer_undo (ts_reader_window_toast (window, _ ("Started again")),
                                 "win.return");
}

static void
on_return (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_progress_return (progress_of (window));
}

static void
on_bookmarks (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_bookmarks_button_popup (TS_READER_WINDOW (window)->bookmarks_button);
}

static void
on_add_bookmark (GSimpleAction *action, GVariant *name, gpointer window)
{
  ts_progress_add_bookmark (progress_of (window), g_variant_get_string (name, NULL));
  ts_reader_window_toast (window, _ ("Bookmark added"));
  gtk_widget_grab_focus (GTK_WIDGET (TS_READER_WINDOW (window)->play_page));
}

static void
on_open_bookmark (GSimpleAction *action, GVariant *index, gpointer window)
{
  const GPtrArray *bookmarks = ts_progress_get_bookmarks (progress_of (window));

  if (g_variant_get_uint32 (index) >= bookmarks->len)
    return;

  ts_progress_open_bookmark (progress_of (window), bookmarks->pdata[g_variant_get_uint32 (index)]);
  ts_reader_window_offer_undo (ts_reader_window_toast (window, _ ("Back at the bookmark")),
                               "win.return");
}

static void
on_remove_bookmark (GSimpleAction *action, GVariant *index, gpointer window)
{
  if (g_variant_get_uint32 (index) >= ts_progress_get_bookmarks (progress_of (window))->len)
    return;

  ts_progress_remove_bookmark (progress_of (window), g_variant_get_uint32 (index));
  ts_reader_window_offer_undo (ts_reader_window_toast (window, _ ("Bookmark removed")),
                               "win.restore-bookmark");
}

static void
on_restore_bookmark (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ts_progress_restore_bookmark (progress_of (window));
}

static char *
write_transcript (TsReaderWindow *self)
{
  g_autofree char *title = ts_story_file_dup_title (ts_story_document_get_file (self->document));

  return ts_transcript_write (ts_progress_get_play (self->progress), title);
}

static void
on_copy_transcript (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text = write_transcript (window);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  ts_reader_window_toast (window, _ ("Transcript copied"));
}

static void
save_transcript (GtkWindow *window, GFile *file)
{
  g_autofree char *text = write_transcript (TS_READER_WINDOW (window));
  g_autoptr (GError) error = NULL;

  ts_file_write (file, text, strlen (text), &error);
  ts_reader_window_toast (TS_READER_WINDOW (window),
                          error ? error->message : _ ("Transcript saved"));
}

static void
on_save_transcript (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *title =
      ts_story_file_dup_title (ts_story_document_get_file (TS_READER_WINDOW (window)->document));
  g_autofree char *short_title = ts_quote (g_strdelimit (title, "/", '-'));
  g_autofree char *name = g_strdup_printf (_ ("%s (transcript).txt"), short_title);

  ts_compat_choose (window, &(TsChooser){ TS_CHOOSE_SAVE, _ ("Save Transcript"), .name = name },
                    save_transcript);
}

static const char *
describe_clean (const TsReport *report)
{
  for (guint i = 0; i < ts_report_count_endings (report); i++)
    if (ts_report_get_ending (report, i)->outcome == TS_OUTCOME_WIN)
      return _ ("No problems: the story can be won");
  return _ ("No problems: every passage can be reached");
}

static void
on_problems (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TsStoryDocument *document = TS_READER_WINDOW (window)->document;
  TsReport *report = ts_story_document_get_report (document);

  /* A clean report on an earlier version proves nothing. */
  ts_story_document_flush (document);
  if (report && ts_report_get_story (report) != ts_story_document_get_file (document)->story &&
      ts_problems_get_length (ts_report_get_problems (report)) == 0)
    report = NULL;

  if (report && ts_problems_get_length (ts_report_get_problems (report)) > 0)
    ts_problems_button_popup (TS_READER_WINDOW (window)->problems_button);
  else
    ts_reader_window_toast (window, report ? describe_clean (report)
                                           : _ ("The story is still being checked"));
}

static void
on_show_route (GSimpleAction *action, GVariant *index, gpointer window)
{
  TsReport *report = ts_story_document_get_report (TS_READER_WINDOW (window)->document);
  g_autoptr (TsProblems) problems =
      report ? ts_problems_ref (ts_report_get_problems (report)) : NULL;
  const TsProblem *problem =
      problems && g_variant_get_uint32 (index) < ts_problems_get_length (problems)
          ? ts_problems_get (problems, g_variant_get_uint32 (index))
          : NULL;

  if (!problem || !problem->route)
    return;

  ts_reader_window_show_page (window, TS_READER_WINDOW (window)->play_page);
  if (!ts_progress_show_route (progress_of (window), problem->route, problem->rolls, TRUE))
    ts_reader_window_toast (window, _ ("The story is still being checked"));
}

static const GActionEntry window_actions[] = {
  { "open", on_open },          { "open-folder", on_open_folder }, { "open-uri", on_open_uri, "s" },
  { "retry", on_retry },        { "continue", on_continue },       { "start-page", on_start_page },
  { "unlist", on_unlist, "s" }, { "relist", on_relist, "s" },
};

/* These work while a story is being played or edited. */
static const GActionEntry check_actions[] = {
  { "problems", on_problems },
  { "show-route", on_show_route, "u" },
  { "show-refusals", on_show_refusals },
};

/* These work only while it is being played. */
static const GActionEntry story_actions[] = {
  { "back", on_back },
  { "forward", on_forward },
  { "restart", on_restart },
  { "return", on_return },
  { "bookmarks", on_bookmarks },
  { "add-bookmark", on_add_bookmark, "s" },
  { "open-bookmark", on_open_bookmark, "u" },
  { "remove-bookmark", on_remove_bookmark, "u" },
  { "restore-bookmark", on_restore_bookmark },
  { "copy-transcript", on_copy_transcript },
  { "save-transcript", on_save_transcript },
};

void
ts_reader_actions_add (TsReaderWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), window_actions,
                                   G_N_ELEMENTS (window_actions), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), story_actions, G_N_ELEMENTS (story_actions),
                                   self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), check_actions, G_N_ELEMENTS (check_actions),
                                   self);
}

void
ts_reader_actions_bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_o, GDK_CONTROL_MASK, "win.open" },
    { GDK_KEY_o, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.open-folder" },
    { GDK_KEY_Home, GDK_ALT_MASK, "win.start-page" },
    { GDK_KEY_Escape, 0, "win.continue" },
    { GDK_KEY_Left, GDK_ALT_MASK, "win.back" },
    { GDK_KEY_BackSpace, 0, "win.back" },
    { GDK_KEY_Right, GDK_ALT_MASK, "win.forward" },
    { GDK_KEY_r, GDK_CONTROL_MASK, "win.restart" },
    { GDK_KEY_z, GDK_CONTROL_MASK, "win.return" },
    { GDK_KEY_d, GDK_CONTROL_MASK, "win.bookmarks" },
    { GDK_KEY_c, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.copy-transcript" },
    { GDK_KEY_equal, GDK_CONTROL_MASK, "win.larger-text" },
    { GDK_KEY_plus, GDK_CONTROL_MASK, "win.larger-text" },
    { GDK_KEY_minus, GDK_CONTROL_MASK, "win.smaller-text" },
    { GDK_KEY_0, GDK_CONTROL_MASK, "win.normal-text" },
    { GDK_KEY_n, GDK_CONTROL_MASK, "win.new" },
    { GDK_KEY_e, GDK_CONTROL_MASK, "win.edit" },
    { GDK_KEY_s, GDK_CONTROL_MASK, "win.save" },
    { GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.save-as" },
    { GDK_KEY_e, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.export" },
    { GDK_KEY_F5, 0, "win.play-from-here" },
    { GDK_KEY_F9, 0, "win.show-variables" },
    { GDK_KEY_F8, 0, "win.problems" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}

static gboolean
is_possible (TsReaderWindow *self, const char *action)
{
  if (g_str_equal (action, "back") || g_str_equal (action, "forward"))
    return ts_progress_can_go (self->progress, g_str_equal (action, "forward"));
  if (g_str_equal (action, "return"))
    return ts_progress_can_return (self->progress);
  return !g_str_equal (action, "show-refusals") || ts_story_document_get_refusals (self->document);
}

void
ts_reader_actions_update (TsReaderWindow *self)
{
  gboolean playing = ts_reader_window_is_playing (self);

  gboolean has_story = playing || ts_reader_window_is_editing (self);

  ts_reader_window_enable (self, "retry", self->requested != NULL);
  ts_reader_window_enable (self, "continue", !has_story);
  for (gsize i = 0; i < G_N_ELEMENTS (story_actions); i++)
    ts_reader_window_enable (self, story_actions[i].name,
                             playing && is_possible (self, story_actions[i].name));
  for (gsize i = 0; i < G_N_ELEMENTS (check_actions); i++)
    ts_reader_window_enable (self, check_actions[i].name,
                             has_story && is_possible (self, check_actions[i].name));
}

/* Keeps the reader window's titles, buttons, banner and actions true to what is on show. */
#include <glib/gi18n.h>

#include "app/reader/reader-window-private.h"
#include "base/words.h"

static void
show_refusals_banner (TsReaderWindow *self, const TsProblem *first)
{
  g_autofree char *text =
      first->position.line > 0
          ? g_strdup_printf (
                _ ("The file now has a problem on line %u. This is the last good version."),
                first->position.line)
          : g_strdup (_ ("The file can no longer be opened. This is the last good version."));

  ts_banner_show (self->banner, text, _ ("_Details"), "win.show-refusals");
}

static void
show_play_banner (TsReaderWindow *self)
{
  if (ts_progress_is_on_detour (self->progress))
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
show_banner (TsReaderWindow *self)
{
  TsProblems *refusals = ts_story_document_get_refusals (self->document);

  if (ts_story_document_get_found_draft (self->document))
    {
      ts_banner_show (self->banner, _ ("Changes to this story were left unsaved last time."),
                      _ ("_Restore"), "win.restore");
      ts_banner_add_button (self->banner, _ ("_Discard"), "win.discard-found-draft");
    }
  else if (ts_story_document_is_in_conflict (self->document))
    ts_banner_show (self->banner, _ ("The file has changed since you began your unsaved changes."),
                    _ ("_Choose…"), "win.resolve");
  else if (refusals)
    show_refusals_banner (self, ts_problems_first_error (refusals));
  else if (ts_story_document_has_draft_error (self->document))
    ts_banner_show (
        self->banner,
        _ ("No safety copy of your changes can be kept. Check that your disk has room, and save often."),
        NULL, NULL);
  else if (ts_reader_window_is_playing (self))
    show_play_banner (self);
  else
    ts_banner_hide (self->banner);
}

static const char *
find_subtitle (TsReaderWindow *self, const TsStoryFile *file)
{
  const char *place = ts_play_get_node (ts_progress_get_play (self->progress))->title;

  if (ts_reader_window_is_editing (self))
    return ts_story_document_is_modified (self->document) ? _ ("Not saved") : _ ("Editing");
  return place ? place : ts_story_get_author (file->story);
}

static void
show_titles (TsReaderWindow *self, const TsStoryFile *file)
{
  const char *below = file ? find_subtitle (self, file) : NULL;
  g_autofree char *title = file ? ts_story_file_dup_title (file) : g_strdup ("Talestead");
  g_autofree char *marked =
      g_strconcat (file && ts_story_document_is_modified (self->document) ? "• " : "", title, NULL);
  g_autofree char *subtitle = ts_words_shorten (below ? below : "", 120);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->window_title, marked);
  adw_window_title_set_subtitle (self->window_title, subtitle);
}

void
ts_reader_header_update (TsReaderWindow *self)
{
  gboolean playing = ts_reader_window_is_playing (self);
  gboolean editing = ts_reader_window_is_editing (self);
  TsReport *report = playing || editing ? ts_story_document_get_report (self->document) : NULL;

  show_titles (self, playing || editing ? ts_story_document_get_file (self->document) : NULL);
  gtk_widget_set_visible (self->history_buttons, playing);
  gtk_widget_set_visible (self->edit_button, playing);
  gtk_widget_set_visible (self->undo_buttons, editing);
  gtk_widget_set_visible (self->save_button, editing);
  gtk_widget_set_visible (self->play_button, editing);
  if (self->play_page)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->bookmarks_button), playing);
      ts_problems_button_set_problems (self->problems_button,
                                       report ? ts_report_get_problems (report) : NULL);
    }

  ts_reader_actions_update (self);
  ts_edit_actions_update (self);
  if (playing || editing)
    show_banner (self);
  else
    ts_banner_hide (self->banner);
}

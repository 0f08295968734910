/* Keeps the reader's titles, header buttons and play banner true to what is on show. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

#include "app/widgets/writing-system.h"
#include "base/words.h"

static void
show_play_banner (TsReaderParts *self, TsProgress *progress)
{
  if (ts_progress_is_on_detour (progress))
    ts_banner_show (self->banner,
                    _ ("This play shows how it can happen. Go back to step through it."),
                    _ ("_Return to My Place"), "win.return");
  else if (ts_progress_get_save_error (progress))
    ts_banner_show (self->banner, ts_progress_get_save_error (progress), NULL, NULL);
  else if (ts_progress_has_fallen_back (progress))
    ts_banner_show (
        self->banner,
        _ ("The passage that you had reached is no longer in the story, so you are at an earlier one."),
        NULL, NULL);
  else
    ts_banner_hide (self->banner);
}

static const char *
find_subtitle (TsReaderParts *self, gboolean is_editing)
{
  TsStoryDocument *document = ts_reader_get_document (self);
  const char *place =
      ts_play_get_node (ts_progress_get_play (ts_reader_get_progress (self)))->title;

  if (is_editing)
    return ts_document_is_modified (TS_DOCUMENT (document)) ? _ ("Not saved") : _ ("Editing");
  return place && !ts_progress_is_at_cover (ts_reader_get_progress (self))
             ? place
             : ts_story_get_author (ts_story_document_get (document)->story);
}

static void
update (TsReaderParts *self)
{
  TsPage page = ts_reader_pages_get_page (self->pages);
  TsReport *report =
      page >= TS_PAGE_PLAY ? ts_story_document_get_report (ts_reader_get_document (self)) : NULL;
  const char *below = page >= TS_PAGE_PLAY ? find_subtitle (self, page == TS_PAGE_EDIT) : NULL;
  g_autofree char *subtitle = ts_words_shorten (below ? below : "", 120);

  adw_window_title_set_subtitle (self->window_title, subtitle);
  ts_writing_follow_language (GTK_WIDGET (self->window_title));
  ts_problems_button_set_report (
      self->problems_button, report,
      report && ts_report_get_story (report) ==
                    ts_story_document_get (ts_reader_get_document (self))->story,
      page == TS_PAGE_EDIT);
  if (page == TS_PAGE_PLAY)
    show_play_banner (self, ts_reader_get_progress (self));
  else
    ts_banner_hide (self->banner);

  if (page < TS_PAGE_PLAY)
    {
      gtk_window_set_title (self->window, "Talestead");
      adw_window_title_set_title (self->window_title, "Talestead");
    }
}

static void
on_document (TsReaderParts *self)
{
  if (ts_reader_get_document (self))
    ts_bookmarks_button_set_progress (self->bookmarks_button, ts_reader_get_progress (self));
}

void
ts_reader_header_attach (TsReaderParts *self)
{
  GBindingGroup *titles = g_binding_group_new ();

  g_object_set_data_full (G_OBJECT (self->pages), "ts-titles", titles, g_object_unref);
  g_binding_group_bind (titles, "title", self->window, "title", G_BINDING_SYNC_CREATE);
  g_binding_group_bind (titles, "heading", self->window_title, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->pages, "shown-document", titles, "source", G_BINDING_DEFAULT);

  g_signal_connect_swapped (self->pages, "notify::document", G_CALLBACK (on_document), self);
  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  update (self);
}

/* The reader's commands for playing a story, and for its problems. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

static void
on_go (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_progress_go (ts_reader_get_progress (self), ts_action_is (action, "forward"));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  const TsPlay *play = ts_progress_get_play (ts_reader_get_progress (self));
  gboolean was_midway = ts_progress_is_on_detour (ts_reader_get_progress (self)) ||
                        (ts_play_count_steps (play) > 0 && !ts_play_get_node (play)->is_ending);

  ts_progress_restart (ts_reader_get_progress (self));
  if (was_midway)
    ts_toasts_show (self->toasts, _ ("Started again"), "win.return");
}

static void
on_return (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_progress_return (ts_reader_get_progress (self));
}

static void
on_bookmarks (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_bookmarks_button_popup (self->bookmarks_button);
}

static void
on_add_bookmark (GSimpleAction *action, GVariant *name, TsReaderParts *self)
{
  ts_progress_add_bookmark (ts_reader_get_progress (self), g_variant_get_string (name, NULL));
  ts_toasts_show (self->toasts, _ ("Bookmark added"), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->pages));
}

static void
on_open_bookmark (GSimpleAction *action, GVariant *index, TsReaderParts *self)
{
  const GPtrArray *bookmarks = ts_progress_get_bookmarks (ts_reader_get_progress (self));

  if (g_variant_get_uint32 (index) >= bookmarks->len)
    return;

  ts_progress_open_bookmark (ts_reader_get_progress (self),
                             bookmarks->pdata[g_variant_get_uint32 (index)]);
  ts_toasts_show (self->toasts, _ ("Back at the bookmark"), "win.return");
}

static void
on_remove_bookmark (GSimpleAction *action, GVariant *index, TsReaderParts *self)
{
  if (g_variant_get_uint32 (index) >=
      ts_progress_get_bookmarks (ts_reader_get_progress (self))->len)
    return;

  ts_progress_remove_bookmark (ts_reader_get_progress (self), g_variant_get_uint32 (index));
  ts_toasts_show (self->toasts, _ ("Bookmark removed"), "win.restore-bookmark");
}

static void
on_restore_bookmark (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_progress_restore_bookmark (ts_reader_get_progress (self));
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
on_problems (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  TsStoryDocument *document = ts_reader_get_document (self);
  TsReport *report = ts_story_document_get_report (document);

  /* A clean report on an earlier version proves nothing. */
  ts_story_document_flush (document);
  if (report && ts_report_get_story (report) != ts_story_document_get (document)->story &&
      ts_problems_get_length (ts_report_get_problems (report)) == 0)
    report = NULL;

  if (report && ts_problems_get_length (ts_report_get_problems (report)) > 0)
    ts_problems_button_popup (self->problems_button);
  else
    ts_toasts_show (self->toasts,
                    report ? describe_clean (report) : _ ("The story is still being checked"),
                    NULL);
}

static void
on_show_route (GSimpleAction *action, GVariant *index, TsReaderParts *self)
{
  TsReport *report = ts_story_document_get_report (ts_reader_get_document (self));
  g_autoptr (TsProblems) problems =
      report ? ts_problems_ref (ts_report_get_problems (report)) : NULL;
  const TsProblem *problem =
      problems && g_variant_get_uint32 (index) < ts_problems_get_length (problems)
          ? ts_problems_get (problems, g_variant_get_uint32 (index))
          : NULL;

  if (!problem || !problem->route)
    return;

  ts_reader_pages_show (self->pages, TS_PAGE_PLAY);
  if (!ts_progress_show_route (ts_reader_get_progress (self), problem->route, problem->rolls, TRUE))
    ts_toasts_show (self->toasts, _ ("The story is still being checked"), NULL);
}

/* These work while a story is being played or edited. */
static const GActionEntry check_actions[] = {
  { "problems", TS_ACTION (on_problems) },
  { "show-route", TS_ACTION (on_show_route), "u" },
};

/* These work only while it is being played. */
static const GActionEntry story_actions[] = {
  { "back", TS_ACTION (on_go) },
  { "forward", TS_ACTION (on_go) },
  { "restart", TS_ACTION (on_restart) },
  { "return", TS_ACTION (on_return) },
  { "bookmarks", TS_ACTION (on_bookmarks) },
  { "add-bookmark", TS_ACTION (on_add_bookmark), "s" },
  { "open-bookmark", TS_ACTION (on_open_bookmark), "u" },
  { "remove-bookmark", TS_ACTION (on_remove_bookmark), "u" },
  { "restore-bookmark", TS_ACTION (on_restore_bookmark) },
};

static gboolean
is_possible (TsReaderParts *self, const char *action)
{
  if (g_str_equal (action, "back") || g_str_equal (action, "forward"))
    return ts_progress_can_go (ts_reader_get_progress (self), g_str_equal (action, "forward"));
  return !g_str_equal (action, "return") || ts_progress_can_return (ts_reader_get_progress (self));
}

static void
update (TsReaderParts *self)
{
  TsPage page = ts_reader_pages_get_page (self->pages);

  for (gsize i = 0; i < G_N_ELEMENTS (story_actions); i++)
    ts_action_enable (self->window, story_actions[i].name,
                      page == TS_PAGE_PLAY && is_possible (self, story_actions[i].name));
  for (gsize i = 0; i < G_N_ELEMENTS (check_actions); i++)
    ts_action_enable (self->window, check_actions[i].name, page >= TS_PAGE_PLAY);
}

void
ts_play_actions_add (TsReaderParts *self)
{
  g_action_map_add_action_entries (self->window, story_actions, G_N_ELEMENTS (story_actions), self);
  g_action_map_add_action_entries (self->window, check_actions, G_N_ELEMENTS (check_actions), self);
  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  update (self);
}

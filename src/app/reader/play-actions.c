/* The reader's commands for playing a story. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

static void
on_go (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_progress_go (ts_reader_get_progress (self), ts_action_is (action, "forward"));
}

static void
on_begin (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  ts_progress_begin (ts_reader_get_progress (self));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  const TsPlay *play = ts_progress_get_play (ts_reader_get_progress (self));
  gboolean was_midway = ts_progress_is_on_detour (ts_reader_get_progress (self)) ||
                        (ts_play_count_steps (play) > 0 && !ts_play_has_ended (play));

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

static const GActionEntry story_actions[] = {
  { "begin", TS_ACTION (on_begin) },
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
  if (g_str_equal (action, "begin"))
    return ts_progress_is_at_cover (ts_reader_get_progress (self));
  if (strstr (action, "bookmark"))
    return ts_progress_allows_back (ts_reader_get_progress (self));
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
}

void
ts_play_actions_add (TsReaderParts *self)
{
  g_action_map_add_action_entries (self->window, story_actions, G_N_ELEMENTS (story_actions), self);
  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  update (self);
}

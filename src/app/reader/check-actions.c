/* The reader's commands for what the checker finds, and for asking it more. */
#include "app/reader/reader-parts.h"

#include <glib/gi18n.h>

#include "app/editor/question-dialog.h"
#include "story/edit/intents.h"

static const char *
describe_clean (const TsReport *report)
{
  if (!ts_report_is_complete (report))
    return _ ("No problems were found");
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
  gboolean is_current;

  ts_story_document_flush (document);
  is_current = report && ts_report_get_story (report) == ts_story_document_get (document)->story;
  if (!ts_problems_button_popup (self->problems_button))
    ts_toasts_show (self->toasts,
                    is_current ? describe_clean (report) : _ ("The story is still being checked"),
                    NULL);
}

static void
on_show_route (TsReaderParts *self, const GPtrArray *problems)
{
  const TsProblem *problem = problems->pdata[0];

  if (problem->route)
    ts_reader_pages_play_route (self->pages, problem->route, TRUE);
}

/* A story changes only in the editor, which has Undo and Save. */
static TsEditorState *
go_to_editor (TsReaderParts *self)
{
  if (ts_reader_pages_get_page (self->pages) != TS_PAGE_EDIT)
    ts_reader_pages_edit (self->pages, NULL);
  return ts_reader_pages_get_editor_state (self->pages);
}

static void
on_accept (TsReaderParts *self, const GPtrArray *warnings)
{
  TsEditorState *state = go_to_editor (self);
  g_auto (TsEdit) edit = ts_editor_state_begin (state);
  guint n = ts_edit_accept (
      &edit, warnings,
      ts_report_get_problems (ts_story_document_get_report (ts_reader_get_document (self))));
  g_autofree char *done =
      g_strdup_printf (ngettext ("%u warning accepted", "%u warnings accepted", n), n);

  ts_editor_state_commit_aloud (state, &edit, NULL, edit.problems ? done : NULL);
}

static void
on_bring_back (TsReaderParts *self, const GPtrArray *warnings)
{
  TsEditorState *state = go_to_editor (self);
  g_auto (TsEdit) edit = ts_editor_state_begin (state);

  ts_edit_bring_back (&edit, warnings);
  ts_editor_state_commit_aloud (state, &edit, NULL,
                                edit.problems ? _ ("No longer accepted") : NULL);
}

static void
on_ask (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  TsEditorState *state = go_to_editor (self);
  TsQuestionDialog *dialog;

  if (!ts_editor_state_settle (state))
    return;

  dialog = ts_question_dialog_new (self->window, state, ts_action_is (action, "play-with"));
  ts_signal_connect (dialog, "play", ts_reader_pages_play_route, self->pages);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_odds (GSimpleAction *action, GVariant *parameter, TsReaderParts *self)
{
  gboolean was_editing = ts_reader_pages_get_page (self->pages) == TS_PAGE_EDIT;

  go_to_editor (self);
  ts_reader_pages_show_odds (self->pages, was_editing);
}

static const GActionEntry actions[] = {
  { "problems", TS_ACTION (on_problems) },
  { "ask", TS_ACTION (on_ask) },
  { "play-with", TS_ACTION (on_ask) },
  { "odds", TS_ACTION (on_odds) },
};

static void
update (TsReaderParts *self)
{
  TsPage page = ts_reader_pages_get_page (self->pages);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    ts_action_enable (self->window, actions[i].name,
                      g_str_equal (actions[i].name, "play-with") ? page == TS_PAGE_EDIT
                                                                 : page >= TS_PAGE_PLAY);
}

void
ts_check_actions_add (TsReaderParts *self)
{
  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->problems_button, "show-route", G_CALLBACK (on_show_route), self);
  g_signal_connect_swapped (self->problems_button, "accept", G_CALLBACK (on_accept), self);
  g_signal_connect_swapped (self->problems_button, "bring-back", G_CALLBACK (on_bring_back), self);
  g_signal_connect_swapped (self->pages, "changed", G_CALLBACK (update), self);
  update (self);
}

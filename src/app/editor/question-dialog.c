#include "app/editor/question-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/editor/phrase-button.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "document/story/asking.h"
#include "story/edit/conditions.h"
#include "story/edit/intents.h"

/* On the editor's state, so that an author can mend the story and ask again. */
#define LAST_CONDITION "ts-last-condition"

struct _TsQuestionDialog
{
  AdwWindow parent_instance;

  GtkButton *ask;
  GtkLabel *passage_caption;
  GtkDropDown *passage;
  GtkBox *condition_row;
  GtkEditable *condition;
  GtkLabel *error;
  GtkWidget *waiting;
  GtkWidget *answer;
  GtkLabel *verdict;
  GtkLabel *reason;
  GtkWidget *show;
  GtkWidget *keeping;
  GtkWidget *keep_never;
  GtkWidget *keep_possible;
  GtkLabel *kept;

  TsEditorState *state;
  TsStory *story; /* the version whose passages are on offer */
  gboolean plays;
  gboolean is_keeping;
  TsAsking *asking;
  TsReach reach;
  TsRoute *route;
};

TS_DEFINE_TEMPLATE_TYPE (TsQuestionDialog, ts_question_dialog, ADW_TYPE_WINDOW)

/* NULL for any, which comes first. */
static const char *
get_passage (TsQuestionDialog *self)
{
  guint position = gtk_drop_down_get_selected (self->passage);

  return position == 0 || position == GTK_INVALID_LIST_POSITION
             ? NULL
             : ts_story_get_id (self->story, position - 1);
}

static char *
dup_condition (TsQuestionDialog *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->condition)));

  return g_strdup (*typed ? typed : "true");
}

static void
forget_answer (TsQuestionDialog *self)
{
  g_clear_pointer (&self->asking, ts_asking_free);
  g_clear_pointer (&self->route, ts_route_unref);
}

static void
on_question_changed (TsQuestionDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus && gtk_widget_is_ancestor (focus, self->answer))
    gtk_widget_grab_focus (GTK_WIDGET (self->condition));
  forget_answer (self);
  gtk_widget_set_visible (self->waiting, FALSE);
  gtk_widget_set_visible (self->answer, FALSE);
  ts_label_show_line (self->error, NULL);
}

static void
play (TsQuestionDialog *dialog)
{
  g_autoptr (TsQuestionDialog) self = g_object_ref (dialog);

  g_signal_emit_by_name (self, "play", self->route, !self->plays);
  gtk_window_close (GTK_WINDOW (self));
}

static char *
explain_way (TsQuestionDialog *self, const TsFound *found)
{
  guint n = found->route ? g_strv_length (found->route->keys) : 0;
  g_autofree char *where =
      found->route ? ts_node_quote (ts_story_get_node (self->story, found->node)) : NULL;

  if (!found->route)
    return g_strdup (_ ("Some play does, but it is too long to show."));
  if (n == 0)
    return g_strdup_printf (_ ("The story can start that way, in “%s”."), where);
  return g_strdup_printf (
      found->is_shortest
          ? ngettext ("The shortest way to “%s” takes %u choice.",
                      "The shortest way to “%s” takes %u choices.", n)
          : ngettext ("One way to “%s” takes %u choice.", "One way to “%s” takes %u choices.", n),
      where, n);
}

static char *
explain (TsQuestionDialog *self, const TsFound *found)
{
  if (found->reach == TS_REACH_YES)
    return explain_way (self, found);
  if (found->reach == TS_REACH_UNKNOWN)
    return g_strdup (_ ("There may still be one: not every play of this story could be checked."));
  return g_strconcat (found->cause ? found->cause : "", found->cause ? " " : "",
                      found->assumptions ? found->assumptions : _ ("Every play was checked."),
                      NULL);
}

static void
show_answer (TsQuestionDialog *self, const TsFound *found)
{
  const char *verdict = found->reach == TS_REACH_YES  ? _ ("Yes, someone can")
                        : found->reach == TS_REACH_NO ? _ ("No, nobody can")
                                                      : _ ("No way was found");
  g_autofree char *reason = explain (self, found);
  g_autofree char *spoken = g_strjoin (". ", verdict, reason, NULL);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->reason, reason);
  gtk_widget_set_visible (self->show, found->route != NULL);
  gtk_widget_set_visible (self->keeping, !self->plays);
  gtk_widget_set_sensitive (self->keep_never, TRUE);
  gtk_widget_set_sensitive (self->keep_possible, TRUE);
  ts_label_show_line (self->kept, NULL);
  gtk_widget_set_visible (self->answer, TRUE);
  ts_compat_announce (GTK_WIDGET (self), spoken);
}

static void
show_error (TsQuestionDialog *self, const char *message)
{
  ts_label_show_line (self->error, message);
  ts_compat_announce (GTK_WIDGET (self), message);
}

static void
on_asked (gpointer data, const TsFound *found, const GError *error)
{
  TsQuestionDialog *self = data;

  on_question_changed (self);
  if (error)
    {
      show_error (self, error->message);
      return;
    }

  self->reach = found->reach;
  self->route = found->route ? ts_route_ref (found->route) : NULL;
  if (self->plays && self->route)
    play (self);
  else
    show_answer (self, found);
}

/* A question that needs a newer format is put to a copy, and leaves the story as it is. */
static void
start_asking (TsQuestionDialog *self, TsStoryFile *file, const char *condition)
{
  g_auto (TsEdit) edit = ts_edit_begin (file->story);
  g_autoptr (TsStoryFile) asked = NULL;
  g_auto (TsSlip) slip = ts_edit_find_slip (file->story, TS_SYNTAX_CONDITION, condition);

  if (slip.message && !slip.needs_format)
    {
      show_error (self, slip.message);
      return;
    }

  ts_edit_raise_format_for (&edit, TS_SYNTAX_CONDITION, condition);
  asked = edit.problems ? ts_story_file_new_version (file, edit.story, edit.problems)
                        : ts_story_file_ref (file);
  self->asking =
      ts_asking_start (asked, &(TsQuestion){ get_passage (self), condition }, on_asked, self);
}

static void
on_ask (TsQuestionDialog *self)
{
  TsStoryDocument *document = ts_editor_state_get_document (self->state);
  g_autofree char *condition = dup_condition (self);

  on_question_changed (self);
  g_object_set_data_full (G_OBJECT (self->state), LAST_CONDITION,
                          g_strdup (gtk_editable_get_text (self->condition)), g_free);
  if (!get_passage (self) && g_str_equal (condition, "true"))
    show_error (self, _ ("Pick a passage, or a condition."));
  else if (document)
    start_asking (self, ts_story_document_get (document), condition);
  gtk_widget_set_visible (self->waiting, self->asking != NULL);
}

static void
on_keep (TsQuestionDialog *self, GtkWidget *button)
{
  gboolean is_never = button == self->keep_never;
  g_autofree char *condition = dup_condition (self);
  g_autofree char *opposite = ts_condition_negate (condition);
  g_auto (TsEdit) edit = { 0 };
  const char *news;

  if (!ts_editor_state_get_document (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_add_expectation (&edit, get_passage (self), is_never, is_never ? opposite : condition);
  self->is_keeping = TRUE;
  ts_editor_state_commit (self->state, &edit, NULL, NULL);
  self->is_keeping = FALSE;

  news = edit.error ? edit.error->message
         : self->reach == (is_never ? TS_REACH_YES : TS_REACH_NO)
             ? _ ("Kept in the Story tab. It is listed as a problem until the story is mended.")
             : _ ("Kept in the Story tab. You will be told if an edit breaks it.");
  ts_label_show_line (self->kept, news);
  ts_compat_announce (GTK_WIDGET (self), news);
  gtk_widget_grab_focus (GTK_WIDGET (self->ask));
  gtk_widget_set_sensitive (self->keep_never, edit.error != NULL);
  gtk_widget_set_sensitive (self->keep_possible, edit.error != NULL);
}

/* Titles come from the last check, which has every node at hand. */
static void
offer_passages (TsQuestionDialog *self, const char *selected)
{
  const TsReport *report =
      ts_story_document_get_report (ts_editor_state_get_document (self->state));
  g_autoptr (GtkStringList) labels =
      gtk_string_list_new ((const char *[]){ _ ("Any passage"), NULL });
  guint index = selected ? ts_story_find (self->story, selected) : TS_NO_NODE;

  for (guint i = 0; i < ts_story_count_nodes (self->story); i++)
    {
      const char *id = ts_story_get_id (self->story, i);
      guint checked = report ? ts_story_find (ts_report_get_story (report), id) : TS_NO_NODE;
      const char *title =
          checked == TS_NO_NODE ? NULL : ts_report_get_node (report, checked)->title;
      g_autofree char *name = ts_quote (id);
      g_autofree char *shown = title && !g_str_equal (title, id) ? ts_quote (title) : NULL;

      gtk_string_list_take (labels, g_strjoin (" — ", name, shown, NULL));
    }
  gtk_drop_down_set_model (self->passage, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->passage, index == TS_NO_NODE ? 0 : index + 1);
}

/* The file may change on disk. An expectation changes neither the passages nor the answer. */
static void
on_story_changed (TsQuestionDialog *self)
{
  g_autofree char *selected = g_strdup (get_passage (self));
  g_autoptr (TsStory) old = self->story;

  self->story = ts_story_ref (ts_editor_state_get_story (self->state));
  if (self->story == old || self->is_keeping)
    return;

  on_question_changed (self);
  offer_passages (self, selected);
}

static char *
add_phrase (gpointer widget, const TsFilledPhrase *filled)
{
  TsQuestionDialog *self = widget;
  g_autoptr (GError) error = NULL;
  g_autofree char *addition = ts_phrase_write (filled, self->story, &error);
  g_autofree char *text =
      addition ? ts_condition_join (gtk_editable_get_text (self->condition), addition) : NULL;

  if (text)
    gtk_editable_set_text (self->condition, text);
  return error ? g_strdup (error->message) : NULL;
}

static void
focus_condition (gpointer widget, const TsPhrase *phrase)
{
  TsQuestionDialog *self = widget;

  gtk_widget_grab_focus (GTK_WIDGET (self->condition));
  gtk_editable_set_position (self->condition, -1);
}

static const TsPhraseTaker phrase_taker = { add_phrase, focus_condition };

TsQuestionDialog *
ts_question_dialog_new (GtkWindow *parent, TsEditorState *state, gboolean plays)
{
  TsQuestionDialog *self = g_object_new (TS_TYPE_QUESTION_DIALOG, "transient-for", parent, NULL);
  const char *last = g_object_get_data (G_OBJECT (state), LAST_CONDITION);

  self->state = g_object_ref (state);
  self->story = ts_story_ref (ts_editor_state_get_story (state));
  self->plays = plays;
  if (plays)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Play From Here"));
      gtk_button_set_label (self->ask, _ ("_Play"));
      gtk_label_set_text_with_mnemonic (self->passage_caption, _ ("A_rrive at"));
    }

  offer_passages (self, ts_editor_state_get_id (state));
  ts_access_name_drop_down (self->passage);
  ts_access_search_as_typed (self->passage);
  gtk_editable_set_text (self->condition, last ? last : "");
  gtk_box_append (self->condition_row, GTK_WIDGET (ts_phrase_button_new (state, TS_SYNTAX_CONDITION,
                                                                         &phrase_taker, self)));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->condition));
  ts_signal_connect (state, "changed", on_story_changed, self);
  ts_signal_connect (ts_editor_state_get_document (state), "reloaded", on_story_changed, self);
  return self;
}

/* Something may keep a closed window alive. */
static void
ts_question_dialog_unmap (GtkWidget *widget)
{
  g_clear_pointer (&TS_QUESTION_DIALOG (widget)->asking, ts_asking_free);
  GTK_WIDGET_CLASS (ts_question_dialog_parent_class)->unmap (widget);
}

static void
ts_question_dialog_finalize (GObject *object)
{
  TsQuestionDialog *self = TS_QUESTION_DIALOG (object);

  forget_answer (self);
  g_clear_object (&self->state);
  g_clear_pointer (&self->story, ts_story_unref);
  G_OBJECT_CLASS (ts_question_dialog_parent_class)->finalize (object);
}

static void
ts_question_dialog_class_init (TsQuestionDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_question_dialog_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = ts_question_dialog_unmap;
  ts_signal_new (klass, "play", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  TS_TEMPLATE_SET (klass, "editor/question-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsQuestionDialog, ask, passage_caption, passage, condition_row,
                        condition, error, waiting, answer);
  TS_TEMPLATE_CHILDREN (klass, TsQuestionDialog, verdict, reason, show, keeping, keep_never,
                        keep_possible, kept);
  TS_TEMPLATE_CALLBACKS (klass, on_ask, on_question_changed, on_keep, play);
}

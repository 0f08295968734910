#include "app/editor/replace-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/editor/match-list.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "document/work.h"

typedef struct
{
  TsStory *story;
  GRegex *sought;
  gboolean takes_code;
  GArray *matches;
  guint n_left_alone;
} Search;

struct _TsReplaceDialog
{
  AdwWindow parent_instance;

  GtkWidget *replace;
  GtkEditable *words;
  GtkEditable *replacement;
  GtkCheckButton *same_case;
  GtkCheckButton *whole_words;
  GtkCheckButton *code;
  GtkLabel *count;
  GtkLabel *error;
  TsMatchList *list;

  TsEditorState *state;
  GRegex *sought; /* that the list shows the matches of */
  guint n_matches, n_left_alone;
  gboolean is_searching, is_behind, wants_replace;
};

TS_DEFINE_TEMPLATE_TYPE (TsReplaceDialog, ts_replace_dialog, ADW_TYPE_WINDOW)

static void
search_free (Search *self)
{
  g_clear_pointer (&self->matches, g_array_unref);
  g_clear_pointer (&self->sought, g_regex_unref);
  ts_story_unref (self->story);
  g_free (self);
}

static void
run_search (Search *self, GError **error)
{
  self->matches = ts_story_find_words (self->story, self->sought, NULL);
  self->n_left_alone = ts_matches_keep_replaceable (self->matches, self->takes_code);
}

static void
show_count (TsReplaceDialog *self)
{
  g_autoptr (GPtrArray) ticked = ts_match_list_dup_ticked (self->list);
  g_autoptr (GString) text = g_string_new (NULL);

  if (ticked->len < self->n_matches)
    g_string_printf (text, ngettext ("%u of %u match.", "%u of %u matches.", self->n_matches),
                     ticked->len, self->n_matches);
  else if (self->sought)
    g_string_printf (text, ngettext ("%u match.", "%u matches.", ticked->len), ticked->len);
  if (self->n_left_alone > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u more, in names and markup, is left alone.",
                                      "%u more, in names and markup, are left alone.",
                                      self->n_left_alone),
                            self->n_left_alone);

  if (!g_str_equal (text->str, gtk_label_get_text (self->count)))
    ts_compat_announce (GTK_WIDGET (self), text->str);
  gtk_label_set_text (self->count, text->str);
  gtk_widget_set_sensitive (self->replace, ticked->len > 0);
}

/* What was found is of the story as it is, since every change searches again. */
static void
on_replace (TsReplaceDialog *dialog)
{
  g_autoptr (TsReplaceDialog) self = g_object_ref (dialog);
  g_autoptr (GPtrArray) ticked = ts_match_list_dup_ticked (self->list);
  g_autofree char *done = g_strdup_printf (
      ngettext ("%u match replaced", "%u matches replaced", ticked->len), ticked->len);
  g_auto (TsEdit) edit = { 0 };

  self->wants_replace = self->is_searching;
  if (self->is_searching || ticked->len == 0 || !ts_editor_state_get_document (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_replace (&edit, ticked, self->sought, gtk_editable_get_text (self->replacement));
  if (edit.error)
    {
      ts_label_show_line (self->error, edit.error->message);
      ts_compat_announce (GTK_WIDGET (self), edit.error->message);
      return;
    }

  /* Passages keep their places, though the open one may have a new name. */
  g_signal_handlers_disconnect_by_data (self->state, self);
  ts_editor_state_commit_aloud (
      self->state, &edit,
      ts_story_get_id (edit.story, ts_editor_state_get_node (self->state)->index), done);
  gtk_window_close (GTK_WINDOW (self));
}

static void search (TsReplaceDialog *self);

static void
on_searched (TsReplaceDialog *self, Search *job, const GError *error)
{
  self->is_searching = FALSE;
  if (self->is_behind)
    {
      search (self);
      return;
    }

  g_clear_pointer (&self->sought, g_regex_unref);
  self->sought = g_steal_pointer (&job->sought);
  self->n_matches = job->matches->len;
  self->n_left_alone = job->n_left_alone;
  ts_match_list_show (self->list, job->story, job->matches, TRUE);
  show_count (self);
  if (self->wants_replace)
    on_replace (self);
}

static void
search (TsReplaceDialog *self)
{
  static const TsWork work = { TS_WORK_FUNCS (run_search, on_searched, search_free) };
  TsFindFlags flags = (gtk_check_button_get_active (self->same_case) ? TS_FIND_SAME_CASE : 0) |
                      (gtk_check_button_get_active (self->whole_words) ? TS_FIND_WHOLE_WORDS : 0);

  ts_label_show_line (self->error, NULL);
  self->is_behind = self->is_searching;
  if (self->is_searching || !ts_editor_state_get_document (self->state))
    return;

  self->is_searching = TRUE;
  ts_work_start (&work,
                 TS_NEW (Search, ts_story_ref (ts_editor_state_get_story (self->state)),
                         ts_sought_new (gtk_editable_get_text (self->words), flags),
                         gtk_check_button_get_active (self->code)),
                 self);
}

static void
on_replacement_changed (TsReplaceDialog *self)
{
  ts_label_show_line (self->error, NULL);
  ts_match_list_set_replacement (self->list, gtk_editable_get_text (self->replacement));
}

static void
on_words_entered (TsReplaceDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->replacement));
}

TsReplaceDialog *
ts_replace_dialog_new (GtkWindow *parent, TsEditorState *state, const char *words)
{
  TsReplaceDialog *self = g_object_new (TS_TYPE_REPLACE_DIALOG, "transient-for", parent, NULL);

  self->state = g_object_ref (state);
  gtk_entry_set_max_length (GTK_ENTRY (self->words), TS_MAX_SOUGHT_CHARS);
  gtk_editable_set_text (self->words, words);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->words));
  if (gtk_widget_get_width (GTK_WIDGET (parent)) > 0)
    gtk_window_set_default_size (GTK_WINDOW (self),
                                 MIN (560, gtk_widget_get_width (GTK_WIDGET (parent))), 560);
  ts_signal_connect (state, "changed", search, self);
  ts_signal_connect (ts_editor_state_get_document (state), "reloaded", search, self);
  return self;
}

static void
ts_replace_dialog_finalize (GObject *object)
{
  g_clear_object (&TS_REPLACE_DIALOG (object)->state);
  g_clear_pointer (&TS_REPLACE_DIALOG (object)->sought, g_regex_unref);
  G_OBJECT_CLASS (ts_replace_dialog_parent_class)->finalize (object);
}

static void
ts_replace_dialog_class_init (TsReplaceDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_replace_dialog_finalize;
  TS_TEMPLATE_USES (TS_TYPE_MATCH_LIST);
  TS_TEMPLATE_SET (klass, "editor/replace-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsReplaceDialog, replace, words, replacement, same_case, whole_words,
                        code, count, error, list);
  TS_TEMPLATE_CALLBACKS (klass, search, show_count, on_replace, on_replacement_changed,
                         on_words_entered);
}

/* The editor page's commands for revising: replacing, copying and splitting. */
#include <glib/gi18n.h>

#include "app/editor/clipboard.h"
#include "app/editor/editor-page-private.h"
#include "app/editor/replace-dialog.h"
#include "app/widgets/actions.h"
#include "story/edit/clips.h"
#include "story/edit/organising.h"

static void
on_replace (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_autofree char *selected = ts_passage_form_dup_selected (self->passage_form);

  if (ts_editor_state_settle (self->state))
    gtk_window_present (GTK_WINDOW (ts_replace_dialog_new (
        GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->state,
        *selected && !strchr (selected, '\n') ? selected : ts_story_map_get_words (self->map))));
}

/* node is where choices go, or NULL for every passage. */
static void
paste (TsEditorPage *self, const char *node, const char *clip, gboolean is_duplicate)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_auto (GStrv) ids = ts_edit_paste (&edit, node, clip);
  guint n = ids ? g_strv_length (ids) : 0;
  g_autofree char *done =
      n == 0 ? g_strdup (_ ("Choice pasted"))
      : is_duplicate
          ? g_strdup_printf (ngettext ("%u passage duplicated", "%u passages duplicated", n), n)
          : g_strdup_printf (ngettext ("%u passage pasted", "%u passages pasted", n), n);

  if (ts_editor_state_commit_aloud (self->state, &edit, n > 0 ? ids[0] : NULL, done) && n > 1)
    ts_editor_state_select (self->state, (const char *const *) ids);
}

static void
on_paste (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_autofree char *clip = ts_clipboard_dup (self);
  g_autofree char *id =
      ts_editor_state_settle (self->state) ? g_strdup (ts_editor_state_get_id (self->state)) : NULL;

  if (id)
    paste (self, gtk_widget_get_mapped (GTK_WIDGET (self->story_form)) ? NULL : id, clip, FALSE);
}

/* NULL while some typing has been refused. */
static GStrv
dup_selection (TsEditorPage *self)
{
  return ts_editor_state_settle (self->state) ? ts_editor_state_dup_selection (self->state) : NULL;
}

static char *
dup_clip (TsEditorPage *self, GStrv ids)
{
  return ts_clip_passages (ts_editor_state_get_story (self->state), (const char *const *) ids);
}

static void
on_duplicate (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (GStrv) ids = dup_selection (self);
  g_autofree char *clip = ids ? dup_clip (self, ids) : NULL;

  if (ids)
    paste (self, ids[g_strv_length (ids) - 1], clip, TRUE);
}

static void
on_copy (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (GStrv) ids = dup_selection (self);
  guint n = ids ? g_strv_length (ids) : 0;
  g_autofree char *done =
      g_strdup_printf (ngettext ("%u passage copied", "%u passages copied", n), n);

  if (!ids)
    return;

  ts_clipboard_take (self, dup_clip (self, ids));
  ts_editor_state_notice (self->state, done);
}

/* The choices that lead there stay, so that pasting mends them. */
static void
on_cut (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (GStrv) ids = dup_selection (self);
  guint n = ids ? g_strv_length (ids) : 0;
  g_autofree char *done = g_strdup_printf (ngettext ("%u passage cut", "%u passages cut", n), n);
  g_autofree char *clip = ids ? dup_clip (self, ids) : NULL;
  g_auto (TsEdit) edit = { 0 };

  if (!ids)
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_remove_nodes (&edit, (const char *const *) ids, FALSE);
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, done))
    ts_clipboard_take (self, g_steal_pointer (&clip));
}

static void
on_split (TsEditorPage *self, const char *action, GVariant *parameter)
{
  g_auto (TsEdit) edit = { 0 };
  g_autofree char *id = NULL;

  if (!ts_editor_state_settle (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  id = ts_edit_split_node (&edit, ts_editor_state_get_id (self->state),
                           ts_passage_form_get_cursor (self->passage_form));
  if (ts_editor_state_commit_aloud (self->state, &edit, id,
                                    _ ("Passage split. This is its second part")))
    ts_editor_page_show_form (self, self->passage_form);
}

static void
on_count_words (TsEditorPage *self, const char *action, GVariant *parameter)
{
  ts_editor_page_show_form (self, self->passage_form);
  ts_passage_form_count_words (self->passage_form);
}

static void
on_show_place (TsEditorPage *self, const char *action, GVariant *place)
{
  GtkWidget *focus;
  TsAddress address;
  guint part;

  g_variant_get (place, "(m&si&su)", &address.node, &address.option, &address.key, &part);
  if (address.node)
    {
      ts_editor_page_open (self, address.node);
      ts_passage_form_reveal (self->passage_form, address.option, address.key);
    }
  else
    g_signal_emit_by_name (
        self->state, "reveal",
        &(TsStoryPart){ address.option == TS_NO_OPTION ? address.key : "options", part });

  /* Either way it is now in the choice, if the place is in one. */
  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (focus && g_str_equal (address.key, "if"))
    gtk_widget_activate_action (focus, "choice.condition", NULL);
  else if (focus && g_str_equal (address.key, "set"))
    gtk_widget_activate_action (focus, "choice.effects", NULL);
}

void
ts_revising_actions_install (GtkWidgetClass *klass)
{
  ts_action_install (klass, "editor.replace", NULL, on_replace);
  ts_action_install (klass, "editor.duplicate", NULL, on_duplicate);
  ts_action_install (klass, "editor.cut", NULL, on_cut);
  ts_action_install (klass, "editor.copy", NULL, on_copy);
  ts_action_install (klass, "editor.paste", NULL, on_paste);
  ts_action_install (klass, "editor.split", NULL, on_split);
  ts_action_install (klass, "editor.count-words", NULL, on_count_words);
  ts_action_install (klass, "editor.show-place", "(msisu)", on_show_place);
}

#include "app/editor/choice-editor.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"
#include "app/editor/passage-picker.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "story/prompt.h"

#define NEW_NAME_CHARS 32

struct _TsChoiceEditor
{
  GtkBox parent_instance;

  GtkLabel *badge;
  TsField *label;
  TsPassagePicker *target;
  GtkLabel *target_error;
  GtkExpander *details;
  GtkLabel *summary;
  TsField *condition;
  TsField *locked;
  TsField *effects;
  GtkCheckButton *once;
  GtkMenuButton *menu_button;

  TsEditorState *state;
  int option;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TsChoiceEditor, ts_choice_editor, GTK_TYPE_BOX)

static TsAddress
address_of (TsChoiceEditor *self, const char *key)
{
  return (TsAddress){ ts_editor_state_get_id (self->state), self->option, key };
}

static char *
read_member (TsChoiceEditor *self, const char *key)
{
  TsAddress address = address_of (self, key);

  return ts_edit_read (ts_editor_state_get_story (self->state), &address);
}

static void
on_once_toggled (TsChoiceEditor *self)
{
  gboolean once = gtk_check_button_get_active (self->once);
  g_auto (TsEdit) edit = { 0 };
  TsAddress address;

  if (self->is_showing)
    return;

  edit = ts_editor_state_begin (self->state);
  address = address_of (self, "once");
  ts_edit_write (&edit, &address, once ? "true" : "");
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
on_follow (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TsChoiceEditor *self = TS_CHOICE_EDITOR (widget);
  g_autofree char *target = NULL;

  /* A passage that is not there yet is made, so that what is typed next goes into it. */
  ts_editor_state_flush (self->state);
  ts_passage_picker_accept (self->target);
  target = read_member (self, "nextnode");
  gtk_widget_activate_action (widget, "editor.open-passage", "s", target);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TsChoiceEditor *self = TS_CHOICE_EDITOR (widget);
  gboolean down = g_str_has_suffix (action, "down");
  GtkWidget *other =
      down ? gtk_widget_get_next_sibling (widget) : gtk_widget_get_prev_sibling (widget);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_swap_with_next_option (&edit, ts_editor_state_get_id (self->state), self->option - !down);
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL) && other)
    {
      GtkExpander *details = TS_CHOICE_EDITOR (other)->details;
      gboolean was_open = gtk_expander_get_expanded (self->details);

      /* The editors stay where they are, so the focus follows the choice, and keeps out of its
       * texts. */
      gtk_widget_grab_focus (GTK_WIDGET (details));
      gtk_expander_set_expanded (self->details, gtk_expander_get_expanded (details));
      gtk_expander_set_expanded (details, was_open);
    }
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (TsChoiceEditor) self = g_object_ref (TS_CHOICE_EDITOR (widget));
  g_auto (TsEdit) edit = { 0 };

  /* This editor is about to show the next choice, which must not get any further typing. */
  ts_passage_picker_cancel (self->target);
  gtk_widget_grab_focus (GTK_WIDGET (self->details));
  ts_choice_editor_collapse (self);

  edit = ts_editor_state_begin (self->state);
  ts_edit_remove_option (&edit, ts_editor_state_get_id (self->state), self->option);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("Choice deleted"));
}

static void
show_summary (TsChoiceEditor *self, const TsOption *option)
{
  g_autofree char *condition = read_member (self, "if");
  g_autofree char *effects = read_member (self, "set");
  g_autoptr (GString) summary = g_string_new (NULL);

  if (*condition)
    g_string_append_printf (summary, _ ("If %s"), condition);
  if (*effects)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", effects);
  if (option->once)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", _ ("Once"));

  gtk_widget_set_css_classes (
      GTK_WIDGET (self->summary),
      (const char *[]){ "caption",
                        option->fault && ts_option_get_last_branch (option)->target != TS_NO_NODE
                            ? "error"
                        : summary->len > 0 ? "accent"
                                           : "dim-label",
                        NULL });
  ts_label_show_line (self->summary, summary->len > 0 ? summary->str : _ ("Condition and effects"));
}

static void
show_details (TsChoiceEditor *self)
{
  if (!gtk_expander_get_expanded (self->details))
    return;

  ts_field_show (self->condition, self->state, self->option);
  ts_field_show (self->locked, self->state, self->option);
  ts_field_show (self->effects, self->state, self->option);

  self->is_showing = TRUE;
  gtk_check_button_set_active (self->once,
                               ts_editor_state_get_node (self->state)->options[self->option].once);
  self->is_showing = FALSE;
}

static void
show_target (TsChoiceEditor *self, const TsNode *node)
{
  const TsOption *option = &node->options[self->option];
  g_autofree char *target = read_member (self, "nextnode");
  g_autofree char *words = ts_markup_dup_words (&option->text);
  g_autofree char *new_name =
      ts_words_shorten (words && *words ? words : _ ("New Passage"), NEW_NAME_CHARS);

  ts_passage_picker_show (self->target, self->state, self->option, target, g_strstrip (new_name));
  ts_label_show_line (
      self->target_error,
      ts_option_get_last_branch (option)->target == TS_NO_NODE && *target ? option->fault : NULL);
}

/* A choice with no text of its own takes its label from the prompt. */
static void
show_label (TsChoiceEditor *self, const TsNode *node)
{
  g_autoptr (TsPrompt) prompt = node->options[self->option].text.written
                                    ? NULL
                                    : ts_prompt_parse (node->prompt.written, node);

  ts_field_show (self->label, self->state, self->option);
  ts_field_set_hint (self->label, prompt ? ts_prompt_get_label (prompt, self->option) : NULL);
}

void
ts_choice_editor_show (TsChoiceEditor *self, TsEditorState *state, guint option)
{
  const TsNode *node = ts_editor_state_get_node (state);
  g_autofree char *key = ts_quote (node->options[option].key);
  g_autofree char *name = g_strdup_printf (_ ("Choice %s"), key);

  g_set_object (&self->state, state);
  self->option = (int) option;

  gtk_label_set_text (self->badge, key);
  ts_access_set_name (self, name);
  show_label (self, node);
  show_target (self, node);
  show_summary (self, &node->options[option]);
  show_details (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "choice.move-up", option > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "choice.move-down",
                                 option + 1 < node->n_options);
}

void
ts_choice_editor_collapse (TsChoiceEditor *self)
{
  gtk_expander_set_expanded (self->details, FALSE);
}

static void
on_open_details (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TsChoiceEditor *self = TS_CHOICE_EDITOR (widget);

  gtk_expander_set_expanded (self->details, TRUE);
  gtk_widget_grab_focus (
      GTK_WIDGET (g_str_has_suffix (action, "condition") ? self->condition : self->effects));
  ts_reveal_soon (widget);
}

TS_DEFINE_FINALIZE (TsChoiceEditor, ts_choice_editor, state, g_object_unref)

static void
ts_choice_editor_class_init (TsChoiceEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_choice_editor_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsChoiceEditor, label);
  ts_action_install (klass, "choice.follow", NULL, on_follow);
  ts_action_install (klass, "choice.move-up", NULL, on_move);
  ts_action_install (klass, "choice.move-down", NULL, on_move);
  ts_action_install (klass, "choice.delete", NULL, on_delete);
  ts_action_install (klass, "choice.condition", NULL, on_open_details);
  ts_action_install (klass, "choice.effects", NULL, on_open_details);

  TS_TEMPLATE_USES (TS_TYPE_FIELD, TS_TYPE_PASSAGE_PICKER);
  TS_TEMPLATE_SET (klass, "editor/choice-editor.ui");
  TS_TEMPLATE_CHILDREN (klass, TsChoiceEditor, badge, label, target, target_error, details, summary,
                        condition, locked, effects, once, menu_button);
  TS_TEMPLATE_CALLBACKS (klass, on_once_toggled);
}

static void
ts_choice_editor_init (TsChoiceEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "choice", NULL);
  ts_signal_connect (self->details, "notify::expanded", show_details, self);
}

#include "app/editor/rule-row.h"

#include <glib/gi18n.h>

#include "app/editor/passage-picker.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/template.h"

struct _TsRuleRow
{
  GtkBox parent_instance;

  GtkWidget *condition_line;
  TsField *condition;
  GtkLabel *word;
  TsPassagePicker *target;
  TsField *effects;
  GtkMenuButton *menu_button;

  TsEditorState *state;
  TsOwner owner;
  char *key;
  guint rule;
};

G_DEFINE_FINAL_TYPE (TsRuleRow, ts_rule_row, GTK_TYPE_BOX)

static gboolean
is_effects (TsRuleRow *self)
{
  return ts_key_get_syntax (self->key) == TS_SYNTAX_EFFECTS;
}

/* The last of a choice's branches is taken if no other holds. */
static gboolean
is_last_resort (TsRuleRow *self, guint rule, guint n_rules)
{
  g_autofree char *key = ts_rule_dup_key (self->key, rule, TRUE);
  g_autofree char *condition = NULL;

  if (rule + 1 != n_rules || self->owner.option == TS_NO_OPTION || is_effects (self))
    return FALSE;

  condition = ts_editor_state_read (self->state, self->owner, key);
  return *condition == '\0';
}

static void
show_field (TsRuleRow *self, TsField *field, const char *key)
{
  g_object_set (field, "key", key, NULL);
  ts_field_show (field, self->state, self->owner);
}

void
ts_rule_row_show (TsRuleRow *self, TsEditorState *state, TsOwner owner, const char *key, guint rule,
                  guint n_rules)
{
  g_autofree char *if_key = ts_rule_dup_key (key, rule, TRUE);
  g_autofree char *then_key = ts_rule_dup_key (key, rule, FALSE);
  TsAddress condition = ts_editor_state_address (state, owner, if_key);
  g_autofree char *name = NULL;
  gboolean is_last, has_condition;

  g_set_object (&self->state, state);
  g_free (self->key);
  self->key = g_strdup (key);
  self->owner = owner;
  self->rule = rule;

  is_last = is_last_resort (self, rule, n_rules);
  has_condition =
      is_effects (self) ? ts_edit_has (ts_editor_state_get_story (state), &condition) : !is_last;
  name = g_strdup_printf (is_effects (self)              ? _ ("Effect %u")
                          : owner.option == TS_NO_OPTION ? _ ("Divert %u")
                                                         : _ ("Branch %u"),
                          rule + 1);
  ts_access_set_name (self, is_last ? _ ("Otherwise") : name);
  gtk_label_set_text (self->word, is_last              ? _ ("Else")
                                  : !is_effects (self) ? _ ("Go to")
                                  : has_condition      ? _ ("Then")
                                                       : _ ("Do"));

  gtk_widget_set_visible (self->condition_line, has_condition);
  gtk_widget_set_visible (GTK_WIDGET (self->effects), is_effects (self));
  gtk_widget_set_visible (GTK_WIDGET (self->target), !is_effects (self));
  show_field (self, self->condition, if_key);
  if (is_effects (self))
    show_field (self, self->effects, then_key);
  else
    ts_passage_picker_show (self->target, state, owner, then_key, _ ("New Passage"));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.follow", !is_effects (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.move-up", rule > 0 && !is_last);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rule.move-down",
                                 rule + 1 < n_rules && !is_last_resort (self, rule + 1, n_rules));
}

void
ts_rule_row_focus_condition (TsRuleRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->condition));
}

TsField *
ts_rule_row_get_effects (TsRuleRow *self)
{
  return self->effects;
}

static void
on_follow (TsRuleRow *self, const char *action, GVariant *parameter)
{
  ts_passage_picker_follow (self->target);
}

static void
on_move (TsRuleRow *self, const char *action, GVariant *parameter)
{
  gboolean down = g_str_has_suffix (action, "down");
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  TsAddress address = ts_editor_state_address (self->state, self->owner, self->key);
  GtkWidget *other =
      (down ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling) (GTK_WIDGET (self));

  ts_edit_swap_with_next_rule (&edit, &address, self->rule - !down);
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL) && other)
    gtk_widget_grab_focus (GTK_WIDGET (TS_RULE_ROW (other)->menu_button));
}

static void
on_delete (TsRuleRow *row, const char *action, GVariant *parameter)
{
  g_autoptr (TsRuleRow) self = g_object_ref (row);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  TsAddress address = ts_editor_state_address (self->state, self->owner, self->key);

  ts_edit_remove_rule (&edit, &address, self->rule);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("Line deleted"));
}

static gboolean
ts_rule_row_grab_focus (GtkWidget *widget)
{
  TsRuleRow *self = TS_RULE_ROW (widget);

  return gtk_widget_grab_focus (is_effects (self) ? GTK_WIDGET (self->effects)
                                                  : GTK_WIDGET (self->target));
}

static void
ts_rule_row_finalize (GObject *object)
{
  g_clear_object (&TS_RULE_ROW (object)->state);
  g_free (TS_RULE_ROW (object)->key);
  G_OBJECT_CLASS (ts_rule_row_parent_class)->finalize (object);
}

static void
ts_rule_row_class_init (TsRuleRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_rule_row_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ts_rule_row_grab_focus;
  ts_action_install (klass, "rule.follow", NULL, on_follow);
  ts_action_install (klass, "rule.move-up", NULL, on_move);
  ts_action_install (klass, "rule.move-down", NULL, on_move);
  ts_action_install (klass, "rule.delete", NULL, on_delete);

  TS_TEMPLATE_USES (TS_TYPE_FIELD, TS_TYPE_PASSAGE_PICKER);
  TS_TEMPLATE_SET (klass, "editor/rule-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRuleRow, condition_line, condition, word, target, effects,
                        menu_button);
}

static void
ts_rule_row_init (TsRuleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "rule", NULL);
}

#include "app/editor/variable-row.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"
#include "app/editor/item-list.h"
#include "app/editor/uses-button.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/definitions.h"
#include "story/edit/intents.h"

struct _TsVariableRow
{
  GtkBox parent_instance;

  TsField *name;
  GtkSpinButton *number;
  GtkCheckButton *flag;
  TsField *text;
  GtkLabel *list;
  GtkExpander *details;
  GtkLabel *summary;
  TsField *label;
  GtkWidget *range;
  TsField *lowest;
  TsField *highest;
  TsItemList *items;
  TsUsesButton *uses;

  TsEditorState *state;
  char *variable;
  gboolean is_showing;
};

TS_DEFINE_TEMPLATE_TYPE (TsVariableRow, ts_variable_row, GTK_TYPE_BOX)

static void
on_toggled (TsVariableRow *self)
{
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing)
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_set_variable (&edit, self->variable,
                        gtk_check_button_get_active (self->flag) ? "true" : "false");
  ts_editor_state_commit (self->state, &edit, NULL, NULL);
}

static TsTyping
locate_number (TsVariableRow *self)
{
  return ts_editor_state_locate (self->state, TS_TYPING_VARIABLE_NUMBER, TS_OF_STORY,
                                 self->variable);
}

static void
on_number_typed (TsVariableRow *self)
{
  if (!self->is_showing && self->state && ts_editor_state_get_document (self->state))
    ts_editor_state_type (self->state, locate_number (self),
                          gtk_editable_get_text (GTK_EDITABLE (self->number)));
}

/* As the spin button reads its digits, or steps. The story judges them, and says what its limit is.
 */
static gboolean
on_number_finished (TsVariableRow *self)
{
  if (!self->is_showing && self->state)
    ts_editor_state_flush (self->state);
  return FALSE;
}

static void
on_delete (TsVariableRow *row)
{
  g_autoptr (TsVariableRow) self = g_object_ref (row);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_remove_variable (&edit, self->variable);
  ts_editor_state_commit_aloud (
      self->state, &edit, NULL,
      ts_edit_has_lost_expectations (&edit, ts_editor_state_get_story (self->state))
          ? _ ("Variable deleted, and its expectations")
          : _ ("Variable deleted"));
}

/* The older formats have no labels, and show players a variable's name instead. */
static char *
dup_label (TsVariableRow *self, const TsVariable *variable)
{
  return ts_story_get_format (ts_editor_state_get_story (self->state)) >= 2
             ? g_strdup (variable->label)
             : ts_variable_suggest_label (variable->name);
}

static void
show_summary (TsVariableRow *self, const TsVariable *variable)
{
  g_autofree char *label = dup_label (self, variable);
  g_autoptr (GString) summary = g_string_new (NULL);

  if (label)
    g_string_printf (summary, _ ("Players see “%s”"), label);
  else
    g_string_assign (summary, _ ("Hidden from players"));

  if (ts_variable_is_bounded (variable))
    g_string_append_printf (g_string_append (summary, " · "), _ ("%d to %d"), variable->low,
                            variable->high);
  else if (variable->low > -TS_MAX_INTEGER)
    g_string_append_printf (g_string_append (summary, " · "), _ ("At least %d"), variable->low);
  else if (variable->high < TS_MAX_INTEGER)
    g_string_append_printf (g_string_append (summary, " · "), _ ("At most %d"), variable->high);
  else if (variable->type == TS_TYPE_LIST)
    g_string_append_printf (summary, " · %s", _ ("Items"));

  ts_label_show_line (self->summary, summary->str);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ "caption", label ? "accent" : "dim-label", NULL });
}

static void
show_bound (TsVariableRow *self, TsField *field, TsTypingKind kind, int bound)
{
  g_autofree char *text =
      ABS (bound) < TS_MAX_INTEGER ? g_strdup_printf ("%d", bound) : g_strdup ("");

  ts_field_show_text (field, self->state, kind, TS_OF_STORY, self->variable, text);
}

static void
show_details (TsVariableRow *self)
{
  const TsVariable *variable =
      gtk_expander_get_expanded (self->details)
          ? ts_edit_find_variable (ts_editor_state_get_story (self->state), self->variable)
          : NULL;
  g_autofree char *label = variable ? dup_label (self, variable) : NULL;

  if (!variable)
    return;

  ts_field_show_text (self->label, self->state, TS_TYPING_VARIABLE_LABEL, TS_OF_STORY,
                      self->variable, label ? label : "");
  show_bound (self, self->lowest, TS_TYPING_VARIABLE_LOWEST, variable->low);
  show_bound (self, self->highest, TS_TYPING_VARIABLE_HIGHEST, variable->high);
  gtk_widget_set_visible (self->range, variable->type == TS_TYPE_INTEGER);
  gtk_widget_set_visible (GTK_WIDGET (self->items), variable->type == TS_TYPE_LIST);
  if (variable->type == TS_TYPE_LIST)
    ts_item_list_show (self->items, self->state, self->variable);
}

void
ts_variable_row_show (TsVariableRow *self, TsEditorState *state, guint index)
{
  TsStory *story = ts_editor_state_get_story (state);
  const TsVariable *variable = ts_variables_get (ts_story_get_variables (story), index);
  g_autofree char *text = ts_value_format (variable->initial, ts_story_get_pool (story));

  g_set_object (&self->state, state);
  g_free (self->variable);
  self->variable = g_strdup (variable->name);
  ts_access_set_name (self, variable->name);
  ts_uses_button_show (self->uses, state, TS_NAME_VARIABLE, variable->name);

  self->is_showing = TRUE;
  ts_field_show_text (self->name, state, TS_TYPING_VARIABLE_NAME, TS_OF_STORY, variable->name,
                      variable->name);
  /* Setting even the same number would wipe digits that are being typed. */
  if (variable->type == TS_TYPE_INTEGER &&
      gtk_spin_button_get_value_as_int (self->number) != ts_value_get_number (variable->initial))
    gtk_spin_button_set_value (self->number, ts_value_get_number (variable->initial));
  else if (variable->type == TS_TYPE_BOOLEAN)
    gtk_check_button_set_active (self->flag, ts_value_is_true (variable->initial));
  else if (variable->type == TS_TYPE_TEXT)
    ts_field_show_text (self->text, state, TS_TYPING_VARIABLE_TEXT, TS_OF_STORY, variable->name,
                        text);
  self->is_showing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->number), variable->type == TS_TYPE_INTEGER);
  gtk_widget_set_visible (GTK_WIDGET (self->flag), variable->type == TS_TYPE_BOOLEAN);
  gtk_widget_set_visible (GTK_WIDGET (self->text), variable->type == TS_TYPE_TEXT);
  ts_label_show_line (self->list, variable->type != TS_TYPE_LIST ? NULL
                                  : *text                        ? text
                                                                 : _ ("Empty at the start"));
  show_summary (self, variable);
  show_details (self);
}

void
ts_variable_row_expand (TsVariableRow *self)
{
  gtk_expander_set_expanded (self->details, TRUE);
}

static void
ts_variable_row_finalize (GObject *object)
{
  g_clear_object (&TS_VARIABLE_ROW (object)->state);
  g_free (TS_VARIABLE_ROW (object)->variable);
  G_OBJECT_CLASS (ts_variable_row_parent_class)->finalize (object);
}

static void
ts_variable_row_class_init (TsVariableRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_variable_row_finalize;
  TS_TEMPLATE_USES (TS_TYPE_USES_BUTTON, TS_TYPE_FIELD, TS_TYPE_ITEM_LIST);
  TS_TEMPLATE_SET (klass, "editor/variable-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsVariableRow, name, number, flag, text, list, details, summary,
                        label, range, lowest, highest, items);
  TS_TEMPLATE_CHILDREN (klass, TsVariableRow, uses);
  TS_TEMPLATE_CALLBACKS (klass, on_toggled, on_number_finished, on_delete, on_number_typed,
                         show_details);
}

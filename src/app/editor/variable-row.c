#include "app/editor/variable-row.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"

struct _TsVariableRow
{
  GtkBox parent_instance;

  TsField *name;
  GtkSpinButton *number;
  GtkCheckButton *flag;
  TsField *text;

  TsEditorState *state;
  char *variable;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TsVariableRow, ts_variable_row, GTK_TYPE_BOX)

static const char *
rename_variable (gpointer self, TsEdit *edit, const char *name)
{
  ts_edit_rename_variable (edit, TS_VARIABLE_ROW (self)->variable, name);
  return NULL;
}

static const char *
set_text (gpointer self, TsEdit *edit, const char *text)
{
  ts_edit_set_variable (edit, TS_VARIABLE_ROW (self)->variable, TS_TYPE_TEXT, text);
  return NULL;
}

static void
on_value_changed (TsVariableRow *self, GtkWidget *widget)
{
  gboolean is_number = widget == GTK_WIDGET (self->number);
  g_autofree char *value =
      is_number ? g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->number))
                : g_strdup (gtk_check_button_get_active (self->flag) ? "true" : "false");
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing || !self->state || !ts_editor_state_get_document (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_set_variable (&edit, self->variable, is_number ? TS_TYPE_INTEGER : TS_TYPE_BOOLEAN,
                        value);
  ts_editor_state_commit (self->state, &edit, is_number ? self->variable : NULL, NULL);
}

/* Left to itself, a spin button takes the nearest number in its range without a word. */
static int
on_number_read (TsVariableRow *self, double *number)
{
  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (self->number)), NULL);

  if (ABS (typed) <= TS_MAX_INTEGER || !self->state)
    return FALSE;

  *number = gtk_spin_button_get_value (self->number);
  ts_editor_state_refuse (self->state, ts_value_explain_range ());
  return TRUE;
}

static gboolean
put_number (gpointer self)
{
  gtk_spin_button_update (TS_VARIABLE_ROW (self)->number);
  return TRUE;
}

/* A spin button keeps typed digits to itself until it loses the focus. */
static void
on_number_typed (TsVariableRow *self)
{
  if (!self->is_showing && self->state)
    ts_editor_state_hold (self->state, self, put_number, FALSE);
}

static void
on_delete (TsVariableRow *row)
{
  g_autoptr (TsVariableRow) self = g_object_ref (row);
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_remove_variable (&edit, self->variable);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, _ ("Variable deleted"));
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
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  variable->name, -1);

  self->is_showing = TRUE;
  ts_field_show_text (self->name, state, variable->name);
  /* Setting even the same number would wipe digits that are being typed. */
  if (variable->type == TS_TYPE_INTEGER &&
      gtk_spin_button_get_value_as_int (self->number) != ts_value_get_number (variable->initial))
    gtk_spin_button_set_value (self->number, ts_value_get_number (variable->initial));
  else if (variable->type == TS_TYPE_BOOLEAN)
    gtk_check_button_set_active (self->flag, ts_value_is_true (variable->initial));
  else if (variable->type == TS_TYPE_TEXT)
    ts_field_show_text (self->text, state, text);
  self->is_showing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->number), variable->type == TS_TYPE_INTEGER);
  gtk_widget_set_visible (GTK_WIDGET (self->flag), variable->type == TS_TYPE_BOOLEAN);
  gtk_widget_set_visible (GTK_WIDGET (self->text), variable->type == TS_TYPE_TEXT);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_variable_row_finalize;
  g_type_ensure (TS_TYPE_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/editor/variable-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TsVariableRow, name);
  gtk_widget_class_bind_template_child (widget_class, TsVariableRow, number);
  gtk_widget_class_bind_template_child (widget_class, TsVariableRow, flag);
  gtk_widget_class_bind_template_child (widget_class, TsVariableRow, text);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_read);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

static void
ts_variable_row_init (TsVariableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_field_set_func (self->name, rename_variable, self, TRUE);
  ts_field_set_func (self->text, set_text, self, FALSE);
  g_signal_connect_object (self->number, "changed", G_CALLBACK (on_number_typed), self,
                           G_CONNECT_SWAPPED);
}

/* Puts a picked phrase into a field's member. */
#include "app/editor/field-private.h"

/* A selection is lost as soon as one of the picker's own entries has one. */
static char *
begin (gpointer widget)
{
  TsField *self = widget;
  g_autofree char *text = ts_input_dup_text (self->input);

  ts_input_get_selection (self->input, &self->start, &self->end);
  return g_strndup (text + self->start, self->end - self->start);
}

static char *
add (gpointer widget, const TsFilledPhrase *filled)
{
  TsField *self = widget;
  g_auto (TsEdit) edit = { 0 };
  TsAddress address;

  if (!ts_editor_state_settle (self->state))
    return g_strdup (gtk_label_get_text (self->error));

  edit = ts_editor_state_begin (self->state);
  address = ts_editor_state_address (self->state, self->owner, self->key);
  self->cursor = 0;
  if (self->inserts)
    self->cursor = ts_edit_insert_phrase (&edit, &address, filled, self->start, self->end);
  else
    ts_edit_add_phrase (&edit, &address, filled);
  return ts_editor_state_commit (self->state, &edit, NULL, NULL) ? NULL
                                                                 : g_strdup (edit.error->message);
}

static void
added (gpointer widget, const TsPhrase *phrase)
{
  TsField *self = widget;
  g_autofree char *text = ts_input_dup_text (self->input);
  gsize cursor = strlen (text) - MIN (self->cursor, strlen (text));

  if (phrase->branch && gtk_widget_activate_action (widget, "choice.finish-branches", NULL))
    return;

  /* A new rule is the last of the outermost effects. */
  for (GtkWidget *outer = widget; outer && phrase->syntax == TS_SYNTAX_CONDITION &&
                                  ts_key_get_syntax (self->key) == TS_SYNTAX_EFFECTS;
       outer = gtk_widget_get_ancestor (gtk_widget_get_parent (outer), TS_TYPE_FIELD))
    widget = outer;
  gtk_widget_grab_focus (widget);
  ts_input_select (self->input, cursor, cursor);
}

const TsPhraseTaker ts_field_phrase_taker = { add, added, begin };

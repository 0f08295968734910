#include "app/editor/phrase-button.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/phrases.h"
#include "story/parse.h"

#define MAX_KNOWN 100

struct _TsPhraseButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkBox *kinds;
  GtkSpinButton *amount;
  GtkEntry *name;
  GtkWidget *known_scroller;
  GtkListBox *known;
  GtkLabel *error;

  gboolean is_condition;
  TsPhrase phrase;
  TsEditorState *state;
  int option;
  GtkEditable *entry; /* in place of an option, or NULL */
};

G_DEFINE_FINAL_TYPE (TsPhraseButton, ts_phrase_button, GTK_TYPE_BOX)

static const char *const labels[] = {
  [TS_PHRASE_HAS] = N_ ("_Has"),           [TS_PHRASE_LACKS] = N_ ("_Lacks"),
  [TS_PHRASE_AT_LEAST] = N_ ("_At Least"), [TS_PHRASE_FEWER] = N_ ("_Under"),
  [TS_PHRASE_GIVE] = N_ ("_Give"),         [TS_PHRASE_TAKE] = N_ ("_Take"),
  [TS_PHRASE_ADD] = N_ ("G_ain"),          [TS_PHRASE_SUBTRACT] = N_ ("_Lose"),
  [TS_PHRASE_ROLL] = N_ ("_Roll"),
};

static void
show_phrase (TsPhraseButton *self)
{
  const TsVariables *variables = ts_story_get_variables (ts_editor_state_get_story (self->state));
  TsValueType type = ts_phrase_get_type (self->phrase);
  guint n = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->amount), type == TS_TYPE_INTEGER);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->amount),
                               self->phrase == TS_PHRASE_ROLL ? _ ("Faces of the Die") : NULL);
  gtk_entry_set_placeholder_text (self->name, type == TS_TYPE_INTEGER ? _ ("Such as coins")
                                                                      : _ ("Such as key"));
  ts_label_show_line (self->error, NULL);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->known, 0));)
    gtk_list_box_remove (self->known, GTK_WIDGET (row));
  for (guint i = 0; i < ts_variables_count (variables) && n < MAX_KNOWN; i++)
    if (ts_variables_get (variables, i)->type == type)
      {
        gtk_list_box_append (self->known,
                             g_object_new (GTK_TYPE_LABEL, "label",
                                           ts_variables_get (variables, i)->name, "xalign", 0.0F,
                                           "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24,
                                           "height-request", 28, "margin-start", 6, NULL));
        ts_access_name_row (
            gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->known, (int) n)));
        n++;
      }
  gtk_widget_set_visible (self->known_scroller, n > 0);
}

static void
on_kind_toggled (TsPhraseButton *self, GtkToggleButton *toggle)
{
  if (!gtk_toggle_button_get_active (toggle))
    return;

  self->phrase = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (toggle), "phrase"));
  gtk_spin_button_set_value (self->amount, self->phrase == TS_PHRASE_ROLL ? 6 : 1);
  show_phrase (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
add_kinds (TsPhraseButton *self)
{
  GtkToggleButton *first = NULL;

  for (TsPhrase phrase = self->phrase;
       phrase < (self->is_condition ? TS_PHRASE_GIVE : G_N_ELEMENTS (labels)); phrase++)
    {
      GtkToggleButton *toggle =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (labels[phrase]), "use-underline", TRUE,
                        "active", !first, "hexpand", TRUE, "group", first, NULL);

      g_object_set_data (G_OBJECT (toggle), "phrase", GINT_TO_POINTER (phrase));
      g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_kind_toggled), self);
      gtk_box_append (self->kinds, GTK_WIDGET (toggle));
      first = first ? first : toggle;
    }
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  TsPhraseButton *self = data;

  if (!gtk_widget_get_first_child (GTK_WIDGET (self->kinds)))
    add_kinds (self);
  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  show_phrase (self);
}

static void
on_shown (TsPhraseButton *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

/* Each returns why it could not, or NULL. */
static char *
add_to_story (TsPhraseButton *self, const char *name, int amount)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_add_phrase (&edit,
                      &(TsAddress){ ts_editor_state_get_id (self->state), self->option,
                                    self->is_condition ? "if" : "set" },
                      self->phrase, name, amount);
  return ts_editor_state_commit (self->state, &edit, NULL, NULL) ? NULL
                                                                 : g_strdup (edit.error->message);
}

static char *
add_to_entry (TsPhraseButton *self, const char *name, int amount)
{
  g_autofree char *alone = ts_phrase_append ("", self->phrase, name, amount);
  g_autofree char *text =
      ts_phrase_append (gtk_editable_get_text (self->entry), self->phrase, name, amount);
  g_auto (TsSlip) slip = { 0 };
  g_autoptr (TsExpr) condition =
      ts_parse_condition (ts_editor_state_get_story (self->state), alone, &slip);

  if (condition)
    gtk_editable_set_text (self->entry, text);
  return g_steal_pointer (&slip.message);
}

static void
on_add (TsPhraseButton *self)
{
  g_autofree char *name = g_strdelimit (
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name)))), " -", '_');
  g_autofree char *refusal = NULL;

  gtk_spin_button_update (self->amount);
  refusal = !*name ? g_strdup (_ ("Type a name, or pick one from the list."))
                   : (self->entry ? add_to_entry : add_to_story) (
                         self, name, gtk_spin_button_get_value_as_int (self->amount));
  ts_label_show_line (self->error, refusal);
  if (refusal)
    return;

  gtk_menu_button_popdown (self->button);
  if (self->entry)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
      gtk_editable_set_position (self->entry, -1);
    }
}

static void
on_known_activated (TsPhraseButton *self, GtkListBoxRow *row)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name),
                         gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
  gtk_entry_grab_focus_without_selecting (self->name);
  if (ts_phrase_get_type (self->phrase) == TS_TYPE_BOOLEAN)
    on_add (self);
}

TsPhraseButton *
ts_phrase_button_new (const char *key)
{
  TsPhraseButton *self = g_object_new (TS_TYPE_PHRASE_BUTTON, NULL);
  gboolean is_condition = g_str_equal (key, "if");
  const char *name = is_condition ? _ ("Pick a Condition") : _ ("Pick an Effect");

  self->is_condition = is_condition;
  self->phrase = is_condition ? TS_PHRASE_HAS : TS_PHRASE_GIVE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), name);
  ts_access_set_name (self->button, name);
  return self;
}

TsPhraseButton *
ts_phrase_button_new_for_entry (TsEditorState *state, GtkEditable *entry)
{
  TsPhraseButton *self = ts_phrase_button_new ("if");

  self->state = g_object_ref (state);
  self->entry = entry;
  return self;
}

void
ts_phrase_button_set_place (TsPhraseButton *self, TsEditorState *state, int option)
{
  g_set_object (&self->state, state);
  self->option = option;
}

TS_DEFINE_FINALIZE (TsPhraseButton, ts_phrase_button, state, g_object_unref)

static void
ts_phrase_button_class_init (TsPhraseButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_phrase_button_finalize;
  TS_TEMPLATE_SET (klass, "editor/phrase-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPhraseButton, button, kinds, amount, name, known_scroller, known,
                        error);
  TS_TEMPLATE_CALLBACKS (klass, on_add, on_known_activated);
}

static void
ts_phrase_button_init (TsPhraseButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
  g_signal_connect_object (gtk_menu_button_get_popover (self->button), "show",
                           G_CALLBACK (on_shown), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

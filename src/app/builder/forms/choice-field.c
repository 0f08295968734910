#include "app/builder/forms/choice-field.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"

#define MAX_LABEL 38

struct _TsChoiceField
{
  GtkBox parent_instance;

  TsSettlementView *view;
  TsChoicesFunc list;
  char *action;
  GMenu *menu; /* while it is being filled */

  GtkLabel *caption, *chosen;
  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (TsChoiceField, ts_choice_field, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_CAPTION,
  PROP_ACTION,
};

void
ts_choice_field_add (TsChoiceField *self, const char *label, guint number)
{
  g_autofree char *shortened = ts_words_shorten (label, MAX_LABEL);
  g_autoptr (GString) literal = g_string_new (shortened);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target (item, self->action, "u", number);
  g_menu_append_item (self->menu, item);
}

typedef struct
{
  char *name;
  guint id;
} Candidate;

static void
candidate_clear (Candidate *self)
{
  g_free (self->name);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const Candidate *) a)->name, ((const Candidate *) b)->name);
}

void
ts_choice_field_add_people (TsChoiceField *self, TsSuitsFunc suits)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  g_autoptr (GArray) candidates = TS_ARRAY_NEW (Candidate, candidate_clear);

  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) &&
        suits (town, person, ts_settlement_view_get_thing (self->view).id))
      {
        g_autofree char *name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, person->id);
        g_autofree char *role = ts_settlement_dup_text (town, TS_PART_PERSON_ROLE, person->id);

        TS_APPEND (candidates, Candidate, g_strjoin (", ", name, *role ? role : NULL, NULL),
                   person->id);
      }
  g_array_sort (candidates, compare_candidates);
  for (TS_EACH (const Candidate, candidate, candidates))
    ts_choice_field_add (self, candidate->name, candidate->id);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  TsChoiceField *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  self->menu = menu;
  self->list (self, ts_settlement_view_get_settlement (self->view),
              ts_settlement_view_get_thing (self->view).id);
  self->menu = NULL;

  /* With an action that does not exist, it is greyed out. */
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("Nothing to choose from"), "none");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
ts_choice_field_show (TsChoiceField *self, TsSettlementView *view, TsChoicesFunc list,
                      const char *chosen)
{
  const char *caption = gtk_label_get_text (self->caption);
  g_autofree char *spoken = NULL;

  g_set_object (&self->view, view);
  self->list = list;
  if (chosen)
    ts_rows_set_text (self->chosen, chosen);

  spoken = g_strconcat (caption, *caption ? ": " : "", gtk_label_get_text (self->chosen), NULL);
  ts_rows_set_name (GTK_WIDGET (self->button), spoken);
  ts_rows_set_name (gtk_widget_get_first_child (GTK_WIDGET (self->button)), spoken);
  gtk_widget_set_visible (GTK_WIDGET (self), !ts_settlement_view_is_for_players (view));
}

static void
ts_choice_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsChoiceField *self = TS_CHOICE_FIELD (object);

  if (id == PROP_ACTION)
    {
      g_free (self->action);
      self->action = g_value_dup_string (value);
    }
  else
    ts_rows_set_text (id == PROP_LABEL ? self->chosen : self->caption, g_value_get_string (value));
}

static void
ts_choice_field_finalize (GObject *object)
{
  g_clear_object (&TS_CHOICE_FIELD (object)->view);
  g_free (TS_CHOICE_FIELD (object)->action);
  G_OBJECT_CLASS (ts_choice_field_parent_class)->finalize (object);
}

static void
ts_choice_field_class_init (TsChoiceFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ts_choice_field_set_property;
  G_OBJECT_CLASS (klass)->finalize = ts_choice_field_finalize;
  ts_property_install (klass, PROP_LABEL, string, "label", NULL, G_PARAM_WRITABLE);
  ts_property_install (klass, PROP_CAPTION, string, "caption", NULL, G_PARAM_WRITABLE);
  ts_property_install (klass, PROP_ACTION, string, "action", NULL, G_PARAM_WRITABLE);
  TS_TEMPLATE_SET (klass, "builder/forms/choice-field.ui");
  TS_TEMPLATE_CHILDREN (klass, TsChoiceField, caption, chosen, button);
}

static void
ts_choice_field_init (TsChoiceField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, fill_menu, self, NULL);
}

/* The settlement itself: its name, date, ruler and roads, and what it was rolled from. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/character-picker.h"
#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "document/settlement/character.h"
#include "formats/settlement/export/phrases.h"

struct _TsTownForm
{
  GtkBox parent_instance;

  gboolean updating;
  guint64 shown_seed;
  TsSettlement *town;
  TsCharacterPicker *picker; /* made when it is first unfolded */

  TsTextField *town_name, *population, *town_notes;
  GtkLabel *date, *seed_note;
  TsLinkList *ruler, *roads;
  GtkWidget *terrain_box, *seed_box;
  GtkExpander *more;
  GtkDropDown *terrain;
  GtkStringList *terrains;
  GtkEditable *seed;
};

G_DEFINE_FINAL_TYPE (TsTownForm, ts_town_form, GTK_TYPE_BOX)

static void
on_terrain (TsTownForm *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.terrain", "u",
                                gtk_drop_down_get_selected (self->terrain));
}

static void
on_chosen (TsTownForm *self)
{
  gtk_widget_activate_action_variant (
      GTK_WIDGET (self), "win.character",
      ts_character_to_variant (ts_character_picker_get (self->picker)));
}

static void
show_character (TsTownForm *self)
{
  if (self->picker)
    ts_character_picker_show (self->picker, self->town->lexicon, ts_character_of (self->town));
  gtk_widget_set_visible (GTK_WIDGET (self->more), !self->town->is_for_players);
}

static void
on_expanded (TsTownForm *self)
{
  g_autoptr (GtkBuilder) ui = NULL;

  if (self->picker)
    return;

  g_type_ensure (TS_TYPE_CHARACTER_PICKER);
  ui = ts_ui_load ("builder/forms/town-character.ui");
  self->picker = ts_ui_get (ui, "picker");
  gtk_expander_set_child (self->more, ts_ui_get (ui, "box"));
  ts_signal_connect (self->picker, "chosen", on_chosen, self);
  show_character (self);
}

static void
on_seed (TsTownForm *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.seed", "s",
                              gtk_editable_get_text (self->seed));
}

static void
show_roads (TsTownForm *self, const TsSettlement *town)
{
  ts_link_list_begin (self->roads);
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    {
      g_autofree char *about = ts_neighbour_describe (neighbour);

      ts_link_list_add_thing (self->roads, town, (TsThing){ TS_KIND_NEIGHBOUR, neighbour->id },
                              NULL, about);
      if (!town->is_for_players && !neighbour->is_origin)
        ts_link_list_add_button (self->roads, "ts-die-symbolic", _ ("Roll This Neighbour"),
                                 "win.roll-neighbour", g_variant_new_uint32 (neighbour->id));
    }
  ts_link_list_end (self->roads);
}

static void
show_source (TsTownForm *self, const TsSettlement *town)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, town->seed);
  g_autofree char *note =
      town->first_size == town->size
          ? g_strdup (_ ("The same seed, size and tables roll the same settlement."))
          : g_strdup_printf (_ ("This seed rolled it as a %s, and it has grown since."),
                             ts_size_get_label (town->first_size));

  self->updating = TRUE;
  gtk_drop_down_set_selected (self->terrain, town->terrain);
  self->updating = FALSE;

  if (self->shown_seed != town->seed)
    gtk_editable_set_text (self->seed, seed);
  self->shown_seed = town->seed;
  ts_rows_set_text (self->seed_note, note);
  gtk_widget_set_visible (self->terrain_box, !town->is_for_players);
  gtk_widget_set_visible (self->seed_box, !town->is_for_players);
}

void
ts_town_form_show (TsTownForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  g_autofree char *date = ts_settlement_describe_date (town);
  g_autofree char *today = g_strdup_printf (_ ("Today: %s"), date);

  ts_text_field_show (self->town_name, view, (TsTyped){ TS_PART_TOWN_NAME });
  ts_text_field_show (self->population, view, (TsTyped){ TS_TYPED_POPULATION });
  ts_text_field_show (self->town_notes, view, (TsTyped){ TS_PART_TOWN_NOTES });
  ts_rows_set_text (self->date, today);

  /* A window's first frame need not wait for this link, which then comes with the roads. */
  ts_link_list_begin (self->ruler);
  if (town->plan || gtk_widget_get_mapped (GTK_WIDGET (self)))
    ts_link_list_add_person (self->ruler, town, town->ruler);
  ts_link_list_end (self->ruler);
  show_roads (self, town);
  show_source (self, town);

  g_clear_pointer (&self->town, ts_settlement_unref);
  self->town = ts_settlement_ref (ts_settlement_view_get_settlement (view));
  show_character (self);
}

TS_DEFINE_FINALIZE (TsTownForm, ts_town_form, town, ts_settlement_unref)

static void
ts_town_form_class_init (TsTownFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_town_form_finalize;
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/town-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTownForm, town_name, population, town_notes, date, seed_note,
                        ruler, roads, terrain_box, seed_box, terrain);
  TS_TEMPLATE_CHILDREN (klass, TsTownForm, terrains, seed, more);
  TS_TEMPLATE_CALLBACKS (klass, on_terrain, on_seed, on_expanded);
}

static void
ts_town_form_init (TsTownForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->terrain);

  self->shown_seed = G_MAXUINT64;
  self->updating = TRUE;
  for (TsTerrain terrain = 0; terrain < TS_N_TERRAINS; terrain++)
    gtk_string_list_append (self->terrains, ts_terrain_get_label (terrain));
  self->updating = FALSE;
}

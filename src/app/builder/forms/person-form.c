/* A notable: who they are, where to find them, and what they are to others. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/choice-field.h"
#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"

struct _TsPersonForm
{
  GtkBox parent_instance;

  TsTextField *name, *role, *age, *look, *trait, *wants, *notes;
  GtkLabel *standing;
  GtkWidget *seen, *tools;
  TsLinkList *links, *ties;
  TsChoiceField *add_tie, *presence, *faction, *keep;
};

TS_DEFINE_TEMPLATE_TYPE (TsPersonForm, ts_person_form, GTK_TYPE_BOX)

static const char *
describe_presence (TsPresence presence)
{
  return presence == TS_PRESENCE_HERE   ? C_ ("whereabouts", "Here")
         : presence == TS_PRESENCE_DEAD ? C_ ("whereabouts", "Dead")
                                        : C_ ("whereabouts", "Departed");
}

static void
list_presences (TsChoiceField *field, const TsSettlement *town, guint person)
{
  for (TsPresence presence = 0; presence <= TS_PRESENCE_LEFT; presence++)
    ts_choice_field_add (field, describe_presence (presence), presence);
}

static void
list_factions (TsChoiceField *field, const TsSettlement *town, guint person)
{
  ts_choice_field_add (field, _ ("No Faction"), 0);
  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_FACTION_NAME, faction->id);

      ts_choice_field_add (field, name, faction->id);
    }
}

static void
list_places (TsChoiceField *field, const TsSettlement *town, guint person)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);

  for (guint i = 0; i < places->len; i++)
    {
      const TsPlace *place = places->pdata[i];
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_NAME, place->id);
      g_autofree char *label = g_strdup_printf ("%u. %s", i + 1, name);

      if (place->keeper != person)
        ts_choice_field_add (field, label, place->id);
    }
}

static gboolean
is_untied (const TsSettlement *town, const TsPerson *other, guint person)
{
  return other->id != person && !ts_settlement_find_tie (town, person, other->id);
}

static void
list_untied (TsChoiceField *field, const TsSettlement *town, guint person)
{
  ts_choice_field_add_people (field, is_untied);
}

static void
show_texts (TsPersonForm *self, TsSettlementView *view, guint id)
{
  TsTextField *const fields[] = { self->name, self->role,  self->trait,
                                  self->look, self->wants, self->notes };
  gboolean is_locked = ts_settlement_is_locked (ts_settlement_view_get_settlement (view),
                                                (TsThing){ TS_KIND_PERSON, id });

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      ts_text_field_show (fields[i], view, (TsTyped){ TS_PART_PERSON_NAME + (int) i, id });
      ts_text_field_set_locked (fields[i], is_locked);
    }
  ts_text_field_show (self->age, view, (TsTyped){ TS_TYPED_AGE, id });
}

static void
show_links (TsPersonForm *self, const TsSettlement *town, const TsPerson *person)
{
  const TsPlace *kept = ts_settlement_find_kept_place (town, person->id);
  const TsFaction *faction = ts_settlement_find_faction (town, person->faction);
  g_autofree char *address = person->lot && ts_person_is_here (person)
                                 ? ts_settlement_dup_address (town, person->lot)
                                 : NULL;

  ts_link_list_begin (self->links);
  ts_link_list_add_thing (self->links, town,
                          (TsThing){ TS_KIND_PLACE, kept ? kept->id : person->place }, NULL,
                          kept ? _ ("Keeps this place") : _ ("Works here"));
  if (address)
    ts_link_list_add (self->links, address, _ ("Lives here"), "win.select-house",
                      g_variant_new ("(ub)", person->lot, TRUE));
  if (faction)
    ts_link_list_add_thing (self->links, town, (TsThing){ TS_KIND_FACTION, faction->id }, NULL,
                            faction->leader == person->id ? _ ("Leads this faction")
                                                          : _ ("Belongs to this faction"));
  ts_link_list_end (self->links);
}

static void
add_tie (TsPersonForm *self, const TsSettlement *town, const TsTie *tie, guint person)
{
  TsThing other = { TS_KIND_PERSON, ts_tie_get_other (tie, person) };
  g_autofree char *name = ts_settlement_dup_name (town, other);
  g_autofree char *title =
      g_strdup_printf ("%s: %s", ts_tie_kind_get_label (ts_tie_get_kind (tie, person)), name);
  g_autofree char *text = ts_settlement_dup_text (town, TS_PART_TIE, tie->id);
  g_autofree char *about = tie->is_secret && !ts_settlement_is_secret (town, other)
                               ? g_strjoin (" · ", _ ("Secret"), text, NULL)
                               : NULL;

  ts_link_list_add_thing (self->ties, town, other, title, about ? about : text);
  if (!town->is_for_players)
    ts_link_list_add_button (self->ties, "document-edit-symbolic", _ ("Edit the Tie"), "win.select",
                             g_variant_new ("(uub)", TS_KIND_TIE, tie->id, TRUE));
}

/* NULL for most. */
static char *
describe_standing (const TsSettlement *town, const TsPerson *person)
{
  if (!ts_person_is_here (person))
    return ts_person_describe (person, town);
  return g_strdup (person->id == town->ruler ? _ ("Rules the settlement")
                   : person->is_visitor      ? _ ("Passing through")
                                             : NULL);
}

void
ts_person_form_show (TsPersonForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsPerson *person = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *standing = describe_standing (town, person);
  g_autofree char *faction = ts_settlement_dup_text (town, TS_PART_FACTION_NAME, person->faction);

  show_texts (self, view, person->id);
  ts_rows_set_text (self->standing, standing);
  show_links (self, town, person);

  ts_link_list_begin (self->ties);
  for (TS_EACH (const TsTie, tie, town->ties))
    if (ts_tie_get_other (tie, person->id))
      add_tie (self, town, tie, person->id);
  ts_link_list_end (self->ties);

  ts_choice_field_show (self->add_tie, view, list_untied, NULL);
  ts_choice_field_show (self->presence, view, list_presences, describe_presence (person->presence));
  ts_choice_field_show (self->faction, view, list_factions, *faction ? faction : _ ("No Faction"));
  ts_choice_field_show (self->keep, view, list_places, NULL);
  gtk_widget_set_visible (self->seen, !town->is_for_players);
  gtk_widget_set_visible (self->tools, !town->is_for_players);
}

static void
ts_person_form_class_init (TsPersonFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_CHOICE_FIELD, TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/person-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPersonForm, name, role, age, look, trait, wants, notes, standing,
                        seen, tools);
  TS_TEMPLATE_CHILDREN (klass, TsPersonForm, links, ties, add_tie, presence, faction, keep);
}

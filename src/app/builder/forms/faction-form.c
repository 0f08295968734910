/* A faction: what it wants, how it fares, and who is in it. */
#include "app/builder/forms/forms.h"

#include "app/builder/forms/choice-field.h"
#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsFactionForm
{
  GtkBox parent_instance;

  TsTextField *name, *aim;
  GtkLabel *strength;
  GtkWidget *level;
  TsLinkList *opponent, *leader, *members;
  TsChoiceField *choose_leader, *add_member;
};

TS_DEFINE_TEMPLATE_TYPE (TsFactionForm, ts_faction_form, GTK_TYPE_BOX)

static gboolean
is_outsider (const TsSettlement *town, const TsPerson *person, guint faction)
{
  return person->faction != faction;
}

static gboolean
is_member (const TsSettlement *town, const TsPerson *person, guint faction)
{
  return person->faction == faction &&
         ts_settlement_find_faction (town, faction)->leader != person->id;
}

static void
list_outsiders (TsChoiceField *field, const TsSettlement *town, guint faction)
{
  ts_choice_field_add_people (field, is_outsider);
}

static void
list_leaders (TsChoiceField *field, const TsSettlement *town, guint faction)
{
  ts_choice_field_add_people (field, is_member);
  ts_choice_field_add_people (field, is_outsider);
}

void
ts_faction_form_show (TsFactionForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsFaction *faction = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *other_aim =
      ts_settlement_dup_text (town, TS_PART_FACTION_AIM, faction->opponent);

  ts_text_field_show (self->name, view, (TsTyped){ TS_PART_FACTION_NAME, faction->id });
  ts_text_field_show (self->aim, view, (TsTyped){ TS_PART_FACTION_AIM, faction->id });
  ts_rows_set_text (self->strength, ts_faction_describe_strength (faction));
  g_object_set (self->level, "max-value", (double) TS_MAX_STRENGTH, "value",
                (double) faction->strength, NULL);

  ts_link_list_begin (self->opponent);
  ts_link_list_add_thing (self->opponent, town, (TsThing){ TS_KIND_FACTION, faction->opponent },
                          NULL, other_aim);
  ts_link_list_end (self->opponent);

  ts_link_list_begin (self->leader);
  ts_link_list_add_person (self->leader, town, faction->leader);
  ts_link_list_end (self->leader);

  ts_link_list_begin (self->members);
  for (TS_EACH (const TsPerson, person, town->people))
    if (is_member (town, person, faction->id))
      ts_link_list_add_person (self->members, town, person->id);
  ts_link_list_end (self->members);

  ts_choice_field_show (self->choose_leader, view, list_leaders, NULL);
  ts_choice_field_show (self->add_member, view, list_outsiders, NULL);
}

static void
ts_faction_form_class_init (TsFactionFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_CHOICE_FIELD, TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/faction-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsFactionForm, name, aim, strength, level, opponent, leader, members,
                        choose_leader, add_member);
}

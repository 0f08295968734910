/* What the atlas tells of each thing. An entry has items, each with a label, and each
 * of which may lead to another entry. The page itself links the names that stand in a text. */
#include "formats/settlement/export/atlas.h"

#include <glib/gi18n.h>

#include "formats/settlement/export/phrases.h"
#include "settlement/map/siting.h"
#include "settlement/map/streets.h"
#include "settlement/people/company.h"
#include "settlement/stock.h"

typedef struct
{
  JsonBuilder *builder;
  const TsSettlement *town;
  const TsEraMap *map;
} Writer;

static const char *const kind_names[TS_N_KINDS] = {
  [TS_KIND_TOWN] = "town",     [TS_KIND_PLACE] = "place",     [TS_KIND_EVENT] = "event",
  [TS_KIND_PERSON] = "person", [TS_KIND_FACTION] = "faction", [TS_KIND_NEIGHBOUR] = "road",
};

/* Takes the text. */
static void
put_text (const Writer *self, const char *name, char *text)
{
  if (text && *text)
    ts_json_put_string (self->builder, name, text);
  g_free (text);
}

/* A place goes by its number, since the gaps among ids would count those that are hidden. */
static char *
dup_key (const Writer *self, TsThing thing)
{
  const TsPlace *place =
      thing.kind == TS_KIND_PLACE ? ts_settlement_find (self->town, thing) : NULL;

  return g_strdup_printf ("%s-%u", kind_names[thing.kind],
                          place ? ts_settlement_get_number (self->town, place) : thing.id);
}

/* Takes the name and what is said under it. */
static void
begin_entry (const Writer *self, TsThing thing, char *name, char *about)
{
  json_builder_begin_object (self->builder);
  put_text (self, "key", dup_key (self, thing));
  ts_json_put_string (self->builder, "kind", kind_names[thing.kind]);
  ts_json_put_string (self->builder, "name", name);
  g_free (name);
  put_text (self, "about", about);
  if (ts_settlement_is_secret (self->town, thing))
    ts_json_put_string (self->builder, "secret", _ ("Secret"));
  ts_json_begin_array (self->builder, "items");
}

static void
end_entry (const Writer *self, const TsVec *at)
{
  json_builder_end_array (self->builder);
  if (at)
    {
      ts_json_begin_array (self->builder, "at");
      json_builder_add_int_value (self->builder, lround (at->x));
      json_builder_add_int_value (self->builder, lround (at->y));
      json_builder_end_array (self->builder);
    }
  json_builder_end_object (self->builder);
}

/* These three take their texts, and pass over what is empty or not there. */
static void
add_item (const Writer *self, const char *label, char *text, const char *price)
{
  if (!*text)
    {
      g_free (text);
      return;
    }
  json_builder_begin_object (self->builder);
  ts_json_put_string (self->builder, "label", label);
  put_text (self, "text", text);
  put_text (self, "price", g_strdup (price));
  json_builder_end_object (self->builder);
}

static void
add_part (const Writer *self, const char *label, TsPart part, guint id)
{
  add_item (self, label, ts_settlement_dup_text (self->town, part, id), NULL);
}

static void
add_link (const Writer *self, const char *label, TsKind kind, guint id, char *text)
{
  if (!id || !ts_settlement_find (self->town, (TsThing){ kind, id }))
    {
      g_free (text);
      return;
    }
  json_builder_begin_object (self->builder);
  ts_json_put_string (self->builder, "label", label);
  put_text (self, "to", dup_key (self, (TsThing){ kind, id }));
  put_text (self, "text", text);
  json_builder_end_object (self->builder);
}

static void
add_town (const Writer *self)
{
  g_autofree char *kind = ts_settlement_describe_kind (self->town);
  g_autofree char *population = ts_settlement_describe_population (self->town);
  g_autofree char *date = ts_settlement_describe_date (self->town);
  TsThing thing = { TS_KIND_TOWN, 0 };

  begin_entry (self, thing, ts_settlement_dup_name (self->town, thing),
               g_strjoin (" · ", kind, population, date, NULL));
  add_link (self, _ ("Ruler"), TS_KIND_PERSON, self->town->ruler, NULL);
  add_part (self, _ ("Notes"), TS_PART_TOWN_NOTES, 0);
  end_entry (self, NULL);
}

static void
add_rumours (const Writer *self, const TsPlace *place, gboolean is_true)
{
  for (TS_EACH (const TsRumour, rumour, self->town->rumours))
    if (rumour->place == place->id && rumour->is_true == is_true)
      add_part (self, is_true ? _ ("True rumour") : _ ("False rumour"), TS_PART_RUMOUR, rumour->id);
}

static void
add_place (const Writer *self, const TsPlace *place)
{
  const TsSettlement *town = self->town;
  g_autoptr (GArray) wares = ts_place_list_wares (place, town);
  TsThing thing = { TS_KIND_PLACE, place->id };
  gboolean is_sited = place->lot || place->block;
  TsVec at = is_sited ? ts_place_get_position (place, town->plan) : (TsVec){ 0 };

  begin_entry (self, thing, ts_settlement_dup_name (town, thing), g_strdup (place->entry));
  add_item (self, _ ("Address"), ts_place_dup_address (place, town), NULL);
  add_link (self, _ ("Keeper"), TS_KIND_PERSON, place->keeper, NULL);
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->place == place->id && person->id != place->keeper && ts_person_is_here (person))
      add_link (self, _ ("Also here"), TS_KIND_PERSON, person->id, NULL);
  add_part (self, _ ("Why here"), TS_PART_WHY, place->id);
  for (TS_EACH (const TsWare, ware, wares))
    add_item (self, ts_place_has_gossip (place, town) ? _ ("Fare") : _ ("Prices"),
              g_strdup (ware->item), ware->price);
  add_rumours (self, place, TRUE);
  add_rumours (self, place, FALSE);
  add_part (self, _ ("Hook"), TS_PART_HOOK, place->id);
  add_part (self, _ ("Notes"), TS_PART_NOTES, place->id);
  end_entry (self, is_sited ? &at : NULL);
}

static void
add_ties (const Writer *self, const TsPerson *person)
{
  for (TS_EACH (const TsTie, tie, self->town->ties))
    if (ts_tie_get_other (tie, person->id))
      {
        g_autofree char *label =
            g_strjoin (" · ", ts_tie_kind_get_label (ts_tie_get_kind (tie, person->id)),
                       tie->is_secret ? _ ("Secret") : NULL, NULL);

        add_link (self, label, TS_KIND_PERSON, ts_tie_get_other (tie, person->id),
                  ts_settlement_dup_text (self->town, TS_PART_TIE, tie->id));
      }
}

static void
add_person (const Writer *self, const TsPerson *person)
{
  const TsSettlement *town = self->town;
  TsThing thing = { TS_KIND_PERSON, person->id };
  gboolean has_home = person->lot && ts_person_is_here (person);
  TsVec at = has_home ? ts_plan_get_centre (
                            town->plan, ts_plan_get (town->plan, TS_LAYER_LOTS, person->lot - 1))
                      : (TsVec){ 0 };

  /* One whose workplace is hidden may live in it. */
  has_home &= !town->is_for_players || person->role.source;

  begin_entry (self, thing, ts_settlement_dup_name (town, thing),
               ts_person_describe (person, town));
  add_link (self, _ ("Works at"), TS_KIND_PLACE, person->place, NULL);
  if (has_home)
    add_item (self, _ ("Home"), ts_settlement_dup_address (town, person->lot), NULL);
  add_link (self, _ ("Faction"), TS_KIND_FACTION, person->faction, NULL);
  add_part (self, _ ("Looks"), TS_PART_PERSON_LOOK, person->id);
  add_part (self, _ ("Trait"), TS_PART_PERSON_TRAIT, person->id);
  add_part (self, _ ("Wants"), TS_PART_PERSON_WANTS, person->id);
  add_ties (self, person);
  add_part (self, _ ("Notes"), TS_PART_PERSON_NOTES, person->id);
  end_entry (self, has_home ? &at : NULL);
}

static void
add_faction (const Writer *self, const TsFaction *faction)
{
  TsThing thing = { TS_KIND_FACTION, faction->id };

  begin_entry (self, thing, ts_settlement_dup_name (self->town, thing),
               g_strdup (ts_faction_describe_strength (faction)));
  add_part (self, _ ("Aim"), TS_PART_FACTION_AIM, faction->id);
  add_link (self, _ ("Opposes"), TS_KIND_FACTION, faction->opponent, NULL);
  add_link (self, _ ("Leader"), TS_KIND_PERSON, faction->leader, NULL);
  for (TS_EACH (const TsPerson, person, self->town->people))
    if (person->faction == faction->id && person->id != faction->leader)
      add_link (self, _ ("Members"), TS_KIND_PERSON, person->id, NULL);
  end_entry (self, NULL);
}

static void
add_road (const Writer *self, const TsNeighbour *neighbour)
{
  TsThing thing = { TS_KIND_NEIGHBOUR, neighbour->id };
  TsVec at;

  begin_entry (self, thing, ts_settlement_dup_name (self->town, thing),
               ts_neighbour_describe (neighbour));
  end_entry (self, ts_atlas_find_signpost (self->map, neighbour->bearing, &at) ? &at : NULL);
}

static void
add_event (const Writer *self, const TsEvent *event)
{
  g_autofree char *date = ts_date_describe (event->year, event->month);
  gboolean is_to_come = ts_event_get_date (event) > ts_settlement_get_date (self->town);

  begin_entry (self, (TsThing){ TS_KIND_EVENT, event->id },
               g_strjoin (" · ", date, is_to_come ? _ ("To come") : NULL, NULL),
               ts_settlement_dup_text (self->town, TS_PART_EVENT, event->id));
  add_link (self, _ ("Place"), TS_KIND_PLACE, event->place, NULL);
  add_part (self, _ ("Cause"), TS_PART_CAUSE, event->id);
  end_entry (self, NULL);
}

void
ts_atlas_put_entries (JsonBuilder *builder, const TsSettlement *town, const TsEraMap *map)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (town);
  const Writer self = { builder, town, map };

  ts_json_begin_array (builder, "entries");
  add_town (&self);
  for (TS_EACH_POINTER (const TsPlace, place, places))
    add_place (&self, place);
  for (TS_EACH (const TsPerson, person, town->people))
    add_person (&self, person);
  for (TS_EACH (const TsFaction, faction, town->factions))
    add_faction (&self, faction);
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    add_road (&self, neighbour);
  for (TS_EACH (const TsEvent, event, town->history))
    if (event->text.source)
      add_event (&self, event);
  json_builder_end_array (builder);
}

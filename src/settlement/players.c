#include "settlement/players.h"

#include "settlement/english.h"
#include "settlement/linking.h"
#include "settlement/map/siting.h"
#include "settlement/mentions.h"
#include "settlement/people/folk.h"
#include "settlement/people/homes.h"
#include "settlement/secrets.h"

typedef struct
{
  const TsSettlement *from;
  TsSettlement *to;
  const TsSecrets *secrets;
  GHashTable *ids[TS_N_KINDS]; /* from the game master's to the players' */
} Copier;

static guint
get_id (const Copier *self, TsKind kind, guint id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->ids[kind], GUINT_TO_POINTER (id)));
}

/* Places keep theirs, by which scripts join the two versions. */
static void
number_things (Copier *self, TsKind kind)
{
  self->ids[kind] = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < ts_settlement_get_list (self->from, kind)->len; i++)
    {
      guint id = ts_settlement_get_id (self->from, kind, i);

      if (!ts_settlement_is_secret (self->from, (TsThing){ kind, id }))
        g_hash_table_insert (self->ids[kind], GUINT_TO_POINTER (id),
                             GUINT_TO_POINTER (kind == TS_KIND_PLACE
                                                   ? id
                                                   : g_hash_table_size (self->ids[kind]) + 1));
    }
}

/* As plain words, since the ids that it mentions are the game master's. */
static TsText
copy_words (const Copier *self, const char *source, const TsText *model)
{
  TsText text = { .is_edited = model->is_edited && source, .is_seen = model->is_seen };

  ts_text_set_source (&text, source);
  ts_text_spell_out (&text, self->from, NULL, (TsThing){ 0 });
  return text;
}

/* The sentences of a text lean on each other, so they go together, but for where a place stands. */
static TsText
copy_text (const Copier *self, const TsText *text)
{
  TsMention site;

  if (!ts_secrets_are_in_text (self->secrets, text))
    return copy_words (self, text->source, text);
  return copy_words (
      self, !text->is_edited && ts_mentions_find_site (text->source, &site) ? site.start : NULL,
      text);
}

static TsText
copy_name (const Copier *self, const TsText *name, const char *otherwise)
{
  TsText text = { 0 };

  if (!ts_secrets_are_in_name (self->secrets, name))
    return copy_words (self, name->source, name);
  ts_text_set_typed (&text, otherwise);
  return text;
}

/* An entry of the user's own may be a name too. */
static gboolean
is_entry_known (const Copier *self, const TsPlace *place)
{
  TsText entry = { 0 };
  gboolean is_known;

  ts_text_set_typed (&entry, place->entry);
  is_known = place->origin != TS_ORIGIN_CUSTOM || !ts_secrets_are_in_name (self->secrets, &entry);
  ts_text_clear (&entry);
  return is_known;
}

static void
copy_place (const Copier *self, const TsPlace *place)
{
  gboolean is_known = is_entry_known (self, place);
  g_autofree char *kind = ts_english_get_headword (is_known ? place->entry : "House");

  self->to->last_id = MAX (self->to->last_id, place->id);
  TS_APPEND (self->to->places, TsPlace, place->id,
             .name = copy_name (self, &place->name, *kind ? kind : place->entry),
             .why = copy_text (self, &place->why), .stock = copy_text (self, &place->stock),
             .keeper = get_id (self, TS_KIND_PERSON, place->keeper),
             .entry = g_ref_string_new (is_known ? place->entry : kind),
             .trade = g_ref_string_acquire (place->trade),
             .noun = g_ref_string_new (is_known ? place->noun : "house"),
             .origin = TS_ORIGIN_CUSTOM, .era = place->founded, .founded = place->founded,
             .year = place->year, .site = place->site, .look = place->look, .lot = place->lot,
             .block = place->block, .is_discovered = place->is_discovered);
}

static void
copy_person (const Copier *self, const TsPerson *person)
{
  /* The role of a secret place's keeper would name the place's trade. */
  gboolean has_secret_work =
      ts_settlement_is_secret (self->from, (TsThing){ TS_KIND_PLACE, person->place }) &&
      !person->role.is_edited && person->id != self->from->ruler;
  const TsText none = { 0 };

  TS_APPEND (
      self->to->people, TsPerson, ++self->to->last_person_id,
      .name = copy_name (self, &person->name, "Somebody"),
      .role = copy_text (self, has_secret_work ? &none : &person->role),
      .trait = copy_text (self, person->trait.is_seen && !has_secret_work ? &person->trait : &none),
      .look = copy_text (self, &person->look), .gender = person->gender, .has_age = TRUE,
      .born = person->born, .presence = person->presence, .until = person->until,
      .place = get_id (self, TS_KIND_PLACE, person->place),
      .faction = get_id (self, TS_KIND_FACTION, person->faction), .lot = person->lot,
      .is_head = person->is_head, .is_visitor = person->is_visitor, .is_child = person->is_child,
      .resident = person->resident, .is_discovered = person->is_discovered);
}

static void
copy_tie (const Copier *self, const TsTie *tie)
{
  guint from = get_id (self, TS_KIND_PERSON, tie->from),
        to = get_id (self, TS_KIND_PERSON, tie->to);

  if (from && to && !tie->is_secret && !ts_secrets_are_in_text (self->secrets, &tie->text))
    TS_APPEND (self->to->ties, TsTie, ++self->to->last_other_id,
               .text = copy_text (self, &tie->text), .from = from, .to = to, .kind = tie->kind);
}

static void
copy_faction (const Copier *self, const TsFaction *faction)
{
  TS_APPEND (
      self->to->factions, TsFaction, ++self->to->last_other_id,
      .name = copy_name (self, &faction->name, "A Faction"), .aim = copy_text (self, &faction->aim),
      .leader = get_id (self, TS_KIND_PERSON, faction->leader),
      .opponent = get_id (self, TS_KIND_FACTION, faction->opponent), .strength = faction->strength);
}

static gboolean
is_event_known (const TsSettlement *town, const TsSecrets *secrets, const TsEvent *event)
{
  return event->text.source && !event->is_secret &&
         ts_event_get_date (event) <= ts_settlement_get_date (town) &&
         !ts_settlement_is_secret (town, (TsThing){ TS_KIND_PLACE, event->place }) &&
         !ts_secrets_are_in_text (secrets, &event->text);
}

static void
copy_event (const Copier *self, const TsEvent *event)
{
  if (is_event_known (self->from, self->secrets, event))
    TS_APPEND (self->to->history, TsEvent, ++self->to->last_event_id,
               .text = copy_text (self, &event->text), .year = event->year, .month = event->month,
               .kind = event->kind, .place = get_id (self, TS_KIND_PLACE, event->place),
               .is_discovered = event->is_discovered);
}

/* Factions come first of those that share their ids, so that theirs are as numbered. */
static void
copy_things (const Copier *self)
{
  const TsSettlement *from = self->from;

  for (TS_EACH (const TsPlace, place, from->places))
    if (!place->is_secret)
      copy_place (self, place);
  for (TS_EACH (const TsPerson, person, from->people))
    if (!person->is_secret)
      copy_person (self, person);
  for (TS_EACH (const TsFaction, faction, from->factions))
    if (!faction->is_secret)
      copy_faction (self, faction);
  for (TS_EACH (const TsTie, tie, from->ties))
    copy_tie (self, tie);
  for (TS_EACH (const TsEvent, event, from->history))
    copy_event (self, event);
  for (TS_EACH (const TsNeighbour, neighbour, from->neighbours))
    TS_APPEND (self->to->neighbours, TsNeighbour, ++self->to->last_other_id,
               .name = copy_name (self, &neighbour->name, "Elsewhere"), .size = neighbour->size,
               .km = neighbour->km, .bearing = neighbour->bearing);
  for (TS_EACH (const TsMapName, named, from->map_names))
    TS_APPEND (self->to->map_names, TsMapName, ++self->to->last_other_id,
               .name = copy_name (self, &named->name, "Unnamed"), .what = named->what,
               .index = named->index);
  for (TS_EACH (const TsStreet, street, from->streets))
    TS_APPEND (self->to->streets, TsStreet, street->id,
               .name = copy_name (self, &street->name, "The Street"));
}

/* A table may hold the names, hooks and notes of places, rolled or not. */
static TsTableSet *
make_empty_tables (const TsTableSet *model)
{
  g_autoptr (TsTable) table = ts_table_new ();
  TsTable *tables[TS_N_SIZES];

  ts_table_add_entry (table, &(TsEntry){ (char *) "Place", 1 });
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    tables[size] = table;
  return ts_table_set_new (NULL, tables, model->bands, NULL);
}

static TsSettlement *
copy_site (const TsSettlement *from)
{
  g_autoptr (TsTableSet) tables = make_empty_tables (from->tables);
  TsSettlement *to = ts_settlement_new (tables, from->lexicon);

  to->is_for_players = TRUE;
  to->size = to->first_size = from->size;
  to->population = from->population;
  to->terrain = from->terrain;
  to->land = from->land;
  to->culture = from->culture;
  to->citadel_era = from->citadel_era;
  memcpy (to->wall_eras, from->wall_eras, sizeof to->wall_eras);
  g_array_append_vals (to->derelict, from->derelict->data, from->derelict->len);
  to->month = from->month;
  to->news_since = from->news_since;
  memcpy (to->eras, from->eras, sizeof to->eras);
  to->plan = ts_plan_ref (from->plan);
  to->street_ids = g_array_ref (from->street_ids);
  to->folk = ts_folk_ref (from->folk);
  g_array_append_vals (to->ruins, from->ruins->data, from->ruins->len);
  return to;
}

TsSettlement *
ts_settlement_for_players (const TsSettlement *self)
{
  static const TsKind numbered[] = { TS_KIND_PLACE, TS_KIND_PERSON, TS_KIND_FACTION };
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (self);
  g_autoptr (TsSettlement) linked = ts_settlement_copy (mapped);
  g_autoptr (TsSecrets) secrets = NULL;
  Copier copier = { linked, copy_site (linked) };

  ts_settlement_link (linked);
  copier.secrets = secrets = ts_secrets_new (linked);
  for (guint i = 0; i < G_N_ELEMENTS (numbered); i++)
    number_things (&copier, numbered[i]);

  copier.to->name = copy_words (&copier, linked->name.source, &linked->name);
  copier.to->ruler = get_id (&copier, TS_KIND_PERSON, linked->ruler);
  copy_things (&copier);
  ts_settlement_house_people (copier.to);

  for (guint i = 0; i < G_N_ELEMENTS (numbered); i++)
    g_hash_table_unref (copier.ids[numbered[i]]);
  return copier.to;
}

static gboolean
has_known_member (const TsSettlement *town, const TsFaction *faction)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (person->faction == faction->id && !person->is_secret)
      return TRUE;
  return FALSE;
}

/* The players' own version has its mentions spelt out, so it must be read as if it had been typed.
 * A role that is not typed goes with a hidden place, and names nothing. */
static void
take_as_typed (TsSettlement *town)
{
  for (TsTextIter at = { 0 }; ts_settlement_next_text (town, &at);)
    at.text->is_edited |= at.text->source && at.part != TS_PART_PERSON_ROLE;
}

/* The map comes first, so that what is hidden cannot change where the rest stands. */
TsSettlement *
ts_settlement_as_discovered (const TsSettlement *self)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (self);
  g_autoptr (TsSettlement) veiled = ts_settlement_copy (mapped);

  if (veiled->is_for_players)
    take_as_typed (veiled);
  for (TS_EACH (TsPlace, place, veiled->places))
    place->is_secret |= !place->is_discovered;
  for (TS_EACH (TsPerson, person, veiled->people))
    person->is_secret |= !person->is_discovered;
  for (TS_EACH (TsEvent, event, veiled->history))
    event->is_secret |= !event->is_discovered;
  for (TS_EACH (TsFaction, faction, veiled->factions))
    faction->is_secret |= !has_known_member (veiled, faction);
  return ts_settlement_for_players (veiled);
}

/* People and events are numbered from 1 as they are copied. */
TsThing
ts_settlement_find_original (const TsSettlement *self, TsThing theirs)
{
  g_autoptr (TsSettlement) mapped = ts_settlement_with_map (self);
  g_autoptr (TsSettlement) linked = ts_settlement_copy (mapped);
  g_autoptr (TsSecrets) secrets = NULL;
  guint n_known = 0;

  ts_settlement_link (linked);
  secrets = ts_secrets_new (linked);
  if (theirs.kind == TS_KIND_PERSON)
    for (TS_EACH (const TsPerson, person, linked->people))
      if (!person->is_secret && ++n_known == theirs.id)
        return (TsThing){ theirs.kind, person->id };
  if (theirs.kind == TS_KIND_EVENT)
    for (TS_EACH (const TsEvent, event, linked->history))
      if (is_event_known (linked, secrets, event) && ++n_known == theirs.id)
        return (TsThing){ theirs.kind, event->id };
  return theirs.kind == TS_KIND_PLACE ? theirs : (TsThing){ TS_KIND_TOWN, 0 };
}

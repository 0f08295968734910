#include "settlement/settlement.h"

#include "settlement/map/plan.h"
#include "settlement/mentions.h"
#include "settlement/people/folk.h"

const char *const ts_origin_names[] = { "rolled", "included", "landmark", "custom", NULL };

const char *const ts_event_kind_names[] = { "founding",  "growth",  "wall",     "citadel",
                                            "enclosure", "opening", "incident", "recent",
                                            "custom",    "news",    NULL };

const char *const ts_named_names[] = { "district", "gate", "water", "citadel", "close", NULL };

const TsSize ts_usual_wall_eras[TS_N_RINGS] = { TS_SIZE_SMALL_TOWN, TS_SIZE_SMALL_CITY,
                                                TS_SIZE_METROPOLIS };

/* Those with no offset have no TsText of their own. */
static const struct
{
  TsKind kind;
  gsize offset;
} parts[TS_N_PARTS] = {
  [TS_PART_NAME] = { TS_KIND_PLACE, offsetof (TsPlace, name) },
  [TS_PART_OWNER] = { TS_KIND_PLACE },
  [TS_PART_ROLE] = { TS_KIND_PLACE },
  [TS_PART_TRAIT] = { TS_KIND_PLACE },
  [TS_PART_WHY] = { TS_KIND_PLACE, offsetof (TsPlace, why) },
  [TS_PART_HOOK] = { TS_KIND_PLACE, offsetof (TsPlace, hook) },
  [TS_PART_NOTES] = { TS_KIND_PLACE, offsetof (TsPlace, notes) },
  [TS_PART_ENTRY] = { TS_KIND_PLACE },
  [TS_PART_EVENT] = { TS_KIND_EVENT, offsetof (TsEvent, text) },
  [TS_PART_TOWN_NAME] = { TS_KIND_TOWN, offsetof (TsSettlement, name) },
  [TS_PART_TOWN_NOTES] = { TS_KIND_TOWN, offsetof (TsSettlement, notes) },
  [TS_PART_STOCK] = { TS_KIND_PLACE, offsetof (TsPlace, stock) },
  [TS_PART_CAUSE] = { TS_KIND_EVENT, offsetof (TsEvent, cause) },
  [TS_PART_PERSON_NAME] = { TS_KIND_PERSON, offsetof (TsPerson, name) },
  [TS_PART_PERSON_ROLE] = { TS_KIND_PERSON, offsetof (TsPerson, role) },
  [TS_PART_PERSON_TRAIT] = { TS_KIND_PERSON, offsetof (TsPerson, trait) },
  [TS_PART_PERSON_LOOK] = { TS_KIND_PERSON, offsetof (TsPerson, look) },
  [TS_PART_PERSON_WANTS] = { TS_KIND_PERSON, offsetof (TsPerson, wants) },
  [TS_PART_PERSON_NOTES] = { TS_KIND_PERSON, offsetof (TsPerson, notes) },
  [TS_PART_TIE] = { TS_KIND_TIE, offsetof (TsTie, text) },
  [TS_PART_FACTION_NAME] = { TS_KIND_FACTION, offsetof (TsFaction, name) },
  [TS_PART_FACTION_AIM] = { TS_KIND_FACTION, offsetof (TsFaction, aim) },
  [TS_PART_RUMOUR] = { TS_KIND_RUMOUR, offsetof (TsRumour, text) },
  [TS_PART_NEIGHBOUR_NAME] = { TS_KIND_NEIGHBOUR, offsetof (TsNeighbour, name) },
  [TS_PART_STREET_NAME] = { TS_KIND_STREET, offsetof (TsStreet, name) },
  [TS_PART_MAP_NAME] = { TS_KIND_MAP_NAME, offsetof (TsMapName, name) },
};

static void
clear_texts (gpointer item, TsKind kind)
{
  for (TsPart part = 0; part < TS_N_PARTS; part++)
    if (parts[part].kind == kind && parts[part].offset)
      ts_text_clear (G_STRUCT_MEMBER_P (item, parts[part].offset));
}

static void
place_clear (gpointer item)
{
  TsPlace *self = item;

  g_clear_pointer (&self->entry, g_ref_string_release);
  g_clear_pointer (&self->trade, g_ref_string_release);
  g_clear_pointer (&self->noun, g_ref_string_release);
  clear_texts (self, TS_KIND_PLACE);
}

static void
event_clear (gpointer item)
{
  clear_texts (item, TS_KIND_EVENT);
}

static void
person_clear (gpointer item)
{
  clear_texts (item, TS_KIND_PERSON);
}

static void
faction_clear (gpointer item)
{
  clear_texts (item, TS_KIND_FACTION);
}

/* For the kinds that have one text, which each has where a street has its name. */
static void
text_clear (gpointer item)
{
  ts_text_clear (G_STRUCT_MEMBER_P (item, offsetof (TsStreet, name)));
}

G_STATIC_ASSERT (offsetof (TsTie, text) == offsetof (TsStreet, name) &&
                 offsetof (TsRumour, text) == offsetof (TsStreet, name) &&
                 offsetof (TsMapName, name) == offsetof (TsStreet, name) &&
                 offsetof (TsNeighbour, name) == offsetof (TsStreet, name));

static const struct
{
  TsPart name;
  gsize list;
  guint size;
  GDestroyNotify clear;
} kinds[TS_N_KINDS] = {
  { TS_PART_TOWN_NAME },
  { TS_PART_NAME, offsetof (TsSettlement, places), sizeof (TsPlace), place_clear },
  { TS_PART_EVENT, offsetof (TsSettlement, history), sizeof (TsEvent), event_clear },
  { TS_PART_PERSON_NAME, offsetof (TsSettlement, people), sizeof (TsPerson), person_clear },
  { TS_PART_TIE, offsetof (TsSettlement, ties), sizeof (TsTie), text_clear },
  { TS_PART_FACTION_NAME, offsetof (TsSettlement, factions), sizeof (TsFaction), faction_clear },
  { TS_PART_RUMOUR, offsetof (TsSettlement, rumours), sizeof (TsRumour), text_clear },
  { TS_PART_NEIGHBOUR_NAME, offsetof (TsSettlement, neighbours), sizeof (TsNeighbour), text_clear },
  { TS_PART_STREET_NAME, offsetof (TsSettlement, streets), sizeof (TsStreet), text_clear },
  { TS_PART_MAP_NAME, offsetof (TsSettlement, map_names), sizeof (TsMapName), text_clear },
};

static void
settlement_clear (TsSettlement *self)
{
  ts_table_set_unref (self->tables);
  ts_lexicon_unref (self->lexicon);
  g_clear_pointer (&self->plan, ts_plan_unref);
  g_clear_pointer (&self->street_ids, g_array_unref);
  g_clear_pointer (&self->folk, ts_folk_unref);
  g_array_unref (self->ruins);
  g_array_unref (self->derelict);
  clear_texts (self, TS_KIND_TOWN);
  for (TsKind kind = TS_KIND_PLACE; kind < TS_N_KINDS; kind++)
    g_array_unref (ts_settlement_get_list (self, kind));
}

static GArray *
copy_list (const GArray *list, guint size, GDestroyNotify clear)
{
  return g_array_append_vals (ts_array_new (size, clear), list ? list->data : NULL,
                              list ? list->len : 0);
}

static void
keep_string (char *string)
{
  if (string)
    g_ref_string_acquire (string);
}

TsSettlement *
ts_settlement_copy (const TsSettlement *self)
{
  TsSettlement *copy = g_atomic_rc_box_dup (sizeof *self, (TsSettlement *) self);

  ts_table_set_ref (copy->tables);
  ts_lexicon_ref (copy->lexicon);
  if (copy->plan)
    ts_plan_ref (copy->plan);
  if (copy->street_ids)
    g_array_ref (copy->street_ids);
  if (copy->folk)
    ts_folk_ref (copy->folk);
  copy->derelict = copy_list (self->derelict, sizeof (guint), NULL);
  copy->ruins = copy_list (self->ruins, sizeof (TsRuin), NULL);
  for (TsKind kind = TS_KIND_PLACE; kind < TS_N_KINDS; kind++)
    G_STRUCT_MEMBER (GArray *, copy, kinds[kind].list) =
        copy_list (ts_settlement_get_list (self, kind), kinds[kind].size, kinds[kind].clear);

  for (TsTextIter at = { 0 }; ts_settlement_next_text (copy, &at);)
    keep_string (at.text->source);
  for (TS_EACH (TsPlace, place, copy->places))
    {
      keep_string (place->entry);
      keep_string (place->trade);
      keep_string (place->noun);
    }
  return copy;
}

TsSettlement *
ts_settlement_new (TsTableSet *tables, TsLexicon *lexicon)
{
  TsSettlement model = { tables,
                         lexicon,
                         ts_lexicon_get_tone (lexicon),
                         ts_lexicon_get_culture (lexicon),
                         .citadel_era = TS_USUAL_CITADEL_ERA,
                         .month = 1 };

  memcpy (model.wall_eras, ts_usual_wall_eras, sizeof model.wall_eras);
  return ts_settlement_copy (&model);
}

void
ts_settlement_use_words (TsSettlement *self, TsLexicon *lexicon)
{
  g_autoptr (TsLexicon) old = self->lexicon;

  self->lexicon = ts_lexicon_ref (ts_lexicon_get_voice (lexicon, self->tone, self->culture));
}

TS_DEFINE_REF_FUNCS (TsSettlement, ts_settlement, settlement_clear)

void
ts_settlement_step (TsSettlement **self, TsSettlement *next)
{
  ts_settlement_unref (*self);
  *self = next;
}

/* Things */

GArray *
ts_settlement_get_list (const TsSettlement *self, TsKind kind)
{
  g_return_val_if_fail (kind > TS_KIND_TOWN && kind < TS_N_KINDS, NULL);
  return G_STRUCT_MEMBER (GArray *, self, kinds[kind].list);
}

static gpointer
get_item (const TsSettlement *self, TsKind kind, guint index)
{
  const GArray *list = ts_settlement_get_list (self, kind);

  g_assert (index < list->len);
  return list->data + (gsize) index * kinds[kind].size;
}

guint
ts_settlement_get_id (const TsSettlement *self, TsKind kind, guint index)
{
  return *(guint *) get_item (self, kind, index);
}

/* Ids mostly rise by one, so the search starts where that would put it. */
static int
find_index (const TsSettlement *self, TsThing thing)
{
  const GArray *list = thing.kind && thing.id ? ts_settlement_get_list (self, thing.kind) : NULL;
  guint index = list ? MIN (thing.id, list->len) : 0;

  for (guint i = 0; list && i < list->len; i++)
    {
      index = (index > 0 ? index : list->len) - 1;
      if (G_STRUCT_MEMBER (guint, list->data, (gsize) index * kinds[thing.kind].size) == thing.id)
        return (int) index;
    }
  return -1;
}

gpointer
ts_settlement_find (const TsSettlement *self, TsThing thing)
{
  int index = find_index (self, thing);

  return index < 0 ? NULL : get_item (self, thing.kind, index);
}

void
ts_settlement_drop (TsSettlement *self, TsThing thing)
{
  int index = find_index (self, thing);

  if (index >= 0)
    g_array_remove_index (ts_settlement_get_list (self, thing.kind), index);
}

gboolean *
ts_settlement_find_lock (const TsSettlement *self, TsThing thing)
{
  gpointer item = ts_settlement_find (self, thing);

  return item ? G_STRUCT_MEMBER_P (item, offsetof (TsStreet, is_locked)) : NULL;
}

gboolean *
ts_settlement_find_secrecy (const TsSettlement *self, TsThing thing)
{
  gpointer item = ts_settlement_find (self, thing);

  return item ? G_STRUCT_MEMBER_P (item, offsetof (TsStreet, is_secret)) : NULL;
}

gboolean
ts_kind_can_be_discovered (TsKind kind)
{
  return kind == TS_KIND_PLACE || kind == TS_KIND_PERSON || kind == TS_KIND_EVENT;
}

gboolean *
ts_settlement_find_discovery (const TsSettlement *self, TsThing thing)
{
  gpointer item = ts_kind_can_be_discovered (thing.kind) ? ts_settlement_find (self, thing) : NULL;

  if (!item)
    return NULL;
  return thing.kind == TS_KIND_PLACE    ? &((TsPlace *) item)->is_discovered
         : thing.kind == TS_KIND_PERSON ? &((TsPerson *) item)->is_discovered
                                        : &((TsEvent *) item)->is_discovered;
}

gboolean
ts_settlement_is_discovered (const TsSettlement *self, TsThing thing)
{
  const gboolean *discovery = ts_settlement_find_discovery (self, thing);

  return discovery && *discovery;
}

gboolean
ts_settlement_is_locked (const TsSettlement *self, TsThing thing)
{
  const gboolean *lock = ts_settlement_find_lock (self, thing);
  const TsPlace *kept =
      thing.kind == TS_KIND_PERSON ? ts_settlement_find_kept_place (self, thing.id) : NULL;

  return (lock && *lock) || (kept && kept->is_locked);
}

gboolean
ts_settlement_is_secret (const TsSettlement *self, TsThing thing)
{
  const gboolean *secrecy = ts_settlement_find_secrecy (self, thing);

  return secrecy && *secrecy;
}

TsPlace *
ts_settlement_get_place (const TsSettlement *self, guint index)
{
  return get_item (self, TS_KIND_PLACE, index);
}

TsEvent *
ts_settlement_get_event (const TsSettlement *self, guint index)
{
  return get_item (self, TS_KIND_EVENT, index);
}

TsPerson *
ts_settlement_get_person (const TsSettlement *self, guint index)
{
  return get_item (self, TS_KIND_PERSON, index);
}

TsPlace *
ts_settlement_find_place (const TsSettlement *self, guint id)
{
  return ts_settlement_find (self, (TsThing){ TS_KIND_PLACE, id });
}

TsEvent *
ts_settlement_find_event (const TsSettlement *self, guint id)
{
  return ts_settlement_find (self, (TsThing){ TS_KIND_EVENT, id });
}

TsPerson *
ts_settlement_find_person (const TsSettlement *self, guint id)
{
  return ts_settlement_find (self, (TsThing){ TS_KIND_PERSON, id });
}

TsFaction *
ts_settlement_find_faction (const TsSettlement *self, guint id)
{
  return ts_settlement_find (self, (TsThing){ TS_KIND_FACTION, id });
}

TsTie *
ts_settlement_find_tie (const TsSettlement *self, guint person, guint other)
{
  for (TS_EACH (TsTie, tie, self->ties))
    if ((tie->from == person && tie->to == other) || (tie->from == other && tie->to == person))
      return tie;
  return NULL;
}

TsPlace *
ts_settlement_find_kept_place (const TsSettlement *self, guint person)
{
  const TsPerson *keeper = ts_settlement_find_person (self, person);
  TsPlace *place = keeper ? ts_settlement_find_place (self, keeper->place) : NULL;

  return place && place->keeper == person ? place : NULL;
}

/* Texts */

TsKind
ts_part_get_kind (TsPart part)
{
  return part < TS_N_PARTS ? parts[part].kind : TS_KIND_TOWN;
}

TsPart
ts_kind_get_name_part (TsKind kind)
{
  return kinds[kind].name;
}

gboolean
ts_part_is_name (TsPart part)
{
  return part == TS_PART_NAME || part == TS_PART_OWNER || part == TS_PART_TOWN_NAME ||
         part == TS_PART_PERSON_NAME || part == TS_PART_FACTION_NAME ||
         part == TS_PART_NEIGHBOUR_NAME || part == TS_PART_STREET_NAME || part == TS_PART_MAP_NAME;
}

void
ts_settlement_resolve (const TsSettlement *self, TsPart *part, guint *id)
{
  if (*part >= TS_PART_OWNER && *part <= TS_PART_TRAIT)
    {
      const TsPlace *place = ts_settlement_find_place (self, *id);

      *part = TS_PART_PERSON_NAME + (*part - TS_PART_OWNER);
      *id = place ? place->keeper : 0;
    }
}

TsText *
ts_settlement_find_text (const TsSettlement *self, TsPart part, guint id)
{
  gconstpointer item;

  ts_settlement_resolve (self, &part, &id);
  if (part >= TS_N_PARTS || !parts[part].offset)
    return NULL;
  item = parts[part].kind ? ts_settlement_find (self, (TsThing){ parts[part].kind, id }) : self;
  return item ? G_STRUCT_MEMBER_P (item, parts[part].offset) : NULL;
}

char *
ts_settlement_dup_text (const TsSettlement *self, TsPart part, guint id)
{
  const TsText *text = ts_settlement_find_text (self, part, id);
  const TsPlace *place = part == TS_PART_ENTRY ? ts_settlement_find_place (self, id) : NULL;

  return place ? g_strdup (place->entry) : ts_mentions_render (self, text ? text->source : NULL);
}

char *
ts_settlement_dup_name (const TsSettlement *self, TsThing thing)
{
  return ts_settlement_dup_text (self, ts_kind_get_name_part (thing.kind), thing.id);
}

gboolean
ts_settlement_next_text (const TsSettlement *self, TsTextIter *iter)
{
  for (; iter->part < TS_N_PARTS; iter->part++, iter->next = 0)
    {
      TsKind kind = parts[iter->part].kind;

      if (parts[iter->part].offset &&
          iter->next < (kind ? ts_settlement_get_list (self, kind)->len : 1))
        {
          gconstpointer item = kind ? get_item (self, kind, iter->next) : self;

          iter->thing = (TsThing){ kind, kind ? *(const guint *) item : 0 };
          iter->text = G_STRUCT_MEMBER_P (item, parts[iter->part].offset);
          iter->next++;
          return TRUE;
        }
    }
  return FALSE;
}

/* Time */

TsSize
ts_settlement_find_era (const TsSettlement *self, guint year)
{
  TsSize size = self->size;

  while (size > 0 && self->eras[size].first_year > year)
    size--;
  return size;
}

guint
ts_settlement_get_today (const TsSettlement *self)
{
  return self->eras[self->size].last_year;
}

TsDate
ts_settlement_get_date (const TsSettlement *self)
{
  return TS_DATE (ts_settlement_get_today (self), self->month);
}

guint
ts_settlement_get_age (const TsSettlement *self, const TsPerson *person)
{
  return ts_person_get_age (person, ts_settlement_get_date (self));
}

TsDate
ts_event_get_date (const TsEvent *self)
{
  return TS_DATE (self->year, MAX (self->month, 1));
}

/* Places */

guint
ts_settlement_get_number (const TsSettlement *self, const TsPlace *place)
{
  guint number = 0;

  for (TS_EACH (const TsPlace, other, self->places))
    number += other->is_secret == place->is_secret ? other <= place : place->is_secret;
  return number;
}

GPtrArray *
ts_settlement_list_places (const TsSettlement *self)
{
  GPtrArray *places = g_ptr_array_sized_new (self->places->len);

  for (gboolean is_secret = FALSE; is_secret <= TRUE; is_secret++)
    for (TS_EACH (TsPlace, place, self->places))
      if (place->is_secret == is_secret)
        g_ptr_array_add (places, place);
  return places;
}

guint
ts_settlement_count_walls (const TsSettlement *self, TsSize size)
{
  guint count = 0;

  while (count < TS_N_RINGS && self->wall_eras[count] <= size)
    count++;
  return count;
}

guint
ts_settlement_get_ground (const TsSettlement *self)
{
  return 1U << self->terrain | TS_LAND_BIT (self->land);
}

guint
ts_settlement_count_namesakes (const TsSettlement *self, const TsPlace *place, TsSize era)
{
  guint count = 0;

  for (TS_EACH (const TsPlace, other, self->places))
    count +=
        (other->founded <= era || era == self->size) && g_str_equal (other->entry, place->entry);
  return count;
}

#include "formats/settlement/export/outline.h"

#include <glib/gi18n.h>

#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"
#include "settlement/people/company.h"
#include "settlement/stock.h"

#define DOT " · "

typedef struct
{
  GArray *blocks;
  const TsSettlement *town;
  TsCensus *census;
  TsSize era;          /* of an earlier one, only places and history are known */
  const char *section; /* the heading that waits for something to go under it */
} Outline;

static void
block_clear (TsBlock *block)
{
  g_free (block->text);
  g_free (block->label);
  g_free (block->facts);
  g_free (block->dice);
}

char *
ts_block_dup_lead (const TsBlock *self)
{
  /* Translators: a label, such as “Hook”, before its text. */
  return g_strdup_printf (C_ ("label", "%s:"), self->label);
}

/* Takes its texts. */
static void
add (Outline *self, TsBlock block)
{
  if (!*g_strstrip (block.text))
    {
      block_clear (&block);
      return;
    }
  if (self->section)
    TS_APPEND (self->blocks, TsBlock, TS_BLOCK_SECTION,
               g_strdup (g_steal_pointer (&self->section)));
  g_array_append_val (self->blocks, block);
}

static void
add_part (Outline *self, TsBlockKind kind, const char *label, TsPart part, guint id)
{
  add (self, (TsBlock){ kind, ts_settlement_dup_text (self->town, part, id), g_strdup (label) });
}

static void
add_line (Outline *self, const char *label, GString *text)
{
  add (self, (TsBlock){ TS_BLOCK_LINE, g_string_free (text, FALSE), g_strdup (label) });
}

/* Takes the item, and passes over one that is NULL or empty. */
static GString *
join (GString *list, const char *separator, char *item)
{
  if (item && *item)
    g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
  g_free (item);
  return list;
}

static char *
dup_name (const Outline *self, TsKind kind, guint id)
{
  return ts_settlement_dup_name (self->town, (TsThing){ kind, id });
}

static char *
dup_if (gboolean holds, const char *text)
{
  return holds ? g_strdup (text) : NULL;
}

/* People */

/* Each tie is told once, and one that is a hook is told as that. */
static void
add_ties (Outline *self, const TsPerson *person)
{
  GString *known = g_string_new (NULL), *secret = g_string_new (NULL);

  for (TS_EACH (const TsTie, tie, self->town->ties))
    {
      const TsPlace *place = ts_settlement_find_place (self->town, tie->place);
      gboolean has_left = !ts_person_is_here (ts_settlement_find_person (self->town, tie->from));

      if ((has_left ? tie->to : tie->from) == person->id &&
          !(place && place->hook.pattern == tie->pattern))
        join (tie->is_secret ? secret : known, " ",
              ts_settlement_dup_text (self->town, TS_PART_TIE, tie->id));
    }
  add_line (self, NULL, known);
  add_line (self, _ ("In secret"), secret);
}

static void
add_character (Outline *self, const TsPerson *person)
{
  add_part (self, TS_BLOCK_ASIDE, NULL, TS_PART_PERSON_TRAIT, person->id);
  if (self->era < self->town->size)
    return;
  add_part (self, TS_BLOCK_LINE, _ ("Looks"), TS_PART_PERSON_LOOK, person->id);
  add_part (self, TS_BLOCK_LINE, _ ("Wants"), TS_PART_PERSON_WANTS, person->id);
  add_ties (self, person);
  add_part (self, TS_BLOCK_NOTES, _ ("Notes"), TS_PART_PERSON_NOTES, person->id);
}

static void
add_person (Outline *self, const TsPerson *person)
{
  GString *facts = join (g_string_new (NULL), DOT, ts_person_describe (person, self->town));

  join (facts, DOT, dup_if (person->id == self->town->ruler, _ ("Ruler")));
  if (ts_person_is_here (person))
    join (facts, DOT, ts_settlement_dup_address (self->town, person->lot));
  join (facts, DOT, dup_if (person->is_secret, _ ("Secret")));
  add (self, (TsBlock){ TS_BLOCK_ENTRY, dup_name (self, TS_KIND_PERSON, person->id),
                        .facts = g_string_free (facts, FALSE) });
  add_character (self, person);
}

/* Keepers are with their places. Those who are gone are left out, unless the user wrote of them. */
static void
add_people (Outline *self)
{
  const TsSettlement *town = self->town;

  self->section = _ ("People");
  for (gboolean is_ruler = TRUE; is_ruler >= FALSE; is_ruler--)
    for (TS_EACH (const TsPerson, person, town->people))
      if ((person->id == town->ruler) == is_ruler &&
          (is_ruler || !ts_settlement_find_kept_place (town, person->id)) &&
          (ts_person_is_here (person) || ts_person_is_edited (person)))
        add_person (self, person);
}

static void
add_faction (Outline *self, const TsFaction *faction)
{
  GString *facts = g_string_new (ts_faction_describe_strength (faction));
  GString *members = g_string_new (NULL);

  join (facts, DOT, dup_if (faction->is_secret, _ ("Secret")));
  add (self, (TsBlock){ TS_BLOCK_ENTRY, dup_name (self, TS_KIND_FACTION, faction->id),
                        .facts = g_string_free (facts, FALSE) });
  add_part (self, TS_BLOCK_LINE, _ ("Aim"), TS_PART_FACTION_AIM, faction->id);
  add_part (self, TS_BLOCK_LINE, _ ("Opposes"), TS_PART_FACTION_NAME, faction->opponent);
  add_part (self, TS_BLOCK_LINE, _ ("Leader"), TS_PART_PERSON_NAME, faction->leader);
  for (TS_EACH (const TsPerson, person, self->town->people))
    if (person->faction == faction->id && person->id != faction->leader)
      join (members, ", ", dup_name (self, TS_KIND_PERSON, person->id));
  add_line (self, _ ("Members"), members);
}

/* Places */

static void
add_stock (Outline *self, const TsPlace *place)
{
  g_autoptr (GArray) wares = ts_place_list_wares (place, self->town);
  GString *list = g_string_new (NULL);

  for (TS_EACH (const TsWare, ware, wares))
    join (list, DOT,
          *ware->price ? g_strdup_printf ("%s (%s)", ware->item, ware->price)
                       : g_strdup (ware->item));
  add_line (self, ts_place_has_gossip (place, self->town) ? _ ("Fare") : _ ("Prices"), list);
}

static void
add_gossip (Outline *self, const TsPlace *place)
{
  g_autoptr (GArray) company = ts_census_list_company (self->census, place, 0);
  GString *list = g_string_new (NULL);

  for (TS_EACH (const TsResident, resident, company))
    join (list, DOT, ts_resident_describe (resident));
  add_line (self, _ ("Tonight"), list);
  for (TS_EACH (const TsRumour, rumour, self->town->rumours))
    if (rumour->place == place->id)
      add_part (self, TS_BLOCK_LINE, rumour->is_true ? _ ("True rumour") : _ ("False rumour"),
                TS_PART_RUMOUR, rumour->id);
}

static void
add_place (Outline *self, const TsPlace *place, guint number)
{
  const TsSettlement *town = self->town;
  const TsPerson *keeper = ts_settlement_find_person (town, place->keeper);
  GString *facts = g_string_new (place->entry), *dice = g_string_new (NULL);
  GString *owner = g_string_new (NULL);

  join (dice, DOT, town->is_for_players ? NULL : ts_place_describe_origin (place));
  join (dice, DOT, ts_place_describe_namesakes (place, town, town->size));
  join (facts, DOT, dup_if (place->is_secret, _ ("Secret")));
  join (facts, DOT, ts_place_dup_address (place, town));
  add (self, (TsBlock){ TS_BLOCK_ENTRY, dup_name (self, TS_KIND_PLACE, place->id), NULL,
                        g_string_free (facts, FALSE), g_string_free (dice, FALSE), number });

  if (keeper)
    {
      join (owner, ", ", dup_name (self, TS_KIND_PERSON, keeper->id));
      join (owner, ", ", ts_person_describe (keeper, town));
      join (owner, DOT, dup_if (keeper->is_secret && !place->is_secret, _ ("Secret")));
    }
  add_line (self, NULL, owner);
  if (keeper)
    add_character (self, keeper);
  add_part (self, TS_BLOCK_LINE, _ ("Why here"), TS_PART_WHY, place->id);
  if (self->era == town->size)
    add_stock (self, place);
  if (self->era == town->size && ts_place_has_gossip (place, town))
    add_gossip (self, place);
  add_part (self, TS_BLOCK_HOOK, _ ("Hook"), TS_PART_HOOK, place->id);
  add_part (self, TS_BLOCK_NOTES, _ ("Notes"), TS_PART_NOTES, place->id);
}

static void
add_places (Outline *self)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (self->town);

  self->section = _ ("Places");
  for (guint i = 0; i < places->len; i++)
    if (((const TsPlace *) places->pdata[i])->founded <= self->era)
      add_place (self, places->pdata[i], i + 1);
}

static void
add_houses (Outline *self)
{
  self->section = _ ("Census");
  for (guint lot = 0; ts_census_next_house (self->census, &lot);)
    {
      g_autofree char *address = ts_settlement_dup_address (self->town, lot);
      const GArray *household = ts_census_list (self->census, lot);
      GString *list = g_string_new (NULL);

      for (TS_EACH (const TsResident, resident, household))
        join (list, DOT, ts_resident_describe (resident));
      add_line (self, address, list);
    }
}

/* History */

static void
add_event (Outline *self, const TsEvent *event, gboolean is_news)
{
  gboolean is_to_come = ts_event_get_date (event) > ts_settlement_get_date (self->town);
  GString *marks = join (g_string_new (NULL), ", ", dup_if (event->is_secret, _ ("Secret")));
  GString *label = join (g_string_new (NULL), ", ", ts_date_describe (event->year, event->month));
  GString *lead = g_string_new (NULL);

  join (marks, ", ", dup_if (is_to_come, _ ("To come")));
  join (lead, "",
        is_news        ? g_strdup (label->str)
        : event->month ? ts_month_describe (event->month)
                       : NULL);
  join (label, ", ", g_strdup (marks->str));
  join (lead, ", ", g_string_free (marks, FALSE));
  if (lead->len > 0)
    g_string_append_c (lead, '.');
  add (self,
       (TsBlock){ TS_BLOCK_EVENT, ts_settlement_dup_text (self->town, TS_PART_EVENT, event->id),
                  g_string_free (label, FALSE), g_string_free (lead, lead->len == 0),
                  .number = is_news ? 0 : event->year });
}

static void
add_news (Outline *self, guint first_year)
{
  const TsSettlement *town = self->town;
  TsDate today = ts_settlement_get_date (town);
  TsDate first = first_year         ? TS_DATE (first_year, 1)
                 : town->news_since ? town->news_since + 1
                                    : today - 11;
  g_autofree char *name = dup_name (self, TS_KIND_TOWN, 0);

  add (self, (TsBlock){ TS_BLOCK_TITLE, g_strdup_printf (_ ("News from %s"), name),
                        .facts = ts_settlement_describe_date (town) });
  for (TS_EACH (const TsEvent, event, town->history))
    if (ts_event_get_date (event) >= first && ts_event_get_date (event) <= today)
      add_event (self, event, TRUE);
  if (self->blocks->len == 1)
    add_line (self, NULL, g_string_new (_ ("Nothing has happened that anybody will talk about.")));
}

static void
add_town (Outline *self)
{
  const TsSettlement *town = self->town;
  GString *facts = join (g_string_new (NULL), DOT, ts_settlement_describe_kind (town));

  join (facts, DOT, dup_if (town->land != TS_LAND_FARMLAND, ts_land_get_label (town->land)));
  join (facts, DOT, ts_settlement_describe_population (town));
  join (facts, DOT, ts_settlement_describe_date (town));
  add (self,
       (TsBlock){
           TS_BLOCK_TITLE, dup_name (self, TS_KIND_TOWN, 0), NULL, g_string_free (facts, FALSE),
           town->is_for_players ? NULL : ts_table_set_describe_dice (town->tables, town->size) });
  add_part (self, TS_BLOCK_NOTES, _ ("Notes"), TS_PART_TOWN_NOTES, 0);
  add_places (self);

  if (self->era == town->size)
    {
      add_people (self);
      self->section = _ ("Factions");
      for (TS_EACH (const TsFaction, faction, town->factions))
        add_faction (self, faction);
      self->section = _ ("Roads");
      for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
        add (self, (TsBlock){ TS_BLOCK_LINE, ts_neighbour_describe (neighbour),
                              dup_name (self, TS_KIND_NEIGHBOUR, neighbour->id) });
    }

  self->section = _ ("History");
  for (TS_EACH (const TsEvent, event, town->history))
    if (ts_settlement_find_era (town, event->year) <= self->era)
      add_event (self, event, FALSE);
}

GArray *
ts_settlement_outline (const TsSettlement *town, const TsExportOptions *options)
{
  g_autoptr (TsCensus) census = ts_census_new (town);
  Outline self = { TS_ARRAY_NEW (TsBlock, block_clear), town, census,
                   options->has_era ? MIN (options->era, town->size) : town->size };

  if (options->contents == TS_CONTENTS_NEWS)
    add_news (&self, options->news_year);
  else
    add_town (&self);
  if (options->contents == TS_CONTENTS_CENSUS)
    add_houses (&self);
  return self.blocks;
}

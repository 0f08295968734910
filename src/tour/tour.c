#include "tour/tour.h"

#include "base/words.h"
#include "settlement/map/map-names.h"
#include "settlement/map/siting.h"
#include "settlement/map/streets.h"
#include "story/story.h"
#include "tour/areas.h"
#include "tour/quest.h"

typedef struct
{
  TsPassages out;
  TsQuest quest;
  GArray *areas;
  GPtrArray *names; /* of the areas */
} Tour;

static const char *
get_area_id (Tour *self, guint index)
{
  return ts_passages_printf (&self->out, "area-%u", index + 1);
}

static const TsDistrict *
get_district (const Tour *self, const TsTourArea *area)
{
  const GArray *districts = self->out.town->plan->districts;

  return area->district < districts->len ? &g_array_index (districts, TsDistrict, area->district)
                                         : NULL;
}

static gboolean
is_name_used (const Tour *self, const char *name)
{
  return g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, NULL);
}

/* For the street of the first of its places whose street no other area has taken. */
static const char *
name_area (Tour *self, const TsTourArea *area)
{
  TsPassages *out = &self->out;
  const char *district = ts_passages_keep (
      out, ts_settlement_dup_map_name (out->town, TS_NAMED_DISTRICT, area->district));
  const char *quarter = *district ? district : NULL;
  const char *name =
      ts_passages_get (out, TS_PART_STREET_NAME, ts_settlement_get_lot_street (out->town, 1));

  if (quarter && !area->shares_district)
    return quarter;
  for (guint i = 0; i < area->n_places; i++)
    {
      name = ts_passages_get (out, TS_PART_STREET_NAME,
                              ts_place_get_street (area->places[i], out->town));
      name = quarter ? ts_passages_printf (out, "%s, %s", name, quarter) : name;
      if (*name && !is_name_used (self, name))
        return name;
    }
  if (area->n_places > 0)
    return ts_passages_printf (out, "%s, by %s", name,
                               ts_passages_mention (out, "place", area->places[0]));
  return *name ? name : "The Street";
}

static const char *
get_address (TsPassages *out, const TsPlace *place)
{
  return ts_passages_escape (out, ts_passages_keep (out, ts_place_dup_address (place, out->town)));
}

/* "the Green", as markup. */
static const char *
mention_area (Tour *self, guint index)
{
  g_autoptr (GString) name = g_string_new (self->names->pdata[index]);

  g_string_replace (name, "The ", "the ", 0);
  return ts_passages_escape (&self->out, name->str);
}

/* The founding, or else the latest that is common knowledge. */
static const char *
get_event (Tour *self, gboolean is_last)
{
  const TsSettlement *town = self->out.town;
  const TsEvent *event =
      town->history->len > 0 && !is_last ? ts_settlement_get_event (town, 0) : NULL;

  for (guint i = 1; i < town->history->len && is_last; i++)
    if (!ts_settlement_get_event (town, i)->is_secret &&
        ts_event_get_date (ts_settlement_get_event (town, i)) <= ts_settlement_get_date (town))
      event = ts_settlement_get_event (town, i);
  return event ? ts_passages_escape (&self->out,
                                     ts_passages_get (&self->out, TS_PART_EVENT, event->id))
               : "";
}

static void
write_arrival (Tour *self)
{
  TsPassages *out = &self->out;
  const TsSettlement *town = out->town;
  const char *name = ts_passages_get (out, TS_PART_TOWN_NAME, 0);
  g_autofree char *size = g_ascii_strdown (ts_size_get_name (town->size), -1);
  g_autofree char *population = ts_words_english_number (town->population);
  const char *founding = get_event (self, FALSE), *news = get_event (self, TRUE);
  guint n_ways = town->terrain == TS_TERRAIN_DRY ? 1 : 2;

  ts_passages_begin (out, "start", name, NULL, ts_passages_pick (out, "tour arrival", NULL, NULL),
                     ts_passages_printf (out, "It is a %s of %s people, %u years old.%s%s", size,
                                         population, ts_settlement_get_today (town),
                                         *founding ? " They tell its beginning like this. " : "",
                                         founding),
                     NULL);
  for (guint i = 0; i < n_ways; i++)
    ts_passages_offer (out, i ? "Arrive by water" : "Arrive by the road", i ? "water" : "road");

  for (guint i = 0; i < n_ways; i++)
    {
      ts_passages_begin (
          out, i ? "water" : "road", i ? "By Water" : "By the Road", NULL,
          ts_passages_pick (out, i ? "tour water" : "tour road", NULL, NULL),
          *news ? ts_passages_printf (out, "You soon have the news. %s", news) : "",
          self->quest.giver ? ts_passages_pick (out, "tour rumour", self->quest.giver, NULL) : "",
          NULL);
      ts_passages_offer (out, ts_passages_printf (out, "Walk to %s", mention_area (self, 0)),
                         get_area_id (self, 0));
      ts_quest_offer_guide (&self->quest);
    }
}

static const char *
describe_area (Tour *self, const TsTourArea *area)
{
  const TsDistrict *district = get_district (self, area);
  const char *kind = self->out.town->size <= TS_SIZE_VILLAGE ? "village"
                     : !district                             ? "old"
                     : district->quarter == TS_QUARTER_WATER ? "water quarter"
                                                             : ts_quarter_names[district->quarter];

  return ts_passages_pick (&self->out, ts_passages_printf (&self->out, "tour %s", kind), NULL,
                           NULL);
}

static void
write_area (Tour *self, guint index)
{
  TsPassages *out = &self->out;
  const TsTourArea *area = &g_array_index (self->areas, TsTourArea, index);

  ts_passages_begin (out, get_area_id (self, index), self->names->pdata[index], NULL,
                     describe_area (self, area), NULL);
  for (guint i = 0; i < area->n_places; i++)
    {
      const TsPlace *place = area->places[i];

      ts_passages_offer (
          out,
          ts_passages_printf (
              out, "%s (%s)",
              ts_passages_escape (out, ts_passages_get (out, TS_PART_NAME, place->id)),
              ts_passages_escape (out, place->noun)),
          ts_passages_get_id (out, place, NULL),
          place->is_secret ? ts_quest_get_secrets_known (&self->quest) : NULL);
    }
  for (guint i = 0; i < area->n_ways; i++)
    ts_passages_offer (out,
                       ts_passages_printf (out, "Walk to %s", mention_area (self, area->ways[i])),
                       get_area_id (self, area->ways[i]));
  ts_quest_offer_guide (&self->quest);
  if (index == 0 && !self->quest.giver)
    ts_passages_offer (out, "Look for a room", "end-stay");
  if (index == 0)
    ts_passages_offer (out, "Leave for good", "end-leave");
}

/* A rolled trait is what follows a name. One that the user wrote may be anything. */
static const char *
describe_owner (TsPassages *out, const TsPlace *place)
{
  g_autofree char *trait = ts_settlement_dup_text (out->town, TS_PART_TRAIT, place->id);
  const char *role = ts_passages_get (out, TS_PART_ROLE, place->id);
  const char *first = ts_passages_name (out, "first", place);

  if (!*trait || ts_settlement_find_text (out->town, TS_PART_TRAIT, place->id)->is_edited)
    return ts_passages_printf (out, "%s is the %s here. %s", first,
                               ts_passages_escape (out, *role ? role : "keeper"),
                               ts_passages_escape (out, trait));
  trait[0] = g_ascii_tolower (trait[0]);
  return ts_passages_printf (out, "%s, the %s here, %s.", first,
                             ts_passages_escape (out, *role ? role : "keeper"),
                             ts_passages_escape (out, trait));
}

static void
write_talk (TsPassages *out, const TsPlace *place, const char *topic, TsPart part)
{
  const char *told = ts_passages_get (out, part, place->id);

  ts_passages_begin (
      out, ts_passages_get_id (out, place, topic),
      ts_passages_printf (out, "%s: %s", ts_passages_get (out, TS_PART_NAME, place->id),
                          part == TS_PART_WHY ? "Its Past" : "The News"),
      NULL, ts_passages_pick (out, ts_passages_printf (out, "tour %s", topic), place, NULL),
      *told ? ts_passages_escape (out, told) : "It has simply always been here.", NULL);
  ts_passages_offer (out, "Go on", ts_passages_get_id (out, place, NULL));
}

static void
write_place (Tour *self, const TsPlace *place, guint area)
{
  TsPassages *out = &self->out;
  const char *id = ts_passages_get_id (out, place, NULL);
  gboolean has_hook = place->hook.source != NULL;

  ts_passages_begin (
      out, id, ts_passages_get (out, TS_PART_NAME, place->id), NULL,
      *get_address (out, place) ? ts_passages_printf (out, "*%s*", get_address (out, place)) : "",
      ts_passages_printf (
          out, "{if visited('%s')}%s waits to hear what else you want.{else}%s %s{end}", id,
          ts_passages_name (out, "first", place),
          ts_passages_pick (out, "tour greeting", place, NULL), describe_owner (out, place)),
      NULL);
  ts_passages_offer (out, "Ask how the place came to be here",
                     ts_passages_get_id (out, place, "past"));
  if (has_hook)
    ts_passages_offer (out,
                       ts_passages_printf (out, "Ask what is on %s’s mind",
                                           ts_passages_name (out, "first", place)),
                       ts_passages_get_id (out, place, "news"));
  ts_passages_offer (out, ts_passages_printf (out, "Go out to %s", mention_area (self, area)),
                     get_area_id (self, area));

  /* Last, so that the keys have no gaps while these are hidden. */
  ts_quest_offer (&self->quest, place);

  write_talk (out, place, "past", TS_PART_WHY);
  if (has_hook)
    write_talk (out, place, "news", TS_PART_HOOK);
}

static void
write_passages (Tour *self)
{
  TsPassages *out = &self->out;

  write_arrival (self);
  for (guint i = 0; i < self->areas->len; i++)
    {
      write_area (self, i);
      for (guint j = 0; j < g_array_index (self->areas, TsTourArea, i).n_places; j++)
        write_place (self, g_array_index (self->areas, TsTourArea, i).places[j], i);
    }
  ts_quest_write_passages (&self->quest);

  ts_passages_begin (out, "end-leave", "Passing Through", "lose",
                     ts_passages_pick (out, "tour leave", NULL, NULL), NULL);
  if (!self->quest.giver)
    ts_passages_begin (out, "end-stay", "Settled", "win",
                       ts_passages_pick (out, "tour stay", NULL, NULL), NULL);
}

char *
ts_tour_write (const TsSettlement *settlement)
{
  g_autoptr (TsSettlement) town = ts_settlement_with_map (settlement);
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) areas = ts_tour_find_areas (town);
  Tour self = { { town, .json = json, .strings = strings }, .areas = areas, .names = names };

  ts_writer_init (&self.out.writer, town, NULL, ts_random_stream (town->seed, "tour"));
  self.quest = ts_quest_cast (&self.out);
  for (TS_EACH (const TsTourArea, area, areas))
    g_ptr_array_add (names, (gpointer) name_area (&self, area));

  json_builder_begin_object (json);
  ts_json_put_int (json, "talestead", 1);
  ts_json_put_string (json, "title",
                      ts_passages_printf (&self.out, "A Stranger in %s",
                                          ts_passages_get (&self.out, TS_PART_TOWN_NAME, 0)));
  ts_json_put_string (json, "start", "start");
  ts_json_begin_object (json, "variables");
  ts_quest_put_variables (&self.quest);
  json_builder_end_object (json);
  ts_json_begin_object (json, "game");
  write_passages (&self);
  ts_passages_end (&self.out);
  json_builder_end_object (json);

  ts_writer_clear (&self.out.writer);
  return ts_json_to_text (json_builder_end_object (json), TRUE);
}

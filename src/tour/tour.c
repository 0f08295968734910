#include "tour/tour.h"

#include "base/words.h"
#include "settlement/map/siting.h"
#include "story/story.h"
#include "tour/areas.h"
#include "tour/quest.h"

typedef struct
{
  TsScript script;
  TsQuest quest;
  GArray *areas;
  GPtrArray *names; /* of the areas */
} Tour;

static const char *
get_area_id (Tour *self, guint index)
{
  return ts_script_printf (&self->script, "area-%u", index + 1);
}

static const TsDistrict *
get_district (const Tour *self, const TsTourArea *area)
{
  const GArray *districts = self->script.town->plan->districts;

  return area->district < districts->len ? &g_array_index (districts, TsDistrict, area->district)
                                         : NULL;
}

static void
name_areas (Tour *self)
{
  TsScript *script = &self->script;
  const GArray *streets = ts_lexicon_get_list (script->town->lexicon, "street name");
  guint n_streets = streets ? streets->len : 0, next = (guint) (script->town->seed % 97);

  for (guint i = 0; i < self->areas->len; i++)
    {
      const TsTourArea *area = &g_array_index (self->areas, TsTourArea, i);
      const TsDistrict *district = get_district (self, area);
      const char *name = district && *district->name ? district->name : NULL;

      if (!name || area->shares_district)
        {
          const char *street =
              i == 0      ? (script->town->size <= TS_SIZE_VILLAGE ? "The Green" : "The Square")
              : n_streets ? g_array_index (streets, TsWordLine, next++ % n_streets).text
                          : "The Street";

          name = name ? ts_script_printf (script, "%s, %s", street, name) : street;
        }
      g_ptr_array_add (self->names, (gpointer) name);
    }
}

/* "the Green", as markup. */
static const char *
mention_area (Tour *self, guint index)
{
  g_autoptr (GString) name = g_string_new (self->names->pdata[index]);

  g_string_replace (name, "The ", "the ", 0);
  return ts_script_escape (&self->script, name->str);
}

static const char *
get_event (Tour *self, gboolean is_last)
{
  const GArray *history = self->script.town->history;
  const TsEvent *event =
      history->len > (guint) is_last
          ? ts_settlement_get_event (self->script.town, is_last ? history->len - 1 : 0)
          : NULL;

  return event ? ts_script_escape (&self->script,
                                   ts_script_get (&self->script, TS_PART_EVENT, event->id))
               : "";
}

static void
write_arrival (Tour *self)
{
  TsScript *script = &self->script;
  const TsSettlement *town = script->town;
  const char *name = ts_script_get (script, TS_PART_TOWN_NAME, 0);
  g_autofree char *size = g_ascii_strdown (ts_size_get_name (town->size), -1);
  g_autofree char *population = ts_words_english_number (town->population);
  const char *founding = get_event (self, FALSE), *news = get_event (self, TRUE);
  guint n_ways = town->terrain == TS_TERRAIN_DRY ? 1 : 2;

  ts_script_begin (script, "start", name, NULL, ts_script_pick (script, "tour arrival", NULL, NULL),
                   ts_script_printf (script, "It is a %s of %s people, %u years old.%s%s", size,
                                     population, ts_settlement_get_today (town),
                                     *founding ? " They tell its beginning like this. " : "",
                                     founding),
                   NULL);
  for (guint i = 0; i < n_ways; i++)
    ts_script_offer (script, (TsScriptChoice){ i ? "Arrive by water" : "Arrive by the road",
                                               i ? "water" : "road" });
  ts_script_end (script);

  for (guint i = 0; i < n_ways; i++)
    {
      ts_script_begin (
          script, i ? "water" : "road", i ? "By Water" : "By the Road", NULL,
          ts_script_pick (script, i ? "tour water" : "tour road", NULL, NULL),
          *news ? ts_script_printf (script, "You soon have the news. %s", news) : "",
          self->quest.giver ? ts_script_pick (script, "tour rumour", self->quest.giver, NULL) : "",
          NULL);
      ts_script_offer (
          script, (TsScriptChoice){ ts_script_printf (script, "Walk to %s", mention_area (self, 0)),
                                    get_area_id (self, 0) });
      ts_quest_offer_guide (&self->quest);
      ts_script_end (script);
    }
}

static const char *
describe_area (Tour *self, const TsTourArea *area)
{
  const TsDistrict *district = get_district (self, area);
  const char *kind = self->script.town->size <= TS_SIZE_VILLAGE ? "village"
                     : !district                                ? "old"
                     : district->quarter == TS_QUARTER_WATER    ? "water quarter"
                                                             : ts_quarter_names[district->quarter];

  return ts_script_pick (&self->script, ts_script_printf (&self->script, "tour %s", kind), NULL,
                         NULL);
}

static void
write_area (Tour *self, guint index)
{
  TsScript *script = &self->script;
  const TsTourArea *area = &g_array_index (self->areas, TsTourArea, index);

  ts_script_begin (script, get_area_id (self, index), self->names->pdata[index], NULL,
                   describe_area (self, area), NULL);
  for (guint i = 0; i < area->n_places; i++)
    {
      const TsPlace *place = area->places[i];

      ts_script_offer (
          script,
          (TsScriptChoice){
              ts_script_printf (
                  script, "%s (%s)",
                  ts_script_escape (script, ts_script_get (script, TS_PART_NAME, place->id)),
                  ts_script_escape (script, place->noun)),
              ts_script_get_id (script, place, NULL),
              place->is_secret ? ts_quest_get_secrets_known (&self->quest) : NULL });
    }
  for (guint i = 0; i < area->n_ways; i++)
    ts_script_offer (script,
                     (TsScriptChoice){ ts_script_printf (script, "Walk to %s",
                                                         mention_area (self, area->ways[i])),
                                       get_area_id (self, area->ways[i]) });
  ts_quest_offer_guide (&self->quest);
  if (index == 0 && !self->quest.giver)
    ts_script_offer (script, (TsScriptChoice){ "Look for a room", "end-stay" });
  if (index == 0)
    ts_script_offer (script, (TsScriptChoice){ "Leave for good", "end-leave" });
  ts_script_end (script);
}

/* A rolled trait is what follows a name. One that the user wrote may be anything. */
static const char *
describe_owner (TsScript *script, const TsPlace *place)
{
  g_autofree char *trait = ts_settlement_dup_text (script->town, TS_PART_TRAIT, place->id);
  const char *role = ts_script_get (script, TS_PART_ROLE, place->id);
  const char *first = ts_script_name (script, "first", place);

  if (!*trait || place->texts[TS_PART_TRAIT].is_edited)
    return ts_script_printf (script, "%s is the %s here. %s", first,
                             ts_script_escape (script, *role ? role : "keeper"),
                             ts_script_escape (script, trait));
  trait[0] = g_ascii_tolower (trait[0]);
  return ts_script_printf (script, "%s, the %s here, %s.", first,
                           ts_script_escape (script, *role ? role : "keeper"),
                           ts_script_escape (script, trait));
}

static void
write_talk (TsScript *script, const TsPlace *place, const char *topic, TsPart part)
{
  const char *told = ts_script_get (script, part, place->id);

  ts_script_begin (
      script, ts_script_get_id (script, place, topic),
      ts_script_printf (script, "%s: %s", ts_script_get (script, TS_PART_NAME, place->id),
                        part == TS_PART_WHY ? "Its Past" : "The News"),
      NULL, ts_script_pick (script, ts_script_printf (script, "tour %s", topic), place, NULL),
      *told ? ts_script_escape (script, told) : "It has simply always been here.", NULL);
  ts_script_offer (script, (TsScriptChoice){ "Go on", ts_script_get_id (script, place, NULL) });
  ts_script_end (script);
}

static void
write_place (Tour *self, const TsPlace *place, guint area)
{
  TsScript *script = &self->script;
  const char *id = ts_script_get_id (script, place, NULL);
  gboolean has_hook = place->texts[TS_PART_HOOK].source != NULL;

  ts_script_begin (
      script, id, ts_script_get (script, TS_PART_NAME, place->id), NULL,
      ts_script_printf (
          script, "{if visited('%s')}%s waits to hear what else you want.{else}%s %s{end}", id,
          ts_script_name (script, "first", place),
          ts_script_pick (script, "tour greeting", place, NULL), describe_owner (script, place)),
      NULL);
  ts_script_offer (script, (TsScriptChoice){ "Ask how the place came to be here",
                                             ts_script_get_id (script, place, "past") });
  if (has_hook)
    ts_script_offer (script,
                     (TsScriptChoice){ ts_script_printf (script, "Ask what is on %s’s mind",
                                                         ts_script_name (script, "first", place)),
                                       ts_script_get_id (script, place, "news") });
  ts_script_offer (script, (TsScriptChoice){
                               ts_script_printf (script, "Go out to %s", mention_area (self, area)),
                               get_area_id (self, area) });

  /* Last, so that the keys have no gaps while these are hidden. */
  ts_quest_offer (&self->quest, place);
  ts_script_end (script);

  write_talk (script, place, "past", TS_PART_WHY);
  if (has_hook)
    write_talk (script, place, "news", TS_PART_HOOK);
}

static void
write_passages (Tour *self)
{
  TsScript *script = &self->script;

  write_arrival (self);
  for (guint i = 0; i < self->areas->len; i++)
    {
      write_area (self, i);
      for (guint j = 0; j < g_array_index (self->areas, TsTourArea, i).n_places; j++)
        write_place (self, g_array_index (self->areas, TsTourArea, i).places[j], i);
    }
  ts_quest_write_passages (&self->quest);

  ts_script_begin (script, "end-leave", "Passing Through", "lose",
                   ts_script_pick (script, "tour leave", NULL, NULL), NULL);
  ts_script_end (script);
  if (!self->quest.giver)
    {
      ts_script_begin (script, "end-stay", "Settled", "win",
                       ts_script_pick (script, "tour stay", NULL, NULL), NULL);
      ts_script_end (script);
    }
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

  ts_writer_init (&self.script.writer, town, NULL, ts_random_stream (town->seed, "tour"));
  self.quest = ts_quest_cast (&self.script);
  name_areas (&self);

  json_builder_begin_object (json);
  ts_json_put_int (json, "talestead", TS_STORY_FORMAT);
  ts_json_put_string (json, "title",
                      ts_script_printf (&self.script, "A Stranger in %s",
                                        ts_script_get (&self.script, TS_PART_TOWN_NAME, 0)));
  ts_json_put_string (json, "start", "start");
  ts_json_begin_object (json, "variables");
  ts_quest_put_variables (&self.quest);
  json_builder_end_object (json);
  ts_json_begin_object (json, "game");
  write_passages (&self);
  json_builder_end_object (json);

  ts_writer_clear (&self.script.writer);
  return ts_json_to_text (json_builder_end_object (json), TRUE);
}

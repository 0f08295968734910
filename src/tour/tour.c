#include "tour/tour.h"

#include "base/words.h"
#include "settlement/map/siting.h"
#include "tour/enquiry.h"

typedef struct
{
  TsPassages *out;
  TsEnquiry enquiry;
  const char *folder; /* of the maps, or NULL */
  GArray *maps;
  GHashTable *sights; /* the lines about streets so far: a second time, none is better */
} Tour;

static const TsActor *
get_actor (const Tour *self, TsRole role)
{
  return &self->enquiry.cast.actors[role];
}

/* In the order of the streets' choices, and then the bystanders. Returns how many are of the case.
 */
static guint
list_stops (const Tour *self, TsRole stops[TS_MAX_ACTORS], guint *n_stops)
{
  const TsCast *cast = &self->enquiry.cast;
  guint n = 0, n_of_case;

  stops[n++] = TS_ROLE_CLIENT;
  for (guint i = 0; i < cast->n_suspects; i++)
    stops[n++] = cast->suspects[i];
  stops[n++] = TS_ROLE_SELLER;
  stops[n++] = TS_ROLE_WITNESS;
  n_of_case = n;
  for (guint role = TS_ROLE_BYSTANDER; role < TS_MAX_ACTORS && cast->actors[role].name; role++)
    stops[n++] = role;
  *n_stops = n;
  return n_of_case;
}

static const char *
get_stop_id (Tour *self, guint index)
{
  return ts_passages_printf (self->out, "stop-%u", index + 1);
}

static void
put_map (Tour *self, const char *id, TsTourMap map, const char *where)
{
  if (!self->folder)
    return;
  map.path = g_strdup_printf ("%s/%s.jpg", self->folder, id);
  g_array_append_val (self->maps, map);
  ts_json_put_string (self->out->json, "image", map.path);
  ts_json_put_string (self->out->json, "imagealt", where);
}

static const char *
get_part (TsPassages *out, TsPart part, guint id)
{
  return ts_passages_escape (out, ts_passages_get (out, part, id));
}

static void
write_arrival (Tour *self)
{
  TsPassages *out = self->out;
  const TsSettlement *town = out->town;
  g_autofree char *size = g_ascii_strdown (ts_size_get_name (town->size), -1);
  g_autofree char *population = ts_words_english_number (town->population);
  guint n_ways = town->terrain == TS_TERRAIN_DRY ? 1 : 2;

  ts_enquiry_turn_to (&self->enquiry, TS_ROLE_CLIENT);
  ts_passages_begin (out, "start", ts_passages_get (out, TS_PART_TOWN_NAME, 0), NULL,
                     ts_passages_pick (out, "tour arrival"),
                     ts_passages_printf (out, "It is a %s of %s people.", size, population), NULL);
  for (guint i = 0; i < n_ways; i++)
    ts_passages_offer (out, i ? "Arrive by water" : "Arrive by the road", i ? "water" : "road");

  for (guint i = 0; i < n_ways; i++)
    {
      ts_passages_begin (out, i ? "water" : "road", i ? "By Water" : "By the Road", NULL,
                         ts_passages_pick (out, i ? "tour water" : "tour road"),
                         ts_passages_pick (out, "tour rumour"), NULL);
      ts_passages_offer (out, ts_passages_fill (out, "Walk to <home>"), "case");
    }

  ts_passages_begin (out, "case", "The Case", NULL, self->enquiry.deed,
                     ts_passages_pick (out, "mystery suspects"), self->enquiry.brief,
                     ts_passages_pick (out, "mystery terms"), NULL);
  ts_passages_offer (out, "Write down the names", get_stop_id (self, 0), .set = "notes += 'case'");
}

static const char *
describe_quarter (Tour *self, const TsPlace *place)
{
  TsPassages *out = self->out;
  const GArray *districts = out->town->plan->districts;
  guint index = place && (place->lot || place->block)
                    ? ts_place_get_district (place, out->town->plan)
                    : G_MAXUINT;
  const TsDistrict *district =
      index < districts->len ? &g_array_index (districts, TsDistrict, index) : NULL;
  const char *kind = out->town->size <= TS_SIZE_VILLAGE      ? "village"
                     : !district                             ? "old"
                     : district->quarter == TS_QUARTER_WATER ? "water quarter"
                                                             : ts_quarter_names[district->quarter];
  const char *line = ts_passages_pick (out, ts_passages_printf (out, "tour %s", kind));

  return g_hash_table_add (self->sights, (gpointer) line) ? line : "";
}

/* A rolled trait is what follows a name, and is told if it shows. One that the user wrote may be
 * anything. */
static const char *
describe_trait (TsPassages *out, const TsActor *actor)
{
  g_autofree char *trait =
      actor->person ? ts_settlement_dup_text (out->town, TS_PART_PERSON_TRAIT, actor->person->id)
                    : NULL;

  if (!trait || !*trait)
    return "";
  if (actor->person->trait.is_edited)
    return ts_passages_escape (out, trait);
  if (!(ts_lexicon_find_marks (out->town->lexicon, actor->person->trait.pattern).marks &
        TS_LINE_SEEN))
    return "";
  trait[0] = g_ascii_tolower (trait[0]);
  return ts_passages_printf (out, "%s %s.", ts_passages_escape (out, actor->first),
                             ts_passages_escape (out, trait));
}

static const char *
describe_stop (Tour *self, TsRole role)
{
  TsPassages *out = self->out;
  const TsActor *actor = get_actor (self, role);
  const char *trait = describe_trait (out, actor);
  const char *first_sight =
      role == TS_ROLE_CLIENT ? ts_passages_fill (out, "<first> stands back to let you look round.")
                             : ts_passages_join (out, describe_quarter (self, actor->place),
                                                 ts_passages_pick (out, "tour greeting"));

  return ts_passages_printf (out, "*%s*\n\n{if visits() == 1}%s%s%s{else}%s{end}",
                             ts_passages_escape (out, actor->address), first_sight,
                             *trait ? " " : "", trait,
                             ts_passages_fill (out, "<who> is still here."));
}

/* It takes no time, and is no part of the case. */
static void
offer_talk (TsPassages *out, const TsPlace *place, gboolean tells_hook)
{
  const char *why = get_part (out, TS_PART_WHY, place->id);
  const char *hook = get_part (out, TS_PART_HOOK, place->id);

  if (*why)
    ts_passages_offer (out, "Ask how the place came to be here",
                       .reply = ts_passages_join (out, ts_passages_pick (out, "tour past"), why));
  if (*hook && tells_hook)
    ts_passages_offer (out, ts_passages_fill (out, "Ask what is on <first>’s mind"),
                       .reply = ts_passages_join (out, ts_passages_pick (out, "tour news"), hook));
}

static void
write_stop (Tour *self, guint index, TsRole role)
{
  TsPassages *out = self->out;
  const TsActor *actor = get_actor (self, role);
  gboolean is_of_case = role < TS_ROLE_BYSTANDER;

  ts_enquiry_turn_to (&self->enquiry, role);
  ts_passages_begin (out, get_stop_id (self, index),
                     actor->place ? ts_passages_get (out, TS_PART_NAME, actor->place->id)
                                  : ts_passages_printf (out, "%s’s House", actor->name),
                     NULL, describe_stop (self, role), NULL);
  put_map (self, get_stop_id (self, index),
           (TsTourMap){ NULL, TRUE, actor->at, is_of_case ? index + 1 : 0 },
           ts_passages_printf (out, "The map, with a ring round %s", actor->address));

  ts_enquiry_offer (&self->enquiry, role);
  if (role == TS_ROLE_CLIENT)
    ts_passages_offer (out, "Have everybody sent for, to hear your accusation", "accuse");
  else if (role == TS_ROLE_SELLER)
    ts_shop_offer_as_seller (out, actor->place, &self->enquiry.purse);
  else if (!is_of_case)
    ts_shop_offer (out, actor->place, &self->enquiry.purse);
  if (actor->place)
    offer_talk (out, actor->place, !is_of_case);
  ts_passages_offer (out, "Go out", is_of_case ? "streets" : "lanes");
}

static void
offer_stop (Tour *self, guint index, TsRole role)
{
  TsPassages *out = self->out;
  const TsActor *actor = get_actor (self, role);
  gboolean is_of_case = role < TS_ROLE_BYSTANDER;
  const char *name =
      is_of_case ? actor->name : ts_passages_get (out, TS_PART_NAME, actor->place->id);
  const char *what = is_of_case ? actor->job : actor->place->noun;
  const char *label = *what ? ts_passages_printf (out, "%s (%s), %s", name, what, actor->address)
                            : ts_passages_printf (out, "%s, %s", name, actor->address);

  ts_passages_offer (out, ts_passages_escape (out, label), get_stop_id (self, index));
}

static void
write_town (Tour *self)
{
  TsPassages *out = self->out;
  TsRole stops[TS_MAX_ACTORS];
  guint n_stops, n_of_case = list_stops (self, stops, &n_stops);

  ts_passages_begin (out, "streets", "The Streets", NULL, "Whose door will you try?", NULL);
  put_map (self, "streets", (TsTourMap){ 0 }, "The map, with a number for each door");
  for (guint i = 0; i < n_of_case; i++)
    offer_stop (self, i, stops[i]);
  if (n_stops > n_of_case)
    {
      ts_passages_offer (out, "Look round the neighbourhood", "lanes");
      ts_passages_begin (out, "lanes", "The Neighbourhood", NULL,
                         "Nobody here has a part in the case, but a visit takes no time.", NULL);
      for (guint i = n_of_case; i < n_stops; i++)
        offer_stop (self, i, stops[i]);
      ts_passages_offer (out, "Get back to the case", "streets");
    }
  for (guint i = 0; i < n_stops; i++)
    write_stop (self, i, stops[i]);
}

static char *
write_story (Tour *self)
{
  static const char *const themes[TS_N_TONES] = { "storybook", "book", "gothic" };
  TsPassages *out = self->out;
  g_autoptr (JsonBuilder) json = json_builder_new ();

  /* The passages are made first, since the notebook is gathered from them. */
  json_builder_begin_object (out->json);
  write_arrival (self);
  write_town (self);
  ts_enquiry_write_accusation (&self->enquiry);
  ts_passages_end (out);
  json_builder_end_object (out->json);

  json_builder_begin_object (json);
  ts_json_put_int (json, "talestead", 2);
  ts_json_put_string (
      json, "title",
      ts_passages_printf (out, "A Stranger in %s", ts_passages_get (out, TS_PART_TOWN_NAME, 0)));
  ts_json_put_string (json, "theme", themes[out->town->tone]);
  ts_json_put_string (json, "start", "start");
  ts_enquiry_put_rules (&self->enquiry, json);
  json_builder_set_member_name (json, "game");
  json_builder_add_value (json, json_builder_get_root (out->json));
  return ts_json_to_text (json_builder_end_object (json), TRUE);
}

/* The players' version has no seed. */
static guint64
get_seed (const TsSettlement *town)
{
  g_autofree char *name = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);

  return town->is_for_players ? ts_random_stream (town->population, name).state[0] : town->seed;
}

static void
clear_map (gpointer map)
{
  g_free (((TsTourMap *) map)->path);
}

char *
ts_tour_write_with_maps (const TsSettlement *settlement, const char *folder, GArray **maps)
{
  g_autoptr (TsSettlement) town = ts_settlement_with_map (settlement);
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) slots = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) sights = g_hash_table_new (g_str_hash, g_str_equal);
  TsPassages out = { town, .json = json, .strings = strings, .slots = slots };
  char *text;

  *maps = g_array_new (FALSE, FALSE, sizeof (TsTourMap));
  g_array_set_clear_func (*maps, clear_map);
  ts_writer_init (&out.writer, town, NULL, ts_random_stream (get_seed (town), "tour"));
  text = write_story (&(Tour){ &out, ts_enquiry_begin (&out), folder, *maps, sights });
  ts_writer_clear (&out.writer);
  return text;
}

char *
ts_tour_write (const TsSettlement *settlement)
{
  g_autoptr (GArray) maps = NULL;

  return ts_tour_write_with_maps (settlement, NULL, &maps);
}

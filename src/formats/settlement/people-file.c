#include "formats/settlement/people-file.h"

#include "base/random.h"
#include "settlement/map/plan.h"
#include "settlement/people/folk.h"

#define MAX_ID 1000000000
#define MAX_DATE ((TS_MAX_YEAR + 1) * 12)
#define MIN_DATE (-(TS_MAX_AGE + 1) * 12)
#define MAX_STREETS 20000

/* One table says how each member is both read and written. One that is 0 or blank is left out. */
typedef enum
{
  END,
  TEXT,
  NAME, /* a text that may be mentioned */
  FLAG,
  NUMBER, /* a guint */
  DATE,
  SEED,
  SIZE,
  ERA,    /* a size, or "never" */
  CHOICE, /* one of names */
} Type;

typedef struct
{
  const char *key;
  Type type;
  gsize offset;
  guint max;
  const char *const *names;
} Field;

#define F(Struct, member, key, ...)                                                                \
  {                                                                                                \
    key, .offset = offsetof (Struct, member), .type = __VA_ARGS__                                  \
  }
#define ID(Struct, member, key) F (Struct, member, key, NUMBER, .max = MAX_ID)
#define THING(Struct)                                                                              \
  ID (Struct, id, "id"), F (Struct, is_locked, "locked", FLAG),                                    \
      F (Struct, is_secret, "secret", FLAG)

static const Field town_fields[] = {
  F (TsSettlement, is_for_players, "players", FLAG),
  F (TsSettlement, tone, "tone", CHOICE, .names = ts_tone_names),
  F (TsSettlement, land, "land", CHOICE, .names = ts_land_names),
  F (TsSettlement, n_roads, "roads", NUMBER, .max = TS_MAX_ROADS),
  F (TsSettlement, wall_eras[0], "first_wall", ERA),
  F (TsSettlement, wall_eras[1], "second_wall", ERA),
  F (TsSettlement, wall_eras[2], "third_wall", ERA),
  F (TsSettlement, citadel_era, "citadel", ERA),
  F (TsSettlement, month, "month", NUMBER, .max = 12),
  F (TsSettlement, news_since, "news_since", DATE),
  ID (TsSettlement, ruler, "ruler"),
  ID (TsSettlement, last_person_id, "last_person_id"),
  ID (TsSettlement, last_other_id, "last_other_id"),
  { 0 },
};

static const Field person_fields[] = {
  THING (TsPerson),
  F (TsPerson, is_discovered, "discovered", FLAG),
  F (TsPerson, name, "name", NAME),
  F (TsPerson, role, "role", TEXT),
  F (TsPerson, trait, "trait", TEXT),
  F (TsPerson, look, "look", TEXT),
  F (TsPerson, wants, "wants", TEXT),
  F (TsPerson, notes, "notes", TEXT),
  F (TsPerson, gender, "gender", CHOICE, .names = ts_gender_names),
  F (TsPerson, born, "born", DATE),
  F (TsPerson, is_age_typed, "age_typed", FLAG),
  F (TsPerson, presence, "presence", CHOICE, .names = ts_presence_names),
  F (TsPerson, until, "until", DATE),
  ID (TsPerson, place, "place"),
  ID (TsPerson, faction, "faction"),
  ID (TsPerson, lot, "lot"),
  F (TsPerson, is_head, "head", FLAG),
  F (TsPerson, is_visitor, "visitor", FLAG),
  F (TsPerson, is_child, "child", FLAG),
  F (TsPerson, resident, "resident", NUMBER, .max = G_MAXUINT32),
  { 0 },
};

static const Field tie_fields[] = {
  THING (TsTie),
  ID (TsTie, from, "from"),
  ID (TsTie, to, "to"),
  F (TsTie, kind, "kind", CHOICE, .names = ts_tie_kind_names),
  F (TsTie, text, "text", TEXT),
  ID (TsTie, place, "place"),
  F (TsTie, pattern, "pattern", NUMBER, .max = G_MAXUINT32),
  F (TsTie, is_chosen, "chosen", FLAG),
  { 0 },
};

static const Field faction_fields[] = {
  THING (TsFaction),
  F (TsFaction, name, "name", NAME),
  F (TsFaction, aim, "aim", TEXT),
  ID (TsFaction, leader, "leader"),
  ID (TsFaction, opponent, "opponent"),
  F (TsFaction, strength, "strength", NUMBER, .max = TS_MAX_STRENGTH),
  { 0 },
};

static const Field rumour_fields[] = {
  THING (TsRumour),
  F (TsRumour, text, "text", TEXT),
  ID (TsRumour, place, "place"),
  F (TsRumour, is_true, "true", FLAG),
  F (TsRumour, claim, "claim", CHOICE, .names = ts_tie_kind_names),
  ID (TsRumour, person, "person"),
  ID (TsRumour, other, "other"),
  ID (TsRumour, subject, "subject"),
  F (TsRumour, pattern, "pattern", NUMBER, .max = G_MAXUINT32),
  { 0 },
};

static const Field neighbour_fields[] = {
  THING (TsNeighbour),
  F (TsNeighbour, name, "name", NAME),
  F (TsNeighbour, size, "size", SIZE),
  F (TsNeighbour, km, "km", NUMBER, .max = TS_MAX_KM),
  F (TsNeighbour, bearing, "bearing", NUMBER, .max = 359),
  F (TsNeighbour, seed, "seed", SEED),
  F (TsNeighbour, is_origin, "origin", FLAG),
  { 0 },
};

static const Field map_name_fields[] = {
  THING (TsMapName),
  F (TsMapName, name, "name", NAME),
  F (TsMapName, what, "of", CHOICE, .names = ts_named_names),
  ID (TsMapName, index, "index"),
  { 0 },
};

static const Field lot_fields[] = { { "lot", NUMBER, 0, MAX_ID }, { 0 } };

static const Field ruin_fields[] = { ID (TsRuin, lot, "lot"),
                                     F (TsRuin, since, "since", DATE),
                                     { 0 } };

/* Filling a post that has fallen empty may take a town a little past TS_MAX_PEOPLE. */
static const struct
{
  const char *key;
  gsize list;
  const Field *fields;
  guint max;
} lists[] = {
  { "people", offsetof (TsSettlement, people), person_fields, 2 * TS_MAX_PEOPLE },
  { "ties", offsetof (TsSettlement, ties), tie_fields, TS_MAX_TIES },
  { "factions", offsetof (TsSettlement, factions), faction_fields, TS_MAX_FACTIONS },
  { "rumours", offsetof (TsSettlement, rumours), rumour_fields, 10 * TS_MAX_PLACES },
  { "neighbours", offsetof (TsSettlement, neighbours), neighbour_fields, TS_MAX_NEIGHBOURS },
  { "ruins", offsetof (TsSettlement, ruins), ruin_fields, 30000 },
  { "derelict", offsetof (TsSettlement, derelict), lot_fields, 30000 },
  { "map_names", offsetof (TsSettlement, map_names), map_name_fields, 7000 },
};

/* The lists after these may be left out. */
#define N_FIRST_LISTS 6

/* Writing */

static void
put_fields (JsonBuilder *builder, gconstpointer item, const Field *field)
{
  for (; field->type != END; field++)
    {
      gconstpointer at = G_STRUCT_MEMBER_P (item, field->offset);

      if (field->type == TEXT || field->type == NAME)
        ts_members_put_text (builder, field->key, at);
      else if (field->type == SEED)
        ts_json_put_int (builder, field->key, *(const gint64 *) at);
      else if (field->type == SIZE || field->type == ERA)
        ts_json_put_string (builder, field->key,
                            *(const guint *) at == TS_NEVER_BUILT
                                ? "never"
                                : ts_size_get_name (*(const guint *) at));
      else if (*(const guint *) at == 0)
        continue;
      else if (field->type == FLAG)
        ts_json_put_bool (builder, field->key, TRUE);
      else if (field->type == CHOICE)
        ts_json_put_string (builder, field->key, field->names[*(const guint *) at]);
      else
        ts_json_put_int (builder, field->key,
                         field->type == DATE ? (gint64) * (const int *) at : *(const guint *) at);
    }
}

/* A name that the user did not type is a plain string, which keeps a thousand of them small. */
static void
put_streets (JsonBuilder *builder, const TsSettlement *town)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  ts_json_begin_array (builder, "streets");
  for (TS_EACH (const TsStreet, street, town->streets))
    if (street->name.is_edited)
      {
        ts_members_put_text (json_builder_begin_object (builder), "name", &street->name);
        json_builder_end_object (builder);
      }
    else
      json_builder_add_string_value (builder, street->name.source ? street->name.source : "");
  json_builder_end_array (builder);

  for (TS_EACH (const guint, id, town->street_ids))
    g_string_append_printf (ids, ids->len > 0 ? " %u" : "%u", *id);
  ts_json_put_string (builder, "street_ids", ids->str);
}

/* Each list is one string, with a line for each word. Work has its sizes first. */
static void
put_folk (JsonBuilder *builder, const TsFolk *folk)
{
  ts_json_begin_object (builder, "census");
  ts_json_put_int (builder, "salt", folk->salt);
  for (TsFolkList list = 0; list < TS_N_FOLK_LISTS; list++)
    {
      g_autoptr (GString) lines = g_string_new (NULL);

      for (TS_EACH (const TsFolkWord, word, folk->lists[list]))
        {
          if (list >= TS_FOLK_YOUTH)
            g_string_append_printf (lines, "%u ", word->sizes);
          g_string_append_c (g_string_append (lines, word->text), '\n');
        }
      ts_json_put_string (builder, ts_folk_list_names[list], lines->str);
    }
  json_builder_end_object (builder);
}

void
ts_members_put_people (JsonBuilder *builder, const TsSettlement *town)
{
  put_fields (builder, town, town_fields);
  ts_json_put_string (builder, "culture", town->culture);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      GArray *list = G_STRUCT_MEMBER (GArray *, town, lists[i].list);

      ts_json_begin_array (builder, lists[i].key);
      for (gsize j = 0; j < list->len; j++)
        {
          put_fields (json_builder_begin_object (builder),
                      list->data + j * g_array_get_element_size (list), lists[i].fields);
          json_builder_end_object (builder);
        }
      json_builder_end_array (builder);
    }
  if (town->plan)
    {
      put_streets (builder, town);
      put_folk (builder, town->folk);
    }
}

/* Reading */

static TsSize
take_era (TsMembers *self, JsonNode *node, const char *key)
{
  g_autofree char *text = ts_members_take_string (self, node, key);

  return g_str_equal (text, "never") ? TS_NEVER_BUILT
                                     : ts_members_take_size (self, node, key, TS_SIZE_METROPOLIS);
}

static void
take_fields (TsMembers *self, JsonNode *node, gpointer item, const Field *field)
{
  for (; field->type != END; field++)
    {
      gpointer at = G_STRUCT_MEMBER_P (item, field->offset);

      if (field->type == NAME)
        ts_members_take_name_text (self, node, field->key, at);
      else if (field->type == SIZE)
        *(guint *) at = ts_members_take_size (self, node, field->key, TS_SIZE_METROPOLIS);
      else if (!ts_json_member (node, field->key))
        continue;
      else if (field->type == ERA)
        *(guint *) at = take_era (self, node, field->key);
      else if (field->type == TEXT)
        ts_members_take_text (self, node, field->key, at);
      else if (field->type == FLAG)
        *(gboolean *) at = ts_members_take_flag (self, node, field->key);
      else if (field->type == NUMBER)
        *(guint *) at = ts_members_take_int (self, node, field->key, 0, field->max);
      else if (field->type == DATE)
        *(int *) at = (int) ts_members_take_int (self, node, field->key, MIN_DATE, MAX_DATE);
      else if (field->type == SEED)
        *(guint64 *) at = ts_members_take_int (self, node, field->key, 0, TS_SEED_MAX);
      else
        *(guint *) at = ts_members_take_name (self, node, field->key, field->names);
    }
}

static void
take_streets (TsMembers *self, JsonNode *root, TsSettlement *town)
{
  g_autoptr (GPtrArray) names = ts_members_take_items (
      self, root, "streets", 0, MAX_STREETS + TS_MAX_NEIGHBOURS, TS_MEASURE_ITEMS);
  g_autofree char *ids = ts_members_take_string (self, root, "street_ids");

  for (TS_EACH_POINTER (JsonNode, node, names))
    {
      TsStreet street = { town->streets->len + 1 };

      if (JSON_NODE_HOLDS_OBJECT (node))
        ts_members_take_name_text (self, node, "name", &street.name);
      else
        {
          g_autofree char *source = ts_json_take_string (node, &self->sound);

          ts_text_set_source (&street.name, source);
          ts_members_check_name (self, "streets", &street.name);
        }
      g_array_append_val (town->streets, street);
    }

  town->street_ids = g_array_new (FALSE, FALSE, sizeof (guint));
  for (char *p = ids; *p && self->sound;)
    {
      guint64 id = g_ascii_strtoull (p, &p, 10);

      ts_members_expect (self, id >= 1 && id <= town->streets->len, "street_ids");
      TS_APPEND (town->street_ids, guint, (guint) id);
    }
  ts_members_expect (self, town->street_ids->len == ts_plan_count (town->plan, TS_LAYER_STREETS),
                     "street_ids");
}

static void
take_folk (TsMembers *self, JsonNode *node, TsSettlement *town)
{
  ts_members_expect (self, node != NULL, "census");
  town->folk = ts_folk_new (ts_members_take_int (self, node, "salt", 0, G_MAXUINT32));
  for (TsFolkList list = 0; list < TS_N_FOLK_LISTS; list++)
    {
      const char *key = ts_folk_list_names[list];
      g_autofree char *lines = ts_members_take_string (self, node, key);

      for (char *line = lines, *end; self->sound && (end = strchr (line, '\n')); line = end + 1)
        {
          guint64 sizes = 0;

          *end = '\0';
          if (list >= TS_FOLK_YOUTH)
            sizes = g_ascii_strtoull (line, &line, 10);
          ts_members_expect (self, sizes <= G_MAXUINT8 && (list < TS_FOLK_YOUTH || *line++ == ' '),
                             key);
          ts_members_expect_at_most (self, end - line, TS_MAX_NAME_BYTES, TS_MEASURE_BYTES, key);
          ts_members_expect_at_most (self, town->folk->lists[list]->len + 1, TS_MAX_FOLK_WORDS,
                                     TS_MEASURE_ITEMS, key);
          if (self->sound)
            ts_folk_add (town->folk, list, line, sizes);
        }
    }
}

/* What refers to what */

static void
check_ids (TsMembers *self, const TsSettlement *town, TsKind kind, guint last)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ts_settlement_get_list (town, kind)->len; i++)
    {
      guint id = ts_settlement_get_id (town, kind, i);

      ts_members_expect (
          self, id >= 1 && id <= last && g_hash_table_add (seen, GUINT_TO_POINTER (id)), "id");
    }
}

static void
expect_found (TsMembers *self, const TsSettlement *town, TsKind kind, guint id, const char *key)
{
  ts_members_expect (self, !id || ts_settlement_find (town, (TsThing){ kind, id }), key);
}

static void
expect_here (TsMembers *self, const TsSettlement *town, guint id, const char *key)
{
  const TsPerson *person = ts_settlement_find_person (town, id);

  ts_members_expect (self, !id || (person && ts_person_is_here (person)), key);
}

static void
check_people (TsMembers *self, TsSettlement *town, guint n_lots)
{
  for (TS_EACH (TsPerson, person, town->people))
    {
      person->has_age = TRUE;
      expect_found (self, town, TS_KIND_PLACE, person->place, "place");
      expect_found (self, town, TS_KIND_FACTION, person->faction, "faction");
      ts_members_expect (self, person->lot <= n_lots, "lot");
      ts_members_expect (self, person->born <= ts_settlement_get_date (town), "born");
    }
  expect_here (self, town, town->ruler, "ruler");
  for (TS_EACH (const TsPlace, place, town->places))
    {
      expect_here (self, town, place->keeper, "keeper");
      ts_members_expect (
          self, !place->keeper || ts_settlement_find_kept_place (town, place->keeper) == place,
          "keeper");
    }
}

static guint
count_nameable (const TsPlan *plan, TsNamed what)
{
  return what == TS_NAMED_DISTRICT ? plan->districts->len
         : what == TS_NAMED_WATER
             ? 1
             : ts_plan_count (plan, what == TS_NAMED_GATE ? TS_LAYER_GATES : TS_LAYER_BLOCKS);
}

static void
check_references (TsMembers *self, TsSettlement *town)
{
  guint n_lots = town->plan ? ts_plan_count (town->plan, TS_LAYER_LOTS) : 0;

  for (TsKind kind = TS_KIND_PERSON; kind <= TS_KIND_NEIGHBOUR; kind++)
    check_ids (self, town, kind,
               kind == TS_KIND_PERSON ? town->last_person_id : town->last_other_id);
  check_people (self, town, n_lots);
  for (TS_EACH (const TsTie, tie, town->ties))
    {
      ts_members_expect (self, ts_settlement_find_person (town, tie->from) != NULL, "from");
      ts_members_expect (self, ts_settlement_find_person (town, tie->to) && tie->to != tie->from,
                         "to");
      ts_members_expect (self, tie->kind && tie->kind <= ts_tie_kind_reverse (tie->kind), "kind");
    }
  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      expect_here (self, town, faction->leader, "leader");
      expect_found (self, town, TS_KIND_FACTION, faction->opponent, "opponent");
      ts_members_expect (self, faction->opponent != faction->id, "opponent");
    }
  for (TS_EACH (const TsRumour, rumour, town->rumours))
    ts_members_expect (self, ts_settlement_find_place (town, rumour->place) != NULL, "place");
  check_ids (self, town, TS_KIND_MAP_NAME, town->last_other_id);
  for (TS_EACH (const TsMapName, named, town->map_names))
    ts_members_expect (self, town->plan && named->index < count_nameable (town->plan, named->what),
                       "index");
  for (TS_EACH (const guint, lot, town->derelict))
    ts_members_expect (self, *lot >= 1 && *lot <= n_lots, "lot");
  for (TS_EACH (const TsRuin, ruin, town->ruins))
    ts_members_expect (self, ruin->lot >= 1 && ruin->lot <= n_lots, "lot");
}

void
ts_members_take_people (TsMembers *self, JsonNode *root, TsSettlement *town)
{
  take_fields (self, root, town, town_fields);
  ts_members_expect (self, town->month >= 1, "month");
  if (ts_json_member (root, "culture"))
    {
      char *culture = ts_members_take_line (self, root, "culture");

      town->culture = g_intern_string (culture);
      g_ref_string_release (culture);
    }
  ts_settlement_use_words (town, town->lexicon);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) items =
          !ts_json_member (root, lists[i].key) && i >= N_FIRST_LISTS
              ? g_ptr_array_new ()
              : ts_members_take_items (self, root, lists[i].key, 0, lists[i].max, TS_MEASURE_ITEMS);
      GArray *list = g_array_set_size (G_STRUCT_MEMBER (GArray *, town, lists[i].list), items->len);

      for (gsize j = 0; j < items->len; j++)
        take_fields (self, items->pdata[j], list->data + j * g_array_get_element_size (list),
                     lists[i].fields);
    }
  if (town->plan)
    {
      take_streets (self, root, town);
      take_folk (self, ts_json_member (root, "census"), town);
    }
  if (self->sound)
    check_references (self, town);
}

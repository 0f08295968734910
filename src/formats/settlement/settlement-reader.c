#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "formats/settlement/people-file.h"
#include "formats/settlement/plan-json.h"
#include "formats/settlement/settlement-file.h"
#include "formats/settlement/upgrade.h"
#include "settlement/map/siting.h"

static TsTable *
read_table (TsMembers *self, JsonNode *node)
{
  g_autoptr (GPtrArray) entries =
      ts_members_take_items (self, node, "entries", 1, TS_MAX_TABLE_ENTRIES, TS_MEASURE_ITEMS);
  TsTable *table = ts_table_new ();

  for (guint i = 0; i < entries->len && self->sound; i++)
    {
      char *text = ts_members_take_line (self, entries->pdata[i], "text");
      TsEntry entry = { text,
                        ts_members_take_amount (self, ts_json_member (entries->pdata[i], "faces"),
                                                "faces", 1, TS_MAX_TABLE_ENTRIES),
                        ts_json_member (entries->pdata[i], "site") != NULL };

      if (entry.has_site)
        entry.site = ts_members_take_name (self, entries->pdata[i], "site", ts_site_names);
      entry.is_secret = ts_members_take_flag (self, entries->pdata[i], "secret");
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        if (ts_json_member (entries->pdata[i], ts_detail_keys[detail]))
          {
            entry.details[detail] =
                ts_members_take_line (self, entries->pdata[i], ts_detail_keys[detail]);
            ts_members_expect (self, *entry.details[detail], ts_detail_keys[detail]);
          }
      ts_table_add_entry (table, &entry);
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        g_clear_pointer (&entry.details[detail], g_ref_string_release);
      ts_members_expect (self, *text, "entries");
      ts_members_expect_at_most (self, ts_table_count_faces (table), TS_MAX_TABLE_ENTRIES,
                                 TS_MEASURE_FACES, "entries");
      g_ref_string_release (text);
    }
  return table;
}

static TsBand
read_band (TsMembers *self, JsonNode *node)
{
  g_autoptr (GPtrArray) ends =
      ts_members_take_items (self, node, "population", 2, 2, TS_MEASURE_ITEMS);
  TsBand band = { 1, 0 };

  if (ends->len == 2)
    band.min = ts_members_take_amount (self, ends->pdata[0], "population", 1, TS_MAX_POPULATION);
  if (ends->len == 2 && !JSON_NODE_HOLDS_NULL (ends->pdata[1]))
    band.max =
        ts_members_take_amount (self, ends->pdata[1], "population", band.min, TS_MAX_POPULATION);
  return band;
}

/* Exactly as they were, even those that were built in, since a later release may change them. */
static TsTableSet *
read_tables (TsMembers *self, JsonNode *node)
{
  g_autoptr (GPtrArray) lists =
      ts_members_take_items (self, node, "tables", TS_N_SIZES, TS_N_SIZES, TS_MEASURE_ITEMS);
  g_autoptr (GPtrArray) rules =
      ts_members_take_items (self, node, "rules", TS_N_SIZES, TS_N_SIZES, TS_MEASURE_ITEMS);
  g_autofree char *name =
      ts_json_take_optional_string (ts_json_member (node, "name"), &self->sound);
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_table_unref);
  static const char *const sources[] = { "file", "built-in", NULL };
  TsBand bands[TS_N_SIZES];
  TsTableSet *set;

  for (TsSize size = 0; size < TS_N_SIZES && self->sound; size++)
    {
      g_ptr_array_add (tables, read_table (self, lists->pdata[size]));
      bands[size] = read_band (self, rules->pdata[size]);
    }
  ts_members_expect (self, TRUE, "tables");
  if (!self->sound)
    return NULL;

  set = ts_table_set_new (name, (TsTable **) tables->pdata, bands, NULL);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    set->built_in[size] =
        (gboolean) ts_members_take_name (self, lists->pdata[size], "source", sources);
  set->dice.balance = ts_members_take_flag (self, node, "balance");
  set->dice.no_repeats = ts_members_take_flag (self, node, "no_repeats");
  return set;
}

static void
read_eras (TsMembers *self, JsonNode *root, TsSettlement *town)
{
  g_autoptr (GPtrArray) eras =
      ts_members_take_items (self, root, "eras", 1, TS_N_SIZES, TS_MEASURE_ITEMS);

  for (guint i = 0; i < eras->len; i++)
    {
      TsEra *era = &town->eras[i];
      guint first = i > 0 ? town->eras[i - 1].last_year + 1 : 1;

      era->first_year = ts_members_take_int (self, eras->pdata[i], "first_year", first, first);
      era->last_year = ts_members_take_amount (self, ts_json_member (eras->pdata[i], "last_year"),
                                               "last_year", first, MAX (first, TS_MAX_YEAR));
      era->population =
          ts_members_take_amount (self, ts_json_member (eras->pdata[i], "population"), "population",
                                  town->population ? town->population : 1, TS_MAX_POPULATION);
      town->size = i;
      town->population = era->population;
    }
}

static void
read_place (TsMembers *self, JsonNode *node, TsSettlement *town, gboolean has_people)
{
  TsPlace place = { .id = ts_members_take_int (self, node, "id", 1, MAX (town->last_id, 1)) };

  ts_members_expect (self, place.id <= town->last_id && !ts_settlement_find_place (town, place.id),
                     "id");
  place.entry = ts_members_take_line (self, node, "entry");
  ts_members_expect (self, *place.entry, "entry");
  place.trade = ts_members_take_line (self, node, "trade");
  place.noun = ts_members_take_line (self, node, "noun");
  place.origin = ts_members_take_name (self, node, "origin", ts_origin_names);
  if (place.origin != TS_ORIGIN_CUSTOM)
    place.table = ts_members_take_size (self, node, "table", TS_SIZE_METROPOLIS);
  place.era = ts_members_take_size (self, node, "era", town->size);
  place.founded = ts_members_take_size (self, node, "founded", town->size);
  place.year = ts_members_take_int (self, node, "year", 1, MAX (ts_settlement_get_today (town), 1));
  place.face = ts_members_take_count (self, node, "face", TRUE);
  place.total = ts_members_take_count (self, node, "total", TRUE);
  ts_members_expect (
      self, place.total >= place.face && (place.face > 0) == (place.origin == TS_ORIGIN_ROLLED),
      "face");
  place.site = ts_members_take_name (self, node, "site", ts_site_names);
  place.look = ts_members_take_name (self, node, "look", ts_look_names);
  place.lot = ts_members_take_optional_int (
      self, node, "lot", town->plan ? ts_plan_count (town->plan, TS_LAYER_LOTS) : 0);
  place.block = ts_members_take_optional_int (
      self, node, "block",
      town->plan && !place.lot ? ts_plan_count (town->plan, TS_LAYER_BLOCKS) : 0);
  place.is_locked = ts_members_take_flag (self, node, "locked");
  place.is_secret = ts_members_take_flag (self, node, "secret");
  place.is_discovered = ts_members_take_flag (self, node, "discovered");
  place.is_essential = ts_members_take_flag (self, node, "essential");
  ts_members_take_name_text (self, node, "name", &place.name);
  ts_members_take_text (self, node, "why", &place.why);
  ts_members_take_text (self, node, "hook", &place.hook);
  ts_members_take_text (self, node, "notes", &place.notes);
  ts_members_take_text (self, node, "stock", &place.stock);
  if (has_people)
    place.keeper = ts_members_take_count (self, node, "keeper", TRUE);
  else
    ts_upgrade_read_owner (self, node, town, &place);
  g_array_append_val (town->places, place);
}

static void
read_event (TsMembers *self, JsonNode *node, TsSettlement *town, GHashTable *ids)
{
  const TsEvent *previous =
      town->history->len ? ts_settlement_get_event (town, town->history->len - 1) : NULL;
  TsEvent event = { .id = ts_members_take_int (self, node, "id", 1, MAX (town->last_event_id, 1)) };

  ts_members_expect (
      self, event.id <= town->last_event_id && g_hash_table_add (ids, GUINT_TO_POINTER (event.id)),
      "id");
  event.year = ts_members_take_int (self, node, "year", previous ? previous->year : 1, TS_MAX_YEAR);
  event.month = ts_members_take_optional_int (self, node, "month", 12);
  ts_members_expect (self, !previous || ts_event_get_date (previous) <= ts_event_get_date (&event),
                     "month");
  event.kind = ts_members_take_name (self, node, "kind", ts_event_kind_names);
  event.place = ts_members_take_optional_int (self, node, "place", town->last_id);
  event.is_locked = ts_members_take_flag (self, node, "locked");
  event.is_secret = ts_members_take_flag (self, node, "secret");
  event.is_discovered = ts_members_take_flag (self, node, "discovered");
  ts_members_take_text (self, node, "text", &event.text);
  ts_members_take_text (self, node, "cause", &event.cause);
  g_array_append_val (town->history, event);
}

static TsSettlement *
read_settlement (TsMembers *self, JsonNode *root, TsLexicon *lexicon)
{
  g_autoptr (TsTableSet) tables = read_tables (self, ts_json_member (root, "tables"));
  g_autoptr (TsSettlement) town =
      tables ? ts_settlement_new (tables, ts_lexicon_get_voice (lexicon, TS_TONE_WRY, NULL)) : NULL;
  g_autoptr (GPtrArray) places =
      ts_members_take_items (self, root, "places", 0, TS_MAX_PLACES, TS_MEASURE_PLACES);
  g_autoptr (GPtrArray) history =
      ts_members_take_items (self, root, "history", 0, TS_MAX_EVENTS, TS_MEASURE_EVENTS);
  g_autoptr (GHashTable) event_ids = g_hash_table_new (NULL, NULL);
  gboolean has_people = ts_json_member (root, "people") != NULL;

  if (!town)
    return NULL;

  ts_members_take_name_text (self, root, "name", &town->name);
  ts_members_take_text (self, root, "notes", &town->notes);
  read_eras (self, root, town);
  town->first_size = ts_members_take_size (self, root, "first_size", town->size);
  town->seed = ts_members_take_amount (self, ts_json_member (root, "seed"), "seed", 0, TS_SEED_MAX);
  town->terrain = ts_members_take_name (self, root, "terrain", ts_terrain_names);
  town->last_id = ts_members_take_count (self, root, "last_id", FALSE);
  town->last_event_id = ts_members_take_count (self, root, "last_event_id", FALSE);
  town->n_changes = ts_members_take_count (self, root, "changes", FALSE);
  town->layout = ts_members_take_count (self, root, "layout", TRUE);
  if (self->sound && ts_json_member (root, "map"))
    town->plan = ts_plan_from_json (ts_json_member (root, "map"), &self->limit);
  ts_members_expect (self, town->plan || !ts_json_member (root, "map"), "map");
  for (guint i = 0; i < places->len; i++)
    read_place (self, places->pdata[i], town, has_people);
  for (guint i = 0; i < history->len; i++)
    read_event (self, history->pdata[i], town, event_ids);
  if (has_people)
    ts_members_take_people (self, root, town);
  if (!self->sound)
    return NULL;

  if (!has_people)
    ts_upgrade_add_people (town);
  if (town->map_names->len == 0)
    ts_settlement_inhabit (town);
  return g_steal_pointer (&town);
}

static gboolean
begins_as_settlement (const char *text, gsize length)
{
  return length > 0 && g_strstr_len (text, (gssize) MIN (length, 200), "\"" TS_SETTLEMENT_KEY "\"");
}

/* Which would otherwise be blamed on its encoding. */
static gboolean
is_cut_within_a_letter (GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length), *end;

  return begins_as_settlement (text, length) && (guchar) text[length - 1] >= 0x80 &&
         !g_utf8_validate_len (text, length, &end) && text + length - end < 4;
}

static void
refuse_size (const char *name, const char *limit, GError **error)
{
  /* Translators: the second %s is a whole sentence, which names the limit. */
  ts_fail (error, TS_ERROR_LIMIT, _ ("“%s” holds more than Talestead can open. %s"), name, limit);
}

static void
refuse_syntax (const char *name, const TsProblems *problems, GError **error)
{
  const TsProblem *problem = ts_problems_first_error (problems);

  if (problem && problem->code == TS_PROBLEM_LIMIT)
    refuse_size (name, problem->message, error);
  else if (problem)
    ts_fail (error, TS_ERROR_FAULT,
             _ ("“%s” is cut off or damaged at line %u. Open a backup, or a whole copy of it."),
             name, problem->position.line);
  else
    ts_fail (
        error, TS_ERROR_FAULT,
        _ ("“%s” has been changed by hand and is no longer plain JSON. Take out any comments and extra commas."),
        name);
}

TsSettlement *
ts_settlement_from_bytes (const char *name, GBytes *bytes, TsLexicon *lexicon, GError **error)
{
  TsDecoding decoding;
  g_autoptr (GBytes) text = ts_text_decode (bytes, &decoding);
  g_autoptr (TsSource) source = text ? ts_source_new (name, text) : NULL;
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (GArray) spans = source ? ts_json_scan (source, 0, problems) : NULL;
  g_autoptr (JsonNode) root = spans ? ts_json_parse (source, ts_json_root (spans)) : NULL;
  TsMembers reader = { TRUE };
  TsSettlement *town;

  if (is_cut_within_a_letter (bytes))
    return ts_fail_null (error, TS_ERROR_FAULT,
                         _ ("“%s” is cut off. Open a backup, or a whole copy of it."), name);
  if (!ts_text_check_charset (&decoding, error))
    return NULL;

  if (g_bytes_get_size (bytes) == 0)
    ts_fail (error, TS_ERROR_FAULT, _ ("“%s” is empty. Open a backup, or a whole copy of it."),
             name);
  else if (!root && text &&
           begins_as_settlement (g_bytes_get_data (text, NULL), g_bytes_get_size (text)))
    refuse_syntax (name, problems, error);
  else if (!ts_json_member (root, TS_SETTLEMENT_KEY))
    ts_fail (error, TS_ERROR_FAULT, _ ("“%s” is not a settlement that Talestead saved."), name);
  else if (ts_members_take_int (&reader, root, TS_SETTLEMENT_KEY, 1, G_MAXINT64) >
           TS_SETTLEMENT_VERSION)
    ts_fail (error, TS_ERROR_FAULT,
             _ ("“%s” was saved by a newer Talestead. Update Talestead to open it."), name);
  else if ((town = read_settlement (&reader, root, lexicon)))
    return town;
  else if (reader.limit)
    refuse_size (name, reader.limit, error);
  else
    ts_fail (error, TS_ERROR_FAULT,
             _ ("“%s” is damaged: “%s” is missing or wrong. Open a backup, or a whole copy of it."),
             name, reader.fault);
  g_free (reader.limit);
  return NULL;
}

TsSettlement *
ts_settlement_open (GFile *file, TsLexicon *lexicon, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, cancellable, error);
  g_autofree char *name = ts_file_get_name (file);

  return bytes ? ts_settlement_from_bytes (name, bytes, lexicon, error) : NULL;
}

gboolean
ts_file_is_settlement (GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);
  const char *dot = strrchr (name, '.');
  g_autoptr (GFileInputStream) stream = NULL;
  char start[200];
  gsize length = 0;

  if (dot && g_ascii_strcasecmp (dot, ".settlement") == 0)
    return TRUE;
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    stream = g_file_read (file, NULL, NULL);
  if (stream)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &length, NULL, NULL);
  return begins_as_settlement (start, length);
}

gboolean
ts_file_is_for_builder (GFile *file)
{
  g_autofree char *name = ts_file_get_name (file);

  return g_regex_match_simple ("\\.(xlsx?|ods)$", name, G_REGEX_CASELESS, 0) ||
         ts_file_is_settlement (file);
}

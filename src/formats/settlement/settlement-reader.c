#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "formats/settlement/limit.h"
#include "formats/settlement/plan-json.h"
#include "formats/settlement/settlement-file.h"
#include "settlement/editing.h"
#include "settlement/mentions.h"
#include "json/read.h"

/* Far above what any settlement reaches, and far below where a counter would wrap. */
#define MAX_COUNT 1000000000

/* A name may be longer than one that is typed, since the lists of words can make it. */
#define MAX_NAME_BYTES 12000

/* Remembers the first member that is missing or wrong, to name it in the message. */
typedef struct
{
  gboolean sound;
  const char *fault;
  char *limit; /* what to say instead, if that member is only too large */
} Reader;

static void
expect (Reader *self, gboolean holds, const char *member)
{
  self->sound = self->sound && holds;
  if (!self->sound && !self->fault)
    self->fault = member;
}

static void
expect_at_most (Reader *self, gint64 amount, gint64 max, TsMeasure measure, const char *member)
{
  if (self->sound && amount > max)
    self->limit = ts_limit_describe (member, max, measure);
  expect (self, amount <= max, member);
}

/* Here max follows from the rest of the file, so a number above it is wrong, not too large. */
static gint64
take_int (Reader *self, JsonNode *object, const char *name, gint64 min, gint64 max)
{
  gint64 number = ts_json_take_int (ts_json_member (object, name), min, max, &self->sound);

  expect (self, TRUE, name);
  return number;
}

static gint64
take_amount (Reader *self, JsonNode *node, const char *name, gint64 min, gint64 limit)
{
  gint64 number = ts_json_take_int (node, min, G_MAXINT64, &self->sound);

  expect_at_most (self, number, limit, TS_MEASURE_VALUE, name);
  return MIN (number, MAX (limit, min));
}

static guint
take_count (Reader *self, JsonNode *object, const char *name, gboolean is_optional)
{
  JsonNode *node = ts_json_member (object, name);

  return node || !is_optional ? take_amount (self, node, name, 0, MAX_COUNT) : 0;
}

static guint
take_optional_int (Reader *self, JsonNode *object, const char *name, guint max)
{
  return ts_json_member (object, name) ? take_int (self, object, name, 0, max) : 0;
}

static gboolean
take_flag (Reader *self, JsonNode *object, const char *name)
{
  JsonNode *node = ts_json_member (object, name);
  gboolean fits = node && json_node_get_value_type (node) == G_TYPE_BOOLEAN;

  expect (self, !node || fits, name);
  return fits && json_node_get_boolean (node);
}

static char *
take_string (Reader *self, JsonNode *object, const char *name)
{
  char *text = ts_json_take_string (ts_json_member (object, name), &self->sound);

  expect (self, TRUE, name);
  return text;
}

static char *
take_line (Reader *self, JsonNode *object, const char *name)
{
  g_autofree char *text = take_string (self, object, name);
  g_autofree char *clean = ts_entry_clean (text);

  expect_at_most (self, g_utf8_strlen (clean, -1), TS_MAX_ENTRY_CHARS, TS_MEASURE_CHARACTERS, name);
  return g_ref_string_new (clean);
}

static guint
take_name (Reader *self, JsonNode *object, const char *name, const char *const *names)
{
  g_autofree char *text = take_string (self, object, name);
  int index = ts_names_find (names, text);

  expect (self, index >= 0, name);
  return MAX (index, 0);
}

static TsSize
take_size (Reader *self, JsonNode *object, const char *name, TsSize max)
{
  g_autofree char *text = take_string (self, object, name);
  TsSize size = TS_SIZE_THORP;

  expect (self, ts_size_parse (text, &size, NULL) && size <= max, name);
  return MIN (size, max);
}

static GPtrArray *
take_items (Reader *self, JsonNode *object, const char *name, guint min, guint max,
            TsMeasure measure)
{
  GPtrArray *items = ts_json_take_items (ts_json_member (object, name), &self->sound);

  expect (self, items->len >= min, name);
  expect_at_most (self, items->len, max, measure, name);
  if (!self->sound)
    g_ptr_array_set_size (items, 0);
  return items;
}

static void
take_text (Reader *self, JsonNode *object, const char *name, TsText *text)
{
  JsonNode *node = ts_json_member (object, name);
  g_autofree char *source = node ? take_string (self, node, "text") : NULL;

  ts_text_set_source (text, source);
  text->is_edited = take_flag (self, node, "edited");
  text->is_loose = take_flag (self, node, "loose");
  text->pattern = take_optional_int (self, node, "pattern", G_MAXUINT32);
  text->unfit = take_optional_int (self, node, "unfit", TS_ALL_TERRAINS);
}

/* A name is repeated wherever it is mentioned, so a long one could fill the memory. */
static void
take_name_text (Reader *self, JsonNode *object, const char *name, TsText *text)
{
  guint n_mentions = 0;

  take_text (self, object, name, text);
  for (TsMention mention = { .end = text->source }; ts_mention_next (&mention);)
    n_mentions++;
  expect (self, text->source != NULL, name);
  expect_at_most (self, text->source ? (gint64) strlen (text->source) : 0, MAX_NAME_BYTES,
                  TS_MEASURE_BYTES, name);
  expect_at_most (self, n_mentions, TS_MAX_NAME_CHARS, TS_MEASURE_MENTIONS, name);
}

static TsTable *
read_table (Reader *self, JsonNode *node)
{
  g_autoptr (GPtrArray) entries =
      take_items (self, node, "entries", 1, TS_MAX_TABLE_ENTRIES, TS_MEASURE_ITEMS);
  TsTable *table = ts_table_new ();

  for (guint i = 0; i < entries->len && self->sound; i++)
    {
      char *text = take_line (self, entries->pdata[i], "text");
      TsEntry entry = { text,
                        take_amount (self, ts_json_member (entries->pdata[i], "faces"), "faces", 1,
                                     TS_MAX_TABLE_ENTRIES),
                        ts_json_member (entries->pdata[i], "site") != NULL };

      if (entry.has_site)
        entry.site = take_name (self, entries->pdata[i], "site", ts_site_names);
      entry.is_secret = take_flag (self, entries->pdata[i], "secret");
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        if (ts_json_member (entries->pdata[i], ts_detail_keys[detail]))
          {
            entry.details[detail] = take_line (self, entries->pdata[i], ts_detail_keys[detail]);
            expect (self, *entry.details[detail], ts_detail_keys[detail]);
          }
      ts_table_add_entry (table, &entry);
      for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
        g_clear_pointer (&entry.details[detail], g_ref_string_release);
      expect (self, *text, "entries");
      expect_at_most (self, ts_table_count_faces (table), TS_MAX_TABLE_ENTRIES, TS_MEASURE_FACES,
                      "entries");
      g_ref_string_release (text);
    }
  return table;
}

static TsBand
read_band (Reader *self, JsonNode *node)
{
  g_autoptr (GPtrArray) ends = take_items (self, node, "population", 2, 2, TS_MEASURE_ITEMS);
  TsBand band = { 1, 0 };

  if (ends->len == 2)
    band.min = take_amount (self, ends->pdata[0], "population", 1, TS_MAX_POPULATION);
  if (ends->len == 2 && !JSON_NODE_HOLDS_NULL (ends->pdata[1]))
    band.max = take_amount (self, ends->pdata[1], "population", band.min, TS_MAX_POPULATION);
  return band;
}

/* Exactly as they were, even those that were built in, since a later release may change them. */
static TsTableSet *
read_tables (Reader *self, JsonNode *node)
{
  g_autoptr (GPtrArray) lists =
      take_items (self, node, "tables", TS_N_SIZES, TS_N_SIZES, TS_MEASURE_ITEMS);
  g_autoptr (GPtrArray) rules =
      take_items (self, node, "rules", TS_N_SIZES, TS_N_SIZES, TS_MEASURE_ITEMS);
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
  expect (self, TRUE, "tables");
  if (!self->sound)
    return NULL;

  set = ts_table_set_new (name, (TsTable **) tables->pdata, bands, NULL);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    set->built_in[size] = (gboolean) take_name (self, lists->pdata[size], "source", sources);
  set->dice.balance = take_flag (self, node, "balance");
  set->dice.no_repeats = take_flag (self, node, "no_repeats");
  return set;
}

static void
read_eras (Reader *self, JsonNode *root, TsSettlement *town)
{
  g_autoptr (GPtrArray) eras = take_items (self, root, "eras", 1, TS_N_SIZES, TS_MEASURE_ITEMS);

  for (guint i = 0; i < eras->len; i++)
    {
      TsEra *era = &town->eras[i];
      guint first = i > 0 ? town->eras[i - 1].last_year + 1 : 1;

      era->first_year = take_int (self, eras->pdata[i], "first_year", first, first);
      era->last_year = take_amount (self, ts_json_member (eras->pdata[i], "last_year"), "last_year",
                                    first, MAX (first, TS_MAX_YEAR));
      era->population =
          take_amount (self, ts_json_member (eras->pdata[i], "population"), "population",
                       town->population ? town->population : 1, TS_MAX_POPULATION);
      town->size = i;
      town->population = era->population;
    }
}

static void
read_place (Reader *self, JsonNode *node, TsSettlement *town)
{
  TsPlace place = { .id = take_int (self, node, "id", 1, MAX (town->last_id, 1)) };

  expect (self, place.id <= town->last_id && !ts_settlement_find_place (town, place.id), "id");
  place.entry = take_line (self, node, "entry");
  expect (self, *place.entry, "entry");
  place.trade = take_line (self, node, "trade");
  place.noun = take_line (self, node, "noun");
  place.origin = take_name (self, node, "origin", ts_origin_names);
  if (place.origin != TS_ORIGIN_CUSTOM)
    place.table = take_size (self, node, "table", TS_SIZE_METROPOLIS);
  place.era = take_size (self, node, "era", town->size);
  place.founded = take_size (self, node, "founded", town->size);
  place.year = take_int (self, node, "year", 1, MAX (ts_settlement_get_today (town), 1));
  place.face = take_count (self, node, "face", TRUE);
  place.total = take_count (self, node, "total", TRUE);
  expect (self, place.total >= place.face && (place.face > 0) == (place.origin == TS_ORIGIN_ROLLED),
          "face");
  place.site = take_name (self, node, "site", ts_site_names);
  place.look = take_name (self, node, "look", ts_look_names);
  place.lot = take_optional_int (self, node, "lot",
                                 town->plan ? ts_plan_count (town->plan, TS_LAYER_LOTS) : 0);
  place.block = take_optional_int (
      self, node, "block",
      town->plan && !place.lot ? ts_plan_count (town->plan, TS_LAYER_BLOCKS) : 0);
  place.is_locked = take_flag (self, node, "locked");
  place.is_secret = take_flag (self, node, "secret");
  place.is_essential = take_flag (self, node, "essential");
  for (TsPart part = 0; part < TS_N_PLACE_TEXTS; part++)
    (part <= TS_PART_OWNER ? take_name_text : take_text) (self, node, ts_part_keys[part],
                                                          &place.texts[part]);
  g_array_append_val (town->places, place);
}

static void
read_event (Reader *self, JsonNode *node, TsSettlement *town)
{
  guint previous =
      town->history->len ? ts_settlement_get_event (town, town->history->len - 1)->year : 1;
  TsEvent event = { .id = take_int (self, node, "id", 1, MAX (town->last_event_id, 1)) };

  expect (self, event.id <= town->last_event_id && !ts_settlement_find_event (town, event.id),
          "id");
  event.year =
      take_int (self, node, "year", previous, MAX (ts_settlement_get_today (town), previous));
  event.kind = take_name (self, node, "kind", ts_event_kind_names);
  event.place = take_optional_int (self, node, "place", town->last_id);
  take_text (self, node, "text", &event.text);
  g_array_append_val (town->history, event);
}

static TsSettlement *
read_settlement (Reader *self, JsonNode *root, TsLexicon *lexicon)
{
  g_autoptr (TsTableSet) tables = read_tables (self, ts_json_member (root, "tables"));
  g_autoptr (TsSettlement) town = tables ? ts_settlement_new (tables, lexicon) : NULL;
  g_autoptr (GPtrArray) places =
      take_items (self, root, "places", 0, TS_MAX_PLACES, TS_MEASURE_PLACES);
  g_autoptr (GPtrArray) history =
      take_items (self, root, "history", 0, TS_MAX_EVENTS, TS_MEASURE_EVENTS);

  if (!town)
    return NULL;

  take_name_text (self, root, "name", &town->name);
  take_text (self, root, "notes", &town->notes);
  read_eras (self, root, town);
  town->first_size = take_size (self, root, "first_size", town->size);
  town->seed = take_amount (self, ts_json_member (root, "seed"), "seed", 0, TS_SEED_MAX);
  town->terrain = take_name (self, root, "terrain", ts_terrain_names);
  town->last_id = take_count (self, root, "last_id", FALSE);
  town->last_event_id = take_count (self, root, "last_event_id", FALSE);
  town->n_changes = take_count (self, root, "changes", FALSE);
  town->layout = take_count (self, root, "layout", TRUE);
  if (self->sound && ts_json_member (root, "map"))
    town->plan = ts_plan_from_json (ts_json_member (root, "map"), &self->limit);
  expect (self, town->plan || !ts_json_member (root, "map"), "map");
  for (guint i = 0; i < places->len; i++)
    read_place (self, places->pdata[i], town);
  for (guint i = 0; i < history->len; i++)
    read_event (self, history->pdata[i], town);
  return self->sound ? g_steal_pointer (&town) : NULL;
}

static gboolean
begins_as_settlement (const char *text, gsize length)
{
  return length > 0 && g_strstr_len (text, (gssize) MIN (length, 200), "\"" TS_SETTLEMENT_KEY "\"");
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
  Reader reader = { TRUE };
  TsSettlement *town;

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
  else if (take_int (&reader, root, TS_SETTLEMENT_KEY, 1, G_MAXINT64) > TS_SETTLEMENT_VERSION)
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

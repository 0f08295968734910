#include "settlement/search.h"

#include <string.h>

#include "base/words.h"
#include "settlement/map/streets.h"
#include "settlement/neighbours.h"

/* Each word of a query has a bit in a mask, and two more bits tell of a role. */
#define MAX_WORDS 28
#define IS_TRADE (1U << MAX_WORDS)
#define IS_KNOWN (1U << (MAX_WORDS + 1))

struct _TsQuery
{
  GPtrArray *words;
  guint all;            /* the mask of them */
  const TsTrade *trade; /* that the whole query names, or NULL */
  TsLexicon *lexicon;
};

/* Without case or accents, and with the apostrophe that a keyboard has. */
static char *
make_searchable (const char *text)
{
  g_autofree char *bare = ts_words_unaccent (text);
  GString *plain = g_string_new (bare);

  g_string_replace (plain, "’", "'", 0);
  return g_string_free (plain, FALSE);
}

static const TsTrade *
find_trade (const TsLexicon *lexicon, const char *text)
{
  g_autofree char *simple = ts_lexicon_simplify (text);
  const TsTrade *trade = ts_lexicon_guess_trade (lexicon, text);

  return trade && g_strv_contains ((const char *const *) trade->words, simple) ? trade : NULL;
}

TsQuery *
ts_query_new (const TsLexicon *lexicon, const char *text)
{
  g_autofree char *plain = make_searchable (text);
  g_auto (GStrv) words = g_strsplit_set (plain, " \t\n,", 0);
  TsQuery *self = TS_NEW (TsQuery, g_ptr_array_new_with_free_func (g_free), 0,
                          find_trade (lexicon, text), ts_lexicon_ref ((TsLexicon *) lexicon));

  for (GStrv word = words; *word && self->words->len < MAX_WORDS; word++)
    if (**word)
      g_ptr_array_add (self->words, g_strdup (*word));
  self->all = (1U << self->words->len) - 1;
  return self;
}

void
ts_query_free (TsQuery *self)
{
  g_ptr_array_unref (self->words);
  ts_lexicon_unref (self->lexicon);
  g_free (self);
}

/* Which of the words the text holds. */
static guint
match_text (const TsQuery *self, const char *text)
{
  g_autofree char *plain = make_searchable (text);
  guint mask = 0;

  for (guint i = 0; i < self->words->len; i++)
    mask |= (strstr (plain, self->words->pdata[i]) != NULL) << i;
  return mask;
}

/* "keeper" and "warden" are roles of many trades, and say nothing of which. */
static guint
match_role (const TsQuery *self, const char *role)
{
  return match_text (self, role) |
         (self->trade && find_trade (self->lexicon, role) == self->trade ? IS_TRADE : 0);
}

static gboolean
is_whole (const TsQuery *self, guint mask)
{
  return (mask & self->all) == self->all || mask & IS_TRADE;
}

static guint
match_parts (const TsQuery *self, const TsSettlement *town, TsPart first, TsPart last, guint id)
{
  guint mask = 0;

  for (TsPart part = first; part <= last; part++)
    {
      g_autofree char *text = ts_settlement_dup_text (town, part, id);

      mask |= match_text (self, text);
    }
  return mask;
}

static guint
match_trade (const TsQuery *self, const TsPlace *place)
{
  return match_text (self, place->entry) |
         (self->trade && g_str_equal (self->trade->key, place->trade) ? IS_TRADE : 0);
}

gboolean
ts_query_matches_place (const TsQuery *self, const TsSettlement *town, const TsPlace *place)
{
  g_autofree char *address = ts_place_dup_address (place, town);

  return is_whole (self, match_parts (self, town, TS_PART_NAME, TS_PART_NOTES, place->id) |
                             match_parts (self, town, TS_PART_STOCK, TS_PART_STOCK, place->id) |
                             match_text (self, address) | match_trade (self, place));
}

TsMatch
ts_query_match_person (const TsQuery *self, const TsSettlement *town, const TsPerson *person)
{
  const TsPlace *kept = ts_settlement_find_kept_place (town, person->id);
  g_autofree char *role = ts_settlement_dup_text (town, TS_PART_PERSON_ROLE, person->id);
  guint mask = match_parts (self, town, TS_PART_PERSON_NAME, TS_PART_PERSON_NAME, person->id) |
               match_role (self, role) | (kept ? match_trade (self, kept) : 0);

  if (is_whole (self, mask))
    return TS_MATCH_IS;
  mask |= match_parts (self, town, TS_PART_PERSON_TRAIT, TS_PART_PERSON_NOTES, person->id) |
          match_parts (self, town, TS_PART_FACTION_NAME, TS_PART_FACTION_NAME, person->faction) |
          match_parts (self, town, TS_PART_NAME, TS_PART_NAME, person->place);
  return is_whole (self, mask) ? TS_MATCH_TOLD : TS_MATCH_NONE;
}

/* A census has few texts for its many people, and keeps each once. */
static guint
match_kept (const TsQuery *self, GHashTable *known, const char *text,
            guint (*match) (const TsQuery *, const char *))
{
  guint mask = GPOINTER_TO_UINT (g_hash_table_lookup (known, text));

  if (!mask)
    {
      mask = match (self, text) | IS_KNOWN;
      g_hash_table_insert (known, (gpointer) text, GUINT_TO_POINTER (mask));
    }
  return mask;
}

GArray *
ts_query_find_residents (const TsQuery *self, TsCensus *census, guint max, guint *n_found)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) roles = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) retired = g_array_new (FALSE, FALSE, sizeof (TsResident));
  GArray *found = g_array_new (FALSE, FALSE, sizeof (TsResident));

  *n_found = 0;
  for (guint lot = 0; ts_census_next_house (census, &lot);)
    {
      const GArray *household = ts_census_list (census, lot);

      for (TS_EACH (const TsResident, resident, household))
        if (!resident->person &&
            is_whole (self, match_kept (self, names, resident->given, match_text) |
                                match_kept (self, names, resident->family, match_text) |
                                match_kept (self, roles, resident->role, match_role)))
          {
            GArray *list = g_str_has_prefix (resident->role, "retired ") ? retired : found;

            ++*n_found;
            if (list->len < max)
              g_array_append_val (list, *resident);
          }
    }
  return g_array_append_vals (found, retired->data, MIN (retired->len, max - found->len));
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE ((*(const TsNeighbour *const *) a)->km, (*(const TsNeighbour *const *) b)->km);
}

static char *
find_notable (const TsQuery *self, const TsSettlement *town)
{
  for (TS_EACH (const TsPerson, person, town->people))
    if (!person->is_secret && ts_query_match_person (self, town, person) == TS_MATCH_IS)
      {
        g_autofree char *name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, person->id);
        g_autofree char *role = ts_settlement_dup_text (town, TS_PART_PERSON_ROLE, person->id);

        return g_strconcat (name, ", ", role, NULL);
      }
  return NULL;
}

const TsNeighbour *
ts_query_find_in_neighbours (const TsQuery *self, const TsSettlement *town, char **who)
{
  g_autoptr (GPtrArray) nearest_first = g_ptr_array_new ();

  *who = NULL;

  for (TS_EACH (TsNeighbour, neighbour, town->neighbours))
    g_ptr_array_add (nearest_first, neighbour);
  g_ptr_array_sort (nearest_first, compare_distances);
  for (TS_EACH_POINTER (const TsNeighbour, neighbour, nearest_first))
    {
      g_autoptr (TsSettlement) other = ts_neighbour_roll (neighbour, town, NULL);

      *who = other ? find_notable (self, other) : NULL;
      if (*who)
        return neighbour;
    }
  return NULL;
}

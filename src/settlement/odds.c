#include "settlement/odds.h"

#include <glib/gi18n.h>
#include <math.h>

#include "settlement/mentions.h"

/* A table is swamped when it has less than this part of its usual share of a die. */
#define SWAMPED (1.0 / 3)

/* Chances are drawn as whole numbers, so that a seed means the same on every machine. */
#define BALANCED_UNIT (1U << 26)

guint
ts_size_get_standard_faces (TsSize size)
{
  static const guint faces[TS_N_SIZES] = { 6, 6, 8, 6, 6, 8, 6, 6 };

  return faces[size];
}

static guint
count_standard_die (const TsRule *rule)
{
  guint faces = 0;

  for (TsSize table = rule->first_table; table <= rule->last_table; table++)
    faces += ts_size_get_standard_faces (table);
  return faces;
}

static double
get_usual_share (const TsRule *rule, TsSize table)
{
  return (double) ts_size_get_standard_faces (table) / count_standard_die (rule);
}

/* The chance that one throw shows a given face of this table. */
static double
get_face_share (const TsTableSet *set, TsSize size, TsSize table)
{
  const TsRule *rule = ts_size_get_rule (size);

  if (table < rule->first_table || table > rule->last_table)
    return 0;
  return set->dice.balance
             ? get_usual_share (rule, table) / ts_table_count_faces (set->tables[table])
             : 1.0 / ts_table_set_get_die (set, size).faces;
}

/* How many different entries so many throws give, on average. */
static double
count_different (const TsTableSet *set, TsSize size, double n_throws)
{
  const TsRule *rule = ts_size_get_rule (size);
  double count = 0;

  for (TsSize table = rule->first_table; table <= rule->last_table; table++)
    {
      double share = get_face_share (set, size, table);

      for (guint i = 0; i < ts_table_get_length (set->tables[table]); i++)
        count +=
            1 - pow (MAX (1 - share * ts_table_get (set->tables[table], i)->faces, 0), n_throws);
    }
  return count;
}

TsOdds
ts_odds_for_size (const TsTableSet *set, TsSize size)
{
  guint n_rolls = ts_size_get_rule (size)->n_rolls;
  double low = n_rolls;
  double high = 1e7;

  if (!set->dice.no_repeats)
    return (TsOdds){ set, size, n_rolls };
  if (count_different (set, size, INFINITY) <= n_rolls)
    return (TsOdds){ set, size, INFINITY };

  while (high / low > 1.0001)
    {
      double middle = sqrt (low * high);

      *(count_different (set, size, middle) < n_rolls ? &low : &high) = middle;
    }
  return (TsOdds){ set, size, low };
}

double
ts_odds_get_chance (const TsOdds *self, TsSize table, guint faces)
{
  return 1 -
         pow (MAX (1 - faces * get_face_share (self->set, self->size, table), 0), self->n_throws);
}

/* The built-in die picks the table, and then the table's own faces pick the entry. */
static guint
throw_balanced (const TsTableSet *set, const TsRule *rule, TsRandom *random)
{
  guint face = ts_random_below (random, count_standard_die (rule));
  TsSize table = rule->first_table;
  guint below = 0;

  for (; face >= ts_size_get_standard_faces (table); table++)
    {
      face -= ts_size_get_standard_faces (table);
      below += ts_table_count_faces (set->tables[table]);
    }
  if (ts_table_count_faces (set->tables[table]) != ts_size_get_standard_faces (table))
    face = ts_random_below (random, ts_table_count_faces (set->tables[table]));
  return below + face + 1;
}

/* Entries with one text and different names are different places. One that is being rolled again
 * still counts, so that it comes back as something else. */
static gboolean
is_in_town (const TsSettlement *town, const TsEntry *entry)
{
  const char *name = entry->details[TS_DETAIL_NAME];

  for (TS_EACH (const TsPlace, place, town->places))
    if (g_str_equal (place->entry, entry->text))
      {
        g_autofree char *own = name ? ts_mentions_render (town, place->name.source) : NULL;

        if (!g_strcmp0 (own, name))
          return TRUE;
      }
  return FALSE;
}

typedef struct
{
  guint first_face;
  guint face_weight;
  guint end; /* the weight of this entry and of all before it */
} Candidate;

/* One throw among the entries that are left has the odds of throwing until one of them comes up.
 * Returns 0 if none is left. */
static guint
throw_unused (const TsSettlement *town, const TsRule *rule, TsRandom *random)
{
  g_autoptr (GArray) left = TS_ARRAY_NEW (Candidate, NULL);
  guint face = 1;
  guint total = 0;
  guint drawn;

  for (TsSize size = rule->first_table; size <= rule->last_table; size++)
    {
      const TsTable *table = town->tables->tables[size];
      guint weight = town->tables->dice.balance ? ts_size_get_standard_faces (size) *
                                                      BALANCED_UNIT / ts_table_count_faces (table)
                                                : 1;

      for (guint i = 0; i < ts_table_get_length (table); face += ts_table_get (table, i++)->faces)
        if (!is_in_town (town, ts_table_get (table, i)))
          {
            total += weight * ts_table_get (table, i)->faces;
            TS_APPEND (left, Candidate, face, weight, total);
          }
    }

  drawn = total > 0 ? ts_random_below (random, total) : 0;
  total = 0;
  for (TS_EACH (const Candidate, candidate, left))
    {
      if (drawn < candidate->end)
        return candidate->first_face + (drawn - total) / candidate->face_weight;
      total = candidate->end;
    }
  return 0;
}

guint
ts_odds_throw (const TsSettlement *town, TsSize size, TsRandom *random)
{
  const TsTableSet *set = town->tables;
  const TsRule *rule = ts_size_get_rule (size);
  TsDie die = ts_table_set_get_die (set, size);
  guint face = set->dice.balance ? throw_balanced (set, rule, random)
                                 : 1 + ts_random_below (random, die.faces);
  guint other = 0;
  TsSize table;

  if (set->dice.no_repeats && is_in_town (town, ts_table_set_pick (set, face + die.bonus, &table)))
    other = throw_unused (town, rule, random);
  return other ? other : face;
}

static double
get_table_share (const TsTableSet *set, TsSize size, TsSize table)
{
  return get_face_share (set, size, table) * ts_table_count_faces (set->tables[table]);
}

char *
ts_odds_describe_swamping (const TsTableSet *set)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      const TsRule *rule = ts_size_get_rule (size);
      TsSize most = rule->first_table;
      TsSize least = rule->first_table;
      double parts[TS_N_SIZES];

      for (TsSize table = rule->first_table; table <= rule->last_table; table++)
        {
          parts[table] = get_table_share (set, size, table) / get_usual_share (rule, table);
          most = parts[table] > parts[most] ? table : most;
          least = parts[table] <= parts[least] ? table : least;
        }
      /* A table that is merely short has the few faces that its author gave it. */
      if (get_table_share (set, size, least) < SWAMPED * get_usual_share (rule, least) &&
          ts_table_count_faces (set->tables[most]) > 2 * ts_size_get_standard_faces (most))
        return g_strdup_printf (
            _ ("The %s table has so many faces that the %s table gets %.0f%% of the %s die, instead of the usual %.0f%%."),
            ts_size_get_label (most), ts_size_get_label (least),
            100 * get_table_share (set, size, least), ts_size_get_label (size),
            100 * get_usual_share (rule, least));
    }
  return NULL;
}

#include "settlement/table-set.h"

#include <glib/gi18n.h>

TsTableSet *
ts_table_set_new (const char *name, TsTable *const *tables, const TsBand *bands,
                  const TsTableSet *built_in)
{
  TsTableSet *self = g_atomic_rc_box_new0 (TsTableSet);

  self->name = g_strdup (name);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      g_assert (tables[size] || built_in);
      self->tables[size] = ts_table_ref (tables[size] ? tables[size] : built_in->tables[size]);
      self->built_in[size] = !name || !tables[size];
      self->bands[size] = bands ? bands[size] : ts_size_get_rule (size)->band;
    }
  return self;
}

static void
table_set_clear (TsTableSet *self)
{
  g_free (self->name);
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    ts_table_unref (self->tables[size]);
}

TS_DEFINE_REF_FUNCS (TsTableSet, ts_table_set, table_set_clear)

TsTableSet *
ts_table_set_replace (const TsTableSet *self, TsSize size, TsTable *table)
{
  TsTable *tables[TS_N_SIZES];
  TsTableSet *result;

  for (TsSize each = 0; each < TS_N_SIZES; each++)
    tables[each] = self->built_in[each] ? NULL : self->tables[each];
  tables[size] = table;
  result = ts_table_set_new (self->name ? self->name : _ ("My Tables"), tables, self->bands, self);
  result->dice = self->dice;
  return result;
}

TsTableSet *
ts_table_set_with_dice (const TsTableSet *self, TsDiceOptions dice)
{
  TsTableSet *result = ts_table_set_new (self->name, self->tables, self->bands, NULL);

  memcpy (result->built_in, self->built_in, sizeof self->built_in);
  result->dice = dice;
  return result;
}

gboolean
ts_table_set_is_plain (const TsTableSet *self)
{
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    for (guint i = 0; i < ts_table_get_length (self->tables[size]); i++)
      if (ts_entry_has_details (ts_table_get (self->tables[size], i)))
        return FALSE;
  return !self->dice.balance && !self->dice.no_repeats;
}

guint
ts_table_set_count_below (const TsTableSet *self, TsSize table)
{
  guint count = 0;

  for (TsSize below = 0; below < table; below++)
    count += ts_table_count_faces (self->tables[below]);
  return count;
}

TsDie
ts_table_set_get_die (const TsTableSet *self, TsSize size)
{
  const TsRule *rule = ts_size_get_rule (size);
  guint bonus = ts_table_set_count_below (self, rule->first_table);

  return (TsDie){ ts_table_set_count_below (self, rule->last_table + 1) - bonus, bonus };
}

const TsEntry *
ts_table_set_pick (const TsTableSet *self, guint number, TsSize *table)
{
  TsSize size = TS_SIZE_THORP;

  while (size < TS_SIZE_METROPOLIS && number > ts_table_count_faces (self->tables[size]))
    number -= ts_table_count_faces (self->tables[size++]);
  *table = size;
  return ts_table_pick (self->tables[size], number);
}

const TsEntry *
ts_table_set_find_entry (const TsTableSet *self, const char *text, TsSize *table)
{
  TsSize first = *table;
  const TsEntry *found = NULL;

  for (guint step = 0; step < TS_N_SIZES; step++)
    {
      const TsTable *entries = self->tables[(first + step) % TS_N_SIZES];

      for (guint i = 0; i < ts_table_get_length (entries); i++)
        {
          const TsEntry *entry = ts_table_get (entries, i);

          if ((found && !entry->has_site) || !g_str_equal (entry->text, text))
            continue;
          *table = (first + step) % TS_N_SIZES;
          if (entry->has_site)
            return entry;
          found = entry;
        }
    }
  return found;
}

TsSize
ts_table_set_find_size (const TsTableSet *self, guint population)
{
  TsSize nearest = TS_SIZE_THORP;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    {
      if (ts_band_contains (self->bands[size], population))
        return size;
      if (self->bands[size].min <= population)
        nearest = size;
    }
  return nearest;
}

char *
ts_table_set_describe_gaps (const TsTableSet *self)
{
  const char *labels[TS_N_SIZES + 1] = { NULL };
  g_autofree char *list = NULL;
  guint count = 0;

  for (TsSize size = 0; size < TS_N_SIZES; size++)
    if (self->built_in[size])
      labels[count++] = ts_size_get_label (size);
  if (count == 0 || !self->name)
    return NULL;

  list = g_strjoinv (", ", (char **) labels);
  return g_strdup_printf (ngettext ("The built-in table is used for %s.",
                                    "The built-in tables are used for %s.", count),
                          list);
}

char *
ts_die_to_string (TsDie die)
{
  return die.bonus ? g_strdup_printf ("d%u+%u", die.faces, die.bonus)
                   : g_strdup_printf ("d%u", die.faces);
}

char *
ts_table_set_describe_dice (const TsTableSet *self, TsSize size)
{
  g_autofree char *die = ts_die_to_string (ts_table_set_get_die (self, size));
  guint n_rolls = ts_size_get_rule (size)->n_rolls;

  return g_strdup_printf (ngettext ("%s, %u roll", "%s, %u rolls", n_rolls), die, n_rolls);
}

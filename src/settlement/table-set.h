/* Eight tables that form one numbered list, and the dice that follow from their lengths. */
#pragma once

#include "settlement/size.h"
#include "settlement/table.h"

typedef struct
{
  guint faces;
  guint bonus;
} TsDie;

/* Departures from the plain dice. odds.h follows them. */
typedef struct
{
  gboolean balance;    /* each table has the share of a die that the built-in one has */
  gboolean no_repeats; /* a die is rolled again while its entry is in the town already */
} TsDiceOptions;

/* Immutable. */
typedef struct
{
  char *name; /* of the file or folder; NULL for the built-in set */
  TsTable *tables[TS_N_SIZES];
  gboolean built_in[TS_N_SIZES];
  TsBand bands[TS_N_SIZES];
  TsDiceOptions dice;
} TsTableSet;

/* A NULL table comes from built_in, which may itself be NULL if none is missing. NULL bands are
 * the rules' own. No table may be empty. */
TsTableSet *ts_table_set_new (const char *name, TsTable *const *tables, const TsBand *bands,
                              const TsTableSet *built_in);
TS_DECLARE_REF_FUNCS (TsTableSet, ts_table_set)

/* A new set with one table changed. A changed built-in set gets a name. */
TsTableSet *ts_table_set_replace (const TsTableSet *self, TsSize size, TsTable *table);

TsTableSet *ts_table_set_with_dice (const TsTableSet *self, TsDiceOptions dice);

/* Whether it has no dice options and no entry has details, so that format 1 holds all of it. */
gboolean ts_table_set_is_plain (const TsTableSet *self);

/* How many numbers of the list come before this table's first. */
guint ts_table_set_count_below (const TsTableSet *self, TsSize table);
TsDie ts_table_set_get_die (const TsTableSet *self, TsSize size);

/* The entry with this number in the list, counting from 1. */
const TsEntry *ts_table_set_pick (const TsTableSet *self, guint number, TsSize *table);

/* An entry with this text, or NULL. One with a site comes first, and then one of this table, which
 * is set to the entry's own. */
const TsEntry *ts_table_set_find_entry (const TsTableSet *self, const char *text, TsSize *table);

/* The size whose band holds the population, else the nearest below it, else the smallest. */
TsSize ts_table_set_find_size (const TsTableSet *self, guint population);

/* A sentence that says which tables are built-in ones, or NULL if all or none are. */
char *ts_table_set_describe_gaps (const TsTableSet *self);

/* "d6" or "d20+6". */
char *ts_die_to_string (TsDie die);

/* "d20+6, 12 rolls", translated. */
char *ts_table_set_describe_dice (const TsTableSet *self, TsSize size);

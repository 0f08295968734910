/* Opens a set of tables in any of its forms, and saves one as a file that reads back the same. */
#pragma once

#include <gio/gio.h>

#include "base/problems.h"
#include "settlement/table-set.h"

/* The newest. A file is written as the oldest version that holds all of it. */
#define TS_TABLES_VERSION 2

/* What the 3 of "3 Mill" is, where neither punctuation nor a header says. */
typedef enum
{
  TS_NUMBERS_GUESS, /* with a warning, unless the numbers simply count the entries */
  TS_NUMBERS_FACES,
  TS_NUMBERS_WEIGHTS,
  TS_NUMBERS_TEXT,
  TS_NUMBERS_TOTALS, /* of the several dice that they fit, and else faces */
} TsNumbers;

typedef struct
{
  TsNumbers numbers;
  gboolean found_bare_numbers; /* set by reading: whether numbers had a say */
  TsDiceOptions dice;          /* in addition to those of a saved set */
} TsTableOptions;

/* The value of --numbers, or NULL for none. */
gboolean ts_numbers_parse (const char *text, TsNumbers *numbers, GError **error);

TsTableSet *ts_tables_load_built_in (void);

/* A NULL file gives the built-in set, and options may be NULL. Returns NULL if it adds an error to
 * the problems. */
TsTableSet *ts_tables_read (GFile *file, TsTableOptions *options, TsProblems *problems,
                            GCancellable *cancellable);

/* The same for the contents of a file of this name. */
TsTableSet *ts_tables_read_bytes (const char *name, GBytes *bytes, TsTableOptions *options,
                                  TsProblems *problems);

gboolean ts_tables_save (const TsTableSet *set, GFile *file, GError **error);
char *ts_tables_to_text (const TsTableSet *set);

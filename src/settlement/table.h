/* One size's list of entries. Filled by whoever made it, then shared and never changed. */
#pragma once

#include "base/shorthand.h"
#include "settlement/site.h"

/* An entry counts once for each of its faces. */
#define TS_MAX_TABLE_ENTRIES 10000
#define TS_MAX_ENTRY_CHARS 2000

/* What a table may say of the places that an entry gives. */
typedef enum
{
  TS_DETAIL_NAME,
  TS_DETAIL_OWNER,
  TS_DETAIL_DESCRIPTION,
  TS_DETAIL_HOOK,
  TS_DETAIL_NOTES,
} TsDetail;

#define TS_N_DETAILS (TS_DETAIL_NOTES + 1)

/* As files name them. */
extern const char *const ts_detail_keys[TS_N_DETAILS];

typedef struct
{
  char *text;        /* a GRefString */
  guint faces;       /* how many numbers in a row give this entry */
  gboolean has_site; /* without one, the site is guessed from the text */
  TsSite site;
  gboolean is_secret;
  char *details[TS_N_DETAILS]; /* GRefStrings, or NULL for what is left to the dice */
} TsEntry;

typedef struct _TsTable TsTable;

TsTable *ts_table_new (void);
TS_DECLARE_REF_FUNCS (TsTable, ts_table)

/* Copies the text and the details, which may be any strings. */
void ts_table_add_entry (TsTable *self, const TsEntry *entry);

/* A new table in which n_added entries take the place of the n_removed at index. */
TsTable *ts_table_splice (const TsTable *self, guint index, guint n_removed, const TsEntry *added,
                          guint n_added);
gboolean ts_table_equal (const TsTable *a, const TsTable *b);

gboolean ts_entry_equal (const TsEntry *a, const TsEntry *b);

/* Being secret counts as one. */
gboolean ts_entry_has_details (const TsEntry *self);

/* Text fit for an entry: one line, with no control characters and no space round it. */
char *ts_entry_clean (const char *text);

guint ts_table_get_length (const TsTable *self);
guint ts_table_count_faces (const TsTable *self);
const TsEntry *ts_table_get (const TsTable *self, guint index);

/* face counts from 1 within this table. */
const TsEntry *ts_table_pick (const TsTable *self, guint face);

/* A set of tables while it is being read. The readers of all forms fill one. */
#pragma once

#include "base/problems.h"
#include "formats/settlement/tables/table-reader.h"

/* In place of a TsSize. */
#define TS_NO_SIZE TS_N_SIZES

typedef struct
{
  TsProblems *problems;
  TsTableOptions *options;
  TsSource *source; /* borrowed: the text being read */
  const char *path; /* with sheet, in place of a source: an offset is then a row, from 1 */
  const char *sheet;
  TsDiceOptions dice;
  gboolean is_unnamed; /* saved from the built-in set */
  char *name;          /* if the file gives the set one */
  TsTable *tables[TS_N_SIZES];
  guint n_lists[TS_N_SIZES];
  guint last_number[TS_N_SIZES]; /* as written, for numbers that run on */
  gboolean said_built_in[TS_N_SIZES];
  TsBand bands[TS_N_SIZES];
} TsDraft;

void ts_draft_clear (TsDraft *self);
gboolean ts_draft_failed (const TsDraft *self);

/* Keeps only the first error of a file, and only so many warnings. */
void ts_draft_report (TsDraft *self, gsize offset, TsProblemCode code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The warning that this text is left out for want of a size. */
void ts_draft_report_no_size (TsDraft *self, gsize offset, const char *text);
/* Warns of a line that is skipped as a title, unless its words show that it is one. */
void ts_draft_report_title (TsDraft *self, gsize offset, const char *text);
void ts_draft_report_too_many (TsDraft *self, gsize offset);

/* The warning that a line which is no part of a table is left out. */
void ts_draft_report_prose (TsDraft *self, gsize offset, const char *text);

/* faces takes the place of the entry's own. */
void ts_draft_add (TsDraft *self, TsSize size, const TsEntry *entry, guint64 faces, gsize offset);
guint ts_draft_count_entries (const TsDraft *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsDraft, ts_draft_clear)

/* The rows of one table, each with its faces, its text and its named columns. Every form fills
 * these, and they are judged together before they become entries. */
#pragma once

#include "formats/settlement/tables/dice-formula.h"
#include "formats/settlement/tables/entry-marks.h"
#include "formats/settlement/tables/table-draft.h"

typedef struct
{
  char *line;
  TsEntry entry; /* its text is within line, past any number; its details are plain strings */
  TsMark mark;
  gsize offset;
  gboolean in_line; /* the number stood in the line, so it may be part of the name */
  gboolean bulleted;
  gboolean after_blank;
} TsRow;

/* Start one as { draft, size }. */
typedef struct
{
  TsDraft *draft;
  TsSize size;
  GArray *items;   /* TsRow; NULL while there are none */
  TsHeader header; /* what a header said the numbers are */
  TsFormula formula;
  gboolean headed; /* it stands under a heading, so its first line is no title */
} TsRowList;

void ts_row_clear (TsRow *self);

/* Whether it is a line with neither a number nor a bullet. */
gboolean ts_row_is_plain (const TsRow *self);

/* A line, which may start with a bullet or a number. */
void ts_row_list_add_line (TsRowList *self, const char *line, gsize offset, gboolean after_blank);

/* An entry whose number was given apart from it. */
void ts_row_list_add_entry (TsRowList *self, const char *text, TsMark mark, gsize offset);
guint ts_row_list_get_length (const TsRowList *self);

/* NULL if there is none. */
TsRow *ts_row_list_get_last (const TsRowList *self);

/* Whether a table of this size would be expected to start at this number. */
gboolean ts_row_list_may_start_at (const TsRowList *self, guint number);

/* Warns of those among the first n lines that could be entries. */
void ts_row_list_report_titles (TsRowList *self, guint n);

/* Both leave it empty. Finishing adds its entries to the draft first. */
void ts_row_list_finish (TsRowList *self);
void ts_row_list_discard (TsRowList *self);

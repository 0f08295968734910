/* One list of entries, gathered whole so that its numbers can be judged together. */
#pragma once

#include "formats/settlement/tables/entry-marks.h"
#include "formats/settlement/tables/table-draft.h"

typedef struct
{
  char *line;
  const char *text; /* within line: past the number, if there is one */
  TsMark mark;
  gsize offset;
  gboolean in_line; /* the number stood in the line, so it may be part of the name */
  gboolean bulleted;
  gboolean after_blank;
  gboolean has_site;
  TsSite site;
} TsListItem;

static inline const TsSite *
ts_list_item_get_site (const TsListItem *item)
{
  return item->has_site ? &item->site : NULL;
}

/* Start one as { draft, size }. */
typedef struct
{
  TsDraft *draft;
  TsSize size;
  GArray *items;   /* TsListItem; NULL while there are none */
  TsHeader header; /* what a header said the numbers are */
  gboolean headed; /* it stands under a heading, so its first line is no title */
} TsEntryList;

/* A line, which may start with a bullet or a number. */
void ts_entry_list_add_line (TsEntryList *self, const char *line, gsize offset,
                             gboolean after_blank);

/* An entry whose number was given apart from it. */
void ts_entry_list_add (TsEntryList *self, const char *text, TsMark mark, gsize offset);
guint ts_entry_list_get_length (const TsEntryList *self);

/* For the entry that was added last. Warns of a text that names no site; an empty one is none. */
void ts_entry_list_set_site (TsEntryList *self, const char *text);

/* Warns of those among the first n lines that could be entries. */
void ts_entry_list_report_titles (TsEntryList *self, guint n);

/* Both leave the list empty. Finishing adds its entries to the draft first. */
void ts_entry_list_finish (TsEntryList *self);
void ts_entry_list_discard (TsEntryList *self);

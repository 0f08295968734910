/* A spreadsheet's file while it is read: a ZIP of XML, streamed under a limit, and the sheets of
 * cells that xlsx.c or ods.c makes of it. */
#pragma once

#include <libxml/xmlreader.h>

#include "formats/settlement/tables/cells.h"

typedef struct
{
  char *name;
  gboolean is_hidden;
  TsCells *cells; /* the offset of a row is its number */
} TsWorksheet;

typedef struct
{
  GBytes *bytes;
  GArray *sheets; /* TsWorksheet */
  GArray *merges; /* of the sheet that is being filled */
  gsize n_unpacked;
  gsize n_cells; /* in all sheets, with each repeat */
  gsize n_text_bytes;
  const char *refusal; /* the first reason why it cannot be read */
  TsProblemCode code;
} TsWorkbook;

/* It has a refusal if the bytes are no ZIP, or say that they unpack past the limit. */
TsWorkbook ts_workbook_open (GBytes *bytes);
void ts_workbook_clear (TsWorkbook *self);

/* Does nothing for a NULL message, or if there is a refusal already. */
void ts_workbook_refuse (TsWorkbook *self, TsProblemCode code, const char *message);
void ts_workbook_refuse_damaged (TsWorkbook *self);

typedef enum
{
  TS_XML_START,
  TS_XML_END,
  TS_XML_TEXT,
} TsXmlEvent;

/* word is an element's local name, or the text. */
typedef void (*TsXmlFunc) (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml);

/* Calls func for all that is in one file of the ZIP. FALSE if there is no such file. */
gboolean ts_workbook_walk (TsWorkbook *self, const char *member, TsXmlFunc func, gpointer data);

/* Of the element that starts, by local name. NULL or fallback if it has none. */
char *ts_xml_dup_attribute (xmlTextReader *xml, const char *name);
guint ts_xml_get_count (xmlTextReader *xml, const char *name, guint fallback);

/* Adds to a cell's text, which is cut where it is too long for any use. */
void ts_workbook_append_text (GString *cell, const char *text);

/* Writes a stored number as a person would type it. */
void ts_workbook_set_number (GString *cell, const char *stored, gboolean is_percentage);

/* These fill the sheet that was added last. Rows and columns count from 0. */
void ts_workbook_add_sheet (TsWorkbook *self, const char *name, gboolean is_hidden);
void ts_workbook_put (TsWorkbook *self, gsize column, const char *text);
void ts_workbook_end_row (TsWorkbook *self, gsize row);

/* The first cell of a merged range holds for each of its rows. */
void ts_workbook_merge_down (TsWorkbook *self, gsize column, gsize top, gsize bottom);
void ts_workbook_end_sheet (TsWorkbook *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsWorkbook, ts_workbook_clear)

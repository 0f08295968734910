#include "formats/settlement/tables/workbook.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/file.h"

#define MAX_MEMBERS 10000
#define MAX_SHEETS 100
#define MAX_CELL_BYTES ((gsize) 5 * TS_MAX_ENTRY_CHARS)
#define MAX_TEXT_BYTES ((gsize) 32 * 1024 * 1024)

typedef struct archive Zip;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Zip, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlTextReader, xmlFreeTextReader)

typedef struct
{
  gsize column;
  gsize top;
  gsize bottom;
} Merge;

typedef struct
{
  TsWorkbook *book;
  Zip *zip;
} Stream;

void
ts_workbook_refuse (TsWorkbook *self, TsProblemCode code, const char *message)
{
  if (self->refusal)
    return;
  self->refusal = message;
  self->code = code;
}

void
ts_workbook_refuse_damaged (TsWorkbook *self)
{
  ts_workbook_refuse (
      self, TS_PROBLEM_NO_TABLE,
      _ ("This file is damaged or cut off. Save it again from your spreadsheet, or export it as CSV."));
}

static void
refuse_size (TsWorkbook *self)
{
  ts_workbook_refuse (
      self, TS_PROBLEM_LIMIT,
      _ ("A spreadsheet may unpack to at most 128 MiB, with 100 sheets, 2,000,000 cells and 32 MiB of text. Copy the tables into a file of their own."));
}

static Zip *
open_zip (GBytes *bytes)
{
  g_autoptr (Zip) zip = archive_read_new ();

  archive_read_support_format_zip_seekable (zip);
  return archive_read_open_memory (zip, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) ==
                 ARCHIVE_OK
             ? g_steal_pointer (&zip)
             : NULL;
}

static gboolean
next_member (Zip *zip, struct archive_entry **entry)
{
  int status = zip ? archive_read_next_header (zip, entry) : ARCHIVE_FATAL;

  return status == ARCHIVE_OK || status == ARCHIVE_WARN;
}

static void
sheet_clear (TsWorksheet *sheet)
{
  g_free (sheet->name);
  ts_cells_free (sheet->cells);
}

TsWorkbook
ts_workbook_open (GBytes *bytes)
{
  TsWorkbook self = { g_bytes_ref (bytes), TS_ARRAY_NEW (TsWorksheet, sheet_clear),
                      TS_ARRAY_NEW (Merge, NULL) };
  g_autoptr (Zip) zip = open_zip (bytes);
  struct archive_entry *entry;
  guint n_members = 0;
  guint64 size = 0;

  while (!self.refusal && next_member (zip, &entry))
    {
      const char *name = archive_entry_pathname (entry);

      /* Pictures are never unpacked. */
      if (name && g_str_has_suffix (name, ".xml"))
        size += MIN ((guint64) archive_entry_size (entry), G_MAXUINT32);
      if (++n_members > MAX_MEMBERS || size > TS_MAX_FILE_BYTES)
        refuse_size (&self);
    }
  if (n_members == 0)
    ts_workbook_refuse_damaged (&self);
  return self;
}

void
ts_workbook_clear (TsWorkbook *self)
{
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->sheets, g_array_unref);
  g_clear_pointer (&self->merges, g_array_unref);
}

/* A ZIP may lie about its sizes, so they are counted again. A failure is given to libxml2 as the
 * end of the file, since it would print any other. */
static int
unpack (void *data, char *buffer, int length)
{
  Stream *stream = data;
  la_ssize_t n_read = stream->book->refusal ? 0 : archive_read_data (stream->zip, buffer, length);

  if (n_read < 0)
    ts_workbook_refuse_damaged (stream->book);
  else
    stream->book->n_unpacked += n_read;
  if (stream->book->n_unpacked > TS_MAX_FILE_BYTES)
    refuse_size (stream->book);
  return stream->book->refusal ? 0 : (int) n_read;
}

static void
walk_xml (TsWorkbook *self, xmlTextReader *xml, TsXmlFunc func, gpointer data)
{
  int status = -1;

  while (xml && !self->refusal && (status = xmlTextReaderRead (xml)) == 1)
    {
      int type = xmlTextReaderNodeType (xml);
      const char *name = (const char *) xmlTextReaderConstLocalName (xml);
      gboolean is_empty = xmlTextReaderIsEmptyElement (xml) == 1;

      /* No spreadsheet writes one, and its entities could grow without end. */
      if (type == XML_READER_TYPE_DOCUMENT_TYPE)
        break;
      if (type == XML_READER_TYPE_ELEMENT)
        func (data, TS_XML_START, name, xml);
      if (type == XML_READER_TYPE_END_ELEMENT || is_empty)
        func (data, TS_XML_END, name, xml);
      if ((type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA ||
           type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE) &&
          xmlTextReaderConstValue (xml))
        func (data, TS_XML_TEXT, (const char *) xmlTextReaderConstValue (xml), xml);
    }
  if (status != 0)
    ts_workbook_refuse_damaged (self);
}

gboolean
ts_workbook_walk (TsWorkbook *self, const char *member, TsXmlFunc func, gpointer data)
{
  g_autoptr (Zip) zip = self->refusal ? NULL : open_zip (self->bytes);
  struct archive_entry *entry;

  while (next_member (zip, &entry))
    if (archive_entry_pathname (entry) &&
        !g_ascii_strcasecmp (archive_entry_pathname (entry), member))
      {
        Stream stream = { self, zip };
        g_autoptr (xmlTextReader) xml =
            xmlReaderForIO (unpack, NULL, &stream, NULL, NULL,
                            XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET);

        walk_xml (self, xml, func, data);
        return TRUE;
      }
  return FALSE;
}

char *
ts_xml_dup_attribute (xmlTextReader *xml, const char *name)
{
  char *value = NULL;

  while (!value && xmlTextReaderMoveToNextAttribute (xml) == 1)
    if (!g_strcmp0 ((const char *) xmlTextReaderConstLocalName (xml), name))
      value = g_strdup ((const char *) xmlTextReaderConstValue (xml));
  xmlTextReaderMoveToElement (xml);
  return value;
}

guint
ts_xml_get_count (xmlTextReader *xml, const char *name, guint fallback)
{
  g_autofree char *text = ts_xml_dup_attribute (xml, name);
  guint64 count = text ? g_ascii_strtoull (text, NULL, 10) : fallback;

  return MIN (count, G_MAXUINT);
}

void
ts_workbook_append_text (GString *cell, const char *text)
{
  if (cell->len < MAX_CELL_BYTES)
    g_string_append_len (cell, text, (gssize) MIN (strlen (text), MAX_CELL_BYTES));
}

void
ts_workbook_set_number (GString *cell, const char *stored, gboolean is_percentage)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, is_percentage ? "%.5g" : "%.12g",
                   g_ascii_strtod (stored, NULL) * (is_percentage ? 100 : 1));
  g_string_printf (cell, "%s%s", digits, is_percentage ? "%" : "");
}

static TsCells **
get_cells (TsWorkbook *self)
{
  return &g_array_index (self->sheets, TsWorksheet, self->sheets->len - 1).cells;
}

void
ts_workbook_add_sheet (TsWorkbook *self, const char *name, gboolean is_hidden)
{
  TS_APPEND (self->sheets, TsWorksheet, ts_entry_clean (name ? name : ""), is_hidden,
             ts_cells_new ());
  if (self->sheets->len > MAX_SHEETS)
    refuse_size (self);
}

void
ts_workbook_put (TsWorkbook *self, gsize column, const char *text)
{
  TsCells *cells = *get_cells (self);
  guint before = cells->cells->len;

  if (!*text || self->refusal)
    return;

  ts_cells_put (cells, column, text);
  self->n_cells += MAX (cells->cells->len - before, 1);
  self->n_text_bytes += strlen (text);
  if (self->n_cells > TS_MAX_CELLS || self->n_text_bytes > MAX_TEXT_BYTES)
    refuse_size (self);
}

void
ts_workbook_end_row (TsWorkbook *self, gsize row)
{
  TsCells *cells = *get_cells (self);

  cells->open.after_blank =
      cells->rows->len > 0 && ts_cells_get_row (cells, cells->rows->len - 1)->offset < row;
  ts_workbook_refuse (self, TS_PROBLEM_LIMIT, ts_cells_end_row (cells, row + 1));
}

void
ts_workbook_merge_down (TsWorkbook *self, gsize column, gsize top, gsize bottom)
{
  if (bottom > top && column < TS_MAX_COLUMNS)
    TS_APPEND (self->merges, Merge, column, top, bottom);
  if (self->merges->len > TS_MAX_CELLS)
    refuse_size (self);
}

static int
compare_merges (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Merge *) a)->top, ((const Merge *) b)->top);
}

void
ts_workbook_end_sheet (TsWorkbook *self)
{
  g_autoptr (TsCells) old = NULL;
  const char *texts[TS_MAX_COLUMNS] = { NULL };
  gsize bottoms[TS_MAX_COLUMNS] = { 0 };
  guint next = 0;

  if (self->merges->len == 0)
    return;

  old = *get_cells (self);
  *get_cells (self) = ts_cells_new ();
  self->n_cells -= MIN (self->n_cells, old->cells->len);
  g_array_sort (self->merges, compare_merges);
  for (guint i = 0; i < old->rows->len && !self->refusal; i++)
    {
      gsize row = ts_cells_get_row (old, i)->offset - 1;

      for (; next < self->merges->len && g_array_index (self->merges, Merge, next).top <= row;
           next++)
        {
          const Merge *merge = &g_array_index (self->merges, Merge, next);

          texts[merge->column] = merge->top == row ? ts_cells_get (old, i, merge->column) : NULL;
          bottoms[merge->column] = merge->bottom;
        }
      for (guint c = 0; c < TS_MAX_COLUMNS; c++)
        ts_workbook_put (self, c,
                         texts[c] && row <= bottoms[c] ? texts[c] : ts_cells_get (old, i, c));
      ts_workbook_end_row (self, row);
    }
  g_array_set_size (self->merges, 0);
}

#include "formats/settlement/tables/ods.h"

/* A filled cell, and how often it is repeated. */
typedef struct
{
  char *text;
  gsize column;
  guint count;
} Run;

typedef struct
{
  TsWorkbook *book;
  GHashTable *hidden_styles;
  char *style; /* that is being defined */
  gboolean in_spreadsheet;
  gboolean in_sheet;
  int skipped_depth; /* of a comment or a drawing that is being passed over, or 0 */
  gsize row;
  guint n_rows;
  GArray *runs; /* of the row */
  gsize column;
  guint n_columns;
  GString *cell;
  gboolean has_value; /* so that what the cell shows does not count */
  gboolean in_paragraph;
} Reader;

static void
run_clear (Run *run)
{
  g_free (run->text);
}

static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static void
start_cell (Reader *self, xmlTextReader *xml)
{
  g_autofree char *type = ts_xml_dup_attribute (xml, "value-type");
  g_autofree char *number = type ? ts_xml_dup_attribute (xml, "value") : NULL;
  g_autofree char *date = type ? ts_xml_dup_attribute (xml, "date-value") : NULL;
  gboolean is_percentage = !g_strcmp0 (type, "percentage");
  guint n_rows = ts_xml_get_count (xml, "number-rows-spanned", 1);

  self->n_columns = ts_xml_get_count (xml, "number-columns-repeated", 1);
  g_string_truncate (self->cell, 0);
  if (number && (is_percentage || g_str_equal (type, "float")))
    ts_workbook_set_number (self->cell, number, is_percentage);
  else if (date)
    g_string_printf (self->cell, "%.10s", date);
  self->has_value = self->cell->len > 0;
  if (n_rows > 1)
    ts_workbook_merge_down (self->book, self->column, self->row, self->row + n_rows - 1);
}

static void
start_in_sheet (Reader *self, const char *name, xmlTextReader *xml)
{
  if (g_str_equal (name, "table-row"))
    {
      self->n_rows = ts_xml_get_count (xml, "number-rows-repeated", 1);
      self->column = 0;
    }
  else if (is_cell (name))
    start_cell (self, xml);
  else if (g_str_equal (name, "annotation") || g_str_equal (name, "shapes") ||
           g_str_equal (name, "table") ||
           !g_strcmp0 ((const char *) xmlTextReaderConstPrefix (xml), "draw"))
    self->skipped_depth = xmlTextReaderDepth (xml);
  else if (!self->has_value && (g_str_equal (name, "p") || g_str_equal (name, "s") ||
                                g_str_equal (name, "tab") || g_str_equal (name, "line-break")))
    {
      self->in_paragraph = TRUE;
      if (self->cell->len > 0)
        ts_workbook_append_text (self->cell, "\n");
    }
}

static void
start (Reader *self, const char *name, xmlTextReader *xml)
{
  g_autofree char *style = NULL;
  g_autofree char *value = NULL;

  if (g_str_equal (name, "spreadsheet"))
    self->in_spreadsheet = TRUE;
  else if (g_str_equal (name, "style"))
    {
      g_free (self->style);
      self->style = ts_xml_dup_attribute (xml, "name");
    }
  else if (g_str_equal (name, "table-properties"))
    {
      value = ts_xml_dup_attribute (xml, "display");
      if (self->style && !g_strcmp0 (value, "false"))
        g_hash_table_add (self->hidden_styles, g_steal_pointer (&self->style));
    }
  else if (g_str_equal (name, "table") && self->in_spreadsheet)
    {
      value = ts_xml_dup_attribute (xml, "name");
      style = ts_xml_dup_attribute (xml, "style-name");
      ts_workbook_add_sheet (self->book, value,
                             style && g_hash_table_contains (self->hidden_styles, style));
      self->in_sheet = TRUE;
      self->row = 0;
    }
}

/* Empty runs reach a million rows, so they are only counted. */
static void
end_row (Reader *self)
{
  for (guint i = 0; self->runs->len > 0 && i < self->n_rows && !self->book->refusal; i++)
    {
      for (TS_EACH (const Run, run, self->runs))
        for (guint n = 0; n < MIN (run->count, TS_MAX_COLUMNS + 1); n++)
          ts_workbook_put (self->book, run->column + n, run->text);
      ts_workbook_end_row (self->book, self->row + i);
    }
  self->row += self->n_rows;
  g_array_set_size (self->runs, 0);
}

static void
end_in_sheet (Reader *self, const char *name)
{
  if (is_cell (name))
    {
      if (self->cell->len > 0 && self->n_columns > 0 && self->runs->len <= TS_MAX_COLUMNS)
        TS_APPEND (self->runs, Run, g_strdup (self->cell->str), self->column, self->n_columns);
      self->column += self->n_columns;
    }
  else if (g_str_equal (name, "p"))
    self->in_paragraph = FALSE;
  else if (g_str_equal (name, "table-row"))
    end_row (self);
  else if (g_str_equal (name, "table"))
    {
      ts_workbook_end_sheet (self->book);
      self->in_sheet = FALSE;
    }
}

static void
on_content (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;

  if (self->skipped_depth > 0)
    {
      if (event == TS_XML_END && xmlTextReaderDepth (xml) == self->skipped_depth)
        self->skipped_depth = 0;
    }
  else if (event == TS_XML_START)
    (self->in_sheet ? start_in_sheet : start) (self, word, xml);
  else if (event == TS_XML_END && self->in_sheet)
    end_in_sheet (self, word);
  else if (event == TS_XML_TEXT && self->in_paragraph)
    ts_workbook_append_text (self->cell, word);
}

void
ts_ods_read (TsWorkbook *book)
{
  g_autoptr (GHashTable) hidden_styles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) runs = TS_ARRAY_NEW (Run, run_clear);
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader self = { book, hidden_styles, .runs = runs, .cell = cell };

  ts_workbook_walk (book, "content.xml", on_content, &self);
  g_free (self.style);
}

static void
on_manifest (gpointer encrypted, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  *(gboolean *) encrypted |= event == TS_XML_START && g_str_equal (word, "encryption-data");
}

gboolean
ts_ods_is_encrypted (TsWorkbook *book)
{
  gboolean encrypted = FALSE;

  ts_workbook_walk (book, "META-INF/manifest.xml", on_manifest, &encrypted);
  return encrypted;
}

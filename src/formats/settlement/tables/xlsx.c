#include "formats/settlement/tables/xlsx.h"

/* More formats, styles or relationships than a spreadsheet program allows are passed over. */
#define MAX_LISTED 70000

/* GDate's number for 30 December 1899, and how much later the days of 1904 start. */
#define DAY_ZERO 693594
#define DAYS_TO_1904 1462
#define LAST_DAY 2958465

typedef enum
{
  SHOWN_AS_NUMBER,
  SHOWN_AS_PERCENTAGE,
  SHOWN_AS_DATE,
} Shown;

typedef struct
{
  TsWorkbook *book;
  GHashTable *members; /* the id of a relationship to its file in the ZIP */
  GHashTable *formats; /* the id of a custom format to its Shown */
  GByteArray *styles;  /* Shown */
  gboolean in_cell_styles;
  GPtrArray *strings;
  GStringChunk *string_texts;
  gboolean from_1904;

  GString *text;
  gboolean in_text;
  gboolean in_phonetics;
  char *type; /* of the cell */
  guint style;
  gsize row;
  gsize column;
} Reader;

static void
on_relationships (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;
  g_autofree char *id = event == TS_XML_START ? ts_xml_dup_attribute (xml, "Id") : NULL;
  g_autofree char *target = id ? ts_xml_dup_attribute (xml, "Target") : NULL;

  if (target && g_hash_table_size (self->members) < MAX_LISTED)
    g_hash_table_insert (self->members, g_steal_pointer (&id),
                         g_canonicalize_filename (target, "/xl"));
}

static Shown
read_format_code (const char *code)
{
  for (const char *p = code; p && *p; p++)
    if (*p == '"' || *p == '[')
      {
        p = strchr (p + 1, *p == '"' ? '"' : ']');
        if (!p)
          break;
      }
    else if (strchr ("\\_*", *p) && p[1])
      p++;
    else if (*p == '%')
      return SHOWN_AS_PERCENTAGE;
    else if (strchr ("dmy", g_ascii_tolower (*p)))
      return SHOWN_AS_DATE;
  return SHOWN_AS_NUMBER;
}

static guint8
find_format (const Reader *self, guint id)
{
  gpointer custom;

  if (g_hash_table_lookup_extended (self->formats, GUINT_TO_POINTER (id), NULL, &custom))
    return GPOINTER_TO_UINT (custom);
  if (id == 9 || id == 10)
    return SHOWN_AS_PERCENTAGE;
  return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)
             ? SHOWN_AS_DATE
             : SHOWN_AS_NUMBER;
}

static void
on_styles (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;

  if (event != TS_XML_TEXT && g_str_equal (word, "cellXfs"))
    self->in_cell_styles = event == TS_XML_START;
  else if (event == TS_XML_START && g_str_equal (word, "numFmt") &&
           g_hash_table_size (self->formats) < MAX_LISTED)
    {
      g_autofree char *code = ts_xml_dup_attribute (xml, "formatCode");

      g_hash_table_insert (self->formats, GUINT_TO_POINTER (ts_xml_get_count (xml, "numFmtId", 0)),
                           GUINT_TO_POINTER (read_format_code (code)));
    }
  else if (event == TS_XML_START && g_str_equal (word, "xf") && self->in_cell_styles)
    g_byte_array_append (self->styles,
                         &(guint8){ find_format (self, ts_xml_get_count (xml, "numFmtId", 0)) }, 1);
}

/* Gathers a value, or the runs of a string without the readings printed above them. */
static void
gather_text (Reader *self, TsXmlEvent event, const char *word)
{
  if (event == TS_XML_TEXT)
    {
      if (self->in_text && !self->in_phonetics)
        ts_workbook_append_text (self->text, word);
    }
  else if (g_str_equal (word, "t") || g_str_equal (word, "v"))
    self->in_text = event == TS_XML_START;
  else if (g_str_equal (word, "rPh"))
    self->in_phonetics = event == TS_XML_START;
}

/* A character that XML cannot hold is written "_x000D_". */
static void
unescape (GString *text)
{
  for (const char *p = text->str; (p = strstr (p, "_x"));)
    {
      gssize at = p - text->str;

      if (strspn (p + 2, G_CSET_DIGITS "ABCDEFabcdef") == 4 && p[6] == '_')
        {
          gunichar c = g_ascii_strtoull (p + 2, NULL, 16);

          g_string_erase (text, at, 7);
          g_string_insert_unichar (text, at, c && g_unichar_validate (c) ? c : ' ');
        }
      p = text->str + at + 1;
    }
}

static void
on_strings (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;

  gather_text (self, event, word);
  if (event != TS_XML_END || !g_str_equal (word, "si"))
    return;

  unescape (self->text);
  if (self->strings->len < TS_MAX_CELLS)
    g_ptr_array_add (self->strings, g_string_chunk_insert (self->string_texts, self->text->str));
  g_string_truncate (self->text, 0);
}

/* "C7" is column 2 of row 6. Returns what follows it. */
static const char *
read_address (const char *address, gsize *column, gsize *row)
{
  gsize letters = 0;
  char *end;

  for (; g_ascii_isupper (*address); address++)
    letters = MIN (letters * 26 + (*address - 'A') + 1, G_MAXUINT16);
  *column = MAX (letters, 1) - 1;
  *row = g_ascii_strtoull (address, &end, 10);
  *row = CLAMP (*row, 1, G_MAXINT) - 1;
  return end;
}

static void
show_number (Reader *self)
{
  Shown shown = self->style < self->styles->len ? self->styles->data[self->style] : SHOWN_AS_NUMBER;
  double day = g_ascii_strtod (self->text->str, NULL);
  GDate date = { 0 };

  if (shown != SHOWN_AS_DATE || !(day >= 1 && day <= LAST_DAY))
    {
      ts_workbook_set_number (self->text, self->text->str, shown == SHOWN_AS_PERCENTAGE);
      return;
    }
  g_date_set_julian (&date, DAY_ZERO + (guint) day + (self->from_1904 ? DAYS_TO_1904 : 0));
  g_string_printf (self->text, "%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                   g_date_get_day (&date));
}

static void
end_cell (Reader *self)
{
  const char *type = self->type ? self->type : "n";
  guint64 index = g_ascii_strtoull (self->text->str, NULL, 10);

  if (self->text->len == 0)
    return;

  if (g_str_equal (type, "s") && index >= self->strings->len)
    ts_workbook_refuse_damaged (self->book);
  else if (g_str_equal (type, "s"))
    g_string_assign (self->text, self->strings->pdata[index]);
  else if (g_str_equal (type, "b"))
    g_string_assign (self->text, index ? "TRUE" : "FALSE");
  else if (g_str_equal (type, "d"))
    g_string_truncate (self->text, strlen ("2026-01-04"));
  else if (g_str_equal (type, "n"))
    show_number (self);
  else
    unescape (self->text);
  ts_workbook_put (self->book, self->column, self->text->str);
}

static void
start_in_sheet (Reader *self, const char *name, xmlTextReader *xml)
{
  g_autofree char *address = NULL;
  gsize column, right, top, bottom;

  if (g_str_equal (name, "row"))
    {
      self->row = ts_xml_get_count (xml, "r", self->row + 1);
      self->row = MAX (self->row, 1) - 1;
      self->column = 0;
    }
  else if (g_str_equal (name, "c"))
    {
      address = ts_xml_dup_attribute (xml, "r");
      if (address)
        read_address (address, &self->column, &top);
      g_free (self->type);
      self->type = ts_xml_dup_attribute (xml, "t");
      self->style = ts_xml_get_count (xml, "s", 0);
      g_string_truncate (self->text, 0);
    }
  else if (g_str_equal (name, "mergeCell"))
    {
      const char *rest;

      address = ts_xml_dup_attribute (xml, "ref");
      rest = address ? read_address (address, &column, &top) : "";
      if (*rest != ':')
        return;
      read_address (rest + 1, &right, &bottom);
      ts_workbook_merge_down (self->book, column, top, bottom);
    }
}

static void
on_sheet (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;

  gather_text (self, event, word);
  if (event == TS_XML_START)
    start_in_sheet (self, word, xml);
  else if (event == TS_XML_END && g_str_equal (word, "c"))
    {
      end_cell (self);
      self->column++;
    }
  else if (event == TS_XML_END && g_str_equal (word, "row"))
    ts_workbook_end_row (self->book, self->row++);
}

static void
read_sheet (Reader *self, xmlTextReader *xml)
{
  g_autofree char *name = ts_xml_dup_attribute (xml, "name");
  g_autofree char *state = ts_xml_dup_attribute (xml, "state");
  g_autofree char *id = ts_xml_dup_attribute (xml, "id");
  const char *member = id ? g_hash_table_lookup (self->members, id) : NULL;

  ts_workbook_add_sheet (self->book, name, state && !g_str_equal (state, "visible"));
  self->row = 0;
  if (!member || !ts_workbook_walk (self->book, member + 1, on_sheet, self))
    ts_workbook_refuse_damaged (self->book);
  ts_workbook_end_sheet (self->book);
}

static void
on_workbook (gpointer data, TsXmlEvent event, const char *word, xmlTextReader *xml)
{
  Reader *self = data;

  if (event == TS_XML_START && g_str_equal (word, "workbookPr"))
    {
      g_autofree char *flag = ts_xml_dup_attribute (xml, "date1904");

      self->from_1904 |= !g_strcmp0 (flag, "1") || !g_strcmp0 (flag, "true");
    }
  else if (event == TS_XML_START && g_str_equal (word, "sheet"))
    read_sheet (self, xml);
}

gboolean
ts_xlsx_read (TsWorkbook *book)
{
  g_autoptr (GHashTable) members = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) formats = g_hash_table_new (NULL, NULL);
  g_autoptr (GByteArray) styles = g_byte_array_new ();
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autoptr (GStringChunk) string_texts = g_string_chunk_new (4096);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader self = {
    book, members, formats, styles, .strings = strings, .string_texts = string_texts, .text = text
  };

  if (!ts_workbook_walk (book, "xl/_rels/workbook.xml.rels", on_relationships, &self))
    return FALSE;

  ts_workbook_walk (book, "xl/styles.xml", on_styles, &self);
  ts_workbook_walk (book, "xl/sharedStrings.xml", on_strings, &self);
  if (!ts_workbook_walk (book, "xl/workbook.xml", on_workbook, &self))
    ts_workbook_refuse_damaged (book);
  g_free (self.type);
  return TRUE;
}

/* Reads any bytes as a spreadsheet's file, and as the XML inside one: a checksum would otherwise
 * stop nearly every input at the door. Form feeds part a sheet from its styles and its shared
 * strings. */
#include <archive.h>
#include <archive_entry.h>

#include "formats/settlement/tables/table-reader.h"
#include "fuzz/fuzz.h"

static void
check (const void *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (TsProblems) problems = ts_problems_new ();
  g_autoptr (TsTableSet) set = ts_tables_read_bytes ("Thorp.xlsx", bytes, NULL, problems);
  g_autofree char *saved = set ? ts_tables_to_text (set) : NULL;
  g_autoptr (GBytes) saved_bytes = saved ? g_bytes_new (saved, strlen (saved)) : NULL;
  g_autoptr (TsTableSet) again =
      saved ? ts_tables_read_bytes ("saved.json", saved_bytes, NULL, NULL) : NULL;

  g_assert_cmpint (set == NULL, ==, ts_problems_count_errors (problems) > 0);
  for (guint i = 0; i < ts_problems_get_length (problems); i++)
    g_assert_true (g_utf8_validate (ts_problems_get (problems, i)->message, -1, NULL));
  for (TsSize each = 0; set && each < TS_N_SIZES; each++)
    g_assert_true (again && ts_table_equal (set->tables[each], again->tables[each]));
}

/* members is a name and a text by turns, and ends at the first NULL. */
static void
check_zipped (const char *const *members, gsize room)
{
  g_autofree char *buffer = g_malloc (room);
  struct archive *zip = archive_write_new ();
  size_t used = 0;

  archive_write_set_format_zip (zip);
  archive_write_zip_set_compression_store (zip);
  archive_write_set_bytes_in_last_block (zip, 1);
  archive_write_open_memory (zip, buffer, room, &used);
  for (; members[0] && members[1]; members += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, members[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t) strlen (members[1]));
      archive_write_header (zip, entry);
      archive_write_data (zip, members[1], strlen (members[1]));
      archive_entry_free (entry);
    }
  g_assert_cmpint (archive_write_free (zip), ==, ARCHIVE_OK);
  check (buffer, used);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size ? (const char *) data : "", size);
  g_auto (GStrv) parts = g_strsplit (text, "\f", 3);
  guint n = g_strv_length (parts);

  check (data, size);
  check_zipped ((const char *[]){ "content.xml", text, NULL }, size + 4096);
  check_zipped ((const char *[]){ "xl/_rels/workbook.xml.rels", "<r Id='a' Target='s.xml'/>",
                                  "xl/workbook.xml", "<sheet name='One' id='a'/>", "xl/s.xml",
                                  parts[0], "xl/styles.xml", n > 1 ? parts[1] : NULL,
                                  "xl/sharedStrings.xml", n > 2 ? parts[2] : NULL, NULL },
                size + 4096);
  return 0;
}

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/settlement/settlement-json.h"
#include "formats/settlement/tables/table-reader.h"
#include "json/write.h"

char *
ts_tables_to_text (const TsTableSet *set)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  ts_json_put_int (builder, "talestead-tables",
                   ts_table_set_is_plain (set) ? 1 : TS_TABLES_VERSION);
  ts_json_put_string (builder, "name", set->name);
  ts_json_put_table_set (builder, set);
  return ts_json_to_text (json_builder_end_object (builder), TRUE);
}

gboolean
ts_tables_save (const TsTableSet *set, GFile *file, GError **error)
{
  g_autofree char *text = ts_tables_to_text (set);

  if (strlen (text) <= TS_MAX_FILE_BYTES)
    return ts_file_write (file, text, strlen (text), error);

  return ts_fail (
      error, TS_ERROR_LIMIT,
      _ ("These tables would take more than 128 MiB, and could not be opened again. Shorten or remove some entries."));
}

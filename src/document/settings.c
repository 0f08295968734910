#include "document/settings.h"

#include "config.h"

static GSettingsSchema *
look_in (const char *folder, const char *id)
{
  GSettingsSchemaSource *source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  GSettingsSchema *schema;

  if (!source)
    return NULL;

  schema = g_settings_schema_source_lookup (source, id, FALSE);
  g_settings_schema_source_unref (source);
  return schema;
}

/* The schema that came with this very program is preferred, because another installed version may
 * lack some of its keys. */
static GSettingsSchema *
find_schema (const char *id)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : ".");
  g_autofree char *built = g_build_filename (folder, "..", "data", NULL);
  g_autofree char *installed =
      g_build_filename (folder, "..", "share", "glib-2.0", "schemas", NULL);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = look_in (built, id);

  if (!schema)
    schema = look_in (installed, id);
  if (!schema && system)
    schema = g_settings_schema_source_lookup (system, id, TRUE);
  return schema;
}

GSettings *
ts_settings_new (const char *part)
{
  g_autofree char *id = g_strconcat (TS_APP_ID ".", part, NULL);
  g_autoptr (GSettingsSchema) schema = find_schema (id);

  if (!schema)
    g_error ("The settings schema %s is not installed. Run glib-compile-schemas on " TS_DATADIR
             "/glib-2.0/schemas.",
             id);
  return g_settings_new_full (schema, NULL, NULL);
}

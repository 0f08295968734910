#include "formats/formats.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "formats/settlement/settlement-text.h"

static GBytes *
write_settlement_text (gconstpointer settlement)
{
  char *text = ts_settlement_to_text (settlement);

  return g_bytes_new_take (text, strlen (text));
}

static const TsFormat formats[] = {
  { N_ ("Stories"), { "tale", "json" }, TS_FORMAT_STORY, NULL },
  { N_ ("Tables"),
    { "json", "txt", "text", "md", "markdown", "csv", "tsv" },
    TS_FORMAT_TABLES,
    NULL },
  { N_ ("Plain Text"), { "txt" }, TS_FORMAT_SETTLEMENT, write_settlement_text },
};

const TsFormat *
ts_format_get_default (TsFormatKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind)
      return &formats[i];
  g_assert_not_reached ();
}

const TsFormat *
ts_format_find (TsFormatKind kind, const char *file_name)
{
  const char *dot = strrchr (file_name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot + 1 : "", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].kind == kind && g_strv_contains (formats[i].suffixes, suffix))
      return &formats[i];
  return NULL;
}

gboolean
ts_format_save (const TsFormat *self, gconstpointer subject, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = self->write (subject);

  return ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

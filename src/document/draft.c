#include "document/draft.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "json/read.h"
#include "json/write.h"

static const char *const suffixes[] = {
  [TS_FORMAT_STORY] = ".draft",
  [TS_FORMAT_SETTLEMENT] = ".settlement-draft",
};

/* The text may have grown from a file of the largest size, or from one in a tighter encoding. */
#define MAX_BYTES (4 * TS_MAX_FILE_BYTES)

GFile *
ts_draft_get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "talestead", "drafts", NULL);
}

GFile *
ts_draft_new_place (TsFormatKind kind)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, suffixes[kind], NULL);
  g_autoptr (GFile) folder = ts_draft_get_folder ();

  return g_file_get_child (folder, name);
}

gboolean
ts_draft_is_of_kind (GFile *place, TsFormatKind kind)
{
  g_autofree char *name = ts_file_get_name (place);

  return g_str_has_suffix (name, suffixes[kind]);
}

gboolean
ts_draft_write (const TsDraft *self, GBytes *text, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->place);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *uri = self->file ? g_file_get_uri (self->file) : NULL;
  g_autofree char *header = NULL;
  g_autoptr (GString) draft = NULL;

  json_builder_begin_object (builder);
  ts_json_put_int (builder, "talestead-draft", TS_DRAFT_FORMAT);
  ts_json_put_string (builder, "uri", uri);
  ts_json_put_string (builder, "name", self->name);
  ts_json_put_int (builder, "written", g_get_real_time () / G_USEC_PER_SEC);
  ts_json_put_string (builder, "base", self->base);
  header = ts_json_to_text (json_builder_end_object (builder), FALSE);

  draft = g_string_append_len (g_string_new (header), g_bytes_get_data (text, NULL),
                               (gssize) g_bytes_get_size (text));
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return ts_file_write (self->place, draft->str, draft->len, error);
}

void
ts_draft_free (TsDraft *self)
{
  g_object_unref (self->place);
  g_clear_object (&self->file);
  g_free (self->name);
  g_free (self->base);
  g_free (self);
}

static TsDraft *
read_header (GFile *place, GBytes *line)
{
  g_autoptr (TsSource) source = ts_source_new ("", line);
  g_autoptr (GArray) spans = ts_json_scan (source, 0, NULL);
  g_autoptr (JsonNode) root = spans ? ts_json_parse (source, ts_json_root (spans)) : NULL;
  gboolean sound = TRUE;
  g_autofree char *uri = ts_json_take_optional_string (ts_json_member (root, "uri"), &sound);
  g_autoptr (TsDraft) self = g_new (TsDraft, 1);

  ts_json_take_int (ts_json_member (root, "talestead-draft"), 1, TS_DRAFT_FORMAT, &sound);
  *self = (TsDraft){ g_object_ref (place), uri ? g_file_new_for_uri (uri) : NULL,
                     ts_json_take_string (ts_json_member (root, "name"), &sound),
                     ts_json_take_int (ts_json_member (root, "written"), 0, G_MAXINT64, &sound),
                     ts_json_take_optional_string (ts_json_member (root, "base"), &sound) };
  return sound ? g_steal_pointer (&self) : NULL;
}

TsDraft *
ts_draft_read (GFile *place, GBytes **text, GError **error)
{
  g_autoptr (GBytes) bytes = ts_file_read (place, MAX_BYTES, NULL, error);
  g_autofree char *valid = NULL;
  g_autoptr (GBytes) line = NULL;
  TsDraft *self;
  gsize size, split;

  if (!bytes)
    return NULL;

  valid = g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  size = strlen (valid);
  split = strcspn (valid, "\n");
  line = g_bytes_new (valid, split);
  self = read_header (place, line);
  if (!self)
    ts_fail (error, TS_ERROR_FILE, _ ("The unsaved work is damaged, and cannot be restored."));
  else if (text)
    *text = g_bytes_new (valid + MIN (split + 1, size), size - MIN (split + 1, size));
  return self;
}

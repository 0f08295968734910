#include "document/draft.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "json/read.h"
#include "json/write.h"

static const char *const suffixes[] = {
  [TS_DRAFT_STORY] = ".draft",
  [TS_DRAFT_SETTLEMENT] = ".settlement-draft",
};

/* The text may have grown from a file of the largest size, or from one in a tighter encoding. */
#define MAX_BYTES (4 * TS_MAX_FILE_BYTES)

/* The paths of the drafts that open documents are writing. */
static GHashTable *claimed;
G_LOCK_DEFINE_STATIC (claimed);

static GFile *
get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "talestead", "drafts", NULL);
}

GFile *
ts_draft_claim (TsDraftKind kind)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, suffixes[kind], NULL);
  g_autoptr (GFile) folder = get_folder ();
  GFile *place = g_file_get_child (folder, name);

  G_LOCK (claimed);
  if (!claimed)
    claimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (claimed, g_file_get_path (place));
  G_UNLOCK (claimed);
  return place;
}

void
ts_draft_release (GFile *place)
{
  G_LOCK (claimed);
  g_hash_table_remove (claimed, g_file_peek_path (place));
  G_UNLOCK (claimed);
  g_object_unref (place);
}

static gboolean
is_claimed (GFile *place)
{
  gboolean found;

  G_LOCK (claimed);
  found = claimed && g_hash_table_contains (claimed, g_file_peek_path (place));
  G_UNLOCK (claimed);
  return found;
}

gboolean
ts_draft_write (const TsDraft *self, const char *text, gsize length, GError **error)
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

  draft = g_string_append_len (g_string_new (header), text, (gssize) length);
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return ts_file_write (self->place, draft->str, draft->len, error);
}

/* The first line, or all after it. */
static TsSource *
read_part (GFile *place, gboolean header, GError **error)
{
  g_autoptr (GBytes) bytes = ts_file_read (place, MAX_BYTES, NULL, error);
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  const char *line_end = size > 0 ? memchr (data, '\n', size) : NULL;
  gsize split = line_end ? line_end + 1 - data : 0;
  g_autoptr (GBytes) part =
      line_end ? g_bytes_new_from_bytes (bytes, header ? 0 : split, header ? split : size - split)
               : NULL;
  TsDecoding decoding;
  g_autoptr (GBytes) text = part ? ts_text_decode (part, &decoding) : NULL;

  if (bytes && !text)
    g_set_error_literal (error, TS_ERROR, TS_ERROR_FILE,
                         _ ("The unsaved work is damaged, and cannot be restored."));
  return text ? ts_source_new (_ ("Unsaved Work"), text) : NULL;
}

TsSource *
ts_draft_read (GFile *place, GError **error)
{
  return read_part (place, FALSE, error);
}

static void
draft_free (gpointer data)
{
  TsDraft *self = data;

  g_object_unref (self->place);
  g_clear_object (&self->file);
  g_free (self->name);
  g_free (self->base);
  g_free (self);
}

/* NULL for one that is damaged or from a newer Talestead. Such a file is left alone. */
static TsDraft *
read_header (GFile *place)
{
  g_autoptr (TsSource) source = read_part (place, TRUE, NULL);
  g_autoptr (GArray) spans = source ? ts_json_scan (source, 0, NULL) : NULL;
  g_autoptr (JsonNode) root = spans ? ts_json_parse (source, ts_json_root (spans)) : NULL;
  gboolean sound = TRUE;
  g_autofree char *uri = ts_json_take_optional_string (ts_json_member (root, "uri"), &sound);
  TsDraft *self = g_new (TsDraft, 1);

  ts_json_take_int (ts_json_member (root, "talestead-draft"), 1, TS_DRAFT_FORMAT, &sound);
  *self = (TsDraft){ g_object_ref (place), uri ? g_file_new_for_uri (uri) : NULL,
                     ts_json_take_string (ts_json_member (root, "name"), &sound),
                     ts_json_take_int (ts_json_member (root, "written"), 0, G_MAXINT64, &sound),
                     ts_json_take_optional_string (ts_json_member (root, "base"), &sound) };
  if (!sound)
    g_clear_pointer (&self, draft_free);
  return self;
}

gboolean
ts_draft_has_other_base (GFile *place, const TsSource *saved)
{
  g_autofree char *checksum = ts_source_checksum (saved);
  TsDraft *draft = read_header (place);
  gboolean differs = !draft || g_strcmp0 (draft->base, checksum) != 0;

  g_clear_pointer (&draft, draft_free);
  return differs;
}

static int
compare_drafts (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(TsDraft *const *) a)->written;
  gint64 second = (*(TsDraft *const *) b)->written;

  return (first < second) - (first > second);
}

GPtrArray *
ts_drafts_list (TsDraftKind kind, GFile *file)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autoptr (GPtrArray) places = ts_file_list (folder, NULL, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (draft_free);

  for (guint i = 0; places && i < places->len; i++)
    {
      GFile *place = places->pdata[i];
      TsDraft *draft =
          g_str_has_suffix (g_file_peek_path (place), suffixes[kind]) && !is_claimed (place)
              ? read_header (place)
              : NULL;

      if (draft && (draft->file ? !file || g_file_equal (draft->file, file)
                                : !file && kind == TS_DRAFT_SETTLEMENT))
        g_ptr_array_add (drafts, draft);
      else if (draft)
        draft_free (draft);
    }
  g_ptr_array_sort (drafts, compare_drafts);
  return drafts;
}

void
ts_draft_set_discarded (GFile *place, gboolean discarded)
{
  g_autoptr (GFile) folder = g_file_get_parent (place);
  g_autoptr (GFile) bin = g_file_get_child (folder, "last-discarded");

  g_file_move (discarded ? place : bin, discarded ? bin : place, G_FILE_COPY_OVERWRITE, NULL, NULL,
               NULL, NULL);
}

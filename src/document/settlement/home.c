#include "document/settlement/home.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/settlement/settlement-file.h"

typedef struct
{
  TsDraft draft;
  TsSettlement *settlement; /* NULL to remove the draft */
} DraftVersion;

static void
draft_version_free (gpointer data)
{
  DraftVersion *version = data;

  g_object_unref (version->draft.place);
  g_clear_object (&version->draft.file);
  g_free (version->draft.name);
  g_free (version->draft.base);
  g_clear_pointer (&version->settlement, ts_settlement_unref);
  g_free (version);
}

static void
write_draft (gpointer data, GError **error)
{
  const DraftVersion *version = data;
  g_autoptr (GBytes) bytes =
      version->settlement ? ts_settlement_to_bytes (version->settlement) : NULL;

  if (bytes)
    ts_draft_write (&version->draft, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                    error);
  else
    g_file_delete (version->draft.place, NULL, NULL);
}

static void
set_unsaved (TsHome *self, TsSettlement *settlement)
{
  DraftVersion *version;

  if (settlement == self->unsaved)
    return;

  g_clear_pointer (&self->unsaved, ts_settlement_unref);
  if (!self->draft)
    {
      self->draft = ts_draft_claim (TS_DRAFT_SETTLEMENT);
      self->draft_saver =
          ts_saver_new (write_draft, draft_version_free, self->drafted, self->user_data);
    }

  version = g_new0 (DraftVersion, 1);
  version->draft.place = g_object_ref (self->draft);
  if (settlement)
    {
      self->unsaved = ts_settlement_ref (settlement);
      version->settlement = ts_settlement_ref (settlement);
      version->draft.name = ts_settlement_dup_text (settlement, TS_PART_TOWN_NAME, 0);
      version->draft.base = g_strdup (self->checksum);
      g_set_object (&version->draft.file, self->file);
    }
  ts_saver_save (self->draft_saver, version);
}

void
ts_home_show (TsHome *self, TsSettlement *settlement, guint version)
{
  self->unsaved_version = version;
  set_unsaved (self, version == self->kept_version ? NULL : settlement);
}

void
ts_home_drop_unsaved (TsHome *self)
{
  set_unsaved (self, NULL);
}

void
ts_home_flush (TsHome *self)
{
  if (self->draft_saver)
    ts_saver_flush (self->draft_saver);
}

static void
set_file (TsHome *self, GFile *file, GBytes *bytes)
{
  g_set_object (&self->file, file);
  g_free (self->checksum);
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

TsSettlement *
ts_home_open (TsHome *self, GFile *file, TsLexicon *lexicon, GError **error)
{
  g_autoptr (GBytes) bytes = ts_file_read (file, TS_MAX_FILE_BYTES, NULL, error);
  g_autofree char *name = ts_file_get_name (file);

  if (!bytes)
    return NULL;

  set_file (self, file, bytes);
  return ts_settlement_from_bytes (name, bytes, lexicon, error);
}

TsSettlement *
ts_home_restore (TsHome *self, const TsDraft *draft, TsLexicon *lexicon, GError **error)
{
  g_autoptr (TsSource) source = ts_draft_read (draft->place, error);
  g_autoptr (GBytes) bytes = NULL;
  const char *text;
  gsize length;

  if (!source)
    return NULL;

  g_set_object (&self->file, draft->file);
  self->checksum = g_strdup (draft->base);

  text = ts_source_get_text (source, &length);
  bytes = g_bytes_new (text, length);
  return ts_settlement_from_bytes (ts_source_get_name (source), bytes, lexicon, error);
}

/* A file that has gone holds nothing to lose. */
static gboolean
has_changed_outside (TsHome *self)
{
  g_autoptr (GBytes) bytes = ts_file_read (self->file, TS_MAX_FILE_BYTES, NULL, NULL);
  g_autofree char *checksum =
      bytes ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

  return checksum ? g_strcmp0 (checksum, self->checksum) != 0
                  : g_file_query_exists (self->file, NULL);
}

gboolean
ts_home_save (TsHome *self, TsSettlement *settlement, guint version, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ts_settlement_to_bytes (settlement);

  if (!file && has_changed_outside (self))
    {
      g_set_error_literal (error, TS_ERROR, TS_ERROR_CHANGED,
                           _ ("Another program has changed the file."));
      return FALSE;
    }

  file = file ? file : self->file;
  if (!ts_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return FALSE;

  set_file (self, file, bytes);
  self->kept_version = version;
  ts_home_drop_unsaved (self);
  ts_home_flush (self);
  return TRUE;
}

TsHome *
ts_home_new (TsSavedFunc drafted, gpointer user_data)
{
  TsHome *self = g_rc_box_new0 (TsHome);

  self->drafted = drafted;
  self->user_data = user_data;
  return self;
}

TsHome *
ts_home_ref (TsHome *self)
{
  return g_rc_box_acquire (self);
}

static void
home_clear (gpointer data)
{
  TsHome *self = data;

  g_clear_pointer (&self->draft_saver, ts_saver_free);
  g_clear_pointer (&self->draft, ts_draft_release);
  g_clear_pointer (&self->unsaved, ts_settlement_unref);
  g_clear_object (&self->file);
  g_free (self->checksum);
}

void
ts_home_unref (TsHome *self)
{
  g_rc_box_release_full (self, home_clear);
}

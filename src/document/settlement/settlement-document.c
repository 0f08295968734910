#include "document/settlement/settlement-document.h"

#include <glib/gi18n.h>

#include "base/file.h"
#include "formats/settlement/settlement-file.h"

struct _TsSettlementDocument
{
  TsDocument parent_instance;

  TsLexicon *lexicon;
};

TS_DEFINE_PLAIN_TYPE (TsSettlementDocument, ts_settlement_document, TS_TYPE_DOCUMENT)

TsVersion *
ts_settlement_version_new (guint id, TsSettlement *settlement)
{
  return ts_version_new (id, settlement, (GDestroyNotify) ts_settlement_unref,
                         ts_settlement_dup_text (settlement, TS_PART_TOWN_NAME, 0));
}

/* Takes the settlement, which may be NULL. */
static TsVersion *
new_version (TsSettlement *settlement, GBytes *text, GFile *file, const char *stamp)
{
  TsVersion *version =
      settlement ? ts_settlement_version_new (ts_version_new_id (), settlement) : NULL;

  if (version)
    {
      version->text = g_bytes_ref (text);
      version->stamp = g_strdup (stamp);
      g_set_object (&version->file, file);
    }
  return version;
}

static TsVersion *
read_town (TsDocument *self, GFile *file, TsProblems *refusals, GCancellable *cancellable)
{
  g_autofree char *name = ts_file_get_name (file);
  g_autofree char *stamp = ts_file_get_stamp (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = ts_file_read (file, TS_MAX_FILE_BYTES, cancellable, &error);
  TsSettlement *town =
      text ? ts_settlement_from_bytes (name, text, TS_SETTLEMENT_DOCUMENT (self)->lexicon, &error)
           : NULL;

  if (error)
    ts_problems_add_error (refusals, name, error);
  return new_version (town, text, file, stamp);
}

static TsVersion *
write_town (const TsVersion *version, GFile *file, GError **error)
{
  g_autoptr (GBytes) text = ts_settlement_save (version->model, file, error);
  g_autofree char *stamp = ts_file_get_stamp (file);

  return new_version (text ? ts_settlement_ref (version->model) : NULL, text, file, stamp);
}

static TsVersion *
parse (TsDocument *self, const TsVersion *present, GBytes *text, GError **error)
{
  return new_version (ts_settlement_from_bytes (_ ("Unsaved Work"), text,
                                                TS_SETTLEMENT_DOCUMENT (self)->lexicon, error),
                      text, NULL, NULL);
}

static GBytes *
to_text (const TsVersion *version)
{
  return ts_settlement_to_bytes (version->model);
}

/* Until a workspace has taken the document up. */
static gboolean
replace (TsDocument *self, TsVersion *version)
{
  ts_document_set_version (self, version);
  return TRUE;
}

TsDocument *
ts_settlement_document_new (TsLexicon *lexicon)
{
  TsSettlementDocument *self = g_object_new (TS_TYPE_SETTLEMENT_DOCUMENT, NULL);

  self->lexicon = ts_lexicon_ref (lexicon);
  return TS_DOCUMENT (self);
}

TS_DEFINE_FINALIZE (TsSettlementDocument, ts_settlement_document, lexicon, ts_lexicon_unref)

static void
ts_settlement_document_class_init (TsSettlementDocumentClass *klass)
{
  TsDocumentClass *document_class = TS_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_settlement_document_finalize;
  document_class->kind = TS_FORMAT_SETTLEMENT;
  document_class->read = read_town;
  document_class->write = write_town;
  document_class->parse = parse;
  document_class->to_text = to_text;
  document_class->replace = replace;
}

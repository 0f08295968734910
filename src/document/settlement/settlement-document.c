#include "document/settlement/settlement-document.h"

#include "base/random.h"
#include "formats/settlement/table-reader.h"
#include "formats/settlement/word-files.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/rolling.h"

struct _TsSettlementDocument
{
  GObject parent_instance;

  GPtrArray *history; /* TsSettlement, oldest first; they share their tables and texts */
  guint current;
};

G_DEFINE_FINAL_TYPE (TsSettlementDocument, ts_settlement_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
move_to (TsSettlementDocument *self, guint index)
{
  self->current = index;
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the settlement. */
static void
push (TsSettlementDocument *self, TsSettlement *settlement)
{
  g_ptr_array_set_size (self->history, (int) self->current + 1);
  g_ptr_array_add (self->history, settlement);
  if (self->history->len > TS_MAX_SETTLEMENT_UNDO + 1)
    g_ptr_array_remove_index (self->history, 0);
  move_to (self, self->history->len - 1);
}

static TsSettlement *
roll (TsTableSet *tables, TsSize size, guint64 seed)
{
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();

  return ts_settlement_roll (tables, lexicon, &(TsRollOptions){ .size = size, .seed = seed }, NULL);
}

static void
reroll (TsSettlementDocument *self, TsTableSet *tables, TsSize size, guint64 seed)
{
  const TsSettlement *old = ts_settlement_document_get (self);
  TsSettlement *settlement = roll (tables, size, seed);

  for (guint i = 0; i < old->places->len; i++)
    {
      const TsPlace *place = ts_settlement_get_place (old, i);
      TsSettlement *fuller = place->origin == TS_ORIGIN_ROLLED
                                 ? NULL
                                 : ts_settlement_include (settlement, place->entry, NULL);

      if (fuller)
        {
          ts_settlement_unref (settlement);
          settlement = fuller;
        }
    }
  push (self, settlement);
}

TsSettlementDocument *
ts_settlement_document_new (TsTableSet *tables, TsSize size)
{
  TsSettlementDocument *self = g_object_new (TS_TYPE_SETTLEMENT_DOCUMENT, NULL);
  g_autoptr (TsTableSet) first = tables ? ts_table_set_ref (tables) : ts_tables_load_built_in ();

  g_ptr_array_add (self->history, roll (first, size, ts_random_new_seed ()));
  return self;
}

TsSettlement *
ts_settlement_document_get (TsSettlementDocument *self)
{
  return self->history->pdata[self->current];
}

void
ts_settlement_document_roll (TsSettlementDocument *self, TsSize size)
{
  reroll (self, ts_settlement_document_get (self)->tables, size, ts_random_new_seed ());
}

void
ts_settlement_document_set_tables (TsSettlementDocument *self, TsTableSet *tables)
{
  reroll (self, tables, ts_settlement_document_get (self)->size, ts_random_new_seed ());
}

void
ts_settlement_document_edit_table (TsSettlementDocument *self, TsSize size, TsTable *table)
{
  const TsSettlement *old = ts_settlement_document_get (self);
  g_autoptr (TsTableSet) tables = ts_table_set_replace (old->tables, size, table);

  reroll (self, tables, old->size, old->seed);
}

void
ts_settlement_document_set_included (TsSettlementDocument *self, const char *entry,
                                     gboolean included)
{
  const TsSettlement *old = ts_settlement_document_get (self);
  const TsPlace *place = ts_settlement_find_included (old, entry);
  TsSettlement *settlement = NULL;

  if (included && !place)
    settlement = ts_settlement_include (old, entry, NULL);
  else if (!included && place)
    settlement = ts_settlement_remove (old, place->id);
  if (settlement)
    push (self, settlement);
}

gboolean
ts_settlement_document_can_undo (TsSettlementDocument *self)
{
  return self->current > 0;
}

gboolean
ts_settlement_document_can_redo (TsSettlementDocument *self)
{
  return self->current + 1 < self->history->len;
}

void
ts_settlement_document_undo (TsSettlementDocument *self)
{
  if (ts_settlement_document_can_undo (self))
    move_to (self, self->current - 1);
}

void
ts_settlement_document_redo (TsSettlementDocument *self)
{
  if (ts_settlement_document_can_redo (self))
    move_to (self, self->current + 1);
}

static void
ts_settlement_document_finalize (GObject *object)
{
  g_ptr_array_unref (TS_SETTLEMENT_DOCUMENT (object)->history);
  G_OBJECT_CLASS (ts_settlement_document_parent_class)->finalize (object);
}

static void
ts_settlement_document_class_init (TsSettlementDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_settlement_document_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ts_settlement_document_init (TsSettlementDocument *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);
}

#include "document/settlement/settlement-document.h"

#include "base/random.h"
#include "formats/settlement/table-reader.h"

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
roll_afresh (TsTableSet *tables, TsSize size)
{
  return ts_settlement_roll (tables,
                             &(TsRollOptions){ .size = size, .seed = ts_random_new_seed () }, NULL);
}

static void
reroll (TsSettlementDocument *self, TsTableSet *tables, TsSize size)
{
  const TsSettlement *old = ts_settlement_document_get (self);
  TsSettlement *settlement = roll_afresh (tables, size);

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
ts_settlement_document_new (TsSize size)
{
  TsSettlementDocument *self = g_object_new (TS_TYPE_SETTLEMENT_DOCUMENT, NULL);
  g_autoptr (TsTableSet) tables = ts_tables_load_built_in ();

  g_ptr_array_add (self->history, roll_afresh (tables, size));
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
  reroll (self, ts_settlement_document_get (self)->tables, size);
}

void
ts_settlement_document_set_tables (TsSettlementDocument *self, TsTableSet *tables)
{
  reroll (self, tables, ts_settlement_document_get (self)->size);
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

typedef struct
{
  GFile *file;
  TsProblems *problems;
  TsTableSet *tables;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  ts_problems_unref (opening->problems);
  g_clear_pointer (&opening->tables, ts_table_set_unref);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;

  opening->tables = ts_tables_read (opening->file, NULL, opening->problems, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
ts_settlement_document_open_tables (TsSettlementDocument *self, GFile *file,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  Opening *opening = g_new (Opening, 1);

  *opening = (Opening){ g_object_ref (file), ts_problems_new (), NULL };
  g_task_set_task_data (task, opening, opening_free);
  g_task_run_in_thread (task, open_in_thread);
}

TsProblems *
ts_settlement_document_open_tables_finish (TsSettlementDocument *self, GAsyncResult *result)
{
  Opening *opening = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;

  if (opening->tables)
    ts_settlement_document_set_tables (self, opening->tables);
  return ts_problems_ref (opening->problems);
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

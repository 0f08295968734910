#include "settlement/table.h"

struct _TsTable
{
  GArray *entries;
  guint n_faces;
};

static void
entry_clear (gpointer entry)
{
  g_ref_string_release (((TsEntry *) entry)->text);
}

static void
table_clear (gpointer self)
{
  g_array_unref (((TsTable *) self)->entries);
}

TsTable *
ts_table_new (void)
{
  TsTable *self = g_atomic_rc_box_new0 (TsTable);

  self->entries = g_array_new (FALSE, FALSE, sizeof (TsEntry));
  g_array_set_clear_func (self->entries, entry_clear);
  return self;
}

TsTable *
ts_table_ref (TsTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ts_table_unref (TsTable *self)
{
  g_atomic_rc_box_release_full (self, table_clear);
}

void
ts_table_add (TsTable *self, const char *text, guint faces)
{
  TsEntry entry = { g_ref_string_new (text), faces };

  g_array_append_val (self->entries, entry);
  self->n_faces += faces;
}

guint
ts_table_get_length (const TsTable *self)
{
  return self->entries->len;
}

guint
ts_table_count_faces (const TsTable *self)
{
  return self->n_faces;
}

const TsEntry *
ts_table_get (const TsTable *self, guint index)
{
  g_assert (index < self->entries->len);
  return &g_array_index (self->entries, TsEntry, index);
}

const TsEntry *
ts_table_pick (const TsTable *self, guint face)
{
  guint index = 0;

  while (face > ts_table_get (self, index)->faces)
    face -= ts_table_get (self, index++)->faces;
  return ts_table_get (self, index);
}

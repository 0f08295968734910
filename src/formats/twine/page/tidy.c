#include "formats/twine/page/tidy.h"

#define MAX_DEPTH 24
#define MAX_SIZE 400
#define MAX_REPEATED_SIZE 12 /* of a value that is written out in several places */
#define END G_MAXUINT

/* Where a kept slot is set or read. */
typedef struct
{
  const TsScript *script; /* NULL for the page itself */
  guint place;
  gboolean is_guard;
} Use;

typedef struct
{
  TsTwinePage *page;
  TsCoder *coder;
  const GPtrArray *scripts;
  GHashTable *reads; /* kept slot to a GArray of Use */
  GHashTable *sets;  /* likewise */
  Use use;           /* that is being noted */
  gboolean has_news;
} Tidier;

static const TsCode *
replace_slot (TsCoder *coder, const TsCode *part, gconstpointer unused)
{
  if (!part->slot)
    return NULL;
  return part->slot->replacement
             ? part->slot->replacement
             : ts_code_leaf (coder, (TsCode){ TS_OP_SLOT, part->type, .slot = part->slot });
}

const TsCode *
ts_code_resolve (TsCoder *coder, const TsCode *code)
{
  return code ? ts_code_rewrite (coder, code, replace_slot, NULL) : NULL;
}

static void
mark_read (TsSlot *slot, gpointer data)
{
  Tidier *self = data;

  self->has_news |= !slot->is_read;
  self->page->plot->has_changed |= !slot->is_read && !slot->is_local;
  slot->is_read = TRUE;
}

static gboolean
is_live (const TsStatement *statement, const TsScript *script)
{
  const TsSlot *slot = statement->slot;

  if (statement->kind != TS_DO_SET)
    return TRUE;
  return slot->is_authors ||
         (slot->is_read && (!slot->is_part || script->may_stay || script->is_arrival));
}

static void
visit_reads (Tidier *self, const TsStatement *statement, TsSlotFunc visit, gpointer data)
{
  if (!ts_book_spend (self->coder->book,
                      (statement->guard->size + (statement->code ? statement->code->size : 0)) / 4))
    return;

  ts_code_visit_slots (statement->guard, visit, data);
  ts_code_visit_slots (statement->code, visit, data);
}

static void
mark_live (Tidier *self, const GPtrArray *seen)
{
  for (TS_EACH_POINTER (const TsCode, code, seen))
    if (ts_book_spend (self->coder->book, code->size / 4))
      ts_code_visit_slots (code, mark_read, self);
  do
    {
      self->has_news = FALSE;
      for (TS_EACH_POINTER (const TsScript, script, self->scripts))
        for (guint i = script->statements->len; i-- > 0;)
          if (is_live (script->statements->pdata[i], script))
            visit_reads (self, script->statements->pdata[i], mark_read, self);
    }
  while (self->has_news && self->coder->book->fuel > 0);
}

static void
remove_from (TsSlot *slot, gpointer set)
{
  g_hash_table_remove (set, slot);
}

static void
add_to (TsSlot *slot, gpointer set)
{
  g_hash_table_add (set, slot);
}

/* Those that nothing reads, and those that a later one overwrites first. */
static void
drop_dead (Tidier *self, const TsScript *script)
{
  g_autoptr (GHashTable) overwritten = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) left = g_ptr_array_new ();

  for (guint i = script->statements->len; i-- > 0;)
    {
      TsStatement *statement = script->statements->pdata[i];

      if (!is_live (statement, script) ||
          (statement->kind == TS_DO_SET && g_hash_table_contains (overwritten, statement->slot)))
        continue;

      g_ptr_array_add (left, statement);
      if (statement->kind == TS_DO_PAUSE)
        g_hash_table_remove_all (overwritten);
      else if (statement->kind == TS_DO_SET && statement->guard == self->coder->yes)
        g_hash_table_add (overwritten, statement->slot);
      visit_reads (self, statement, remove_from, overwritten);
    }
  g_ptr_array_set_size (script->statements, 0);
  for (guint i = left->len; i-- > 0;)
    g_ptr_array_add (script->statements, left->pdata[i]);
}

static void
note (GHashTable *table, TsSlot *slot, Use use)
{
  GArray *uses = g_hash_table_lookup (table, slot);

  if (!uses)
    g_hash_table_insert (table, slot, uses = g_array_new (FALSE, FALSE, sizeof (Use)));
  g_array_append_val (uses, use);
}

static void
note_read (TsSlot *slot, gpointer data)
{
  Tidier *self = data;

  if (slot->kept)
    note (self->reads, slot, self->use);
}

/* Statements under one condition try it once, at the first of them. Jumps are tried at the end. */
static void
note_uses (Tidier *self, const TsScript *script)
{
  const TsStatement *before = NULL;

  for (guint i = 0; i < script->statements->len; i++)
    {
      const TsStatement *statement = script->statements->pdata[i];
      gboolean is_set = statement->kind == TS_DO_SET;

      self->use = (Use){ script, statement->kind == TS_DO_JUMP ? END : i, TRUE };
      if (!is_set || !before || before->guard != statement->guard)
        ts_code_visit_slots (statement->guard, note_read, self);
      self->use.is_guard = !is_set;
      ts_code_visit_slots (statement->code, note_read, self);
      if (is_set && statement->slot->kept)
        note (self->sets, statement->slot, self->use);
      before = is_set ? statement : NULL;
    }
}

/* From one place up to another. What is typed for a choice comes before them all. */
static gboolean
writes_any (Tidier *self, const TsScript *script, guint from, guint to, GHashTable *slots)
{
  to = MIN (to, script->statements->len);
  if (!ts_book_spend (self->coder->book, (to - MIN (from, to)) / 16))
    return TRUE;

  for (guint i = from; i < to; i++)
    {
      const TsSlot *slot = ((const TsStatement *) script->statements->pdata[i])->slot;

      if (slot && !slot->replacement && g_hash_table_contains (slots, slot))
        return TRUE;
    }
  return g_hash_table_contains (slots, script->ask) && from == 0;
}

/* Whether its value is still the same wherever it is read. */
static gboolean
stays_same (Tidier *self, const TsCode *value, const GArray *sets, const GArray *reads)
{
  g_autoptr (GHashTable) slots = g_hash_table_new (NULL, NULL);
  gboolean outlasts = FALSE;

  ts_code_visit_slots (value, add_to, slots);
  for (TS_EACH (const Use, read, reads))
    {
      const Use *own = NULL;

      for (TS_EACH (const Use, set, sets))
        own = set->script == read->script && set->place < read->place ? set : own;
      outlasts |= !own;
      if (read->script &&
          writes_any (self, read->script, own ? own->place + 1 : 0, read->place, slots))
        return FALSE;
    }
  for (guint i = 0; outlasts && i < sets->len; i++)
    if (writes_any (self, g_array_index (sets, Use, i).script,
                    g_array_index (sets, Use, i).place + 1, END, slots))
      return FALSE;
  for (TS_EACH_POINTER (const TsScript, script, self->scripts))
    if (outlasts && script->may_stay && !script->is_arrival &&
        writes_any (self, script, 0, END, slots))
      return FALSE;
  return TRUE;
}

static void
try_replacing (Tidier *self, TsSlot *slot)
{
  const GArray *sets = g_hash_table_lookup (self->sets, slot),
               *reads = g_hash_table_lookup (self->reads, slot);
  const TsCode *value = sets && reads ? ts_code_resolve (self->coder, slot->kept) : NULL;
  const Use *first = value ? &g_array_index (reads, Use, 0) : NULL;

  if (!value || value->depth > MAX_DEPTH || value->size > MAX_SIZE ||
      (reads->len > 2 &&
       value->size > MAX_REPEATED_SIZE * (value->type == TS_TYPE_BOOLEAN ? 4 : 1)))
    return;
  if (value->has_dice && (reads->len > 1 || first->is_guard || !first->script ||
                          first->script != g_array_index (sets, Use, 0).script))
    return;
  if (stays_same (self, value, sets, reads))
    slot->replacement = value;
}

void
ts_page_tidy (TsTwinePage *page, const GPtrArray *scripts, const GPtrArray *seen)
{
  g_autoptr (GHashTable) reads =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) sets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  Tidier self = { page, page->coder, scripts, reads, sets };

  mark_live (&self, seen);
  for (TS_EACH_POINTER (const TsScript, script, scripts))
    drop_dead (&self, script);
  if (page->coder->book->fuel <= 0)
    return;

  for (TS_EACH_POINTER (const TsScript, script, scripts))
    note_uses (&self, script);
  self.use = (Use){ NULL };
  for (TS_EACH_POINTER (const TsCode, code, seen))
    ts_code_visit_slots (code, note_read, &self);
  for (TS_EACH_POINTER (TsSlot, slot, page->locals))
    if (slot->kept)
      try_replacing (&self, slot);

  for (TS_EACH_POINTER (const TsScript, script, scripts))
    for (guint i = script->statements->len; i-- > 0;)
      {
        const TsStatement *statement = script->statements->pdata[i];

        if (statement->kind == TS_DO_SET && statement->slot->kept &&
            (statement->slot->replacement || !g_hash_table_contains (reads, statement->slot)))
          g_ptr_array_remove_index (script->statements, i);
      }
}

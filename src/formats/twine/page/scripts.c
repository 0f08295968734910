#include "formats/twine/page/scripts.h"

#define MAX_FORESEEN_SIZE 2000

typedef struct
{
  TsTwinePage *page;
  TsCoder *coder;
  GPtrArray *out;
} Maker;

static void
add_set (const Maker *self, const TsCode *guard, TsSlot *slot, const TsCode *code)
{
  g_ptr_array_add (self->out,
                   ts_coder_make (self->coder, TsStatement, TS_DO_SET, guard, slot, code));
}

static void
add_reset (const Maker *self, const TsCode *guard, TsSlot *slot)
{
  if (slot)
    add_set (self, guard, slot, ts_code_default (self->coder, slot->type));
}

static void
add_clear (const Maker *self, const TsStatement *clear)
{
  for (TS_EACH_POINTER (const TsChange, change, clear->region->changes))
    if (change->kind != TS_CHANGE_CLICK)
      add_reset (self, clear->guard, change->slot);
  add_reset (self, clear->guard, clear->region->gathered);
}

/* A passage that can itself be undone to keeps copies of its own, as those of the passage before it
 * are still needed. */
static TsSlot *
get_copy (const Maker *self, const TsPassageInfo *info, const TsSlot *slot)
{
  TsPlot *plot = self->page->plot;
  guint index = 0;
  TsSlot *copy;

  g_ptr_array_find (plot->slot_order, slot, &index);
  ts_book_spend (plot->book, index / 16);
  copy = ts_plot_get_own_slot (
      plot,
      ts_coder_printf (self->coder, "_undo%u %s", index, info->undoes ? info->passage->name : ""),
      slot->type);
  if (!g_str_has_suffix (copy->wanted_name, "_before"))
    copy->wanted_name =
        ts_book_printf (plot->book, "_%s_before", slot->wanted_name + (*slot->wanted_name == '_'));
  return copy;
}

static void
save_all (const Maker *self, TsPassageInfo *info, const GPtrArray *slots)
{
  for (TS_EACH_POINTER (TsSlot, slot, slots))
    if (slot->is_read && !g_ptr_array_find (info->saved, slot, NULL))
      {
        g_ptr_array_add (info->saved, slot);
        self->page->plot->has_changed = TRUE;
      }
}

/* Twine plays the passage before again, from the state that it began with. */
static void
add_undo (const Maker *self, const TsStatement *undo)
{
  TsPlot *plot = self->page->plot;
  TsPassageInfo *here = self->page->info;

  ts_plot_learn (plot, &here->counts_visits);
  for (TS_EACH_POINTER (const TsCode, name, ts_code_list_values (self->coder, undo->code)))
    {
      const TsPassage *passage = g_hash_table_lookup (plot->book->named, name->text);
      TsPassageInfo *before = passage ? ts_plot_get_info (plot, passage) : NULL;
      const TsCode *guard =
          ts_and (self->coder, undo->guard, ts_equal (self->coder, undo->code, name));

      if (!before)
        continue;

      ts_plot_learn (plot, &before->counts_visits);
      save_all (self, before, before->writes);
      save_all (self, before, here->writes);
      for (TS_EACH_POINTER (TsSlot, slot, before->saved))
        add_set (self, guard, slot, ts_code_slot (self->coder, get_copy (self, before, slot)));
    }
}

static void
add_restart (const Maker *self, const TsStatement *restart, const char *first_id)
{
  for (TS_EACH_POINTER (TsSlot, slot, self->page->plot->slot_order))
    add_reset (self, restart->guard, slot);
  g_ptr_array_add (self->out, ts_coder_make (self->coder, TsStatement, TS_DO_JUMP, restart->guard,
                                             .code = ts_code_text (self->coder, first_id)));
}

static void
add_count (const Maker *self, TsSlot *slot)
{
  add_set (
      self, self->coder->yes, slot,
      ts_op (self->coder, ADD, ts_code_slot (self->coder, slot), ts_code_number (self->coder, 1)));
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const TsTwineVariable *) a)->index, ((const TsTwineVariable *) b)->index);
}

/* What is noted of the way that a play takes. Nearly all of it is read by nothing, and so dropped.
 */
static void
add_way (const Maker *self)
{
  TsCoder *c = self->coder;
  TsTwinePage *page = self->page;
  const TsCode *id = ts_code_text (c, ts_page_get_id (page)),
               *here = ts_code_slot (c, ts_page_get_text_slot (page, TS_SLOT_HERE));

  for (TS_EACH_POINTER (TsSlot, slot, page->info->saved))
    add_set (self, c->yes, get_copy (self, page->info, slot), ts_code_slot (c, slot));
  add_set (self,
           g_hash_table_contains (page->info->sources, page->info)
               ? ts_not (c, ts_equal (c, here, id))
               : c->yes,
           ts_page_get_text_slot (page, TS_SLOT_PREVIOUS), here);
  add_set (self, c->yes, ts_page_get_text_slot (page, TS_SLOT_LAST), here);
  add_set (self, c->yes, here->slot, id);
  add_count (self, ts_plot_get_own_slot (page->plot, TS_SLOT_TURNS, TS_TYPE_INTEGER));
  if (page->info->counts_visits || page->plot->restarts)
    add_count (self, ts_page_get_visits_slot (page, ts_page_get_id (page)));
}

static void
add_beginning (const Maker *self)
{
  TsTwinePage *page = self->page;
  g_autoptr (GList) touched = g_list_sort (g_hash_table_get_keys (page->touched), compare_indexes);

  if (page->info->passage->has_markup)
    add_way (self);
  for (const GList *each = touched; each; each = each->next)
    for (int role = 0; role < TS_N_SLOTS && ((const TsTwineVariable *) each->data)->page; role++)
      add_reset (self, self->coder->yes, ((TsTwineVariable *) each->data)->slots[role]);
  for (TS_EACH_POINTER (TsSlot, slot, page->locals))
    if (!slot->kept)
      add_reset (self, self->coder->yes, slot);
}

static void
note_write (TsTwinePage *page, TsSlot *slot)
{
  if (slot && !slot->is_local && slot->is_read && !(slot->owner && slot->owner->page) &&
      !g_str_has_suffix (slot->wanted_name, "_before") &&
      !g_ptr_array_find (page->info->writes, slot, NULL))
    {
      g_ptr_array_add (page->info->writes, slot);
      page->plot->has_changed |= page->plot->undoes;
    }
}

TsScript *
ts_page_make_script (TsTwinePage *page, const TsPageEvent *event, const char *first_id)
{
  Maker self = { page, page->coder, ts_coder_new_array (page->coder) };
  gboolean rewinds = FALSE;

  if (!event->parent)
    add_beginning (&self);
  for (TS_EACH_POINTER (TsStatement, statement, event->statements))
    {
      rewinds |= statement->kind >= TS_DO_UNDO;
      if (statement->kind == TS_DO_CLEAR)
        add_clear (&self, statement);
      else if (statement->kind == TS_DO_UNDO)
        add_undo (&self, statement);
      else if (statement->kind == TS_DO_RESTART)
        add_restart (&self, statement, first_id);
      else
        g_ptr_array_add (self.out, statement);
    }

  if (page->plot->undoes)
    {
      note_write (page, event->ask);
      for (TS_EACH_POINTER (const TsStatement, statement,
                            rewinds && event->parent ? event->statements : self.out))
        note_write (page, statement->slot);
    }
  return ts_coder_make (page->coder, TsScript, self.out, event->ask,
                        event->stays != page->coder->no, !event->parent);
}

const TsCode *
ts_script_foresee (TsCoder *coder, const TsScript *script, const TsCode *condition)
{
  for (guint i = script->statements->len; i-- > 0 && condition->op != TS_OP_CONSTANT;)
    {
      const TsStatement *set = script->statements->pdata[i];
      const TsCode *slot = set->kind == TS_DO_SET && set->slot->is_local && !set->slot->kept
                               ? ts_code_slot (coder, set->slot)
                               : NULL;

      if (condition->size > MAX_FORESEEN_SIZE)
        return NULL;
      if (slot)
        condition = ts_code_substitute (coder, condition, slot,
                                        ts_when (coder, set->guard, set->code, slot));
    }
  return condition;
}

/* Where a play has been, and where it goes next. */
#include "formats/twine/running/runner.h"

static const TsPassage *
find_passage (TsRunner *self, const char *name)
{
  const TsPassage *passage = g_hash_table_lookup (ts_runner_get_book (self)->named, name);

  return passage && passage->has_markup ? passage : NULL;
}

static const TsDatum *
count_visits (TsRunner *self, const TsDatum *name, gconstpointer counts_this)
{
  TsCoder *c = self->coder;
  const TsPassage *passage = find_passage (self, name->code[TS_KIND_TEXT]->text);
  const TsPassageInfo *info = passage ? ts_plot_get_info (self->page->plot, passage) : NULL;
  const TsCode *visits;

  if (!info || !ts_passage_info_is_played (info))
    return ts_datum_new_integer (self, 0);

  visits = info->counts_visits || self->page->plot->restarts
               ? ts_run_read_slot (self, ts_page_get_visits_slot (self->page, passage->name))
               : ts_code_leaf (c, (TsCode){ TS_OP_VISITS, TS_TYPE_INTEGER, .text = passage->name });
  if (visits->slot)
    ts_plot_note_values (self->page->plot, visits->slot, NULL);
  return ts_datum_from_code (
      self,
      ts_op (c, SUBTRACT, visits, ts_code_number (c, !counts_this && info == self->page->info)));
}

static const TsDatum *
count_visits_to_any (TsRunner *self, const TsDatum *name, gconstpointer counts_this)
{
  return ts_datum_is (name, TEXT)
             ? ts_datum_map_values (self, name->code[TS_KIND_TEXT], count_visits, counts_this)
             : ts_datum_new_integer (self, 0);
}

const TsDatum *
ts_run_count_visits (TsRunner *self, const TsDatum *name, gboolean counts_this)
{
  return ts_datum_map (self, name, count_visits_to_any, GINT_TO_POINTER (counts_this));
}

const TsDatum *
ts_run_get_earlier (TsRunner *self, const char *slot_name)
{
  TsSlot *slot = ts_page_get_text_slot (self->page, slot_name);
  GPtrArray *sources = ts_coder_new_array (self->coder);

  for (TS_EACH_POINTER (char, name, self->page->info->source_names))
    if (name != ts_page_get_id (self->page) || g_str_equal (slot_name, TS_SLOT_LAST))
      g_ptr_array_add (sources, name);
  ts_plot_note_values (self->page->plot, slot, NULL);

  /* The sidebar is beside every passage. */
  if (self->page->is_sidebar)
    return ts_datum_from_code (self, ts_run_read_slot (self, slot));
  if (sources->len <= 1)
    return ts_datum_new_text (self, sources->len > 0 ? sources->pdata[0] : "");
  return ts_datum_from_code (
      self, ts_code_leaf (self->coder,
                          (TsCode){ TS_OP_SLOT, TS_TYPE_TEXT, .slot = slot, .among = sources }));
}

const TsDatum *
ts_run_get_here (TsRunner *self)
{
  TsSlot *slot = self->page->is_sidebar ? ts_page_get_text_slot (self->page, TS_SLOT_HERE) : NULL;

  if (slot)
    ts_plot_note_values (self->page->plot, slot, NULL);
  return slot ? ts_datum_from_code (self, ts_run_read_slot (self, slot))
              : ts_datum_new_text (self, ts_page_get_id (self->page));
}

const TsDatum *
ts_run_count_turns (TsRunner *self)
{
  TsSlot *slot = ts_plot_get_own_slot (self->page->plot, TS_SLOT_TURNS, TS_TYPE_INTEGER);

  ts_plot_note_values (self->page->plot, slot, NULL);
  return ts_datum_from_code (self, ts_run_read_slot (self, slot));
}

static const TsDatum *
list_tags (TsRunner *self, const TsDatum *name, gconstpointer unused)
{
  const TsPassage *passage = find_passage (self, name->code[TS_KIND_TEXT]->text);
  g_auto (GStrv) tags = g_strsplit (passage ? passage->tags : "", " ", -1);
  const TsCode *list = ts_code_default (self->coder, TS_TYPE_LIST);

  for (GStrv tag = tags; *tag; tag++)
    if (**tag)
      list = ts_op (self->coder, GAIN, list, ts_code_text (self->coder, *tag));
  return ts_datum_from_code (self, list);
}

const TsDatum *
ts_run_list_tags (TsRunner *self, const TsDatum *name)
{
  return ts_datum_is (name, TEXT)
             ? ts_datum_map_values (self, name->code[TS_KIND_TEXT], list_tags, NULL)
             : NULL;
}

const TsCode *
ts_run_find_passage (TsRunner *self, const TsDatum *datum, const TsCode **name)
{
  TsCoder *c = self->coder;
  const TsDatum *text = ts_run_check (self, ts_run_to_text (self, datum));
  const GPtrArray *names;
  const TsCode *exists;

  if (!text || !text->when[TS_KIND_TEXT])
    return NULL;

  *name = text->code[TS_KIND_TEXT]->known ? text->code[TS_KIND_TEXT]->known
                                          : ts_run_keep (self, text->code[TS_KIND_TEXT]);
  exists = ts_run_keep (self, text->when[TS_KIND_TEXT]);
  names = ts_code_list_values (c, *name);
  if (!names)
    {
      ts_run_lose (self, TS_LOSS_DROPPED);
      return NULL;
    }

  for (TS_EACH_POINTER (const TsCode, each, names))
    if (!find_passage (self, each->text))
      exists = names->len == 1 ? c->no : ts_and (c, exists, ts_not (c, ts_equal (c, *name, each)));
  return names->len > 0 ? exists : c->no;
}

/* SugarCube plays the passage of every goto that it has met, and only the last stays on show. */
static void
check_earlier_jumps (TsRunner *self, const TsCode *guard)
{
  for (TS_EACH_POINTER (const TsStatement, earlier, self->event->statements))
    if (earlier->kind == TS_DO_JUMP &&
        ts_code_can_hold (self->coder, ts_and (self->coder, earlier->guard, guard)))
      for (TS_EACH_POINTER (const TsCode, name, ts_code_list_values (self->coder, earlier->code)))
        if (find_passage (self, name->text) &&
            ts_plot_get_info (self->page->plot, find_passage (self, name->text))->has_changes)
          {
            ts_run_lose (self, TS_LOSS_PASSED_BY);
            return;
          }
}

static void
leave (TsRunner *self, const TsCode *guard)
{
  self->event->stays = ts_and (self->coder, self->event->stays, ts_not (self->coder, guard));
  if (self->event->stays->size > 100)
    {
      TsRunner always = *self;
      const TsCode *stays = self->event->stays;

      always.guard = self->event->stays = self->coder->yes;
      self->event->stays = ts_run_keep_whole (&always, stays);
    }
}

void
ts_run_jump (TsRunner *self, const TsCode *name, gboolean is_last)
{
  TsTwinePage *page = self->page;
  const TsCode *guard = ts_run_get_guard (self);
  gboolean is_unconditional = guard == self->coder->yes && self->event->guard == guard;
  g_autoptr (GByteArray) sure = NULL;
  TsStatement *jump;

  if (!ts_runner_is_harlowe (self))
    check_earlier_jumps (self, guard);
  jump = ts_run_add_statement (self, TS_DO_JUMP);
  if (!jump)
    return;

  jump->code = name;
  jump->is_last = is_last;
  sure = ts_run_list_sure (self);
  for (TS_EACH_POINTER (const TsCode, each, ts_code_list_values (self->coder, name)))
    if (!find_passage (self, each->text))
      continue;
    else if (page->is_sidebar)
      g_ptr_array_add (page->targets, (gpointer) find_passage (self, each->text));
    else if (page->info->sure && !self->is_dead)
      ts_plot_reach (page->plot, ts_plot_get_info (page->plot, find_passage (self, each->text)),
                     page->info->passage->has_markup ? page->info : NULL, sure, is_unconditional);
    else
      ts_plot_learn (page->plot,
                     &ts_plot_get_info (page->plot, find_passage (self, each->text))->is_named);
  leave (self, guard);
}

static void
jump_now (TsRunner *self, gconstpointer name)
{
  ts_run_jump (self, name, FALSE);
}

/* One to a passage that is missing is an error that Twine goes on from. */
void
ts_run_goto (TsRunner *self, const TsDatum *datum)
{
  const TsCode *name, *exists = ts_run_find_passage (self, datum, &name);
  TsRunner inner;

  if (exists == self->coder->no && name->op == TS_OP_CONSTANT)
    ts_run_lose (self, TS_LOSS_FAULT);
  if (exists && exists != self->coder->no && ts_run_enter (self, exists, &inner) &&
      !ts_run_wait (&inner, (TsContent){ jump_now, name }, TRUE))
    ts_run_jump (&inner, name, FALSE);
}

void
ts_run_undo (TsRunner *self, gconstpointer unused)
{
  const TsCode *name,
      *exists = ts_run_find_passage (self, ts_run_get_earlier (self, TS_SLOT_LAST), &name);
  TsRunner inner;
  TsStatement *undo = exists && ts_run_enter (self, exists, &inner)
                          ? ts_run_add_statement (&inner, TS_DO_UNDO)
                          : NULL;

  if (!undo)
    return;

  undo->code = name;
  ts_plot_learn (self->page->plot, &self->page->info->undoes);
  ts_plot_learn (self->page->plot, &self->page->plot->undoes);
  ts_run_add_statement (&inner, TS_DO_JUMP)->code = name;
  leave (self, undo->guard);
}

void
ts_run_restart (TsRunner *self, gconstpointer unused)
{
  const TsStatement *restart = ts_run_add_statement (self, TS_DO_RESTART);

  if (!restart)
    return;

  ts_plot_learn (self->page->plot, &self->page->plot->restarts);
  leave (self, restart->guard);
}

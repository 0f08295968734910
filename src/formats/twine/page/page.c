#include "formats/twine/page/page.h"

static void
event_free (TsPageEvent *self)
{
  g_hash_table_unref (self->facts);
  g_hash_table_unref (self->versions);
  g_free (self);
}

TsTwinePage *
ts_page_new (TsPlot *plot, TsPassageInfo *info)
{
  TsCoder *coder = ts_coder_new (plot->book);
  TsTwinePage *self = TS_NEW (
      TsTwinePage, plot, coder, info, ts_coder_new_array (coder), ts_coder_new_array (coder),
      g_ptr_array_new_with_free_func ((GDestroyNotify) event_free),
      g_hash_table_new (g_str_hash, g_str_equal), ts_coder_new_array (coder),
      ts_coder_new_array (coder), g_hash_table_new (NULL, NULL), ts_coder_new_array (coder),
      ts_coder_new_array (coder), coder->yes,
      .losses = g_array_new (FALSE, FALSE, sizeof (TsPageLoss)));

  self->targets = ts_coder_new_array (coder);
  ts_page_add_event (self, NULL, coder->yes);
  return self;
}

void
ts_page_free (TsTwinePage *self)
{
  g_ptr_array_unref (self->events);
  g_hash_table_unref (self->regions);
  g_hash_table_unref (self->touched);
  g_array_unref (self->losses);
  ts_coder_free (self->coder);
  g_free (self);
}

TsPageEvent *
ts_page_add_event (TsTwinePage *self, TsPageEvent *parent, const TsCode *guard)
{
  TsPageEvent *event = TS_NEW (
      TsPageEvent, ts_coder_new_array (self->coder), self->coder->yes, .parent = parent, guard,
      g_hash_table_new_full (NULL, NULL, NULL, g_free), g_hash_table_new (NULL, NULL),
      ++self->n_versions, ts_coder_new_array (self->coder), ts_coder_new_array (self->coder));

  ts_book_spend (self->plot->book, 16);
  g_ptr_array_add (self->events, event);
  return event;
}

TsSlot *
ts_page_add_slot (TsTwinePage *self, const char *name, TsValueType type)
{
  TsSlot *slot = ts_coder_make (self->coder, TsSlot, name, .type = type, .is_local = TRUE);

  g_ptr_array_add (self->locals, slot);
  return slot;
}

TsRegion *
ts_page_get_region (TsTwinePage *self, const char *name)
{
  TsRegion *region = name ? g_hash_table_lookup (self->regions, name) : NULL;

  if (region)
    return region;

  region =
      ts_coder_make (self->coder, TsRegion, name ? ts_coder_printf (self->coder, "%s", name) : NULL,
                     ts_coder_new_array (self->coder));
  if (name)
    g_hash_table_insert (self->regions, (gpointer) region->name, region);
  if (name && *name == '"' && name[1])
    g_ptr_array_add (self->worded, region);
  return region;
}

TsChange *
ts_page_add_change (TsTwinePage *self, TsRegion *region, TsChangeKind kind, TsValueType type)
{
  TsChange *change = ts_coder_make (self->coder, TsChange, kind,
                                    ts_page_add_slot (self,
                                                      type == TS_TYPE_TEXT      ? "_added"
                                                      : kind == TS_CHANGE_CLICK ? "_clickable"
                                                                                : "_shown",
                                                      type),
                                    ts_coder_new_array (self->coder));

  change->slot->is_part = TRUE;
  g_ptr_array_add (region->changes, change);
  return change;
}

void
ts_page_lose (TsTwinePage *self, const TsBit *bit, TsLoss loss)
{
  TS_APPEND (self->losses, TsPageLoss, bit, loss, g_steal_pointer (&self->limit));
}

TsSlot *
ts_page_get_visits_slot (TsTwinePage *self, const char *passage)
{
  return ts_plot_get_own_slot (self->plot, ts_coder_printf (self->coder, "_visits_%s", passage),
                               TS_TYPE_INTEGER);
}

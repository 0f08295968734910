#include "formats/twine/logic/plot.h"

#define MAX_NUMBERS 40
#define MAX_TEXTS 2000
#define MAX_TEXT_BYTES 2000
#define MAX_GROWING_ROUNDS 8 /* a slot whose values grow in more is a count or a log */

static void
variable_free (TsTwineVariable *self)
{
  g_ptr_array_unref (self->fields);
  g_clear_pointer (&self->gained_at, g_hash_table_unref);
  g_free (self);
}

static void
slot_free (TsSlot *self)
{
  g_clear_pointer (&self->values, g_ptr_array_unref);
  g_free (self);
}

static void
info_free (TsPassageInfo *self)
{
  g_clear_pointer (&self->sure, g_byte_array_unref);
  g_hash_table_unref (self->sources);
  g_ptr_array_unref (self->source_names);
  g_hash_table_unref (self->event_writes);
  g_hash_table_unref (self->regions);
  g_ptr_array_unref (self->writes);
  g_ptr_array_unref (self->saved);
  g_free (self);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

TsPlot *
ts_plot_new (TsBook *book)
{
  return TS_NEW (TsPlot, book, .variables = table_new (),
                 g_ptr_array_new_with_free_func ((GDestroyNotify) variable_free), table_new (),
                 g_ptr_array_new_with_free_func ((GDestroyNotify) slot_free),
                 g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) info_free),
                 g_ptr_array_new (), .made = table_new (), table_new (), table_new (),
                 table_new ());
}

void
ts_plot_free (TsPlot *self)
{
  GHashTable *tables[] = { self->variables, self->slots,  self->infos, self->made,
                           self->widgets,   self->tracks, self->hidden };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_unref (tables[i]);
  g_ptr_array_unref (self->variable_order);
  g_ptr_array_unref (self->slot_order);
  g_ptr_array_unref (self->queue);
  g_free (self);
}

void
ts_plot_begin_round (TsPlot *self)
{
  for (TS_EACH_POINTER (TsSlot, slot, self->slot_order))
    {
      slot->name = slot->initial = NULL;
      if (!self->must_forget)
        continue;

      g_clear_pointer (&slot->values, g_ptr_array_unref);
      slot->values = g_ptr_array_new_with_free_func (g_free);
      slot->is_read = slot->is_authors = FALSE;
      slot->n_growths = 0;
    }
  for (TS_EACH_POINTER (TsTwineVariable, variable, self->variable_order))
    if (self->must_forget)
      variable->kinds = variable->is_lost = 0;
  if (self->must_forget)
    g_hash_table_remove_all (self->infos);

  g_ptr_array_set_size (self->queue, 0);
  self->has_changed = self->must_forget = FALSE;
  self->round++;
}

void
ts_plot_learn (TsPlot *self, gboolean *flag)
{
  self->has_changed |= !*flag;
  *flag = TRUE;
}

void
ts_plot_learn_member (TsPlot *self, GHashTable *set, gconstpointer member)
{
  self->has_changed |= g_hash_table_add (set, (gpointer) member);
}

TsTwineVariable *
ts_plot_get_variable (TsPlot *self, const char *name, const char *page)
{
  g_autofree char *key = g_strjoin (TS_ITEM_END, name, *name == '_' ? page : NULL, NULL);
  TsTwineVariable *variable = g_hash_table_lookup (self->variables, key);

  if (variable)
    return variable;

  variable = TS_NEW (TsTwineVariable, ts_book_printf (self->book, "%s", name), NULL,
                     *name == '_' ? page : NULL, self->variable_order->len, 0, g_ptr_array_new (),
                     .scale = 1);
  g_hash_table_insert (self->variables, g_steal_pointer (&key), variable);
  g_ptr_array_add (self->variable_order, variable);
  return variable;
}

TsTwineVariable *
ts_plot_get_field (TsPlot *self, TsTwineVariable *variable, const char *key)
{
  g_autofree char *path = g_strconcat (variable->path, ".", key, NULL);
  TsTwineVariable *field = ts_plot_get_variable (self, path, variable->page);

  if (!field->key)
    {
      field->key = field->path + strlen (variable->path) + 1;
      field->depth = variable->depth + 1;
      g_ptr_array_add (variable->fields, field);
    }
  return field;
}

static TsSlot *
get_slot (TsPlot *self, const char *key, const char *name, TsValueType type)
{
  TsSlot *slot = g_hash_table_lookup (self->slots, key);

  if (slot)
    return slot;

  slot = TS_NEW (TsSlot, ts_book_printf (self->book, "%s", name), NULL, type,
                 .values = g_ptr_array_new_with_free_func (g_free));
  g_hash_table_insert (self->slots, g_strdup (key), slot);
  g_ptr_array_add (self->slot_order, slot);
  return slot;
}

/* Temporary variables of one name share their slots, whichever passage they are in. */
TsSlot *
ts_plot_get_slot (TsPlot *self, TsTwineVariable *variable, int role)
{
  static const struct
  {
    const char *suffix;
    TsValueType type;
  } roles[TS_N_SLOTS] = {
    [TS_KIND_FLAG] = { "", TS_TYPE_BOOLEAN },
    [TS_KIND_NUMBER] = { "", TS_TYPE_INTEGER },
    [TS_KIND_TEXT] = { "", TS_TYPE_TEXT },
    [TS_KIND_LIST] = { "", TS_TYPE_LIST },
    [TS_KIND_ROW] = { "_length", TS_TYPE_INTEGER },
    [TS_SLOT_IS_SET] = { "_is_set", TS_TYPE_BOOLEAN },
    [TS_SLOT_KIND] = { "_kind", TS_TYPE_TEXT },
    [TS_SLOT_AS_NUMBER] = { "_as_number", TS_TYPE_INTEGER },
  };
  int scale = role == TS_KIND_NUMBER ? variable->scale : 1;
  g_autofree char *key = NULL, *name = NULL;

  if (!variable->slots[role])
    {
      key = g_strdup_printf ("%d %d %s", role, scale, variable->path);
      name = scale > 1 ? g_strdup_printf ("%s_times_%d", variable->path, scale)
                       : g_strconcat (variable->path, roles[role].suffix, NULL);
      variable->slots[role] = get_slot (self, key, name + (*name == '$'), roles[role].type);
    }
  variable->slots[role]->owner = variable;
  return variable->slots[role];
}

TsSlot *
ts_plot_get_own_slot (TsPlot *self, const char *name, TsValueType type)
{
  g_autofree char *key = g_strdup_printf ("own %d %s", type, name);

  return get_slot (self, key, name, type);
}

void
ts_plot_note_values (TsPlot *self, TsSlot *slot, const GPtrArray *values)
{
  guint before = slot->values ? slot->values->len : 0;
  gboolean is_open = !values;

  if (!slot->values || slot->type == TS_TYPE_BOOLEAN)
    return;

  for (guint i = 0; !is_open && i < values->len; i++)
    {
      const TsCode *value = values->pdata[i];
      g_autofree char *text =
          value->text ? g_strdup (value->text) : g_strdup_printf ("%d", value->number);

      ts_book_spend (self->book, slot->values->len / 8);
      is_open = strlen (text) > MAX_TEXT_BYTES && values->len > 1;
      if (!g_ptr_array_find_with_equal_func (slot->values, text, g_str_equal, NULL))
        g_ptr_array_add (slot->values, g_steal_pointer (&text));
    }
  if (!is_open && slot->values->len == before)
    return;

  self->has_changed = TRUE;
  slot->n_growths += slot->grew_in != self->round;
  slot->grew_in = self->round;
  if (is_open || slot->values->len > (slot->type == TS_TYPE_INTEGER ? MAX_NUMBERS : MAX_TEXTS) ||
      slot->n_growths > (slot->type == TS_TYPE_INTEGER ? 2 : MAX_GROWING_ROUNDS))
    g_clear_pointer (&slot->values, g_ptr_array_unref);
}

TsPassageInfo *
ts_plot_get_info (TsPlot *self, const TsPassage *passage)
{
  TsPassageInfo *info = g_hash_table_lookup (self->infos, passage);

  if (info)
    return info;

  info = TS_NEW (TsPassageInfo, passage, NULL, g_hash_table_new (NULL, NULL), g_ptr_array_new (),
                 .event_writes = g_hash_table_new (NULL, NULL), table_new (), g_ptr_array_new (),
                 g_ptr_array_new ());
  g_hash_table_insert (self->infos, (gpointer) passage, info);
  return info;
}

void
ts_plot_reach (TsPlot *self, TsPassageInfo *info, TsPassageInfo *source, const GByteArray *sure,
               gboolean is_unconditional)
{
  gboolean is_new = !g_hash_table_contains (info->sources, source);
  gboolean is_done = info->round == self->round;

  if (is_new)
    g_ptr_array_add (info->source_names, (gpointer) (source ? source->passage->name : ""));
  if (is_new || is_unconditional)
    g_hash_table_insert (info->sources, source, GINT_TO_POINTER (is_unconditional));
  self->has_changed |= is_new && is_done;

  if (!info->sure)
    info->sure = g_byte_array_append (g_byte_array_new (), sure->data, sure->len);
  ts_book_spend (self->book, info->sure->len / 32);
  for (guint i = 0; i < info->sure->len; i++)
    if (info->sure->data[i] && (i >= sure->len || !sure->data[i]))
      {
        info->sure->data[i] = FALSE;
        self->has_changed = TRUE;
      }

  if (!is_done)
    g_ptr_array_add (self->queue, info);
  info->round = self->round;
}

gboolean
ts_plot_can_return (TsPlot *self, const TsPassageInfo *info, gboolean unconditionally)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  for (g_ptr_array_add (stack, (gpointer) info); stack->len > 0 && ts_book_spend (self->book, 1);)
    {
      const TsPassageInfo *next = g_ptr_array_steal_index (stack, stack->len - 1);
      GHashTableIter iter;
      gpointer source, is_unconditional;

      g_hash_table_iter_init (&iter, next->sources);
      while (g_hash_table_iter_next (&iter, &source, &is_unconditional))
        if (source && (is_unconditional || !unconditionally) && g_hash_table_add (seen, source))
          g_ptr_array_add (stack, source);
      if (g_hash_table_contains (seen, info))
        return TRUE;
    }
  return FALSE;
}

const TsBit *
ts_plot_parse (TsPlot *self, const TsPassage *passage, const char *text)
{
  g_autofree char *key = g_strjoin (TS_ITEM_END, passage->name, text, NULL);
  gpointer bits;

  if (!g_hash_table_lookup_extended (self->made, key, NULL, &bits))
    {
      bits = ts_twine_parse_made (self->book, passage, text);
      g_hash_table_insert (self->made, g_steal_pointer (&key), bits);
    }
  return bits;
}

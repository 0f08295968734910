#include "story/value.h"

#include <glib/gi18n.h>

#include "json/read.h"

struct _TsValuePool
{
  GMutex lock; /* the texts grow as nodes are built */
  GPtrArray *texts;
  GHashTable *codes;
};

TsValuePool *
ts_value_pool_new (void)
{
  TsValuePool *self = g_new (TsValuePool, 1);

  g_mutex_init (&self->lock);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->codes = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
ts_value_pool_free (TsValuePool *self)
{
  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->texts);
  g_hash_table_unref (self->codes);
  g_free (self);
}

const char *
ts_value_explain_range (void)
{
  return _ ("Numbers go from -1,000,000,000 to 1,000,000,000.");
}

TsValue
ts_value_from_text (const char *text, TsValuePool *pool)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  TsValue self = { 0 };

  g_return_val_if_fail (text != NULL, self);

  self.code = GPOINTER_TO_INT (g_hash_table_lookup (pool->codes, text));
  if (self.code == 0)
    {
      char *copy = g_strdup (text);

      self.code = 3 + 2 * (gint32) pool->texts->len;
      g_ptr_array_add (pool->texts, copy);
      g_hash_table_insert (pool->codes, copy, GINT_TO_POINTER (self.code));
    }
  return self;
}

static const char *
get_text (TsValue self, TsValuePool *pool)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  guint index = (self.code - 3) / 2;

  g_return_val_if_fail (index < pool->texts->len, "");

  return pool->texts->pdata[index];
}

TsValue
ts_value_copy (TsValue self, TsValuePool *from, TsValuePool *to)
{
  return ts_value_get_type (self) == TS_TYPE_TEXT ? ts_value_from_text (get_text (self, from), to)
                                                  : self;
}

char *
ts_value_format (TsValue self, TsValuePool *pool)
{
  switch (ts_value_get_type (self))
    {
    case TS_TYPE_INTEGER:
      return g_strdup_printf ("%d", ts_value_get_number (self));
    case TS_TYPE_BOOLEAN:
      return g_strdup (ts_value_is_true (self) ? "true" : "false");
    case TS_TYPE_TEXT:
      return g_strdup (get_text (self, pool));
    }
  g_assert_not_reached ();
}

void
ts_value_put (JsonBuilder *builder, const char *name, TsValue self, TsValuePool *pool)
{
  switch (ts_value_get_type (self))
    {
    case TS_TYPE_INTEGER:
      ts_json_put_int (builder, name, ts_value_get_number (self));
      break;
    case TS_TYPE_BOOLEAN:
      ts_json_put_bool (builder, name, ts_value_is_true (self));
      break;
    case TS_TYPE_TEXT:
      ts_json_put_string (builder, name, get_text (self, pool));
      break;
    }
}

TsValue
ts_value_take (JsonNode *node, TsValuePool *pool, gboolean *sound)
{
  GType type = node ? json_node_get_value_type (node) : G_TYPE_INVALID;
  g_autofree char *text = type == G_TYPE_STRING ? ts_json_take_string (node, sound) : NULL;

  if (type == G_TYPE_BOOLEAN)
    return ts_value_from_flag (json_node_get_boolean (node));
  return text ? ts_value_from_text (text, pool)
              : ts_value_from_number (
                    ts_json_take_int (node, -TS_MAX_INTEGER, TS_MAX_INTEGER, sound));
}

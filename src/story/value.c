#include "story/value.h"

#include <glib/gi18n.h>

#include "json/read.h"

#define MAX_TEXT_BYTES ((gsize) 1024 * 1024)
#define MAX_MADE_BYTES ((gsize) 128 * 1024 * 1024)
#define BYTES_OF_AN_ENTRY 128
#define N_MEMOS 1021

/* Texts, with their NUL, or lists, as arrays of TsValue. The first stands for the endless one. */
typedef struct
{
  GPtrArray *entries; /* GBytes */
  GHashTable *codes;
  int sign; /* of the codes */
} Table;

typedef struct
{
  TsPureFunc func;
  TsValue left, right, result;
} Memo;

struct _TsValuePool
{
  GMutex lock; /* it grows as nodes are built and plays go on */
  Table texts;
  Table lists;
  Memo *memos; /* NULL until one is wanted. A newer one takes the place of an older */
  gsize made_bytes;
  gboolean is_strict;
  gboolean has_refused;
};

static Table
table_new (int sign, const char *endless, gsize size)
{
  Table self = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                 g_hash_table_new (g_bytes_hash, g_bytes_equal), sign };

  g_ptr_array_add (self.entries, g_bytes_new_static (endless, size));
  return self;
}

TsValuePool *
ts_value_pool_new (void)
{
  TsValuePool *self = TS_NEW (TsValuePool, .texts = table_new (1, "…", sizeof "…"),
                              .lists = table_new (-1, NULL, 0));

  g_mutex_init (&self->lock);
  return self;
}

TsValuePool *
ts_value_pool_new_strict (void)
{
  TsValuePool *self = ts_value_pool_new ();

  self->is_strict = TRUE;
  return self;
}

void
ts_value_pool_free (TsValuePool *self)
{
  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->texts.entries);
  g_hash_table_unref (self->texts.codes);
  g_ptr_array_unref (self->lists.entries);
  g_hash_table_unref (self->lists.codes);
  g_free (self->memos);
  g_free (self);
}

gboolean
ts_value_pool_has_refused (TsValuePool *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->has_refused;
}

TsValue
ts_value_pool_memoise (TsValuePool *self, TsPureFunc func, TsValue left, TsValue right)
{
  guint index = ((guint) left.code * 31 + (guint) right.code) % N_MEMOS;
  Memo memo;

  g_return_val_if_fail (func != NULL, left);

  g_mutex_lock (&self->lock);
  self->memos = self->memos ? self->memos : g_new0 (Memo, N_MEMOS);
  memo = self->memos[index];
  g_mutex_unlock (&self->lock);
  if (memo.func == func && ts_value_equal (memo.left, left) && ts_value_equal (memo.right, right))
    return memo.result;

  memo = (Memo){ func, left, right, func (left, right, self) };
  g_mutex_lock (&self->lock);
  self->memos[index] = memo;
  g_mutex_unlock (&self->lock);
  return memo.result;
}

static TsValue
keep (TsValuePool *pool, Table *table, gconstpointer data, gsize size, gboolean is_made)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  g_autoptr (GBytes) key = g_bytes_new_static (data, size);
  TsValue self = { GPOINTER_TO_INT (g_hash_table_lookup (table->codes, key)) };
  gsize most = !pool->is_strict  ? MAX_TEXT_BYTES
               : table->sign > 0 ? TS_MAX_CHARACTERS + 1
                                 : TS_MAX_ITEMS * sizeof (TsValue);
  GBytes *copy;

  if (self.code != 0)
    return self;
  if (is_made && (size > most || pool->made_bytes > MAX_MADE_BYTES))
    {
      pool->has_refused = TRUE;
      return (TsValue){ 3 * table->sign };
    }

  pool->made_bytes += is_made ? size + BYTES_OF_AN_ENTRY : 0;
  self.code = (3 + 2 * (gint32) table->entries->len) * table->sign;
  copy = g_bytes_new (data, size);
  g_ptr_array_add (table->entries, copy);
  g_hash_table_insert (table->codes, copy, GINT_TO_POINTER (self.code));
  return self;
}

static gconstpointer
look_up (TsValuePool *pool, const Table *table, TsValue self, gsize *size)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  guint index = (self.code * table->sign - 3) / 2;

  g_assert (index < table->entries->len);
  return g_bytes_get_data (table->entries->pdata[index], size);
}

const char *
ts_value_explain_range (void)
{
  return _ ("Numbers go from -1,000,000,000 to 1,000,000,000.");
}

TsValue
ts_value_from_text (const char *text, TsValuePool *pool)
{
  g_return_val_if_fail (text != NULL, TS_ENDLESS_TEXT);

  return keep (pool, &pool->texts, text, strlen (text) + 1, FALSE);
}

TsValue
ts_value_make_text (GString *text, TsValuePool *pool)
{
  TsValue self = keep (pool, &pool->texts, text->str, text->len + 1, TRUE);

  g_string_free (text, TRUE);
  return self;
}

TsValue
ts_value_from_items (const TsValue *items, guint n_items, TsValuePool *pool)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autofree TsValue *distinct = g_new (TsValue, n_items + 1);
  guint n = 0;

  for (guint i = 0; i < n_items; i++)
    if (g_hash_table_add (seen, GINT_TO_POINTER (items[i].code)))
      distinct[n++] = items[i];
  return keep (pool, &pool->lists, distinct, n * sizeof *items, FALSE);
}

TsValue
ts_value_make_list (const TsValue *items, guint n_items, TsValuePool *pool)
{
  return keep (pool, &pool->lists, items, n_items * sizeof *items, TRUE);
}

const char *
ts_value_get_text (TsValue self, TsValuePool *pool)
{
  return look_up (pool, &pool->texts, self, NULL);
}

const TsValue *
ts_value_get_items (TsValue self, TsValuePool *pool, guint *n_items)
{
  gsize size;
  const TsValue *items = look_up (pool, &pool->lists, self, &size);

  *n_items = size / sizeof *items;
  return items;
}

gboolean
ts_value_is_too_long (TsValue self, TsValuePool *pool)
{
  guint n_items;
  const TsValue *items;

  if (ts_value_equal (self, TS_ENDLESS_TEXT) || ts_value_equal (self, TS_ENDLESS_LIST))
    return TRUE;
  if (ts_value_get_type (self) != TS_TYPE_LIST)
    return ts_value_get_type (self) == TS_TYPE_TEXT &&
           g_utf8_strlen (ts_value_get_text (self, pool), -1) > TS_MAX_CHARACTERS;

  items = ts_value_get_items (self, pool, &n_items);
  for (guint i = 0; i < n_items; i++)
    if (ts_value_is_too_long (items[i], pool))
      return TRUE;
  return n_items > TS_MAX_ITEMS;
}

TsValue
ts_value_copy (TsValue self, TsValuePool *from, TsValuePool *to)
{
  g_autofree TsValue *copies = NULL;
  const TsValue *items;
  guint n_items;

  if (ts_value_get_type (self) != TS_TYPE_LIST)
    return ts_value_get_type (self) == TS_TYPE_TEXT
               ? ts_value_from_text (ts_value_get_text (self, from), to)
               : self;

  items = ts_value_get_items (self, from, &n_items);
  copies = g_new (TsValue, n_items + 1);
  for (guint i = 0; i < n_items; i++)
    copies[i] = ts_value_copy (items[i], from, to);
  return ts_value_from_items (copies, n_items, to);
}

GString *
ts_value_append_items (GString *out, TsValue self, const char *last, TsValuePool *pool)
{
  guint n_items;
  const TsValue *items = ts_value_get_items (self, pool, &n_items);

  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *item = ts_value_format (items[i], pool);

      g_string_append (out, i == 0 ? "" : i + 1 < n_items ? ", " : last);
      g_string_append (out, item);
    }
  return out;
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
      return g_strdup (ts_value_get_text (self, pool));
    case TS_TYPE_LIST:
      return g_string_free (ts_value_append_items (g_string_new (NULL), self, ", ", pool), FALSE);
    }
  g_assert_not_reached ();
}

void
ts_value_put (JsonBuilder *builder, const char *name, TsValue self, TsValuePool *pool)
{
  const TsValue *items;
  guint n_items;

  switch (ts_value_get_type (self))
    {
    case TS_TYPE_INTEGER:
      ts_json_put_int (builder, name, ts_value_get_number (self));
      break;
    case TS_TYPE_BOOLEAN:
      ts_json_put_bool (builder, name, ts_value_is_true (self));
      break;
    case TS_TYPE_TEXT:
      ts_json_put_string (builder, name, ts_value_get_text (self, pool));
      break;
    case TS_TYPE_LIST:
      items = ts_value_get_items (self, pool, &n_items);
      ts_json_begin_array (builder, name);
      for (guint i = 0; i < n_items; i++)
        json_builder_add_string_value (builder, ts_value_get_text (items[i], pool));
      json_builder_end_array (builder);
      break;
    }
}

static TsValue
take_text (JsonNode *node, TsValuePool *pool, gboolean *sound)
{
  g_autofree char *text = ts_json_take_string (node, sound);

  return ts_value_from_text (text, pool);
}

static TsValue
take_list (JsonNode *node, TsValuePool *pool, gboolean *sound)
{
  g_autoptr (GPtrArray) nodes = ts_json_take_items (node, sound);
  g_autofree TsValue *items = g_new (TsValue, nodes->len + 1);

  for (guint i = 0; i < nodes->len; i++)
    items[i] = take_text (nodes->pdata[i], pool, sound);
  return ts_value_from_items (items, nodes->len, pool);
}

TsValue
ts_value_take (JsonNode *node, TsValuePool *pool, gboolean *sound)
{
  GType type = node ? json_node_get_value_type (node) : G_TYPE_INVALID;

  if (type == G_TYPE_BOOLEAN)
    return ts_value_from_flag (json_node_get_boolean (node));
  if (type == G_TYPE_STRING)
    return take_text (node, pool, sound);
  if (type == JSON_TYPE_ARRAY)
    return take_list (node, pool, sound);
  return ts_value_from_number (ts_json_take_int (node, -TS_MAX_INTEGER, TS_MAX_INTEGER, sound));
}

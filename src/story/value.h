/* What a variable holds and an expression gives. Only this module looks inside one. */
#pragma once

#include "json/write.h"

#define TS_MAX_INTEGER 1000000000

/* Of what a variable may hold. */
#define TS_MAX_CHARACTERS 10000
#define TS_MAX_ITEMS 1000

typedef enum
{
  TS_TYPE_INTEGER,
  TS_TYPE_BOOLEAN,
  TS_TYPE_TEXT,
  TS_TYPE_LIST,
} TsValueType;

/* Copied freely and never freed. The code is twice a number, so a zeroed one is 0; -1 or 1 for
 * false or true; from 3 up, an odd one for each text in the pool; or from -3 down, one for each
 * list. */
typedef struct
{
  gint32 code;
} TsValue;

/* Keeps the texts and lists that values stand for, each once. Safe from any thread. */
typedef struct _TsValuePool TsValuePool;

TsValuePool *ts_value_pool_new (void);

/* One that makes nothing that might be too long for a variable, for searches that make a great
 * deal. */
TsValuePool *ts_value_pool_new_strict (void);
void ts_value_pool_free (TsValuePool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsValuePool, ts_value_pool_free)

/* A sentence that gives the range of numbers, for whoever has passed it. */
const char *ts_value_explain_range (void);

TsValue ts_value_from_text (const char *text, TsValuePool *pool);

/* Items that come again are left out. */
TsValue ts_value_from_items (const TsValue *items, guint n_items, TsValuePool *pool);

/* Both are the pool's, and last as long as it does. */
const char *ts_value_get_text (TsValue self, TsValuePool *pool);
const TsValue *ts_value_get_items (TsValue self, TsValuePool *pool, guint *n_items);

/* Calls func, unless its result for these two is still remembered. */
typedef TsValue (*TsPureFunc) (TsValue left, TsValue right, TsValuePool *pool);
TsValue ts_value_pool_memoise (TsValuePool *self, TsPureFunc func, TsValue left, TsValue right);

/* For what a play makes, as opposed to what a file holds. Takes text. A text of over a mebibyte,
 * or anything new once plays have filled the pool, gives the endless text or list instead. */
TsValue ts_value_make_text (GString *text, TsValuePool *pool);
TsValue ts_value_make_list (const TsValue *items, guint n_items, TsValuePool *pool);
gboolean ts_value_pool_has_refused (TsValuePool *self);

#define TS_ENDLESS_TEXT ((TsValue){ 3 })
#define TS_ENDLESS_LIST ((TsValue){ -3 })

/* Whether a text or a list is too long for a variable. */
gboolean ts_value_is_too_long (TsValue self, TsValuePool *pool);

/* The same value, in another pool. */
TsValue ts_value_copy (TsValue self, TsValuePool *from, TsValuePool *to);

/* As a player reads it. */
char *ts_value_format (TsValue self, TsValuePool *pool);

/* Appends a list's items, with commas between them but for last, which goes before the last. */
GString *ts_value_append_items (GString *out, TsValue self, const char *last, TsValuePool *pool);

/* As JSON, in the manner of json/write.h and json/read.h. */
void ts_value_put (JsonBuilder *builder, const char *name, TsValue self, TsValuePool *pool);
TsValue ts_value_take (JsonNode *node, TsValuePool *pool, gboolean *sound);

/* Held within TS_MAX_INTEGER. */
static inline TsValue
ts_value_from_number (gint64 number)
{
  return (TsValue){ 2 * (gint32) CLAMP (number, -TS_MAX_INTEGER, TS_MAX_INTEGER) };
}

static inline TsValue
ts_value_from_flag (gboolean flag)
{
  return (TsValue){ flag ? 1 : -1 };
}

static inline TsValueType
ts_value_get_type (TsValue self)
{
  return !(self.code & 1) ? TS_TYPE_INTEGER
         : self.code > 1  ? TS_TYPE_TEXT
         : self.code < -1 ? TS_TYPE_LIST
                          : TS_TYPE_BOOLEAN;
}

static inline gboolean
ts_type_is_pooled (TsValueType type)
{
  return type == TS_TYPE_TEXT || type == TS_TYPE_LIST;
}

/* Of an integer. */
static inline int
ts_value_get_number (TsValue self)
{
  return self.code >> 1;
}

/* Anything but false and 0. */
static inline gboolean
ts_value_is_true (TsValue self)
{
  return self.code != 0 && self.code != -1;
}

/* Here and for packing, the values are of one pool. */
static inline gboolean
ts_value_equal (TsValue a, TsValue b)
{
  return a.code == b.code;
}

/* An integer is held between the two integers given. Any other value stays as it is. */
static inline TsValue
ts_value_clamp (TsValue self, TsValue low, TsValue high)
{
  return self.code & 1 ? self : (TsValue){ CLAMP (self.code, low.code, high.code) };
}

/* A different number for each value, and a small one for those that are common. */
static inline guint32
ts_value_pack (TsValue self)
{
  return (guint32) self.code << 1 ^ (guint32) (self.code >> 31);
}

static inline TsValue
ts_value_unpack (guint32 packed)
{
  return (TsValue){ (gint32) (packed >> 1 ^ -(packed & 1)) };
}

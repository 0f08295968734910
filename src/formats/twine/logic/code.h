/* Expressions of our own language, while a Twine story is being turned into them. Each is made
 * once, so equal ones are the same pointer, and is simplified as it is made. */
#pragma once

#include "formats/twine/book.h"
#include "story/value.h"

typedef struct _TsCode TsCode;
typedef struct _TsTwineVariable TsTwineVariable;

/* A variable of ours. */
typedef struct
{
  const char *wanted_name;
  const char *name; /* NULL until it is written */
  TsValueType type;
  TsTwineVariable *owner; /* NULL for one that only the conversion needs */
  gboolean is_read;       /* by anything that counts */
  gboolean is_authors;    /* it stays even if nothing reads it */
  gboolean is_loose;      /* Twine has its text in one letter case */
  const char *initial;    /* as JSON; NULL for its type's default */

  /* Every number or text that it is given, or for a list every item; NULL if they are past telling.
   */
  GPtrArray *values;
  guint n_growths, grew_in; /* in how many rounds they grew, and the last of those */

  /* One that lasts only while a page is shown takes its name from a pool. If it keeps a value, it
   * is left out wherever that value will do as well. */
  gboolean is_local;
  gboolean is_part; /* it says only what is on show, so whatever leaves the page need not set it */
  const TsCode *kept;
  const TsCode *replacement;

  guint stamp; /* for walks */
} TsSlot;

typedef enum
{
  TS_OP_CONSTANT,
  TS_OP_SLOT,
  TS_OP_DIE,
  TS_OP_VISITS,
  TS_OP_VISITED,
  TS_OP_NOT,
  TS_OP_AND,
  TS_OP_OR,
  TS_OP_EQUAL,
  TS_OP_LESS,
  TS_OP_IN,
  TS_OP_MATCHES,
  TS_OP_ADD,
  TS_OP_SUBTRACT,
  TS_OP_MULTIPLY,
  TS_OP_DIVIDE,
  TS_OP_REMAINDER,
  TS_OP_MIN,
  TS_OP_MAX,
  TS_OP_COUNT,
  TS_OP_CONCATENATE,
  TS_OP_CAPITAL,
  TS_OP_JOIN,
  TS_OP_ITEM,
  TS_OP_GAIN,
  TS_OP_LOSE,
  TS_OP_WHEN,
} TsOp;

/* Follows each item in the text of a constant list. */
#define TS_ITEM_END "\037"

struct _TsCode
{
  /* These make it what it is. */
  TsOp op;
  TsValueType type;
  int number;       /* of a constant; the faces of a die; which value of a slot is meant */
  const char *text; /* of a constant, or the id of a passage */
  TsSlot *slot;
  const TsCode *operands[3];
  const TsCode *known;    /* the constant that it is sure to come to, or NULL */
  const GPtrArray *among; /* texts, one of which it is sure to come to; or NULL */

  guint depth; /* of brackets */
  guint size;
  gboolean has_dice;
  gboolean is_tried, can_hold;
  gboolean has_values;
  const GPtrArray *values; /* for ts_code_list_values() */
};

/* Owns codes, and whatever else is needed only while one page is converted. */
typedef struct
{
  TsBook *book;
  GHashTable *codes;
  GStringChunk *texts;
  GPtrArray *memory;
  GPtrArray *arrays;
  gboolean has_overflowed; /* a number has passed the largest that we have */
  const TsCode *yes, *no;
} TsCoder;

TsCoder *ts_coder_new (TsBook *book);
void ts_coder_free (TsCoder *self);
gpointer ts_coder_keep (TsCoder *self, gpointer memory);
#define ts_coder_make(self, Type, ...) ((Type *) ts_coder_keep (self, TS_NEW (Type, __VA_ARGS__)))
GPtrArray *ts_coder_new_array (TsCoder *self);

/* Equal texts are the same pointer. */
const char *ts_coder_printf (TsCoder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

const TsCode *ts_code_leaf (TsCoder *self, TsCode leaf);
const TsCode *ts_code_number (TsCoder *self, gint64 number);
const TsCode *ts_code_text (TsCoder *self, const char *text);
const TsCode *ts_code_default (TsCoder *self, TsValueType type);
const TsCode *ts_code_slot (TsCoder *self, TsSlot *slot);
#define ts_code_flag(self, flag) ((flag) ? (self)->yes : (self)->no)

const TsCode *ts_code_new (TsCoder *self, TsOp op, const TsCode *a, const TsCode *b,
                           const TsCode *c);
#define ts_op(self, OP, a, b) ts_code_new (self, TS_OP_##OP, a, b, NULL)
#define ts_not(self, a) ts_op (self, NOT, a, NULL)
#define ts_and(self, a, b) ts_op (self, AND, a, b)
#define ts_or(self, a, b) ts_op (self, OR, a, b)
#define ts_when(self, condition, a, b) ts_code_new (self, TS_OP_WHEN, condition, a, b)
#define ts_equal(self, a, b) ts_op (self, EQUAL, a, b)
#define ts_less(self, a, b) ts_op (self, LESS, a, b)

/* code with each part replaced for which replace gives another. */
typedef const TsCode *(*TsReplaceFunc) (TsCoder *coder, const TsCode *part, gconstpointer data);
const TsCode *ts_code_rewrite (TsCoder *self, const TsCode *code, TsReplaceFunc replace,
                               gconstpointer data);
const TsCode *ts_code_substitute (TsCoder *self, const TsCode *code, const TsCode *part,
                                  const TsCode *value);

typedef void (*TsSlotFunc) (TsSlot *slot, gpointer data);
void ts_code_visit_slots (const TsCode *code, TsSlotFunc visit, gpointer data);

/* Appends the conditions that must all hold for code to. */
void ts_code_list_conjuncts (const TsCode *code, GPtrArray *conjuncts);

/* outcomes.c */

/* Every constant that it can come to, or for a list every item that it can hold. NULL if they are
 * past telling. */
const GPtrArray *ts_code_list_values (TsCoder *self, const TsCode *code);

/* FALSE only if it surely cannot. */
gboolean ts_code_can_hold (TsCoder *self, const TsCode *condition);
gboolean ts_code_implies (TsCoder *self, const TsCode *condition, const TsCode *consequence);

/* code-writer.c */

typedef struct
{
  const char *(*name) (TsSlot *slot, gpointer data);
  gpointer data;
  gboolean needs_format_2;
} TsCodeWriter;

const char *ts_code_write (TsCoder *self, TsCodeWriter *writer, const TsCode *code);
const char *ts_code_write_assignment (TsCoder *self, TsCodeWriter *writer, TsSlot *slot,
                                      const TsCode *value);
const char *ts_code_write_json (TsCoder *self, const TsCode *constant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsCoder, ts_coder_free)

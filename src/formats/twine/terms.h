/* Gives a Twine story's variables their names and types, and writes its terms as our expressions.
 */
#pragma once

#include "formats/twine/book.h"
#include "story/operators.h"

typedef struct
{
  const char *name;
  int rank; /* of its type, by what is assigned to it; 0 if nothing tells */
  gboolean is_assigned;
  gboolean is_used;
  const char *initial; /* as JSON, or NULL for its type's default */
  GPtrArray *values;   /* every TsTerm that is assigned to it */
} TsSlot;

typedef struct
{
  TsBook *book;
  GHashTable *slots; /* by the name in Twine */
  GPtrArray *order;
  GHashTable *names;
} TsSlots;

TsSlots *ts_slots_new (TsBook *book);
void ts_slots_free (TsSlots *self);

/* Makes it on first use. A key that starts with "#" is one of our own. */
TsSlot *ts_slots_get (TsSlots *self, const char *key);
TsSlot *ts_slots_get_own (TsSlots *self, const char *name, TsValueType type);
TsValueType ts_slot_get_type (const TsSlot *self);
gboolean ts_slots_is_text (TsSlots *self, const TsTerm *term);

/* The key of the count of visits to a passage. */
const char *ts_slots_name_visits (TsSlots *self, const char *passage);

/* Adds those that are used to the conversion. */
void ts_slots_declare (TsSlots *self);

typedef struct
{
  const char *text; /* NULL if we have no way to say it */
  TsValueType type;
  TsLevel binding;
  guint depth;
} TsCode;

/* Where a term is written, and what writing it has met. */
typedef struct
{
  TsSlots *slots;
  const char *passage;
  GPtrArray *reads; /* gets each TsSlot */
  gboolean has_dice;
  gboolean has_fraction;
} TsTermWriter;

TsCode ts_term_write (TsTermWriter *self, const TsTerm *term);
TsCode ts_term_write_as (TsTermWriter *self, const TsTerm *term, TsValueType type);

/* In brackets, if it binds less tightly than this. */
const char *ts_code_bind (TsBook *book, TsCode code, TsLevel binding);
const char *ts_code_quote (TsBook *book, const char *text);
const char *ts_code_get_default (TsValueType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsSlots, ts_slots_free)

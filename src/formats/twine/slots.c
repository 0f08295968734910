/* The variables of terms.h. Twine's have no fixed type, so each takes the widest that it is given.
 */
#include "formats/twine/terms.h"

enum
{
  RANK_NONE,
  RANK_ZERO, /* which authors also use for "false" and for "no text yet" */
  RANK_FLAG,
  RANK_NUMBER,
  RANK_TEXT,
};

#define MAX_ROUNDS 20

static int
rank_of (TsSlots *self, const TsTerm *term)
{
  int rank = RANK_NONE;

  switch (term->kind)
    {
    case TS_TERM_NUMBER:
      return term->number ? RANK_NUMBER : RANK_ZERO;
    case TS_TERM_FLAG:
    case TS_TERM_NOT:
    case TS_TERM_HISTORY:
      return RANK_FLAG;
    case TS_TERM_STRING:
    case TS_TERM_PASSAGE:
    case TS_TERM_PREVIOUS:
      return RANK_TEXT;
    case TS_TERM_VARIABLE:
      return ts_slots_get (self, term->text)->rank;
    case TS_TERM_WHOLE:
    case TS_TERM_RANDOM:
    case TS_TERM_VISITS:
      return RANK_NUMBER;
    case TS_TERM_BINARY:
      if (*term->text != '+')
        return strchr ("=!<>ao", *term->text) ? RANK_FLAG : RANK_NUMBER;
      rank = RANK_NUMBER;
      break;
    case TS_TERM_UNKNOWN:
    case TS_TERM_NOTHING:
    case TS_TERM_WHEN:
    case TS_TERM_EITHER:
    case TS_TERM_RECORD:
      break;
    }

  for (guint i = term->kind == TS_TERM_WHEN; i < term->n; i++)
    {
      int inner = rank_of (self, term->operands[i]);

      rank = MAX (rank, inner);
    }
  return rank;
}

gboolean
ts_slots_is_text (TsSlots *self, const TsTerm *term)
{
  return rank_of (self, term) == RANK_TEXT;
}

static gboolean
widen (TsSlots *self)
{
  gboolean changed = FALSE;

  for (TS_EACH_POINTER (const TsBit, set, self->book->sets))
    {
      TsSlot *slot = ts_slots_get (self, set->text);
      int rank = rank_of (self, set->term);

      changed |= rank > slot->rank;
      slot->rank = MAX (slot->rank, rank);
    }
  return changed;
}

static void
slot_free (gpointer slot)
{
  g_ptr_array_unref (((TsSlot *) slot)->values);
  g_free (slot);
}

TsSlots *
ts_slots_new (TsBook *book)
{
  TsSlots *self = TS_NEW (
      TsSlots, book, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
      g_ptr_array_new_with_free_func (slot_free), g_hash_table_new (g_str_hash, g_str_equal));

  for (TS_EACH_POINTER (const TsBit, set, book->sets))
    {
      TsSlot *slot = ts_slots_get (self, set->text);

      slot->is_assigned = TRUE;
      g_ptr_array_add (slot->values, (gpointer) set->term);
    }
  for (guint round = 0; round < MAX_ROUNDS && widen (self);)
    round++;
  return self;
}

void
ts_slots_free (TsSlots *self)
{
  g_hash_table_unref (self->slots);
  g_hash_table_unref (self->names);
  g_ptr_array_unref (self->order);
  g_free (self);
}

static const char *
make_name (TsSlots *self, const char *key)
{
  g_autoptr (GString) name = g_string_new (*key == '#' ? "_" : NULL);
  gsize length;

  for (const char *p = key + (*key != '_'); *p; p = g_utf8_next_char (p))
    g_string_append_unichar (name, ts_skip_name (p) > p ? g_utf8_get_char (p) : '_');
  if (name->len == 0 || g_unichar_isdigit (g_utf8_get_char (name->str)))
    g_string_prepend_c (name, 'v');
  if (ts_is_keyword (name->str) || ts_is_dice (name->str))
    g_string_append_c (name, '_');

  length = name->len;
  for (guint n = 2; g_hash_table_contains (self->names, name->str); n++)
    g_string_append_printf (g_string_truncate (name, length), "_%u", n);
  return ts_book_printf (self->book, "%s", name->str);
}

TsSlot *
ts_slots_get (TsSlots *self, const char *key)
{
  TsSlot *slot = g_hash_table_lookup (self->slots, key);

  if (slot)
    return slot;

  slot = TS_NEW (TsSlot, make_name (self, key), .values = g_ptr_array_new ());
  g_hash_table_add (self->names, (gpointer) slot->name);
  g_hash_table_insert (self->slots, g_strdup (key), slot);
  g_ptr_array_add (self->order, slot);
  return slot;
}

TsSlot *
ts_slots_get_own (TsSlots *self, const char *name, TsValueType type)
{
  g_autofree char *key = g_strconcat ("#", name, NULL);
  TsSlot *slot = ts_slots_get (self, key);

  slot->rank = type == TS_TYPE_TEXT ? RANK_TEXT : type == TS_TYPE_BOOLEAN ? RANK_FLAG : RANK_NUMBER;
  slot->is_used = TRUE;
  return slot;
}

const char *
ts_slots_name_visits (TsSlots *self, const char *passage)
{
  return ts_book_printf (self->book, "#visits %s", passage);
}

TsValueType
ts_slot_get_type (const TsSlot *self)
{
  return self->rank == RANK_TEXT   ? TS_TYPE_TEXT
         : self->rank == RANK_FLAG ? TS_TYPE_BOOLEAN
                                   : TS_TYPE_INTEGER;
}

void
ts_slots_declare (TsSlots *self)
{
  for (TS_EACH_POINTER (const TsSlot, slot, self->order))
    {
      const char *blank =
          slot->rank == RANK_TEXT ? "\"\"" : ts_code_get_default (ts_slot_get_type (slot));

      if (slot->is_used)
        ts_conversion_add_variable (self->book->conversion, slot->name,
                                    slot->initial ? slot->initial : blank);
    }
}

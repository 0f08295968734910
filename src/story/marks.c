#include "story/marks.h"

/* A trie with two bits to a level. A branch with no children is a mark. */
#define LEVEL_BITS 2
#define FAN (1 << LEVEL_BITS)

struct _TsMarks
{
  TsMarks *children[FAN];
  guint count;
};

static guint
digit (guint32 mark, guint bits)
{
  return (mark >> (bits - LEVEL_BITS)) % FAN;
}

TsMarks *
ts_marks_ref (TsMarks *self)
{
  return self ? g_atomic_rc_box_acquire (self) : NULL;
}

static void
marks_clear (gpointer data)
{
  for (int i = 0; i < FAN; i++)
    ts_marks_unref (((TsMarks *) data)->children[i]);
}

void
ts_marks_unref (TsMarks *self)
{
  if (self)
    g_atomic_rc_box_release_full (self, marks_clear);
}

guint
ts_marks_count (const TsMarks *self, guint32 mark)
{
  for (guint bits = TS_MARK_BITS; self && bits > 0; bits -= LEVEL_BITS)
    self = self->children[digit (mark, bits)];
  return self ? self->count : 0;
}

static TsMarks *
copy_with (const TsMarks *self, guint32 mark, guint count, guint bits)
{
  TsMarks *copy = g_atomic_rc_box_new0 (TsMarks);

  copy->count = count;
  for (guint i = 0; i < FAN && bits > 0; i++)
    {
      TsMarks *child = self ? self->children[i] : NULL;

      copy->children[i] = i == digit (mark, bits)
                              ? copy_with (child, mark, count, bits - LEVEL_BITS)
                              : ts_marks_ref (child);
    }
  return copy;
}

void
ts_marks_set_count (TsMarks **self, guint32 mark, guint count)
{
  TsMarks *old = *self;

  *self = copy_with (old, mark, count, TS_MARK_BITS);
  ts_marks_unref (old);
}

void
ts_marks_add (TsMarks **self, guint32 mark)
{
  if (!ts_marks_contain (*self, mark))
    ts_marks_set_count (self, mark, 1);
}

static void
list (const TsMarks *self, guint32 prefix, guint bits, GArray *marks)
{
  if (self && bits == 0)
    g_array_append_val (marks, prefix);
  for (guint i = 0; self && bits > 0 && i < FAN; i++)
    list (self->children[i], prefix * FAN + i, bits - LEVEL_BITS, marks);
}

void
ts_marks_list (const TsMarks *self, GArray *marks)
{
  list (self, 0, TS_MARK_BITS, marks);
}

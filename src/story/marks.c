#include "story/marks.h"

/* A trie with two bits to a level. A branch with no children is a mark. */
#define LEVEL_BITS 2
#define FAN (1 << LEVEL_BITS)

struct _TsMarks
{
  TsMarks *children[FAN];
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

gboolean
ts_marks_contain (const TsMarks *self, guint32 mark)
{
  for (guint bits = TS_MARK_BITS; self && bits > 0; bits -= LEVEL_BITS)
    self = self->children[digit (mark, bits)];
  return self != NULL;
}

static TsMarks *
copy_with (const TsMarks *self, guint32 mark, guint bits)
{
  TsMarks *copy = g_atomic_rc_box_new0 (TsMarks);

  for (guint i = 0; i < FAN && bits > 0; i++)
    {
      TsMarks *child = self ? self->children[i] : NULL;

      copy->children[i] = i == digit (mark, bits) ? copy_with (child, mark, bits - LEVEL_BITS)
                                                  : ts_marks_ref (child);
    }
  return copy;
}

void
ts_marks_add (TsMarks **self, guint32 mark)
{
  TsMarks *old = *self;

  if (ts_marks_contain (old, mark))
    return;

  *self = copy_with (old, mark, TS_MARK_BITS);
  ts_marks_unref (old);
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

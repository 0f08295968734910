/* A set of numbers that shares nearly all its memory with the set that it was made from, so that
 * every moment of a long play can keep its own. NULL is the empty set. */
#pragma once

#include "base/shorthand.h"

#define TS_MARK_BITS 28

/* A node has one for having been left, and after that one for each of its options. */
#define TS_MARKS_PER_NODE 1024
#define ts_mark_visited(node) ((guint32) (node) *TS_MARKS_PER_NODE)
#define ts_mark_option(node, option) (ts_mark_visited (node) + 1 + (guint32) (option))

typedef struct _TsMarks TsMarks;

/* Replaces *self with a set that has mark too. Other holders of the old set see no change. */
void ts_marks_add (TsMarks **self, guint32 mark);
gboolean ts_marks_contain (const TsMarks *self, guint32 mark);

/* Appends them, as guint32, in order. */
void ts_marks_list (const TsMarks *self, GArray *marks);

TS_DECLARE_REF_FUNCS (TsMarks, ts_marks)

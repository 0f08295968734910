/* A set of numbers, each with a count, that shares nearly all its memory with the set that it was
 * made from, so that every moment of a long play can keep its own. NULL is the empty set. */
#pragma once

#include "base/shorthand.h"

#define TS_MARK_BITS 28

/* A node has one for having been left, after that one for each of its options, and last one
 * that counts the times it was entered. */
#define TS_MARKS_PER_NODE 1024
#define ts_mark_visited(node) ((guint32) (node) *TS_MARKS_PER_NODE)
#define ts_mark_option(node, option) (ts_mark_visited (node) + 1 + (guint32) (option))
#define ts_mark_entered(node) (ts_mark_visited (node) + TS_MARKS_PER_NODE - 1)

typedef struct _TsMarks TsMarks;

/* Replaces *self with a set that has mark too. Other holders of the old set see no change. */
void ts_marks_add (TsMarks **self, guint32 mark);
void ts_marks_set_count (TsMarks **self, guint32 mark, guint count);

/* 0 if it lacks the mark. */
guint ts_marks_count (const TsMarks *self, guint32 mark);
#define ts_marks_contain(self, mark) (ts_marks_count (self, mark) > 0)

/* Appends them, as guint32, in order. */
void ts_marks_list (const TsMarks *self, GArray *marks);

TS_DECLARE_REF_FUNCS (TsMarks, ts_marks)

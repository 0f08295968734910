/* Walks through the lines of a list that hold something: not blank ones, nor "#" comments. */
#pragma once

#include "base/source.h"

/* Start one as { source }. */
typedef struct
{
  TsSource *source;
  char *text;   /* the line, with control characters as spaces and no space round it */
  gsize offset; /* where it starts */
  gsize next;
} TsLines;

gboolean ts_lines_next (TsLines *self);
void ts_lines_clear (TsLines *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsLines, ts_lines_clear)

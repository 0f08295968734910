/* Walks through the lines of a text that hold something. */
#pragma once

#include "base/source.h"

/* A longer line or cell is cut here, which is still too long for an entry. */
#define TS_MAX_LINE_BYTES 200000

/* Start one as { source }. */
typedef struct
{
  TsSource *source;
  char *raw;    /* the line as it stands */
  char *text;   /* the same, cleaned as an entry is */
  gsize offset; /* where it starts */
  gboolean after_blank;
  gboolean is_cut;
  gsize next;
} TsLines;

gboolean ts_lines_next (TsLines *self);
void ts_lines_clear (TsLines *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsLines, ts_lines_clear)

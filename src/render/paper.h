/* The sizes of paper that a PDF can have. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_PAPER_A4,
  TS_PAPER_LETTER,
  TS_PAPER_A5,
  TS_N_PAPERS
} TsPaperKind;

typedef struct
{
  const char *name;     /* on the command line */
  const char *label;    /* to be translated */
  double width, height; /* in points */
} TsPaper;

extern const TsPaper ts_papers[TS_N_PAPERS];

/* The dice that a table is rolled with, and in how many ways they give each total. */
#pragma once

#include <glib.h>

#define TS_MAX_FORMULA_DICE 12

/* Where it was found, from the least to the most trusted. */
typedef enum
{
  TS_FORMULA_NONE,
  TS_FORMULA_MENTIONED, /* in a title or a sentence, where it may count something else */
  TS_FORMULA_HEADER,    /* above the numbers */
  TS_FORMULA_EXACT,     /* what a program rolls */
} TsFormulaOrigin;

typedef struct
{
  TsFormulaOrigin origin;
  guint n_dice;
  guint sides[TS_MAX_FORMULA_DICE];
  guint worth[TS_MAX_FORMULA_DICE]; /* 10 for the first die of a d66, and otherwise mostly 1 */
  int bonus;
} TsFormula;

/* Reads "2d6", "d8 + d12", "1d20+6", "d%" or "1d6*10+1d6". Returns what follows it, or NULL. */
const char *ts_formula_parse (const char *text, TsFormulaOrigin origin, TsFormula *formula);

/* The first that is a word of the text. Leaves formula alone if there is none. */
gboolean ts_formula_find (const char *text, TsFormulaOrigin origin, TsFormula *formula);

/* The dice whose totals run from low to high: 2d6 for 2 to 12, and d66 for 11 to 66. */
gboolean ts_formula_from_span (guint low, guint high, TsFormula *formula);

int ts_formula_get_min (const TsFormula *self);
int ts_formula_get_max (const TsFormula *self);

/* For each total from the least to the greatest. */
guint64 *ts_formula_count_ways (const TsFormula *self);

/* For one that ts_formula_from_span() gave. */
char *ts_formula_to_string (const TsFormula *self);

/* The faults found in a user's file, each with its place and a message that says what to do. */
#pragma once

#include "base/route.h"
#include "base/source.h"

/* The names and severities are in problems.c. Scripts rely on them. */
typedef enum
{
  TS_PROBLEM_SYNTAX,
  TS_PROBLEM_NOT_A_STORY,
  TS_PROBLEM_TOO_NEW,
  TS_PROBLEM_LIMIT,
  TS_PROBLEM_FILE,
  TS_PROBLEM_MISSING_NODE,
  TS_PROBLEM_DUPLICATE_KEY,
  TS_PROBLEM_BAD_EXPRESSION,
  TS_PROBLEM_BAD_NODE,
  TS_PROBLEM_STUCK,
  TS_PROBLEM_BROKEN_EXPECTATION,
  TS_PROBLEM_UNWINNABLE,
  TS_PROBLEM_UNREACHABLE,
  TS_PROBLEM_DEAD_OPTION,
  TS_PROBLEM_DEAD_TEXT,
  TS_PROBLEM_EMPTY_PASSAGE,
  TS_PROBLEM_TRAP,
  TS_PROBLEM_SOFT_LOCK,
  TS_PROBLEM_OPTION_MISMATCH,
  TS_PROBLEM_UNKNOWN_KEY,
  TS_PROBLEM_NO_START,
  TS_PROBLEM_ENCODING,
  TS_PROBLEM_MISSING_IMAGE,
  TS_PROBLEM_MISSING_SOUND,
  TS_PROBLEM_MISSING_FONT,
  TS_PROBLEM_BAD_VALUE,
  TS_PROBLEM_UNKNOWN_ITEM,
  TS_PROBLEM_UNSUPPORTED,
  TS_PROBLEM_INCOMPLETE,

  TS_PROBLEM_NO_TABLE,
  TS_PROBLEM_TABLE_GAP,
  TS_PROBLEM_TABLE_OVERLAP,
  TS_PROBLEM_TABLE_NUMBERS,
  TS_PROBLEM_TABLE_UNCLEAR,
  TS_PROBLEM_TABLE_SWAMPS,
  TS_PROBLEM_WORDS,
} TsProblemCode;

typedef struct
{
  TsProblemCode code;
  char *message;
  char *file;          /* a GRefString, or NULL */
  TsPosition position; /* zeros when unknown */
  char *excerpt;       /* the line at fault, for problems that stop a file from opening */
  guint caret;         /* characters of excerpt before the fault */
  char *node;
  char *option;
  TsRoute *route; /* or NULL */
  char *cause;    /* a sentence that says why, the same for all problems with that cause; or NULL */
  GStrv variables; /* those that decide it, the most telling first; or NULL */
} TsProblem;

const char *ts_problem_get_code_name (const TsProblem *self);
gboolean ts_problem_code_from_name (const char *name, TsProblemCode *code);
gboolean ts_problem_is_error (const TsProblem *self);

/* Its message, and then its cause. */
char *ts_problem_explain (const TsProblem *self);

/* "FILE:LINE:COLUMN: severity: message", less the parts that are unknown. */
char *ts_problem_to_string (const TsProblem *self);

/* Filled by one thread, then shared. Every function that adds takes NULL for "nobody is asking",
 * and returns the new problem, which the list owns, or NULL if it was not kept. */
typedef struct _TsProblems TsProblems;

/* A list keeps this many and only counts the rest, so that no file can exhaust memory. */
#define TS_MAX_PROBLEMS 500000

TsProblems *ts_problems_new (void);
TS_DECLARE_REF_FUNCS (TsProblems, ts_problems)

/* A problem of a whole file. */
TsProblem *ts_problems_add (TsProblems *self, const char *file, TsProblemCode code,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);
TsProblem *ts_problems_add_at (TsProblems *self, TsSource *source, gsize offset, TsProblemCode code,
                               const char *format, ...) G_GNUC_PRINTF (5, 6);
TsProblem *ts_problems_add_at_valist (TsProblems *self, TsSource *source, gsize offset,
                                      TsProblemCode code, const char *format, va_list args)
    G_GNUC_PRINTF (5, 0);

/* A "limit" or "file" problem, from an error of base/file.h. */
TsProblem *ts_problems_add_error (TsProblems *self, const char *file, const GError *error);

/* The "encoding" warning for TsDecoding.first_guess. */
TsProblem *ts_problems_add_guessed_encoding (TsProblems *self, TsSource *source, gsize offset);

/* Adds a copy of each of other's problems. */
void ts_problems_extend (TsProblems *self, const TsProblems *other);

/* Moves those for which matches (data, problem) is true to the end of other. */
void ts_problems_move (TsProblems *self, TsProblems *other, GEqualFunc matches, gconstpointer data);

/* That the story cannot be won, and then by file and position. */
void ts_problems_sort (TsProblems *self);

guint ts_problems_get_length (const TsProblems *self);
const TsProblem *ts_problems_get (const TsProblems *self, guint index);
guint ts_problems_count_omitted (const TsProblems *self);
guint ts_problems_count_errors (const TsProblems *self);

/* The first with this code, or NULL. */
const TsProblem *ts_problems_find (const TsProblems *self, TsProblemCode code);
const TsProblem *ts_problems_first_error (const TsProblems *self);

/* Edits to what an author tells the checker: a story's "expect" and "accept". */
#pragma once

#include "story/edit/edit.h"

/* An entry of "expect" as it is written, slips and all. Either text may be NULL. */
typedef struct
{
  char *at;
  char *condition;
  gboolean is_always;
} TsWrittenExpectation;

/* One for each entry, in order. */
GArray *ts_edit_list_expectations (TsStory *story);

/* Whether an edit of story has left it with fewer. */
gboolean ts_edit_has_lost_expectations (const TsEdit *self, TsStory *story);

/* at may be NULL, for any passage. It does nothing if the story already has that entry. */
void ts_edit_add_expectation (TsEdit *self, const char *at, gboolean is_always,
                              const char *condition);
void ts_edit_remove_expectation (TsEdit *self, guint entry);

/* Adds the entries that take out these warnings (TsProblem), and as few others of all as they can.
 * Returns how many of all they do take out. */
guint ts_edit_accept (TsEdit *self, const GPtrArray *warnings, const TsProblems *all);

/* Removes every entry that matches one of the warnings. */
void ts_edit_bring_back (TsEdit *self, const GPtrArray *warnings);

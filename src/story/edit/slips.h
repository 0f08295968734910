/* What is wrong in a text that an author is typing, and how it can be mended. */
#pragma once

#include "story/edit/edit.h"

typedef enum
{
  TS_SYNTAX_NONE,
  TS_SYNTAX_CONDITION,
  TS_SYNTAX_EFFECTS,
  TS_SYNTAX_TEXT, /* with markup */
} TsSyntax;

/* Of the member that an address's key leads to. */
TsSyntax ts_key_get_syntax (const char *key);

/* It has needs_format only if raising the format is all that the text needs. */
TsSlip ts_edit_find_slip (TsStory *story, TsSyntax syntax, const char *text);

/* Raises the format if that is all that the text needs. */
void ts_edit_raise_format_for (TsEdit *self, TsSyntax syntax, const char *text);

/* The name in a slip that has unknown_variable, or NULL if no variable could be called that. */
char *ts_slip_dup_name (const TsSlip *slip, const char *text);

/* Adds the variable that the text's slip names, with the type that its use there implies. */
void ts_edit_add_unknown_variable (TsEdit *self, TsSyntax syntax, const char *text);

/* A part of what the story has for all passages. */
typedef struct
{
  const char *key; /* "variables", "status", "options", "divert" or "expect"; NULL for none */
  guint index;     /* of the variable, option or rule */
} TsStoryPart;

/* The one that a problem with no passage is in. */
TsStoryPart ts_edit_find_part (const TsStory *story, TsPosition position);

/* The common conditions, effects and tags, which an author picks and fills in instead of typing. */
#pragma once

#include "story/edit/slips.h"

#define TS_MAX_BLANKS 4

typedef enum
{
  TS_BLANK_NONE,
  TS_BLANK_ITEM,
  TS_BLANK_LIST, /* if it is left empty, the list that has the item, or any, or a new one */
  TS_BLANK_FLAG,
  TS_BLANK_NUMBER,
  TS_BLANK_ROLL,  /* a number that players do not see */
  TS_BLANK_BONUS, /* a number or an amount to add, which may be left out */
  TS_BLANK_TEXT,
  TS_BLANK_VALUE, /* any variable */
  TS_BLANK_PASSAGE,
  TS_BLANK_AMOUNT,
  TS_BLANK_DICE,
  TS_BLANK_WORDS,
  TS_BLANK_ANSWERS, /* with commas between them */
  TS_BLANK_PROSE,
  TS_BLANK_MORE_PROSE, /* a further alternative, which may be left out */
} TsBlankKind;

/* The texts of both are untranslated. */
typedef struct
{
  TsBlankKind kind;
  const char *caption;
  const char *example; /* may be NULL */
  const char *preset;  /* likewise */
} TsBlank;

typedef struct
{
  const char *name;
  TsSyntax syntax;
  const char *label; /* with a mnemonic */
  const char *help;
  const char *pattern; /* with $0 for the first blank, and so on */
  TsBlank blanks[TS_MAX_BLANKS];
  const char
      *of_flag; /* the phrase that stands in if the item is a variable that is true or false */
  const char *branch; /* the pattern for the condition of a branch that the option gains too */
} TsPhrase;

/* Ends in one with no name. */
extern const TsPhrase ts_phrases[];

/* name must be one. */
const TsPhrase *ts_phrase_get (const char *name);

/* What the story already has that would fill such a blank. */
GPtrArray *ts_blank_list_known (TsBlankKind kind, TsStory *story);

/* A phrase and what was typed in its blanks. Any may be NULL, for its preset. */
typedef struct
{
  const TsPhrase *phrase;
  const char *words[TS_MAX_BLANKS];
} TsFilledPhrase;

/* As it is written in a story that already has all that it names, or NULL after an error. */
char *ts_phrase_write (const TsFilledPhrase *filled, TsStory *story, GError **error);

/* Adds it to the "if" or "set" at address, and makes the variables and passages that are new. A
 * condition that is added to effects begins a rule. */
void ts_edit_add_phrase (TsEdit *self, const TsAddress *address, const TsFilledPhrase *filled);

/* Puts it after the bytes from start to end of the text at address. Alternatives take their place,
 * and a condition goes round them. Returns how many bytes of the new text lie after the place to
 * type on. */
gsize ts_edit_insert_phrase (TsEdit *self, const TsAddress *address, const TsFilledPhrase *filled,
                             gsize start, gsize end);

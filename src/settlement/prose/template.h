/* The braces in a line of words: "{ale|cider}", "{a colour}", "{Other owner}". */
#pragma once

#include "settlement/lexicon.h"
#include "settlement/mentions.h"

typedef enum
{
  TS_FRAGMENT_PLAIN,
  TS_FRAGMENT_CHOICE, /* the text is what stands between the braces */
  TS_FRAGMENT_SLOT,
  TS_FRAGMENT_UNMATCHED, /* a brace without its partner */
} TsFragmentKind;

typedef struct
{
  TsFragmentKind kind;
  const char *start;
  const char *end;
} TsFragment;

typedef enum
{
  TS_SLOT_LIST,
  TS_SLOT_LIKE, /* a new name, made from those of a list */
  TS_SLOT_ENTRY,
  TS_SLOT_ROLE,
  TS_SLOT_AGE,
  TS_SLOT_MENTION,
} TsSlotKind;

typedef struct
{
  TsSlotKind kind;
  char name[80]; /* of the list */
  TsMentionKind mention;
  guint which; /* 1 after "other", and 2 after "third" */
  gboolean is_capital;
  gboolean has_article;
} TsSlot;

/* Takes the fragment that *cursor points at, and moves past it. */
TsFragment ts_template_take (const char **cursor, const char *end);

/* Where the choice that begins at start ends: at a bar, or at end. */
const char *ts_template_find_bar (const char *start, const char *end);

TsSlot ts_template_read_slot (const TsFragment *fragment);

/* What is wrong with a line, in words fit to show, or NULL. */
char *ts_template_check (const TsLexicon *lexicon, const char *start, const char *end);

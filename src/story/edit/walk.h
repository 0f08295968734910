/* Visits every value in a story that is a text, an expression, or a name. */
#pragma once

#include "story/story.h"

typedef enum
{
  TS_ROLE_TEXT,
  TS_ROLE_EXPRESSION,
  TS_ROLE_PASSAGE,  /* an id */
  TS_ROLE_VARIABLE, /* a name */
  TS_ROLE_ITEM,     /* that a list starts with */
  TS_ROLE_VALUE,    /* that another variable starts with */
  TS_ROLE_WORDS,    /* for the player, with no markup */
  TS_ROLE_REMARK,   /* for the author alone */
  TS_ROLE_OPTION,   /* the whole of one, before what it holds */
  TS_ROLE_UNUSED,   /* a member that only a newer format would read */
} TsRole;

typedef struct
{
  TsRole role;
  const TsJsonSpan *value;
  guint node;               /* TS_NO_NODE outside the passages */
  const TsJsonSpan *option; /* NULL outside the options */
  const char *key;          /* of the member of the story, node or option */
  int rule;                 /* its place in that member, or -1 if that is no array */
  const char *variable;     /* in whose definition it is, or NULL */
} TsVisit;

/* The spans last only for the call. */
typedef void (*TsVisitFunc) (const TsVisit *visit, gpointer data);

void ts_story_walk (const TsStory *story, TsVisitFunc func, gpointer data);

/* The first format that reads a member with this key, or 0 if all do. */
guint ts_key_get_format (const char *key, gboolean is_of_story);

/* Finds words, and the uses of a name, anywhere in a story. */
#pragma once

#include <gio/gio.h>

#include "story/edit/edit.h"
#include "story/edit/rewrite.h"

typedef enum
{
  TS_FIND_SAME_CASE = 1 << 0,
  TS_FIND_WHOLE_WORDS = 1 << 1,
} TsFindFlags;

#define TS_MAX_SOUGHT_CHARS 500

/* Matches the words however their spaces, quotation marks and accents were typed. NULL if there are
 * none, or too many. */
GRegex *ts_sought_new (const char *words, TsFindFlags flags);

typedef enum
{
  TS_MATCH_PROSE,
  TS_MATCH_CODE, /* in or across markup, a condition or an effect, and not inside a name */
  TS_MATCH_USE,  /* inside a name, where that is used */
  TS_MATCH_NAME, /* a whole name that holds the words, once for the story */
} TsMatchKind;

typedef struct
{
  TsMatchKind kind;
  TsAddress address; /* the member is the story's, a passage's or an option's, and never a rule's */
  guint node;        /* TS_NO_NODE outside the passages */
  guint part;        /* outside them: which variable, option or divert */
  char *text;        /* a GRefString: the whole value */
  gsize start, end;  /* in text */
  TsJsonSpan span;   /* of the value */
  char quote;        /* that the match stands between, in an expression; or 0 */
  TsNameKind name_kind;
  gboolean is_set; /* a use that changes the variable, or gives or takes the item */
} TsMatch;

/* The TsMatches: the names, and then the rest in the order of the file. They last while the story
 * does. Keywords such as {end} never match. sought may be NULL, for none. */
GArray *ts_story_find_words (TsStory *story, GRegex *sought, GCancellable *cancellable);

/* The passages (guint) with a match: first one whose whole name matches, then those with a whole
 * title or part of a name that does, and then the rest. */
GArray *ts_matches_rank_passages (const GArray *matches, const TsStory *story);

/* The TsMatches of a variable or an item: where it is set, and then where it is read. */
GArray *ts_story_find_uses (TsStory *story, TsNameKind kind, const char *name);

/* replacing.c. Keeps the prose, and with takes_code the code and the names too. Returns how many of
 * those it has left out. */
guint ts_matches_keep_replaceable (GArray *matches, gboolean takes_code);

/* matches point at some of the TsMatches that the edit's story gave, in their order. A
 * name is changed everywhere, and so a TS_MATCH_USE is passed over. */
void ts_edit_replace (TsEdit *self, const GPtrArray *matches, GRegex *sought, const char *words);

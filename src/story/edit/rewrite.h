/* Finds and changes the names inside texts and expressions. It works word by word, and so also
 * reaches an expression that has a slip in it. */
#pragma once

#include "story/story.h"

typedef enum
{
  TS_NAME_PASSAGE,
  TS_NAME_VARIABLE,
  TS_NAME_ITEM,
} TsNameKind;

typedef struct
{
  TsNameKind kind;
  TsToken token;
  TsToken list;           /* that an item goes with; of kind TS_TOKEN_END if that is not known */
  const char *open, *end; /* of the {include} that a passage is named in, or NULL */
  gboolean is_assigned;   /* if this is an effect, it changes the variable, or moves the item */
} TsMention;

/* The TsMentions, in order. They point into text. */
GArray *ts_find_mentions (const TsStory *story, const char *text, gboolean is_markup);

typedef struct
{
  TsNameKind kind;
  const char *from;
  const char *to;   /* NULL only takes away each {include} of the passage */
  GHashTable *many; /* in place of those two: from each old name to its new one */
} TsRename;

/* Whether name is one that changes. to gets what it becomes. */
gboolean ts_rename_find (const TsRename *rename, const char *name, const char **to);

char *ts_rename_in (const TsRename *rename, const TsStory *story, const char *text,
                    gboolean is_markup);

/* A text that reads with markup as it did without. */
char *ts_escape_markup (const char *text);

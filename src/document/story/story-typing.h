/* A text that an author is typing, and where in the story it belongs. */
#pragma once

#include "story/edit/edit.h"

/* From the first name on, a half-typed text would do harm, and so waits until it is finished. */
typedef enum
{
  TS_TYPING_MEMBER,
  TS_TYPING_VARIABLE_TEXT, /* for this and the others of a variable, the key is its name */
  TS_TYPING_VARIABLE_LABEL,
  TS_TYPING_VARIABLE_NAME,
  TS_TYPING_VARIABLE_NUMBER,
  TS_TYPING_VARIABLE_LOWEST,
  TS_TYPING_VARIABLE_HIGHEST,
  TS_TYPING_ITEM_NAME, /* the key is the item */
  TS_TYPING_WORDS,     /* the story's own, for spelling */
  TS_TYPING_NODE_NAME,
  TS_TYPING_OPTION_KEY,
  TS_TYPING_TARGET, /* of an option or a rule. A node that the story lacks is made */
  TS_TYPING_ASKED,  /* the variable that an option asks for, which is likewise made */
} TsTypingKind;

typedef struct
{
  TsTypingKind kind;
  TsAddress address;
  const char *text;
  const char *open_node; /* where the author is looking */
  char *refusal;         /* why the story would not take it */
} TsTyping;

TsTyping *ts_typing_copy (const TsTyping *self);
void ts_typing_free (TsTyping *self);

gboolean ts_typing_is_name (const TsTyping *self);
gboolean ts_typing_is_for_same_place (const TsTyping *a, const TsTyping *b);
void ts_typing_apply (const TsTyping *self, TsEdit *edit);

/* Keeps the address true after other has been applied, which may have renamed something. */
void ts_typing_follow (TsTyping *self, const TsTyping *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTyping, ts_typing_free)

/* What a player is told when a choice has changed variables that have labels. */
#pragma once

#include "story/play.h"

typedef struct
{
  char *text;
  gboolean is_loss; /* of items, or a number has gone down */
} TsNotice;

/* TsNotice, for the way from the moment before, in the order of the variables. */
GArray *ts_notices_list (const TsPlay *play);

/* The same as one line, which may be empty. */
char *ts_notices_dup_line (const TsPlay *play);

/* A value in a player's words, with "yes" and "no" for a flag and "nothing" for what is empty. */
char *ts_notices_describe_value (TsValue value, TsValuePool *pool);

/* A text that may hold {values}, {if}…{else}…{end} and *emphasis*. */
#pragma once

#include "story/parse.h"
#include "story/styled.h"

typedef struct _TsPiece TsPiece;

typedef struct
{
  char *written;   /* NULL if the file has none */
  TsPiece *pieces; /* NULL if it is shown exactly as written */
} TsText;

/* Takes written, which may be NULL. After a slip the text is shown as written. */
TsText ts_text_parse (const TsStory *story, char *written, TsSlip *slip);
void ts_text_clear (TsText *self);

/* The "}" of the tag that opens at p, or NULL. */
const char *ts_text_find_close (const char *p);

TsStyled ts_text_render (const TsText *self, TsVariables *variables, TsWorld *world);

/* The text apart from any play, for messages: values as "…", and the first branch of each {if}. */
char *ts_text_dup_words (const TsText *self);

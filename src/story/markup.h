/* A text that may hold {values}, {if}…{else}…{end}, alternatives, includes and *emphasis*. */
#pragma once

#include "story/parse.h"
#include "story/styled.h"

typedef enum
{
  TS_PIECE_WORDS, /* a part of the written text, with its escapes and stars */
  TS_PIECE_VALUE,
  TS_PIECE_IF, /* also what {sequence}, {cycle} and {any} become */
  TS_PIECE_INCLUDE,
} TsPieceKind;

typedef struct _TsPiece TsPiece;
struct _TsPiece
{
  TsPieceKind kind;
  guint start, end; /* in the written text; an {if} or an include has only its start */
  guint node;       /* that is included */
  TsExpr *expr;
  TsPiece *then;
  TsPiece *otherwise;
  TsPiece *next;
};

typedef struct
{
  char *written;   /* NULL if the file has none */
  TsPiece *pieces; /* NULL if it is shown exactly as written */
  gsize offset;    /* of its value in the source */
} TsMarkup;

/* Takes written, which may be NULL. After a slip the text is shown as written. */
TsMarkup ts_markup_parse (const TsStory *story, char *written, TsSlip *slip);
void ts_markup_clear (TsMarkup *self);

/* The "}" of the tag that opens at p, or NULL. */
const char *ts_markup_find_close (const char *p);

/* Appends a piece of words without its escapes, and to stars the offsets of its asterisks. */
void ts_markup_append_words (GString *out, GArray *stars, const char *p, const char *end);

/* The text must be of a node that has been lowered, which is when its includes are checked. */
TsStyled ts_markup_render (const TsMarkup *self, TsStory *story, TsWorld *world);

/* Appends each TsPiece that is an include, in any branch. */
void ts_markup_list_includes (const TsMarkup *self, GPtrArray *includes);

/* From now on it is shown as written. */
void ts_markup_drop_pieces (TsMarkup *self);

/* The text apart from any play, for messages: values and includes as "…", and the first branch of
 * each {if}. */
char *ts_markup_dup_words (const TsMarkup *self);

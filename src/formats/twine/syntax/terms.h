/* What the parsers of Harlowe's and SugarCube's expressions share. */
#pragma once

#include "formats/twine/syntax/syntax.h"

typedef struct
{
  TsBook *book;
  const char *at; /* in a text of its own, which ends where the expression does */
  guint depth;
  const TsTerm *failure; /* the first, which stands for the whole expression */
} TsTermParser;

const TsTerm *ts_term_new (TsBook *book, TsTermKind kind, const char *text, guint n,
                           const TsTerm *const *operands);
#define ts_term_make(book, kind, text, ...)                                                        \
  ts_term_new (book, kind, text, G_N_ELEMENTS (((const TsTerm *[]){ __VA_ARGS__ })),               \
               (const TsTerm *[]){ __VA_ARGS__ })
#define ts_term_new_leaf(book, kind, text) ts_term_new (book, kind, text, 0, NULL)
const TsTerm *ts_term_new_number (TsBook *book, double number);

/* Takes operands. */
const TsTerm *ts_term_new_list (TsBook *book, TsTermKind kind, const char *text,
                                GPtrArray *operands);

/* Stops the parser. kind is TS_TERM_UNKNOWN or TS_TERM_FAULT. */
const TsTerm *ts_term_parser_fail (TsTermParser *self, TsTermKind kind);

/* Counts a level of nesting, which the caller takes off again. FALSE past the limit. */
gboolean ts_term_parser_descend (TsTermParser *self);

/* After any white space. A space in spelling stands for any, and a word must end there. */
gboolean ts_term_parser_take (TsTermParser *self, const char *spelling);
char ts_term_parser_peek (TsTermParser *self);

/* Each gives NULL unless one starts where the parser is. */
const TsTerm *ts_term_parser_read_string (TsTermParser *self);
const TsTerm *ts_term_parser_read_number (TsTermParser *self);

/* The end of the quoted string that starts at p, or NULL. */
const char *ts_skip_string (const char *p);

/* harlowe-terms.c. Reads the macro that starts at *at, and moves past it; or gives NULL. */
const TsTerm *ts_harlowe_parse_macro (TsBook *book, const char **at);

/* The end of the variable that starts at p; p itself if none does. */
const char *ts_harlowe_skip_variable (const char *p);
const char *ts_harlowe_skip_name (const char *p);

/* In lower case, without dashes and underscores, which Harlowe ignores in names. */
const char *ts_harlowe_fold (TsBook *book, const char *start, const char *end);

/* script-terms.c. The same, with the properties that SugarCube reads in prose. */
const char *ts_script_skip_variable (const char *p);

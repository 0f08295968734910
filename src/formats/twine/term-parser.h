/* Parses the expressions of Harlowe and SugarCube into terms. Nothing is ever run. */
#pragma once

#include "formats/twine/book.h"

typedef struct
{
  TsBook *book;
  const char *at; /* in a text of its own, which ends where the script does */
  const TsTerm *it;
  guint depth;
  gboolean asks; /* it has met a question to the player, and taken the suggested answer */
} TsTermParser;

/* Never NULL: what cannot be parsed is TS_TERM_UNKNOWN, and so is all that holds it. */
const TsTerm *ts_term_parser_read (TsTermParser *self);
const TsTerm *ts_term_parser_read_all (TsBook *book, const char *text);

/* Values with commas between them, up to close, which may be "". */
const TsTerm *ts_term_parser_read_list (TsTermParser *self, const char *close);

/* One assignment, in any of its forms. Returns the value, which may be unknown. */
const TsTerm *ts_term_parser_read_assignment (TsTermParser *self, const char **variable);

gboolean ts_term_parser_take (TsTermParser *self, const char *spelling);
gboolean ts_term_parser_is_done (TsTermParser *self);

/* The end of the quoted string that starts at p, or NULL. */
const char *ts_term_parser_skip_string (const char *p);

/* The end of the variable that starts at p, properties included; p itself if none does. */
const char *ts_term_parser_skip_variable (TsDialect dialect, const char *p);

/* An unknown term: this one, if it is, so that the limit that it names is kept. */
const TsTerm *ts_term_give_up (const TsTerm *term);

const TsTerm *ts_term_new (TsBook *book, TsTermKind kind, const char *text, guint n,
                           const TsTerm *const *operands);
const TsTerm *ts_term_leaf (TsBook *book, TsTermKind kind, const char *text, int number);
const TsTerm *ts_term_binary (TsBook *book, const TsTerm *left, const char *op,
                              const TsTerm *right);

/* term-calls.c: a function or a Harlowe macro, by its name in lower case without dashes. */
const TsTerm *ts_term_parser_call (TsTermParser *self, const char *name, const TsTerm *arguments);
gboolean ts_harlowe_is_style (const char *name);
char *ts_harlowe_fold (const char *start, const char *end);

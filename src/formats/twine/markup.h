/* Parses a passage into bits: what the story formats share. Each has a file for its own macros. */
#pragma once

#include "formats/twine/term-parser.h"

typedef struct
{
  TsBit *first;
  TsBit *last;
  TsBit *last_if;
} TsBits;

typedef struct
{
  const char *start, *end;
  const char *name; /* in SugarCube, "/if" for both <</if>> and <<endif>> */
  const char *arguments;
} TsMacro;

typedef struct
{
  TsBook *book;
  const TsPassage *passage;
  const char *at;
  const char *text; /* that at is in */
  guint depth;
  guint in_hooks;
  guint collapsing;     /* line ends are spaces */
  guint open_marks;     /* a bit for each kind of emphasis mark that awaits its partner */
  gboolean is_stopping; /* at is at the end of a hook or of a macro's body */
} TsTwineParser;

/* Up to the end of the text, a hook's closing bracket, or a macro that ends or divides a body. */
TsBit *ts_twine_parse_block (TsTwineParser *self);

/* Another text, such as a link's label. */
TsBit *ts_twine_parse_text (TsTwineParser *self, const char *text);

/* A bit written from start up to where the parser is, or where a macro is. */
TsBit *ts_twine_add (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *start);
TsBit *ts_twine_add_at (TsTwineParser *self, TsBits *bits, TsBitKind kind, const TsMacro *macro);
void ts_twine_add_text (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *text);
void ts_twine_add_style (TsTwineParser *self, TsBits *bits, int style);
void ts_twine_add_all (TsBits *bits, TsBit *first);
void ts_twine_add_print (TsTwineParser *self, TsBits *bits, const TsTerm *term, const char *start);
void ts_twine_add_set (TsTwineParser *self, TsBits *bits, const char *variable, const TsTerm *value,
                       const char *start);
void ts_twine_add_sets (TsTwineParser *self, TsBits *bits, const char *text, const char *start);

/* The label of a link, from a value. */
TsBit *ts_twine_make_label (TsTwineParser *self, const TsTerm *term, const char *start);

void ts_twine_lose (TsTwineParser *self, const char *start, TsLoss loss);

/* strstr(), paid for. */
const char *ts_twine_find (TsTwineParser *self, const char *from, const char *needle);

/* Each reads its construct and returns TRUE, if one starts where the parser is. */
gboolean ts_twine_read_link (TsTwineParser *self, TsBits *bits);
gboolean ts_twine_read_html (TsTwineParser *self, TsBits *bits);
gboolean ts_harlowe_read (TsTwineParser *self, TsBits *bits);
gboolean ts_sugarcube_read (TsTwineParser *self, TsBits *bits);

/* Without tags, and with entities as their characters. */
char *ts_html_to_plain (const char *html);

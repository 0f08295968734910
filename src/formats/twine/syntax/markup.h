/* Parses a passage into bits: what the story formats share. Each has a file for its own markup. */
#pragma once

#include "formats/twine/syntax/terms.h"

typedef struct
{
  TsBit *first;
  TsBit *last;
} TsBits;

/* What is open, and so what would close it. */
typedef struct _TsCloser TsCloser;
struct _TsCloser
{
  const char *text; /* "]", "@@", or a tag's "</div" */
  const TsCloser *outer;
};

typedef struct
{
  TsBook *book;
  const TsPassage *passage;
  const char *at;
  const char *text; /* that at is in */
  guint depth;
  const TsCloser *closer;
  guint collapsing; /* line ends are spaces */
  guint open_marks; /* a bit for each kind of emphasis mark that awaits its partner */
} TsTwineParser;

/* Up to the end of the text, or to where closer stands, which it does not pass. */
TsBit *ts_twine_parse_block (TsTwineParser *self, const char *closer);
gboolean ts_twine_is_at (const TsTwineParser *self, const char *closer);

/* Another text, such as a link's label; and a stretch of this one. */
TsBit *ts_twine_parse_text (const TsTwineParser *self, const char *text);
TsBit *ts_twine_parse_stretch (const TsTwineParser *self, const char *start, const char *end);

/* A bit written from start up to where the parser is. */
TsBit *ts_twine_add (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *start);
void ts_twine_add_text (TsTwineParser *self, TsBits *bits, TsBitKind kind, const char *text);
void ts_twine_add_style (TsTwineParser *self, TsBits *bits, int style);
void ts_twine_add_loss (TsTwineParser *self, TsBits *bits, const char *start, TsLoss loss);

/* strstr(), paid for. */
const char *ts_twine_find (const TsTwineParser *self, const char *from, const char *needle);

/* What SugarCube makes of a link's target. */
const TsTerm *ts_twine_read_target (TsTwineParser *self, const char *name);

/* Each reads its construct and returns TRUE, if one starts where the parser is. */
gboolean ts_twine_read_link (TsTwineParser *self, TsBits *bits);
gboolean ts_twine_read_html (TsTwineParser *self, TsBits *bits);
gboolean ts_harlowe_read (TsTwineParser *self, TsBits *bits);
gboolean ts_sugarcube_read (TsTwineParser *self, TsBits *bits);

/* Whether declarations of CSS keep an element from being seen. */
gboolean ts_css_hides (const char *declarations);

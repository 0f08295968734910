/* Gathers what a passage shows, and writes it in our markup, tidied: a line of nothing but links
 * and macros leaves nothing, and emphasis is put where its stars will pair up. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_SHOWN_WORD,
  TS_SHOWN_SPACE,
  TS_SHOWN_LINE_END,
  TS_SHOWN_BREAK, /* at least number line ends */
  TS_SHOWN_VALUE, /* text is the expression */
  TS_SHOWN_STYLE, /* number is a TsStyle, negative where it ends */
  TS_SHOWN_IF,    /* text is the condition */
  TS_SHOWN_ELSE,
  TS_SHOWN_END,
  TS_SHOWN_MACRO, /* something that shows nothing */
} TsShownKind;

typedef GArray TsShownText;

TsShownText *ts_shown_text_new (void);

/* Texts are not copied. self may be NULL, for what nobody sees. */
void ts_shown_text_add (TsShownText *self, TsShownKind kind, const char *text, int number);

/* Unless it is exact, its spaces and line ends are layout. */
void ts_shown_text_add_text (TsShownText *self, const char *text, gboolean exact);
void ts_shown_text_add_label (TsShownText *self, const TsShownText *label);

char *ts_shown_text_write (const TsShownText *self);

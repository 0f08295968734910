/* Gathers what a passage shows, and writes it in our markup, tidied: a line of nothing but links
 * and macros leaves nothing, and emphasis is put where its stars will pair up. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_PROSE_WORD,
  TS_PROSE_SPACE,
  TS_PROSE_LINE_END,
  TS_PROSE_BREAK, /* at least number line ends */
  TS_PROSE_VALUE, /* text is the expression */
  TS_PROSE_STYLE, /* number is a TsStyle, negative where it ends */
  TS_PROSE_IF,    /* text is the condition */
  TS_PROSE_ELSE,
  TS_PROSE_END,
  TS_PROSE_MACRO, /* something that shows nothing */
} TsProseKind;

typedef GArray TsProse;

TsProse *ts_prose_new (void);

/* Texts are not copied. self may be NULL, for what nobody sees. */
void ts_prose_add (TsProse *self, TsProseKind kind, const char *text, int number);

/* Unless it is exact, its spaces and line ends are layout. */
void ts_prose_add_text (TsProse *self, const char *text, gboolean exact);
void ts_prose_add_label (TsProse *self, const TsProse *label);

/* Turns the {end} that was just added into an {else}. FALSE if something else came last. */
gboolean ts_prose_reopen (TsProse *self);

char *ts_prose_write (const TsProse *self);

/* Text as a player sees it: plain characters, and the stretches of them that are emphasised. */
#pragma once

#include <glib.h>

typedef enum
{
  TS_STYLE_ITALIC = 1 << 0,
  TS_STYLE_BOLD = 1 << 1,
} TsStyle;

typedef struct
{
  guint start; /* in bytes */
  guint end;
  TsStyle style;
} TsStretch;

typedef struct
{
  char *text;        /* NULL if there is none at all */
  GArray *stretches; /* TsStretch, in order and apart; NULL if there are none */
} TsStyled;

/* Takes text. stars holds the offsets (guint) of the asterisks in it that may be markup. Those that
 * pair up become emphasis, and the rest stay as they are. */
TsStyled ts_styled_from_stars (char *text, const GArray *stars);

/* A copy without the paragraphs that hold only white space. Its text is never NULL. */
TsStyled ts_styled_close_gaps (const TsStyled *self);

/* Whether it has no text, or only white space. */
gboolean ts_styled_is_blank (const TsStyled *self);

void ts_styled_clear (TsStyled *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsStyled, ts_styled_clear)

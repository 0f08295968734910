/* Says what each byte of a text or an expression is, so that an editor can colour it. */
#pragma once

#include "story/edit/slips.h"

typedef enum
{
  TS_HIGHLIGHT_ITALIC = TS_STYLE_ITALIC,
  TS_HIGHLIGHT_BOLD = TS_STYLE_BOLD,
  TS_HIGHLIGHT_STARS = 1 << 2, /* that make emphasis */
  TS_HIGHLIGHT_ESCAPE = 1 << 3,
  TS_HIGHLIGHT_KEYWORD = 1 << 4, /* also a tag's braces and bars */
  TS_HIGHLIGHT_VARIABLE = 1 << 5,
  TS_HIGHLIGHT_LITERAL = 1 << 6,
  TS_HIGHLIGHT_SLIP = 1 << 7,
  TS_HIGHLIGHT_MISSPELT = 1 << 8,
  TS_HIGHLIGHT_PROSE = 1 << 9,
  TS_HIGHLIGHT_FOUND = 1 << 10,
} TsHighlight;

/* The TsHighlights of each byte, and 0 for the end. Slips and spelling are left to the caller. */
guint16 *ts_highlight (const TsStory *story, TsSyntax syntax, const char *text);

void ts_highlight_add (guint16 *highlights, gsize start, gsize end, TsHighlight highlight);

/* Marks the word or sign that the slip is at. */
void ts_highlight_slip (guint16 *highlights, TsSyntax syntax, const char *text, const TsSlip *slip);

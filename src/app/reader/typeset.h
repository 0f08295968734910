/* Puts an author's text in a label, as text and never as markup, whatever its size. */
#pragma once

#include <gtk/gtk.h>

#include "story/styled.h"
#include "story/theme.h"

/* A wrapping label lays out this much at once without a pause that shows. */
#define TS_MAX_LABEL_CHARS 6000

/* Of a text that is past. Every one that is shown is laid out again when the window is resized. */
#define TS_MAX_PAST_CHARS 3000

/* A copy for display only, of at most max_chars, with no empty paragraph, a place to break in each
 * very long word and a line end in each very long paragraph. Pango's line breaking is quadratic in
 * both. */
TsStyled ts_typeset (const TsStyled *styled, guint max_chars);

/* Both hide the label if there is no text. */
void ts_label_show_styled (GtkLabel *label, const TsStyled *styled, guint max_chars);
void ts_label_show_line (GtkLabel *label, const char *text);

/* Centres a passage's title, or not, as the theme has it. */
void ts_label_align_heading (GtkLabel *label, const TsStoryTheme *theme);

/* "today", "yesterday", "3 days ago" or a date. */
char *ts_describe_day (gint64 time);

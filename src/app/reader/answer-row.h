/* A choice that asks: its key as a badge, a field, and a button with its label.
 *
 * Signal: answered (const char *typed), only for an answer that the variable can have */
#pragma once

#include <gtk/gtk.h>

#include "story/scene.h"

#define TS_TYPE_ANSWER_ROW (ts_answer_row_get_type ())
G_DECLARE_FINAL_TYPE (TsAnswerRow, ts_answer_row, TS, ANSWER_ROW, GtkBox)

/* choice is one of play's. Focusing the row focuses its field. */
GtkWidget *ts_answer_row_new (const TsChoice *choice, const TsPlay *play);

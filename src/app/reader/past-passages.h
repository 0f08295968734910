/* The passages before the present one, dimmed, each with the choice that was made in it. Only the
 * last few have widgets until more are asked for, so a long play costs no more than a short one. */
#pragma once

#include <gtk/gtk.h>

#include "story/play.h"

#define TS_TYPE_PAST_PASSAGES (ts_past_passages_get_type ())
G_DECLARE_FINAL_TYPE (TsPastPassages, ts_past_passages, TS, PAST_PASSAGES, GtkBox)

void ts_past_passages_set_play (TsPastPassages *self, TsPlay *play);

/* The choices that have kept the player in one passage, each with what came of it. */
#pragma once

#include <gtk/gtk.h>

#include "story/play.h"

#define TS_TYPE_CONVERSATION (ts_conversation_get_type ())
G_DECLARE_FINAL_TYPE (TsConversation, ts_conversation, TS, CONVERSATION, GtkBox)

/* Up to play. NULL unless the choice that led there stayed. */
GtkWidget *ts_conversation_new (TsPlay *play, gboolean is_past);

GtkWidget *ts_conversation_get_latest (TsConversation *self);

/* What came of one choice: its label, the story's reply, and notices of what it changed. */
#pragma once

#include <gtk/gtk.h>

#include "story/play.h"

#define TS_TYPE_REPLY (ts_reply_get_type ())
G_DECLARE_FINAL_TYPE (TsReply, ts_reply, TS, REPLY, GtkBox)

/* Where it stands. Notices follow the reply or, if there is none, the passage. */
typedef enum
{
  TS_REPLY_LEAVING,       /* under the passage that was left: only the label */
  TS_REPLY_ABOVE_PASSAGE, /* the one that it led to */
  TS_REPLY_BELOW_PASSAGE,
  TS_REPLY_STAYING, /* all of it */
} TsReplyPlace;

/* For the choice that led to play. NULL if nothing of it stands in that place. A long reply that is
 * past is cut short. */
GtkWidget *ts_reply_new (const TsPlay *play, TsReplyPlace place, gboolean is_past);

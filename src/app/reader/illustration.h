/* A passage's picture, read and decoded on a worker; or its description and why it is not shown. */
#pragma once

#include <gtk/gtk.h>

#include "story/node.h"

#define TS_TYPE_ILLUSTRATION (ts_illustration_get_type ())
G_DECLARE_FINAL_TYPE (TsIllustration, ts_illustration, TS, ILLUSTRATION, GtkBox)

/* story is the file that node is from. */
void ts_illustration_show (TsIllustration *self, GFile *story, const TsNode *node);

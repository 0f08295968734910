/* Keeps {include} from going round in a circle, or growing past its limits. */
#pragma once

#include "story/node.h"

#define TS_MAX_INCLUDE_DEPTH 16
#define TS_MAX_INCLUDED_BYTES ((gsize) 1024 * 1024)

/* A text of the node that would is reported, and is then shown as written. */
void ts_includes_check (const TsStory *story, TsNode *node, TsProblems *problems);

/* What has been learnt of the nodes that are included, which the story keeps. */
TsIncludes *ts_includes_new (void);
void ts_includes_free (TsIncludes *self);

/* A trail as it stands in a saved game. */
#pragma once

#include "story/trail.h"
#include "json/read.h"

void ts_trail_put (JsonBuilder *builder, const char *name, const TsTrail *trail);

/* Never NULL, but fit to replay only if *sound stays set. */
TsTrail *ts_trail_take (JsonNode *node, gboolean *sound);

/* The member "map" of a .settlement file. */
#pragma once

#include "settlement/map/plan.h"
#include "json/write.h"

void ts_json_put_plan (JsonBuilder *builder, const TsPlan *plan);

/* NULL unless it is whole, and every shape that it names is there. If it is only too large,
 * limit is set to a sentence that says how. */
TsPlan *ts_plan_from_json (JsonNode *node, char **limit);

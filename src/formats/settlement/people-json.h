/* A settlement's people as the JSON that scripts rely on. Each adds members to an open object. */
#pragma once

#include "settlement/people/census.h"
#include "json/write.h"

/* "ruler", "people", "factions" and "neighbours". */
void ts_json_put_people (JsonBuilder *builder, const TsSettlement *town);
void ts_json_put_houses (JsonBuilder *builder, TsCensus *census);

/* "rumours" and "company", for a place where people gather. */
void ts_json_put_gossip (JsonBuilder *builder, TsCensus *census, const TsPlace *place);

/* These two write null for 0. */
void ts_json_put_id (JsonBuilder *builder, const char *name, guint id);
void ts_json_put_street (JsonBuilder *builder, const TsSettlement *town, guint street);

void ts_json_put_part (JsonBuilder *builder, const char *name, const TsSettlement *town,
                       TsPart part, guint id);

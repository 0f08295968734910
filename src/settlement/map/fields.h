/* Parts the country into fields, woods and wild ground. They know nothing of streets to come, which
 * the town will lay across them. */
#pragma once

#include "settlement/map/regions.h"

/* Cuts up the regions, which must be dry. */
void ts_fields_sow (TsSurvey *survey, GPtrArray *regions, const TsLandscape *land, TsPlan *plan);

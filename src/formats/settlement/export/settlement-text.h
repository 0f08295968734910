/* A settlement as plain text. */
#pragma once

#include "formats/formats.h"

/* options may be NULL. For the players, hand it their version. */
char *ts_settlement_to_text (const TsSettlement *settlement, const TsExportOptions *options);

/* One page from which a game master can run the town: who rules, who wants what, each place with
 * its keeper and its hook, what is rumoured, and some spare names. */
#pragma once

#include "render/pages.h"
#include "settlement/settlement.h"

/* Already broken, into one page. It says as much as fits, in type as large as fills it. */
TsPages *ts_run_sheet_new (const TsSettlement *town, const TsPageShape *shape, guint32 accent);

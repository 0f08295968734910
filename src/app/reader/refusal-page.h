/* Says why a file cannot be opened, and offers to try again or to go back. */
#pragma once

#include <adwaita.h>

#include "base/problems.h"

#define TS_TYPE_REFUSAL_PAGE (ts_refusal_page_get_type ())
G_DECLARE_FINAL_TYPE (TsRefusalPage, ts_refusal_page, TS, REFUSAL_PAGE, AdwBin)

void ts_refusal_page_show (TsRefusalPage *self, const TsProblems *problems, gboolean story_is_open);

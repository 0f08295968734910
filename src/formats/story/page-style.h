/* A story's look as the custom properties that data/web/player.css draws with. */
#pragma once

#include "story/look.h"

char *ts_page_style_write (const TsLook *look);

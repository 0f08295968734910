/* A play from its start, as plain text. */
#pragma once

#include "story/play.h"

char *ts_transcript_write (const TsPlay *play, const char *title);

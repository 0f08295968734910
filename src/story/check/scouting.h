/* The search by playing: at random, and steering toward whatever has not been seen yet. It finds
 * most routes in any story, however large, and proves nothing. */
#pragma once

#include "story/check/verdict.h"
#include "story/check/walker.h"

/* Plays until the walker has done this much work in all, or nothing is left to find. */
void ts_scouting_search (TsWalker *walker, guint64 work, TsVerdict *verdict);

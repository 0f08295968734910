/* Draws a story's map, for the window and for export alike. */
#pragma once

#include "render/story-style.h"

/* The least scale at which each detail is drawn. */
#define TS_SCALE_FOR_TEXT 0.36
#define TS_SCALE_FOR_BOXES 0.18
#define TS_SCALE_FOR_LINKS 0.04

/* Draws what lies in view, in the layout's units. scale is the pixels to one of them: the smaller
 * it is, the less detail there is. */
void ts_story_picture_draw (TsPainter *painter, const TsMarkedMap *map, const TsMapPalette *palette,
                            const TsArea *view, double scale);

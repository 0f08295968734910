/* The chapters on a story's map: their regions, the tabs that name them, and the box of a folded
 * one. view and scale are as in story-picture.h. */
#pragma once

#include "render/story-style.h"

/* So much of the left of a folded chapter's box is the arrow that unfolds it. */
#define TS_UNFOLD_WIDTH 26.0

void ts_story_chapters_draw_regions (TsPainter *painter, const TsLayout *layout,
                                     const TsMapPalette *palette, const TsArea *view, double scale);
void ts_story_chapters_draw_tabs (TsPainter *painter, const TsLayout *layout,
                                  const TsMapPalette *palette, const TsArea *view, double scale);
void ts_story_chapters_draw_box (TsPainter *painter, const TsLayout *layout,
                                 const TsMapPalette *palette, guint node, gboolean has_text);

/* The chapter whose tab is at the point, or TS_NO_CHAPTER. */
guint ts_story_chapters_pick_tab (const TsLayout *layout, const TsArea *view, double scale,
                                  double x, double y);

#include "render/story-chapters.h"

#include "render/symbols.h"

#define TAB_HEIGHT 20.0
#define TAB_TEXT_SIZE 12.0
#define TAB_ARROW 18.0 /* the room for it */
#define MAX_TAB_TEXT 170.0

/* Under this scale a tab stops shrinking, so that a distant map can still be read by its chapters.
 */
#define LEAST_TAB_SCALE 0.9

static gboolean
is_on_show (const TsLayout *layout, guint chapter, const TsArea *view)
{
  const TsArea *area = &layout->regions[chapter].area;

  return area->left < view->right && area->right > view->left && area->top < view->bottom &&
         area->bottom > view->top;
}

static void
trace_area (TsPainter *painter, const TsArea *area, double corner)
{
  ts_trace_box (painter, (area->left + area->right) / 2, (area->top + area->bottom) / 2,
                area->right - area->left, area->bottom - area->top, corner);
}

void
ts_story_chapters_draw_regions (TsPainter *painter, const TsLayout *layout,
                                const TsMapPalette *palette, const TsArea *view, double scale)
{
  double beyond = 40 / MIN (scale, 1);

  for (guint i = 0; i < layout->outline->n_chapters; i++)
    {
      const TsChapter *chapter = &layout->outline->chapters[i];
      const TsArea *area = &layout->regions[i].area;

      if (chapter->is_folded || !is_on_show (layout, i, view))
        continue;

      /* Cut down to the view, since cairo's coordinates end before a long story's do. */
      trace_area (painter,
                  &(TsArea){ MAX (area->left, view->left - beyond),
                             MAX (area->top, view->top - beyond),
                             MIN (area->right, view->right + beyond),
                             MIN (area->bottom, view->bottom + beyond) },
                  14);
      painter->paint (painter, &(TsInk){ ts_map_palette_get_tint (palette, chapter, 0.12),
                                         ts_map_palette_get_tint (palette, chapter, 0.6),
                                         palette->line_width * MAX (1, 0.7 / scale) });
    }
}

/* On the region's top edge, or beside a region that it would hide, and always within the view.
 * A folded chapter has one only when its box is too small to read. FALSE if it is not drawn. */
static gboolean
locate_tab (const TsLayout *layout, guint chapter, const TsArea *view, double scale, TsArea *tab)
{
  const TsArea *area = &layout->regions[chapter].area;
  double growth = MAX (1, LEAST_TAB_SCALE / scale), height = TAB_HEIGHT * growth;
  double text = ts_guess_text_width (layout->outline->chapters[chapter].label) * TAB_TEXT_SIZE;
  double width = (MIN (text, MAX_TAB_TEXT) + TAB_ARROW + 8) * growth;
  gboolean is_beside = growth > 2;
  double left = is_beside ? area->left - width - 3 * growth : area->left + 10;
  double top = is_beside ? area->top : area->top + 12 - height;

  if (layout->outline->chapters[chapter].is_folded && !is_beside)
    return FALSE;
  if (!is_on_show (layout, chapter, view) || area->bottom - area->top < height * 0.8)
    return FALSE;
  left = MAX (MIN (left, view->right - width), view->left + 4 * growth);
  top = MIN (MAX (top, view->top + 4 * growth), MAX (top, area->bottom - height));
  *tab = (TsArea){ left, top, left + width, top + height };
  return TRUE;
}

void
ts_story_chapters_draw_tabs (TsPainter *painter, const TsLayout *layout,
                             const TsMapPalette *palette, const TsArea *view, double scale)
{
  double growth = MAX (1, LEAST_TAB_SCALE / scale);
  TsArea tab;

  for (guint i = 0; i < layout->outline->n_chapters; i++)
    if (locate_tab (layout, i, view, scale, &tab))
      {
        const TsChapter *chapter = &layout->outline->chapters[i];
        double y = (tab.top + tab.bottom) / 2, left = tab.left + TAB_ARROW * growth;

        trace_area (painter, &tab, 6 * growth);
        painter->paint (painter, &(TsInk){ palette->hues[chapter->hue] });
        if (chapter->is_folded)
          ts_trace_symbol (painter, TS_SYMBOL_PLAY, tab.left + 10 * growth, y, 4.5 * growth);
        else
          ts_trace_arrowhead (painter, tab.left + 11 * growth, y + 4 * growth, 7 * growth);
        painter->paint (painter, &(TsInk){ palette->background });
        painter->write (painter, &(TsCaption){ chapter->label, (left + tab.right) / 2 - growth, y,
                                               tab.right - left - 2 * growth,
                                               TAB_TEXT_SIZE * growth, palette->background, TRUE });
      }
}

guint
ts_story_chapters_pick_tab (const TsLayout *layout, const TsArea *view, double scale, double x,
                            double y)
{
  TsArea tab;

  for (guint i = layout->outline->n_chapters; i-- > 0;)
    if (locate_tab (layout, i, view, scale, &tab) && ts_area_holds (&tab, x, y))
      return i;
  return TS_NO_CHAPTER;
}

/* Like a stack of cards. */
void
ts_story_chapters_draw_box (TsPainter *painter, const TsLayout *layout, const TsMapPalette *palette,
                            guint node, gboolean has_text)
{
  const TsChapter *chapter = ts_outline_get_chapter (layout->outline, node);
  TsColor hue = palette->hues[chapter->hue];
  double x = layout->places[node].x, y = ts_layout_get_y (layout, node);
  double width = TS_BOX_WIDTH - TS_UNFOLD_WIDTH - 4, middle = x + TS_UNFOLD_WIDTH / 2 - 4;
  g_autofree char *contents = has_text ? ts_chapter_describe (chapter) : NULL;

  ts_trace_box (painter, x + 4, y + 4, TS_BOX_WIDTH, TS_BOX_HEIGHT, 7);
  painter->paint (painter, &(TsInk){ ts_map_palette_get_tint (palette, chapter, 0.45) });
  ts_trace_box (painter, x, y, TS_BOX_WIDTH, TS_BOX_HEIGHT, 7);
  painter->paint (painter, &(TsInk){ hue });
  if (!has_text)
    return;

  ts_trace_symbol (painter, TS_SYMBOL_PLAY, x - TS_BOX_WIDTH / 2 + 14, y, 5);
  painter->paint (painter, &(TsInk){ palette->background });
  painter->write (
      painter, &(TsCaption){ chapter->label, middle, y - 8, width, 13, palette->background, TRUE });
  painter->write (painter,
                  &(TsCaption){ contents, middle, y + 9, width, 10, palette->background, TRUE });
}

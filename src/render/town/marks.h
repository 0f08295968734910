/* The numbered pins and the names of districts, placed for one scale so that none overlaps another.
 * They keep their size as the map is zoomed, and their places as it is panned. */
#pragma once

#include "render/town/town-picture.h"

typedef struct
{
  const TsPin *pin;             /* or */
  const TsDistrictLabel *label; /* the other is NULL */
  TsBox box;                    /* in metres times the scale */
} TsTownMark;

typedef struct
{
  TsEraMap *map;
  double scale;
  double size;   /* a pin's radius */
  GArray *marks; /* TsTownMark */
} TsTownMarks;

/* With stay_in_view, they keep inside the view and off its corners, for a page that cannot be
 * panned. */
TsTownMarks *ts_town_marks_new (TsEraMap *map, const TsView *view, double size,
                                gboolean stay_in_view);
void ts_town_marks_free (TsTownMarks *self);

/* The wedge from a pin to its building, in the units of its box. */
TsConvex ts_town_mark_get_leader (const TsTownMark *self, double scale);
gboolean ts_town_marks_have_leader_in (const TsTownMarks *self, const TsConvex *shape);

/* The view must have their scale. selected is a place's id, or 0. */
void ts_town_marks_draw (const TsTownMarks *self, cairo_t *cr, const TsView *view,
                         const TsTownPalette *palette, guint selected);

/* One pin, about its centre. */
void ts_pin_draw (const TsPin *pin, cairo_t *cr, TsVec centre, double radius,
                  const TsTownPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTownMarks, ts_town_marks_free)

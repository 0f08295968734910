/* A settlement's map as textures, which any view can show at little cost. Immutable, and made on a
 * worker. The ground is stretched to the view; each pin and district name keeps its size. */
#pragma once

#include <gtk/gtk.h>

#include "render/town/marks.h"

typedef struct
{
  TsSettlement *town;
  TsSize era;
  TsPaletteKind palette;
  int factor; /* device pixels to the pixel */
  TsView view;
  gboolean fits; /* the whole town, at the view's size. So does a wish for another plan */
} TsPlateWish;

typedef struct
{
  TsView view;
  GdkTexture *texture;
} TsPlateLayer;

typedef struct
{
  TsPlateWish wish; /* its town's texts may be out of date, and the chart's with them */
  TsChart *chart;
  TsPlateLayer sharp; /* the view, and a margin */
  TsPlateLayer wide;  /* coarse, for where that ends. A later plate adds it */
  double pin_size;
  GArray *sprites;
} TsTownPlate;

/* Slow. It takes what it can from the last plate, which may be NULL. The town needs a plan. */
TsTownPlate *ts_town_plate_new (const TsPlateWish *wish, const TsTownPlate *last);
TsTownPlate *ts_town_plate_ref (TsTownPlate *self);
void ts_town_plate_unref (TsTownPlate *self);

/* Whether it has this town's map in this era, whatever the texts are. self may be NULL. */
gboolean ts_town_plate_is_of (const TsTownPlate *self, const TsSettlement *town, TsSize era);

/* Whether a new plate would be no better. self may be NULL. */
gboolean ts_town_plate_grants (const TsTownPlate *self, const TsPlateWish *wish);

void ts_town_plate_snapshot_ground (const TsTownPlate *self, GtkSnapshot *snapshot,
                                    const TsView *view);

/* selected is a place's id, or 0. */
void ts_town_plate_snapshot_marks (const TsTownPlate *self, GtkSnapshot *snapshot,
                                   const TsView *view, guint selected);

/* The place whose pin is at this point of the view, or 0. */
guint ts_town_plate_find_pin (const TsTownPlate *self, const TsView *view, TsVec point);

/* Where the view has the head of a place's pin. FALSE if it has none. */
gboolean ts_town_plate_locate_pin (const TsTownPlate *self, const TsView *view, guint place,
                                   TsVec *point);

/* For drawing within the box, in the view's own units. */
cairo_t *ts_snapshot_append_box (GtkSnapshot *snapshot, TsBox box, double margin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsTownPlate, ts_town_plate_unref)

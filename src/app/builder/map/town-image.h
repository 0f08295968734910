/* A settlement's map as textures, which any view can show at little cost. Immutable, and made on a
 * worker. The ground is stretched to the view; each pin and name keeps its size. */
#pragma once

#include <gtk/gtk.h>

#include "render/town/captions.h"

typedef struct
{
  TsSettlement *town;
  TsSize era;
  TsPaletteKind palette;
  int factor; /* device pixels to the pixel */
  TsView view;
  gboolean fits; /* the whole town, at the view's size. So does a request for another plan */
} TsImageRequest;

typedef struct
{
  TsView view;
  GdkTexture *texture;
} TsImageLayer;

typedef struct
{
  TsImageRequest request; /* its town's texts may be out of date, and the pins' with them */
  TsEraMap *map;
  TsImageLayer sharp; /* the view, and a margin */
  TsImageLayer wide;  /* coarse, for where that ends. A later image adds it */
  double pin_size;
  GArray *sprites;
  GArray *captions; /* TsPlacedCaption: all of them, at this scale */
  GArray *names;    /* textures of those that the sharp layer has */
} TsTownImage;

/* Slow. It takes what it can from the last image, which may be NULL. The town needs a plan. */
TsTownImage *ts_town_image_new (const TsImageRequest *request, const TsTownImage *last);
TS_DECLARE_REF_FUNCS (TsTownImage, ts_town_image)

/* Whether it has this town's map in this era, whatever the texts are. self may be NULL. */
gboolean ts_town_image_is_of (const TsTownImage *self, const TsSettlement *town, TsSize era);

/* Whether the names written on it are this town's. It must be of that town. */
gboolean ts_town_image_has_names_of (const TsTownImage *self, const TsSettlement *town);

/* Whether a new image would be no better. self may be NULL. */
gboolean ts_town_image_satisfies (const TsTownImage *self, const TsImageRequest *request);

void ts_town_image_snapshot_ground (const TsTownImage *self, GtkSnapshot *snapshot,
                                    const TsView *view);

/* selected is a place's id, or 0. */
void ts_town_image_snapshot_marks (const TsTownImage *self, GtkSnapshot *snapshot,
                                   const TsView *view, guint selected);

/* The place whose pin is at this point of the view, or 0. */
guint ts_town_image_find_pin (const TsTownImage *self, const TsView *view, TsVec point);

/* What the name at this point of the view is of, or the town if there is none. */
TsThing ts_town_image_find_name (const TsTownImage *self, const TsView *view, TsVec point);

/* Where the view has the head of a place's pin. FALSE if it has none. */
gboolean ts_town_image_locate_pin (const TsTownImage *self, const TsView *view, guint place,
                                   TsVec *point);

/* For drawing within the box, in the view's own units. */
cairo_t *ts_snapshot_append_box (GtkSnapshot *snapshot, TsBox box, double margin);

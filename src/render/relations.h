/* A drawing of who loves, owes and hates whom, with its key. Each kind of tie has a sign as well as
 * a colour, a tie that runs one way has an arrow, and a secret one is dashed. */
#pragma once

#include <pango/pangocairo.h>

#include "render/relations-layout.h"

typedef struct _TsRelations TsRelations;

/* It keeps the town, and sets its text in the context's font. selected is a person, or 0 to centre
 * on the ruler. last may be NULL, and only makes it quicker. */
TsRelations *ts_relations_new (TsSettlement *town, guint selected, PangoContext *context,
                               double width, double height, const TsRelations *last);
void ts_relations_free (TsRelations *self);

/* On whatever ground is there. cursor is a person to put a ring round, or 0. */
void ts_relations_draw (const TsRelations *self, cairo_t *cr, gboolean is_dark, guint cursor);

/* The person or tie at the point, or else the town. */
TsThing ts_relations_find_at (const TsRelations *self, TsVec point);

/* Where the person's name is. FALSE if they are not drawn. */
gboolean ts_relations_locate (const TsRelations *self, guint person, TsBox *box);

/* The nearest person that way, or 0. From somebody who is not drawn, the first. */
guint ts_relations_find_next (const TsRelations *self, guint person, TsVec way);

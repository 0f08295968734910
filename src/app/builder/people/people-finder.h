/* Whom a search finds among everybody in town, or else in which neighbour the nearest such person
 * is. It searches on a worker, since there may be a hundred thousand. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/settlement.h"

#define TS_TYPE_PEOPLE_FINDER (ts_people_finder_get_type ())
G_DECLARE_FINAL_TYPE (TsPeopleFinder, ts_people_finder, TS, PEOPLE_FINDER, GtkBox)

/* An empty query hides it. Notables count as found, whether or not it lists them. */
void ts_people_finder_show (TsPeopleFinder *self, TsSettlement *town, const char *query,
                            gboolean lists_notables);

/* As soon as the search has ended. */
void ts_people_finder_activate_first (TsPeopleFinder *self);

/* A button with a menu of choices, each of which activates an action with its number. The menu is
 * made only when it opens, since there may be a choice for each person in town.
 *
 * Properties: "label", on the button until something is shown there; "caption"; and "action". */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_CHOICE_FIELD (ts_choice_field_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceField, ts_choice_field, TS, CHOICE_FIELD, GtkBox)

/* Calls ts_choice_field_add() for each choice. */
typedef void (*TsChoicesFunc) (TsChoiceField *self, const TsSettlement *town, guint selected);

/* The function is given the id of what the view has selected. chosen may be NULL. */
void ts_choice_field_show (TsChoiceField *self, TsSettlementView *view, TsChoicesFunc list,
                           const char *chosen);
void ts_choice_field_add (TsChoiceField *self, const char *label, guint number);

/* By name: those who are here, and for whom suits holds. */
typedef gboolean (*TsSuitsFunc) (const TsSettlement *town, const TsPerson *person, guint selected);
void ts_choice_field_add_people (TsChoiceField *self, TsSuitsFunc suits);

/* A short list under a caption, whose rows lead to other things. Each showing fills it afresh, from
 * begin to end, in rows that are reused. It is hidden while it is empty.
 *
 * Property: "label". */
#pragma once

#include <gtk/gtk.h>

#include "settlement/people/census.h"

#define TS_TYPE_LINK_LIST (ts_link_list_get_type ())
G_DECLARE_FINAL_TYPE (TsLinkList, ts_link_list, TS, LINK_LIST, GtkBox)

void ts_link_list_begin (TsLinkList *self);
void ts_link_list_end (TsLinkList *self);
void ts_link_list_set_label (TsLinkList *self, const char *label);

/* about may be NULL. Without an action the row leads nowhere. The target may be floating. */
void ts_link_list_add (TsLinkList *self, const char *title, const char *about, const char *action,
                       GVariant *target);

/* Leads to the thing. Without a title it has the thing's name; and is left out if there is no such
 * thing. */
void ts_link_list_add_thing (TsLinkList *self, const TsSettlement *town, TsThing thing,
                             const char *title, const char *about);

/* These say what there is to say in a line, and leave out an id that names nothing. */
void ts_link_list_add_person (TsLinkList *self, const TsSettlement *town, guint id);
void ts_link_list_add_place (TsLinkList *self, const TsSettlement *town, guint id);

/* A notable leads to their form. Anybody else can be made one, and if away, leads to their house.
 */
void ts_link_list_add_resident (TsLinkList *self, const TsSettlement *town,
                                const TsResident *resident, gboolean is_away);
void ts_link_list_show_household (TsLinkList *self, TsCensus *census, guint lot);

/* Gives the row that was added last a button. */
void ts_link_list_add_button (TsLinkList *self, const char *icon, const char *label,
                              const char *action, GVariant *target);

/* FALSE if the list is empty. */
gboolean ts_link_list_activate_first (TsLinkList *self);

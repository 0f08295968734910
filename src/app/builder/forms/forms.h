/* The forms of the details pane, one for each kind of thing and each in the file of its name. A
 * form shows what the view has selected, which must be of its kind, and changes it through the
 * window's actions. Its first text field is its main one. */
#pragma once

#include <gtk/gtk.h>

#include "document/settlement/settlement-view.h"

#define TS_TYPE_TOWN_FORM (ts_town_form_get_type ())
G_DECLARE_FINAL_TYPE (TsTownForm, ts_town_form, TS, TOWN_FORM, GtkBox)
void ts_town_form_show (TsTownForm *self, TsSettlementView *view);

#define TS_TYPE_PLACE_FORM (ts_place_form_get_type ())
G_DECLARE_FINAL_TYPE (TsPlaceForm, ts_place_form, TS, PLACE_FORM, GtkBox)
void ts_place_form_show (TsPlaceForm *self, TsSettlementView *view);

#define TS_TYPE_EVENT_FORM (ts_event_form_get_type ())
G_DECLARE_FINAL_TYPE (TsEventForm, ts_event_form, TS, EVENT_FORM, GtkBox)
void ts_event_form_show (TsEventForm *self, TsSettlementView *view);

#define TS_TYPE_PERSON_FORM (ts_person_form_get_type ())
G_DECLARE_FINAL_TYPE (TsPersonForm, ts_person_form, TS, PERSON_FORM, GtkBox)
void ts_person_form_show (TsPersonForm *self, TsSettlementView *view);

#define TS_TYPE_TIE_FORM (ts_tie_form_get_type ())
G_DECLARE_FINAL_TYPE (TsTieForm, ts_tie_form, TS, TIE_FORM, GtkBox)
void ts_tie_form_show (TsTieForm *self, TsSettlementView *view);

#define TS_TYPE_FACTION_FORM (ts_faction_form_get_type ())
G_DECLARE_FINAL_TYPE (TsFactionForm, ts_faction_form, TS, FACTION_FORM, GtkBox)
void ts_faction_form_show (TsFactionForm *self, TsSettlementView *view);

#define TS_TYPE_RUMOUR_FORM (ts_rumour_form_get_type ())
G_DECLARE_FINAL_TYPE (TsRumourForm, ts_rumour_form, TS, RUMOUR_FORM, GtkBox)
void ts_rumour_form_show (TsRumourForm *self, TsSettlementView *view);

#define TS_TYPE_NEIGHBOUR_FORM (ts_neighbour_form_get_type ())
G_DECLARE_FINAL_TYPE (TsNeighbourForm, ts_neighbour_form, TS, NEIGHBOUR_FORM, GtkBox)
void ts_neighbour_form_show (TsNeighbourForm *self, TsSettlementView *view);

#define TS_TYPE_STREET_FORM (ts_street_form_get_type ())
G_DECLARE_FINAL_TYPE (TsStreetForm, ts_street_form, TS, STREET_FORM, GtkBox)
void ts_street_form_show (TsStreetForm *self, TsSettlementView *view);

#define TS_TYPE_HOUSE_FORM (ts_house_form_get_type ())
G_DECLARE_FINAL_TYPE (TsHouseForm, ts_house_form, TS, HOUSE_FORM, GtkBox)
void ts_house_form_show (TsHouseForm *self, TsSettlementView *view);

#define TS_TYPE_MAP_NAME_FORM (ts_map_name_form_get_type ())
G_DECLARE_FINAL_TYPE (TsMapNameForm, ts_map_name_form, TS, MAP_NAME_FORM, GtkBox)
void ts_map_name_form_show (TsMapNameForm *self, TsSettlementView *view);

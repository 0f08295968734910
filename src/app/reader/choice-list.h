/* A scene's choices, a button or a field for each, and the keys that pick among them.
 *
 * Signal: chosen (const char *key, const char *answer), with no answer unless the choice asks */
#pragma once

#include <gtk/gtk.h>

#include "story/scene.h"

#define TS_TYPE_CHOICE_LIST (ts_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (TsChoiceList, ts_choice_list, TS, CHOICE_LIST, GtkBox)

/* Takes scene. */
void ts_choice_list_set_scene (TsChoiceList *self, TsScene *scene);

/* Takes one more character of a key. A whole key chooses at once, unless a longer one starts with
 * it: then its button gets the focus, and a pause chooses. FALSE if no key starts so. */
gboolean ts_choice_list_type (TsChoiceList *self, gunichar character);

/* Takes the choice that has the focus or, if there is only one, that. Here and for a key, one that
 * asks only gets the focus. */
gboolean ts_choice_list_confirm (TsChoiceList *self);

/* The enabled button after or before the focus, or the first if the focus is elsewhere. */
GtkWidget *ts_choice_list_get_neighbour (TsChoiceList *self, gboolean forward);

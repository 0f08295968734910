/* The choice of a settlement's land, defences, roads, tone and culture.
 *
 * Signal: chosen (), when the user has changed any of them. */
#pragma once

#include <gtk/gtk.h>

#include "settlement/rolling.h"

#define TS_TYPE_CHARACTER_PICKER (ts_character_picker_get_type ())
G_DECLARE_FINAL_TYPE (TsCharacterPicker, ts_character_picker, TS, CHARACTER_PICKER, GtkBox)

/* It offers the lexicon's cultures. */
void ts_character_picker_show (TsCharacterPicker *self, const TsLexicon *lexicon,
                               TsCharacter character);
TsCharacter ts_character_picker_get (TsCharacterPicker *self);

/* The water is offered only once it is shown. A TsTerrain, or -1 for any. */
void ts_character_picker_show_water (TsCharacterPicker *self, int terrain);
int ts_character_picker_get_water (TsCharacterPicker *self);

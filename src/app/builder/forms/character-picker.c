#include "app/builder/forms/character-picker.h"

#include "app/builder/culture-dialog.h"
#include "app/builder/places/rows.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "document/settlement/character.h"

#define MAX_LABEL 16

struct _TsCharacterPicker
{
  GtkBox parent_instance;

  gboolean updating;
  GArray *cultures; /* TsCulture, as the drop-down has them */

  GtkDropDown *land, *water, *walls, *citadel, *roads, *tone, *culture;
  GtkWidget *water_row;
  GtkLabel *about;
};

G_DEFINE_FINAL_TYPE (TsCharacterPicker, ts_character_picker, GTK_TYPE_BOX)

static GtkStringList *
get_choices (GtkDropDown *drop_down)
{
  return GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
}

static const TsCulture *
get_culture (TsCharacterPicker *self)
{
  return &g_array_index (self->cultures, TsCulture, gtk_drop_down_get_selected (self->culture));
}

static void
on_chosen (TsCharacterPicker *self)
{
  if (self->updating)
    return;

  ts_rows_set_text (self->about, get_culture (self)->about);
  g_signal_emit_by_name (self, "chosen");
}

static void
on_add_culture (TsCharacterPicker *self)
{
  ts_culture_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* Returns its index. One that was offered stays so, since a settlement may still have it. */
static guint
offer_culture (TsCharacterPicker *self, const char *key, const char *about)
{
  g_autofree char *title = NULL;
  g_autofree char *label = NULL;

  for (guint i = 0; i < self->cultures->len; i++)
    if (g_str_equal (g_array_index (self->cultures, TsCulture, i).key, key))
      return i;

  title = ts_culture_dup_label (key);
  label = ts_words_shorten (title, MAX_LABEL);
  TS_APPEND (self->cultures, TsCulture, g_intern_string (key), g_strdup (about));
  gtk_string_list_append (get_choices (self->culture), label);
  return self->cultures->len - 1;
}

void
ts_character_picker_show (TsCharacterPicker *self, const TsLexicon *lexicon, TsCharacter character)
{
  TsDefences defences = character.defences;

  self->updating = TRUE;
  for (TS_EACH (const TsCulture, culture, ts_lexicon_get_cultures (lexicon)))
    offer_culture (self, culture->key, culture->about);
  gtk_drop_down_set_selected (
      self->culture,
      offer_culture (self, character.culture ? character.culture : TS_DEFAULT_CULTURE, NULL));
  gtk_drop_down_set_selected (self->tone, character.tone);
  gtk_drop_down_set_selected (self->land, character.land);
  gtk_drop_down_set_selected (self->walls, defences.has_walls ? 1 + defences.n_walls : 0);
  gtk_drop_down_set_selected (self->citadel, defences.has_citadel ? 1 + defences.citadel : 0);
  gtk_drop_down_set_selected (self->roads, character.n_roads);
  ts_rows_set_text (self->about, get_culture (self)->about);
  self->updating = FALSE;
}

TsCharacter
ts_character_picker_get (TsCharacterPicker *self)
{
  guint walls = gtk_drop_down_get_selected (self->walls);
  guint citadel = gtk_drop_down_get_selected (self->citadel);

  return (TsCharacter){ gtk_drop_down_get_selected (self->tone),
                        get_culture (self)->key,
                        gtk_drop_down_get_selected (self->land),
                        { walls > 0, citadel > 0, MAX (walls, 1) - 1, citadel > 1 },
                        gtk_drop_down_get_selected (self->roads) };
}

void
ts_character_picker_show_water (TsCharacterPicker *self, int terrain)
{
  self->updating = TRUE;
  gtk_drop_down_set_selected (self->water, terrain + 1);
  gtk_widget_set_visible (self->water_row, TRUE);
  self->updating = FALSE;
}

int
ts_character_picker_get_water (TsCharacterPicker *self)
{
  return (int) gtk_drop_down_get_selected (self->water) - 1;
}

static void
culture_clear (TsCulture *culture)
{
  g_free (culture->about);
}

TS_DEFINE_FINALIZE (TsCharacterPicker, ts_character_picker, cultures, g_array_unref)

static void
ts_character_picker_class_init (TsCharacterPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_character_picker_finalize;
  ts_signal_new (klass, "chosen", 0);
  TS_TEMPLATE_SET (klass, "builder/forms/character-picker.ui");
  TS_TEMPLATE_CHILDREN (klass, TsCharacterPicker, land, water, walls, citadel, roads, tone, culture,
                        water_row, about);
  TS_TEMPLATE_CALLBACKS (klass, on_chosen, on_add_culture);
}

static void
name_drop_downs (TsCharacterPicker *self)
{
  GtkDropDown *all[] = { self->land,  self->water, self->walls,  self->citadel,
                         self->roads, self->tone,  self->culture };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    ts_access_name_drop_down (all[i]);
}

static void
ts_character_picker_init (TsCharacterPicker *self)
{
  self->updating = TRUE;
  self->cultures = TS_ARRAY_NEW (TsCulture, culture_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
  name_drop_downs (self);

  for (TsLand land = 0; land < TS_N_LANDS; land++)
    gtk_string_list_append (get_choices (self->land), ts_land_get_label (land));
  for (TsTerrain terrain = 0; terrain < TS_N_TERRAINS; terrain++)
    gtk_string_list_append (get_choices (self->water), ts_terrain_get_label (terrain));
  for (TsTone tone = 0; tone < TS_N_TONES; tone++)
    gtk_string_list_append (get_choices (self->tone), ts_tone_get_label (tone));
  for (guint n = 1; n <= TS_MAX_ROADS; n++)
    gtk_string_list_take (get_choices (self->roads), ts_words_number (n));
}

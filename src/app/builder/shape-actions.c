/* The builder's commands for what a settlement is like: its land, defences, voice and ruins. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "document/settlement/character.h"

static void
on_character (GSimpleAction *action, GVariant *character, TsBuilderParts *self)
{
  ts_builder_commit (
      self, ts_character_apply (ts_character_from_variant (character), ts_builder_get_town (self)),
      NULL);
}

static void
on_toggle_ruin (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *town = ts_builder_get_town (self);
  guint lot = g_variant_get_uint32 (parameter);
  gboolean was_ruin = ts_settlement_is_derelict (town, lot);

  ts_builder_commit (self, ts_settlement_set_derelict (town, lot, !was_ruin), NULL);
  ts_toasts_show (self->toasts,
                  was_ruin ? _ ("The house is whole again") : _ ("The house is now a ruin"),
                  "win.undo");
}

void
ts_shape_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "character", TS_ACTION (on_character), TS_CHARACTER_TYPE },
    { "toggle-ruin", TS_ACTION (on_toggle_ruin), "u" },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
}

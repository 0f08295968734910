/* The switch to the players' view. The view then hands out only their version of the town, and this
 * sees to it that nothing can change the game master's. */
#include "app/builder/builder-parts.h"

#define GUARDED_KEY "ts-guarded-actions"

/* Any action that is not here is taken to change the town, or to show more than the view has. */
static const char *const harmless[] = {
  "another-night",
  "close-details",
  "copy",
  "copy-for-players",
  "discovered", /* finds the game master's thing for itself */
  "dismiss",
  "edit-town",
  "era",
  "export",
  "export-news",
  "find",
  "fit",
  "focus-town",
  "page",
  "palette",
  "print",
  "print-for-players",
  "print-news",
  "select",
  "select-event",
  "select-house",
  "select-place",
  "show-relations",
  "show-side",
  "show-text",
  "walk",
  "zoom-in",
  "zoom-out",
  "cancel-export",
  NULL,
};

static void
enable_guarded (TsBuilderParts *self, gboolean enabled)
{
  GPtrArray *guarded = g_object_get_data (self->window, GUARDED_KEY);

  for (TS_EACH_POINTER (GSimpleAction, action, guarded))
    g_simple_action_set_enabled (action, enabled);
}

/* After the others have enabled what suits the selection. */
static void
guard (TsBuilderParts *self)
{
  if (ts_settlement_view_is_for_players (self->view))
    enable_guarded (self, FALSE);
}

static void
on_players_view (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  gboolean is_on = g_variant_get_boolean (state);

  if (is_on == ts_settlement_view_is_for_players (self->view))
    return;

  /* What was last said or searched for may be a secret. */
  ts_toasts_dismiss (self->toasts);
  ts_builder_clear_searches (self);

  /* Each owner disables its own again as the view changes. */
  if (!is_on)
    enable_guarded (self, TRUE);
  ts_settlement_view_set_for_players (self->view, is_on);
  g_simple_action_set_state (action, state);
}

void
ts_players_actions_add (TsBuilderParts *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (self->window);
  GPtrArray *guarded = g_ptr_array_new_with_free_func (g_object_unref);

  for (GStrv name = names; *name; name++)
    if (!g_strv_contains (harmless, *name))
      g_ptr_array_add (guarded, g_object_ref (g_action_map_lookup_action (self->window, *name)));
  g_object_set_data_full (self->window, GUARDED_KEY, guarded, (GDestroyNotify) g_ptr_array_unref);

  g_action_map_add_action_entries (
      self->window,
      &(GActionEntry){ "players-view", NULL, NULL, "false", TS_ACTION (on_players_view) }, 1, self);
  g_signal_connect_data (self->view, "changed", G_CALLBACK (guard), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

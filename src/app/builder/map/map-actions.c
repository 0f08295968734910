/* The builder's commands for the map. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/map/town-camera.h"
#include "base/words.h"
#include "settlement/map/siting.h"

#define MAX_TOAST_NAME 28

/* Whoever changes the map wants to see it. */
static TsTownCanvas *
show_map (TsBuilderParts *self)
{
  if (g_settings_get_boolean (self->settings, "show-text"))
    g_settings_set_boolean (self->settings, "show-text", FALSE);
  if (g_settings_get_boolean (self->settings, "show-relations"))
    g_settings_set_boolean (self->settings, "show-relations", FALSE);
  return ts_town_page_get_canvas (self->town_page);
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  gboolean is_in = ts_action_is (action, "zoom-in");

  ts_town_canvas_zoom (show_map (self), is_in ? TS_TOWN_ZOOM_STEP : 1 / TS_TOWN_ZOOM_STEP);
}

static void
on_fit (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_town_canvas_fit (show_map (self));
}

static void
on_new_layout (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  show_map (self);
  ts_workspace_commit (self->workspace, ts_settlement_new_layout (ts_builder_get_town (self)));
  ts_toasts_show (self->toasts, _ ("A new layout, with the same places"), "win.undo");
}

/* Takes the settlement. */
static void
commit_move (TsBuilderParts *self, TsSettlement *moved, guint id)
{
  g_autofree char *whole = ts_settlement_dup_text (moved, TS_PART_NAME, id);
  g_autofree char *name = ts_words_shorten (whole, MAX_TOAST_NAME);
  g_autofree char *news = g_strdup_printf (_ ("Moved “%s”"), name);

  show_map (self);
  ts_workspace_commit (self->workspace, moved);
  ts_toasts_show (self->toasts, news, "win.undo");
}

static void
on_move_place (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  TsSettlement *moved;
  guint id, lot;

  g_variant_get (parameter, "(uu)", &id, &lot);
  moved = ts_settlement_move_place (ts_builder_get_town (self), id, lot, &error);
  if (moved)
    commit_move (self, moved, id);
  else
    ts_toasts_show (self->toasts, error->message, NULL);
}

static void
on_resite (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  guint id = ts_settlement_view_get_place (self->view);

  commit_move (self, ts_settlement_resite_place (ts_builder_get_town (self), id), id);
}

static void
update (TsBuilderParts *self)
{
  ts_action_enable (self->window, "resite",
                    ts_builder_get_town (self)->plan && ts_settlement_view_get_place (self->view));
}

void
ts_map_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "zoom-in", TS_ACTION (on_zoom) },
    { "zoom-out", TS_ACTION (on_zoom) },
    { "fit", TS_ACTION (on_fit) },
    { "new-layout", TS_ACTION (on_new_layout) },
    { "move-place", TS_ACTION (on_move_place), "(uu)" },
    { "resite", TS_ACTION (on_resite) },
  };
  g_autoptr (GAction) palette = g_settings_create_action (self->settings, "palette");
  g_autoptr (GAction) show_text = g_settings_create_action (self->settings, "show-text");
  g_autoptr (GAction) show_relations = g_settings_create_action (self->settings, "show-relations");

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (self->window, palette);
  g_action_map_add_action (self->window, show_text);
  g_action_map_add_action (self->window, show_relations);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}

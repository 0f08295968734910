/* The builder's commands for rolling and changing a settlement. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/dice-dialog.h"
#include "app/builder/roll-dialog.h"
#include "app/compat.h"
#include "base/random.h"

#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/neighbours.h"
#include "settlement/rolling.h"

/* The whole town */

static char *
describe_way_back (TsBuilderParts *self)
{
  g_autofree char *name = ts_builder_dup_short_name (self, (TsThing){ TS_KIND_TOWN, 0 });

  return g_strdup_printf (_ ("A new settlement. Undo returns to “%s”"), name);
}

static void
roll (TsBuilderParts *self, TsSize size, guint64 seed)
{
  gboolean was_untouched = ts_workspace_is_untouched (self->workspace);
  g_autofree char *news = describe_way_back (self);

  ts_builder_clear_searches (self);
  ts_workspace_roll (self->workspace, size, seed);
  ts_builder_announce (self, TS_PART_TOWN_NAME, 0);
  if (!was_untouched)
    ts_toasts_show (self->toasts, news, "win.undo");
}

static void
on_roll_with (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_roll_dialog_present (self->window, self->workspace);
}

static void
on_clear_wishes (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_workspace_set_wishes (self->workspace, NULL);
}

static void
on_roll_neighbour (GSimpleAction *action, GVariant *id, TsBuilderParts *self)
{
  const TsSettlement *town = ts_builder_get_town (self);
  const TsNeighbour *neighbour =
      ts_settlement_find (town, (TsThing){ TS_KIND_NEIGHBOUR, g_variant_get_uint32 (id) });
  g_autofree char *news = describe_way_back (self);
  g_autoptr (GError) error = NULL;
  TsSettlement *rolled = neighbour ? ts_neighbour_roll (neighbour, town, &error) : NULL;

  if (error)
    ts_toasts_show (self->toasts, error->message, NULL);
  if (!rolled)
    return;

  ts_builder_clear_searches (self);
  ts_workspace_begin (self->workspace, rolled);
  ts_toasts_show (self->toasts, news, "win.undo");
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  roll (self, ts_builder_get_town (self)->size, ts_random_new_seed ());
}

static void
on_size (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  TsSize size = MIN (g_variant_get_uint32 (parameter), TS_SIZE_METROPOLIS);

  g_settings_set_uint (self->settings, "size", size);
  roll (self, size, ts_random_new_seed ());
}

static void
on_seed (GSimpleAction *action, GVariant *text, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  guint64 seed;

  if (ts_typed_parse_number (g_variant_get_string (text, NULL), TS_SEED_MAX, &seed, &error))
    roll (self, ts_builder_get_town (self)->size, seed);
  else
    ts_toasts_show (self->toasts, error->message, NULL);
}

static void
on_grow (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  guint n_before = ts_builder_get_town (self)->places->len;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  const TsSettlement *grown;

  if (!ts_builder_commit (self, ts_settlement_grow (ts_builder_get_town (self), NULL, &error),
                          &error))
    return;

  grown = ts_builder_get_town (self);
  news = g_strdup_printf (ngettext ("Now a %s, with %u new place", "Now a %s, with %u new places",
                                    grown->places->len - n_before),
                          ts_size_get_label (grown->size), grown->places->len - n_before);
  ts_toasts_show (self->toasts, news, "win.undo");
}

static void
on_reroll_unlocked (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_builder_commit (self, ts_settlement_reroll_unlocked (ts_builder_get_town (self)), NULL);
  ts_compat_announce (self->window, _ ("Rerolled the unlocked places"));
}

static void
commit_dice (TsBuilderParts *self, TsSettlement *settlement)
{
  ts_builder_commit (self, ts_settlement_ref (settlement), NULL);
}

static void
on_real_dice (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_signal_connect_swapped (ts_dice_dialog_present (self->window, self->workspace), "done",
                            G_CALLBACK (commit_dice), self);
}

static void
on_terrain (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *settlement = ts_builder_get_town (self);
  guint terrain = g_variant_get_uint32 (parameter);

  if (terrain < TS_N_TERRAINS && terrain != settlement->terrain)
    ts_builder_commit (self, ts_settlement_set_terrain (settlement, terrain), NULL);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  if (ts_action_is (action, "redo"))
    ts_workspace_redo (self->workspace);
  else
    ts_workspace_undo (self->workspace);
}

/* Adding */

static void
select_newest_place (TsBuilderParts *self)
{
  ts_place_list_clear_search (self->places);
  ts_settlement_view_select_place (self->view, ts_builder_get_town (self)->last_id);
}

static void
on_include (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  const char *entry;
  gboolean included;

  g_variant_get (parameter, "(&sb)", &entry, &included);
  if (!ts_workspace_set_included (self->workspace, entry, included, &error))
    ts_toasts_show (self->toasts, error->message, NULL);
  else if (included)
    select_newest_place (self);
}

static void
on_add_place (GSimpleAction *action, GVariant *entry, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  if (!ts_builder_commit (self,
                          ts_settlement_add_custom (ts_builder_get_town (self),
                                                    g_variant_get_string (entry, NULL), &error),
                          &error))
    return;

  select_newest_place (self);
  gtk_widget_activate_action (self->window, "win.select-place", "(ub)",
                              ts_builder_get_town (self)->last_id, TRUE);
}

static void
on_add_essentials (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  if (ts_builder_commit (self, ts_settlement_add_essentials (ts_builder_get_town (self), &error),
                         &error))
    select_newest_place (self);
}

static void
on_add_event (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *old = ts_builder_get_town (self);
  guint year = old->eras[ts_settlement_view_get_era (self->view)].last_year;
  g_autoptr (GError) error = NULL;

  if (!ts_builder_commit (self, ts_settlement_add_event (old, year, &error), &error))
    return;

  ts_builder_open (self, (TsThing){ TS_KIND_EVENT, ts_builder_get_town (self)->last_event_id });
  gtk_widget_activate_action (self->window, "win.edit", NULL);
}

static gboolean
has_place_to_reroll (const TsSettlement *settlement)
{
  for (TS_EACH (const TsPlace, place, settlement->places))
    if (!place->is_locked && (place->origin != TS_ORIGIN_CUSTOM || place->is_essential))
      return TRUE;
  return FALSE;
}

static void
update (TsBuilderParts *self)
{
  const TsSettlement *settlement = ts_builder_get_town (self);

  g_autoptr (GPtrArray) missing = ts_settlement_list_missing_essentials (settlement);
  g_autoptr (GArray) rolls = ts_settlement_list_rolls (settlement);

  ts_action_enable (self->window, "grow", settlement->size < TS_SIZE_METROPOLIS);
  ts_action_enable (self->window, "reroll-unlocked", has_place_to_reroll (settlement));
  ts_action_enable (self->window, "real-dice", rolls->len > 0);
  ts_action_enable (self->window, "add-essentials", missing->len > 0);
  ts_action_enable (self->window, "undo", ts_workspace_can_undo (self->workspace));
  ts_action_enable (self->window, "redo", ts_workspace_can_redo (self->workspace));
  ts_action_enable (self->window, "clear-wishes",
                    ts_workspace_get_wishes (self->workspace) != NULL);
}

void
ts_town_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "roll", TS_ACTION (on_roll) },
    { "size", TS_ACTION (on_size), "u" },
    { "seed", TS_ACTION (on_seed), "s" },
    { "grow", TS_ACTION (on_grow) },
    { "reroll-unlocked", TS_ACTION (on_reroll_unlocked) },
    { "real-dice", TS_ACTION (on_real_dice) },
    { "terrain", TS_ACTION (on_terrain), "u" },
    { "undo", TS_ACTION (on_undo) },
    { "redo", TS_ACTION (on_undo) },
    { "include", TS_ACTION (on_include), "(sb)" },
    { "add-place", TS_ACTION (on_add_place), "s" },
    { "add-essentials", TS_ACTION (on_add_essentials) },
    { "add-event", TS_ACTION (on_add_event) },
    { "roll-with", TS_ACTION (on_roll_with) },
    { "clear-wishes", TS_ACTION (on_clear_wishes) },
    { "roll-neighbour", TS_ACTION (on_roll_neighbour), "u" },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}

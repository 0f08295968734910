/* The builder's commands for rolling and changing a settlement. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/dice-dialog.h"
#include "app/compat.h"
#include "base/random.h"
#include "base/words.h"
#include "settlement/adding.h"
#include "settlement/editing.h"
#include "settlement/rolling.h"

#define MAX_TOAST_NAME 40

static const TsPlace *
get_place (TsBuilderParts *self)
{
  return ts_settlement_find_place (ts_builder_get_town (self),
                                   ts_settlement_view_get_place (self->view));
}

static char *
dup_short_text (TsBuilderParts *self, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (ts_builder_get_town (self), part, id);

  return ts_words_shorten (text, MAX_TOAST_NAME);
}

static void
announce (TsBuilderParts *self, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (ts_builder_get_town (self), part, id);

  ts_compat_announce (self->window, text);
}

/* Takes the settlement, or without one says why. */
static gboolean
commit (TsBuilderParts *self, TsSettlement *settlement, GError *const *error)
{
  if (settlement)
    ts_workspace_commit (self->workspace, settlement);
  else if (error && *error)
    ts_toasts_show (self->toasts, (*error)->message, NULL);
  return settlement != NULL;
}

/* The whole town */

static void
roll (TsBuilderParts *self, TsSize size, guint64 seed)
{
  gboolean was_untouched = ts_workspace_is_untouched (self->workspace);
  g_autofree char *old_name = dup_short_text (self, TS_PART_TOWN_NAME, 0);
  g_autofree char *news = g_strdup_printf (_ ("A new settlement. Undo returns to “%s”"), old_name);

  ts_place_list_clear_search (self->places);
  ts_workspace_roll (self->workspace, size, seed);
  announce (self, TS_PART_TOWN_NAME, 0);
  if (!was_untouched)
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

  if (!commit (self, ts_settlement_grow (ts_builder_get_town (self), NULL, &error), &error))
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
  commit (self, ts_settlement_reroll_unlocked (ts_builder_get_town (self)), NULL);
  ts_compat_announce (self->window, _ ("Rerolled the unlocked places"));
}

static void
on_real_dice (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_dice_dialog_present (self->window, self->workspace);
}

static void
on_terrain (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *settlement = ts_builder_get_town (self);
  guint terrain = g_variant_get_uint32 (parameter);

  if (terrain < TS_N_TERRAINS && terrain != settlement->terrain)
    commit (self, ts_settlement_set_terrain (settlement, terrain), NULL);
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

  if (!commit (self,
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

  if (commit (self, ts_settlement_add_essentials (ts_builder_get_town (self), &error), &error))
    select_newest_place (self);
}

static void
on_add_event (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *old = ts_builder_get_town (self);
  guint year = old->eras[ts_settlement_view_get_era (self->view)].last_year;
  g_autoptr (GError) error = NULL;

  if (!commit (self, ts_settlement_add_event (old, year, &error), &error))
    return;

  ts_settlement_view_select_event (self->view, ts_builder_get_town (self)->last_event_id);
  gtk_widget_activate_action (self->window, "win.edit", NULL);
}

/* What is selected */

static void
on_lock (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  commit (self,
          ts_settlement_set_locked (ts_builder_get_town (self),
                                    (TsThing){ TS_KIND_PLACE, get_place (self)->id },
                                    g_variant_get_boolean (state)),
          NULL);
}

static void
on_secret (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  commit (self,
          ts_settlement_set_secret (ts_builder_get_town (self),
                                    (TsThing){ TS_KIND_PLACE, get_place (self)->id },
                                    g_variant_get_boolean (state)),
          NULL);
}

static void
on_reroll_place (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  guint id = get_place (self)->id;

  if (commit (self, ts_settlement_reroll_place (ts_builder_get_town (self), id, &error), &error))
    announce (self, TS_PART_NAME, id);
}

static void
on_reroll_text (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  guint part, id;

  g_variant_get (parameter, "(uu)", &part, &id);
  if (commit (self, ts_settlement_reroll_text (ts_builder_get_town (self), part, id, &error),
              &error))
    announce (self, part, id);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  const TsSettlement *old = ts_builder_get_town (self);
  guint place = ts_settlement_view_get_place (self->view);
  guint event = ts_settlement_view_get_event (self->view);
  g_autofree char *name = dup_short_text (self, TS_PART_NAME, place);
  g_autofree char *news = g_strdup_printf (_ ("Removed “%s”"), name);

  if (gtk_widget_get_state_flags (GTK_WIDGET (self->details)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_activate_action (self->window, "win.close-details", NULL);
  commit (self,
          ts_settlement_remove (old, place ? (TsThing){ TS_KIND_PLACE, place }
                                           : (TsThing){ TS_KIND_EVENT, event }),
          NULL);
  ts_toasts_show (self->toasts, place ? news : _ ("Removed the event"), "win.undo");
}

static void
set_toggle (TsBuilderParts *self, const char *name, gboolean enabled, gboolean state)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (self->window, name));

  g_simple_action_set_enabled (action, enabled);
  g_simple_action_set_state (action, g_variant_new_boolean (state));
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
  const TsPlace *place = get_place (self);
  g_autoptr (GPtrArray) missing = ts_settlement_list_missing_essentials (settlement);
  g_autoptr (GArray) rolls = ts_settlement_list_rolls (settlement);

  ts_action_enable (self->window, "grow", settlement->size < TS_SIZE_METROPOLIS);
  ts_action_enable (self->window, "reroll-unlocked", has_place_to_reroll (settlement));
  ts_action_enable (self->window, "real-dice", rolls->len > 0);
  ts_action_enable (self->window, "add-essentials", missing->len > 0);
  ts_action_enable (self->window, "undo", ts_workspace_can_undo (self->workspace));
  ts_action_enable (self->window, "redo", ts_workspace_can_redo (self->workspace));
  ts_action_enable (self->window, "reroll-place", place && !place->is_locked);
  ts_action_enable (self->window, "remove",
                    place ? !place->is_locked : ts_settlement_view_get_event (self->view) != 0);
  set_toggle (self, "lock", place != NULL, place && place->is_locked);
  set_toggle (self, "secret", place != NULL, place && place->is_secret);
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
    { "lock", NULL, NULL, "false", TS_ACTION (on_lock) },
    { "secret", NULL, NULL, "false", TS_ACTION (on_secret) },
    { "reroll-place", TS_ACTION (on_reroll_place) },
    { "reroll-text", TS_ACTION (on_reroll_text), "(uu)" },
    { "remove", TS_ACTION (on_remove) },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}

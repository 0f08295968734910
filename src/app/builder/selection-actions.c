/* The builder's commands for whatever is selected. */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "document/settlement/things.h"
#include "settlement/editing.h"
#include "settlement/people/people-editing.h"
#include "settlement/players.h"

static TsThing
get_thing (TsBuilderParts *self)
{
  return ts_settlement_view_get_thing (self->view);
}

static void
on_lock (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  const TsSettlement *town = ts_builder_get_town (self);
  TsThing thing = get_thing (self);
  const TsPlace *kept =
      thing.kind == TS_KIND_PERSON ? ts_settlement_find_kept_place (town, thing.id) : NULL;

  if (kept && kept->is_locked)
    {
      g_autofree char *name =
          ts_builder_dup_short_name (self, (TsThing){ TS_KIND_PLACE, kept->id });
      g_autofree char *reason = g_strdup_printf (_ ("Unlock “%s” to unlock its keeper"), name);

      ts_toasts_show (self->toasts, reason, NULL);
    }
  else
    ts_builder_commit (self, ts_settlement_set_locked (town, thing, g_variant_get_boolean (state)),
                       NULL);
}

static void
on_secret (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_secret (ts_builder_get_town (self), get_thing (self),
                                               g_variant_get_boolean (state)),
                     NULL);
}

/* This alone works in the players' view, whose ids are not the workspace's. */
static void
on_discovered (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  const TsSettlement *whole = ts_workspace_get (self->workspace);
  TsThing thing = ts_settlement_view_is_for_players (self->view)
                      ? ts_settlement_find_original (whole, get_thing (self))
                      : get_thing (self);

  ts_workspace_commit (self->workspace,
                       ts_settlement_set_discovered (whole, thing, g_variant_get_boolean (state)));
}

/* Takes the settlement. A rumour that is rolled again is another one, the newest. */
static void
commit_reroll (TsBuilderParts *self, TsSettlement *town, GError *const *error, TsPart part,
               guint id)
{
  gboolean follows_rumour =
      part == TS_PART_RUMOUR && ts_settlement_view_get_id (self->view, TS_KIND_RUMOUR) == id;

  if (!ts_builder_commit (self, town, error))
    return;

  town = ts_builder_get_town (self);
  if (follows_rumour && !get_thing (self).id && town->rumours->len > 0)
    {
      id = ts_settlement_get_id (town, TS_KIND_RUMOUR, town->rumours->len - 1);
      ts_settlement_view_select (self->view, (TsThing){ TS_KIND_RUMOUR, id });
    }
  ts_builder_announce (self, part, id);
}

static void
on_reroll (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  TsThing thing = get_thing (self);

  commit_reroll (self, ts_thing_reroll (thing, ts_builder_get_town (self), &error), &error,
                 ts_kind_get_name_part (thing.kind), thing.id);
}

static void
on_reroll_text (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  guint part, id;

  g_variant_get (parameter, "(uu)", &part, &id);
  if (part < TS_N_PARTS)
    commit_reroll (self, ts_settlement_reroll_text (ts_builder_get_town (self), part, id, &error),
                   &error, part, id);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (TsSettlement) old = ts_settlement_ref (ts_builder_get_town (self));
  TsThing thing = get_thing (self), holder = ts_thing_get_holder (thing, old);
  g_autofree char *name = ts_builder_dup_short_name (self, thing);
  g_autofree char *news = g_strdup_printf (_ ("Removed “%s”"), name);

  if (holder.id)
    ts_settlement_view_select (self->view, holder);
  else if (gtk_widget_get_state_flags (GTK_WIDGET (self->details)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_activate_action (self->window, "win.close-details", NULL);
  ts_workspace_commit (self->workspace, ts_settlement_remove (old, thing));
  ts_builder_tell (self, old,
                   thing.kind == TS_KIND_EVENT    ? _ ("Removed the event")
                   : thing.kind == TS_KIND_TIE    ? _ ("Removed the tie")
                   : thing.kind == TS_KIND_RUMOUR ? _ ("Replaced the rumour with another")
                                                  : news);
}

static void
on_month (GSimpleAction *action, GVariant *month, TsBuilderParts *self)
{
  const TsSettlement *town = ts_builder_get_town (self);
  const TsEvent *event = ts_settlement_find (town, get_thing (self));
  g_autoptr (GError) error = NULL;

  if (event->month != g_variant_get_uint32 (month))
    ts_builder_commit (self,
                       ts_settlement_move_event (town, event->id, event->year,
                                                 g_variant_get_uint32 (month), &error),
                       &error);
}

static void
on_rumour_true (GSimpleAction *action, GVariant *state, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_rumour_true (ts_builder_get_town (self), get_thing (self).id,
                                                    g_variant_get_boolean (state)),
                     NULL);
}

static void
on_another_night (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_settlement_view_next_night (self->view);
}

static void
update (TsBuilderParts *self)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  TsThing thing = get_thing (self);
  const TsRumour *rumour = thing.kind == TS_KIND_RUMOUR ? ts_settlement_find (town, thing) : NULL;
  gboolean is_locked = ts_settlement_is_locked (town, thing);

  ts_action_enable (self->window, "reroll-place",
                    ts_kind_can_be_rerolled (thing.kind) && !is_locked);
  ts_action_enable (self->window, "remove", ts_kind_can_be_locked (thing.kind) && !is_locked);
  ts_action_enable (self->window, "month", thing.kind == TS_KIND_EVENT);
  ts_builder_set_toggle (self, "lock", ts_kind_can_be_locked (thing.kind), is_locked);
  ts_builder_set_toggle (self, "secret", ts_kind_can_be_secret (thing.kind),
                         ts_settlement_is_secret (town, thing));
  ts_builder_set_toggle (self, "discovered", ts_kind_can_be_discovered (thing.kind),
                         ts_settlement_is_discovered (town, thing));
  ts_builder_set_toggle (self, "rumour-true", rumour != NULL, rumour && rumour->is_true);
}

void
ts_selection_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "lock", NULL, NULL, "false", TS_ACTION (on_lock) },
    { "secret", NULL, NULL, "false", TS_ACTION (on_secret) },
    { "discovered", NULL, NULL, "false", TS_ACTION (on_discovered) },
    { "reroll-place", TS_ACTION (on_reroll) }, /* or any other thing */
    { "reroll-text", TS_ACTION (on_reroll_text), "(uu)" },
    { "remove", TS_ACTION (on_remove) },
    { "month", TS_ACTION (on_month), "u" },
    { "rumour-true", NULL, NULL, "false", TS_ACTION (on_rumour_true) },
    { "another-night", TS_ACTION (on_another_night) },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}

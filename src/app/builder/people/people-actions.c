/* The builder's commands for people, their ties and their factions. Most act on the selected one.
 */
#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "settlement/adding.h"
#include "settlement/people/people-editing.h"

static guint
get_selected (TsBuilderParts *self)
{
  return ts_settlement_view_get_thing (self->view).id;
}

/* Adding */

/* Takes the settlement. */
static void
commit_person (TsBuilderParts *self, TsSettlement *fuller, GError *const *error)
{
  if (ts_builder_commit (self, fuller, error))
    ts_builder_open (self, (TsThing){ TS_KIND_PERSON, ts_builder_get_town (self)->last_person_id });
}

static void
on_add_person (GSimpleAction *action, GVariant *text, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  commit_person (self,
                 ts_settlement_add_person (ts_builder_get_town (self),
                                           g_variant_get_string (text, NULL), &error),
                 &error);
}

static void
on_add_resident (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  TsSettlement *fuller = NULL;
  const GArray *household;
  guint lot, key;

  g_variant_get (parameter, "(uu)", &lot, &key);
  household = ts_census_list (ts_settlement_view_get_census (self->view), lot);
  for (TS_EACH (const TsResident, resident, household))
    if (!resident->person && resident->key == key)
      {
        fuller = ts_settlement_add_resident (ts_builder_get_town (self), resident, &error);
        break;
      }
  commit_person (self, fuller, &error);
}

static void
on_add_factions (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;
  const TsSettlement *town;

  if (!ts_builder_commit (self, ts_settlement_add_factions (ts_builder_get_town (self), &error),
                          &error))
    return;

  town = ts_builder_get_town (self);
  ts_builder_open (
      self, (TsThing){ TS_KIND_FACTION,
                       ts_settlement_get_id (town, TS_KIND_FACTION, town->factions->len - 2) });
}

/* A stranger */

static TsStrangerBar *
get_stranger_bar (TsBuilderParts *self)
{
  if (!adw_bin_get_child (self->stranger))
    adw_bin_set_child (self->stranger, ts_stranger_bar_new (self->view));
  return TS_STRANGER_BAR (adw_bin_get_child (self->stranger));
}

static void
on_stranger (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  if (!ts_stranger_bar_show_next (get_stranger_bar (self), &error))
    ts_toasts_show (self->toasts, error->message, NULL);
}

static void
on_keep_stranger (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  commit_person (self, ts_stranger_bar_take (get_stranger_bar (self)), NULL);
}

static void
on_dismiss_stranger (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_stranger_bar_dismiss (get_stranger_bar (self));
}

/* A person */

static void
on_make_ruler (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  ts_builder_commit (
      self, ts_settlement_set_ruler (ts_builder_get_town (self), get_selected (self), &error),
      &error);
}

static void
on_keep_place (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  ts_builder_commit (self,
                     ts_settlement_set_keeper (ts_builder_get_town (self),
                                               g_variant_get_uint32 (value), get_selected (self),
                                               &error),
                     &error);
}

static void
on_presence (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_get_uint32 (value) <= TS_PRESENCE_LEFT &&
      g_variant_get_uint32 (value) !=
          ts_settlement_find_person (ts_builder_get_town (self), get_selected (self))->presence)
    ts_builder_commit (self,
                       ts_settlement_set_presence (ts_builder_get_town (self), get_selected (self),
                                                   g_variant_get_uint32 (value), &error),
                       &error);
}

static void
on_membership (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_membership (ts_builder_get_town (self), get_selected (self),
                                                   g_variant_get_uint32 (value)),
                     NULL);
}

static void
on_trait_seen (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_trait_seen (ts_builder_get_town (self), get_selected (self),
                                                   g_variant_get_boolean (value)),
                     NULL);
}

/* Ties */

/* A tie that is made again may have another id. */
static void
commit_tie (TsBuilderParts *self, guint person, guint other, TsTieKind kind)
{
  g_autoptr (GError) error = NULL;
  const TsTie *tie =
      ts_builder_commit (
          self, ts_settlement_set_tie (ts_builder_get_town (self), person, other, kind, &error),
          &error)
          ? ts_settlement_find_tie (ts_builder_get_town (self), person, other)
          : NULL;

  if (tie)
    ts_settlement_view_select (self->view, (TsThing){ TS_KIND_TIE, tie->id });
}

static void
on_add_tie (GSimpleAction *action, GVariant *other, TsBuilderParts *self)
{
  commit_tie (self, get_selected (self), g_variant_get_uint32 (other), TS_TIE_FRIEND);
}

static void
on_tie_kind (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  const TsTie *tie =
      ts_settlement_find (ts_builder_get_town (self), ts_settlement_view_get_thing (self->view));
  guint kind = g_variant_get_uint32 (value);

  if (kind > TS_TIE_NONE && kind < TS_N_TIE_KINDS && kind != tie->kind)
    commit_tie (self, tie->from, tie->to, kind);
}

/* A faction */

static void
on_leader (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_leader (ts_builder_get_town (self), get_selected (self),
                                               g_variant_get_uint32 (value)),
                     NULL);
}

static void
on_add_member (GSimpleAction *action, GVariant *value, TsBuilderParts *self)
{
  ts_builder_commit (self,
                     ts_settlement_set_membership (ts_builder_get_town (self),
                                                   g_variant_get_uint32 (value),
                                                   get_selected (self)),
                     NULL);
}

static void
update (TsBuilderParts *self)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  TsKind kind = ts_settlement_view_get_thing (self->view).kind;
  const TsPerson *person =
      ts_settlement_find_person (town, ts_settlement_view_get_id (self->view, TS_KIND_PERSON));
  gboolean is_here = person && ts_person_is_here (person);

  ts_action_enable (self->window, "make-ruler", is_here && person->id != town->ruler);
  ts_action_enable (self->window, "keep-place", is_here);
  ts_action_enable (self->window, "membership", is_here);
  ts_action_enable (self->window, "presence", person != NULL);
  ts_action_enable (self->window, "add-tie", person != NULL);
  ts_builder_set_toggle (self, "trait-seen", person != NULL, person && person->trait.is_seen);
  ts_action_enable (self->window, "tie-kind", kind == TS_KIND_TIE);
  ts_action_enable (self->window, "leader", kind == TS_KIND_FACTION);
  ts_action_enable (self->window, "add-member", kind == TS_KIND_FACTION);
}

void
ts_people_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = {
    { "add-person", TS_ACTION (on_add_person), "s" },
    { "add-resident", TS_ACTION (on_add_resident), "(uu)" },
    { "add-factions", TS_ACTION (on_add_factions) },
    { "stranger", TS_ACTION (on_stranger) },
    { "keep-stranger", TS_ACTION (on_keep_stranger) },
    { "dismiss-stranger", TS_ACTION (on_dismiss_stranger) },
    { "make-ruler", TS_ACTION (on_make_ruler) },
    { "keep-place", TS_ACTION (on_keep_place), "u" },
    { "presence", TS_ACTION (on_presence), "u" },
    { "membership", TS_ACTION (on_membership), "u" },
    { "add-tie", TS_ACTION (on_add_tie), "u" },
    { "tie-kind", TS_ACTION (on_tie_kind), "u" },
    { "leader", TS_ACTION (on_leader), "u" },
    { "add-member", TS_ACTION (on_add_member), "u" },
    { "trait-seen", NULL, NULL, "false", TS_ACTION (on_trait_seen) },
  };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (self->view, "changed", G_CALLBACK (update), self);
  update (self);
}

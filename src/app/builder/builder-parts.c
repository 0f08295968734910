#include "app/builder/builder-parts.h"

#include <glib/gi18n.h>

#include "app/builder/people/people-page.h"
#include "app/builder/places/history-list.h"
#include "app/compat.h"
#include "base/words.h"

#define MAX_TOAST_NAME 40

/* Their length cannot tell, since a name that they mention may have been spelt out. */
static guint
count_note_lines (const TsSettlement *town)
{
  guint n = town->notes.source && *town->notes.source;

  for (const char *at = town->notes.source; at && (at = strchr (at, '\n')); at++)
    n++;
  return n;
}

void
ts_builder_tell (TsBuilderParts *self, const TsSettlement *old, const char *news)
{
  if (count_note_lines (ts_builder_get_town (self)) > count_note_lines (old))
    news = _ ("Your words moved to the settlement’s notes");
  if (news)
    ts_toasts_show (self->toasts, news, "win.undo");
}

gboolean
ts_builder_commit (TsBuilderParts *self, TsSettlement *changed, GError *const *error)
{
  g_autoptr (TsSettlement) old = ts_settlement_ref (ts_builder_get_town (self));

  if (!changed)
    {
      if (error && *error)
        ts_toasts_show (self->toasts, (*error)->message, NULL);
      return FALSE;
    }

  ts_workspace_commit (self->workspace, changed);
  ts_builder_tell (self, old, NULL);
  return TRUE;
}

void
ts_builder_clear_searches (TsBuilderParts *self)
{
  ts_place_list_clear_search (self->places);
  if (adw_bin_get_child (self->people))
    ts_people_page_clear_search (TS_PEOPLE_PAGE (adw_bin_get_child (self->people)));
  if (adw_bin_get_child (self->history))
    ts_history_list_clear_search (TS_HISTORY_LIST (adw_bin_get_child (self->history)));
}

void
ts_builder_open (TsBuilderParts *self, TsThing thing)
{
  ts_builder_clear_searches (self);
  gtk_widget_activate_action (self->window, "win.select", "(uub)", thing.kind, thing.id, TRUE);
}

void
ts_builder_announce (TsBuilderParts *self, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (ts_builder_get_town (self), part, id);

  ts_compat_announce (self->window, text);
}

char *
ts_builder_dup_short_name (TsBuilderParts *self, TsThing thing)
{
  g_autofree char *name = ts_settlement_dup_name (ts_builder_get_town (self), thing);

  return ts_words_shorten (name, MAX_TOAST_NAME);
}

void
ts_builder_set_toggle (TsBuilderParts *self, const char *action, gboolean enabled, gboolean state)
{
  ts_action_enable (self->window, action, enabled);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->window, action)),
                             g_variant_new_boolean (state));
}

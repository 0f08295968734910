#include "app/builder/time/time-actions.h"

#include "app/builder/time/time-dialog.h"

static void
on_pass_time (GSimpleAction *action, GVariant *parameter, TsBuilderParts *self)
{
  ts_time_dialog_present (self->window, self->workspace, self->toasts);
}

void
ts_time_actions_add (TsBuilderParts *self)
{
  static const GActionEntry actions[] = { { "pass-time", TS_ACTION (on_pass_time) } };

  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
}

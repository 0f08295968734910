/* The editor page's two ways of giving the map's room to the text: the writing view and the
 * preview. */
#include "app/editor/editor-page-private.h"
#include "app/editor/preview.h"
#include "app/widgets/actions.h"
#include "app/widgets/halves.h"

static gboolean
is_writing (TsEditorPage *self)
{
  return gtk_toggle_button_get_active (self->writing_button);
}

static void
show_title (TsEditorPage *self)
{
  if (is_writing (self))
    gtk_label_set_text (self->writing_title, ts_editor_state_get_id (self->state));
}

static void
on_toggled (TsEditorPage *self)
{
  gboolean has_preview = gtk_toggle_button_get_active (self->preview_button);
  gboolean had_focus = self->preview && gtk_widget_get_focus_child (self->halves) == self->preview;

  if (has_preview && !self->preview)
    {
      self->preview = ts_preview_new (self->state);
      gtk_widget_set_parent (self->preview, self->halves);
    }
  if (has_preview || is_writing (self))
    adw_leaflet_set_visible_child (self->leaflet, self->forms);
  if (had_focus && !has_preview)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->preview)
    gtk_widget_set_visible (self->preview, has_preview);
  adw_leaflet_set_can_unfold (self->leaflet, !has_preview && !is_writing (self));
}

static void
on_writing_toggled (TsEditorPage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.leave-writing", is_writing (self));
  on_toggled (self);
  show_title (self);
  if (is_writing (self))
    ts_editor_page_show_form (self, self->passage_form);
}

static void
leave_writing (TsEditorPage *self)
{
  gtk_toggle_button_set_active (self->writing_button, FALSE);
}

static void
on_page_turned (TsEditorPage *self)
{
  if (adw_leaflet_get_visible_child (self->leaflet) != self->forms)
    gtk_toggle_button_set_active (self->preview_button, FALSE);
  if (adw_leaflet_get_visible_child (self->leaflet) != self->forms ||
      gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->passage_form))
    leave_writing (self);
}

static void
on_toggle (TsEditorPage *self, const char *action, GVariant *parameter)
{
  GtkToggleButton *button =
      g_str_has_suffix (action, "preview") ? self->preview_button : self->writing_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

void
ts_view_actions_install (GtkWidgetClass *klass)
{
  ts_action_install (klass, "editor.preview", NULL, on_toggle);
  ts_action_install (klass, "editor.writing-view", NULL, on_toggle);
  ts_action_install (klass, "editor.leave-writing", NULL, on_toggle);
}

void
ts_view_actions_attach (TsEditorPage *self)
{
  gtk_widget_set_layout_manager (self->halves, ts_halves_layout_new ());
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.leave-writing", FALSE);
  g_object_bind_property (self->writing_button, "active", self->passage_form, "text-alone",
                          G_BINDING_BIDIRECTIONAL);
  ts_signal_connect (self->writing_button, "toggled", on_writing_toggled, self);
  ts_signal_connect (self->preview_button, "toggled", on_toggled, self);
  ts_signal_connect (self->leaflet, "notify::visible-child", on_page_turned, self);
  ts_signal_connect (self->stack, "notify::visible-child", on_page_turned, self);
  ts_signal_connect (self->state, "changed", show_title, self);
}

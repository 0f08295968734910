/* Lists the names that fit under a field's cursor. GtkSourceView's own list would serve only its
 * views, and conditions are in entries. */
#include "app/compat.h"
#include "app/editor/field-private.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

static gboolean
is_listing (TsField *self)
{
  return self->popover && gtk_widget_get_visible (GTK_WIDGET (self->popover));
}

static void
stop (TsField *self)
{
  g_clear_handle_id (&self->completing, g_source_remove);
  ts_completion_clear (&self->completion);
  if (is_listing (self))
    gtk_popover_popdown (self->popover);
}

static const TsProposal *
get_proposal (TsField *self, GtkListBoxRow *row)
{
  return &g_array_index (self->completion.proposals, TsProposal, gtk_list_box_row_get_index (row));
}

static void
on_row_activated (TsField *self, GtkListBoxRow *row)
{
  g_autofree char *text = g_strdup (get_proposal (self, row)->text);

  stop (self);
  ts_input_replace (self->input, self->completion.start, self->completion.end, text);
  if (!g_str_has_suffix (text, "(") && !g_str_has_suffix (text, " "))
    stop (self);
}

static void
select_row (TsField *self, int index)
{
  int n = (int) self->completion.proposals->len;
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (index + n) % n);

  gtk_list_box_select_row (self->list, row);
  ts_compat_announce (self->input, get_proposal (self, row)->name);
}

static void
build_popover (TsField *self)
{
  g_autoptr (GtkBuilder) builder = ts_ui_load ("editor/completion.ui");

  self->popover = ts_ui_get (builder, "popover");
  self->list = ts_ui_get (builder, "list");
  ts_signal_connect (self->list, "row-activated", on_row_activated, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->popover));
}

static void
add_row (TsField *self, const TsProposal *proposal)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 18, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", proposal->name, "xalign", 0.0F,
                                     "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 24, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", proposal->kind, "css-classes",
                                     (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_list_box_append (self->list, GTK_WIDGET (box));
  ts_access_set_name (gtk_widget_get_parent (GTK_WIDGET (box)), proposal->name);
}

static void
show_list (TsField *self)
{
  GdkRectangle area = ts_input_locate (self->input, self->completion.start);
  graphene_point_t corner;

  if (!self->popover)
    build_popover (self);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (TS_EACH (const TsProposal, proposal, self->completion.proposals))
    add_row (self, proposal);

  if (gtk_widget_compute_point (self->input, GTK_WIDGET (self),
                                &GRAPHENE_POINT_INIT ((float) area.x, (float) area.y), &corner))
    gtk_popover_set_pointing_to (self->popover,
                                 &(GdkRectangle){ (int) corner.x, (int) corner.y, 1, area.height });
  select_row (self, 0);
  gtk_popover_popup (self->popover);
}

static void
complete (TsField *self)
{
  g_autofree char *text = ts_input_dup_text (self->input);
  gsize start, end;

  g_clear_handle_id (&self->completing, g_source_remove);
  ts_input_get_selection (self->input, &start, &end);
  if (start < end || !gtk_widget_get_focus_child (GTK_WIDGET (self)) ||
      !gtk_widget_get_mapped (self->input) || !ts_editor_state_get_document (self->state))
    {
      stop (self);
      return;
    }

  ts_completion_update (&self->completion, ts_editor_state_get_story (self->state), text, end);
  self->completion.is_asked = FALSE;
  if (self->completion.proposals->len > 0)
    show_list (self);
  else if (is_listing (self))
    gtk_popover_popdown (self->popover);
}

static gboolean
on_due (TsField *self)
{
  complete (self);
  return G_SOURCE_REMOVE;
}

/* An entry tells of a change before it moves its cursor. */
static void
on_changed (TsField *self)
{
  if (self->is_showing)
    stop (self);
  else if (!self->completing)
    self->completing = g_idle_add_full (G_PRIORITY_HIGH_IDLE, G_SOURCE_FUNC (on_due),
                                        g_object_ref (self), g_object_unref);
}

static void
on_cursor_moved (TsField *self)
{
  if (!self->completing && is_listing (self))
    stop (self);
}

static gboolean
on_key (TsField *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkListBoxRow *row;

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (self->completing)
    complete (self);
  row = is_listing (self) && !modifiers ? gtk_list_box_get_selected_row (self->list) : NULL;

  if (key == GDK_KEY_space && modifiers == GDK_CONTROL_MASK)
    {
      self->completion.is_asked = TRUE;
      complete (self);
    }
  else if (row && key == GDK_KEY_Escape)
    stop (self);
  else if (row && (key == GDK_KEY_Down || key == GDK_KEY_Up))
    select_row (self, gtk_list_box_row_get_index (row) + (key == GDK_KEY_Down ? 1 : -1));
  else if (row && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Tab))
    on_row_activated (self, row);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ts_field_attach_completion (TsField *self, GtkEventController *focus)
{
  GtkEventController *keys;

  self->completion.syntax = ts_field_get_syntax (self);
  self->completion.has_links = ts_field_has_links (self);
  if (self->completion.syntax == TS_SYNTAX_NONE)
    return;

  keys = g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  ts_signal_connect (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (GTK_WIDGET (self->row), keys);
  ts_signal_connect (self->holder, "changed", on_changed, self);
  ts_signal_connect (self->holder, "notify::cursor-position", on_cursor_moved, self);
  ts_signal_connect (focus, "leave", stop, self);
  ts_signal_connect (self->input, "unmap", stop, self);
}

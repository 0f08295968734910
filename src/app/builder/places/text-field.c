#include "app/builder/places/text-field.h"

#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

struct _TsTextField
{
  GtkBox parent_instance;

  TsSettlementView *view;
  TsWorkspace *workspace; /* the view's, or NULL while nothing may be typed */
  TsTyped typed;
  gboolean updating;
  guint resize_source;
  int found_height;
  guint frames_to_follow;

  GtkLabel *caption;
  GtkBox *row;
  GtkWidget *input; /* an entry or a text view, made when the field is first shown */
  GtkLabel *plain;  /* made when the players first see the field */
  GtkWidget *reroll;
  GtkLabel *error;
};

TS_DEFINE_TEMPLATE_TYPE (TsTextField, ts_text_field, GTK_TYPE_BOX)

enum
{
  PROP_LABEL = 1,
  PROP_REROLL_LABEL,
};

/* Whichever has the "text" property. */
static gpointer
get_holder (TsTextField *self)
{
  return GTK_IS_TEXT_VIEW (self->input)
             ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->input))
             : self->input;
}

static void
show_error (TsTextField *self, const GError *error)
{
  if (error && !g_str_equal (error->message, gtk_label_get_text (self->error)))
    ts_compat_announce (GTK_WIDGET (self), error->message);
  ts_rows_set_text (self->error, error ? error->message : NULL);
  if (error && GTK_IS_ENTRY (self->input))
    gtk_widget_add_css_class (self->input, "error");
  else
    gtk_widget_remove_css_class (self->input, "error");
}

static void
refresh (TsTextField *self)
{
  g_autofree char *text =
      ts_typed_dup_text (self->typed, ts_settlement_view_get_settlement (self->view));
  g_autofree char *shown = NULL;

  g_object_get (get_holder (self), "text", &shown, NULL);
  self->updating = TRUE;
  if (!g_str_equal (text, shown))
    g_object_set (get_holder (self), "text", text, NULL);
  self->updating = FALSE;
  show_error (self, NULL);
}

static void
on_typed (TsTextField *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (self->updating || !self->workspace)
    return;

  g_object_get (get_holder (self), "text", &text, NULL);
  ts_workspace_type (self->workspace, self->typed, text, &error);
  show_error (self, error);
}

/* A long text that was refused stays, with the reason, so that it can be mended. */
static void
finish (TsTextField *self)
{
  if (!self->workspace || !ts_workspace_is_typing (self->workspace, self->typed) ||
      (!ts_typed_is_one_line (self->typed) && gtk_widget_get_visible (GTK_WIDGET (self->error))))
    return;

  ts_workspace_end_typing (self->workspace);
  refresh (self);
}

/* A glance at another window does not finish a half-typed name. */
static void
on_leave (TsTextField *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!focus || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    finish (self);
}

static void
resize (TsTextField *self)
{
  self->resize_source = 0;
  gtk_widget_queue_resize (self->input);
}

/* A text view learns its height in the middle of a layout, too late for that layout to use it. */
static void
on_height_found (TsTextField *self, GtkAdjustment *adjustment)
{
  int height = (int) gtk_adjustment_get_upper (adjustment);

  if (self->view && !self->resize_source && height != self->found_height)
    self->resize_source = g_idle_add_once ((GSourceOnceFunc) resize, self);
  self->found_height = height;
}

static gboolean
follow_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsTextField *self = TS_TEXT_FIELD (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  GdkRectangle cursor;

  if (--self->frames_to_follow > 0)
    return G_SOURCE_CONTINUE;

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (self->input), NULL, &cursor, NULL);
  if (scroller && gtk_widget_compute_bounds (self->input, scroller, &bounds))
    {
      GtkAdjustment *adjustment =
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y + cursor.y;

      gtk_adjustment_clamp_page (adjustment, top, top + 2 * cursor.height);
    }
  return G_SOURCE_REMOVE;
}

/* The form scrolls, not the text view, which may take a few frames to grow. */
static void
on_cursor_moved (TsTextField *self)
{
  if (self->updating || !gtk_widget_is_focus (self->input))
    return;

  if (self->frames_to_follow == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_cursor, NULL, NULL);
  self->frames_to_follow = 3;
}

static void
on_reroll (TsTextField *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.reroll-text", "(uu)",
                              (guint) self->typed.part, self->typed.id);
}

static void
add_entry (TsTextField *self)
{
  self->input = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, "max-width-chars",
                              12, "enable-undo", FALSE, "truncate-multiline", TRUE, NULL);
  g_signal_connect_swapped (self->input, "activate", G_CALLBACK (finish), self);
  gtk_box_prepend (self->row, self->input);
}

static void
add_text_view (TsTextField *self)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/text-view.ui");

  self->input = ts_ui_get (ui, "view");
  ts_signal_connect (get_holder (self), "notify::cursor-position", on_cursor_moved, self);
  ts_signal_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->input)), "changed",
                     on_height_found, self);
  gtk_box_prepend (self->row, ts_ui_get (ui, "frame"));
}

static void
show_plain (TsTextField *self)
{
  g_autofree char *text =
      ts_typed_dup_text (self->typed, ts_settlement_view_get_settlement (self->view));

  if (!self->plain)
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/plain-text.ui");

      self->plain = ts_ui_get (ui, "text");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->plain));
    }
  ts_rows_set_text (self->plain, text);
}

void
ts_text_field_show (TsTextField *self, TsSettlementView *view, TsTyped typed)
{
  TsWorkspace *workspace = ts_settlement_view_get_workspace (view);
  gboolean is_plain = ts_settlement_view_is_for_players (view);

  if (!self->input)
    {
      (ts_typed_is_one_line (typed) ? add_entry : add_text_view) (self);
      ts_access_set_name (self->input, gtk_label_get_text (self->caption));
      ts_signal_connect (get_holder (self), "changed", on_typed, self);
    }

  if (self->typed.id != typed.id && ts_workspace_is_typing (workspace, self->typed))
    ts_workspace_end_typing (workspace);

  g_set_object (&self->view, view);
  self->workspace = is_plain ? NULL : workspace;
  self->typed = typed;
  if (!ts_workspace_is_typing (workspace, typed))
    refresh (self);

  if (is_plain)
    show_plain (self);
  else if (self->plain)
    ts_rows_set_text (self->plain, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->row), !is_plain);
  gtk_widget_set_visible (GTK_WIDGET (self), !is_plain || *gtk_label_get_text (self->plain));
}

void
ts_text_field_set_locked (TsTextField *self, gboolean is_locked)
{
  gtk_widget_set_sensitive (self->reroll, !is_locked);
}

gboolean
ts_text_field_focus (TsTextField *self)
{
  return self->workspace && gtk_widget_grab_focus (self->input);
}

static void
ts_text_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsTextField *self = TS_TEXT_FIELD (object);
  const char *text = g_value_get_string (value);

  if (id == PROP_LABEL)
    gtk_label_set_text (self->caption, text);
  else
    {
      g_object_set (self->reroll, "tooltip-text", text, "visible", TRUE, NULL);
      ts_access_set_name (self->reroll, text);
    }
}

static void
ts_text_field_dispose (GObject *object)
{
  g_clear_handle_id (&TS_TEXT_FIELD (object)->resize_source, g_source_remove);
  TS_TEXT_FIELD (object)->workspace = NULL;
  g_clear_object (&TS_TEXT_FIELD (object)->view);
  G_OBJECT_CLASS (ts_text_field_parent_class)->dispose (object);
}

static void
ts_text_field_class_init (TsTextFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ts_text_field_set_property;
  G_OBJECT_CLASS (klass)->dispose = ts_text_field_dispose;
  ts_property_install (klass, PROP_LABEL, string, "label", NULL, G_PARAM_WRITABLE);
  ts_property_install (klass, PROP_REROLL_LABEL, string, "reroll-label", NULL, G_PARAM_WRITABLE);

  TS_TEMPLATE_SET (klass, "builder/places/text-field.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTextField, caption, row, reroll, error);
  TS_TEMPLATE_CALLBACKS (klass, on_leave, on_reroll);
}

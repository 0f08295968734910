#include "app/widgets/access.h"

#define FOCUS_OFFSET g_quark_from_static_string ("ts-focus-offset")

void
ts_access_tab_through_children (gpointer klass)
{
  GtkWidgetClass *box_class = g_type_class_ref (GTK_TYPE_BOX);

  GTK_WIDGET_CLASS (klass)->focus = box_class->focus;
  g_type_class_unref (box_class);
}

static gboolean
focus_member (GtkWidget *self)
{
  gpointer offset = g_type_get_qdata (G_OBJECT_TYPE (self), FOCUS_OFFSET);
  GtkWidget *member = G_STRUCT_MEMBER (GtkWidget *, self, GPOINTER_TO_SIZE (offset));

  return member && gtk_widget_grab_focus (member);
}

void
ts_access_pass_focus (gpointer klass, gsize offset)
{
  g_type_set_qdata (G_TYPE_FROM_CLASS (klass), FOCUS_OFFSET, GSIZE_TO_POINTER (offset));
  GTK_WIDGET_CLASS (klass)->grab_focus = focus_member;
}

void
ts_access_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *
ts_access_new_icon_button (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, NULL);

  if (action)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  ts_access_set_name (button, name);
  return button;
}

void
ts_access_name_drop_down (GtkDropDown *drop_down)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (drop_down));
  g_autoptr (GList) captions = gtk_widget_list_mnemonic_labels (GTK_WIDGET (drop_down));

  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  captions ? captions->data : drop_down, NULL, -1);
}

static void
capture_typing (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (widget),
                                             gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    capture_typing (child);
}

void
ts_access_search_as_typed (GtkDropDown *drop_down)
{
  capture_typing (GTK_WIDGET (drop_down));
}

static void
append_labels (GString *name, GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  if (!gtk_widget_get_visible (widget))
    return;
  if (*text)
    g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "", text);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    append_labels (name, child);
}

void
ts_access_name_row (GtkWidget *child)
{
  g_autoptr (GString) name = g_string_new (NULL);

  append_labels (name, child);
  if (gtk_widget_get_parent (child))
    ts_access_set_name (gtk_widget_get_parent (child), name->str);
}

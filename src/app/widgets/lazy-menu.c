#include "app/widgets/lazy-menu.h"

typedef struct
{
  const char *id;
  const char *custom_id;
  GType custom_type;
} LazyMenu;

GMenu *
ts_lazy_menu_get_model (const char *id)
{
  static GtkBuilder *menus;

  if (!menus)
    menus = gtk_builder_new_from_resource ("/org/talestead/Talestead/menus.ui");
  return G_MENU (gtk_builder_get_object (menus, id));
}

static void
build (GtkMenuButton *button, gpointer data)
{
  const LazyMenu *self = data;

  if (gtk_menu_button_get_popover (button))
    return;

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (ts_lazy_menu_get_model (self->id)));
  if (self->custom_id)
    gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                g_object_new (self->custom_type, NULL), self->custom_id);
}

void
ts_lazy_menu_attach (GtkMenuButton *button, const char *id, const char *custom_id,
                     GType custom_type)
{
  LazyMenu *self = g_new (LazyMenu, 1);

  *self = (LazyMenu){ g_intern_string (id), g_intern_string (custom_id), custom_type };
  gtk_menu_button_set_create_popup_func (button, build, self, g_free);
}

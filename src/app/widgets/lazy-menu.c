#include "app/widgets/lazy-menu.h"

typedef struct
{
  GMenuModel *menu;
  const char *custom_id;
  GType custom_type;
} LazyMenu;

static void
lazy_menu_free (gpointer data)
{
  g_object_unref (((LazyMenu *) data)->menu);
  g_free (data);
}

static void
build (GtkMenuButton *button, gpointer data)
{
  const LazyMenu *self = data;

  if (gtk_menu_button_get_popover (button))
    return;

  gtk_menu_button_set_menu_model (button, self->menu);
  if (self->custom_id)
    gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                g_object_new (self->custom_type, NULL), self->custom_id);
}

void
ts_lazy_menu_attach (GtkMenuButton *button, GMenuModel *menu, const char *custom_id,
                     GType custom_type)
{
  LazyMenu *self = g_new (LazyMenu, 1);

  *self = (LazyMenu){ g_object_ref (menu), g_intern_string (custom_id), custom_type };
  gtk_menu_button_set_create_popup_func (button, build, self, lazy_menu_free);
}

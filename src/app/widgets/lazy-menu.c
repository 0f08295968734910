#include "app/widgets/lazy-menu.h"

#include "app/widgets/template.h"
#include "base/shorthand.h"

typedef struct
{
  const char *id;
  const char *controls;
} LazyMenu;

GMenu *
ts_lazy_menu_get_model (const char *id)
{
  static GtkBuilder *menus;

  if (!menus)
    menus = ts_ui_load ("menus.ui");
  return ts_ui_get (menus, id);
}

/* A menu that is closed in a submenu turns back to its first page, and takes the focus there. */
static void
return_focus (GtkWidget *popover, GtkWidget *button)
{
  GtkRoot *window = gtk_widget_get_root (button);
  GtkWidget *focus = window ? gtk_root_get_focus (window) : NULL;

  if (focus && gtk_widget_is_ancestor (focus, popover))
    gtk_widget_grab_focus (button);
}

static void
build (GtkMenuButton *button, gpointer data)
{
  const LazyMenu *self = data;

  if (gtk_menu_button_get_popover (button))
    return;

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (ts_lazy_menu_get_model (self->id)));
  g_signal_connect_after (gtk_menu_button_get_popover (button), "hide", G_CALLBACK (return_focus),
                          button);
  if (self->controls)
    {
      g_autoptr (GtkBuilder) ui = gtk_builder_new_from_resource (self->controls);

      gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                  ts_ui_get (ui, "controls"), "controls");
    }
}

void
ts_lazy_menu_attach (GtkMenuButton *button, const char *id, const char *controls)
{
  LazyMenu *self = TS_NEW (LazyMenu, g_intern_string (id), g_intern_string (controls));

  gtk_menu_button_set_create_popup_func (button, build, self, g_free);
}

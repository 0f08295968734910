#include "app/help/help-window.h"

#include <glib/gi18n.h>

#include "app/help/help-page.h"
#include "app/widgets/access.h"
#include "app/widgets/actions.h"
#include "app/widgets/template.h"
#include "base/shorthand.h"

typedef struct
{
  char *name;
  double scrolled;
} Visit;

struct _TsHelpWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *heading;
  GMenu *contents;
  AdwToastOverlay *toasts;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  GArray *visits;    /* the last is on show */
  GtkWidget *anchor; /* to scroll to once it is laid out */
  guint scrolling;
};

G_DEFINE_FINAL_TYPE (TsHelpWindow, ts_help_window, ADW_TYPE_APPLICATION_WINDOW)

static void
visit_clear (Visit *visit)
{
  g_free (visit->name);
}

static Visit *
get_visit (TsHelpWindow *self)
{
  return self->visits->len > 0 ? &g_array_index (self->visits, Visit, self->visits->len - 1) : NULL;
}

static gboolean
scroll_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsHelpWindow *self = TS_HELP_WINDOW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (adw_clamp_get_child (self->clamp)) == 0)
    return G_SOURCE_CONTINUE;

  if (self->anchor && gtk_widget_compute_bounds (self->anchor, GTK_WIDGET (self->clamp), &bounds))
    get_visit (self)->scrolled = bounds.origin.y - bounds.size.height;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            get_visit (self)->scrolled);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void
show_visit (TsHelpWindow *self, const char *anchor)
{
  g_autofree char *title = ts_help_page_dup_title (get_visit (self)->name);
  GtkWidget *page = ts_help_page_new (get_visit (self)->name);

  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  adw_clamp_set_child (self->clamp, page);
  adw_window_title_set_subtitle (self->heading, title);
  ts_access_set_name (self->scroller, title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->visits->len > 1);

  self->anchor = anchor ? ts_help_page_find (page, anchor) : NULL;
  if (!self->scrolling)
    self->scrolling =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_when_laid_out, NULL, NULL);
}

void
ts_help_window_open (TsHelpWindow *self, const char *target)
{
  g_auto (GStrv) parts = g_strsplit (target, "#", 2);
  Visit *last = get_visit (self);
  const char *name = *target == '#' && last ? last->name : parts[0];
  g_autofree char *title = name ? ts_help_page_dup_title (name) : NULL;

  /* Asking again for the page that is open keeps the reader's place in it. */
  if (!title || (last && !parts[1] && g_str_equal (name, last->name)))
    return;

  if (last)
    last->scrolled =
        gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
  TS_APPEND (self->visits, Visit, g_strdup (name));
  show_visit (self, parts[1]);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *target)
{
  /* The label whose link this is must outlive its own signal. */
  GtkWidget *page = adw_clamp_get_child (TS_HELP_WINDOW (widget)->clamp);

  if (page)
    g_idle_add_once (g_object_unref, g_object_ref (page));
  ts_help_window_open (TS_HELP_WINDOW (widget), g_variant_get_string (target, NULL));
}

static void
on_back (TsHelpWindow *self, const char *action, GVariant *parameter)
{
  g_array_set_size (self->visits, self->visits->len - 1);
  show_visit (self, NULL);
}

static void
on_copied (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwToast *toast = adw_toast_new (_ ("Example copied"));

  adw_toast_set_timeout (toast, 2);
  adw_toast_overlay_add_toast (TS_HELP_WINDOW (widget)->toasts, toast);
}

static void
add_contents (TsHelpWindow *self, const char *const *names)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (; *names; names++)
    {
      g_autofree char *title = ts_help_page_dup_title (*names);
      g_autofree char *action = g_strconcat ("help.open::", *names, NULL);

      g_menu_append (section, title, action);
    }
  g_menu_append_section (self->contents, NULL, G_MENU_MODEL (section));
}

TS_DEFINE_FINALIZE (TsHelpWindow, ts_help_window, visits, g_array_unref)

static void
ts_help_window_class_init (TsHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_help_window_finalize;
  ts_action_install (klass, "help.open", "s", on_open);
  ts_action_install (klass, "help.back", NULL, on_back);
  ts_action_install (klass, "help.copied", NULL, on_copied);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  TS_TEMPLATE_SET (klass, "help/help-window.ui");
  TS_TEMPLATE_CHILDREN (klass, TsHelpWindow, heading, contents, toasts, scroller, clamp);
}

static void
ts_help_window_init (TsHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->visits = TS_ARRAY_NEW (Visit, visit_clear);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", FALSE);

  add_contents (self,
                (const char *[]){ "reading.md", "writing-stories.md", "editing.md", "checking.md",
                                  "web.md", "importing.md", "story-format.md", NULL });
  add_contents (self, (const char *[]){ "builder.md", "settlements.md", "tables.md", "words.md",
                                        "handouts.md", NULL });
}

#include "app/reader/problems-button.h"

#include <glib/gi18n.h>

#include "app/reader/problem-row.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "document/problem-list.h"

struct _TsProblemsButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *count;
  GtkLabel *heading;
  GtkListView *list;

  TsProblems *problems;
};

G_DEFINE_FINAL_TYPE (TsProblemsButton, ts_problems_button, ADW_TYPE_BIN)

/* A list view builds hundreds of rows as soon as it has a model, so it gets one only on opening. */
static void
fill_list (GtkMenuButton *button, gpointer data)
{
  TsProblemsButton *self = data;
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (ts_problem_list_new (self->problems));

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

static void
show_count (TsProblemsButton *self, guint n)
{
  g_autofree char *count = n < 100 ? g_strdup_printf ("%u", n) : g_strdup ("99+");
  g_autofree char *heading = g_strdup_printf (ngettext ("%u Problem", "%u Problems", n), n);

  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->heading, heading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, heading, -1);
  gtk_image_set_from_icon_name (self->icon, ts_problems_count_errors (self->problems) > 0
                                                ? "dialog-error-symbolic"
                                                : "dialog-warning-symbolic");
}

void
ts_problems_button_set_problems (TsProblemsButton *self, TsProblems *problems)
{
  guint n = problems ? ts_problems_get_length (problems) + ts_problems_count_omitted (problems) : 0;

  if (problems == self->problems)
    return;

  g_clear_pointer (&self->problems, ts_problems_unref);
  self->problems = problems ? ts_problems_ref (problems) : NULL;

  if (n == 0)
    gtk_menu_button_popdown (self->button);
  else
    show_count (self, n);
  gtk_widget_set_visible (GTK_WIDGET (self), n > 0);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->list)))
    fill_list (self->button, self);
}

void
ts_problems_button_popup (TsProblemsButton *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->button);
}

static void
on_row_button (GtkWidget *button, GtkListItem *item)
{
  g_autoptr (GtkWidget) self =
      g_object_ref (gtk_widget_get_ancestor (button, TS_TYPE_PROBLEMS_BUTTON));
  g_autofree char *node =
      g_strdup (ts_problem_item_get_problem (gtk_list_item_get_item (item))->node);
  gboolean edits = gtk_widget_get_next_sibling (button) == NULL;
  guint position = gtk_list_item_get_position (item);

  gtk_menu_button_popdown (TS_PROBLEMS_BUTTON (self)->button);
  if (edits)
    gtk_widget_activate_action (self, "win.edit-passage", "s", node);
  else
    gtk_widget_activate_action (self, "win.show-route", "u", position);
}

static void
on_setup_row (GtkListItemFactory *factory, GtkListItem *item)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("reader/problem-item.ui");

  g_signal_connect_object (ts_ui_get (ui, "show"), "clicked", G_CALLBACK (on_row_button), item, 0);
  g_signal_connect_object (ts_ui_get (ui, "edit"), "clicked", G_CALLBACK (on_row_button), item, 0);
  gtk_list_item_set_child (item, ts_ui_get (ui, "item"));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  const TsProblem *problem = ts_problem_item_get_problem (gtk_list_item_get_item (item));
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *buttons = gtk_widget_get_last_child (box);

  ts_problem_row_set_problem (TS_PROBLEM_ROW (gtk_widget_get_first_child (box)), problem);
  gtk_widget_set_visible (buttons, problem->node != NULL);
  gtk_widget_set_visible (gtk_widget_get_first_child (buttons), problem->route != NULL);
  ts_access_name_row (box);
}

TS_DEFINE_FINALIZE (TsProblemsButton, ts_problems_button, problems, ts_problems_unref)

static void
ts_problems_button_class_init (TsProblemsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_problems_button_finalize;
  TS_TEMPLATE_USES (TS_TYPE_PROBLEM_ROW);
  TS_TEMPLATE_SET (klass, "reader/problems-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsProblemsButton, button, icon, count, heading, list);
  TS_TEMPLATE_CALLBACKS (klass, on_setup_row, on_bind_row);
}

static void
ts_problems_button_init (TsProblemsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, fill_list, self, NULL);
}

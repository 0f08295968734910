#include "app/builder/places/rows.h"

#include "app/widgets/access.h"
#include "app/widgets/reveal.h"

#define MAX_SHOWN_CHARS 1500

static guint
get_id (GtkListBoxRow *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "id"));
}

static void
on_selected (GtkListBox *list, GtkListBoxRow *row, const char *action)
{
  if (row)
    gtk_widget_activate_action (GTK_WIDGET (list), action, "(ub)", get_id (row), FALSE);
}

static void
on_activated (GtkListBox *list, GtkListBoxRow *row, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (list), action, "(ub)", get_id (row), TRUE);
}

void
ts_rows_attach (GtkListBox *list, const char *action)
{
  g_signal_connect (list, "row-selected", G_CALLBACK (on_selected), (gpointer) action);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_activated), (gpointer) action);
}

gpointer
ts_rows_get (GtkListBox *list, guint index, GType type, guint id)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);

  if (!row)
    {
      row = g_object_new (type, NULL);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  g_object_set_data (G_OBJECT (row), "id", GUINT_TO_POINTER (id));
  return row;
}

void
ts_rows_finish (GtkListBox *list, guint n_rows, guint selected)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) n_rows)))
    gtk_list_box_remove (list, GTK_WIDGET (row));

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    if (get_id (row) == selected && gtk_widget_get_visible (GTK_WIDGET (row)))
      break;
  if (row == gtk_list_box_get_selected_row (list))
    return;

  gtk_list_box_select_row (list, row);
  if (row)
    ts_reveal_soon (GTK_WIDGET (row));
}

void
ts_rows_set_text (GtkLabel *label, const char *text)
{
  g_autoptr (GString) shown = g_string_new (text);

  if (g_utf8_strlen (shown->str, -1) > MAX_SHOWN_CHARS)
    g_string_append (
        g_string_truncate (shown,
                           g_utf8_offset_to_pointer (shown->str, MAX_SHOWN_CHARS) - shown->str),
        "…");
  if (!g_str_equal (shown->str, gtk_label_get_text (label)))
    gtk_label_set_text (label, shown->str);
  gtk_widget_set_visible (GTK_WIDGET (label), shown->len > 0);
}

void
ts_rows_set_part (GtkLabel *label, const TsSettlement *settlement, TsPart part, guint id)
{
  g_autofree char *text = ts_settlement_dup_text (settlement, part, id);

  ts_rows_set_text (label, text);
}

void
ts_rows_set_name (GtkWidget *row, const char *name)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (row), "spoken"), name) == 0)
    return;

  g_object_set_data_full (G_OBJECT (row), "spoken", g_strdup (name), g_free);
  ts_access_set_name (row, name);
}

void
ts_rows_set_colour (GtkWidget *widget, const TsPlace *place)
{
  for (TsSize table = 0; table < TS_N_SIZES; table++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "table-%d", (int) table);
      if (place->origin != TS_ORIGIN_CUSTOM && place->table == table)
        gtk_widget_add_css_class (widget, name);
      else
        gtk_widget_remove_css_class (widget, name);
    }
}

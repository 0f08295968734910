#include "app/builder/places/rows.h"

#include "app/widgets/access.h"
#include "app/widgets/reveal.h"

#define MAX_SHOWN_CHARS 1500

static TsThing
get_thing (GtkListBoxRow *row)
{
  return (TsThing){ GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "kind")),
                    GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "id")) };
}

static void
on_chosen (GtkListBox *list, GtkListBoxRow *row, gpointer opens)
{
  if (row)
    gtk_widget_activate_action (GTK_WIDGET (list), "win.select", "(uub)", get_thing (row).kind,
                                get_thing (row).id, GPOINTER_TO_INT (opens));
}

void
ts_rows_attach (GtkListBox *list)
{
  g_signal_connect (list, "row-selected", G_CALLBACK (on_chosen), GINT_TO_POINTER (FALSE));
  g_signal_connect (list, "row-activated", G_CALLBACK (on_chosen), GINT_TO_POINTER (TRUE));
}

gpointer
ts_rows_get (GtkListBox *list, guint index, GType type, TsThing thing)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);

  if (!row)
    {
      row = g_object_new (type, NULL);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  g_object_set_data (G_OBJECT (row), "kind", GUINT_TO_POINTER (thing.kind));
  g_object_set_data (G_OBJECT (row), "id", GUINT_TO_POINTER (thing.id));
  return row;
}

void
ts_rows_finish (GtkListBox *list, guint n_rows, TsThing selected)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) n_rows)))
    gtk_list_box_remove (list, GTK_WIDGET (row));

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    if (get_thing (row).kind == selected.kind && get_thing (row).id == selected.id &&
        gtk_widget_get_visible (GTK_WIDGET (row)))
      break;
  if (row == gtk_list_box_get_selected_row (list))
    return;

  gtk_list_box_select_row (list, row);
  if (row)
    ts_reveal_soon (GTK_WIDGET (row));
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *text = g_object_get_data (G_OBJECT (row), "heading");

  if (before && g_object_get_data (G_OBJECT (before), "heading") == text)
    {
      gtk_list_box_row_set_header (row, NULL);
      return;
    }
  if (!gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
        row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                           (const char *[]){ "era-heading", "caption-heading", "dim-label", NULL },
                           NULL));
  ts_rows_set_text (GTK_LABEL (gtk_list_box_row_get_header (row)), text);
}

void
ts_rows_use_headings (GtkListBox *list)
{
  gtk_list_box_set_header_func (list, update_heading, NULL, NULL);
}

void
ts_rows_set_heading (gpointer row, const char *text)
{
  g_object_set_data (row, "heading", (gpointer) text);
}

gboolean
ts_rows_activate_first (GtkListBox *list)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (row)))
      return gtk_widget_activate (GTK_WIDGET (row));
  return FALSE;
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

#include "app/builder/tables/table-view.h"

#include "app/builder/tables/table-row.h"
#include "settlement/odds.h"

typedef struct
{
  TsTableSpot spot;
  guint number;
} Line;

typedef struct
{
  TsTableSet *set;
  TsSize size;
  TsOdds odds;
  gboolean is_preview;
  GArray *lines;        /* Line */
  GtkStringList *slots; /* an empty item for each line */
  GPtrArray *bound;     /* GtkListItem, not referenced */
} View;

static View *
get_view (gpointer list)
{
  return g_object_get_data (G_OBJECT (gtk_list_view_get_factory (list)), "ts-view");
}

static void
view_free (View *view)
{
  g_clear_pointer (&view->set, ts_table_set_unref);
  g_array_unref (view->lines);
  g_object_unref (view->slots);
  g_ptr_array_unref (view->bound);
  g_free (view);
}

static void
paint (GtkListItem *item, View *view)
{
  TsTableRow *row = TS_TABLE_ROW (gtk_list_item_get_child (item));
  guint position = gtk_list_item_get_position (item);
  const TsEntry *entry;
  const Line *line;

  if (!view->set || position >= view->lines->len)
    return;

  line = &g_array_index (view->lines, Line, position);
  if (line->spot.index < 0)
    {
      ts_table_row_show_heading (row, view->set, line->spot.size);
      return;
    }
  entry = ts_table_get (view->set->tables[line->spot.size], line->spot.index);
  ts_table_row_show_entry (row, line->spot.size, entry, line->number,
                           view->is_preview
                               ? (double) entry->faces /
                                     ts_table_count_faces (view->set->tables[line->spot.size])
                               : ts_odds_get_chance (&view->odds, line->spot.size, entry->faces));
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (TS_TYPE_TABLE_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, View *view)
{
  g_ptr_array_add (view->bound, item);
  paint (item, view);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item, View *view)
{
  g_ptr_array_remove_fast (view->bound, item);
}

void
ts_table_view_attach (GtkListView *list)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSingleSelection) selection = NULL;
  View *view = TS_NEW (View, .lines = TS_ARRAY_NEW (Line, NULL),
                       .slots = gtk_string_list_new (NULL), .bound = g_ptr_array_new ());

  g_object_set_data_full (G_OBJECT (factory), "ts-view", view, (GDestroyNotify) view_free);
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), view);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), view);

  selection = gtk_single_selection_new (G_LIST_MODEL (g_object_ref (view->slots)));
  gtk_list_view_set_factory (list, factory);
  gtk_list_view_set_model (list, GTK_SELECTION_MODEL (selection));
}

static void
list_lines (View *view)
{
  g_array_set_size (view->lines, 0);
  for (TsSize size = 0; view->set && size < TS_N_SIZES; size++)
    {
      const TsTable *table = view->set->tables[size];
      Line line = { { size, -1 }, ts_table_set_count_below (view->set, size) + 1 };

      if (view->is_preview && view->set->built_in[size])
        continue;
      g_array_append_val (view->lines, line);
      while (++line.spot.index < (int) ts_table_get_length (table))
        {
          g_array_append_val (view->lines, line);
          line.number += ts_table_get (table, line.spot.index)->faces;
        }
    }
}

static void
show (View *view, TsTableSet *set)
{
  g_autoptr (TsTableSet) old = view->set;
  guint before = view->lines->len;
  g_autofree const char **added = NULL;
  guint kept;

  view->set = set ? ts_table_set_ref (set) : NULL;
  if (set != old)
    list_lines (view);
  if (set && !view->is_preview && (set != old || view->odds.size != view->size))
    view->odds = ts_odds_for_size (set, view->size);

  kept = MIN (before, view->lines->len);
  added = g_new0 (const char *, view->lines->len - kept + 1);
  for (guint i = kept; i < view->lines->len; i++)
    added[i - kept] = "";
  gtk_string_list_splice (view->slots, kept, before - kept, added);
  for (guint i = 0; i < view->bound->len; i++)
    paint (view->bound->pdata[i], view);
}

void
ts_table_view_show (GtkListView *list, const TsSettlement *settlement)
{
  get_view (list)->size = settlement->size;
  show (get_view (list), settlement->tables);
}

void
ts_table_view_preview (GtkListView *list, TsTableSet *set)
{
  get_view (list)->is_preview = TRUE;
  show (get_view (list), set);
}

TsTableSpot
ts_table_view_get_selected (GtkListView *list)
{
  const GArray *lines = get_view (list)->lines;
  guint position =
      gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)));

  return position < lines->len ? g_array_index (lines, Line, position).spot
                               : (TsTableSpot){ TS_SIZE_THORP, -1 };
}

void
ts_table_view_select (GtkListView *list, TsTableSpot spot)
{
  View *view = get_view (list);
  guint position = spot.index + 1;

  for (TsSize size = 0; size < spot.size; size++)
    position += 1 + ts_table_get_length (view->set->tables[size]);
  gtk_single_selection_set_selected (GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)),
                                     position);
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", position);
  for (guint i = 0; i < view->bound->len; i++)
    if (gtk_list_item_get_position (view->bound->pdata[i]) == position)
      {
        gtk_widget_grab_focus (
            gtk_widget_get_parent (gtk_list_item_get_child (view->bound->pdata[i])));
        break;
      }
}

#include "app/editor/map-list.h"

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"

#define MAX_SHOWN_ID 40

struct _TsMapList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GtkStringList *ids;

  const TsMarkedMap *map;
  GPtrArray *bound; /* the GtkListItems that show a passage */
  gboolean is_following;
};

G_DEFINE_FINAL_TYPE (TsMapList, ts_map_list, ADW_TYPE_BIN)

static guint
find_node (TsMapList *self, const char *id)
{
  return self->map && id ? ts_story_find (self->map->layout->outline->story, id) : TS_NO_NODE;
}

static void
set_text (GtkWidget *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, *text != '\0');
}

static void
fill_row (TsMapList *self, GtkListItem *item)
{
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  guint node = find_node (self, id);
  const TsOutlineNode *outline;
  g_autofree char *short_id = ts_words_shorten (id, MAX_SHOWN_ID);
  g_autofree char *marks = NULL;
  g_autofree char *details = NULL;
  g_autofree char *name = NULL;

  if (node == TS_NO_NODE)
    return;
  outline = &self->map->layout->outline->nodes[node];
  marks = ts_marked_map_describe (self->map, node);
  details = !outline->label_has_id && !g_str_equal (id, outline->label)
                ? g_strconcat (short_id, *marks ? " · " : "", marks, NULL)
                : g_strdup (marks);
  name = g_strconcat (outline->label, *details ? ", " : "", details, NULL);

  set_text (gtk_widget_get_first_child (row), outline->label);
  set_text (gtk_widget_get_last_child (row), details);
  gtk_widget_set_css_classes (gtk_widget_get_last_child (row),
                              (const char *[]){ "caption",
                                                self->map->flags[node] & TS_FLAG_ERROR ? "error"
                                                : self->map->flags[node] & TS_FLAG_WARNING
                                                    ? "warning"
                                                    : "dim-label",
                                                NULL });
  if (gtk_widget_get_parent (row))
    ts_access_set_name (gtk_widget_get_parent (row), name);
}

static void
on_setup (TsMapList *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("editor/map-row.ui");

  gtk_list_item_set_child (item, ts_ui_get (ui, "row"));
}

static void
on_bind (TsMapList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill_row (self, item);
}

static void
on_unbind (TsMapList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
emit_for_row (TsMapList *self, const char *signal, guint position)
{
  guint node = find_node (self, gtk_string_list_get_string (self->ids, position));

  if (node != TS_NO_NODE && !self->is_following)
    g_signal_emit_by_name (self, signal, node);
}

static void
on_selection_changed (TsMapList *self)
{
  emit_for_row (self, "picked", gtk_single_selection_get_selected (self->selection));
}

static void
on_activate (TsMapList *self, guint position)
{
  emit_for_row (self, "activated", position);
}

/* Replaces only the rows between those that are the same, which keeps the scroll and the focus. */
static void
splice_ids (GtkStringList *list, GPtrArray *ids)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (list)), n_new = ids->len;
  guint first = 0;

  while (first < MIN (n_old, n_new) &&
         g_str_equal (gtk_string_list_get_string (list, first), ids->pdata[first]))
    first++;
  for (; first < MIN (n_old, n_new) &&
         g_str_equal (gtk_string_list_get_string (list, n_old - 1), ids->pdata[n_new - 1]);
       n_old--)
    n_new--;

  g_ptr_array_insert (ids, (int) n_new, NULL);
  gtk_string_list_splice (list, first, n_old - first, (const char *const *) ids->pdata + first);
}

/* Only while it is on show: a hidden list would cost each keystroke its rows. */
static void
follow_map (TsMapList *self)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  guint selected = GTK_INVALID_LIST_POSITION;

  if (!self->map || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  for (guint node = 0; node < self->map->layout->outline->n_nodes; node++)
    {
      if (self->map->flags[node] & TS_FLAG_PASSED_OVER)
        continue;
      if (node == self->map->selected)
        selected = ids->len;
      g_ptr_array_add (ids, (gpointer) ts_story_get_id (self->map->layout->outline->story, node));
    }
  gtk_stack_set_visible_child_name (self->stack, ids->len > 0 ? "rows" : "empty");

  self->is_following = TRUE;
  splice_ids (self->ids, ids);
  gtk_single_selection_set_selected (self->selection, selected);
  self->is_following = FALSE;
  for (guint i = 0; i < self->bound->len; i++)
    fill_row (self, self->bound->pdata[i]);
}

void
ts_map_list_set_map (TsMapList *self, const TsMarkedMap *map)
{
  self->map = map;
  follow_map (self);
}

void
ts_map_list_reveal_selected (TsMapList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_mapped (self->view))
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

void
ts_map_list_focus (TsMapList *self)
{
  ts_map_list_reveal_selected (self);
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_selected (self->bound->pdata[i]) &&
        gtk_widget_grab_focus (
            gtk_widget_get_parent (gtk_list_item_get_child (self->bound->pdata[i]))))
      return;
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
ts_map_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ts_map_list_parent_class)->map (widget);
  follow_map (TS_MAP_LIST (widget));
  ts_map_list_reveal_selected (TS_MAP_LIST (widget));
}

TS_DEFINE_FINALIZE (TsMapList, ts_map_list, bound, g_ptr_array_unref)

static void
ts_map_list_class_init (TsMapListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_map_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = ts_map_list_map;

  ts_signal_new (klass, "picked", 1, G_TYPE_UINT);
  ts_signal_new (klass, "activated", 1, G_TYPE_UINT);

  TS_TEMPLATE_SET (klass, "editor/map-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsMapList, stack, view, selection, ids);
  TS_TEMPLATE_CALLBACKS (klass, on_setup, on_bind, on_unbind, on_selection_changed, on_activate);
}

static void
ts_map_list_init (TsMapList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

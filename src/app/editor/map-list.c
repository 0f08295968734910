#include "app/editor/map-list.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"

#define MAX_SHOWN_ID 40

/* A row's key is one of these, and then the id of a passage. That of a heading is its chapter's
 * first. */
#define PASSAGE 'p'
#define HEADING 'h'

struct _TsMapList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *view;
  GtkSelectionModel *selection;
  GtkStringList *ids;

  const TsMarkedMap *map;
  GPtrArray *bound; /* the GtkListItems that show a row */
  gboolean is_following;
};

G_DEFINE_FINAL_TYPE (TsMapList, ts_map_list, ADW_TYPE_BIN)

static guint
find_node (TsMapList *self, const char *key)
{
  return self->map && key ? ts_story_find (self->map->layout->outline->story, key + 1) : TS_NO_NODE;
}

static const char *
get_key (TsMapList *self, guint position)
{
  return gtk_string_list_get_string (self->ids, position);
}

/* NULL unless it is a heading. */
static const TsChapter *
find_chapter (TsMapList *self, const char *key)
{
  guint node = find_node (self, key);

  return node != TS_NO_NODE && *key == HEADING
             ? ts_outline_get_chapter (self->map->layout->outline, node)
             : NULL;
}

static void
set_text (GtkWidget *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, *text != '\0');
}

static char *
describe_passage (TsMapList *self, guint node)
{
  const TsOutlineNode *facts = &self->map->layout->outline->nodes[node];
  const char *id = ts_story_get_id (self->map->layout->outline->story, node);
  g_autofree char *short_id = ts_words_shorten (id, MAX_SHOWN_ID);
  g_autofree char *marks = ts_marked_map_describe (self->map, node);

  return !facts->label_has_id && !g_str_equal (id, facts->label)
             ? g_strconcat (short_id, *marks ? " · " : "", marks, NULL)
             : g_steal_pointer (&marks);
}

static void
set_details (GtkWidget *label, const char *text, guint8 flags)
{
  const char *style = flags & TS_FLAG_ERROR     ? "error"
                      : flags & TS_FLAG_WARNING ? "warning"
                                                : "dim-label";

  set_text (label, text);
  gtk_widget_set_css_classes (label, (const char *[]){ "caption", style, NULL });
}

static void
fill_row (TsMapList *self, GtkListItem *item)
{
  const char *key = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *fold = gtk_widget_get_first_child (row), *lines = gtk_widget_get_next_sibling (fold);
  GtkWidget *title = gtk_widget_get_first_child (lines);
  guint node = find_node (self, key);
  const TsChapter *heading = find_chapter (self, key), *chapter;
  const TsOutlineNode *facts;
  g_autofree char *details = NULL, *name = NULL, *hue = NULL;
  const char *verb = heading && heading->is_folded ? _ ("Unfold Chapter") : _ ("Fold Chapter");
  const char *label, *note;

  if (node == TS_NO_NODE)
    return;
  facts = &self->map->layout->outline->nodes[node];
  chapter = ts_outline_get_chapter (self->map->layout->outline, node);
  label = heading ? heading->label : facts->label;
  note = !heading && facts->note ? facts->note : "";
  details = heading && !heading->is_folded ? ts_chapter_describe (heading)
                                           : describe_passage (self, node);
  name = g_strconcat (label, *details ? ", " : "", details, *note ? ", " : "", note, NULL);
  hue = chapter ? g_strdup_printf ("hue%u", chapter->hue) : NULL;

  set_text (title, label);
  set_details (gtk_widget_get_next_sibling (title), details,
               heading && !heading->is_folded ? 0 : self->map->flags[node]);
  set_text (gtk_widget_get_last_child (lines), note);
  gtk_widget_set_css_classes (
      row, (const char *[]){ "horizontal", heading ? "chapter" : "passage", hue, "member", NULL });
  gtk_widget_set_visible (gtk_widget_get_last_child (row),
                          heading ? heading->n_todo > 0 : facts->is_todo);
  gtk_widget_set_visible (fold, heading != NULL);
  gtk_button_set_icon_name (GTK_BUTTON (fold), heading && heading->is_folded ? "pan-end-symbolic"
                                                                             : "pan-down-symbolic");
  gtk_widget_set_tooltip_text (fold, verb);
  ts_access_set_name (fold, verb);
  if (gtk_widget_get_parent (row))
    ts_access_set_name (gtk_widget_get_parent (row), name);
}

static GtkWidget *
get_focus (TsMapList *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The position of the row that holds the widget, which may be NULL. */
static guint
find_row (TsMapList *self, GtkWidget *widget)
{
  for (TS_EACH_POINTER (GtkListItem, item, self->bound))
    {
      GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

      if (widget && row && (widget == row || gtk_widget_is_ancestor (widget, row)))
        return gtk_list_item_get_position (item);
    }
  return GTK_INVALID_LIST_POSITION;
}

static void
on_activate (TsMapList *self, guint position)
{
  const TsChapter *chapter = find_chapter (self, get_key (self, position));
  guint node = find_node (self, get_key (self, position));

  if (chapter)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.fold", "s", chapter->name);
  else if (node != TS_NO_NODE)
    g_signal_emit_by_name (self, "activated", node);
}

static void
on_fold_clicked (TsMapList *self, GtkWidget *button)
{
  on_activate (self, find_row (self, button));
}

static void
on_setup (TsMapList *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("editor/map-row.ui");

  ts_signal_connect (ts_ui_get (ui, "fold"), "clicked", on_fold_clicked, self);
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

static void follow_map (TsMapList *self);

/* The rows under a heading that is not folded. */
static guint
count_rows_under (TsMapList *self, guint position)
{
  const TsChapter *chapter = find_chapter (self, get_key (self, position));

  return chapter && !chapter->is_folded ? chapter->n_nodes : 0;
}

/* A heading stands for all its passages, unless some are selected by themselves. */
static void
on_selection_changed (TsMapList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint position;

  if (self->is_following || !self->map)
    return;
  for (gboolean has = gtk_bitset_iter_init_first (&iter, selected, &position); has;
       has = gtk_bitset_iter_next (&iter, &position))
    {
      guint n = count_rows_under (self, position);

      if (n == 0)
        TS_APPEND (nodes, guint, find_node (self, get_key (self, position)));
      else if (gtk_bitset_get_size_in_range (selected, position + 1, position + n) == 0)
        for (guint i = 1; i <= n; i++)
          TS_APPEND (nodes, guint, find_node (self, get_key (self, position + i)));
    }
  if (nodes->len > 0)
    g_signal_emit_by_name (self, "chosen", TS_NO_NODE, nodes);
  else
    follow_map (self);
}

static void
ask_for_menu (TsMapList *self, guint position, double x, double y)
{
  const char *key = get_key (self, position);
  const TsChapter *chapter = find_chapter (self, key);
  const char *menu = chapter ? "map-chapter" : key ? "map-passage" : "map";

  if (chapter)
    gtk_widget_activate_action (GTK_WIDGET (self), "map.select-named", "s", chapter->name);
  else if (key && !gtk_selection_model_is_selected (self->selection, position))
    g_signal_emit_by_name (self, "picked", find_node (self, key));
  g_signal_emit_by_name (self, "menu", menu, x, y);
}

static void
on_long_press (TsMapList *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  ask_for_menu (self, find_row (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT)),
                x, y);
}

static void
on_secondary_press (TsMapList *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  on_long_press (self, x, y, gesture);
}

static gboolean
on_key_pressed (TsMapList *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = get_focus (self);
  graphene_rect_t row;

  if ((key != GDK_KEY_Menu && (key != GDK_KEY_F10 || !(state & GDK_SHIFT_MASK))) || !focus ||
      !gtk_widget_compute_bounds (focus, GTK_WIDGET (self), &row))
    return GDK_EVENT_PROPAGATE;
  ask_for_menu (self, find_row (self, focus), row.origin.x + row.size.width / 4,
                row.origin.y + row.size.height);
  return GDK_EVENT_STOP;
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

typedef struct
{
  const TsMarkedMap *map;
  GPtrArray *keys;
  GtkBitset *selected;
} Listing;

static void
add_row (const Listing *self, char kind, guint node, gboolean is_selected)
{
  if (is_selected)
    gtk_bitset_add (self->selected, self->keys->len);
  g_ptr_array_add (
      self->keys,
      g_strdup_printf ("%c%s", kind, ts_story_get_id (self->map->layout->outline->story, node)));
}

static void
add_chapter (const Listing *self, const TsChapter *chapter, guint first, const guint *nexts)
{
  guint heading = self->keys->len;

  add_row (self, HEADING, chapter->first,
           chapter->is_folded && ts_marked_map_is_selected (self->map, chapter->first));
  for (guint node = first; !chapter->is_folded && node != TS_NO_NODE; node = nexts[node])
    add_row (self, PASSAGE, node, ts_marked_map_is_selected (self->map, node));
  if (chapter->n_nodes > 1 && gtk_bitset_get_size_in_range (self->selected, heading + 1,
                                                            self->keys->len) == chapter->n_nodes)
    gtk_bitset_add (self->selected, heading);
}

/* In the order of the file, but that each chapter stands whole where its first passage does. */
static void
list_in_chapters (const Listing *self)
{
  const TsOutline *outline = self->map->layout->outline;
  g_autofree guint *nexts = g_new0 (guint, outline->n_nodes); /* in the same chapter */
  g_autofree guint *firsts = g_new0 (guint, outline->n_chapters + 1);

  for (guint i = 0; i < outline->n_chapters; i++)
    firsts[i] = TS_NO_NODE;
  for (guint node = outline->n_nodes; node-- > 0;)
    if (outline->nodes[node].chapter != TS_NO_CHAPTER)
      {
        nexts[node] = firsts[outline->nodes[node].chapter];
        firsts[outline->nodes[node].chapter] = node;
      }
  for (guint node = 0; node < outline->n_nodes; node++)
    if (outline->nodes[node].chapter == TS_NO_CHAPTER)
      add_row (self, PASSAGE, node, ts_marked_map_is_selected (self->map, node));
    else if (firsts[outline->nodes[node].chapter] == node)
      add_chapter (self, ts_outline_get_chapter (outline, node), node, nexts);
}

static void
list_matches (const Listing *self)
{
  for (TS_EACH (const guint, node, self->map->matches))
    add_row (self, PASSAGE, *node, ts_marked_map_is_selected (self->map, *node));
}

/* Only while it is on show: a hidden list would cost each keystroke its rows. */
static void
follow_map (TsMapList *self)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = NULL;
  g_autofree char *focused = NULL;

  if (!self->map || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  (self->map->matches ? list_matches : list_in_chapters) (&(Listing){ self->map, keys, selected });
  all = gtk_bitset_new_range (0, keys->len);
  gtk_stack_set_visible_child_name (self->stack, keys->len > 0 ? "rows" : "empty");

  focused = g_strdup (get_key (self, find_row (self, get_focus (self))));
  self->is_following = TRUE;
  splice_ids (self->ids, keys);
  gtk_selection_model_set_selection (self->selection, selected, all);
  self->is_following = FALSE;
  for (guint i = 0; i < self->bound->len; i++)
    fill_row (self, self->bound->pdata[i]);

  /* GTK would pass the focus of a row that has gone to the form, where keys are typing. */
  if (focused && g_strcmp0 (focused, get_key (self, find_row (self, get_focus (self)))) != 0)
    ts_map_list_focus (self);
}

/* The row of the open passage, or of its chapter if that is folded. */
static guint
find_selected (TsMapList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GtkBitsetIter iter;
  guint position;

  for (gboolean has = gtk_bitset_iter_init_first (&iter, selected, &position); has && self->map;
       has = gtk_bitset_iter_next (&iter, &position))
    if (find_node (self, get_key (self, position)) == self->map->selected &&
        count_rows_under (self, position) == 0)
      return position;
  return GTK_INVALID_LIST_POSITION;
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
  guint position = find_selected (self);

  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_mapped (self->view) &&
      gtk_widget_get_height (self->view) > 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

void
ts_map_list_focus (TsMapList *self)
{
  guint position = find_selected (self);

  ts_map_list_reveal_selected (self);
  for (guint i = 0; i < self->bound->len; i++)
    if (gtk_list_item_get_position (self->bound->pdata[i]) == position &&
        gtk_widget_grab_focus (
            gtk_widget_get_parent (gtk_list_item_get_child (self->bound->pdata[i]))))
      return;
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

/* A list view that is scrolled before it has a size shows no rows but the focused one. */
static gboolean
reveal_once_sized (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsMapList *self = TS_MAP_LIST (widget);

  if (gtk_widget_get_mapped (self->view) && gtk_widget_get_height (self->view) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_get_focus_child (widget))
    ts_map_list_focus (self);
  else
    ts_map_list_reveal_selected (self);
  return G_SOURCE_REMOVE;
}

static void
ts_map_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ts_map_list_parent_class)->map (widget);
  follow_map (TS_MAP_LIST (widget));
  gtk_widget_add_tick_callback (widget, reveal_once_sized, NULL, NULL);
}

TS_DEFINE_FINALIZE (TsMapList, ts_map_list, bound, g_ptr_array_unref)

static void
ts_map_list_class_init (TsMapListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_map_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = ts_map_list_map;

  ts_signal_new (klass, "picked", 1, G_TYPE_UINT);
  ts_signal_new (klass, "activated", 1, G_TYPE_UINT);
  ts_signal_new (klass, "chosen", 2, G_TYPE_UINT, G_TYPE_POINTER);
  ts_signal_new (klass, "menu", 3, G_TYPE_STRING, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  TS_TEMPLATE_SET (klass, "editor/map-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsMapList, stack, view, selection, ids);
  TS_TEMPLATE_CALLBACKS (klass, on_setup, on_bind, on_unbind, on_selection_changed, on_activate,
                         on_long_press, on_secondary_press, on_key_pressed);
}

static void
ts_map_list_init (TsMapList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

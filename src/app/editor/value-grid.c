#include "app/editor/value-grid.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"

#define MAX_ROWS 200

struct _TsValueGrid
{
  GtkGrid parent_instance;

  TsTrial *trial;
  TsStory *story;   /* whose variables the rows are */
  gboolean is_busy; /* showing values, or passing one on */
};

G_DEFINE_FINAL_TYPE (TsValueGrid, ts_value_grid, GTK_TYPE_GRID)

static const TsVariable *
find_variable (const TsStory *story, guint row)
{
  TsVariables *variables = story ? ts_story_get_variables (story) : NULL;

  return variables && row < MIN (ts_variables_count (variables), MAX_ROWS)
             ? ts_variables_get (variables, row)
             : NULL;
}

static TsValue
read_list (const char *text, TsValuePool *pool)
{
  g_auto (GStrv) names = g_strsplit (text, ",", TS_MAX_ITEMS);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (TsValue));

  for (char **name = names; *name; name++)
    if (*g_strstrip (*name))
      TS_APPEND (items, TsValue, ts_value_from_text (*name, pool).code);
  return ts_value_from_items ((const TsValue *) items->data, items->len, pool);
}

static TsValue
read_control (gpointer control, TsValueType type, TsValuePool *pool)
{
  if (type == TS_TYPE_BOOLEAN)
    return ts_value_from_flag (gtk_check_button_get_active (control));
  if (type == TS_TYPE_INTEGER)
    return ts_value_from_number (gtk_spin_button_get_value_as_int (control));
  return (type == TS_TYPE_LIST ? read_list : ts_value_from_text) (gtk_editable_get_text (control),
                                                                  pool);
}

static void
on_changed (TsValueGrid *self, GtkWidget *control)
{
  const TsVariable *variable;
  TsValuePool *pool;
  int row;

  if (self->is_busy)
    return;

  gtk_grid_query_child (GTK_GRID (self), control, NULL, &row, NULL, NULL);
  variable = find_variable (self->story, row);
  pool = ts_value_pool_new ();
  self->is_busy = TRUE;
  ts_trial_set_value (self->trial, variable->name, read_control (control, variable->type, pool),
                      pool);
  self->is_busy = FALSE;
  ts_value_pool_free (pool);
}

static void
add_row (TsValueGrid *self, const TsVariable *variable)
{
  gboolean is_flag = variable->type == TS_TYPE_BOOLEAN;
  gboolean is_number = variable->type == TS_TYPE_INTEGER;
  GtkWidget *control = is_flag     ? gtk_check_button_new ()
                       : is_number ? gtk_spin_button_new_with_range (0, 1, 1)
                                   : gtk_entry_new ();

  if (!is_flag)
    g_object_set (control, "width-chars", 6, "hexpand", TRUE, NULL);
  if (variable->type == TS_TYPE_LIST)
    gtk_entry_set_placeholder_text (GTK_ENTRY (control), _ ("Items, with commas between them"));
  ts_access_set_name (control, variable->name);
  ts_signal_connect (control,
                     is_flag     ? "toggled"
                     : is_number ? "value-changed"
                                 : "changed",
                     on_changed, self);
  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", variable->name, "xalign", 0.0F,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL),
                   0, (int) variable->index, 1, 1);
  gtk_grid_attach (GTK_GRID (self), control, 1, (int) variable->index, 1, 1);
}

/* Rows stay as far as the variables are the same, and with them the focus. */
static void
set_story (TsValueGrid *self, TsStory *story)
{
  const TsVariable *old, *new;
  guint n_kept = 0;

  while ((old = find_variable (self->story, n_kept)) && (new = find_variable (story, n_kept)) &&
         old->type == new->type && g_str_equal (old->name, new->name))
    n_kept++;
  while (gtk_grid_get_child_at (GTK_GRID (self), 0, (int) n_kept))
    gtk_grid_remove_row (GTK_GRID (self), (int) n_kept);
  for (guint row = n_kept; find_variable (story, row); row++)
    add_row (self, find_variable (story, row));

  ts_story_ref (story);
  g_clear_pointer (&self->story, ts_story_unref);
  self->story = story;
}

static void
show_value (gpointer control, const TsVariable *variable, TsValue value, TsValuePool *pool)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (variable->type == TS_TYPE_BOOLEAN)
    gtk_check_button_set_active (control, ts_value_is_true (value));
  else if (variable->type == TS_TYPE_INTEGER)
    {
      gtk_spin_button_set_range (control, variable->low, variable->high);
      gtk_spin_button_set_value (control, ts_value_get_number (value));
    }
  else
    {
      if (variable->type == TS_TYPE_LIST)
        ts_value_append_items (text, value, ", ", pool);
      else
        g_string_append (text, ts_value_get_text (value, pool));
      if (!g_str_equal (gtk_editable_get_text (control), text->str))
        gtk_editable_set_text (control, text->str);
    }
}

void
ts_value_grid_show (TsValueGrid *self, TsTrial *trial, TsPlay *play)
{
  if (self->is_busy)
    return;

  g_set_object (&self->trial, trial);
  self->is_busy = TRUE;
  set_story (self, ts_play_get_story (play));
  for (guint row = 0; find_variable (self->story, row); row++)
    show_value (gtk_grid_get_child_at (GTK_GRID (self), 1, (int) row),
                find_variable (self->story, row), ts_play_get_value (play, row),
                ts_story_get_pool (self->story));
  self->is_busy = FALSE;
}

static void
ts_value_grid_finalize (GObject *object)
{
  g_clear_object (&TS_VALUE_GRID (object)->trial);
  g_clear_pointer (&TS_VALUE_GRID (object)->story, ts_story_unref);
  G_OBJECT_CLASS (ts_value_grid_parent_class)->finalize (object);
}

static void
ts_value_grid_class_init (TsValueGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_value_grid_finalize;
}

static void
ts_value_grid_init (TsValueGrid *self)
{
  g_object_set (self, "row-spacing", 4, "column-spacing", 12, NULL);
}

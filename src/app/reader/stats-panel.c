#include "app/reader/stats-panel.h"

#include "app/reader/chips.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "story/notices.h"

#define MAX_STATS 200

/* A longer text goes under its label. */
#define MAX_CHARS_BESIDE 16

#define TS_TYPE_STAT_ROW (ts_stat_row_get_type ())
G_DECLARE_FINAL_TYPE (TsStatRow, ts_stat_row, TS, STAT_ROW, GtkBox)

struct _TsStatRow
{
  GtkBox parent_instance;

  GtkOrientable *line;
  GtkLabel *label;
  GtkLabel *value;
  GtkLabel *top;
  GtkLevelBar *bar;
  TsChips *items;
};

struct _TsStatsPanel
{
  AdwBin parent_instance;

  GtkBox *rows;

  TsPlay *play;
};

TS_DEFINE_TEMPLATE_TYPE (TsStatRow, ts_stat_row, GTK_TYPE_BOX)
TS_DEFINE_TEMPLATE_TYPE (TsStatsPanel, ts_stats_panel, ADW_TYPE_BIN)

static void
ts_stat_row_class_init (TsStatRowClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_CHIPS);
  TS_TEMPLATE_SET (klass, "reader/stat-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStatRow, line, label, value, top, bar, items);
}

/* A level bar cannot go below 0, so it is given a fraction, and a screen reader the numbers. */
static void
show_bar (TsStatRow *row, const TsVariable *variable, int number)
{
  double span = (double) variable->high - variable->low;
  g_autofree char *top = g_strdup_printf ("/ %d", variable->high);

  ts_label_show_line (row->top, variable->low >= 0 ? top : NULL);
  gtk_level_bar_set_value (row->bar, span > 0 ? ((double) number - variable->low) / span : 1);
  gtk_widget_set_visible (GTK_WIDGET (row->bar), TRUE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (row->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (row->label),
      GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, (double) variable->low, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
      (double) variable->high, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) number, -1);
}

static GtkWidget *
new_row (const TsVariable *variable, TsValue value, TsValuePool *pool)
{
  TsStatRow *row = g_object_new (TS_TYPE_STAT_ROW, NULL);
  g_autofree char *text = ts_value_format (value, pool);
  g_autofree char *described = ts_notices_describe_value (value, pool);
  guint n_items = 0;
  const TsValue *items =
      variable->type == TS_TYPE_LIST ? ts_value_get_items (value, pool, &n_items) : NULL;

  ts_label_show_line (row->label, variable->label);
  ts_label_show_line (row->value, n_items > 0 ? NULL : described);
  if (g_utf8_strlen (text, -1) > MAX_CHARS_BESIDE)
    {
      gtk_orientable_set_orientation (row->line, GTK_ORIENTATION_VERTICAL);
      gtk_label_set_xalign (row->value, 0);
    }
  if (!*text)
    gtk_widget_add_css_class (GTK_WIDGET (row->value), "empty");
  for (guint i = 0; i < n_items; i++)
    ts_chips_add (row->items, ts_value_get_text (items[i], pool), NULL);
  if (variable->type == TS_TYPE_INTEGER && ts_variable_is_bounded (variable))
    show_bar (row, variable, ts_value_get_number (value));

  ts_writing_set_direction (GTK_WIDGET (row), ts_writing_get_direction (variable->label));
  return GTK_WIDGET (row);
}

static void
remove_rows (TsStatsPanel *self)
{
  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)));)
    gtk_box_remove (self->rows, row);
}

/* Only the rows whose values have changed are made again. */
void
ts_stats_panel_show (TsStatsPanel *self, TsPlay *play)
{
  g_autoptr (TsPlay) before = self->play;
  TsStory *story = ts_play_get_story (play);
  const TsVariables *variables = ts_story_get_variables (story);
  GtkWidget *last = NULL;
  guint n_rows = 0;

  self->play = ts_play_ref (play);
  if (before && ts_play_get_story (before) != story)
    remove_rows (self);

  for (guint i = 0; i < ts_variables_count (variables) && n_rows < MAX_STATS; i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      GtkWidget *row = last ? gtk_widget_get_next_sibling (last)
                            : gtk_widget_get_first_child (GTK_WIDGET (self->rows));

      if (!variable->label)
        continue;

      if (!row || !ts_value_equal (ts_play_get_value (before, i), ts_play_get_value (play, i)))
        {
          if (row)
            gtk_box_remove (self->rows, row);
          row = new_row (variable, ts_play_get_value (play, i), ts_story_get_pool (story));
          gtk_box_insert_child_after (self->rows, row, last);
        }
      last = row;
      n_rows++;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}

TS_DEFINE_FINALIZE (TsStatsPanel, ts_stats_panel, play, ts_play_unref)

static void
ts_stats_panel_class_init (TsStatsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_stats_panel_finalize;
  TS_TEMPLATE_SET (klass, "reader/stats-panel.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStatsPanel, rows);
}

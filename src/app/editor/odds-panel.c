#include "app/editor/odds-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "render/story-style.h"
#include "story/check/odds.h"

#define MAX_ENDINGS 30
#define SEED 1

struct _TsOddsPanel
{
  GtkBox parent_instance;

  GtkLabel *note;
  GtkWidget *waiting;
  GtkWidget *results;
  GtkDrawingArea *scale;
  GtkListBox *endings;

  TsReport *report;
  GBytes *logic; /* that the odds, or the sampling, are for */
  GCancellable *sampling;
  TsOdds *odds;
};

G_DEFINE_FINAL_TYPE (TsOddsPanel, ts_odds_panel, GTK_TYPE_BOX)

/* id may be NULL. */
static void
add_row (TsOddsPanel *self, const char *name, const char *id, guint n_players)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("editor/odds-row.ui");
  double share = (double) n_players / self->odds->n_players;
  g_autofree char *percent = ts_odds_format_share (share);
  GtkListBoxRow *row = ts_ui_get (ui, "row");

  gtk_label_set_text (ts_ui_get (ui, "name"), name);
  gtk_label_set_text (ts_ui_get (ui, "share"), percent);
  gtk_progress_bar_set_fraction (ts_ui_get (ui, "bar"), share);
  gtk_list_box_row_set_activatable (row, id != NULL);
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
  gtk_list_box_append (self->endings, GTK_WIDGET (row));
  ts_access_name_row (gtk_list_box_row_get_child (row));
}

static void
add_ending (TsOddsPanel *self, const TsEnding *ending)
{
  const TsNode *node = ts_report_get_node (self->report, ending->node);
  g_autofree char *title = ts_node_quote (node);
  g_autofree char *name = g_strdup_printf (ending->outcome == TS_OUTCOME_WIN    ? _ ("Win: %s")
                                           : ending->outcome == TS_OUTCOME_LOSE ? _ ("Loss: %s")
                                                                                : _ ("End: %s"),
                                           title);

  add_row (self, name, node->id, self->odds->n_seeing[ending->node]);
}

static int
compare_endings (gconstpointer a, gconstpointer b, gpointer data)
{
  const TsOdds *odds = data;

  return TS_COMPARE (odds->n_seeing[(*(TsEnding *const *) b)->node],
                     odds->n_seeing[(*(TsEnding *const *) a)->node]);
}

static void
list_endings (TsOddsPanel *self)
{
  g_autoptr (GPtrArray) endings = g_ptr_array_new ();
  guint n_listed = 0, n_elsewhere = 0;

  for (guint i = 0; i < ts_report_count_endings (self->report); i++)
    g_ptr_array_add (endings, (gpointer) ts_report_get_ending (self->report, i));
  g_ptr_array_sort_with_data (endings, compare_endings, self->odds);

  for (TS_EACH_POINTER (const TsEnding, ending, endings))
    if (n_listed++ < MAX_ENDINGS)
      add_ending (self, ending);
    else
      n_elsewhere += self->odds->n_seeing[ending->node];
  if (endings->len > MAX_ENDINGS)
    add_row (self, _ ("All other endings"), NULL, n_elsewhere);
  if (self->odds->n_unfinished > 0)
    add_row (self, _ ("Stuck, or still wandering"), NULL, self->odds->n_unfinished);
}

static void
show_odds (TsOddsPanel *self)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->endings, 0));)
    gtk_list_box_remove (self->endings, GTK_WIDGET (row));

  if (self->odds)
    {
      /* With the same logic a passage has the same index, whatever it is now called. */
      ts_story_unref (self->odds->story);
      self->odds->story = ts_story_ref (ts_report_get_story (self->report));
      list_endings (self);
    }
  gtk_widget_set_visible (self->waiting, self->sampling != NULL);
  gtk_widget_set_visible (self->results, self->odds != NULL);
  g_signal_emit_by_name (self, "changed", self->odds);
}

static void
sample_in_thread (GTask *task, gpointer source, gpointer story, GCancellable *cancellable)
{
  TsOdds *odds = ts_odds_sample (story, TS_DEFAULT_PLAYERS, SEED, cancellable);

  g_task_return_pointer (task, odds, odds ? (GDestroyNotify) ts_odds_free : NULL);
}

/* data is not referenced, but disposing of it cancels the task. */
static void
on_sampled (GObject *source, GAsyncResult *result, gpointer data)
{
  TsOdds *odds = g_task_propagate_pointer (G_TASK (result), NULL);
  TsOddsPanel *self = data;

  if (!odds)
    return;

  g_clear_object (&self->sampling);
  self->odds = odds;
  show_odds (self);
}

static void
stop (TsOddsPanel *self)
{
  g_cancellable_cancel (self->sampling);
  g_clear_object (&self->sampling);
  g_clear_pointer (&self->logic, g_bytes_unref);
}

static void
update (TsOddsPanel *self)
{
  GBytes *logic = self->report && gtk_widget_get_visible (GTK_WIDGET (self))
                      ? ts_report_get_verdict (self->report)->logic
                      : NULL;
  g_autoptr (TsOdds) old = NULL;
  g_autoptr (GTask) task = NULL;

  if (logic && self->logic && g_bytes_equal (logic, self->logic))
    {
      if (self->odds && self->odds->story != ts_report_get_story (self->report))
        show_odds (self);
      return;
    }
  if (!logic && !self->logic)
    return;

  stop (self);
  old = g_steal_pointer (&self->odds);
  if (logic)
    {
      self->logic = g_bytes_ref (logic);
      self->sampling = g_cancellable_new ();
      task = g_task_new (NULL, self->sampling, on_sampled, self);
      g_task_set_task_data (task, ts_story_ref (ts_report_get_story (self->report)),
                            (GDestroyNotify) ts_story_unref);
      g_task_run_in_thread (task, sample_in_thread);
    }
  show_odds (self);
}

void
ts_odds_panel_set_report (TsOddsPanel *self, TsReport *report)
{
  g_autoptr (TsReport) old = self->report;

  self->report = report ? ts_report_ref (report) : NULL;
  update (self);
}

static void
on_ending_activated (TsOddsPanel *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.open-passage", "s",
                              g_object_get_data (G_OBJECT (row), "id"));
}

static void
draw_scale (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  TsMapPalette palette = ts_map_palette_get (adw_style_manager_get_dark (style),
                                             adw_style_manager_get_high_contrast (style));

  for (int x = 0; x < width; x++)
    {
      TsColor color = ts_map_palette_get_heat (&palette, (double) x / width);

      cairo_set_source_rgb (cr, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0,
                            (color >> 8 & 0xff) / 255.0);
      cairo_rectangle (cr, x, 0, 1, height);
      cairo_fill (cr);
    }
}

static void
ts_odds_panel_dispose (GObject *object)
{
  TsOddsPanel *self = TS_ODDS_PANEL (object);

  stop (self);
  g_clear_pointer (&self->odds, ts_odds_free);
  g_clear_pointer (&self->report, ts_report_unref);
  G_OBJECT_CLASS (ts_odds_panel_parent_class)->dispose (object);
}

static void
ts_odds_panel_class_init (TsOddsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_odds_panel_dispose;
  ts_signal_new (klass, "changed", 1, G_TYPE_POINTER);
  TS_TEMPLATE_SET (klass, "editor/odds-panel.ui");
  TS_TEMPLATE_CHILDREN (klass, TsOddsPanel, note, waiting, results, scale, endings);
  TS_TEMPLATE_CALLBACKS (klass, update, on_ending_activated);
}

static void
ts_odds_panel_init (TsOddsPanel *self)
{
  g_autofree char *number = ts_words_number (TS_DEFAULT_PLAYERS);
  g_autofree char *note = g_strdup_printf (
      _ ("A sample of %s players who choose at random. What none of them saw may still be possible."),
      number);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->note, note);
  gtk_drawing_area_set_draw_func (self->scale, draw_scale, NULL, NULL);
  ts_signal_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw,
                     self->scale);
}

#include "app/reader/play-frame.h"

#include "app/reader/stats-panel.h"
#include "app/reader/typeset.h"
#include "app/widgets/template.h"

/* With less than this left for the story, the panel folds. */
#define CONTENT_WIDTH 520

#define MAX_STATUS_CHARS 400

struct _TsPlayFrame
{
  GtkBox parent_instance;

  GtkWidget *bar;
  GtkLabel *status;
  GtkWidget *toggle;
  AdwFlap *flap;
  AdwBin *content;
  TsStatsPanel *panel;

  gboolean has_status;
};

G_DEFINE_FINAL_TYPE (TsPlayFrame, ts_play_frame, GTK_TYPE_BOX)

static void
update_bar (TsPlayFrame *self)
{
  gboolean has_toggle =
      adw_flap_get_folded (self->flap) && gtk_widget_get_visible (GTK_WIDGET (self->panel));

  gtk_widget_set_visible (self->toggle, has_toggle);
  gtk_widget_set_visible (self->bar, has_toggle || self->has_status);
}

static gboolean
on_next_frame (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  update_bar (TS_PLAY_FRAME (self));
  return G_SOURCE_REMOVE;
}

/* The flap folds while it is being laid out, which is too late to show the bar in the same frame.
 */
static void
on_folded (TsPlayFrame *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_next_frame, NULL, NULL);
}

void
ts_play_frame_show (TsPlayFrame *self, const TsScene *scene)
{
  /* A line that comes out empty keeps its place, or the page would jump. */
  self->has_status = scene->status.text != NULL;
  ts_label_show_styled (self->status, &scene->status, MAX_STATUS_CHARS);
  gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
  ts_stats_panel_show (self->panel, scene->play);
  update_bar (self);

  /* An open panel would lie over what has just been said. */
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
measure_content (GtkWidget *content, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (content), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (*minimum, CONTENT_WIDTH);
}

static void
allocate_content (GtkWidget *content, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (content), width, height, baseline, NULL);
}

static void
ts_play_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  adw_bin_set_child (TS_PLAY_FRAME (object)->content, g_value_get_object (value));
}

static void
ts_play_frame_class_init (TsPlayFrameClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ts_play_frame_set_property;
  ts_property_install (klass, 1, object, "content", GTK_TYPE_WIDGET, G_PARAM_WRITABLE);

  TS_TEMPLATE_USES (TS_TYPE_STATS_PANEL);
  TS_TEMPLATE_SET (klass, "reader/play-frame.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlayFrame, bar, status, toggle, flap, content, panel);
  TS_TEMPLATE_CALLBACKS (klass, on_folded);
}

static void
ts_play_frame_init (TsPlayFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->content),
                                 gtk_custom_layout_new (NULL, measure_content, allocate_content));
}

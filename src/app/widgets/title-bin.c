#include "app/widgets/title-bin.h"

/* A header bar gives its title all that it asks for, and only then serves the optional buttons. */
#define MAX_NATURAL_WIDTH 200

struct _TsTitleBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TsTitleBin, ts_title_bin, ADW_TYPE_BIN)

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (*minimum, MIN (*natural, MAX_NATURAL_WIDTH));
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (self)), width, height, -1, NULL);
}

static void
ts_title_bin_class_init (TsTitleBinClass *klass)
{
}

static void
ts_title_bin_init (TsTitleBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

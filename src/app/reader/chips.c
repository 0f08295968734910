#include "app/reader/chips.h"

#include "app/reader/typeset.h"

#define MAX_CHIPS 120
#define SPACING 6

struct _TsChips
{
  GtkBox parent_instance;

  guint n_chips;
};

G_DEFINE_FINAL_TYPE (TsChips, ts_chips, GTK_TYPE_BOX)

void
ts_chips_add (TsChips *self, const char *text, const char *style)
{
  GtkWidget *label;

  if (self->n_chips > MAX_CHIPS)
    return;

  label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                        0.0F, "css-classes", (const char *[]){ "chip", style, NULL }, NULL);
  ts_label_show_line (GTK_LABEL (label), self->n_chips++ < MAX_CHIPS ? text : "…");
  gtk_box_append (GTK_BOX (self), label);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

/* Returns the height that they take. */
static int
arrange (GtkWidget *self, int width, gboolean allocates)
{
  gboolean is_mirrored = gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL;
  int x = 0, y = 0, bottom = 0;

  for (GtkWidget *chip = gtk_widget_get_first_child (self); chip;
       chip = gtk_widget_get_next_sibling (chip))
    {
      GtkAllocation place;
      int least;

      if (!gtk_widget_should_layout (chip))
        continue;

      gtk_widget_measure (chip, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
      place.width = MAX (least, MIN (place.width, width));
      gtk_widget_measure (chip, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                          NULL);
      if (x > 0 && x + place.width > width)
        {
          x = 0;
          y = bottom + SPACING;
        }

      place.x = is_mirrored ? width - x - place.width : x;
      place.y = y;
      if (allocates)
        gtk_widget_size_allocate (chip, &place, -1);
      x += place.width + SPACING;
      bottom = MAX (bottom, y + place.height);
    }
  return bottom;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It asks for no width of its own, and fills what it is given. */
static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? 0
                            : arrange (self, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE);
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  arrange (self, width, TRUE);
}

static void
ts_chips_class_init (TsChipsClass *klass)
{
}

static void
ts_chips_init (TsChips *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

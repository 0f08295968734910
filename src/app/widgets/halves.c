#include "app/widgets/halves.h"

#define LEAST_HALF_WIDTH 340

static int
measure_least (GtkWidget *child, GtkOrientation orientation)
{
  int least = 0;

  if (child)
    gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

/* NULL unless it is on show. */
static GtkWidget *
get_second (GtkWidget *widget)
{
  GtkWidget *second = gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));

  return second && gtk_widget_should_layout (second) ? second : NULL;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int second = measure_least (get_second (widget), orientation);

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + second : MAX (*minimum, second);
  *natural = MAX (*natural, *minimum);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget), *second = get_second (widget);
  GtkAllocation one = { 0, 0, width, height }, other = one;
  int widest = MAX (measure_least (first, GTK_ORIENTATION_HORIZONTAL),
                    measure_least (second, GTK_ORIENTATION_HORIZONTAL));

  if (second && width / 2 >= MAX (widest, LEAST_HALF_WIDTH))
    {
      one.width = other.width = width / 2;
      (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? &one : &other)->x =
          width - width / 2;
    }
  else if (second)
    {
      one.height = other.y = CLAMP (height / 2, measure_least (first, GTK_ORIENTATION_VERTICAL),
                                    height - measure_least (second, GTK_ORIENTATION_VERTICAL));
      other.height -= one.height;
    }

  gtk_widget_size_allocate (first, &one, -1);
  if (second)
    gtk_widget_size_allocate (second, &other, -1);
}

GtkLayoutManager *
ts_halves_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}

#include "app/builder/map/era-slider.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/widgets/template.h"

struct _TsEraSlider
{
  GtkBox parent_instance;

  GtkLabel *size;
  GtkLabel *years;
  GtkScale *scale;
  GtkAdjustment *adjustment;
  gboolean updating;
};

TS_DEFINE_TEMPLATE_TYPE (TsEraSlider, ts_era_slider, GTK_TYPE_BOX)

static void
on_moved (TsEraSlider *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.era", "u",
                                (guint) gtk_adjustment_get_value (self->adjustment));
}

void
ts_era_slider_show (TsEraSlider *self, TsSettlementView *view)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (view);
  TsSize size = ts_settlement_view_get_era (view);
  const TsEra *era = &settlement->eras[size];
  g_autofree char *years =
      size == settlement->size
          ? g_strdup_printf (_ ("Today, year %u"), era->last_year)
          : g_strdup_printf (_ ("Years %u–%u"), era->first_year, era->last_year);
  g_autofree char *spoken = g_strjoin (", ", ts_size_get_label (size), years, NULL);

  self->updating = TRUE;
  if ((TsSize) gtk_adjustment_get_upper (self->adjustment) != settlement->size)
    {
      gtk_adjustment_set_upper (self->adjustment, settlement->size);
      gtk_scale_clear_marks (self->scale);
      for (TsSize mark = 0; mark <= settlement->size; mark++)
        gtk_scale_add_mark (self->scale, mark, GTK_POS_BOTTOM, NULL);
    }
  gtk_adjustment_set_value (self->adjustment, size);
  self->updating = FALSE;

  ts_rows_set_text (self->size, ts_size_get_label (size));
  ts_rows_set_text (self->years, years);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  spoken, -1);
  gtk_widget_set_visible (GTK_WIDGET (self), settlement->size > TS_SIZE_THORP);
}

static void
ts_era_slider_class_init (TsEraSliderClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/map/era-slider.ui");
  TS_TEMPLATE_CHILDREN (klass, TsEraSlider, size, years, scale, adjustment);
  TS_TEMPLATE_CALLBACKS (klass, on_moved);
}

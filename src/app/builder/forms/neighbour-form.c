/* The settlement at the end of a road. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsNeighbourForm
{
  GtkBox parent_instance;

  TsTextField *name;
  GtkLabel *about, *advice;
  GtkWidget *tools, *roll;
};

TS_DEFINE_TEMPLATE_TYPE (TsNeighbourForm, ts_neighbour_form, GTK_TYPE_BOX)

void
ts_neighbour_form_show (TsNeighbourForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsNeighbour *neighbour = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *about = ts_neighbour_describe (neighbour);

  ts_text_field_show (self->name, view, (TsTyped){ TS_PART_NEIGHBOUR_NAME, neighbour->id });
  ts_text_field_set_locked (self->name, neighbour->is_locked);
  ts_rows_set_text (self->about, about);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->roll), "u", neighbour->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->roll), "win.roll-neighbour");
  gtk_widget_set_visible (self->roll, !neighbour->is_origin);
  ts_rows_set_text (
      self->advice,
      neighbour->is_origin
          ? _ ("This settlement was rolled as its neighbour. To go back, undo that or open its file.")
          : _ ("It opens as a settlement of its own, with a road that leads back. Undo returns here."));
  gtk_widget_set_visible (self->tools, !town->is_for_players);
}

static void
ts_neighbour_form_class_init (TsNeighbourFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/neighbour-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsNeighbourForm, name, about, advice, tools, roll);
}

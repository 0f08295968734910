#include "app/builder/place-card.h"

#include "app/builder/die-face.h"
#include "base/words.h"
#include "formats/settlement/settlement-text.h"

struct _TsPlaceCard
{
  GtkFlowBoxChild parent_instance;

  TsDieFace *die;
  GtkLabel *entry;
  GtkLabel *origin;
  GtkLabel *namesakes;
};

G_DEFINE_FINAL_TYPE (TsPlaceCard, ts_place_card, GTK_TYPE_FLOW_BOX_CHILD)

GtkWidget *
ts_place_card_new (const TsSettlement *settlement, const TsPlace *place)
{
  TsPlaceCard *self = g_object_new (TS_TYPE_PLACE_CARD, NULL);
  g_autofree char *entry = ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY);
  g_autofree char *origin = ts_place_describe_origin (place);
  g_autofree char *namesakes = ts_place_describe_namesakes (place, settlement);
  g_autofree char *spoken = g_strjoin (", ", entry, origin, namesakes, NULL);

  ts_die_face_show (self->die, place, ts_table_set_get_die (settlement->tables, place->era));
  gtk_label_set_text (self->entry, entry);
  gtk_label_set_text (self->origin, origin);
  gtk_label_set_text (self->namesakes, namesakes ? namesakes : "");
  gtk_widget_set_visible (GTK_WIDGET (self->namesakes), namesakes != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return GTK_WIDGET (self);
}

static void
ts_place_card_class_init (TsPlaceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TS_TYPE_DIE_FACE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/talestead/Talestead/builder/place-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TsPlaceCard, die);
  gtk_widget_class_bind_template_child (widget_class, TsPlaceCard, entry);
  gtk_widget_class_bind_template_child (widget_class, TsPlaceCard, origin);
  gtk_widget_class_bind_template_child (widget_class, TsPlaceCard, namesakes);
}

static void
ts_place_card_init (TsPlaceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

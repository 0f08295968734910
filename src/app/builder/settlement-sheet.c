#include "app/builder/settlement-sheet.h"

#include "app/builder/place-card.h"
#include "formats/settlement/settlement-text.h"

struct _TsSettlementSheet
{
  AdwBin parent_instance;

  GtkLabel *size;
  GtkLabel *facts;
  GtkBox *groups;
  GtkLabel *source;
};

G_DEFINE_FINAL_TYPE (TsSettlementSheet, ts_settlement_sheet, ADW_TYPE_BIN)

static void
add_group (TsSettlementSheet *self, const TsSettlement *settlement, TsSize table,
           const GPtrArray *places)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/talestead/Talestead/builder/place-group.ui");
  g_autofree char *heading = ts_table_describe (settlement->tables, table);
  g_autofree char *colour = g_strdup_printf ("table-%d", (int) table);
  GtkWidget *group = GTK_WIDGET (gtk_builder_get_object (builder, "group"));
  GtkFlowBox *cards = GTK_FLOW_BOX (gtk_builder_get_object (builder, "cards"));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "heading")), heading);
  gtk_widget_add_css_class (group, colour);
  for (guint i = 0; i < places->len; i++)
    gtk_flow_box_append (cards, ts_place_card_new (settlement, places->pdata[i]));
  gtk_box_append (self->groups, group);
}

void
ts_settlement_sheet_show (TsSettlementSheet *self, const TsSettlement *settlement)
{
  g_autofree char *population = ts_settlement_describe_population (settlement);
  g_autofree char *dice = ts_table_set_describe_dice (settlement->tables, settlement->size);
  g_autofree char *facts = g_strjoin (" · ", population, dice, NULL);
  g_autofree char *source = ts_settlement_describe_source (settlement);
  GtkWidget *group;

  gtk_label_set_text (self->size, ts_size_get_label (settlement->size));
  gtk_label_set_text (self->facts, facts);
  gtk_label_set_text (self->source, source);

  while ((group = gtk_widget_get_first_child (GTK_WIDGET (self->groups))))
    gtk_box_remove (self->groups, group);
  for (TsSize table = 0; table < TS_N_SIZES; table++)
    {
      g_autoptr (GPtrArray) places = g_ptr_array_new ();

      for (guint i = 0; i < settlement->places->len; i++)
        if (ts_settlement_get_place (settlement, i)->table == table)
          g_ptr_array_add (places, ts_settlement_get_place (settlement, i));

      if (places->len > 0)
        add_group (self, settlement, table, places);
    }
}

static void
ts_settlement_sheet_class_init (TsSettlementSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/talestead/Talestead/builder/settlement-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, TsSettlementSheet, size);
  gtk_widget_class_bind_template_child (widget_class, TsSettlementSheet, facts);
  gtk_widget_class_bind_template_child (widget_class, TsSettlementSheet, groups);
  gtk_widget_class_bind_template_child (widget_class, TsSettlementSheet, source);
}

static void
ts_settlement_sheet_init (TsSettlementSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

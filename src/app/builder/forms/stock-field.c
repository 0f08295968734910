#include "app/builder/forms/stock-field.h"

#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "settlement/stock.h"

/* Any more are only in the text. */
#define MAX_SHOWN_WARES 100

struct _TsStockField
{
  GtkBox parent_instance;

  guint place;
  int n_wares;

  GtkWidget *tools, *editor;
  GtkToggleButton *edit;
  GtkActionable *reroll;
  GtkGrid *table;
  TsTextField *text;
};

TS_DEFINE_TEMPLATE_TYPE (TsStockField, ts_stock_field, GTK_TYPE_BOX)

static void
show_text_or_table (TsStockField *self)
{
  gboolean is_editing = gtk_toggle_button_get_active (self->edit);

  gtk_widget_set_visible (self->editor, is_editing);
  gtk_widget_set_visible (GTK_WIDGET (self->table), !is_editing && self->n_wares > 0);
}

static void
on_edit (TsStockField *self)
{
  show_text_or_table (self);
  if (gtk_toggle_button_get_active (self->edit))
    ts_text_field_focus (self->text);
}

static void
show_ware (TsStockField *self, int row, const TsWare *ware)
{
  if (!gtk_grid_get_child_at (self->table, 0, row))
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/forms/ware.ui");

      gtk_grid_attach (self->table, ts_ui_get (ui, "item"), 0, row, 1, 1);
      gtk_grid_attach (self->table, ts_ui_get (ui, "price"), 1, row, 1, 1);
    }
  ts_rows_set_text (GTK_LABEL (gtk_grid_get_child_at (self->table, 0, row)), ware->item);
  ts_rows_set_text (GTK_LABEL (gtk_grid_get_child_at (self->table, 1, row)), ware->price);
}

void
ts_stock_field_show (TsStockField *self, TsSettlementView *view, const TsPlace *place)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  g_autoptr (GArray) wares = ts_place_list_wares (place, town);

  self->n_wares = (int) MIN (wares->len, MAX_SHOWN_WARES);
  for (int i = 0; i < self->n_wares; i++)
    show_ware (self, i, &g_array_index (wares, TsWare, i));
  while (gtk_grid_get_child_at (self->table, 0, self->n_wares))
    gtk_grid_remove_row (self->table, self->n_wares);

  ts_text_field_show (self->text, view, (TsTyped){ TS_PART_STOCK, place->id });
  if (self->place != place->id || town->is_for_players)
    gtk_toggle_button_set_active (self->edit, FALSE);
  self->place = place->id;
  show_text_or_table (self);

  gtk_actionable_set_action_target (self->reroll, "(uu)", TS_PART_STOCK, place->id);
  gtk_actionable_set_action_name (self->reroll, "win.reroll-text");
  gtk_widget_set_sensitive (GTK_WIDGET (self->reroll), !place->is_locked);
  gtk_widget_set_visible (self->tools, !town->is_for_players);
  gtk_widget_set_visible (GTK_WIDGET (self), !town->is_for_players || wares->len > 0);
}

static void
ts_stock_field_class_init (TsStockFieldClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/stock-field.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStockField, tools, editor, edit, reroll, table, text);
  TS_TEMPLATE_CALLBACKS (klass, on_edit);
}

#include "app/builder/places/details-pane.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/builder/places/place-form.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"

struct _TsDetailsPane
{
  GtkBox parent_instance;

  gboolean updating;
  guint64 shown_seed;
  guint shown_place;

  GtkLabel *heading;
  GtkWidget *place_buttons, *remove_button, *close_button;
  GtkScrolledWindow *scroller;
  GtkStack *forms;

  GtkWidget *town_form;
  TsTextField *town_name, *population, *town_notes;
  GtkDropDown *terrain;
  GtkStringList *terrains;
  GtkEditable *seed;
  GtkLabel *seed_note;

  GtkWidget *place_form;

  GtkWidget *event_form;
  TsTextField *year, *event;
};

G_DEFINE_FINAL_TYPE (TsDetailsPane, ts_details_pane, GTK_TYPE_BOX)

static void
on_terrain (TsDetailsPane *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.terrain", "u",
                                gtk_drop_down_get_selected (self->terrain));
}

static void
on_seed (TsDetailsPane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.seed", "s",
                              gtk_editable_get_text (self->seed));
}

static void
show_town (TsDetailsPane *self, TsWorkspace *workspace)
{
  const TsSettlement *settlement = ts_workspace_get (workspace);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, settlement->seed);
  g_autofree char *note =
      settlement->first_size == settlement->size
          ? g_strdup (_ ("The same seed, size and tables roll the same settlement."))
          : g_strdup_printf (_ ("This seed rolled it as a %s, and it has grown since."),
                             ts_size_get_label (settlement->first_size));

  gtk_label_set_text (self->heading, _ ("The Settlement"));
  ts_text_field_show (self->town_name, workspace, (TsTyped){ TS_PART_TOWN_NAME });
  ts_text_field_show (self->population, workspace, (TsTyped){ TS_TYPED_POPULATION });
  ts_text_field_show (self->town_notes, workspace, (TsTyped){ TS_PART_TOWN_NOTES });
  ts_rows_set_text (self->seed_note, note);

  self->updating = TRUE;
  gtk_drop_down_set_selected (self->terrain, settlement->terrain);
  self->updating = FALSE;

  if (self->shown_seed != settlement->seed)
    gtk_editable_set_text (self->seed, seed);
  self->shown_seed = settlement->seed;
}

/* The widgets for a place and for an event are made when one is first selected. */
static void
add_place_widgets (TsDetailsPane *self)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/place-buttons.ui");

  adw_bin_set_child (ADW_BIN (self->place_buttons), ts_ui_get (ui, "buttons"));
  self->place_form = g_object_new (TS_TYPE_PLACE_FORM, NULL);
  gtk_stack_add_child (self->forms, self->place_form);
}

static void
show_place (TsDetailsPane *self, TsWorkspace *workspace, const TsPlace *place)
{
  const TsSettlement *settlement = ts_workspace_get (workspace);
  g_autofree char *heading = g_strdup_printf (
      _ ("Place %u"), (guint) (place - ts_settlement_get_place (settlement, 0)) + 1);

  if (!self->place_form)
    add_place_widgets (self);
  gtk_label_set_text (self->heading, heading);
  ts_place_form_show (TS_PLACE_FORM (self->place_form), workspace, place);
}

static void
add_event_form (TsDetailsPane *self)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/event-form.ui");

  self->event_form = ts_ui_get (ui, "form");
  self->year = ts_ui_get (ui, "year");
  self->event = ts_ui_get (ui, "event");
  gtk_stack_add_child (self->forms, self->event_form);
}

static void
show_event (TsDetailsPane *self, TsWorkspace *workspace, guint id)
{
  if (!self->event_form)
    add_event_form (self);
  gtk_label_set_text (self->heading, _ ("Event"));
  ts_text_field_show (self->year, workspace, (TsTyped){ TS_TYPED_YEAR, id });
  ts_text_field_show (self->event, workspace, (TsTyped){ TS_PART_EVENT, id });
}

void
ts_details_pane_show (TsDetailsPane *self, TsSettlementView *view, gboolean is_folded)
{
  TsWorkspace *workspace = ts_settlement_view_get_workspace (view);
  guint place = ts_settlement_view_get_place (view);
  guint event = ts_settlement_view_get_event (view);

  if (place)
    show_place (self, workspace, ts_settlement_find_place (ts_workspace_get (workspace), place));
  else if (event)
    show_event (self, workspace, event);
  else
    show_town (self, workspace);

  if (place != self->shown_place)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->shown_place = place;

  gtk_stack_set_visible_child (self->forms, place   ? self->place_form
                                            : event ? self->event_form
                                                    : self->town_form);
  gtk_widget_set_visible (self->place_buttons, place != 0);
  gtk_widget_set_visible (self->remove_button, place || event);
  gtk_widget_set_visible (self->close_button, place || event || is_folded);
}

void
ts_details_pane_enter (TsDetailsPane *self)
{
  gtk_widget_grab_focus (self->close_button);
}

void
ts_details_pane_focus (TsDetailsPane *self)
{
  GtkWidget *form = gtk_stack_get_visible_child (self->forms);

  if (form == self->place_form)
    ts_place_form_focus (TS_PLACE_FORM (form));
  else
    ts_text_field_focus (form == self->event_form ? self->event : self->town_name);
}

static void
ts_details_pane_class_init (TsDetailsPaneClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/places/details-pane.ui");
  TS_TEMPLATE_CHILDREN (klass, TsDetailsPane, heading, place_buttons, remove_button, close_button,
                        scroller, forms, town_form);
  TS_TEMPLATE_CHILDREN (klass, TsDetailsPane, town_name, population, town_notes, terrain, terrains,
                        seed, seed_note);
  TS_TEMPLATE_CALLBACKS (klass, on_terrain, on_seed);
}

static void
ts_details_pane_init (TsDetailsPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->terrain);

  self->shown_seed = G_MAXUINT64;
  self->updating = TRUE;
  for (TsTerrain terrain = 0; terrain < TS_N_TERRAINS; terrain++)
    gtk_string_list_append (self->terrains, ts_terrain_get_label (terrain));
  self->updating = FALSE;
}

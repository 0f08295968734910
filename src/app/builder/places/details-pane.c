#include "app/builder/places/details-pane.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/builder/forms/forms.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "document/settlement/things.h"

/* A house has a form too, though it is no thing. */
#define HOUSE TS_N_KINDS

#define FORM(name) ts_##name##_form_get_type, (ShowFunc) ts_##name##_form_show

typedef void (*ShowFunc) (GtkWidget *form, TsSettlementView *view);

static const struct
{
  GType (*get_type) (void);
  ShowFunc show;
  const char *heading;
  const char *reroll;
} kinds[HOUSE + 1] = {
  [TS_KIND_TOWN] = { FORM (town), N_ ("The Settlement") },
  [TS_KIND_PLACE] = { FORM (place), NULL, N_ ("Reroll This Place") },
  [TS_KIND_EVENT] = { FORM (event), N_ ("Event") },
  [TS_KIND_PERSON] = { FORM (person), N_ ("Person"), N_ ("Reroll This Person") },
  [TS_KIND_TIE] = { FORM (tie), N_ ("Tie"), N_ ("Reroll This Tie") },
  [TS_KIND_FACTION] = { FORM (faction), N_ ("Faction"), N_ ("Reroll This Faction") },
  [TS_KIND_RUMOUR] = { FORM (rumour), N_ ("Rumour"), N_ ("Reroll This Rumour") },
  [TS_KIND_NEIGHBOUR] = { FORM (neighbour), N_ ("Neighbour") },
  [TS_KIND_STREET] = { FORM (street), N_ ("Street") },
  [TS_KIND_MAP_NAME] = { FORM (map_name), N_ ("On the Map") },
  [HOUSE] = { FORM (house), N_ ("House") },
};

struct _TsDetailsPane
{
  GtkBox parent_instance;

  guint shown_kind, shown_id;
  gboolean was_for_players;

  GtkLabel *heading;
  GtkWidget *place_buttons, *close_button;
  GtkScrolledWindow *scroller;
  GtkStack *forms;

  /* These are made when they are first shown. */
  GtkWidget *made[HOUSE + 1];
  GtkWidget *lock, *discovered, *secret, *resite, *reroll, *remove;
};

TS_DEFINE_TEMPLATE_TYPE (TsDetailsPane, ts_details_pane, GTK_TYPE_BOX)

static void
show_heading (TsDetailsPane *self, const TsSettlement *town, guint kind, guint id)
{
  g_autofree char *numbered =
      kind == TS_KIND_PLACE
          ? g_strdup_printf (_ ("Place %u"),
                             ts_settlement_get_number (town, ts_settlement_find_place (town, id)))
          : NULL;

  ts_rows_set_text (self->heading, numbered ? numbered : _ (kinds[kind].heading));
}

/* In the players' view a thing can only be marked as discovered. */
static void
show_buttons (TsDetailsPane *self, TsKind kind, gboolean may_edit)
{
  if (!self->reroll)
    {
      g_autoptr (GtkBuilder) ui = ts_ui_load ("builder/places/place-buttons.ui");

      adw_bin_set_child (ADW_BIN (self->place_buttons), ts_ui_get (ui, "buttons"));
      self->lock = ts_ui_get (ui, "lock");
      self->discovered = ts_ui_get (ui, "discovered");
      self->remove = ts_ui_get (ui, "remove");
      self->secret = ts_ui_get (ui, "secret");
      self->resite = ts_ui_get (ui, "resite");
      self->reroll = ts_ui_get (ui, "reroll");
    }

  gtk_widget_set_visible (self->discovered, ts_kind_can_be_discovered (kind));
  gtk_widget_set_visible (self->lock, may_edit);
  gtk_widget_set_visible (self->remove, may_edit);
  gtk_widget_set_visible (self->secret, may_edit && ts_kind_can_be_secret (kind));
  gtk_widget_set_visible (self->resite, may_edit && kind == TS_KIND_PLACE);
  gtk_widget_set_visible (self->reroll, may_edit && ts_kind_can_be_rerolled (kind));
  if (kinds[kind].reroll &&
      g_strcmp0 (gtk_widget_get_tooltip_text (self->reroll), _ (kinds[kind].reroll)) != 0)
    {
      gtk_widget_set_tooltip_text (self->reroll, _ (kinds[kind].reroll));
      ts_rows_set_name (self->reroll, _ (kinds[kind].reroll));
    }
}

/* A screen reader can still find what a hidden form holds. */
static void
drop_hidden_forms (TsDetailsPane *self)
{
  for (guint kind = 0; kind <= HOUSE; kind++)
    if (self->made[kind] && kind != self->shown_kind)
      gtk_stack_remove (self->forms, g_steal_pointer (&self->made[kind]));
}

void
ts_details_pane_show (TsDetailsPane *self, TsSettlementView *view, gboolean is_folded)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  TsThing thing = ts_settlement_view_get_thing (view);
  guint house = ts_settlement_view_get_house (view);
  guint kind = house ? HOUSE : thing.kind, id = house ? house : thing.id;
  gboolean has_buttons = town->is_for_players ? ts_kind_can_be_discovered (thing.kind)
                                              : ts_kind_can_be_locked (thing.kind);
  gboolean is_other = kind != self->shown_kind || id != self->shown_id;

  /* A link that had the focus would hand it to a text, which the next key would replace. */
  if (is_other && kind != TS_KIND_TOWN && gtk_widget_get_focus_child (GTK_WIDGET (self->forms)))
    {
      gtk_widget_set_visible (self->close_button, TRUE);
      ts_details_pane_enter (self);
    }
  if (is_other)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->shown_kind = kind;
  self->shown_id = id;

  if (!self->made[kind])
    {
      self->made[kind] = g_object_new (kinds[kind].get_type (), NULL);
      gtk_stack_add_child (self->forms, self->made[kind]);
    }
  kinds[kind].show (self->made[kind], view);
  gtk_stack_set_visible_child (self->forms, self->made[kind]);

  if (town->is_for_players && !self->was_for_players)
    drop_hidden_forms (self);
  self->was_for_players = town->is_for_players;

  show_heading (self, town, kind, id);
  if (has_buttons)
    show_buttons (self, thing.kind, !town->is_for_players);
  gtk_widget_set_visible (self->place_buttons, has_buttons);
  gtk_widget_set_visible (self->close_button, kind != TS_KIND_TOWN || is_folded);
}

void
ts_details_pane_enter (TsDetailsPane *self)
{
  gtk_widget_grab_focus (self->close_button);
}

static TsTextField *
find_text_field (GtkWidget *widget)
{
  TsTextField *found = TS_IS_TEXT_FIELD (widget) ? TS_TEXT_FIELD (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_text_field (child);
  return found;
}

void
ts_details_pane_focus (TsDetailsPane *self)
{
  GtkWidget *form = gtk_stack_get_visible_child (self->forms);
  TsTextField *field = find_text_field (form);

  if (!field || !ts_text_field_focus (field))
    gtk_widget_child_focus (form, GTK_DIR_TAB_FORWARD);
}

static void
ts_details_pane_class_init (TsDetailsPaneClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/places/details-pane.ui");
  TS_TEMPLATE_CHILDREN (klass, TsDetailsPane, heading, place_buttons, close_button, scroller,
                        forms);
}

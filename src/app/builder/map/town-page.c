#include "app/builder/map/town-page.h"

#include <glib/gi18n.h>

#include "app/builder/people/relations-view.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/settlement-sheet.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/template.h"
#include "base/words.h"

/* Most maps are drawn sooner than this, and then no spinner flashes by. */
#define SPINNER_DELAY_MS 500

struct _TsTownPage
{
  GtkBox parent_instance;

  TsSettlementView *view;
  GSettings *settings;
  guint spinner_delay;

  GtkLabel *town_name;
  GtkLabel *town_facts;
  GtkStack *stack;
  GtkWidget *map;
  TsTownCanvas *canvas;
  GtkSpinner *spinner;
  GtkLabel *hint;
  GtkWidget *controls;
  GtkMenuButton *menu_button;
  TsSettlementSheet *sheet; /* NULL until it is first shown */
  GtkWidget *relations;     /* likewise */
};

G_DEFINE_FINAL_TYPE (TsTownPage, ts_town_page, GTK_TYPE_BOX)

static gboolean
shows_text (TsTownPage *self)
{
  return gtk_stack_get_visible_child (self->stack) == (GtkWidget *) self->sheet;
}

static void
on_view_changed (TsTownPage *self)
{
  const TsSettlement *settlement = ts_settlement_view_get_settlement (self->view);
  TsSize era = ts_settlement_view_get_era (self->view);
  gboolean is_today = era == settlement->size;
  g_autofree char *people =
      ts_words_number (is_today ? settlement->population : settlement->eras[era].population);
  g_autofree char *size = is_today
                              ? g_strdup (ts_size_get_label (era))
                              : g_strdup_printf (_ ("%s, as in year %u"), ts_size_get_label (era),
                                                 settlement->eras[era].last_year);
  g_autofree char *facts = g_strdup_printf (_ ("%s · Population %s · %s"), size, people,
                                            ts_terrain_get_label (settlement->terrain));

  ts_rows_set_part (self->town_name, settlement, TS_PART_TOWN_NAME, 0);
  ts_rows_set_text (self->town_facts, facts);
  if (shows_text (self))
    ts_settlement_sheet_show (self->sheet, self->view);
}

static void
on_hint (TsTownPage *self)
{
  g_autofree char *hint = NULL;

  g_object_get (self->canvas, "hint", &hint, NULL);
  ts_rows_set_text (self->hint, hint);
}

static void
show_spinner (TsTownPage *self)
{
  self->spinner_delay = 0;
  g_object_set (self->spinner, "visible", TRUE, "spinning", TRUE, NULL);
}

static void
on_busy (TsTownPage *self)
{
  gboolean is_busy;

  g_object_get (self->canvas, "busy", &is_busy, NULL);
  g_clear_handle_id (&self->spinner_delay, g_source_remove);
  if (is_busy)
    self->spinner_delay =
        g_timeout_add_once (SPINNER_DELAY_MS, (GSourceOnceFunc) show_spinner, self);
  else
    g_object_set (self->spinner, "visible", FALSE, "spinning", FALSE, NULL);
}

TsPaletteKind
ts_town_page_get_palette (TsTownPage *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "palette");
  int chosen = ts_names_find (ts_palette_names, name);

  if (chosen >= 0)
    return chosen;
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? TS_PALETTE_NIGHT
                                                                       : TS_PALETTE_PARCHMENT;
}

static void
follow_settings (TsTownPage *self)
{
  gboolean wants_text = g_settings_get_boolean (self->settings, "show-text");
  gboolean wants_relations = g_settings_get_boolean (self->settings, "show-relations");

  if (wants_relations && !self->relations)
    {
      self->relations = ts_relations_view_new (self->view);
      gtk_stack_add_child (self->stack, self->relations);
    }
  if (wants_text && !self->sheet)
    {
      self->sheet = g_object_new (TS_TYPE_SETTLEMENT_SHEET, NULL);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->sheet));
    }
  gtk_stack_set_visible_child (self->stack, wants_text        ? GTK_WIDGET (self->sheet)
                                            : wants_relations ? self->relations
                                                              : self->map);
  ts_town_canvas_set_palette (self->canvas, ts_town_page_get_palette (self));
  on_view_changed (self);
}

/* Each of the two takes the other's place. */
static void
on_shown (TsTownPage *self, const char *key)
{
  const char *other = g_str_equal (key, "show-text") ? "show-relations" : "show-text";

  if (g_settings_get_boolean (self->settings, key) &&
      g_settings_get_boolean (self->settings, other))
    g_settings_set_boolean (self->settings, other, FALSE);
  follow_settings (self);
}

void
ts_town_page_attach (TsTownPage *self, TsSettlementView *view, GSettings *settings)
{
  self->view = g_object_ref (view);
  self->settings = g_object_ref (settings);
  ts_town_canvas_set_view (self->canvas, view);
  ts_signal_connect (view, "changed", on_view_changed, self);
  ts_signal_connect (settings, "changed::palette", follow_settings, self);
  ts_signal_connect (settings, "changed::show-text", on_shown, self);
  ts_signal_connect (settings, "changed::show-relations", on_shown, self);
  ts_signal_connect (adw_style_manager_get_default (), "notify::dark", follow_settings, self);
  follow_settings (self);
}

TsTownCanvas *
ts_town_page_get_canvas (TsTownPage *self)
{
  return self->canvas;
}

void
ts_town_page_focus (TsTownPage *self)
{
  if (shows_text (self))
    ts_settlement_sheet_focus (self->sheet);
  else if (gtk_stack_get_visible_child (self->stack) == self->relations)
    gtk_widget_grab_focus (self->relations);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
ts_town_page_dispose (GObject *object)
{
  g_clear_handle_id (&TS_TOWN_PAGE (object)->spinner_delay, g_source_remove);
  G_OBJECT_CLASS (ts_town_page_parent_class)->dispose (object);
}

static void
ts_town_page_finalize (GObject *object)
{
  g_clear_object (&TS_TOWN_PAGE (object)->view);
  g_clear_object (&TS_TOWN_PAGE (object)->settings);
  G_OBJECT_CLASS (ts_town_page_parent_class)->finalize (object);
}

static void
ts_town_page_class_init (TsTownPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ts_town_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = ts_town_page_finalize;
  TS_TEMPLATE_USES (TS_TYPE_TOWN_CANVAS);
  TS_TEMPLATE_SET (klass, "builder/map/town-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTownPage, town_name, town_facts, stack, map, canvas, hint,
                        controls, menu_button, spinner);
  TS_TEMPLATE_CALLBACKS (klass, on_busy, on_hint);

  for (TsPaletteKind kind = 0; kind < TS_N_PALETTES; kind++)
    {
      g_autofree char *action = g_strconcat ("win.palette::", ts_palette_names[kind], NULL);

      g_menu_append (ts_lazy_menu_get_model ("palettes"), _ (ts_town_palette_get (kind)->label),
                     action);
    }
}

static void
ts_town_page_init (TsTownPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_lazy_menu_attach (self->menu_button, "town-map", NULL);

  /* The scale bar has the left corner, since a map is never mirrored. */
  gtk_widget_set_direction (self->controls, GTK_TEXT_DIR_LTR);
}

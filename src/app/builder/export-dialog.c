#include "app/builder/export-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "formats/settlement/export/map-export.h"

struct _TsExportDialog
{
  AdwWindow parent_instance;

  GPtrArray *exports; /* TsFormat */
  TsExportOptions first;

  AdwComboRow *format, *palette, *paper;
  GtkStringList *formats, *palettes, *papers;
  GtkWidget *width_row;
  GtkSpinButton *width;
  AdwActionRow *era_row;
  GtkSwitch *era, *players, *news, *census;
  GtkWidget *players_row, *news_row, *census_row;
  GtkSwitch *around, *bare, *discovered;
  GtkSpinButton *grid, *longitude, *latitude;
  GtkWidget *around_row, *bare_row, *discovered_row, *grid_row, *longitude_row, *latitude_row;
  GtkWidget *done;
};

G_DEFINE_FINAL_TYPE (TsExportDialog, ts_export_dialog, ADW_TYPE_WINDOW)

static const TsFormat *
get_format (TsExportDialog *self)
{
  return self->exports
      ->pdata[MIN (adw_combo_row_get_selected (self->format), self->exports->len - 1)];
}

static TsContents
get_contents (TsExportDialog *self)
{
  TsFormatUses uses = get_format (self)->uses;

  if (uses & TS_USES_NEWS && gtk_switch_get_active (self->news))
    return TS_CONTENTS_NEWS;
  return uses & TS_USES_CENSUS && gtk_switch_get_active (self->census) ? TS_CONTENTS_CENSUS
                                                                       : TS_CONTENTS_TOWN;
}

/* A format that is nothing but a battle map needs no switch for it. */
static gboolean
is_battle_map (TsExportDialog *self)
{
  TsFormatUses uses = get_format (self)->uses;

  return uses & TS_USES_AROUND &&
         (!(uses & TS_USES_BARE) || (self->first.around && gtk_switch_get_active (self->around)));
}

static void
show_map_rows (TsExportDialog *self, TsFormatUses uses)
{
  /* A format that is always a battle map has no switch, but still says where it will be. */
  gtk_widget_set_visible (self->around_row, uses & TS_USES_AROUND && self->first.around);
  gtk_widget_set_visible (GTK_WIDGET (self->around), (uses & TS_USES_BARE) != 0);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self->around_row),
                                    (uses & TS_USES_BARE) != 0);
  gtk_widget_set_visible (self->bare_row, uses & TS_USES_BARE && !is_battle_map (self));
  gtk_widget_set_visible (self->grid_row, (uses & TS_USES_GRID) != 0);
  gtk_widget_set_visible (self->longitude_row, (uses & TS_USES_ORIGIN) != 0);
  gtk_widget_set_visible (self->latitude_row, (uses & TS_USES_ORIGIN) != 0);
  gtk_widget_set_visible (self->width_row, uses & TS_USES_WIDTH && !is_battle_map (self));
}

static double
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value (button);
}

static void
read_map_rows (TsExportDialog *self, TsExportOptions *options)
{
  TsFormatUses uses = get_format (self)->uses;
  double grid = uses & TS_USES_GRID ? read_number (self->grid) : 0;

  options->around = is_battle_map (self) ? self->first.around : 0;
  options->is_bare = uses & TS_USES_BARE && gtk_switch_get_active (self->bare);
  options->grid = grid > 0 ? MAX (grid, TS_MIN_GRID) : 0;
  options->longitude = read_number (self->longitude);
  options->latitude = read_number (self->latitude);
  options->width = is_battle_map (self) ? 0 : (guint) read_number (self->width);
}

static void
on_format (TsExportDialog *self)
{
  TsFormatUses uses = get_format (self)->uses;
  gboolean is_news = get_contents (self) == TS_CONTENTS_NEWS;

  /* The news has no map, and is always for the players. */
  if (is_news)
    uses &= ~(TS_USES_MAP | TS_USES_CENSUS);
  gtk_widget_set_visible (self->players_row, !is_news);
  gtk_widget_set_visible (self->news_row, (uses & TS_USES_NEWS) != 0);
  gtk_widget_set_visible (self->census_row, (uses & TS_USES_CENSUS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), (uses & TS_USES_PAPER) != 0);
  gtk_widget_set_visible (self->discovered_row,
                          uses & TS_USES_DISCOVERED && gtk_switch_get_active (self->players));
  show_map_rows (self, uses);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), (uses & TS_USES_PALETTE) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->era_row), uses & TS_USES_ERA && self->first.has_era);
}

static void
on_done (TsExportDialog *self)
{
  TsExport how = { get_format (self), self->first };

  read_map_rows (self, &how.options);
  how.options.palette = adw_combo_row_get_selected (self->palette);
  how.options.paper = adw_combo_row_get_selected (self->paper);
  how.options.contents = get_contents (self);
  how.options.is_for_players = gtk_switch_get_active (self->players);
  how.options.is_only_discovered =
      gtk_widget_get_visible (self->discovered_row) && gtk_switch_get_active (self->discovered);
  how.options.has_era &= gtk_switch_get_active (self->era);

  /* The file chooser that comes next is modal too. */
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit_by_name (self, "done", &how);
  gtk_window_destroy (GTK_WINDOW (self));
}

TsExportDialog *
ts_export_dialog_present (GtkWindow *parent, const TsExport *first, gboolean is_only_for_players)
{
  TsExportDialog *self = g_object_new (TS_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *era = g_strdup_printf (_ ("The map as a %s, not as it is today"),
                                          ts_size_get_label (first->options.era));
  guint index = 0;

  self->first = first->options;
  g_ptr_array_find (self->exports, first->format, &index);
  adw_combo_row_set_selected (self->format, index);
  adw_combo_row_set_selected (self->palette, first->options.palette);
  adw_combo_row_set_selected (self->paper, first->options.paper);
  gtk_spin_button_set_value (self->width, first->options.width);
  gtk_switch_set_active (self->players, first->options.is_for_players || is_only_for_players);
  gtk_widget_set_sensitive (self->players_row, !is_only_for_players);
  gtk_switch_set_active (self->news, first->options.contents == TS_CONTENTS_NEWS);
  gtk_switch_set_active (self->discovered, first->options.is_only_discovered);
  gtk_spin_button_set_value (self->longitude, first->options.longitude);
  gtk_spin_button_set_value (self->latitude, first->options.latitude);
  adw_action_row_set_subtitle (self->era_row, era);
  on_format (self);
  gtk_widget_grab_focus (self->done);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

TS_DEFINE_FINALIZE (TsExportDialog, ts_export_dialog, exports, g_ptr_array_unref)

static void
ts_export_dialog_class_init (TsExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_export_dialog_finalize;
  ts_signal_new (klass, "done", 1, G_TYPE_POINTER);
  TS_TEMPLATE_SET (klass, "builder/export-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsExportDialog, format, formats, palette, palettes, paper, papers,
                        width_row, width, era_row, era, players, done);
  TS_TEMPLATE_CHILDREN (klass, TsExportDialog, news, census, players_row, news_row, census_row);
  TS_TEMPLATE_CHILDREN (klass, TsExportDialog, around, bare, discovered, grid, longitude, latitude);
  TS_TEMPLATE_CHILDREN (klass, TsExportDialog, around_row, bare_row, discovered_row, grid_row,
                        longitude_row, latitude_row);
  TS_TEMPLATE_CALLBACKS (klass, on_format, on_done);
}

static void
ts_export_dialog_init (TsExportDialog *self)
{
  self->exports = ts_format_list_exports (TS_FORMAT_SETTLEMENT);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->width, TS_MIN_PICTURE_WIDTH, TS_MAX_PICTURE_WIDTH);
  for (TsPaletteKind kind = 0; kind < TS_N_PALETTES; kind++)
    gtk_string_list_append (self->palettes, _ (ts_town_palette_get (kind)->label));
  for (TsPaperKind kind = 0; kind < TS_N_PAPERS; kind++)
    gtk_string_list_append (self->papers, _ (ts_papers[kind].label));
  for (guint i = 0; i < self->exports->len; i++)
    gtk_string_list_append (self->formats, _ (((const TsFormat *) self->exports->pdata[i])->name));
}

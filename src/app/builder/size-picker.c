#include "app/builder/size-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"

struct _TsSizePicker
{
  GtkBox parent_instance;

  GtkDropDown *sizes;
  GtkLabel *rule;
  GtkStringList *rows; /* for each size its name, a line end, and its rule */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (TsSizePicker, ts_size_picker, GTK_TYPE_BOX)

static char *
describe_rule (const TsTableSet *tables, TsSize size)
{
  g_autofree char *band = ts_band_to_string (tables->bands[size]);
  g_autofree char *dice = ts_table_set_describe_dice (tables, size);

  return g_strdup_printf (_ ("%s people · %s"), band, dice);
}

static char *
get_name (GObject *owner, const char *row)
{
  return row ? g_strndup (row, strcspn (row, "\n")) : NULL;
}

static char *
get_rule (GObject *owner, const char *row)
{
  return row ? g_strdup (row + strcspn (row, "\n") + 1) : NULL;
}

static void
on_selected (TsSizePicker *self)
{
  guint size = gtk_drop_down_get_selected (self->sizes);

  if (!self->updating && size < TS_N_SIZES)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.size", "u", size);
}

static void
update_row (TsSizePicker *self, const TsTableSet *tables, TsSize size)
{
  g_autofree char *rule = describe_rule (tables, size);
  g_autofree char *row = g_strjoin ("\n", ts_size_get_label (size), rule, NULL);
  const char *old = gtk_string_list_get_string (self->rows, size);

  if (g_strcmp0 (old, row) != 0)
    gtk_string_list_splice (self->rows, size, old ? 1 : 0, (const char *[]){ row, NULL });
}

void
ts_size_picker_show (TsSizePicker *self, const TsSettlement *settlement)
{
  g_autofree char *rule = describe_rule (settlement->tables, settlement->size);

  self->updating = TRUE;
  for (TsSize size = 0; size < TS_N_SIZES; size++)
    update_row (self, settlement->tables, size);
  gtk_drop_down_set_selected (self->sizes, settlement->size);
  gtk_label_set_text (self->rule, rule);
  self->updating = FALSE;
}

static void
ts_size_picker_class_init (TsSizePickerClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/size-picker.ui");
  TS_TEMPLATE_CHILDREN (klass, TsSizePicker, sizes, rule, rows);
  TS_TEMPLATE_CALLBACKS (klass, get_name, get_rule, on_selected);
}

static void
ts_size_picker_init (TsSizePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->sizes);
}

#include "app/builder/tables/table-row.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "base/words.h"

#define MAX_SHOWN_CHARS 300

struct _TsTableRow
{
  GtkBox parent_instance;

  GtkLabel *numbers;
  GtkLabel *text;
  GtkLabel *detail;
  GtkLabel *chance;
};

TS_DEFINE_TEMPLATE_TYPE (TsTableRow, ts_table_row, GTK_TYPE_BOX)

static void
set_look (TsTableRow *self, TsSize size, gboolean is_heading)
{
  g_autofree char *colour = g_strdup_printf ("table-%u", size);

  gtk_widget_set_css_classes (
      GTK_WIDGET (self), (const char *[]){ colour, is_heading ? "table-heading" : NULL, NULL });
  gtk_widget_set_css_classes (GTK_WIDGET (self->text),
                              (const char *[]){ is_heading ? "title-4" : NULL, "table-ink", NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->numbers), !is_heading);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), TRUE);
}

void
ts_table_row_show_heading (TsTableRow *self, const TsTableSet *set, TsSize size)
{
  TsDie die = ts_table_set_get_die (set, size);
  g_autofree char *band = ts_band_to_string (set->bands[size]);
  g_autofree char *dice = ts_table_set_describe_dice (set, size);
  g_autofree char *detail = g_strdup_printf (_ ("%s people · %s · reaches %u–%u"), band, dice,
                                             die.bonus + 1, die.bonus + die.faces);

  set_look (self, size, TRUE);
  gtk_label_set_text (self->text, size == TS_SIZE_METROPOLIS ? _ ("Metropolis Landmarks")
                                                             : ts_size_get_label (size));
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->chance, set->name && set->built_in[size] ? _ ("Built-in") : "");
  gtk_widget_add_css_class (GTK_WIDGET (self->chance), "dim-label");
  ts_access_name_row (GTK_WIDGET (self));
}

/* Rounding never claims "never" or "always". */
static char *
describe_chance (double chance)
{
  if (chance <= 0)
    return g_strdup ("–");
  if (chance < 0.01)
    return g_strdup (_ ("under 1%"));
  if (chance > 0.99 && chance < 1)
    return g_strdup (_ ("over 99%"));
  return g_strdup_printf (_ ("%.0f%%"), chance * 100);
}

static char *
describe_details (const TsEntry *entry)
{
  g_autoptr (GString) text = g_string_new (entry->has_site ? ts_site_get_label (entry->site) : "");

  if (entry->is_secret)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", _ ("Secret"));
  for (TsDetail detail = 0; detail < TS_N_DETAILS; detail++)
    if (entry->details[detail])
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", entry->details[detail]);
  return ts_words_shorten (text->str, MAX_SHOWN_CHARS / 2);
}

void
ts_table_row_show_entry (TsTableRow *self, TsSize size, const TsEntry *entry, guint number,
                         double chance)
{
  g_autofree char *numbers = entry->faces > 1
                                 ? g_strdup_printf ("%u–%u", number, number + entry->faces - 1)
                                 : g_strdup_printf ("%u", number);
  g_autofree char *text = ts_words_shorten (entry->text, MAX_SHOWN_CHARS);
  g_autofree char *percent = describe_chance (chance);
  g_autofree char *details = describe_details (entry);

  set_look (self, size, FALSE);
  gtk_label_set_text (self->numbers, numbers);
  gtk_label_set_text (self->text, text);
  gtk_label_set_text (self->detail, details);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *details != '\0');
  gtk_label_set_text (self->chance, percent);
  if (chance > 0)
    gtk_widget_remove_css_class (GTK_WIDGET (self->chance), "dim-label");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->chance), "dim-label");
  ts_access_name_row (GTK_WIDGET (self));
}

static void
ts_table_row_class_init (TsTableRowClass *klass)
{
  TS_TEMPLATE_SET (klass, "builder/tables/table-row.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTableRow, numbers, text, detail, chance);
}

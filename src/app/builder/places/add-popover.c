#include "app/builder/places/add-popover.h"

#include <glib/gi18n.h>

#include "app/builder/places/offer-list.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "settlement/adding.h"
#include "settlement/editing.h"

struct _TsAddPopover
{
  GtkPopover parent_instance;

  GtkEntry *entry;
  GtkWidget *add;
  GtkLabel *missing;
  TsOfferList *offers;
};

G_DEFINE_FINAL_TYPE (TsAddPopover, ts_add_popover, GTK_TYPE_POPOVER)

char *
ts_describe_missing_essentials (const TsSettlement *settlement)
{
  g_autoptr (GPtrArray) entries = ts_settlement_list_missing_essentials (settlement);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (char *) entries->pdata[i]);
  return entries->len > 0 ? g_strdup_printf (_ ("Missing: %s"), list->str) : NULL;
}

void
ts_add_popover_show (TsAddPopover *self, TsSettlement *settlement)
{
  g_autofree char *missing = ts_describe_missing_essentials (settlement);

  ts_rows_set_text (self->missing, missing ? missing : _ ("No essentials are missing"));
  ts_offer_list_show (self->offers, settlement);
}

static char *
dup_entry (TsAddPopover *self)
{
  return ts_entry_clean (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
on_typed (TsAddPopover *self)
{
  g_autofree char *entry = dup_entry (self);

  gtk_widget_set_sensitive (self->add, *entry != '\0');
}

static void
on_add (TsAddPopover *self)
{
  g_autofree char *entry = dup_entry (self);

  if (!*entry)
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.add-place", "s", entry);
}

static void
ts_add_popover_class_init (TsAddPopoverClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_OFFER_LIST);
  TS_TEMPLATE_SET (klass, "builder/places/add-popover.ui");
  TS_TEMPLATE_CHILDREN (klass, TsAddPopover, entry, add, missing, offers);
  TS_TEMPLATE_CALLBACKS (klass, on_typed, on_add, gtk_popover_popdown);
}

static void
ts_add_popover_init (TsAddPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, TS_MAX_NAME_CHARS);
}

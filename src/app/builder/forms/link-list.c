#include "app/builder/forms/link-list.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-row.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/map/streets.h"

struct _TsLinkList
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkListBox *list;
  int n_rows;
};

TS_DEFINE_TEMPLATE_TYPE (TsLinkList, ts_link_list, GTK_TYPE_BOX)

static gpointer
get_row (TsLinkList *self, int index)
{
  return gtk_list_box_get_row_at_index (self->list, index);
}

void
ts_link_list_begin (TsLinkList *self)
{
  self->n_rows = 0;
}

/* Spare rows are emptied and kept, since the next house may be as full as the last but one. */
void
ts_link_list_end (TsLinkList *self)
{
  gpointer row;

  for (int i = 0; (row = get_row (self, i)); i++)
    {
      if (i >= self->n_rows && gtk_widget_get_visible (row))
        ts_link_row_show (row, _ ("Empty"), NULL, NULL, NULL);
      ts_link_row_finish (row);
      gtk_widget_set_visible (row, i < self->n_rows);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_rows > 0);
}

void
ts_link_list_set_label (TsLinkList *self, const char *label)
{
  ts_rows_set_text (self->caption, label);
  ts_rows_set_name (GTK_WIDGET (self->list), label);
}

void
ts_link_list_add (TsLinkList *self, const char *title, const char *about, const char *action,
                  GVariant *target)
{
  if (!get_row (self, self->n_rows))
    gtk_list_box_append (self->list, g_object_new (TS_TYPE_LINK_ROW, NULL));
  ts_link_row_show (get_row (self, self->n_rows++), title, about, action, target);
}

void
ts_link_list_add_button (TsLinkList *self, const char *icon, const char *label, const char *action,
                         GVariant *target)
{
  g_return_if_fail (self->n_rows > 0);

  ts_link_row_show_button (get_row (self, self->n_rows - 1), icon, label, action, target);
}

void
ts_link_list_add_thing (TsLinkList *self, const TsSettlement *town, TsThing thing,
                        const char *title, const char *about)
{
  g_autofree char *name = title ? g_strdup (title) : ts_settlement_dup_name (town, thing);
  g_autofree char *marked =
      ts_settlement_is_secret (town, thing) ? g_strjoin (" · ", _ ("Secret"), about, NULL) : NULL;

  if (ts_settlement_find (town, thing))
    ts_link_list_add (self, name, marked ? marked : about, "win.select",
                      g_variant_new ("(uub)", thing.kind, thing.id, TRUE));
}

void
ts_link_list_add_person (TsLinkList *self, const TsSettlement *town, guint id)
{
  const TsPerson *person = ts_settlement_find_person (town, id);
  g_autofree char *about = person ? ts_person_describe (person, town) : NULL;

  ts_link_list_add_thing (self, town, (TsThing){ TS_KIND_PERSON, id }, NULL, about);
}

void
ts_link_list_add_place (TsLinkList *self, const TsSettlement *town, guint id)
{
  const TsPlace *place = ts_settlement_find_place (town, id);
  g_autofree char *entry = place ? ts_words_shorten (place->entry, TS_MAX_SHOWN_ENTRY) : NULL;

  ts_link_list_add_thing (self, town, (TsThing){ TS_KIND_PLACE, id }, NULL, entry);
}

static char *
describe_resident (const TsSettlement *town, const TsResident *resident, gboolean is_away)
{
  g_autofree char *age = g_strdup_printf (_ ("aged %u"), resident->age);
  g_autofree char *address = is_away ? ts_settlement_dup_address (town, resident->lot) : NULL;

  return g_strconcat (resident->role, *resident->role ? ", " : "", age, address ? " · " : NULL,
                      address, NULL);
}

void
ts_link_list_add_resident (TsLinkList *self, const TsSettlement *town, const TsResident *resident,
                           gboolean is_away)
{
  g_autofree char *name = ts_resident_dup_name (resident);
  g_autofree char *about = describe_resident (town, resident, is_away);

  if (resident->person)
    {
      ts_link_list_add_person (self, town, resident->person);
      return;
    }

  ts_link_list_add (self, name, about, is_away ? "win.select-house" : NULL,
                    is_away ? g_variant_new ("(ub)", resident->lot, TRUE) : NULL);
  if (!town->is_for_players)
    ts_link_list_add_button (self, "non-starred-symbolic", _ ("Make a Notable"), "win.add-resident",
                             g_variant_new ("(uu)", resident->lot, resident->key));
}

void
ts_link_list_show_household (TsLinkList *self, TsCensus *census, guint lot)
{
  const GArray *household = ts_census_list (census, lot);

  ts_link_list_begin (self);
  for (TS_EACH (const TsResident, resident, household))
    ts_link_list_add_resident (self, ts_census_get_settlement (census), resident, FALSE);
  ts_link_list_end (self);
}

gboolean
ts_link_list_activate_first (TsLinkList *self)
{
  return ts_rows_activate_first (self->list);
}

static void
ts_link_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ts_link_list_set_label (TS_LINK_LIST (object), g_value_get_string (value));
}

static void
ts_link_list_class_init (TsLinkListClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ts_link_list_set_property;
  ts_property_install (klass, 1, string, "label", NULL, G_PARAM_WRITABLE);
  TS_TEMPLATE_SET (klass, "builder/forms/link-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsLinkList, caption, list);
}

#include "app/builder/people/people-page.h"

#include <glib/gi18n.h>

#include "app/builder/people/people-finder.h"
#include "app/builder/people/person-row.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "settlement/search.h"

typedef enum
{
  GROUP_RULER,
  GROUP_FACTIONS,
  GROUP_NOTABLES,
  GROUP_ABSENT,
  GROUP_MENTIONED, /* found by what is told of them, and not by their name or work */
  N_GROUPS
} Group;

static const char *const headings[N_GROUPS] = { N_ ("Ruler"), N_ ("Factions"), N_ ("Notables"),
                                                N_ ("Dead and Departed"),
                                                N_ ("Mentioned in Their Details") };

typedef struct
{
  TsThing thing;
  Group group;
  char *key;
} Item;

struct _TsPeoplePage
{
  GtkBox parent_instance;

  TsSettlementView *view;

  GtkEditable *search, *entry;
  GtkWidget *today;
  GtkListBox *list;
  TsPeopleFinder *finder;
  GtkMenuButton *add_button;
};

TS_DEFINE_TEMPLATE_TYPE (TsPeoplePage, ts_people_page, GTK_TYPE_BOX)

static void
item_clear (Item *item)
{
  g_free (item->key);
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  const Item *one = a, *other = b;

  return one->group != other->group ? TS_COMPARE (one->group, other->group)
                                    : g_strcmp0 (one->key, other->key);
}

static void
list_factions (GArray *items, const TsSettlement *town, const char *text)
{
  g_autofree char *wanted = g_strstrip (ts_words_unaccent (text));

  for (TS_EACH (const TsFaction, faction, town->factions))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_FACTION_NAME, faction->id);
      g_autofree char *plain = ts_words_unaccent (name);

      if (strstr (plain, wanted))
        TS_APPEND (items, Item, { TS_KIND_FACTION, faction->id }, GROUP_FACTIONS);
    }
}

static void
list_people (GArray *items, const TsSettlement *town, const char *text)
{
  g_autoptr (TsQuery) query = ts_query_new (town->lexicon, text);

  for (TS_EACH (const TsPerson, person, town->people))
    {
      TsMatch match = *text ? ts_query_match_person (query, town, person) : TS_MATCH_IS;
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, person->id);

      if (match != TS_MATCH_NONE)
        TS_APPEND (items, Item, { TS_KIND_PERSON, person->id },
                   match == TS_MATCH_TOLD       ? GROUP_MENTIONED
                   : person->id == town->ruler  ? GROUP_RULER
                   : ts_person_is_here (person) ? GROUP_NOTABLES
                                                : GROUP_ABSENT,
                   g_utf8_collate_key (name, -1));
    }
}

static void
refresh (TsPeoplePage *self)
{
  TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  const char *text = gtk_editable_get_text (self->search);
  g_autoptr (GArray) items = TS_ARRAY_NEW (Item, item_clear);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  list_factions (items, town, text);
  list_people (items, town, text);
  g_array_sort (items, compare_items);
  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = &g_array_index (items, Item, i);
      gpointer row = ts_rows_get (self->list, i, TS_TYPE_PERSON_ROW, item->thing);

      ts_person_row_show (row, town, item->thing);
      ts_rows_set_heading (row, _ (headings[item->group]));
    }
  ts_rows_finish (self->list, items->len, ts_settlement_view_get_thing (self->view));
  gtk_list_box_invalidate_headers (self->list);
  gtk_widget_set_visible (GTK_WIDGET (self->list), items->len > 0);
  gtk_widget_set_visible (self->today, ts_settlement_view_looks_back (self->view));
  ts_people_finder_show (self->finder, town, text, FALSE);
}

static void
on_search_activate (TsPeoplePage *self)
{
  if (!ts_rows_activate_first (self->list))
    ts_people_finder_activate_first (self->finder);
}

static void
close_popover (TsPeoplePage *self)
{
  gtk_menu_button_popdown (self->add_button);
}

static void
on_add (TsPeoplePage *self)
{
  guint last = ts_settlement_view_get_settlement (self->view)->last_person_id;

  close_popover (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.add-person", "s",
                              gtk_editable_get_text (self->entry));

  /* A name that was refused stays, to be mended. */
  if (ts_settlement_view_get_settlement (self->view)->last_person_id != last)
    gtk_editable_set_text (self->entry, "");
}

void
ts_people_page_start_search (TsPeoplePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
ts_people_page_clear_search (TsPeoplePage *self)
{
  gtk_editable_set_text (self->search, "");
}

GtkMenuButton *
ts_people_page_get_add_button (TsPeoplePage *self)
{
  return self->add_button;
}

GtkWidget *
ts_people_page_new (TsSettlementView *view)
{
  TsPeoplePage *self = g_object_new (TS_TYPE_PEOPLE_PAGE, NULL);

  self->view = g_object_ref (view);
  ts_rows_attach (self->list);
  ts_rows_use_headings (self->list);
  ts_signal_connect (view, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

TS_DEFINE_FINALIZE (TsPeoplePage, ts_people_page, view, g_object_unref)

static void
ts_people_page_class_init (TsPeoplePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_people_page_finalize;
  TS_TEMPLATE_USES (TS_TYPE_PEOPLE_FINDER);
  TS_TEMPLATE_SET (klass, "builder/people/people-page.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPeoplePage, search, entry, today, list, finder, add_button);
  TS_TEMPLATE_CALLBACKS (klass, refresh, on_search_activate, on_add, close_popover,
                         ts_people_page_clear_search);
}

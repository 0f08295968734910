#include "app/builder/people/people-finder.h"

#include <glib/gi18n.h>

#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "document/settlement/people-search.h"
#include "document/work.h"
#include "formats/settlement/export/phrases.h"

struct _TsPeopleFinder
{
  GtkBox parent_instance;

  /* What is asked for. One search runs at a time, and only the last is shown. */
  TsSettlement *town;
  char *query;
  gboolean lists_notables;
  gboolean is_searching;
  gboolean activates;

  TsLinkList *notables, *residents, *neighbour;
  GtkLabel *verdict;
};

TS_DEFINE_TEMPLATE_TYPE (TsPeopleFinder, ts_people_finder, GTK_TYPE_BOX)

static void
show_residents (TsPeopleFinder *self, const TsPeopleSearch *search)
{
  g_autofree char *count = ts_words_number (search->n_residents);
  g_autofree char *label =
      search->n_residents > search->residents->len
          ? g_strdup_printf (_ ("Townsfolk: the First %u of %s"), search->residents->len, count)
          : g_strdup_printf (_ ("Townsfolk: %s"), count);

  ts_link_list_set_label (self->residents, label);
  for (TS_EACH (const TsResident, resident, search->residents))
    ts_link_list_add_resident (self->residents, search->town, resident, TRUE);
}

static void
show_neighbour (TsPeopleFinder *self, const TsPeopleSearch *search)
{
  g_autofree char *where = ts_neighbour_describe (search->neighbour);
  g_autofree char *about = g_strjoin ("\n", where, search->who, NULL);

  ts_link_list_add_thing (self->neighbour, search->town,
                          (TsThing){ TS_KIND_NEIGHBOUR, search->neighbour->id }, NULL, about);
}

static const char *
choose_verdict (const TsPeopleSearch *search)
{
  if (search->is_found_here || !search->town->plan)
    return NULL;
  if (search->neighbour || search->town->is_for_players)
    return _ ("Nobody here has that name or work.");
  return _ ("Nobody here has that name or work, nor has anybody of note in the neighbours.");
}

/* search is NULL to empty it. */
static void
show_results (TsPeopleFinder *self, const TsPeopleSearch *search)
{
  TsLinkList *const lists[] = { self->notables, self->residents, self->neighbour };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    ts_link_list_begin (lists[i]);
  for (guint i = 0; search && self->lists_notables && i < search->notables->len; i++)
    ts_link_list_add_person (self->notables, search->town,
                             g_array_index (search->notables, guint, i));
  if (search)
    {
      ts_link_list_set_label (self->notables, search->is_found_here
                                                  ? _ ("Notables")
                                                  : _ ("Mentioned in Their Details"));
      show_residents (self, search);
    }
  if (search && search->neighbour)
    show_neighbour (self, search);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    ts_link_list_end (lists[i]);
  ts_rows_set_text (self->verdict, search ? choose_verdict (search) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), search != NULL);
}

void
ts_people_finder_activate_first (TsPeopleFinder *self)
{
  self->activates = self->is_searching;
  if (!self->is_searching && !ts_link_list_activate_first (self->neighbour) &&
      !ts_link_list_activate_first (self->notables))
    ts_link_list_activate_first (self->residents);
}

static void start (TsPeopleFinder *self);

static void
run (TsPeopleSearch *search, GError **error)
{
  ts_people_search_run (search);
}

static void
on_searched (TsPeopleFinder *self, TsPeopleSearch *search, const GError *error)
{
  self->is_searching = FALSE;
  if (search->town != self->town || !g_str_equal (search->query, self->query))
    {
      start (self);
      return;
    }

  show_results (self, search);
  if (self->activates)
    ts_people_finder_activate_first (self);
}

static void
start (TsPeopleFinder *self)
{
  static const TsWork work = { TS_WORK_FUNCS (run, on_searched, ts_people_search_free) };

  if (self->is_searching || !*self->query)
    return;

  self->is_searching = TRUE;
  ts_work_start (&work, ts_people_search_new (self->town, self->query), self);
}

void
ts_people_finder_show (TsPeopleFinder *self, TsSettlement *town, const char *query,
                       gboolean lists_notables)
{
  g_autofree char *words = g_strstrip (g_strdup (query));
  g_autoptr (TsSettlement) old = NULL;

  if (town == self->town && g_strcmp0 (words, self->query) == 0)
    return;

  old = self->town;
  self->town = ts_settlement_ref (town);
  g_free (self->query);
  self->query = g_steal_pointer (&words);
  self->lists_notables = lists_notables;
  self->activates = FALSE;

  /* The last results stay until the next are ready, unless they are of another town. */
  if (!*self->query || !old || old->seed != town->seed ||
      old->is_for_players != town->is_for_players)
    show_results (self, NULL);
  start (self);
}

static void
ts_people_finder_finalize (GObject *object)
{
  g_clear_pointer (&TS_PEOPLE_FINDER (object)->town, ts_settlement_unref);
  g_free (TS_PEOPLE_FINDER (object)->query);
  G_OBJECT_CLASS (ts_people_finder_parent_class)->finalize (object);
}

static void
ts_people_finder_class_init (TsPeopleFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_people_finder_finalize;
  TS_TEMPLATE_USES (TS_TYPE_LINK_LIST);
  TS_TEMPLATE_SET (klass, "builder/people/people-finder.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPeopleFinder, notables, residents, neighbour, verdict);
}

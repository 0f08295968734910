#include "settlement/site.h"

#include <glib/gi18n.h>

#include "base/words.h"

const char *const ts_terrain_names[] = { "river", "coast", "lake", "dry", NULL };

const char *const ts_land_names[] = {
  "farmland", "hills", "forest", "marsh", "desert", "snow", NULL
};

const char *const ts_site_names[] = { "street", "water",  "upstream", "downstream", "outside",
                                      "road",   "square", "block",    "alley",      NULL };

const char *const ts_look_names[] = { "house",  "hall",   "yard",     "farm",   "mill",
                                      "shrine", "temple", "tower",    "court",  "palace",
                                      "market", "arena",  "cemetery", "garden", "monument",
                                      "docks",  NULL };

int
ts_names_find (const char *const *names, const char *name)
{
  for (int i = 0; names[i]; i++)
    if (g_ascii_strcasecmp (names[i], name) == 0)
      return i;
  return -1;
}

const char *
ts_terrain_get_label (TsTerrain terrain)
{
  static const char *const labels[] = { N_ ("River"), N_ ("Coast"), N_ ("Lake"), N_ ("Dry Land") };

  return _ (labels[terrain]);
}

static const char *const site_labels[] = {
  N_ ("Any Street"),  N_ ("On the Water"),  N_ ("Upstream"),
  N_ ("Downstream"),  N_ ("Outside"),       N_ ("Gate or Highway"),
  N_ ("On a Square"), N_ ("A Whole Block"), N_ ("Back Alley"),
};

const char *
ts_site_get_label (TsSite site)
{
  return _ (site_labels[site]);
}

gboolean
ts_site_parse (const char *text, TsSite *site)
{
  g_autofree char *folded = ts_words_fold (text);

  for (TsSite each = 0; each < TS_N_SITES; each++)
    {
      g_autofree char *label = ts_words_fold (site_labels[each]);

      if (g_str_equal (folded, ts_site_names[each]) || g_str_equal (folded, label))
        {
          *site = each;
          return TRUE;
        }
    }
  return FALSE;
}

const char *
ts_land_get_label (TsLand land)
{
  static const char *const labels[TS_N_LANDS] = { N_ ("Farmland"), N_ ("Hills"),  N_ ("Forest"),
                                                  N_ ("Marsh"),    N_ ("Desert"), N_ ("Snow") };

  return _ (labels[land]);
}

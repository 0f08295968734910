#include "formats/settlement/export/run-sheet.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/people/census.h"

#define INK 0x1c1814
#define MIN_SIZE 6.6
#define MAX_SIZE 14.5
#define N_HALVINGS 5
#define N_SPARE_NAMES 8
#define MAX_LINE_CHARS 260

/* What gives way, in this order, as a town outgrows the page. */
typedef struct
{
  guint n_people; /* besides the keepers and the ruler */
  guint n_rumours;
  guint n_hooks;
  guint n_places;
} Room;

static const Room rooms[] = {
  { 60, 8, 60, 60 }, { 12, 6, 30, 60 }, { 9, 4, 16, 60 }, { 6, 4, 8, 60 },
  { 3, 0, 0, 90 },   { 0, 0, 0, 40 },   { 0, 0, 0, 10 },
};

typedef struct
{
  const TsSettlement *town;
  TsPages *pages;
  double size;
  guint32 accent;
  const char *section; /* the heading that waits for something to go under it */
} Sheet;

/* Takes both texts. */
static void
add (Sheet *self, char *lead, char *text)
{
  g_autofree char *joined = g_strconcat (lead, *text ? " · " : "", text, NULL);
  g_autofree char *line = ts_words_shorten (joined, MAX_LINE_CHARS);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  if (self->section)
    ts_pages_add (self->pages,
                  &(TsParagraphStyle){ "Serif Bold", self->size * 1.3, self->accent,
                                       self->size * 0.9, .has_rule = TRUE, .is_heading = TRUE },
                  &(TsParagraph){ g_steal_pointer (&self->section) });
  bold->end_index = strlen (lead);
  pango_attr_list_insert (attributes, bold);
  ts_pages_add (self->pages,
                &(TsParagraphStyle){ "Serif", self->size, INK, self->size * 0.35,
                                     .hang = self->size, .is_whole = TRUE },
                &(TsParagraph){ line, NULL, attributes });
  g_free (lead);
  g_free (text);
}

static void
add_person (Sheet *self, const TsPerson *person)
{
  g_autofree char *about = ts_person_describe (person, self->town);
  g_autofree char *wants = ts_settlement_dup_text (self->town, TS_PART_PERSON_WANTS, person->id);

  add (self, ts_settlement_dup_text (self->town, TS_PART_PERSON_NAME, person->id),
       g_strjoin (" · ", about, *wants ? wants : NULL, NULL));
}

static void
add_places (Sheet *self, const Room *room)
{
  g_autoptr (GPtrArray) places = ts_settlement_list_places (self->town);

  self->section = _ ("Places");
  for (guint i = 0; i < MIN (places->len, room->n_places); i++)
    {
      const TsPlace *place = places->pdata[i];
      g_autofree char *name = ts_settlement_dup_text (self->town, TS_PART_NAME, place->id);
      g_autofree char *owner = ts_place_describe_owner (place, self->town);
      g_autofree char *hook = ts_settlement_dup_text (self->town, TS_PART_HOOK, place->id);

      add (self,
           g_strdup_printf ("%u. %s%s%s", i + 1, name, place->is_secret ? " · " : "",
                            place->is_secret ? _ ("Secret") : ""),
           g_strjoin (". ", owner, i < room->n_hooks && *hook ? hook : NULL, NULL));
    }
  if (places->len > room->n_places)
    add (self, g_strdup ("…"), g_strdup (""));
}

static void
add_people (Sheet *self, const Room *room)
{
  const TsSettlement *town = self->town;
  guint n_people = 0;

  self->section = _ ("People");
  for (TS_EACH (const TsPerson, person, town->people))
    if (ts_person_is_here (person) && person->id != town->ruler &&
        !ts_settlement_find_kept_place (town, person->id) && n_people++ < room->n_people)
      add_person (self, person);

  self->section = _ ("Rumours");
  for (guint i = 0; i < MIN (town->rumours->len, room->n_rumours); i++)
    {
      const TsRumour *rumour = &g_array_index (town->rumours, TsRumour, i);

      add (self, g_strdup (rumour->is_true ? _ ("True rumour") : _ ("False rumour")),
           ts_settlement_dup_text (town, TS_PART_RUMOUR, rumour->id));
    }
}

/* Real townsfolk, so that whoever the players stop has a house too. */
static void
add_passers_by (Sheet *self, TsCensus *census)
{
  guint count = 0;

  self->section = _ ("Passers-By");
  for (guint lot = 0; count < N_SPARE_NAMES && ts_census_next_house (census, &lot);)
    {
      const GArray *household = ts_census_list (census, lot);
      const TsResident *resident =
          household->len > 0 ? &g_array_index (household, TsResident, lot % household->len) : NULL;

      if (!resident || resident->person || resident->age < TS_ADULT_AGE)
        continue;
      add (self, ts_resident_dup_name (resident),
           g_strdup_printf ("%s (%u)", resident->role, resident->age));
      count++;
    }
}

static void
add_town (Sheet *self, const Room *room)
{
  const TsSettlement *town = self->town;
  const TsPerson *ruler = ts_settlement_find_person (town, town->ruler);
  g_autofree char *population = ts_settlement_describe_population (town);
  g_autofree char *date = ts_settlement_describe_date (town);

  self->section = _ ("At a Glance");
  add (self, ts_settlement_describe_kind (town), g_strjoin (" · ", population, date, NULL));
  if (ruler)
    add_person (self, ruler);
  for (guint i = 0; i < MIN (town->factions->len, room->n_places / 4); i++)
    add (self,
         ts_settlement_dup_text (town, TS_PART_FACTION_NAME,
                                 ts_settlement_get_id (town, TS_KIND_FACTION, i)),
         ts_settlement_dup_text (town, TS_PART_FACTION_AIM,
                                 ts_settlement_get_id (town, TS_KIND_FACTION, i)));
  self->section = _ ("Roads");
  for (TS_EACH (const TsNeighbour, neighbour, town->neighbours))
    add (self, ts_settlement_dup_text (town, TS_PART_NEIGHBOUR_NAME, neighbour->id),
         ts_neighbour_describe (neighbour));
}

/* NULL if it takes more than one page, unless it must do. */
static TsPages *
try_sheet (TsCensus *census, const TsPageShape *shape, guint32 accent, const Room *room,
           double size, gboolean must_do)
{
  g_autoptr (TsPages) pages = ts_pages_new (shape);
  Sheet sheet = { ts_census_get_settlement (census), pages, size, accent };

  add_town (&sheet, room);
  add_places (&sheet, room);
  add_people (&sheet, room);
  add_passers_by (&sheet, census);
  return ts_pages_break (pages) == 1 || must_do ? g_steal_pointer (&pages) : NULL;
}

TsPages *
ts_run_sheet_new (const TsSettlement *town, const TsPageShape *shape, guint32 accent)
{
  g_autoptr (TsCensus) census = ts_census_new (town);
  const Room *room = rooms, *last = &rooms[G_N_ELEMENTS (rooms) - 1];
  double fits = MIN_SIZE, too_large = MAX_SIZE;
  TsPages *best;

  while (!(best = try_sheet (census, shape, accent, room, MIN_SIZE, room == last)))
    room++;
  for (guint i = 0; i < N_HALVINGS; i++)
    {
      double size = (fits + too_large) / 2;
      TsPages *larger = try_sheet (census, shape, accent, room, size, FALSE);

      *(larger ? &fits : &too_large) = size;
      if (larger)
        {
          ts_pages_free (best);
          best = larger;
        }
    }
  return best;
}

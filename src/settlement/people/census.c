#include "settlement/people/census.h"

#include "base/random.h"
#include "settlement/map/built-lots.h"
#include "settlement/people/folk.h"

#define YEAR 12
#define HEAD_AGE (24 * YEAR) /* at which the heir of a family becomes its head */
#define LEAVING_AGE (22 * YEAR)
#define WORKING_AGE 18
#define YOUTH_AGE 12
#define RETIRING_AGE 68
#define MAX_CHILDREN 5 /* besides the heir */
#define SHIFT 36       /* sizes of households are worked out in units this many bits below one */

/* The members of one generation of a family. */
enum
{
  HEAD,
  SPOUSE,
  FIRST_CHILD,
  N_MEMBERS = 8,
};

struct _TsCensus
{
  TsSettlement *town;
  guint n_lots;
  guint8 *is_built;
  guint *sizes;
  GPtrArray *work[TS_N_FOLK_LISTS][TS_N_SIZES]; /* each made when first needed */
  GStringChunk *texts;
  GArray *residents; /* of the house in hand */
};

/* A line of heads, each the child of the last, with their spouses and their other children. */
typedef struct
{
  TsCensus *census;
  guint lot;
  guint index; /* among the families of the house */
  guint32 luck;
  const char *name;
  TsDate origin; /* when the head of generation 0 was born */
  int period;
  const TsPerson *head;  /* the notable who is that head, or NULL */
  gboolean has_notables; /* besides that one, who take the place of a spouse */
  gboolean has_chosen;   /* some who have been made notables */
  const TsPlace *place;  /* that the house holds */
} Family;

static guint32
draw (guint32 luck, guint32 what)
{
  return ts_random_scramble (luck + ts_random_scramble (what + 0x9e3779b9U));
}

static gboolean
lives_in (const TsPerson *person, guint lot)
{
  return person->lot == lot && ts_person_is_here (person);
}

static TsQuarter
get_quarter (const TsPlan *plan, guint lot)
{
  guint block = ts_plan_get (plan, TS_LAYER_LOTS, lot - 1)->parent;

  return g_array_index (plan->districts, TsDistrict,
                        ts_plan_get (plan, TS_LAYER_BLOCKS, block)->parent)
      .quarter;
}

/* How many live in each house */

static guint64
weigh_house (const TsSettlement *town, guint lot)
{
  const TsPlot *plot = ts_plan_get (town->plan, TS_LAYER_LOTS, lot - 1);
  const TsVec *points = ts_plan_get_points (town->plan, plot);
  TsQuarter quarter = get_quarter (town->plan, lot);
  gint64 area = 0;

  for (guint i = 0; i < plot->n_points; i++)
    {
      TsVec a = points[i], b = points[(i + 1) % plot->n_points];

      area += lround (a.x * 10) * lround (b.y * 10) - lround (b.x * 10) * lround (a.y * 10);
    }
  return (guint64) (60 + MIN (ABS (area) / 200, 190)) * (40 + draw (town->folk->salt, lot) % 121) *
         (quarter == TS_QUARTER_POOR   ? 15
          : quarter == TS_QUARTER_RICH ? 8
                                       : 10) /
         10;
}

typedef struct
{
  guint64 weight;
  guint64 offset;
  guint least;
} Claim;

static guint
get_share (const Claim *claim, guint64 rate)
{
  return MAX ((guint) MIN ((claim->weight * rate + claim->offset) >> SHIFT, TS_MAX_CENSUS),
              claim->least);
}

static guint64
add_shares (const Claim *claims, guint n, guint64 rate)
{
  guint64 total = 0;

  for (guint i = 0; i < n; i++)
    total += get_share (&claims[i], rate);
  return total;
}

/* Every house has its notables, and at least one person, as far as the people go round. */
static Claim *
list_claims (const TsCensus *self, guint population)
{
  Claim *claims = g_new0 (Claim, self->n_lots);

  for (TS_EACH (const TsPerson, person, self->town->people))
    if (population > 0 && ts_person_is_here (person) && ts_census_has_house (self, person->lot))
      {
        claims[person->lot - 1].least++;
        population--;
      }
  for (guint lot = 0; ts_census_next_house (self, &lot);)
    {
      Claim *claim = &claims[lot - 1];

      claim->weight = weigh_house (self->town, lot);
      claim->offset = (guint64) draw (~self->town->folk->salt, lot) << (SHIFT - 32);
      if (population > 0 && claim->least == 0)
        {
          claim->least++;
          population--;
        }
    }
  return claims;
}

/* Each house gets its weight times one rate, so one more person changes one house and no other. */
static void
share_out (TsCensus *self)
{
  guint population = MIN (self->town->population, TS_MAX_CENSUS);
  g_autofree Claim *claims = list_claims (self, population);
  guint64 rate = 0, left;

  for (guint64 step = G_GUINT64_CONSTANT (1) << (SHIFT + 5); step > 0; step /= 2)
    if (add_shares (claims, self->n_lots, rate + step) <= population)
      rate += step;

  left = population - add_shares (claims, self->n_lots, rate);
  for (guint i = 0; i < self->n_lots; i++)
    {
      guint more = MIN (get_share (&claims[i], rate + 1) - get_share (&claims[i], rate), left);

      self->sizes[i] = get_share (&claims[i], rate) + more;
      left -= more;
    }
}

TsCensus *
ts_census_new (const TsSettlement *town)
{
  TsCensus *self = TS_NEW (TsCensus, ts_settlement_ref ((TsSettlement *) town));

  self->texts = g_string_chunk_new (1024);
  self->residents = g_array_new (FALSE, FALSE, sizeof (TsResident));
  if (town->plan && town->folk)
    {
      self->n_lots = ts_plan_count (town->plan, TS_LAYER_LOTS);
      self->is_built = ts_settlement_find_dwellings (town);
      self->sizes = g_new0 (guint, self->n_lots);
      share_out (self);
    }
  return self;
}

void
ts_census_free (TsCensus *self)
{
  for (TsFolkList list = 0; list < TS_N_FOLK_LISTS; list++)
    for (TsSize size = 0; size < TS_N_SIZES; size++)
      g_clear_pointer (&self->work[list][size], g_ptr_array_unref);
  ts_settlement_unref (self->town);
  g_string_chunk_free (self->texts);
  g_array_unref (self->residents);
  g_free (self->is_built);
  g_free (self->sizes);
  g_free (self);
}

const TsSettlement *
ts_census_get_settlement (const TsCensus *self)
{
  return self->town;
}

gboolean
ts_census_has_house (const TsCensus *self, guint lot)
{
  return lot >= 1 && lot <= self->n_lots && self->is_built[lot - 1];
}

gboolean
ts_census_next_house (const TsCensus *self, guint *lot)
{
  while (++*lot <= self->n_lots)
    if (self->is_built[*lot - 1])
      return TRUE;
  return FALSE;
}

guint
ts_census_count (const TsCensus *self, guint lot)
{
  return ts_census_has_house (self, lot) ? self->sizes[lot - 1] : 0;
}

/* Who they are */

/* Takes the text. */
static const char *
keep (TsCensus *self, char *text)
{
  const char *kept = g_string_chunk_insert_const (self->texts, text);

  g_free (text);
  return kept;
}

static const char *
pick_name (const TsFolk *folk, TsFolkList list, guint32 luck)
{
  const GArray *names = folk->lists[list];

  return names->len > 0           ? g_array_index (names, TsFolkWord, luck % names->len).text
         : list == TS_FOLK_FAMILY ? ""
                                  : "Stranger";
}

/* NULL if a settlement of this size has no such work. */
static const char *
pick_work (TsCensus *self, TsFolkList list, TsSize size, guint32 luck)
{
  GPtrArray **work = &self->work[list][size];

  if (!*work)
    {
      *work = g_ptr_array_new ();
      for (TS_EACH (const TsFolkWord, word, self->town->folk->lists[list]))
        if (word->sizes & (1U << size))
          g_ptr_array_add (*work, (gpointer) word->text);
    }
  return (*work)->len > 0 ? (*work)->pdata[luck % (*work)->len] : NULL;
}

/* Work is taken up once, and is what the settlement had to offer in that year. */
static TsSize
find_size_at (const TsCensus *self, TsDate born, int age)
{
  return ts_settlement_find_era (self->town, MAX (born / YEAR + age, 0));
}

static const char *
find_trade (const Family *family, TsDate born, guint32 own_luck)
{
  TsCensus *census = family->census;
  guint32 luck = draw (own_luck % 100 < 35 ? family->luck : own_luck, 20);
  TsSize size = find_size_at (census, born, WORKING_AGE);
  TsFolkList list = TS_FOLK_QUARTER + get_quarter (census->town->plan, family->lot);
  const char *work = luck % 100 < 55 ? pick_work (census, list, size, luck / 100) : NULL;

  if (!work)
    work = pick_work (census, TS_FOLK_WORK, size, luck / 100);
  return work ? work : "labourer";
}

static const char *
find_role (const Family *family, const TsResident *resident, guint32 luck)
{
  TsCensus *census = family->census;
  const char *work;

  if (resident->age < YOUTH_AGE)
    return resident->age < 2 ? "infant" : "child";
  if (resident->age < WORKING_AGE)
    {
      work = pick_work (census, TS_FOLK_YOUTH, find_size_at (census, resident->born, YOUTH_AGE),
                        draw (luck, 21));
      return work ? work : "apprentice";
    }
  if (resident->age < RETIRING_AGE && family->place && draw (luck, 22) % 100 < 60)
    return keep (census, g_strconcat ("works at the ", family->place->noun, NULL));
  work = find_trade (family, resident->born, luck);
  return resident->age < RETIRING_AGE ? work : keep (census, g_strconcat ("retired ", work, NULL));
}

static guint32
get_luck (const Family *family, int generation, guint member)
{
  return draw (family->luck, (guint32) generation * N_MEMBERS + member + 1000);
}

static TsGender
get_gender (const Family *family, int generation, guint member)
{
  guint32 luck = draw (get_luck (family, generation, member), 1);

  if (member == HEAD && generation == 0 && family->head && family->head->gender)
    return family->head->gender;
  if (member == SPOUSE && luck % 100 >= 5)
    return get_gender (family, generation, HEAD) == TS_GENDER_HE ? TS_GENDER_SHE : TS_GENDER_HE;
  return TS_GENDER_HE + luck / 100 % 2;
}

/* The heir comes one period after the head, and the others before and after the heir. */
static TsDate
get_birth (const Family *family, int generation, guint member)
{
  static const int places[MAX_CHILDREN] = { 1, -1, 2, 3, 4 };
  TsDate head = family->origin + generation * family->period;
  guint32 luck = draw (get_luck (family, generation, member), 2);

  if (member < FIRST_CHILD)
    return member == HEAD ? head : head - 36 + (int) (luck % 73);
  return head + family->period + places[member - FIRST_CHILD] * 30 - 8 + (int) (luck % 17);
}

static gboolean
was_made_notable (const Family *family, guint32 key)
{
  for (TS_EACH (const TsPerson, person, family->census->town->people))
    if (person->lot == family->lot && person->resident == key)
      return TRUE;
  return FALSE;
}

static gboolean
is_at_home (const Family *family, int generation, guint member, int months)
{
  guint32 luck = get_luck (family, generation, member);
  gboolean is_notables = family->head && generation == 0;

  /* A notable's parents, if they are anybody, are notables too. */
  if (family->head && generation < 0)
    return FALSE;
  if (months < 0 || months >= (int) (54 * YEAR + draw (luck, 3) % (35 * YEAR)))
    return FALSE;
  if (member >= FIRST_CHILD)
    return months < LEAVING_AGE &&
           member - FIRST_CHILD <
               draw (get_luck (family, generation, HEAD), 4) % (MAX_CHILDREN + 1);
  if (member == SPOUSE)
    return draw (luck, 5) % 100 >= 15 && !(is_notables && family->has_notables);
  return !is_notables;
}

static void
add_member (const Family *family, int generation, guint member)
{
  TsCensus *census = family->census;
  const TsFolk *folk = census->town->folk;
  guint32 number = (guint32) generation * N_MEMBERS + member;
  TsResident resident = { .family = family->name, .lot = family->lot };
  int months;

  resident.born = get_birth (family, generation, member);
  resident.key = (family->index << 16) + (number & 0x7fff) + 1;
  months = ts_settlement_get_date (census->town) - resident.born;
  if (census->residents->len >= census->sizes[family->lot - 1] ||
      !is_at_home (family, generation, member, months) ||
      (family->has_chosen && was_made_notable (family, resident.key)))
    return;

  /* Those of a family count on through the list, so no two who live together share a name. */
  resident.age = months / YEAR;
  resident.gender = get_gender (family, generation, member);
  resident.given = pick_name (folk, resident.gender == TS_GENDER_HE ? TS_FOLK_HE : TS_FOLK_SHE,
                              family->luck / 2 + (number + (1U << 16)) * 7919);
  resident.role = find_role (family, &resident, get_luck (family, generation, member));
  g_array_append_val (census->residents, resident);
}

static void
add_couple (const Family *family, int generation)
{
  add_member (family, generation, HEAD);
  add_member (family, generation, SPOUSE);
}

/* A house that is too small for the whole family has those who come first. */
static void
add_family (const Family *family)
{
  static const guint eldest_first[] = { 1, MAX_CHILDREN, 0, 2, 3, 4 };
  int past = ts_settlement_get_date (family->census->town) - HEAD_AGE - family->origin;
  int generation = (past + 1000 * family->period) / family->period - 1000;
  gboolean are_elders_first = draw (family->luck, 6) % 100 < 30;

  if (are_elders_first)
    add_couple (family, generation - 1);
  add_couple (family, generation);
  for (guint i = 0; i < G_N_ELEMENTS (eldest_first); i++)
    if (eldest_first[i] == MAX_CHILDREN)
      add_member (family, generation + 1, HEAD);
    else
      add_member (family, generation, FIRST_CHILD + eldest_first[i]);
  for (guint i = 0; i < MAX_CHILDREN; i++)
    add_member (family, generation - 1, FIRST_CHILD + i);
  if (!are_elders_first)
    add_couple (family, generation - 1);
  add_couple (family, generation - 2);
}

static void
add_notable (TsCensus *self, const TsPerson *person)
{
  TsResident resident = {
    keep (self, ts_settlement_dup_text (self->town, TS_PART_PERSON_NAME, person->id)),
    "",
    keep (self, ts_settlement_dup_text (self->town, TS_PART_PERSON_ROLE, person->id)),
    ts_settlement_get_age (self->town, person),
    person->lot,
    person->id,
    person->gender,
    person->born,
  };

  if (self->residents->len < self->sizes[person->lot - 1])
    g_array_append_val (self->residents, resident);
}

/* What the families of one house have in common. A secret changes nothing that players could see.
 */
static Family
describe_house (TsCensus *self, guint lot)
{
  Family house = { self, lot };

  for (TS_EACH (const TsPerson, person, self->town->people))
    {
      if (lives_in (person, lot))
        add_notable (self, person);
      if (person->lot == lot && person->is_head && !person->is_secret && !house.head)
        house.head = person;
      else if (person->lot == lot && !person->is_secret)
        house.has_notables |= !person->resident;
      if (person->lot == lot && person->resident)
        house.has_chosen = TRUE;
    }
  for (TS_EACH (const TsPlace, place, self->town->places))
    if (place->lot == lot && !place->is_secret)
      house.place = place;
  return house;
}

static Family
make_family (const Family *house, guint index)
{
  TsCensus *census = house->census;
  Family family = *house;
  const char *name = index == 0 && house->head
                         ? keep (census, ts_settlement_dup_text (census->town, TS_PART_PERSON_NAME,
                                                                 house->head->id))
                         : "";

  family.index = index;
  family.luck = draw (draw (census->town->folk->salt, house->lot), index);
  family.period = 25 * YEAR + (int) (draw (family.luck, 7) % (8 * YEAR));
  family.head = index == 0 ? house->head : NULL;
  family.origin = family.head ? family.head->born : (int) (draw (family.luck, 8) % family.period);
  family.name = strchr (name, ' ')
                    ? strrchr (name, ' ') + 1
                    : pick_name (census->town->folk, TS_FOLK_FAMILY, draw (family.luck, 9));
  return family;
}

const GArray *
ts_census_list (TsCensus *self, guint lot)
{
  Family house;

  g_array_set_size (self->residents, 0);
  if (!ts_census_has_house (self, lot))
    return self->residents;

  house = describe_house (self, lot);
  for (guint index = 0; self->residents->len < self->sizes[lot - 1]; index++)
    {
      Family family = make_family (&house, index);

      add_family (&family);
    }
  return self->residents;
}

char *
ts_resident_dup_name (const TsResident *self)
{
  return g_strjoin (" ", self->given, *self->family ? self->family : NULL, NULL);
}

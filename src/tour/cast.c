#include "tour/cast.h"

#include "settlement/map/siting.h"
#include "settlement/map/streets.h"
#include "settlement/mentions.h"
#include "settlement/people/census.h"
#include "tour/shops.h"

#define MAX_RESIDENTS 24
#define WORKING_AGE 18

typedef struct
{
  TsPassages *out;
  TsCast cast;
  GArray *pool; /* TsActor: those who have no role yet */
} Casting;

/* The best is cast. Below 0 will not do. */
typedef int (*Score) (const Casting *self, const TsActor *actor);

static void
house (TsPassages *out, TsActor *actor, guint lot)
{
  const TsSettlement *town = out->town;

  actor->address = ts_passages_keep (out, actor->place ? ts_place_dup_address (actor->place, town)
                                                       : ts_settlement_dup_address (town, lot));
  if (!*actor->address)
    actor->address = "the end of the street";
  if (actor->place && (actor->place->lot || actor->place->block))
    actor->at = ts_place_get_position (actor->place, town->plan);
  else if (lot > 0 && lot <= town->plan->layers[TS_LAYER_LOTS]->len)
    actor->at = ts_place_get_position (&(TsPlace){ .lot = lot }, town->plan);
}

static void
add_notables (Casting *self)
{
  TsPassages *out = self->out;

  for (TS_EACH (const TsPerson, person, out->town->people))
    {
      TsActor actor = { .person = person,
                        .place = ts_settlement_find_kept_place (out->town, person->id) };

      if (!ts_person_is_here (person) || (!actor.place && !person->lot) ||
          (actor.place && actor.place->is_secret) ||
          ts_settlement_is_secret (out->town, (TsThing){ TS_KIND_PERSON, person->id }) ||
          ts_settlement_get_age (out->town, person) < TS_ADULT_AGE)
        continue;
      actor.name = ts_passages_get (out, TS_PART_PERSON_NAME, person->id);
      actor.first = ts_passages_keep (
          out, ts_mentions_render (out->town, ts_passages_printf (out, "{first:%u}", person->id)));
      actor.job = ts_passages_get (out, TS_PART_PERSON_ROLE, person->id);
      house (out, &actor, person->lot);
      g_array_append_val (self->pool, actor);
    }
}

/* One adult from each of the first houses. */
static void
add_residents (Casting *self)
{
  TsPassages *out = self->out;
  g_autoptr (TsCensus) census = ts_census_new (out->town);

  for (guint lot = 0, n = 0; n < MAX_RESIDENTS && ts_census_next_house (census, &lot);)
    {
      const GArray *household = ts_census_list (census, lot);

      for (TS_EACH (const TsResident, resident, household))
        if (!resident->person && resident->age >= WORKING_AGE)
          {
            TsActor actor = { ts_passages_keep (out, ts_resident_dup_name (resident)),
                              ts_passages_printf (out, "%s", resident->given),
                              ts_passages_printf (out, "%s", resident->role) };

            house (out, &actor, lot);
            g_array_append_val (self->pool, actor);
            n++;
            break;
          }
    }
}

/* For a settlement with hardly anybody in it. */
static void
add_travellers (Casting *self)
{
  static const char *const travellers[][2] = {
    { "Ansa", "pedlar" },  { "Corm", "drover" },   { "Idony", "tinker" }, { "Jory", "carter" },
    { "Maur", "pilgrim" }, { "Senna", "trapper" }, { "Tavi", "piper" },
  };

  for (guint i = 0; self->pool->len < G_N_ELEMENTS (travellers); i++)
    {
      TsActor actor = { travellers[i][0], travellers[i][0], travellers[i][1] };

      house (self->out, &actor, MIN (i + 1, self->out->town->plan->layers[TS_LAYER_LOTS]->len));
      g_array_append_val (self->pool, actor);
    }
}

static const TsTie *
find_tie (const TsSettlement *town, const TsActor *a, const TsActor *b)
{
  return a->person && b->person ? ts_settlement_find_tie (town, a->person->id, b->person->id)
                                : NULL;
}

const TsTie *
ts_cast_find_tie (const TsCast *self, const TsSettlement *town, TsRole role)
{
  return find_tie (town, &self->actors[TS_ROLE_CLIENT], &self->actors[role]);
}

/* Clues name addresses, so each should be one actor's. */
static gboolean
has_own_address (const Casting *self, const TsActor *actor)
{
  for (guint i = 0; i < TS_MAX_ACTORS; i++)
    if (g_strcmp0 (self->cast.actors[i].address, actor->address) == 0)
      return FALSE;
  return TRUE;
}

static int
score_seller (const Casting *self, const TsActor *actor)
{
  g_autoptr (GArray) wares = ts_shop_list_wares (self->out, actor->place);

  return wares->len == 0 ? 0
                         : (int) wares->len + 3 * (g_array_index (wares, TsOffer, 0).copper < 50);
}

/* Somebody with ties enough to have suspects. */
static int
score_client (const Casting *self, const TsActor *actor)
{
  int n_ties = 0;

  for (guint i = 0; actor->person && i < self->out->town->ties->len; i++)
    {
      const TsTie *tie = &g_array_index (self->out->town->ties, TsTie, i);

      n_ties += !tie->is_secret && ts_tie_get_other (tie, actor->person->id);
    }
  return MIN (n_ties, 4) + (actor->person != NULL);
}

static int
score_suspect (const Casting *self, const TsActor *actor)
{
  return 4 * has_own_address (self, actor) + (actor->person != NULL) +
         2 * (find_tie (self->out->town, &self->cast.actors[TS_ROLE_CLIENT], actor) != NULL);
}

static int
score_witness (const Casting *self, const TsActor *actor)
{
  return 2 * has_own_address (self, actor) + (actor->person != NULL);
}

/* The places nearest the client. */
static int
score_bystander (const Casting *self, const TsActor *actor)
{
  double metres = ts_vec_distance (actor->at, self->cast.actors[TS_ROLE_CLIENT].at);

  return actor->place ? (int) (1e6 / (1 + metres)) : -1;
}

static void
fill_role (Casting *self, TsRole role, Score score)
{
  guint chosen = 0, n_equal = 0;
  int best = 0;

  for (guint i = 0; i < self->pool->len; i++)
    {
      int points = score (self, &g_array_index (self->pool, TsActor, i));

      if (points < best)
        continue;
      n_equal = points > best ? 1 : n_equal + 1;
      best = points;
      if (ts_random_below (&self->out->writer.random, n_equal) == 0)
        chosen = i;
    }
  if (n_equal == 0)
    return;
  self->cast.actors[role] = g_array_index (self->pool, TsActor, chosen);
  g_array_remove_index (self->pool, chosen);
}

/* The roles are dealt at random, so that the closest tie is no likelier to be guilty, and then the
 * order in which they are shown. */
static void
cast_suspects (Casting *self)
{
  TsCast *cast = &self->cast;
  TsActor *suspects = &cast->actors[TS_ROLE_CULPRIT];

  cast->n_suspects = self->out->town->size >= TS_SIZE_VILLAGE ? 4 : 3;
  for (guint i = 0; i < cast->n_suspects; i++)
    {
      guint j = ts_random_below (&self->out->writer.random, i + 1);
      guint k = ts_random_below (&self->out->writer.random, i + 1);

      suspects[i] = suspects[j];
      fill_role (self, TS_ROLE_CULPRIT + j, score_suspect);
      cast->suspects[i] = cast->suspects[k];
      cast->suspects[k] = TS_ROLE_CULPRIT + i;
    }
}

TsCast
ts_cast_choose (TsPassages *out)
{
  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (TsActor));
  Casting self = { out, .pool = pool };

  add_notables (&self);
  add_residents (&self);
  add_travellers (&self);
  fill_role (&self, TS_ROLE_SELLER, score_seller);
  fill_role (&self, TS_ROLE_CLIENT, score_client);
  cast_suspects (&self);
  fill_role (&self, TS_ROLE_WITNESS, score_witness);
  for (guint role = TS_ROLE_BYSTANDER; role < TS_MAX_ACTORS; role++)
    fill_role (&self, role, score_bystander);
  return self.cast;
}

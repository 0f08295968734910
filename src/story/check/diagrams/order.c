/* The order of the slots in a diagram, which can make it a million times smaller or larger. Those
 * that change together must stand together.
 *
 * Each slot starts as a chain of its own. The closest ties are taken first, and join two chains end
 * to end. Chains that nothing joins keep the order in which the story first sets them. */
#include "story/check/diagrams/domains.h"

#define ONE_SETS_OTHER 4.0
#define SET_TOGETHER 1.0
#define ONE_GUARDS_OTHER 0.3

/* An option that touches more slots than this says little about any two. */
#define MAX_TOUCHED 12

/* A number that is tied to more slots than this, such as the hour, cannot be near them all. It goes
 * above them. */
#define MAX_TIES 8

typedef struct
{
  guint32 a, b; /* a < b */
  double weight;
} Tie;

typedef struct
{
  guint place; /* of its first setting, from 1; or 0 */
  guint n_ties;
  guint32 leader; /* toward the first of its chain */
  guint32 next;
  guint32 last; /* of the chain that it leads */
} Link;

typedef struct
{
  const TsDomains *domains;
  Link *links;
  GArray *ties;
  guint n_placed;
} Sorter;

static void
tie (Sorter *self, guint32 a, guint32 b, double weight)
{
  Tie tie = { MIN (a, b), MAX (a, b), weight };

  if (a != b && self->domains->slots[a].n_bits > 0 && self->domains->slots[b].n_bits > 0)
    g_array_append_val (self->ties, tie);
}

static void
note_option (Sorter *self, const TsReduction *reduction, const TsCoreOption *option)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new ();
  g_autoptr (GArray) set = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) read = g_array_new (FALSE, FALSE, sizeof (guint32));

  ts_model_list_assignments (reduction->model, option, assignments);
  for (TS_EACH_POINTER (const TsAssignment, assignment, assignments))
    {
      if (!reduction->matters[assignment->serial])
        continue;

      if (!self->links[assignment->index].place)
        self->links[assignment->index].place = ++self->n_placed;
      if (set->len <= MAX_TOUCHED && !ts_slots_contain (set, assignment->index))
        g_array_append_val (set, assignment->index);
      ts_expr_list_slots (assignment->value, g_array_set_size (read, 0));
      for (TS_EACH (const guint32, source, read))
        tie (self, assignment->index, *source, ONE_SETS_OTHER);
    }

  ts_expr_list_slots (option ? option->condition : NULL, g_array_set_size (read, 0));
  for (guint i = 0; i < set->len && set->len <= MAX_TOUCHED; i++)
    {
      for (guint j = 0; j < i; j++)
        tie (self, g_array_index (set, guint32, i), g_array_index (set, guint32, j), SET_TOGETHER);
      for (guint j = 0; j < read->len && read->len <= MAX_TOUCHED; j++)
        tie (self, g_array_index (set, guint32, i), g_array_index (read, guint32, j),
             ONE_GUARDS_OTHER / read->len);
    }
}

static int
compare_slots (gconstpointer a, gconstpointer b)
{
  const Tie *first = a, *second = b;

  return first->a != second->a ? TS_COMPARE (first->a, second->a)
                               : TS_COMPARE (first->b, second->b);
}

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer data)
{
  const Tie *first = a, *second = b;
  const Link *links = data;

  if (first->weight != second->weight)
    return TS_COMPARE (second->weight, first->weight);
  return TS_COMPARE (MAX (links[first->a].place, links[first->b].place),
                     MAX (links[second->a].place, links[second->b].place));
}

/* One tie for each pair, the closest first. */
static void
add_up_ties (Sorter *self)
{
  guint n = 0;

  g_array_sort (self->ties, compare_slots);
  for (TS_EACH (const Tie, each, self->ties))
    if (n > 0 && compare_slots (each, &g_array_index (self->ties, Tie, n - 1)) == 0)
      g_array_index (self->ties, Tie, n - 1).weight += each->weight;
    else
      {
        self->links[each->a].n_ties++;
        self->links[each->b].n_ties++;
        g_array_index (self->ties, Tie, n++) = *each;
      }
  g_array_sort_with_data (g_array_set_size (self->ties, n), compare_weights, self->links);
}

static gboolean
is_number (const Sorter *self, guint32 slot)
{
  return self->domains->slots[slot].n_bits > 1;
}

static gboolean
is_hub (const Sorter *self, guint32 slot)
{
  return is_number (self, slot) && self->links[slot].n_ties > MAX_TIES;
}

static guint32
find_leader (Sorter *self, guint32 slot)
{
  while (self->links[slot].leader != slot)
    slot = self->links[slot].leader = self->links[self->links[slot].leader].leader;
  return slot;
}

static int
compare_leaders (gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorter *self = data;
  guint32 first = *(const guint32 *) a, second = *(const guint32 *) b;

  if (is_hub (self, first) != is_hub (self, second))
    return is_hub (self, first) ? -1 : 1;
  return TS_COMPARE (self->links[first].place, self->links[second].place);
}

static void
join (Sorter *self, const Tie *tie)
{
  guint32 a = find_leader (self, tie->a), b = find_leader (self, tie->b);
  guint32 first = compare_leaders (&a, &b, self) <= 0 ? a : b;
  guint32 second = first == a ? b : a;

  if (a == b || (is_hub (self, tie->a) && !is_number (self, tie->b)) ||
      (is_hub (self, tie->b) && !is_number (self, tie->a)))
    return;

  self->links[self->links[first].last].next = second;
  self->links[first].last = self->links[second].last;
  self->links[second].leader = first;
}

GArray *
ts_domains_find_order (const TsDomains *domains, const TsReduction *reduction)
{
  const TsModel *model = reduction->model;
  g_autofree Link *links = g_new0 (Link, domains->n_slots + 1);
  g_autoptr (GArray) ties = g_array_new (FALSE, FALSE, sizeof (Tie));
  g_autoptr (GArray) leaders = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_auto (TsLinks) ways = ts_model_list_links (model);
  g_autoptr (GArray) nodes = ts_links_order (&ways, ts_story_get_start (model->story), NULL);
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint32));
  Sorter self = { domains, links, ties };

  for (guint32 slot = 0; slot < domains->n_slots; slot++)
    links[slot] = (Link){ .leader = slot, .next = TS_NO_SLOT, .last = slot };

  note_option (&self, reduction, NULL);
  for (TS_EACH (const guint32, n, nodes))
    for (guint i = 0; i < model->nodes[*n]->n_options; i++)
      if (ts_model_can_take (model->nodes[*n], &model->nodes[*n]->options[i]))
        note_option (&self, reduction, &model->nodes[*n]->options[i]);

  add_up_ties (&self);
  for (TS_EACH (const Tie, each, ties))
    join (&self, each);

  for (guint32 slot = 0; slot < domains->n_slots; slot++)
    if (links[slot].leader == slot && domains->slots[slot].n_bits > 0)
      g_array_append_val (leaders, slot);
  g_array_sort_with_data (leaders, compare_leaders, &self);
  for (TS_EACH (const guint32, leader, leaders))
    for (guint32 slot = *leader; slot != TS_NO_SLOT; slot = links[slot].next)
      g_array_append_val (order, slot);
  return order;
}

/* Shuffles the sections, and then moves apart those that lead to one another. Neither the size of
 * the paper nor the language has a say, so that a story has the same numbers in every edition. */
#include "base/random.h"
#include "formats/gamebook/writer.h"

/* About as many as two facing pages of A4 hold. */
#define MAX_DISTANCE 36
#define N_ROUNDS 40
#define N_TRIES 8
#define MAX_NEIGHBOURS 64 /* a hub with more cannot be far from them all */

typedef struct
{
  GPtrArray *neighbours; /* for each section, a GArray of guint */
  guint *numbers;
  guint distance;
} Order;

static gboolean
is_ending (const TsSection *section)
{
  for (TS_EACH (const TsBookLine, line, section->lines))
    if (line->kind == TS_LINE_ENDING)
      return TRUE;
  return FALSE;
}

/* Every reader sees the first page, so an ending counts as a neighbour of the start. */
static GPtrArray *
list_neighbours (const GArray *sections)
{
  GPtrArray *neighbours = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < sections->len; i++)
    g_ptr_array_add (neighbours, g_array_new (FALSE, FALSE, sizeof (guint)));
  for (guint i = 0; i < sections->len; i++)
    {
      const TsSection *section = &g_array_index (sections, TsSection, i);
      g_autoptr (GArray) links = ts_section_list_links (section);

      if (is_ending (section))
        g_array_append_vals (links, &(guint){ 0 }, 1);
      for (TS_EACH (const guint, link, links))
        if (*link != i)
          {
            g_array_append_val (neighbours->pdata[i], *link);
            g_array_append_val (neighbours->pdata[*link], i);
          }
    }
  return neighbours;
}

/* The nearer a neighbour, the more it counts. */
static guint64
measure_crowding (const Order *self, guint section)
{
  const GArray *neighbours = self->neighbours->pdata[section];
  guint64 sum = 0;

  for (TS_EACH (const guint, other, neighbours))
    {
      guint apart = ABS ((int) self->numbers[*other] - (int) self->numbers[section]);
      guint64 lack = apart < self->distance ? self->distance - apart : 0;

      sum += lack * lack;
    }
  return sum;
}

static void
swap (Order *self, guint a, guint b)
{
  guint number = self->numbers[a];

  self->numbers[a] = self->numbers[b];
  self->numbers[b] = number;
}

static gboolean
may_move (const Order *self, guint section)
{
  return ((const GArray *) self->neighbours->pdata[section])->len <= MAX_NEIGHBOURS;
}

static void
try_swap (Order *self, guint a, guint b)
{
  guint64 before;

  if (!may_move (self, b))
    return;

  before = measure_crowding (self, a) + measure_crowding (self, b);
  swap (self, a, b);
  if (measure_crowding (self, a) + measure_crowding (self, b) > before)
    swap (self, a, b);
}

guint *
ts_number_sections (const TsGamebook *book)
{
  guint n = book->sections->len;
  g_autoptr (GPtrArray) neighbours = list_neighbours (book->sections);
  Order order = { neighbours, g_new (guint, n), MIN (n / 3 + 1, MAX_DISTANCE) };
  TsRandom random = ts_random_stream (n, "sections");

  /* The start stays first. */
  for (guint i = 0; i < n; i++)
    {
      order.numbers[i] = i + 1;
      if (i > 0)
        swap (&order, i, 1 + ts_random_below (&random, i));
    }

  for (guint round = 0; round < N_ROUNDS; round++)
    for (guint i = 1; i < n; i++)
      for (guint try = 0; try < N_TRIES && may_move (&order, i) && measure_crowding (&order, i) > 0;
           try++)
        try_swap (&order, i, 1 + ts_random_below (&random, n - 1));
  return order.numbers;
}

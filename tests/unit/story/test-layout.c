#include <math.h>

#include "story/edit/organising.h"
#include "support/graphs.h"
#include "support/stories.h"

static guint
find (const TsLayout *layout, const char *id)
{
  return ts_story_find (layout->outline->story, id);
}

static guint
row_of (const TsLayout *layout, const char *id)
{
  return layout->places[find (layout, id)].row;
}

static void
assert_link_arrives (const TsLayout *layout, guint index)
{
  TsLink link = layout->outline->links[index];
  guint at = link.from;
  gboolean is_level = layout->places[link.from].row == layout->places[link.to].row;

  g_assert_true (!is_level || layout->outline->nodes[link.from].pin.is_set ||
                 layout->outline->nodes[link.to].pin.is_set);
  for (guint i = layout->link_curves[index]; i != TS_NO_CURVE; i = ts_layout_follow (layout, i))
    {
      const TsCurve *curve = &layout->curves[i];

      g_assert_cmpint (
          abs ((int) layout->places[curve->from].row - (int) layout->places[curve->to].row), ==,
          !is_level);
      g_assert_true (curve->from == at || (curve->is_two_way && curve->to == at));
      at = curve->from == at ? curve->to : curve->from;
    }
  if (layout->link_curves[index] == TS_NO_CURVE)
    g_assert_true (layout->facts[link.from].n_far_out > 0 && layout->facts[link.to].n_far_in > 0);
  else
    g_assert_cmpuint (at, ==, link.to);
}

/* No box or lane touches another box, and every link arrives. */
static void
assert_sound (const TsLayout *layout)
{
  for (guint place = 0; place < layout->n_places; place++)
    {
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
      gboolean is_box = ts_layout_is_box (layout, place);
      double x = layout->places[place].x, y = ts_layout_get_y (layout, place);
      double reach = 10 + (is_box ? TS_BOX_WIDTH / 2 : 0);

      ts_layout_find_boxes (layout, &(TsArea){ x - reach, y, x + reach, y }, found);
      g_assert_cmpuint (found->len, ==, is_box ? 1 : 0);
    }
  for (guint i = 0; i < layout->outline->n_links; i++)
    assert_link_arrives (layout, i);
}

static guint
count_crossings (const TsLayout *layout)
{
  guint count = 0;

  for (const TsCurve *a = layout->curves; a < layout->curves + layout->n_curves; a++)
    for (const TsCurve *b = layout->curves; b < a; b++)
      count += layout->places[a->from].row == layout->places[b->from].row &&
               layout->places[a->to].row == layout->places[b->to].row &&
               (a->from_x - b->from_x) * (a->to_x - b->to_x) < 0;
  return count;
}

static void
test_outline (void)
{
  g_autoptr (TsStory) story = ts_test_story (
      "{`game`: {`0`: {`textbody`: `A\\nferry`, `options`: [`a`, `a`, `0`, `gone`]},"
      "`a`: {`title`: `Quay`, `textbody`: `ÉCLAIR`, `options`: [{`text`: `Swim`, `nextnode`: `b`}]},"
      "`b`: {`title`: `Quay`, `textbody`: `水`, `outcome`: `win`}}}");
  g_autoptr (TsOutline) outline = ts_outline_new (story, NULL);

  g_assert_cmpstr (outline->nodes[0].label, ==, "0 · A ferry");
  g_assert_cmpstr (outline->nodes[2].label, ==, "Quay · b");
  g_assert_cmpuint (outline->nodes[0].n_links, ==, 1);
  g_assert_cmpuint (outline->nodes[0].n_broken, ==, 1);
  g_assert_true (outline->nodes[0].leads_to_itself);
  g_assert_cmpint (outline->nodes[2].outcome, ==, TS_OUTCOME_WIN);
}

static void
test_rows (void)
{
  g_autoptr (TsLayout) layout =
      ts_test_lay_out ("0:end,hub hub:a,b a:hub b:c c:hub,end end:0 draft:c loose", NULL);

  assert_sound (layout);
  g_assert_cmpuint (row_of (layout, "0"), ==, 0);
  g_assert_cmpuint (row_of (layout, "a"), ==, row_of (layout, "b"));
  g_assert_cmpuint (row_of (layout, "end"), ==, row_of (layout, "c") + 1);
  g_assert_cmpuint (row_of (layout, "draft"), ==, row_of (layout, "c") - 1);
  g_assert_cmpuint (row_of (layout, "loose"), ==, row_of (layout, "end") + 1);
  g_assert_false (layout->facts[find (layout, "draft")].is_reachable);
}

static void
test_crossings (void)
{
  g_autoptr (TsLayout) tree = ts_test_lay_out ("0:a,b f e d c b:e,f a:c,d", NULL);
  g_autoptr (TsLayout) knot = ts_test_lay_out ("0:a,b,c,d a:x b:y c:x,z d:y,z x:e y:e z:e e", NULL);

  g_assert_cmpuint (count_crossings (tree), ==, 0);
  g_assert_cmpfloat (tree->places[find (tree, "a")].x, <, tree->places[find (tree, "b")].x);
  g_assert_cmpuint (count_crossings (knot), ==, 0);
}

static void
test_steps (void)
{
  g_autoptr (TsLayout) layout = ts_test_lay_out ("0:a,b a:end b:c c:end end loose", NULL);
  const struct
  {
    const char *from;
    int across, down;
    const char *to;
  } steps[] = { { "a", 0, 1, "end" },    { "a", 0, -1, "0" }, { "a", 1, 0, "b" },
                { "a", -1, 0, "a" },     { "0", 0, -1, "0" }, { "0", -1, 0, "0" },
                { "end", 0, 1, "loose" } };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_assert_cmpuint (
        ts_layout_step (layout, find (layout, steps[i].from), steps[i].across, steps[i].down), ==,
        find (layout, steps[i].to));
}

static void
test_random_graphs (void)
{
  const guint sizes[] = { 1, 2, 5, 12, 30, 40, 100, 301, 5000 };

  for (guint seed = 0; seed < 3 * G_N_ELEMENTS (sizes); seed++)
    {
      g_autofree char *graph = ts_test_random_graph (sizes[seed / 3], seed);
      g_autoptr (TsLayout) layout = ts_test_lay_out (graph, NULL);
      g_autoptr (TsLayout) again = ts_test_lay_out (graph, layout);

      assert_sound (layout);
      g_assert_cmpuint (again->n_places, ==, layout->n_places);
      for (guint i = 0; i < layout->n_places; i++)
        {
          g_assert_cmpuint (again->places[i].row, ==, layout->places[i].row);
          g_assert_cmpfloat (again->places[i].x, ==, layout->places[i].x);
        }
    }
}

static void
test_index (void)
{
  g_autofree char *graph = ts_test_random_graph (2000, 1);
  g_autoptr (TsLayout) layout = ts_test_lay_out (graph, NULL);

  for (guint link = 0; link < layout->outline->n_links; link++)
    for (guint i = layout->link_curves[link]; i != TS_NO_CURVE; i = ts_layout_follow (layout, i))
      {
        g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
        const TsCurve *curve = &layout->curves[i];
        double x = (curve->from_x + curve->to_x) / 2;
        double y =
            (ts_layout_get_y (layout, curve->from) + ts_layout_get_y (layout, curve->to)) / 2;
        guint n_times = 0;

        ts_layout_find_curves (layout, &(TsArea){ x - 1, y - 1, x + 1, y + 1 }, found);
        for (guint j = 0; j < found->len; j++)
          n_times += g_array_index (found, guint, j) == i;
        g_assert_cmpuint (n_times, ==, 1);
        g_assert_cmpuint (found->len, <, 50);
      }
}

typedef enum
{
  RENAME,
  ADD,
  DELETE,
  RETARGET,
  N_EDITS
} Edit;

static char *
edit_graph (const char *graph, Edit edit, guint node, guint other)
{
  g_auto (GStrv) nodes = g_strsplit (graph, " ", -1);
  g_autofree char *line = nodes[node];
  g_autofree char *pattern = g_strdup_printf ("\\b%u\\b", node);
  g_autoptr (GRegex) id = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *joined = NULL;
  const char *last = strrchr (line, ',');

  if (edit == ADD)
    nodes[node] = g_strdup_printf ("%s%snew new", line, last ? "," : ":");
  else if (edit == RETARGET)
    nodes[node] = last ? g_strdup_printf ("%.*s,%u", (int) (last - line), line, other)
                       : g_strdup_printf ("%s:%u", line, other);
  else
    nodes[node] = g_strdup (edit == DELETE ? "" : line);
  joined = g_strjoinv (" ", nodes);
  return edit == RENAME ? g_regex_replace_literal (id, joined, -1, 0, "renamed", 0, NULL)
                        : g_steal_pointer (&joined);
}

/* The mean distance that the boxes moved. */
static double
measure_jump (const TsLayout *before, const TsLayout *after)
{
  double sum = 0;

  for (guint node = 0; node < before->outline->n_nodes; node++)
    {
      guint now = find (after, ts_story_get_id (before->outline->story, node));

      if (now != TS_NO_NODE)
        sum += hypot (after->places[now].x - before->places[node].x,
                      ts_layout_get_y (after, now) - ts_layout_get_y (before, node));
    }
  return sum / before->outline->n_nodes;
}

static void
test_stability (void)
{
  const double limits[N_EDITS] = { [RENAME] = 0, [ADD] = 8, [DELETE] = 8, [RETARGET] = 8 };
  const guint n_stories = 25;

  for (Edit edit = 0; edit < N_EDITS; edit++)
    {
      double kept = 0, afresh = 0, worst = 0;

      for (guint seed = 0; seed < n_stories; seed++)
        {
          g_autofree char *graph = ts_test_random_graph (40, seed);
          g_autofree char *edited = edit_graph (graph, edit, 1 + seed * 7 % 37, seed * 17 % 39);
          g_autoptr (TsLayout) before = ts_test_lay_out (graph, NULL);
          g_autoptr (TsLayout) after = ts_test_lay_out (edited, before);
          g_autoptr (TsLayout) fresh = ts_test_lay_out (edited, NULL);

          assert_sound (after);
          kept += measure_jump (before, after) / n_stories;
          afresh += measure_jump (before, fresh) / n_stories;
          worst = MAX (worst, measure_jump (before, after));
        }
      g_test_message ("edit %d: %.1f px, at worst %.1f; afresh %.1f", edit, kept, worst, afresh);
      g_assert_cmpfloat (kept, <=, limits[edit]);
    }
}

static void
test_first_link_moves_a_loose_node (void)
{
  g_autoptr (TsLayout) before = ts_test_lay_out ("0:a a:b b loose", NULL);
  g_autoptr (TsLayout) after = ts_test_lay_out ("0:a,loose a:b b loose", before);

  g_assert_cmpuint (row_of (before, "loose"), ==, 3);
  g_assert_cmpuint (row_of (after, "loose"), ==, 1);
}

static TsLayout *
lay_out_folded (TsStory *story, const char *folded, const TsLayout *previous)
{
  g_autoptr (TsOutline) whole = ts_outline_new (story, NULL);
  g_autoptr (TsOutline) outline = ts_outline_fold (whole, (const char *[]){ folded, NULL });

  return ts_layout_new (outline, previous);
}

static gboolean
overlap (const TsArea *a, const TsArea *b)
{
  return a->left < b->right && b->left < a->right && a->top < b->bottom && b->top < a->bottom;
}

/* A region holds all its boxes and no other, and a pin moves only for another pin. */
static void
assert_organised (const TsLayout *layout)
{
  const TsOutline *outline = layout->outline;

  assert_sound (layout);
  for (guint i = 0; i < outline->n_chapters; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (overlap (&layout->regions[i].area, &layout->regions[j].area));
  for (guint node = 0; node < outline->n_nodes; node++)
    {
      double x = layout->places[node].x, y = ts_layout_get_y (layout, node);
      TsArea box = { x - TS_BOX_WIDTH / 2, y - TS_BOX_HEIGHT / 2, x + TS_BOX_WIDTH / 2,
                     y + TS_BOX_HEIGHT / 2 };

      for (guint i = 0; i < outline->n_chapters; i++)
        g_assert_cmpint (overlap (&layout->regions[i].area, &box), ==,
                         outline->nodes[node].chapter == i);
      g_assert_cmpuint (ts_layout_pick (layout, x, y, 1), ==, outline->nodes[node].box);
      g_assert_true (ts_area_holds (&layout->bounds, x, y));
      if (outline->nodes[node].pin.is_set)
        g_assert_cmpfloat (x, ==, outline->nodes[node].pin.x);
    }
}

static void
test_chapters_and_pins (void)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      int n = seed == 0 ? 320 : 2 + (int) seed;
      g_autofree char *graph = ts_test_random_graph (n, seed);
      g_autoptr (TsStory) story = ts_test_graph (graph);
      g_auto (TsEdit) edit = ts_edit_begin (story);
      g_autoptr (TsLayout) layout = lay_out_folded (story, NULL, NULL);

      for (int step = 0; step < 12; step++)
        {
          g_autoptr (TsLayout) previous = g_steal_pointer (&layout);
          const char *names[] = { "A", "B", "C", "" }, *ids[7] = { NULL };
          int first = g_rand_int_range (rand, 0, n);

          for (int i = 0; i < (step % 2 ? 1 : 6); i++)
            ids[i] = ts_story_get_id (story, (first + i * (1 + step % 3)) % n);

          /* No two pins want the same spot. */
          if (step % 2)
            ts_edit_set_pins (
                &edit, ids,
                &(TsBoxPin){ TRUE, (step - 6) * 90,
                             g_rand_int_range (rand, 0, step == 7 ? TS_MAX_PIN : 4) });
          else
            ts_edit_set_chapter (&edit, ids, names[g_rand_int_range (rand, 0, 4)]);
          layout = lay_out_folded (edit.story, step % 5 > 2 ? "B" : NULL,
                                   step % 4 == 3 ? NULL : previous);
          assert_organised (layout);
        }
    }
}

static void
test_folding (void)
{
  g_autoptr (TsStory) story = ts_test_graph ("0:a,b a:c b:c c:a,end end");
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_autoptr (TsLayout) layout = NULL;

  ts_edit_set_chapter (&edit, (const char *[]){ "a", "b", "c", NULL }, "Cellar");
  layout = lay_out_folded (edit.story, "Cellar", NULL);
  g_assert_cmpstr (layout->outline->nodes[1].label, ==, "Cellar");
  g_assert_cmpuint (layout->outline->n_links, ==, 2);
  g_assert_cmpuint (layout->outline->links[1].from, ==, 1);
  g_assert_cmpuint (layout->outline->links[1].to, ==, 4);
  g_assert_cmpuint (layout->n_rows, ==, 3);
}

static void
test_a_box_lands_where_it_is_aimed (void)
{
  g_autoptr (TsStory) story = ts_test_graph ("0:a,b a:c b c:end end");
  g_auto (TsEdit) edit = ts_edit_begin (story);
  g_autoptr (TsLayout) before = NULL, after = NULL;
  TsLanding landing;

  ts_edit_set_chapter (&edit, (const char *[]){ "a", "c", NULL }, "Cellar");
  before = lay_out_folded (edit.story, NULL, NULL);
  landing = ts_layout_aim (before, 2, before->places[3].x, ts_layout_get_y (before, 3), TRUE);
  g_assert_cmpuint (landing.chapter, ==, 0);
  g_assert_cmpuint (landing.pin.row, ==, 1);

  landing = ts_layout_aim (before, 4, 500, 7.2 * TS_ROW_PITCH, TRUE);
  g_assert_cmpuint (landing.chapter, ==, TS_NO_CHAPTER);
  ts_edit_set_pins (&edit, (const char *[]){ "end", NULL }, &landing.pin);
  after = lay_out_folded (edit.story, NULL, before);
  g_assert_cmpuint (row_of (after, "end"), ==, 7);
  g_assert_cmpfloat (after->places[4].x, ==, 500);
  g_assert_cmpfloat (after->places[0].x, ==, before->places[0].x);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/layout/outline", test_outline);
  g_test_add_func ("/layout/rows", test_rows);
  g_test_add_func ("/layout/crossings", test_crossings);
  g_test_add_func ("/layout/steps", test_steps);
  g_test_add_func ("/layout/random-graphs", test_random_graphs);
  g_test_add_func ("/layout/index", test_index);
  g_test_add_func ("/layout/first-link-moves-a-loose-node", test_first_link_moves_a_loose_node);
  g_test_add_func ("/layout/stability", test_stability);
  g_test_add_func ("/layout/chapters-and-pins", test_chapters_and_pins);
  g_test_add_func ("/layout/folding", test_folding);
  g_test_add_func ("/layout/a-box-lands-where-it-is-aimed", test_a_box_lands_where_it_is_aimed);
  return g_test_run ();
}

/* The pins and names on a map keep apart at every scale, and a street's name lies on its street. */
#include "render/town/captions.h"
#include "settlement/map/siting.h"
#include "settlement/reshaping.h"
#include "support/scratch.h"
#include "support/towns.h"

static TsEraMap *
make_map (TsSize first, TsSize size, guint seed, TsLand land)
{
  g_autoptr (TsSettlement) town = ts_test_town (first, size, seed);

  ts_test_step (&town, ts_settlement_set_land (town, land));
  ts_test_step (&town, ts_settlement_with_map (town));
  return ts_era_map_new (town, town->size);
}

static gboolean
overlap (const TsConvex *a, const TsConvex *b)
{
  double along_a, along_b;

  if (!ts_box_meets (ts_points_get_box (a->points, a->n), ts_points_get_box (b->points, b->n), 0))
    return FALSE;
  for (guint i = 0; i < a->n; i++)
    for (guint j = 0; j < b->n; j++)
      if (ts_segments_cross (a->points[i], a->points[(i + 1) % a->n], b->points[j],
                             b->points[(j + 1) % b->n], &along_a, &along_b))
        return TRUE;
  return ts_outline_contains (a->points, a->n, b->points[0]) ||
         ts_outline_contains (b->points, b->n, a->points[0]);
}

/* own is the mark that has this shape, or NULL. */
static void
assert_clear_of_marks (const TsTownMarks *marks, const TsConvex *shape, const TsTownMark *own)
{
  for (TS_EACH (const TsTownMark, mark, marks->marks))
    {
      TsConvex box = ts_convex_from_box (mark->box);

      g_assert_true (mark == own || !overlap (shape, &box));
      if (mark->pin && !(own && own->pin))
        {
          TsConvex leader = ts_town_mark_get_leader (mark, marks->scale);

          g_assert_false (overlap (shape, &leader));
        }
    }
}

static void
test_marks_keep_apart (void)
{
  g_autoptr (TsEraMap) map = make_map (TS_SIZE_THORP, TS_SIZE_METROPOLIS, 5, TS_LAND_FARMLAND);

  for (guint side = 360; side < 20000; side *= 3)
    {
      TsView view = ts_view_fit (map, side, side);
      g_autoptr (TsTownMarks) marks = ts_town_marks_new (map, &view, 9, side > 1000);

      g_assert_cmpuint (marks->marks->len, >=, 89 + (side > 1000 ? 4 : 0));
      for (TS_EACH (const TsTownMark, mark, marks->marks))
        {
          TsConvex box = ts_convex_from_box (mark->box);

          assert_clear_of_marks (marks, &box, mark);
        }
    }
}

static void
assert_on_its_line (const TsTownMarks *marks, const TsPlacedCaption *placed)
{
  const TsVec *line = &g_array_index (marks->map->points, TsVec, placed->caption->first);
  double half = ts_vec_distance (placed->shape.points[placed->shape.n - 1],
                                 placed->shape.points[placed->shape.n - 2]) /
                    2 -
                3;

  for (int i = -4; i <= 4; i++)
    {
      TsVec at = ts_vec_step ((TsVec){ 0 }, ts_arc_place (&placed->course, half * i / 4, 0),
                              1 / marks->scale);

      g_assert_cmpfloat (ts_line_locate (line, placed->caption->n_points, at, NULL) * marks->scale,
                         <, 5);
    }
}

/* Returns how many names there are, and counts those that curve. */
static guint
check_names (TsEraMap *map, double scale, guint *n_curved)
{
  g_autoptr (TsTownMarks) marks =
      ts_town_marks_new (map, &(TsView){ map->centre, scale, 900, 700 }, 9, FALSE);
  g_autoptr (GArray) captions = ts_captions_place (marks, NULL);

  for (TS_EACH (const TsPlacedCaption, one, captions))
    {
      g_assert_cmpfloat (one->course.along.x, >, -0.2);
      for (const TsPlacedCaption *other = (gpointer) captions->data; other < one; other++)
        g_assert_false (overlap (&one->shape, &other->shape));
      assert_clear_of_marks (marks, &one->shape, NULL);
      if (one->caption->n_points > 1)
        assert_on_its_line (marks, one);
      *n_curved += fabs (one->course.bend) > 0.005;
    }
  return captions->len;
}

static void
test_names_keep_apart (void)
{
  guint n_curved = 0;

  for (TsLand land = 0; land < TS_N_LANDS; land++)
    {
      g_autoptr (TsEraMap) map = make_map (TS_SIZE_THORP, TS_SIZE_SMALL_CITY, 20 + land, land);
      guint last = 0;

      for (guint i = 0; i < 4; i++)
        {
          guint count = check_names (map, 0.5 * pow (2.5, i), &n_curved);

          g_assert_cmpuint (count, >, last);
          last = count;
        }
    }
  g_assert_cmpuint (n_curved, >, 20);
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/lettering/marks-keep-apart", test_marks_keep_apart);
  g_test_add_func ("/lettering/names-keep-apart", test_names_keep_apart);
  return g_test_run ();
}

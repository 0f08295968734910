#include "settlement/map/regions.h"

typedef struct
{
  double place; /* on the line */
  guint edge;
  double along; /* the edge */
  TsVec point;
} Crossing;

static void
curve_clear (gpointer data)
{
  g_ptr_array_unref (((TsCourse *) data)->stretches);
  g_array_unref (((TsCourse *) data)->junctions);
}

void
ts_survey_init (TsSurvey *self, TsRandom *random)
{
  *self = (TsSurvey){ TS_ARRAY_NEW (TsCourse, curve_clear), random };
}

void
ts_survey_clear (TsSurvey *self)
{
  g_array_unref (self->curves);
}

TsCourse *
ts_survey_get_curve (const TsSurvey *self, int index)
{
  return &g_array_index (self->curves, TsCourse, index);
}

static int
add_curve (TsSurvey *self, TsWay way)
{
  TS_APPEND (self->curves, TsCourse, way,
             g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
             g_array_new (FALSE, FALSE, sizeof (TsVec)));
  return (int) self->curves->len - 1;
}

static void
region_free (TsRegion *self)
{
  g_array_unref (self->points);
  g_array_unref (self->curves);
  g_free (self);
}

static TsRegion *
region_new (const TsRegion *model)
{
  TsRegion *self = g_memdup2 (model, sizeof *model);

  self->points = g_array_sized_new (FALSE, FALSE, sizeof (TsVec), 16);
  self->curves = g_array_sized_new (FALSE, FALSE, sizeof (int), 16);
  return self;
}

static void
add_corner (TsRegion *self, TsVec point, int curve)
{
  if (self->points->len > 0 &&
      ts_vec_distance (TS_CORNER (self, self->points->len - 1), point) < 1e-4)
    TS_SIDE (self, self->points->len - 1) = curve;
  else
    {
      g_array_append_val (self->points, point);
      g_array_append_val (self->curves, curve);
    }
}

static TsRegion *
measure (TsRegion *self)
{
  self->box = ts_points_get_box (TS_POINTS (self->points));
  self->area = ts_outline_get_area (TS_POINTS (self->points));
  return self;
}

GPtrArray *
ts_regions_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) region_free);
}

GPtrArray *
ts_regions_copy (const GPtrArray *regions)
{
  GPtrArray *copy = ts_regions_new ();

  for (TS_EACH_POINTER (const TsRegion, region, regions))
    {
      TsRegion *twin = region_new (region);

      g_array_append_vals (twin->points, region->points->data, region->points->len);
      g_array_append_vals (twin->curves, region->curves->data, region->curves->len);
      g_ptr_array_add (copy, twin);
    }
  return copy;
}

GPtrArray *
ts_survey_start (TsSurvey *self, double radius)
{
  GPtrArray *regions = ts_regions_new ();
  TsRegion *disc = region_new (&(TsRegion){ 0 });
  int edge = add_curve (self, TS_WAY_NONE);

  for (guint i = 0; i < 36; i++)
    add_corner (disc, ts_vec_polar (i * G_PI / 18 + 0.01, radius), edge);
  g_ptr_array_add (regions, measure (disc));
  return regions;
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  return TS_COMPARE (((const Crossing *) a)->place, ((const Crossing *) b)->place);
}

static GArray *
find_crossings (const TsRegion *region, const GArray *line, double after, int but)
{
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));

  for (guint i = (guint) MAX (after, 0); i + 1 < line->len; i++)
    {
      const TsVec *ends = &g_array_index (line, TsVec, i);
      TsBox box = ts_points_get_box (ends, 2);

      for (guint edge = 0; edge < region->points->len && ts_box_meets (box, region->box, 0.1);
           edge++)
        {
          Crossing crossing = { .edge = edge };

          if (ts_segments_cross (ends[0], ends[1], TS_CORNER (region, edge),
                                 TS_CORNER (region, edge + 1), &crossing.place, &crossing.along) &&
              TS_SIDE (region, edge) != but && i + crossing.place > after)
            {
              crossing.point = ts_vec_mix (ends[0], ends[1], crossing.place);
              crossing.place += i;
              g_array_append_val (crossings, crossing);
            }
        }
    }
  g_array_sort (crossings, compare_crossings);
  return crossings;
}

/* Round the region from one crossing to the other, and back along the stretch. */
static TsRegion *
make_part (const TsRegion *region, const Crossing *from, const Crossing *to, const GArray *stretch,
           int curve)
{
  TsRegion *part = region_new (region);
  guint n = region->points->len;
  guint n_corners = (to->edge + n - from->edge) % n;

  if (n_corners == 0 && to->along < from->along)
    n_corners = n;
  add_corner (part, from->point, TS_SIDE (region, from->edge));
  for (guint i = 1; i <= n_corners; i++)
    add_corner (part, TS_CORNER (region, from->edge + i), TS_SIDE (region, from->edge + i));
  for (guint i = 0; i + 1 < stretch->len; i++)
    add_corner (part,
                g_array_index (stretch, TsVec, to->place < from->place ? i : stretch->len - 1 - i),
                curve);
  return measure (part);
}

/* Along the first stretch of the line past *after that runs through regions[index]. */
static gboolean
part_once (TsSurvey *self, GPtrArray *regions, guint index, const GArray *line, int curve,
           double *after)
{
  TsRegion *region = regions->pdata[index];
  g_autoptr (GArray) crossings = find_crossings (region, line, *after, curve);

  for (guint i = 0; i + 1 < crossings->len; i++)
    {
      const Crossing *in = &g_array_index (crossings, Crossing, i), *out = in + 1;
      GArray *stretch;

      if (ts_vec_distance (in->point, out->point) < 0.05 ||
          !ts_outline_contains (TS_POINTS (region->points),
                                ts_line_at (TS_POINTS (line), (in->place + out->place) / 2)))
        continue;

      stretch = g_array_new (FALSE, FALSE, sizeof (TsVec));
      g_array_append_val (stretch, in->point);
      for (guint j = (guint) (in->place + 1.001); j < out->place - 0.001; j++)
        g_array_append_val (stretch, g_array_index (line, TsVec, j));
      g_array_append_val (stretch, out->point);

      g_ptr_array_add (ts_survey_get_curve (self, curve)->stretches, stretch);
      if (ts_survey_get_curve (self, curve)->way != TS_WAY_NONE)
        {
          g_array_append_val (ts_survey_get_curve (self, TS_SIDE (region, in->edge))->junctions,
                              in->point);
          g_array_append_val (ts_survey_get_curve (self, TS_SIDE (region, out->edge))->junctions,
                              out->point);
        }
      regions->pdata[index] = make_part (region, in, out, stretch, curve);
      g_ptr_array_add (regions, make_part (region, out, in, stretch, curve));
      region_free (region);
      *after = out->place + 1e-6;
      return TRUE;
    }
  return FALSE;
}

static void
part_all (TsSurvey *self, GPtrArray *regions, guint index, const GArray *line, int curve,
          double after)
{
  while (part_once (self, regions, index, line, curve, &after))
    part_all (self, regions, regions->len - 1, line, curve, after);
}

/* From just before a boundary, all the way round, to just after it. */
static GArray *
open_ring (const GPtrArray *regions, const GArray *ring)
{
  GArray *line = g_array_copy ((GArray *) ring);
  guint start = 0;

  for (guint i = 0; i < regions->len && start == 0; i++)
    {
      g_autoptr (GArray) crossings = find_crossings (regions->pdata[i], ring, 1, -1);

      if (crossings->len > 0)
        start = (guint) g_array_index (crossings, Crossing, 0).place;
    }
  g_array_set_size (line, ring->len + 2);
  for (guint i = 0; i < line->len; i++)
    g_array_index (line, TsVec, i) = g_array_index (ring, TsVec, (start + i) % ring->len);
  return line;
}

int
ts_survey_cut (TsSurvey *self, GPtrArray *regions, const GArray *line, gboolean is_closed,
               TsWay way)
{
  g_autoptr (GArray) opened = is_closed ? open_ring (regions, line) : NULL;
  int curve = add_curve (self, way);

  for (guint i = regions->len; i-- > 0;)
    part_all (self, regions, i, opened ? opened : line, curve, -1);
  return curve;
}

gboolean
ts_survey_part (TsSurvey *self, GPtrArray *regions, guint index, const GArray *line, TsWay way)
{
  double after = -1;

  return part_once (self, regions, index, line, add_curve (self, way), &after);
}

TsVec
ts_region_get_centre (const TsRegion *self)
{
  return ts_outline_get_centre (TS_POINTS (self->points));
}

gboolean
ts_region_touches (const TsRegion *self, const TsSurvey *survey, TsWay way)
{
  for (guint i = 0; i < self->curves->len; i++)
    if (ts_survey_get_curve (survey, TS_SIDE (self, i))->way == way)
      return TRUE;
  return FALSE;
}

/* One straight side for a run of edges, clear of them all; or two, where the run bulges outward. */
static void
clip_to_run (TsConvex *ground, const TsRegion *region, guint from, guint to, double clearance)
{
  TsVec normal = ts_vec_turn (ts_vec_toward (TS_CORNER (region, from), TS_CORNER (region, to)));
  double inmost = 0, outmost = 0;
  guint bulge = from;

  for (guint i = from + 1; i < to; i++)
    {
      double depth =
          ts_vec_dot (ts_vec_sub (TS_CORNER (region, i), TS_CORNER (region, from)), normal);

      inmost = MAX (inmost, depth);
      if (depth < outmost)
        {
          outmost = depth;
          bulge = i;
        }
    }
  if (outmost < -1.2 && inmost < -outmost / 4)
    {
      clip_to_run (ground, region, from, bulge, clearance);
      clip_to_run (ground, region, bulge, to, clearance);
    }
  else
    ts_convex_clip (ground, TS_CORNER (region, from), normal, inmost + clearance,
                    TS_SIDE (region, from));
}

TsConvex
ts_region_get_ground (const TsRegion *self, const TsSurvey *survey, double margin)
{
  TsConvex ground = ts_convex_from_box (self->box);
  guint n = self->points->len;

  for (guint from = 1; from <= n; from++)
    if (TS_SIDE (self, from) != TS_SIDE (self, from - 1))
      {
        guint to = from + 1;

        while (TS_SIDE (self, to) == TS_SIDE (self, from))
          to++;
        clip_to_run (
            &ground, self, from, to,
            margin +
                ts_way_get_width (ts_survey_get_curve (survey, TS_SIDE (self, from))->way) / 2);
      }

  ts_convex_tidy (&ground, 0.8);
  if (ground.n > 0 && !ts_outline_contains (TS_POINTS (self->points),
                                            ts_outline_get_centre (ground.points, ground.n)))
    ground.n = 0;
  return ground;
}

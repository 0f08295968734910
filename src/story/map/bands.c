/* The rows that chapters and pins ask for. A chapter gets a band of rows to itself, which is put in
 * at the level of its highest node. The other nodes stand in the free rows between the bands. A pin
 * counts the rows of its band, or the free ones, so that it holds when a chapter grows or folds. */
#include <math.h>

#include "story/map/chapters.h"
#include "story/map/plan.h"

#define MIN_BAND_WIDTH 6U /* in boxes */
#define MAX_EMPTY_ROWS 20 /* that a pin can open up */
#define IN_A_BAND G_MAXUINT

#define SIDE_PADDING 14.0 /* short of the nearest lane, which would be taken for the edge */
#define TOP_PADDING 26.0
#define BOTTOM_PADDING 14.0

/* Of a pin among so many nodes. */
static guint
limit_row (guint row, guint n_nodes)
{
  return MIN (row, n_nodes + MAX_EMPTY_ROWS);
}

/* For each node, those of the same chapter that are linked to it from a higher level. */
static TsRows
list_upper_nodes (const TsLayout *self)
{
  const TsOutline *whole = ts_outline_get_whole (self->outline);
  g_autofree guint *uppers = g_new (guint, whole->n_links + 1);
  g_autofree guint *lowers = g_new (guint, whole->n_links + 1);

  for (guint i = 0; i < whole->n_links; i++)
    {
      TsLink link = whole->links[i];
      gboolean leads_back = self->facts[link.to].level < self->facts[link.from].level;

      uppers[i] = leads_back ? link.to : link.from;
      lowers[i] = leads_back ? link.from : link.to;
      if (whole->nodes[link.from].chapter != whole->nodes[link.to].chapter)
        lowers[i] = G_MAXUINT;
    }
  return ts_rows_new (whole->n_nodes, lowers, uppers, whole->n_links);
}

/* Passages that are not linked would make one endless row. counts has the boxes in each so far. */
static guint
find_room (GArray *counts, guint row, guint n_nodes)
{
  guint width = MAX (MIN_BAND_WIDTH, (guint) (2 * sqrt (n_nodes)));

  while (row < counts->len && g_array_index (counts, guint, row) >= width)
    row++;
  if (row >= counts->len)
    g_array_set_size (counts, row + 1);
  g_array_index (counts, guint, row)++;
  return row;
}

/* Each node's row within its band, or among the free rows. */
static void
choose_inner_rows (TsLayout *self, const TsRows *levels)
{
  const TsOutline *outline = self->outline;
  g_auto (TsRows) upper = list_upper_nodes (self);
  g_autoptr (GPtrArray) counts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < outline->n_chapters; i++)
    g_ptr_array_add (counts, g_array_new (FALSE, TRUE, sizeof (guint)));
  for (guint next = 0; next < outline->n_nodes; next++)
    {
      guint node = levels->entries[next], index = outline->nodes[node].chapter;
      const TsChapter *chapter = ts_outline_get_chapter (outline, node);
      guint row = chapter ? 0 : self->facts[node].level;

      for (guint i = upper.starts[node]; i < upper.starts[node + 1]; i++)
        row = MAX (row, self->places[upper.entries[i]].row + 1);
      if (outline->nodes[node].pin.is_set)
        row =
            limit_row (outline->nodes[node].pin.row, chapter ? chapter->n_nodes : outline->n_nodes);
      else if (chapter)
        row = chapter->is_folded ? 0 : find_room (counts->pdata[index], row, chapter->n_nodes);
      self->places[node].row = row;
      if (chapter)
        self->regions[index].n_rows = MAX (self->regions[index].n_rows, row + 1);
    }
}

static void
add_band (TsLayout *self, guint chapter, gboolean *is_added)
{
  if (chapter == TS_NO_CHAPTER || is_added[chapter])
    return;
  is_added[chapter] = TRUE;
  self->regions[chapter].first_row = self->free_rows->len;
  for (guint i = 0; i < self->regions[chapter].n_rows; i++)
    TS_APPEND (self->free_rows, guint, IN_A_BAND);
}

/* Fills free_rows: for each row of the map, which free row it is. The last is always one. Returns
 * the reverse. A level that has lost its nodes to the bands gets no row. */
static guint *
interleave (TsLayout *self, const TsRows *levels, guint n_levels)
{
  const TsOutline *outline = self->outline;
  g_autofree gboolean *is_added = g_new0 (gboolean, outline->n_chapters + 1);
  g_autofree gboolean *is_used = g_new0 (gboolean, n_levels);
  guint *rows = g_new0 (guint, n_levels);

  for (guint node = 0; node < outline->n_nodes; node++)
    if (outline->nodes[node].chapter == TS_NO_CHAPTER)
      is_used[self->places[node].row] = TRUE;

  self->free_rows = g_array_new (FALSE, FALSE, sizeof (guint));
  add_band (self, outline->nodes[ts_story_get_start (outline->story)].chapter, is_added);
  for (guint level = 0; level < n_levels; level++)
    {
      gboolean has_bands = FALSE;

      for (guint i = levels->starts[level]; i < levels->starts[level + 1]; i++)
        has_bands |= outline->nodes[levels->entries[i]].chapter != TS_NO_CHAPTER;
      rows[level] = self->free_rows->len;
      if (is_used[level] || !has_bands)
        g_array_append_val (self->free_rows, level);
      for (guint i = levels->starts[level]; i < levels->starts[level + 1]; i++)
        add_band (self, outline->nodes[levels->entries[i]].chapter, is_added);
    }
  g_array_append_val (self->free_rows, n_levels);
  return rows;
}

static TsRows
group_by_level (const TsLayout *self, guint n_levels)
{
  g_autofree guint *levels = g_new (guint, self->outline->n_nodes);

  for (guint node = 0; node < self->outline->n_nodes; node++)
    levels[node] = self->facts[node].level;
  return ts_rows_new (n_levels, levels, NULL, self->outline->n_nodes);
}

void
ts_layout_stack_bands (TsLayout *self)
{
  const TsOutline *outline = self->outline;
  g_auto (TsRows) levels = { 0 };
  g_autofree guint *rows = NULL;
  guint n_levels = 1;

  self->regions = g_new0 (TsRegion, outline->n_chapters + 1);
  for (guint node = 0; node < outline->n_nodes; node++)
    n_levels = MAX (n_levels, self->facts[node].level + 1);
  levels = group_by_level (self, n_levels);
  choose_inner_rows (self, &levels);

  /* Pins may have added free rows. */
  for (guint node = 0; node < outline->n_nodes; node++)
    if (outline->nodes[node].chapter == TS_NO_CHAPTER)
      n_levels = MAX (n_levels, self->places[node].row + 1);
  ts_rows_clear (&levels);
  levels = group_by_level (self, n_levels);
  rows = interleave (self, &levels, n_levels);

  for (guint node = 0; node < outline->n_nodes; node++)
    {
      guint chapter = outline->nodes[node].chapter, *row = &self->places[node].row;

      *row = chapter == TS_NO_CHAPTER ? rows[*row] : self->regions[chapter].first_row + *row;
      self->n_rows = MAX (self->n_rows, *row + 1);
    }
}

void
ts_layout_draw_regions (TsLayout *self)
{
  for (TsRegion *region = self->regions; region < self->regions + self->outline->n_chapters;
       region++)
    region->area = (TsArea){
      G_MAXDOUBLE, region->first_row * TS_ROW_PITCH - TS_BOX_HEIGHT / 2 - TOP_PADDING, -G_MAXDOUBLE,
      (region->first_row + region->n_rows - 1) * TS_ROW_PITCH + TS_BOX_HEIGHT / 2 + BOTTOM_PADDING
    };
  for (guint node = 0; node < self->outline->n_nodes; node++)
    if (self->outline->nodes[node].chapter != TS_NO_CHAPTER)
      {
        TsArea *area = &self->regions[self->outline->nodes[node].chapter].area;

        area->left = MIN (area->left, self->places[node].x - TS_BOX_WIDTH / 2 - SIDE_PADDING);
        area->right = MAX (area->right, self->places[node].x + TS_BOX_WIDTH / 2 + SIDE_PADDING);
      }
}

guint
ts_layout_pick_region (const TsLayout *self, double x, double y)
{
  for (guint i = 0; i < self->outline->n_chapters; i++)
    if (!self->outline->chapters[i].is_folded && ts_area_holds (&self->regions[i].area, x, y))
      return i;
  return TS_NO_CHAPTER;
}

/* Passes over bands in the direction of travel, or downward if there is no room above. */
static guint
find_free_row (const TsLayout *self, guint *row, gboolean goes_up)
{
  const guint *free_rows = (const guint *) self->free_rows->data;
  guint last = self->free_rows->len - 1;

  while (goes_up && *row > 0 && *row < last && free_rows[*row] == IN_A_BAND)
    (*row)--;
  while (*row < last && free_rows[*row] == IN_A_BAND)
    (*row)++;
  return *row < last ? free_rows[*row] : free_rows[last] + *row - last;
}

TsLanding
ts_layout_aim (const TsLayout *self, guint node, double x, double y, gboolean may_join)
{
  guint under = may_join ? ts_layout_pick_region (self, x, y) : TS_NO_CHAPTER;
  TsLanding landing = { under == TS_NO_CHAPTER ? self->outline->nodes[node].chapter : under,
                        { TRUE, (int) round (CLAMP (x, -TS_MAX_PIN, TS_MAX_PIN)) },
                        (guint) round (CLAMP (y / TS_ROW_PITCH, 0, TS_MAX_PIN)) };
  guint row;

  if (landing.chapter == TS_NO_CHAPTER)
    row = find_free_row (self, &landing.row, landing.row < self->places[node].row);
  else
    {
      landing.row = MAX (landing.row, self->regions[landing.chapter].first_row);
      row = landing.row - self->regions[landing.chapter].first_row;
    }
  landing.pin.row = limit_row (row, landing.chapter == TS_NO_CHAPTER
                                        ? self->outline->n_nodes
                                        : self->outline->chapters[landing.chapter].n_nodes);
  landing.row -= MIN (landing.row, row - landing.pin.row);
  return landing;
}

#include "render/story-picture.h"

#include <math.h>

#include "render/story-chapters.h"
#include "render/symbols.h"

/* Under TS_SCALE_FOR_BOXES, more links than this in view are only a haze. */
#define MAX_DISTANT_CURVES 2500
#define MAX_FAR_LINES 60

#define HALF_WIDTH (TS_BOX_WIDTH / 2)
#define HALF_HEIGHT (TS_BOX_HEIGHT / 2)
#define OVERHANG 30.0 /* of stubs and badges beyond their box */
#define STUB_X 50.0
#define ALL_X 40.0 /* of the arrow from every passage */
#define ARROW 7.0
#define LINK_MARK 6.0 /* its radius */
#define TEXT_SIZE 13.0
#define EXCERPT_SIZE 11.0
#define DIP 44.0 /* of a link between two boxes in one row */

static const TsSymbol kind_symbols[TS_N_BOX_KINDS] = {
  [TS_BOX_START] = TS_SYMBOL_PLAY,     [TS_BOX_WIN] = TS_SYMBOL_STAR,
  [TS_BOX_LOSS] = TS_SYMBOL_CROSS,     [TS_BOX_ENDING] = TS_SYMBOL_SQUARE,
  [TS_BOX_INCLUDED] = TS_SYMBOL_LINES,
};

typedef struct
{
  TsPainter *painter;
  const TsMarkedMap *map;
  const TsLayout *layout;
  const TsMapPalette *palette;
  TsArea view;
  double scale;
  double line; /* the width of a link */
} Picture;

static void
fill (const Picture *self, TsColor color)
{
  self->painter->paint (self->painter, &(TsInk){ .fill = color });
}

static void
draw_symbol (const Picture *self, TsSymbol symbol, double x, double y, double radius, TsInk ink)
{
  ts_trace_symbol (self->painter, symbol, x, y, radius);
  self->painter->paint (self->painter, &ink);
}

static void
draw_line (const Picture *self, double x, double y, double to_x, double to_y, TsInk ink)
{
  self->painter->move_to (self->painter, x, y);
  self->painter->line_to (self->painter, to_x, to_y);
  self->painter->paint (self->painter, &ink);
}

static TsInk
get_link_ink (const Picture *self, gboolean leads_back, gboolean is_selected)
{
  TsColor color = leads_back ? self->palette->back_link : self->palette->link;

  return (TsInk){ 0, is_selected ? self->palette->selection : color,
                  self->line * (is_selected ? 1.6 : 1),
                  leads_back && self->scale >= TS_SCALE_FOR_BOXES ? 5 : 0 };
}

/* Where a link leaves its box, since the links to one box merge further on. It shows the rarest of
 * the link's kinds. sign is 1 for down. */
static void
draw_link_mark (const Picture *self, TsLinkKind kinds, double x, double y, double sign)
{
  const TsMapPalette *palette = self->palette;

  if (kinds & TS_LINK_CALL)
    draw_symbol (self, TS_SYMBOL_DISC, x, y + sign * LINK_MARK, LINK_MARK - 1,
                 (TsInk){ palette->background, palette->link_mark, 2 });
  else if (kinds & TS_LINK_DIVERT)
    {
      ts_trace_arrowhead (self->painter, x, y + sign * 8, sign * 8);
      ts_trace_arrowhead (self->painter, x, y + sign * 14, sign * 8);
      fill (self, palette->link_mark);
    }
  else
    draw_symbol (self, TS_SYMBOL_DIAMOND, x, y + sign * LINK_MARK, LINK_MARK,
                 (TsInk){ palette->link_mark });
}

static void
draw_curve (const Picture *self, guint index, gboolean is_selected)
{
  const TsCurve *curve = &self->layout->curves[index];
  TsPainter *painter = self->painter;
  gboolean leads_back = ts_layout_leads_back (self->layout, curve->from, curve->to);
  gboolean has_head =
      ts_layout_is_box (self->layout, curve->to) && self->scale >= TS_SCALE_FOR_BOXES;
  TsInk ink = get_link_ink (self, leads_back, is_selected);
  double sign = leads_back ? -1 : 1;
  gboolean has_tail = has_head && curve->is_two_way;
  double from_y =
      ts_layout_get_y (self->layout, curve->from) + sign * HALF_HEIGHT + (has_tail ? ARROW : 0);
  gboolean is_level = self->layout->places[curve->from].row == self->layout->places[curve->to].row;
  double to_sign = is_level ? -1 : sign;
  double tip_y = ts_layout_get_y (self->layout, curve->to) - to_sign * HALF_HEIGHT;
  double to_y = has_head ? tip_y - to_sign * ARROW : tip_y;
  gboolean has_mark = curve->kinds && self->scale >= TS_SCALE_FOR_BOXES;
  double start_y = from_y + (has_mark ? sign * 2 * LINK_MARK : 0);
  double bend = is_level ? DIP : (to_y - start_y) * 0.62;

  if (ts_layout_is_box (self->layout, curve->from))
    painter->move_to (painter, curve->from_x, start_y);
  else
    {
      painter->move_to (painter, curve->from_x, from_y - sign * TS_BOX_HEIGHT);
      painter->line_to (painter, curve->from_x, from_y);
    }
  painter->curve_to (painter, curve->from_x, start_y + bend, curve->to_x,
                     to_y + (is_level ? bend : -bend), curve->to_x, to_y);
  painter->paint (painter, &ink);
  if (has_head)
    {
      ts_trace_arrowhead (painter, curve->to_x, tip_y, to_sign * (ARROW + 0.5));
      fill (self, ink.stroke);
    }
  if (has_mark)
    draw_link_mark (self, curve->kinds, curve->from_x, from_y, sign);
  if (has_tail)
    {
      ts_trace_arrowhead (painter, curve->from_x, from_y - ARROW, -(ARROW + 0.5));
      fill (self, get_link_ink (self, TRUE, is_selected).stroke);
    }
}

static void
draw_links (const Picture *self)
{
  g_autoptr (GArray) curves = g_array_new (FALSE, FALSE, sizeof (guint));

  if (self->scale >= TS_SCALE_FOR_LINKS)
    ts_layout_find_curves (self->layout, &self->view, curves);
  if (self->scale < TS_SCALE_FOR_BOXES && curves->len > MAX_DISTANT_CURVES)
    return;
  for (guint i = 0; i < curves->len; i++)
    draw_curve (self, g_array_index (curves, guint, i), FALSE);
}

/* From the selected box toward the other end, and no farther than the view reaches. */
static void
draw_far_link (const Picture *self, TsLink link)
{
  const TsLayout *layout = self->layout;
  gboolean leaves = link.from == self->map->selected;
  guint here = leaves ? link.from : link.to, there = leaves ? link.to : link.from;
  double drop = (leaves ? 1 : -1) * (HALF_HEIGHT + 16);
  double x = layout->places[here].x + STUB_X, y = ts_layout_get_y (layout, here) + drop;
  double dx = layout->places[there].x + STUB_X - x, dy = ts_layout_get_y (layout, there) - drop - y;
  double part =
      MIN (1, 2 * hypot (self->view.right - self->view.left, self->view.bottom - self->view.top) /
                  hypot (dx, dy));
  TsInk ink = get_link_ink (self, ts_layout_leads_back (layout, link.from, link.to), TRUE);

  ink.width = self->line;
  draw_line (self, x, y, x + dx * part, y + dy * part, ink);
}

static gboolean
is_in_view (const Picture *self, guint place)
{
  double x = self->layout->places[place].x, y = ts_layout_get_y (self->layout, place);

  return x > self->view.left - HALF_WIDTH && x < self->view.right + HALF_WIDTH &&
         y > self->view.top - TS_ROW_PITCH && y < self->view.bottom + TS_ROW_PITCH;
}

static void
draw_selected_links (const Picture *self)
{
  const TsLayout *layout = self->layout;
  g_autoptr (GHashTable) drawn = g_hash_table_new (NULL, NULL);
  guint selected = self->map->selected;
  guint n_far = is_in_view (self, selected) ? 0 : MAX_FAR_LINES;

  for (guint i = layout->node_links.starts[selected]; i < layout->node_links.starts[selected + 1];
       i++)
    {
      guint link = layout->node_links.entries[i] / 2;

      if (layout->link_curves[link] == TS_NO_CURVE && n_far++ < MAX_FAR_LINES)
        draw_far_link (self, layout->outline->links[link]);
      for (guint curve = layout->link_curves[link];
           curve != TS_NO_CURVE && g_hash_table_add (drawn, &layout->curves[curve]);
           curve = ts_layout_follow (layout, curve))
        draw_curve (self, curve, TRUE);
    }
}

static void
draw_self_loop (const Picture *self, double x, double y, gboolean is_selected)
{
  TsPainter *painter = self->painter;
  TsInk ink = get_link_ink (self, TRUE, is_selected);

  ink.dash = 0;
  x += HALF_WIDTH;
  painter->move_to (painter, x, y + 9);
  painter->curve_to (painter, x + 24, y + 14, x + 24, y - 9, x + 6, y - 8);
  painter->paint (painter, &ink);
  painter->move_to (painter, x, y - 8);
  painter->line_to (painter, x + ARROW, y - 12);
  painter->line_to (painter, x + ARROW, y - 4);
  fill (self, ink.stroke);
}

/* A stalk from the edge at y, and a ring with the number of links that it stands for. */
static void
draw_far_stub (const Picture *self, double x, double y, double reach, guint count)
{
  const TsMapPalette *palette = self->palette;
  char number[4] = "9+";

  if (count < 10)
    g_snprintf (number, sizeof number, "%u", count);
  draw_line (self, x, y, x, y + reach, get_link_ink (self, FALSE, FALSE));
  draw_symbol (self, TS_SYMBOL_DISC, x, y + reach, 8,
               (TsInk){ palette->background, palette->link, self->line });
  if (self->scale >= 2 * TS_SCALE_FOR_TEXT)
    self->painter->write (self->painter,
                          &(TsCaption){ number, x, y + reach, 20, 9, palette->text });
}

static void
draw_stubs (const Picture *self, guint node, double x, double y)
{
  const TsOutlineNode *outline = &self->layout->outline->nodes[node];
  const TsBoxFacts *facts = &self->layout->facts[node];
  TsColor error = self->palette->error;

  if (outline->leads_to_itself)
    draw_self_loop (self, x, y, node == self->map->selected);
  if (outline->is_led_to_from_all)
    {
      draw_line (self, x - ALL_X, y - HALF_HEIGHT - 20, x - ALL_X, y - HALF_HEIGHT - ARROW,
                 (TsInk){ 0, self->palette->link_mark, self->line });
      ts_trace_arrowhead (self->painter, x - ALL_X, y - HALF_HEIGHT, ARROW + 0.5);
      draw_symbol (self, TS_SYMBOL_BURST, x - ALL_X, y - HALF_HEIGHT - 21, 8,
                   (TsInk){ self->palette->link_mark });
    }
  if (outline->n_broken > 0)
    {
      draw_line (self, x - STUB_X, y + HALF_HEIGHT, x - STUB_X, y + HALF_HEIGHT + 14,
                 (TsInk){ 0, error, self->line * 1.3 });
      draw_symbol (self, TS_SYMBOL_CROSS, x - STUB_X, y + HALF_HEIGHT + 20, 6, (TsInk){ error });
    }
  if (facts->n_far_out > 0 && self->scale >= TS_SCALE_FOR_TEXT)
    draw_far_stub (self, x + STUB_X, y + HALF_HEIGHT, 16, facts->n_far_out);
  if (facts->n_far_in > 0 && self->scale >= TS_SCALE_FOR_TEXT)
    draw_far_stub (self, x + STUB_X, y - HALF_HEIGHT, -16, facts->n_far_in);
}

static void
draw_problem (const Picture *self, guint8 flags, double x, double y, double radius)
{
  const TsMapPalette *palette = self->palette;

  if (flags & TS_FLAG_ERROR)
    {
      draw_symbol (self, TS_SYMBOL_OCTAGON, x, y, radius,
                   (TsInk){ palette->error, palette->background, radius / 8 });
      draw_symbol (self, TS_SYMBOL_BAR, x, y, radius * 0.55, (TsInk){ palette->background });
    }
  else if (flags & TS_FLAG_WARNING)
    {
      draw_symbol (self, TS_SYMBOL_TRIANGLE, x, y + radius * 0.2, radius * 1.2,
                   (TsInk){ palette->warning, 0x5c4400ff, radius / 10 });
      draw_symbol (self, TS_SYMBOL_EXCLAMATION, x, y + radius * 0.1, radius * 0.5,
                   (TsInk){ 0x241f31ff });
    }
}

static double
get_corner (TsBoxKind kind)
{
  return kind == TS_BOX_PLAIN || kind == TS_BOX_START || kind == TS_BOX_INCLUDED ? 7 : HALF_HEIGHT;
}

static TsColor
fade (TsColor color, gboolean is_faded)
{
  return is_faded ? (color & 0xffffff00) | 0x48 : color;
}

static TsColor
get_fill (const Picture *self, guint node, TsColor usual)
{
  double share = ts_marked_map_get_share (self->map, node);

  return share < 0 ? usual : ts_map_palette_get_heat (self->palette, share);
}

/* A tag on the lower edge, so that the heat is not told by colour alone. */
static void
draw_share (const Picture *self, guint node)
{
  gboolean is_faded = self->map->flags[node] & TS_FLAG_PASSED_OVER;
  double x = self->layout->places[node].x, y = ts_layout_get_y (self->layout, node);
  const TsMapPalette *palette = self->palette;
  double share = ts_marked_map_get_share (self->map, node);
  g_autofree char *text = share < 0 ? NULL : ts_odds_format_share (share);
  double width = text ? 12 + 6.5 * (double) g_utf8_strlen (text, -1) : 0;

  if (!text)
    return;

  x += HALF_WIDTH + 8 - width / 2;
  y += HALF_HEIGHT + 3;
  ts_trace_box (self->painter, x, y, width, 15, 7.5);
  self->painter->paint (
      self->painter, &(TsInk){ palette->background, fade (palette->link, is_faded), self->line });
  self->painter->write (self->painter,
                        &(TsCaption){ text, x, y, 2 * width, 11, fade (palette->text, is_faded) });
}

/* A title that fits on one line leaves the other for the first words. */
static void
draw_words (const Picture *self, const TsOutlineNode *node, TsCaption caption)
{
  if (node->excerpt && ts_guess_text_width (node->label) * TEXT_SIZE <= caption.width * 1.05)
    {
      self->painter->write (
          self->painter,
          &(TsCaption){ node->excerpt, caption.x, caption.y + 9, caption.width, EXCERPT_SIZE,
                        (caption.color & 0xffffff00) | (caption.color & 0xff) * 3 / 4, TRUE });
      caption.y -= 7;
      caption.is_one_line = TRUE;
    }
  self->painter->write (self->painter, &caption);
}

/* A slip of paper on one corner for a note, and the head of a pin on the other. */
static void
draw_remarks (const Picture *self, const TsOutlineNode *node, double x, double y)
{
  const TsMapPalette *palette = self->palette;

  if (node->note)
    {
      ts_trace_box (self->painter, x - HALF_WIDTH + 2, y + HALF_HEIGHT - 2, 14, 14, 2);
      self->painter->paint (self->painter, &(TsInk){ 0xf9f06bff, 0x8a7a45ff, 1 });
      draw_symbol (self, TS_SYMBOL_LINES, x - HALF_WIDTH + 2, y + HALF_HEIGHT - 2, 4.5,
                   (TsInk){ 0x5c4400ff });
    }
  if (node->pin.is_set)
    {
      draw_line (self, x + HALF_WIDTH - 6, y + HALF_HEIGHT - 6, x + HALF_WIDTH + 1,
                 y + HALF_HEIGHT + 1, (TsInk){ 0, palette->link, 1.5 });
      draw_symbol (self, TS_SYMBOL_DISC, x + HALF_WIDTH + 2, y + HALF_HEIGHT + 2, 4,
                   (TsInk){ palette->link_mark });
    }
}

static void
draw_box (const Picture *self, guint node)
{
  const TsMapPalette *palette = self->palette;
  const TsOutlineNode *facts = &self->layout->outline->nodes[node];
  TsBoxKind kind = ts_box_kind_of (self->layout->outline, node);
  gboolean is_faded = self->map->flags[node] & TS_FLAG_PASSED_OVER;
  gboolean has_text = self->scale >= TS_SCALE_FOR_TEXT;
  double x = self->layout->places[node].x, y = ts_layout_get_y (self->layout, node);
  double indent = kind == TS_BOX_PLAIN ? 0 : 22;
  TsInk ink = { fade (get_fill (self, node, palette->fills[kind]), is_faded),
                fade (palette->borders[kind], is_faded), self->line,
                self->layout->facts[node].is_reachable ? 0 : 4 };

  draw_stubs (self, node, x, y);
  if (ts_outline_is_folded (self->layout->outline, node))
    {
      ts_story_chapters_draw_box (self->painter, self->layout, palette, node, has_text);
      return;
    }

  ts_trace_box (self->painter, x, y, TS_BOX_WIDTH, TS_BOX_HEIGHT, get_corner (kind));
  self->painter->paint (self->painter, &ink);
  if (kind != TS_BOX_PLAIN)
    draw_symbol (self, kind_symbols[kind], has_text ? x - HALF_WIDTH + 17 : x, y,
                 (has_text ? 7 : 15) * (kind == TS_BOX_WIN ? 1.2 : 1), (TsInk){ ink.stroke });
  if (has_text)
    draw_words (self, facts,
                (TsCaption){ facts->label, x + indent / 2 - (indent > 0 ? 2 : 0), y,
                             TS_BOX_WIDTH - 14 - indent, TEXT_SIZE,
                             fade (palette->text, is_faded) });
  draw_remarks (self, facts, x, y);
}

/* Whether this is the first thing in its square of so many pixels. Things come row by row, so it
 * is enough to remember the last line of squares that each column was used in. */
static gboolean
claim_square (const Picture *self, GArray *columns, guint node, double pixels)
{
  double side = pixels / self->scale;
  guint column = (guint) MAX (0, (self->layout->places[node].x - self->view.left) / side);
  guint line = (guint) (ts_layout_get_y (self->layout, node) / side) + 1;

  if (column >= columns->len)
    g_array_set_size (columns, column + 1);
  if (g_array_index (columns, guint, column) == line)
    return FALSE;
  g_array_index (columns, guint, column) = line;
  return TRUE;
}

/* A plain box's fill would be lost against the background, so a speck's starts from its border. */
static TsColor
get_speck_heat (const Picture *self, guint node)
{
  TsMapPalette palette = *self->palette;

  palette.fills[TS_BOX_PLAIN] = palette.borders[TS_BOX_PLAIN];
  return ts_map_palette_get_heat (&palette, ts_marked_map_get_share (self->map, node));
}

/* From afar a box is a speck, and a mark keeps a size that can be seen. */
static void
draw_specks (const Picture *self, const GArray *nodes)
{
  g_autoptr (GArray) specks = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) marks = g_array_new (FALSE, TRUE, sizeof (guint));
  double pixel = 1 / self->scale;

  for (TS_EACH (const guint, node, nodes))
    {
      const TsChapter *chapter = ts_outline_get_chapter (self->layout->outline, *node);

      if (self->map->flags[*node] & TS_FLAG_PASSED_OVER || !claim_square (self, specks, *node, 3))
        continue;
      ts_trace_box (self->painter, self->layout->places[*node].x,
                    ts_layout_get_y (self->layout, *node), MAX (TS_BOX_WIDTH, 2 * pixel),
                    MAX (TS_BOX_HEIGHT, 2 * pixel), 0);
      fill (self, ts_marked_map_get_share (self->map, *node) > 0 ? get_speck_heat (self, *node)
                  : chapter                                      ? self->palette->hues[chapter->hue]
                            : self->palette->borders[TS_BOX_PLAIN]);
    }
  for (TS_EACH (const guint, node, nodes))
    {
      TsBoxKind kind = ts_box_kind_of (self->layout->outline, *node);

      if (kind != TS_BOX_PLAIN && claim_square (self, marks, *node, 14))
        draw_symbol (self, kind_symbols[kind], self->layout->places[*node].x,
                     ts_layout_get_y (self->layout, *node), 5 * pixel,
                     (TsInk){ self->palette->borders[kind] });
    }
}

static void
draw_problems (const Picture *self, const GArray *nodes, TsFlag flag)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, TRUE, sizeof (guint));

  for (TS_EACH (const guint, node, nodes))
    {
      guint8 flags = self->map->flags[*node];
      TsFlag worst = flags & TS_FLAG_ERROR ? TS_FLAG_ERROR : flags & TS_FLAG_WARNING;

      if (worst == flag && claim_square (self, taken, *node, 16))
        draw_problem (self, flags, self->layout->places[*node].x + HALF_WIDTH - 3,
                      ts_layout_get_y (self->layout, *node) - HALF_HEIGHT + 1,
                      MAX (10, 5.5 / self->scale));
    }
}

/* A box that is still to be ticked. */
static void
draw_todos (const Picture *self, const GArray *nodes)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, TRUE, sizeof (guint));
  double side = MAX (11, 6 / self->scale);

  for (TS_EACH (const guint, node, nodes))
    if (self->layout->outline->nodes[*node].is_todo && claim_square (self, taken, *node, 10))
      {
        ts_trace_box (self->painter, self->layout->places[*node].x - HALF_WIDTH,
                      ts_layout_get_y (self->layout, *node), side, side, side / 5);
        self->painter->paint (
            self->painter, &(TsInk){ self->palette->background, self->palette->todo, side / 4.5 });
      }
}

static void
draw_selection (const Picture *self, guint node)
{
  double gap = MAX (4, 3 / self->scale);

  ts_trace_box (self->painter, self->layout->places[node].x, ts_layout_get_y (self->layout, node),
                TS_BOX_WIDTH + 2 * gap, TS_BOX_HEIGHT + 2 * gap,
                get_corner (ts_box_kind_of (self->layout->outline, node)) + gap);
  self->painter->paint (self->painter,
                        &(TsInk){ 0, self->palette->selection, MAX (2.5, 2 / self->scale) });
}

static void
draw_selections (const Picture *self, const GArray *nodes)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, TRUE, sizeof (guint));

  for (TS_EACH (const guint, node, nodes))
    if (*node == self->map->selected ||
        (self->map->flags[*node] & TS_FLAG_SELECTED && claim_square (self, taken, *node, 6)))
      draw_selection (self, *node);
}

static void
draw_player (const Picture *self, guint node)
{
  double x = self->layout->places[node].x - HALF_WIDTH + 2;
  double y = ts_layout_get_y (self->layout, node) - HALF_HEIGHT;
  double radius = MAX (11, 7 / self->scale);

  draw_symbol (self, TS_SYMBOL_DISC, x, y, radius,
               (TsInk){ self->palette->player, self->palette->background, radius / 8 });
  draw_symbol (self, TS_SYMBOL_PERSON, x, y, radius * 0.62, (TsInk){ self->palette->background });
}

void
ts_story_picture_draw (TsPainter *painter, const TsMarkedMap *map, const TsMapPalette *palette,
                       const TsArea *view, double scale)
{
  double overhang = MAX (OVERHANG, 8 / scale);
  Picture self = { painter,
                   map,
                   map->layout,
                   palette,
                   { view->left - overhang, view->top - overhang, view->right + overhang,
                     view->bottom + overhang },
                   scale,
                   palette->line_width * MAX (1, 0.6 / scale) };
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  ts_layout_find_boxes (map->layout, &self.view, nodes);
  ts_story_chapters_draw_regions (painter, map->layout, palette, view, scale);
  draw_links (&self);
  if (map->selected != TS_NO_NODE)
    draw_selected_links (&self);

  if (scale < TS_SCALE_FOR_BOXES)
    draw_specks (&self, nodes);
  else
    for (guint i = 0; i < nodes->len; i++)
      draw_box (&self, g_array_index (nodes, guint, i));

  draw_selections (&self, nodes);
  draw_todos (&self, nodes);
  for (guint i = 0; map->odds && scale >= TS_SCALE_FOR_TEXT && i < nodes->len; i++)
    draw_share (&self, g_array_index (nodes, guint, i));
  draw_problems (&self, nodes, TS_FLAG_WARNING);
  draw_problems (&self, nodes, TS_FLAG_ERROR);
  if (map->player != TS_NO_NODE && is_in_view (&self, map->player))
    draw_player (&self, map->player);
  ts_story_chapters_draw_tabs (painter, map->layout, palette, view, scale);
}

#include "render/relations.h"

#include <glib/gi18n.h>

#include "render/tie-signs.h"
#include "render/town/palette.h"

/* In lines of text. */
#define CELL_WIDTH 6.6
#define CELL_HEIGHT 4.0
#define NAME_WIDTH 5.2
#define MOST_STRETCH 1.6

#define MARGIN 10
#define PADDING 5
#define TEXT_SCALE 0.86
#define DIMMED 0.4

typedef struct
{
  guint32 ink, card, accent;
} Colours;

static const Colours schemes[] = { { 0x241f31, 0xffffff, 0x1c71d8 },
                                   { 0xf6f5f4, 0x383838, 0x78aeed } };

typedef struct
{
  PangoLayout *text;
  TsBox box;
  TsTieSign sign; /* in the key, where TS_N_TIE_SIGNS is for a secret */
} Label;

struct _TsRelations
{
  TsSettlement *town;
  guint selected;
  TsRelationsLayout *layout;
  GArray *names; /* Label, for each node */
  GArray *key;   /* Label */
  PangoLayout *caption;
};

/* Setting the text */

static void
label_clear (Label *label)
{
  g_object_unref (label->text);
}

static PangoLayout *
make_text (PangoContext *context, const char *text)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (TEXT_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static TsVec
measure (PangoLayout *text)
{
  int width, height;

  pango_layout_get_pixel_size (text, &width, &height);
  return (TsVec){ width, height };
}

/* Two lines at most. */
static void
confine (PangoLayout *text, double width)
{
  pango_layout_set_width (text, (int) (MAX (width, 1) * PANGO_SCALE));
  pango_layout_set_height (text, -2);
  pango_layout_set_wrap (text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (text, PANGO_ALIGN_CENTER);
}

/* It has what the town has, so that it stays put as the selection moves. Returns its top. */
static double
set_key (TsRelations *self, PangoContext *context, double width, double height, double line)
{
  gboolean is_used[TS_N_TIE_SIGNS + 1] = { FALSE };
  TsVec at = { MARGIN, 0 };
  double top;

  for (TS_EACH (const TsTie, tie, self->town->ties))
    {
      is_used[ts_tie_kind_get_sign (tie->kind)] = TRUE;
      is_used[TS_N_TIE_SIGNS] |= tie->is_secret;
    }
  for (TsTieSign sign = 0; sign <= TS_N_TIE_SIGNS; sign++)
    if (is_used[sign])
      {
        PangoLayout *text = make_text (context, sign < TS_N_TIE_SIGNS ? ts_tie_sign_get_label (sign)
                                                                      : _ ("Secret"));
        double length = 2 * TS_TIE_SIGN_RADIUS + PADDING + measure (text).x;

        if (at.x > MARGIN && at.x + length > width - MARGIN)
          at = (TsVec){ MARGIN, at.y + line + PADDING };
        TS_APPEND (self->key, Label, text, { at, { at.x + length, at.y + line } }, sign);
        at.x += length + 1.4 * MARGIN;
      }

  top = height - MARGIN - line - at.y;
  for (TS_EACH (Label, label, self->key))
    {
      label->box.min.y += top;
      label->box.max.y += top;
    }
  return top;
}

/* Of the cells that are taken. */
static TsBox
find_extent (const TsRelationsLayout *layout)
{
  g_autoptr (GArray) spots = TS_ARRAY_NEW (TsVec, NULL);

  for (TS_EACH (const TsRelationsNode, node, layout->nodes))
    g_array_append_val (spots, node->at);
  return spots->len > 0 ? ts_points_get_box ((const TsVec *) spots->data, spots->len)
                        : (TsBox){ 0 };
}

/* The cells that are taken are stretched to fill the area. */
static void
set_names (TsRelations *self, PangoContext *context, TsBox area, double line)
{
  TsBox extent = find_extent (self->layout);
  TsVec middle = ts_vec_mix (area.min, area.max, 0.5);
  TsVec cell = { MIN ((area.max.x - area.min.x) / (extent.max.x - extent.min.x + 1),
                      MOST_STRETCH * CELL_WIDTH * line),
                 MIN ((area.max.y - area.min.y) / (extent.max.y - extent.min.y + 1),
                      MOST_STRETCH * CELL_HEIGHT * line) };

  for (TS_EACH (const TsRelationsNode, node, self->layout->nodes))
    {
      g_autofree char *name =
          ts_settlement_dup_text (self->town, TS_PART_PERSON_NAME, node->person);
      PangoLayout *text = make_text (context, name);
      TsVec offset = ts_vec_sub (node->at, ts_vec_mix (extent.min, extent.max, 0.5));
      TsVec at = { round (middle.x + offset.x * cell.x), round (middle.y + offset.y * cell.y) },
            half;

      confine (text, NAME_WIDTH * line);
      half = (TsVec){ ceil (measure (text).x / 2) + PADDING,
                      ceil (measure (text).y / 2) + PADDING - 2 };
      TS_APPEND (self->names, Label, text, { ts_vec_sub (at, half), ts_vec_step (at, half, 1) });
    }
}

static char *
write_caption (const TsRelations *self)
{
  g_autofree char *name =
      ts_settlement_dup_text (self->town, TS_PART_PERSON_NAME, self->layout->centre);

  if (self->layout->centre)
    return g_strdup_printf (_ ("Around %s. Choose anybody to see their ties."), name);
  return g_strdup (self->layout->edges->len > 0 ? _ ("Choose somebody to pick out their ties.")
                                                : _ ("Nobody has any ties."));
}

TsRelations *
ts_relations_new (TsSettlement *town, guint selected, PangoContext *context, double width,
                  double height, const TsRelations *last)
{
  TsRelations *self = TS_NEW (TsRelations, ts_settlement_ref (town), selected, NULL,
                              TS_ARRAY_NEW (Label, label_clear), TS_ARRAY_NEW (Label, label_clear),
                              make_text (context, "X"));
  double line = MAX (measure (self->caption).y, 1);
  TsBox area = { { PADDING, MARGIN + 1.5 * line },
                 { width - PADDING, set_key (self, context, width, height, line) - PADDING } };
  g_autofree char *caption = NULL;

  self->layout = ts_relations_layout_new (
      town, selected ? selected : town->ruler,
      (guint) CLAMP ((area.max.x - area.min.x) / (CELL_WIDTH * line), 1, 9),
      (guint) CLAMP ((area.max.y - area.min.y) / (CELL_HEIGHT * line), 1, 10),
      last ? last->layout : NULL);
  set_names (self, context, area, line);

  caption = write_caption (self);
  pango_layout_set_text (self->caption, caption, -1);
  confine (self->caption, width - 2 * MARGIN);
  return self;
}

void
ts_relations_free (TsRelations *self)
{
  ts_settlement_unref (self->town);
  ts_relations_layout_free (self->layout);
  g_array_unref (self->names);
  g_array_unref (self->key);
  g_object_unref (self->caption);
  g_free (self);
}

/* Where things are */

static TsBox
get_box (const TsRelations *self, guint node)
{
  return g_array_index (self->names, Label, node).box;
}

static guint
get_person (const TsRelations *self, guint node)
{
  return g_array_index (self->layout->nodes, TsRelationsNode, node).person;
}

static TsVec
get_middle (TsBox box)
{
  return ts_vec_mix (box.min, box.max, 0.5);
}

/* Where a line to the other node leaves this one's box. */
static TsVec
find_end (const TsRelations *self, guint node, guint other)
{
  TsBox box = get_box (self, node);
  TsVec middle = get_middle (box), way = ts_vec_toward (middle, get_middle (get_box (self, other)));

  return ts_vec_step (middle, way,
                      1 + MIN ((box.max.x - middle.x) / MAX (fabs (way.x), 1e-6),
                               (box.max.y - middle.y) / MAX (fabs (way.y), 1e-6)));
}

/* A little off the middle, where lines are likeliest to cross, and away from an arrow's head. */
static TsVec
find_sign (const TsRelations *self, const TsRelationsEdge *edge, const TsTie *tie)
{
  return ts_vec_mix (find_end (self, edge->from, edge->to), find_end (self, edge->to, edge->from),
                     ts_tie_kind_get_arrow (tie->kind) < 0 ? 0.58 : 0.42);
}

static const TsTie *
get_tie (const TsRelations *self, const TsRelationsEdge *edge)
{
  return ts_settlement_find (self->town, (TsThing){ TS_KIND_TIE, edge->tie });
}

TsThing
ts_relations_find_at (const TsRelations *self, TsVec point)
{
  for (guint node = 0; node < self->names->len; node++)
    if (ts_box_meets (get_box (self, node), (TsBox){ point, point }, 2))
      return (TsThing){ TS_KIND_PERSON, get_person (self, node) };
  for (TS_EACH (const TsRelationsEdge, edge, self->layout->edges))
    if (ts_vec_distance (find_sign (self, edge, get_tie (self, edge)), point) <=
        TS_TIE_SIGN_RADIUS + 2)
      return (TsThing){ TS_KIND_TIE, edge->tie };
  return (TsThing){ TS_KIND_TOWN, 0 };
}

gboolean
ts_relations_locate (const TsRelations *self, guint person, TsBox *box)
{
  int node = ts_relations_layout_find (self->layout, person);

  if (node >= 0)
    *box = get_box (self, (guint) node);
  return node >= 0;
}

guint
ts_relations_find_next (const TsRelations *self, guint person, TsVec way)
{
  double least = G_MAXDOUBLE;
  guint next = 0;
  TsBox from;

  if (!ts_relations_locate (self, person, &from))
    return self->names->len > 0 ? get_person (self, 0) : 0;

  for (guint node = 0; node < self->names->len; node++)
    {
      TsVec offset = ts_vec_sub (get_middle (get_box (self, node)), get_middle (from));
      double cost = ts_vec_dot (offset, way) + 2 * fabs (ts_vec_cross (offset, way));

      if (ts_vec_dot (offset, way) > 1 && cost < least)
        {
          least = cost;
          next = get_person (self, node);
        }
    }
  return next;
}

/* Drawing */

static guint
get_focus (const TsRelations *self)
{
  return self->selected ? self->selected : self->layout->centre;
}

static void
set_dashed (cairo_t *cr, gboolean is_dashed)
{
  cairo_set_dash (cr, (const double[]){ 5, 4 }, is_dashed ? 2 : 0, 0);
}

static void
draw_arrow (cairo_t *cr, TsVec tail, TsVec tip)
{
  TsVec way = ts_vec_toward (tail, tip);
  TsVec left = ts_vec_place (tip, way, -10, 4.5), right = ts_vec_place (tip, way, -10, -4.5);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, left.x, left.y);
  cairo_line_to (cr, right.x, right.y);
  cairo_fill (cr);
}

static void
draw_line (const TsRelations *self, cairo_t *cr, const TsRelationsEdge *edge, gboolean is_dark)
{
  const TsTie *tie = get_tie (self, edge);
  TsVec from = find_end (self, edge->from, edge->to), to = find_end (self, edge->to, edge->from);
  int arrow = ts_tie_kind_get_arrow (tie->kind);

  ts_cairo_set_rgb (cr, ts_tie_sign_get_rgb (ts_tie_kind_get_sign (tie->kind), is_dark), 1);
  cairo_set_line_width (cr, 1.7);
  set_dashed (cr, tie->is_secret);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
  set_dashed (cr, FALSE);
  if (arrow)
    draw_arrow (cr, arrow > 0 ? from : to, arrow > 0 ? to : from);
}

/* Those of the person in focus, or the rest. */
static void
draw_ties (const TsRelations *self, cairo_t *cr, gboolean is_dark, gboolean are_near)
{
  guint focus = get_focus (self);

  cairo_push_group (cr);
  for (int is_sign = 0; is_sign < 2; is_sign++)
    for (TS_EACH (const TsRelationsEdge, edge, self->layout->edges))
      {
        const TsTie *tie = get_tie (self, edge);

        if ((!focus || ts_tie_get_other (tie, focus)) != are_near)
          continue;
        if (is_sign)
          ts_tie_sign_draw (ts_tie_kind_get_sign (tie->kind), cr, find_sign (self, edge, tie),
                            is_dark);
        else
          draw_line (self, cr, edge, is_dark);
      }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, are_near ? 1 : DIMMED);
}

static void
trace_card (cairo_t *cr, TsBox box, double margin)
{
  const double radius = 6;
  double left = box.min.x + radius, right = box.max.x - radius, top = box.min.y + radius,
         bottom = box.max.y - radius;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, radius + margin, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius + margin, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius + margin, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius + margin, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_name (const TsRelations *self, cairo_t *cr, guint node, const Colours *colours)
{
  const Label *name = &g_array_index (self->names, Label, node);
  const TsPerson *person = ts_settlement_find_person (self->town, get_person (self, node));
  guint focus = get_focus (self);
  gboolean is_near =
      !focus || person->id == focus || ts_settlement_find_tie (self->town, focus, person->id);
  gboolean is_selected = person->id == self->selected;
  TsVec middle = get_middle (name->box);

  trace_card (cr, name->box, 0);
  ts_cairo_set_rgb (cr, is_selected ? colours->accent : colours->card, 1);
  cairo_fill_preserve (cr);
  ts_cairo_set_rgb (cr, colours->ink, is_near ? 0.55 : 0.2);
  cairo_set_line_width (cr, person->id == self->town->ruler ? 2.4 : 1);
  set_dashed (cr, person->is_secret);
  cairo_stroke (cr);
  set_dashed (cr, FALSE);

  ts_cairo_set_rgb (cr, is_selected ? colours->card : colours->ink, is_near ? 1 : 0.65);
  cairo_move_to (cr, middle.x - pango_layout_get_width (name->text) / 2.0 / PANGO_SCALE,
                 round (middle.y - measure (name->text).y / 2));
  pango_cairo_show_layout (cr, name->text);

  /* The dead and the departed are struck through. */
  cairo_new_path (cr);
  if (!ts_person_is_here (person))
    {
      cairo_move_to (cr, name->box.min.x + 2, name->box.max.y - 2);
      cairo_line_to (cr, name->box.max.x - 2, name->box.min.y + 2);
      cairo_stroke (cr);
    }
}

static void
draw_key (const TsRelations *self, cairo_t *cr, gboolean is_dark)
{
  for (TS_EACH (const Label, label, self->key))
    {
      TsVec at = { label->box.min.x + TS_TIE_SIGN_RADIUS, get_middle (label->box).y };

      if (label->sign < TS_N_TIE_SIGNS)
        ts_tie_sign_draw (label->sign, cr, at, is_dark);
      ts_cairo_set_rgb (cr, schemes[is_dark].ink, 0.85);
      if (label->sign == TS_N_TIE_SIGNS)
        {
          cairo_rectangle (cr, at.x - TS_TIE_SIGN_RADIUS, at.y - 1, 6, 2);
          cairo_rectangle (cr, at.x + TS_TIE_SIGN_RADIUS - 6, at.y - 1, 6, 2);
          cairo_fill (cr);
        }
      cairo_move_to (cr, at.x + TS_TIE_SIGN_RADIUS + PADDING, label->box.min.y);
      pango_cairo_show_layout (cr, label->text);
      cairo_new_path (cr);
    }
}

void
ts_relations_draw (const TsRelations *self, cairo_t *cr, gboolean is_dark, guint cursor)
{
  const Colours *colours = &schemes[!!is_dark];
  TsBox box;

  draw_ties (self, cr, is_dark, FALSE);
  draw_ties (self, cr, is_dark, TRUE);
  for (guint node = 0; node < self->names->len; node++)
    draw_name (self, cr, node, colours);
  if (ts_relations_locate (self, cursor, &box))
    {
      trace_card (cr, box, 3);
      ts_cairo_set_rgb (cr, colours->accent, 1);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }

  draw_key (self, cr, !!is_dark);
  ts_cairo_set_rgb (cr, colours->ink, 0.7);
  cairo_move_to (cr, MARGIN, PADDING + 2);
  pango_cairo_show_layout (cr, self->caption);
}

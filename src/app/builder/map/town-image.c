#include "app/builder/map/town-image.h"

#include "app/builder/map/town-camera.h"
#include "render/town/town-sheet.h"

#define MARGIN 128
#define WIDE_SIDE 960
#define MIN_PIN_SIZE 8.5

/* One mark, with its leader. */
typedef struct
{
  TsTownMark mark;
  TsVec anchor; /* on the map */
  TsVec head;   /* this and the box are in pixels from the anchor */
  TsBox box;
  GdkTexture *texture;
} Sprite;

typedef struct
{
  const TsPlacedCaption *placed;
  TsVec size;
  GdkTexture *texture;
} Name;

static cairo_t *
begin_texture (double width, double height, int factor)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width * factor, (int) height * factor);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, factor, factor);
  return cr;
}

/* Takes cr. NULL if there was too little memory. */
static GdkTexture *
end_texture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (surface);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                      (GDestroyNotify) cairo_destroy, cr);
  return g_bytes_get_size (bytes) > 0
             ? gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                       GDK_MEMORY_DEFAULT, bytes, stride)
             : NULL;
}

static TsImageLayer
draw_layer (const TsTownImage *self, TsView view, int factor)
{
  cairo_t *cr = begin_texture (view.width, view.height, factor);

  ts_town_draw (cr, self->map, &view, ts_town_palette_get (self->request.palette));
  return (TsImageLayer){ view, end_texture (cr) };
}

static TsImageLayer
share_layer (TsImageLayer layer)
{
  if (layer.texture)
    g_object_ref (layer.texture);
  return layer;
}

/* With the top left of its box at 0, 0. */
static void
draw_sprite (const TsTownImage *self, const Sprite *sprite, cairo_t *cr, guint selected)
{
  double scale = self->sharp.view.scale;
  TsVec size = ts_vec_sub (sprite->box.max, sprite->box.min);
  TsView view = { ts_vec_step (sprite->anchor, ts_vec_mix (sprite->box.min, sprite->box.max, 0.5),
                               1 / scale),
                  scale, size.x, size.y };
  g_autoptr (GArray) one = g_array_new (FALSE, FALSE, sizeof (TsTownMark));

  g_array_append_vals (one, &sprite->mark, 1);
  ts_town_marks_draw (&(TsTownMarks){ self->map, scale, self->pin_size, one }, cr, &view,
                      ts_town_palette_get (self->request.palette), selected);
}

static void
sprite_clear (Sprite *sprite)
{
  g_clear_object (&sprite->texture);
}

/* Names first, and then the longest leaders, which would otherwise cross the nearer pins. */
static int
compare_sprites (gconstpointer a, gconstpointer b)
{
  const Sprite *one = a, *other = b;
  double first = one->mark.pin ? ts_vec_length (one->head) : G_MAXFLOAT;
  double second = other->mark.pin ? ts_vec_length (other->head) : G_MAXFLOAT;

  return TS_COMPARE (second, first);
}

static void
draw_sprites (TsTownImage *self, const TsView *view)
{
  g_autoptr (TsTownMarks) marks =
      ts_town_marks_new (self->map, view, self->pin_size, self->request.fits);
  double edge = self->pin_size * 0.7;

  self->captions = ts_captions_place (marks, self->request.fits ? view : NULL);
  self->sprites = TS_ARRAY_NEW (Sprite, sprite_clear);
  for (guint i = 0; i < marks->marks->len; i++)
    {
      TsTownMark mark = g_array_index (marks->marks, TsTownMark, i);
      TsVec anchor = mark.pin ? mark.pin->at : mark.label->at;
      TsVec min = ts_vec_step (mark.box.min, anchor, -marks->scale);
      TsVec max = ts_vec_step (mark.box.max, anchor, -marks->scale);
      TsBox box = ts_points_get_box ((TsVec[]){ min, max, { 0, 0 } }, mark.pin ? 3 : 2);
      Sprite sprite = { mark,
                        anchor,
                        ts_vec_mix (min, max, 0.5),
                        { { floor (box.min.x - edge), floor (box.min.y - edge) },
                          { ceil (box.max.x + edge), ceil (box.max.y + edge) } } };
      cairo_t *cr = begin_texture (sprite.box.max.x - sprite.box.min.x,
                                   sprite.box.max.y - sprite.box.min.y, self->request.factor);

      draw_sprite (self, &sprite, cr, 0);
      sprite.texture = end_texture (cr);
      g_array_append_val (self->sprites, sprite);
    }
  g_array_sort (self->sprites, compare_sprites);
}

static void
name_clear (Name *name)
{
  g_clear_object (&name->texture);
}

static TsVec
get_anchor (const TsTownImage *self, const TsPlacedCaption *placed)
{
  return ts_vec_step ((TsVec){ 0 }, ts_vec_mix (placed->box.min, placed->box.max, 0.5),
                      1 / self->sharp.view.scale);
}

/* A city has too many street names to draw them all for every scale. */
static void
draw_names (TsTownImage *self)
{
  self->names = TS_ARRAY_NEW (Name, name_clear);
  for (TS_EACH (const TsPlacedCaption, placed, self->captions))
    if (ts_camera_sees (&self->sharp.view, get_anchor (self, placed), -MARGIN))
      {
        TsVec size = { ceil (placed->box.max.x - placed->box.min.x) + 4,
                       ceil (placed->box.max.y - placed->box.min.y) + 4 };
        TsView view = { get_anchor (self, placed), self->sharp.view.scale, size.x, size.y };
        cairo_t *cr = begin_texture (size.x, size.y, self->request.factor);

        ts_caption_draw (placed, cr, &view, self->pin_size,
                         ts_town_palette_get (self->request.palette));
        TS_APPEND (self->names, Name, placed, size, end_texture (cr));
      }
}

static gboolean
have_same_works (const TsSettlement *a, const TsSettlement *b)
{
  return a->citadel_era == b->citadel_era &&
         !memcmp (a->wall_eras, b->wall_eras, sizeof a->wall_eras) &&
         a->derelict->len == b->derelict->len &&
         (a->derelict->len == 0 ||
          !memcmp (a->derelict->data, b->derelict->data, a->derelict->len * sizeof (guint)));
}

static gboolean
stand_alike (const TsPlace *a, const TsPlace *b)
{
  return a->id == b->id && a->lot == b->lot && a->block == b->block && a->site == b->site &&
         a->look == b->look && a->founded == b->founded && a->is_secret == b->is_secret &&
         g_strcmp0 (a->trade, b->trade) == 0;
}

gboolean
ts_town_image_is_of (const TsTownImage *self, const TsSettlement *town, TsSize era)
{
  const TsSettlement *drawn = self ? self->request.town : NULL;

  if (!drawn || drawn->plan != town->plan || self->request.era != era ||
      drawn->is_for_players != town->is_for_players || drawn->places->len != town->places->len ||
      drawn->ruins->len != town->ruins->len || !have_same_works (drawn, town))
    return FALSE;
  for (TsSize size = 0; size <= era; size++)
    if (drawn->eras[size].population != town->eras[size].population)
      return FALSE;
  for (guint i = 0; i < town->places->len; i++)
    if (!stand_alike (ts_settlement_get_place (drawn, i), ts_settlement_get_place (town, i)))
      return FALSE;
  for (guint i = 0; i < town->ruins->len; i++)
    if (g_array_index (drawn->ruins, TsRuin, i).lot != g_array_index (town->ruins, TsRuin, i).lot)
      return FALSE;
  return TRUE;
}

gboolean
ts_town_image_has_names_of (const TsTownImage *self, const TsSettlement *town)
{
  return self->request.town == town || ts_era_map_has_names_of (self->map, town);
}

static TsView
get_wished_view (const TsImageRequest *request, const TsEraMap *map)
{
  return ts_camera_snap (request->fits
                             ? ts_view_fit (map, request->view.width, request->view.height)
                             : ts_camera_clamp (request->view, map),
                         request->factor);
}

static gboolean
covers (const TsImageLayer *layer, const TsView *view)
{
  return ts_camera_sees (&layer->view, ts_view_to_map (view, (TsVec){ 0 }), 0) &&
         ts_camera_sees (&layer->view, ts_view_to_map (view, (TsVec){ view->width, view->height }),
                         0);
}

static gboolean
has_look (const TsTownImage *self, const TsImageRequest *request)
{
  return ts_town_image_is_of (self, request->town, request->era) &&
         self->request.palette == request->palette && self->request.factor == request->factor;
}

static gboolean
has_scale (const TsTownImage *self, const TsView *view)
{
  return fabs (self->sharp.view.scale / view->scale - 1) < 1e-9;
}

static gboolean
is_sharp (const TsTownImage *self, const TsImageRequest *request)
{
  TsView view = get_wished_view (request, self->map);

  return has_scale (self, &view) && covers (&self->sharp, &view);
}

gboolean
ts_town_image_satisfies (const TsTownImage *self, const TsImageRequest *request)
{
  return has_look (self, request) && is_sharp (self, request) && self->wide.view.scale > 0 &&
         ts_town_image_has_names_of (self, request->town);
}

TsTownImage *
ts_town_image_new (const TsImageRequest *request, const TsTownImage *last)
{
  TsTownImage *self = g_atomic_rc_box_new0 (TsTownImage);
  gboolean is_alike = last && has_look (last, request);
  TsView view;

  self->request = *request;
  self->request.fits |= !last || last->request.town->plan != request->town->plan;
  ts_settlement_ref (request->town);
  self->map = last && ts_town_image_is_of (last, request->town, request->era) &&
                      ts_town_image_has_names_of (last, request->town)
                  ? ts_era_map_ref (last->map)
                  : ts_era_map_new (request->town, request->era);
  self->pin_size = MAX (MIN (ts_town_sheet_get_pin_size (self->map),
                             MIN (request->view.width, request->view.height) / 50),
                        MIN_PIN_SIZE);
  view = get_wished_view (&self->request, self->map);

  if (is_alike && is_sharp (last, request))
    {
      self->sharp = share_layer (last->sharp);
      self->wide =
          last->wide.texture
              ? share_layer (last->wide)
              : draw_layer (self,
                            (TsView){ self->map->centre, WIDE_SIDE / (7 * self->map->reach),
                                      WIDE_SIDE, WIDE_SIDE },
                            1);
    }
  else
    {
      self->sharp = draw_layer (
          self,
          (TsView){ view.centre, view.scale, view.width + 2 * MARGIN, view.height + 2 * MARGIN },
          request->factor);
      if (is_alike)
        self->wide = share_layer (last->wide);
    }

  if (is_alike && self->map == last->map && has_scale (last, &view) &&
      fabs (last->pin_size - self->pin_size) < 1e-9)
    {
      self->sprites = g_array_ref (last->sprites);
      self->captions = g_array_ref (last->captions);
    }
  else
    draw_sprites (self, &view);
  draw_names (self);
  return self;
}

static void
image_clear (TsTownImage *self)
{
  g_array_unref (self->sprites);
  g_array_unref (self->names);
  g_array_unref (self->captions);
  g_clear_object (&self->sharp.texture);
  g_clear_object (&self->wide.texture);
  ts_era_map_unref (self->map);
  ts_settlement_unref (self->request.town);
}

TS_DEFINE_REF_FUNCS (TsTownImage, ts_town_image, image_clear)

/* Showing */

static graphene_rect_t
make_rect (TsVec corner, double width, double height, int factor)
{
  return GRAPHENE_RECT_INIT (round (corner.x * factor) / factor, round (corner.y * factor) / factor,
                             width, height);
}

cairo_t *
ts_snapshot_append_box (GtkSnapshot *snapshot, TsBox box, double margin)
{
  graphene_rect_t rect = make_rect ((TsVec){ box.min.x - margin, box.min.y - margin },
                                    ceil (box.max.x - box.min.x + 2 * margin),
                                    ceil (box.max.y - box.min.y + 2 * margin), 1);

  return gtk_snapshot_append_cairo (snapshot, &rect);
}

static void
snapshot_layer (const TsImageLayer *layer, GtkSnapshot *snapshot, const TsView *view, int factor)
{
  double stretch = view->scale / layer->view.scale;
  graphene_rect_t rect;

  if (!layer->texture)
    return;
  rect = make_rect (ts_view_to_page (view, ts_view_to_map (&layer->view, (TsVec){ 0 })),
                    layer->view.width * stretch, layer->view.height * stretch, factor);
  gtk_snapshot_append_texture (snapshot, layer->texture, &rect);
}

void
ts_town_image_snapshot_ground (const TsTownImage *self, GtkSnapshot *snapshot, const TsView *view)
{
  if (!covers (&self->sharp, view))
    snapshot_layer (&self->wide, snapshot, view, self->request.factor);
  snapshot_layer (&self->sharp, snapshot, view, self->request.factor);
}

static void
snapshot_sprite (const TsTownImage *self, const Sprite *sprite, GtkSnapshot *snapshot,
                 const TsView *view, guint selected)
{
  TsVec size = ts_vec_sub (sprite->box.max, sprite->box.min);
  graphene_rect_t rect =
      make_rect (ts_vec_step (ts_view_to_page (view, sprite->anchor), sprite->box.min, 1), size.x,
                 size.y, self->request.factor);
  cairo_t *cr;

  if (!sprite->texture || !graphene_rect_intersection (
                              &rect, &GRAPHENE_RECT_INIT (0, 0, view->width, view->height), NULL))
    return;
  if (!selected)
    {
      gtk_snapshot_append_texture (snapshot, sprite->texture, &rect);
      return;
    }
  cr = gtk_snapshot_append_cairo (snapshot, &rect);
  cairo_translate (cr, rect.origin.x, rect.origin.y);
  draw_sprite (self, sprite, cr, selected);
  cairo_destroy (cr);
}

static const Sprite *
find_sprite (const TsTownImage *self, guint place)
{
  for (TS_EACH (const Sprite, sprite, self->sprites))
    if (sprite->mark.pin && sprite->mark.pin->place == place)
      return sprite;
  return NULL;
}

/* In a view that is far smaller than they were placed for, they would run into each other. */
static void
snapshot_names (const TsTownImage *self, GtkSnapshot *snapshot, const TsView *view)
{
  if (view->scale < 0.9 * self->sharp.view.scale)
    return;

  for (TS_EACH (const Name, name, self->names))
    {
      TsVec corner =
          ts_vec_step (ts_view_to_page (view, get_anchor (self, name->placed)), name->size, -0.5);
      graphene_rect_t rect = make_rect (corner, name->size.x, name->size.y, self->request.factor);

      if (name->texture)
        gtk_snapshot_append_texture (snapshot, name->texture, &rect);
    }
}

void
ts_town_image_snapshot_marks (const TsTownImage *self, GtkSnapshot *snapshot, const TsView *view,
                              guint selected)
{
  const Sprite *top = find_sprite (self, selected);

  snapshot_names (self, snapshot, view);

  for (TS_EACH (const Sprite, sprite, self->sprites))
    if (sprite != top)
      snapshot_sprite (self, sprite, snapshot, view, 0);
  if (top)
    snapshot_sprite (self, top, snapshot, view, selected);
}

static TsVec
get_head (const Sprite *sprite, const TsView *view)
{
  return ts_vec_step (ts_view_to_page (view, sprite->anchor), sprite->head, 1);
}

guint
ts_town_image_find_pin (const TsTownImage *self, const TsView *view, TsVec point)
{
  double nearest = self->pin_size + 3;
  guint found = 0;

  for (TS_EACH (const Sprite, sprite, self->sprites))
    {
      double distance = ts_vec_distance (get_head (sprite, view), point);

      if (sprite->mark.pin && distance <= nearest)
        {
          nearest = distance;
          found = sprite->mark.pin->place;
        }
    }
  return found;
}

TsThing
ts_town_image_find_name (const TsTownImage *self, const TsView *view, TsVec point)
{
  TsVec at = ts_vec_step ((TsVec){ 0 }, ts_view_to_map (view, point), self->sharp.view.scale);

  for (TS_EACH (const Sprite, sprite, self->sprites))
    if (sprite->mark.label && ts_box_meets (sprite->mark.box, (TsBox){ at, at }, 0))
      return (TsThing){ TS_KIND_MAP_NAME, sprite->mark.label->named };
  for (TS_EACH (const Name, name, self->names))
    if (ts_outline_contains (name->placed->shape.points, name->placed->shape.n, at))
      return name->placed->caption->thing;
  return (TsThing){ TS_KIND_TOWN, 0 };
}

gboolean
ts_town_image_locate_pin (const TsTownImage *self, const TsView *view, guint place, TsVec *point)
{
  const Sprite *sprite = find_sprite (self, place);

  if (sprite)
    *point = get_head (sprite, view);
  return sprite != NULL;
}

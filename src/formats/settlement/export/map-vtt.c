/* A battle map in the Universal VTT format: its picture, with the walls and doors that a tabletop
 * needs for line of sight. Positions are in squares from the top left corner. */
#include <glib/gi18n.h>

#include "formats/settlement/export/map-export.h"

/* In metres. */
#define HAIR 0.002

typedef struct
{
  const TsBattleMap *battle;
  GString *out;
  gboolean is_in_line; /* a line is begun, and has come as far as last */
  TsVec last;
} Writer;

static void
append_point (const Writer *self, const char *before, TsVec point)
{
  TsVec from_corner = ts_vec_sub (point, self->battle->box.min);

  g_string_append_printf (self->out, "%s{\"x\":", before);
  ts_map_export_append_number (self->out, from_corner.x / TS_BATTLE_SQUARE, 4);
  ts_map_export_append_number (g_string_append (self->out, ",\"y\":"),
                               from_corner.y / TS_BATTLE_SQUARE, 4);
  g_string_append_c (self->out, '}');
}

static void
begin_item (const Writer *self)
{
  g_string_append (self->out, self->out->str[self->out->len - 1] == '[' ? "\n" : ",\n");
}

static void
end_line (Writer *self)
{
  if (self->is_in_line)
    g_string_append_c (self->out, ']');
  self->is_in_line = FALSE;
}

static void
append_piece (Writer *self, TsVec from, TsVec to)
{
  if (!self->is_in_line || ts_vec_distance (self->last, from) > HAIR)
    {
      end_line (self);
      begin_item (self);
      append_point (self, "[", from);
    }
  append_point (self, ",", to);
  self->is_in_line = TRUE;
  self->last = to;
}

static gboolean
is_in_view (const Writer *self, TsVec point)
{
  return ts_box_meets (self->battle->box, (TsBox){ point, point }, 0);
}

/* Where a tower stands on a wall, the tower's outline closes the gap. A building keeps the whole of
 * its own, and has no other inside it, so that it is one room. */
static gboolean
covers (const TsSolid *other, const TsSolid *solid)
{
  return solid->kind != TS_SOLID_BUILDING && (other > solid || other->kind == TS_SOLID_BUILDING) &&
         ts_box_meets (other->box, solid->box, 0);
}

static gboolean
shows (const Writer *self, const TsSolid *solid, TsVec point)
{
  for (TS_EACH (const TsSolid, other, self->battle->solids))
    if (covers (other, solid) && ts_outline_contains (other->points, other->n_points, point))
      return FALSE;
  return is_in_view (self, point);
}

static void
add_cuts (GArray *cuts, TsVec from, TsVec to, const TsVec *outline, guint n)
{
  double share, other;

  for (guint i = 0; i < n; i++)
    if (ts_segments_cross (from, to, outline[i], outline[(i + 1) % n], &share, &other))
      g_array_append_val (cuts, share);
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Only the parts of it that are in the picture. */
static void
append_wall (Writer *self, const TsSolid *solid, TsVec from, TsVec to)
{
  g_autoptr (GArray) cuts =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (double)), (double[]){ 0, 1 }, 2);
  TsConvex frame = ts_convex_from_box (self->battle->box);

  add_cuts (cuts, from, to, frame.points, frame.n);
  for (TS_EACH (const TsSolid, other, self->battle->solids))
    if (covers (other, solid))
      add_cuts (cuts, from, to, other->points, other->n_points);
  g_array_sort (cuts, compare_shares);
  for (guint i = 1; i < cuts->len; i++)
    {
      TsVec start = ts_vec_mix (from, to, g_array_index (cuts, double, i - 1));
      TsVec end = ts_vec_mix (from, to, g_array_index (cuts, double, i));

      if (ts_vec_distance (start, end) > HAIR && shows (self, solid, ts_vec_mix (start, end, 0.5)))
        append_piece (self, start, end);
    }
}

/* A door that the picture's edge cuts is left as wall. */
static gboolean
has_doorway (const Writer *self, const TsSolid *solid)
{
  return solid->has_door && is_in_view (self, solid->door.jambs[0]) &&
         is_in_view (self, solid->door.jambs[1]);
}

/* From one side of its door, all the way round to the other. */
static void
append_outline (Writer *self, const TsSolid *solid)
{
  gboolean has_gap = has_doorway (self, solid);
  guint first = has_gap ? solid->door.edge : 0;
  TsVec from = has_gap ? solid->door.jambs[1] : solid->points[0];

  for (guint i = 1; i <= solid->n_points; i++)
    {
      TsVec to = solid->points[(first + i) % solid->n_points];

      append_wall (self, solid, from, to);
      from = to;
    }
  if (has_gap)
    append_wall (self, solid, from, solid->door.jambs[0]);
  end_line (self);
}

static void
append_portal (const Writer *self, const TsDoor *door)
{
  TsVec along = ts_vec_sub (door->jambs[1], door->jambs[0]);

  begin_item (self);
  append_point (self, "{\"position\":", ts_vec_mix (door->jambs[0], door->jambs[1], 0.5));
  append_point (self, ",\"bounds\":[", door->jambs[0]);
  append_point (self, ",", door->jambs[1]);
  ts_map_export_append_number (g_string_append (self->out, "],\"rotation\":"),
                               atan2 (along.y, along.x), 4);
  g_string_append (self->out, ",\"closed\":true,\"freestanding\":false}");
}

/* Importers loop over each of the lists without asking whether it is there. */
static void
append_lists (Writer *self)
{
  g_string_append (self->out, "\"line_of_sight\":[");
  for (TS_EACH (const TsSolid, solid, self->battle->solids))
    append_outline (self, solid);
  g_string_append (self->out, "],\n\"objects_line_of_sight\":[],\n\"portals\":[");
  for (TS_EACH (const TsSolid, solid, self->battle->solids))
    if (has_doorway (self, solid) && !solid->feature->is_burnt && !solid->feature->is_ruined)
      append_portal (self, &solid->door);
  g_string_append (self->out, "],\n\"lights\":[],\n");
}

GBytes *
ts_map_export_vtt (gconstpointer settlement, const TsExportOptions *options)
{
  g_autoptr (TsEraMap) map = ts_map_export_get_map (settlement, options);
  g_autoptr (TsBattleMap) battle = ts_battle_map_new (map, options->around);
  g_autoptr (GBytes) png = ts_map_export_battle_png (battle, options);
  g_autofree char *image = NULL;
  Writer writer = { battle };

  if (!png)
    return NULL;
  if (!options->around)
    ts_export_warn (options, _ ("No place was chosen, so this map shows the middle of town."));

  writer.out = g_string_new (NULL);
  g_string_printf (writer.out,
                   "{\"format\":0.3,\n\"resolution\":{\"map_origin\":{\"x\":0,\"y\":0},"
                   "\"map_size\":{\"x\":%u,\"y\":%u},\"pixels_per_grid\":%u},\n"
                   "\"environment\":{\"baked_lighting\":true,\"ambient_light\":\"ffffffff\"},\n",
                   battle->n_squares, battle->n_squares,
                   ts_map_export_get_square (battle->n_squares, options));
  append_lists (&writer);
  image = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  g_string_append_printf (writer.out, "\"image\":\"%s\"}\n", image);
  return g_string_free_to_bytes (writer.out);
}

#include "render/symbols.h"

#include <math.h>

/* How far from a corner the control points of a quarter circle lie, in radii. */
#define BEND 0.448

void
ts_trace_box (TsPainter *painter, double x, double y, double width, double height, double corner)
{
  static const int turns[5][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };

  for (int i = 0; i < 4; i++)
    {
      const int *in = turns[i], *out = turns[i + 1];
      double corner_x = x + (in[0] - out[0]) * width / 2;
      double corner_y = y + (in[1] - out[1]) * height / 2;

      (i == 0 ? painter->move_to : painter->line_to) (painter, corner_x - in[0] * corner,
                                                      corner_y - in[1] * corner);
      if (corner > 0)
        painter->curve_to (painter, corner_x - in[0] * corner * BEND,
                           corner_y - in[1] * corner * BEND, corner_x + out[0] * corner * BEND,
                           corner_y + out[1] * corner * BEND, corner_x + out[0] * corner,
                           corner_y + out[1] * corner);
    }
  painter->close_path (painter);
}

void
ts_trace_arrowhead (TsPainter *painter, double x, double y, double length)
{
  painter->move_to (painter, x, y);
  painter->line_to (painter, x - length / 2, y - length);
  painter->line_to (painter, x + length / 2, y - length);
  painter->close_path (painter);
}

typedef struct
{
  int n_points;
  double turn;  /* of the first point from the top, in steps between points */
  double waist; /* the distance of every other point, in radii */
} Polygon;

static void
trace_polygon (TsPainter *painter, Polygon shape, double x, double y, double radius)
{
  for (int i = 0; i < shape.n_points; i++)
    {
      double angle = 2 * G_PI * (i + shape.turn) / shape.n_points;
      double reach = i % 2 == 0 ? radius : radius * shape.waist;

      (i == 0 ? painter->move_to : painter->line_to) (painter, x + reach * sin (angle),
                                                      y - reach * cos (angle));
    }
  painter->close_path (painter);
}

static void
trace_cross (TsPainter *painter, double x, double y, double radius)
{
  static const double arm[3][2] = { { 0, -0.3 }, { 0.55, -0.85 }, { 0.85, -0.55 } };

  for (int i = 0; i < 12; i++)
    {
      double dx = arm[i % 3][0] * radius, dy = arm[i % 3][1] * radius;
      int quarters = i / 3;
      double c = cos (quarters * G_PI_2), s = sin (quarters * G_PI_2);

      (i == 0 ? painter->move_to : painter->line_to) (painter, x + dx * c - dy * s,
                                                      y + dx * s + dy * c);
    }
  painter->close_path (painter);
}

void
ts_trace_symbol (TsPainter *painter, TsSymbol symbol, double x, double y, double radius)
{
  static const Polygon polygons[] = {
    [TS_SYMBOL_PLAY] = { 3, 0.75, 1 },   [TS_SYMBOL_STAR] = { 10, 0, 0.45 },
    [TS_SYMBOL_SQUARE] = { 4, 0.5, 1 },  [TS_SYMBOL_TRIANGLE] = { 3, 0, 1 },
    [TS_SYMBOL_OCTAGON] = { 8, 0.5, 1 }, [TS_SYMBOL_BURST] = { 16, 0, 0.5 },
    [TS_SYMBOL_DIAMOND] = { 4, 0, 1 },
  };

  switch (symbol)
    {
    case TS_SYMBOL_CROSS:
      trace_cross (painter, x, y, radius);
      break;
    case TS_SYMBOL_EXCLAMATION:
      ts_trace_box (painter, x, y - radius * 0.4, radius * 0.4, radius * 1.2, 0);
      ts_trace_box (painter, x, y + radius * 0.7, radius * 0.4, radius * 0.4, 0);
      break;
    case TS_SYMBOL_LINES:
      for (int i = -1; i <= 1; i++)
        ts_trace_box (painter, x, y + i * radius * 0.65, radius * 1.7, radius * 0.25, 0);
      break;
    case TS_SYMBOL_BAR:
      ts_trace_box (painter, x, y, radius * 2, radius * 0.55, 0);
      break;
    case TS_SYMBOL_DISC:
      ts_trace_box (painter, x, y, radius * 2, radius * 2, radius);
      break;
    case TS_SYMBOL_PERSON:
      ts_trace_box (painter, x, y - radius * 0.5, radius * 0.9, radius * 0.9, radius * 0.45);
      ts_trace_box (painter, x, y + radius * 0.5, radius * 1.6, radius * 0.8, radius * 0.4);
      break;
    default:
      trace_polygon (painter, polygons[symbol], x, y, radius);
    }
}

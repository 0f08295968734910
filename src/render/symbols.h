/* The shapes that pictures are made of. Each adds to the painter's path, round a centre. */
#pragma once

#include "render/painter.h"

typedef enum
{
  TS_SYMBOL_PLAY,
  TS_SYMBOL_STAR,
  TS_SYMBOL_BURST,
  TS_SYMBOL_DIAMOND,
  TS_SYMBOL_LINES,
  TS_SYMBOL_CROSS,
  TS_SYMBOL_SQUARE,
  TS_SYMBOL_TRIANGLE,
  TS_SYMBOL_OCTAGON,
  TS_SYMBOL_EXCLAMATION,
  TS_SYMBOL_BAR,
  TS_SYMBOL_DISC,
  TS_SYMBOL_PERSON,
} TsSymbol;

void ts_trace_symbol (TsPainter *painter, TsSymbol symbol, double x, double y, double radius);
void ts_trace_box (TsPainter *painter, double x, double y, double width, double height,
                   double corner);

/* The tip is at x, y. A negative length points up. */
void ts_trace_arrowhead (TsPainter *painter, double x, double y, double length);

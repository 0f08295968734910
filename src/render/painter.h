/* What pictures are drawn through, so that one routine serves the window and an SVG file. */
#pragma once

#include <glib.h>

/* 0xRRGGBBAA. 0 paints nothing. */
typedef guint32 TsColor;

typedef struct
{
  TsColor fill;
  TsColor stroke;
  double width;
  double dash; /* the length of a dash; 0 for a solid line */
} TsInk;

/* Plain text, centred on a point, on at most two lines and cut to fit. */
typedef struct
{
  const char *text;
  double x;
  double y;
  double width;
  double size;
  TsColor color;
  gboolean is_one_line;
} TsCaption;

/* In ems. The viewer of an SVG file chooses the font, so these suit a wide one. */
double ts_guess_char_width (gunichar c);
double ts_guess_text_width (const char *text);

typedef struct _TsPainter TsPainter;

struct _TsPainter
{
  void (*move_to) (TsPainter *self, double x, double y);
  void (*line_to) (TsPainter *self, double x, double y);
  void (*curve_to) (TsPainter *self, double x1, double y1, double x2, double y2, double x,
                    double y);
  void (*close_path) (TsPainter *self);
  void (*paint) (TsPainter *self, const TsInk *ink); /* and forgets the path */
  void (*write) (TsPainter *self, const TsCaption *caption);
};

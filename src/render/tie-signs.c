#include "render/tie-signs.h"

#include <glib/gi18n.h>

#include "base/shorthand.h"
#include "render/town/palette.h"

static const struct
{
  const char *label;
  guint32 light, dark;
} signs[TS_N_TIE_SIGNS] = {
  { NC_ ("relations", "Loves"), 0xc2307f, 0xff8fc7 },
  { NC_ ("relations", "Owes"), 0x9c6e03, 0xf5c211 },
  { NC_ ("relations", "Rivals or enemies"), 0xc01c28, 0xff7b63 },
  { NC_ ("relations", "Family"), 0x1a5fb4, 0x78aeed },
  { NC_ ("relations", "Friends or partners"), 0x1b7a4b, 0x6fdc9c },
  { NC_ ("relations", "Serves"), 0x0f7b86, 0x5fd0dc },
  { NC_ ("relations", "Blackmails"), 0x7b3bb0, 0xcf9bf2 },
  { NC_ ("relations", "Entangled"), 0x6b6873, 0xb0afac },
};

TsTieSign
ts_tie_kind_get_sign (TsTieKind kind)
{
  switch (MIN (kind, ts_tie_kind_reverse (kind)))
    {
    case TS_TIE_LOVER:
    case TS_TIE_BELOVED:
      return TS_TIE_SIGN_LOVE;
    case TS_TIE_CREDITOR:
      return TS_TIE_SIGN_DEBT;
    case TS_TIE_RIVAL:
    case TS_TIE_ENEMY:
      return TS_TIE_SIGN_HATE;
    case TS_TIE_FRIEND:
    case TS_TIE_PARTNER:
      return TS_TIE_SIGN_FRIENDSHIP;
    case TS_TIE_MASTER:
      return TS_TIE_SIGN_SERVICE;
    case TS_TIE_BLACKMAILER:
      return TS_TIE_SIGN_BLACKMAIL;
    default:
      return ts_tie_kind_is_family (kind) ? TS_TIE_SIGN_FAMILY : TS_TIE_SIGN_PLOT;
    }
}

int
ts_tie_kind_get_arrow (TsTieKind kind)
{
  TsTieKind reverse = ts_tie_kind_reverse (kind), first = MIN (kind, reverse);

  return TS_COMPARE (reverse, kind) *
         (first == TS_TIE_PARENT || first == TS_TIE_BLACKMAILER ? -1 : 1);
}

const char *
ts_tie_sign_get_label (TsTieSign self)
{
  return g_dpgettext2 (NULL, "relations", signs[self].label);
}

guint32
ts_tie_sign_get_rgb (TsTieSign self, gboolean is_dark)
{
  return is_dark ? signs[self].dark : signs[self].light;
}

static void
trace_polygon (cairo_t *cr, const TsVec *points, guint n)
{
  for (guint i = 0; i < n; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

/* About 0, 0, to be filled. */
static void
trace_sign (TsTieSign self, cairo_t *cr)
{
  switch (self)
    {
    case TS_TIE_SIGN_LOVE:
      cairo_move_to (cr, 0, 5);
      cairo_curve_to (cr, -9.5, -1.5, -3, -7.5, 0, -2.2);
      cairo_curve_to (cr, 3, -7.5, 9.5, -1.5, 0, 5);
      break;
    case TS_TIE_SIGN_DEBT: /* a coin with a hole */
      cairo_arc (cr, 0, 0, 5, 0, 2 * G_PI);
      cairo_rectangle (cr, -1.8, 1.8, 3.6, -3.6);
      break;
    case TS_TIE_SIGN_HATE:
      cairo_rotate (cr, G_PI_4);
      cairo_rectangle (cr, -5.5, -1.1, 11, 2.2);
      cairo_rectangle (cr, -1.1, -5.5, 2.2, 11);
      break;
    case TS_TIE_SIGN_FAMILY: /* a house */
      trace_polygon (cr,
                     (const TsVec[]){ { 0, -5.5 },
                                      { 5.5, 0 },
                                      { 3.5, 0 },
                                      { 3.5, 4.5 },
                                      { -3.5, 4.5 },
                                      { -3.5, 0 },
                                      { -5.5, 0 } },
                     7);
      break;
    case TS_TIE_SIGN_FRIENDSHIP:
      cairo_rectangle (cr, -4.5, -3, 9, 2);
      cairo_rectangle (cr, -4.5, 1, 9, 2);
      break;
    case TS_TIE_SIGN_SERVICE: /* a hammer */
      cairo_rectangle (cr, -4.5, -4.5, 9, 3.5);
      cairo_rectangle (cr, -1, -2, 2, 7.5);
      break;
    case TS_TIE_SIGN_BLACKMAIL:
      cairo_rectangle (cr, -1.2, -5.5, 2.4, 7);
      cairo_rectangle (cr, -1.2, 3, 2.4, 2.4);
      break;
    case TS_TIE_SIGN_PLOT:
      trace_polygon (cr, (const TsVec[]){ { 0, -4 }, { 4, 0 }, { 0, 4 }, { -4, 0 } }, 4);
      break;
    }
}

void
ts_tie_sign_draw (TsTieSign self, cairo_t *cr, TsVec at, gboolean is_dark)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, TS_TIE_SIGN_RADIUS, 0, 2 * G_PI);
  ts_cairo_set_rgb (cr, ts_tie_sign_get_rgb (self, is_dark), 1);
  cairo_fill (cr);
  trace_sign (self, cr);
  ts_cairo_set_rgb (cr, is_dark ? 0x242424 : 0xffffff, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

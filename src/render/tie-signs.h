/* The signs that tell kinds of tie apart without the help of their colours. */
#pragma once

#include <cairo.h>

#include "settlement/map/geometry.h"
#include "settlement/people/person.h"

#define TS_TIE_SIGN_RADIUS 8.5

typedef enum
{
  TS_TIE_SIGN_LOVE,
  TS_TIE_SIGN_DEBT,
  TS_TIE_SIGN_HATE,
  TS_TIE_SIGN_FAMILY,
  TS_TIE_SIGN_FRIENDSHIP,
  TS_TIE_SIGN_SERVICE,
  TS_TIE_SIGN_BLACKMAIL,
  TS_TIE_SIGN_PLOT,
} TsTieSign;

#define TS_N_TIE_SIGNS (TS_TIE_SIGN_PLOT + 1)

TsTieSign ts_tie_kind_get_sign (TsTieKind kind);

/* 1 if the arrow points to a tie's "to", -1 if to its "from", and 0 if it runs both ways. It reads
 * as the sign's label does: from who loves, owes, serves or blackmails, and from a parent. */
int ts_tie_kind_get_arrow (TsTieKind kind);

/* Translated. */
const char *ts_tie_sign_get_label (TsTieSign self);
guint32 ts_tie_sign_get_rgb (TsTieSign self, gboolean is_dark);
void ts_tie_sign_draw (TsTieSign self, cairo_t *cr, TsVec at, gboolean is_dark);

/* A way through a story from its start: all that a player does, and all that the dice do. */
#pragma once

#include "base/shorthand.h"

/* Reference-counted, and not changed once it has been filled in. */
typedef struct
{
  GStrv keys;    /* of the choices */
  GArray *rolls; /* guint: the result of each die */
  GStrv answers; /* what is typed, for each choice that asks */
} TsRoute;

/* Takes all three. */
TsRoute *ts_route_new (GStrv keys, GArray *rolls, GStrv answers);
TS_DECLARE_REF_FUNCS (TsRoute, ts_route)

#include "base/route.h"

TsRoute *
ts_route_new (GStrv keys, GArray *rolls, GStrv answers)
{
  TsRoute *self = g_atomic_rc_box_new (TsRoute);

  *self = (TsRoute){ keys, rolls, answers };
  return self;
}

static void
route_clear (TsRoute *self)
{
  g_strfreev (self->keys);
  g_clear_pointer (&self->rolls, g_array_unref);
  g_strfreev (self->answers);
}

TS_DEFINE_REF_FUNCS (TsRoute, ts_route, route_clear)

#include "story/check/graph.h"

#include <string.h>

TsGraph *
ts_graph_new (TsModel *model)
{
  TsGraph *self = g_new0 (TsGraph, 1);

  self->model = model;
  self->states = g_array_new (FALSE, FALSE, sizeof (TsState));
  self->throws = g_array_new (FALSE, FALSE, sizeof (TsThrow));
  self->first_state =
      memset (g_new (guint32, model->n_nodes), 0xff, model->n_nodes * sizeof (guint32));
  self->in_doubt = g_new0 (guint8, model->n_nodes);
  self->offered = g_new0 (guint8, model->n_options + 1);
  return self;
}

void
ts_graph_free (TsGraph *self)
{
  g_array_unref (self->states);
  g_array_unref (self->throws);
  g_free (self->ahead);
  g_free (self->first_state);
  g_free (self->in_doubt);
  g_free (self->offered);
  ts_model_free (self->model);
  g_free (self);
}

gboolean
ts_graph_is_complete (const TsGraph *self)
{
  return !self->hit_limit && !memchr (self->in_doubt, TRUE, self->model->n_nodes);
}

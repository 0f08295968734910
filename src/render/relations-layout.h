/* Chooses whom a drawing of relations shows, and gives each a cell of a grid, so that no two names
 * can overlap. The same people and ties always get the same cells. */
#pragma once

#include "settlement/map/geometry.h"
#include "settlement/settlement.h"

typedef struct
{
  guint person;
  TsVec at; /* in cells, from the grid's middle */
} TsRelationsNode;

typedef struct
{
  guint tie;
  guint from, to; /* the indices of its nodes */
} TsRelationsEdge;

typedef struct
{
  GArray *nodes; /* TsRelationsNode */
  GArray *edges; /* TsRelationsEdge */
  guint centre;  /* the person round whom it is drawn, or 0 if there is room for everybody */
  guint n_columns, n_rows;
} TsRelationsLayout;

/* If there is no room for everybody, it has those who are within two ties of the focus. Placing is
 * slow, and is spared if last, which may be NULL, has the same people and ties. */
TsRelationsLayout *ts_relations_layout_new (const TsSettlement *town, guint focus, guint n_columns,
                                            guint n_rows, const TsRelationsLayout *last);
void ts_relations_layout_free (TsRelationsLayout *self);

/* The index of the person's node, or -1. */
int ts_relations_layout_find (const TsRelationsLayout *self, guint person);

/* Raises a wall along each ring, with a gate wherever a street crosses it. */
#pragma once

#include "settlement/map/network.h"

void ts_walls_raise (const TsLandscape *land, TsNetwork *network, TsPlan *plan);

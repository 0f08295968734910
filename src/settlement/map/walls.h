/* Raises a wall along each ring that is built, with a gate wherever a road crosses it. */
#pragma once

#include "settlement/map/network.h"

void ts_walls_raise (const TsLandscape *land, TsNetwork *network, TsPlan *plan);

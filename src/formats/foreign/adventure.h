/* Reads other people's JSON adventures, by inferring what their keys mean. */
#pragma once

#include "formats/foreign/conversion.h"

/* The source has been scanned without fault. NULL if it holds no passages that lead to others,
 * or with a refusal if it has more entries than the scanner records. */
TsSource *ts_adventure_convert (TsConversion *conversion, TsProblems *refusals);

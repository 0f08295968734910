/* A sample of a story's texts, by which it is known again after edits and under another name. */
#pragma once

#include "story/story.h"

/* Distinct hashes (guint). Builds no node. */
GArray *ts_fingerprint_take (const TsStory *story);

/* The share of the smaller sample that is in both, from 0 to 1. Two empty ones are the same. */
double ts_fingerprint_compare (const GArray *a, const GArray *b);

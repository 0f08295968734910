/* Matches an object's members to the keys that a format knows, however they are spelt. */
#pragma once

#include "json/scan.h"

/* Whether the member's name is key, in any letter case and with any "_", "-" or spaces. key is in
 * lower-case ASCII. */
gboolean ts_json_name_is (TsSource *source, const TsJsonSpan *member, const char *key);

/* The last member with this key, or NULL, also when object is not one. */
const TsJsonSpan *ts_json_find (TsSource *source, const TsJsonSpan *object, const char *key);

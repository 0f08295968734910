#include "json/members.h"

#include "base/words.h"
#include "json/value.h"

static gboolean
decoded_name_is (TsSource *source, const TsJsonSpan *member, const char *key)
{
  g_autofree char *name = ts_json_dup_name (source, member, NULL);
  g_autofree char *folded = ts_words_fold (name);

  return g_str_equal (folded, key);
}

gboolean
ts_json_name_is (TsSource *source, const TsJsonSpan *member, const char *key)
{
  const char *text = ts_source_get_text (source, NULL);
  const char *rest = key;

  for (gsize i = member->name_start + 1; i + 1 < member->name_end; i++)
    {
      char c = text[i];

      if (c == '\\' || (signed char) c < ' ')
        return decoded_name_is (source, member, key);
      if (c != '_' && c != '-' && c != ' ' && g_ascii_tolower (c) != *rest++)
        return FALSE;
    }
  return *rest == '\0';
}

const TsJsonSpan *
ts_json_find (TsSource *source, const TsJsonSpan *object, const char *key)
{
  const TsJsonSpan *found = NULL;

  if (object->kind != TS_JSON_OBJECT)
    return NULL;

  for (TS_JSON_EACH (member, object))
    if (ts_json_name_is (source, member, key))
      found = member;
  return found;
}

#include "json/read.h"

JsonNode *
ts_json_parse (TsSource *source, const TsJsonSpan *span)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!span || !json_parser_load_from_data (parser, ts_source_get_text (source, NULL) + span->start,
                                            span->end - span->start, NULL))
    return NULL;
  return json_parser_get_root (parser) ? json_node_ref (json_parser_get_root (parser)) : NULL;
}

JsonNode *
ts_json_member (JsonNode *node, const char *name)
{
  JsonNode *member = node && JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member && !JSON_NODE_HOLDS_NULL (member) ? member : NULL;
}

static gboolean
holds (JsonNode *node, GType type, gboolean *sound)
{
  gboolean fits = node && json_node_get_value_type (node) == type;

  *sound = *sound && fits;
  return fits;
}

char *
ts_json_take_string (JsonNode *node, gboolean *sound)
{
  return g_utf8_make_valid (holds (node, G_TYPE_STRING, sound) ? json_node_get_string (node) : "",
                            -1);
}

char *
ts_json_take_optional_string (JsonNode *node, gboolean *sound)
{
  return node ? ts_json_take_string (node, sound) : NULL;
}

gint64
ts_json_take_int (JsonNode *node, gint64 min, gint64 max, gboolean *sound)
{
  gint64 number = holds (node, G_TYPE_INT64, sound) ? json_node_get_int (node) : min;

  *sound = *sound && number >= min && number <= max;
  return CLAMP (number, min, max);
}

GPtrArray *
ts_json_take_items (JsonNode *node, gboolean *sound)
{
  JsonArray *array = holds (node, JSON_TYPE_ARRAY, sound) ? json_node_get_array (node) : NULL;
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; array && i < json_array_get_length (array); i++)
    g_ptr_array_add (items, json_array_get_element (array, i));
  return items;
}

GArray *
ts_json_take_uints (JsonNode *node, gboolean *sound)
{
  g_autoptr (GPtrArray) items = ts_json_take_items (node, sound);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < items->len; i++)
    TS_APPEND (numbers, guint, ts_json_take_int (items->pdata[i], 0, G_MAXUINT32, sound));
  return numbers;
}

#include "formats/settlement/members.h"

#include "settlement/editing.h"
#include "settlement/mentions.h"

/* Far above what any settlement reaches, and far below where a counter would wrap. */
#define MAX_COUNT 1000000000

void
ts_members_expect (TsMembers *self, gboolean holds, const char *member)
{
  self->sound = self->sound && holds;
  if (!self->sound && !self->fault)
    self->fault = member;
}

void
ts_members_expect_at_most (TsMembers *self, gint64 amount, gint64 max, TsMeasure measure,
                           const char *member)
{
  if (self->sound && amount > max)
    self->limit = ts_limit_describe (member, max, measure);
  ts_members_expect (self, amount <= max, member);
}

gint64
ts_members_take_int (TsMembers *self, JsonNode *object, const char *name, gint64 min, gint64 max)
{
  gint64 number = ts_json_take_int (ts_json_member (object, name), min, max, &self->sound);

  ts_members_expect (self, TRUE, name);
  return number;
}

gint64
ts_members_take_amount (TsMembers *self, JsonNode *node, const char *name, gint64 min, gint64 limit)
{
  gint64 number = ts_json_take_int (node, min, G_MAXINT64, &self->sound);

  ts_members_expect_at_most (self, number, limit, TS_MEASURE_VALUE, name);
  return MIN (number, MAX (limit, min));
}

guint
ts_members_take_count (TsMembers *self, JsonNode *object, const char *name, gboolean is_optional)
{
  JsonNode *node = ts_json_member (object, name);

  return node || !is_optional ? ts_members_take_amount (self, node, name, 0, MAX_COUNT) : 0;
}

guint
ts_members_take_optional_int (TsMembers *self, JsonNode *object, const char *name, guint max)
{
  return ts_json_member (object, name) ? ts_members_take_int (self, object, name, 0, max) : 0;
}

gboolean
ts_members_take_flag (TsMembers *self, JsonNode *object, const char *name)
{
  JsonNode *node = ts_json_member (object, name);
  gboolean fits = node && json_node_get_value_type (node) == G_TYPE_BOOLEAN;

  ts_members_expect (self, !node || fits, name);
  return fits && json_node_get_boolean (node);
}

char *
ts_members_take_string (TsMembers *self, JsonNode *object, const char *name)
{
  char *text = ts_json_take_string (ts_json_member (object, name), &self->sound);

  ts_members_expect (self, TRUE, name);
  return text;
}

char *
ts_members_take_line (TsMembers *self, JsonNode *object, const char *name)
{
  g_autofree char *text = ts_members_take_string (self, object, name);
  g_autofree char *clean = ts_entry_clean (text);

  ts_members_expect_at_most (self, g_utf8_strlen (clean, -1), TS_MAX_ENTRY_CHARS,
                             TS_MEASURE_CHARACTERS, name);
  return g_ref_string_new (clean);
}

guint
ts_members_take_name (TsMembers *self, JsonNode *object, const char *name, const char *const *names)
{
  g_autofree char *text = ts_members_take_string (self, object, name);
  int index = ts_names_find (names, text);

  ts_members_expect (self, index >= 0, name);
  return MAX (index, 0);
}

TsSize
ts_members_take_size (TsMembers *self, JsonNode *object, const char *name, TsSize max)
{
  g_autofree char *text = ts_members_take_string (self, object, name);
  TsSize size = TS_SIZE_THORP;

  ts_members_expect (self, ts_size_parse (text, &size, NULL) && size <= max, name);
  return MIN (size, max);
}

GPtrArray *
ts_members_take_items (TsMembers *self, JsonNode *object, const char *name, guint min, guint max,
                       TsMeasure measure)
{
  GPtrArray *items = ts_json_take_items (ts_json_member (object, name), &self->sound);

  ts_members_expect (self, items->len >= min, name);
  ts_members_expect_at_most (self, items->len, max, measure, name);
  if (!self->sound)
    g_ptr_array_set_size (items, 0);
  return items;
}

void
ts_members_take_text (TsMembers *self, JsonNode *object, const char *name, TsText *text)
{
  JsonNode *node = ts_json_member (object, name);
  g_autofree char *source = node ? ts_members_take_string (self, node, "text") : NULL;

  ts_text_set_source (text, source);
  text->is_edited = ts_members_take_flag (self, node, "edited");
  text->is_loose = ts_members_take_flag (self, node, "loose");
  text->is_seen = ts_members_take_flag (self, node, "seen");
  text->is_tied = ts_members_take_flag (self, node, "tied");
  text->pattern = ts_members_take_optional_int (self, node, "pattern", G_MAXUINT32);
  text->unfit = ts_members_take_optional_int (self, node, "unfit", TS_ALL_TERRAINS | TS_ALL_LANDS);
}

void
ts_members_check_name (TsMembers *self, const char *name, const TsText *text)
{
  guint n_mentions = 0;

  for (TsMention mention = { .end = text->source }; ts_mention_next (&mention);)
    n_mentions++;
  ts_members_expect (self, text->source != NULL, name);
  ts_members_expect_at_most (self, text->source ? (gint64) strlen (text->source) : 0,
                             TS_MAX_NAME_BYTES, TS_MEASURE_BYTES, name);
  ts_members_expect_at_most (self, n_mentions, TS_MAX_NAME_CHARS, TS_MEASURE_MENTIONS, name);
}

void
ts_members_take_name_text (TsMembers *self, JsonNode *object, const char *name, TsText *text)
{
  ts_members_take_text (self, object, name, text);
  ts_members_check_name (self, name, text);
}

void
ts_members_put_flag (JsonBuilder *builder, const char *name, gboolean value)
{
  if (value)
    ts_json_put_bool (builder, name, TRUE);
}

void
ts_members_put_text (JsonBuilder *builder, const char *name, const TsText *text)
{
  if (!text->source && !text->is_edited)
    return;

  ts_json_begin_object (builder, name);
  ts_json_put_string (builder, "text", text->source ? text->source : "");
  ts_members_put_flag (builder, "edited", text->is_edited);
  ts_members_put_flag (builder, "loose", text->is_loose);
  ts_members_put_flag (builder, "seen", text->is_seen);
  ts_members_put_flag (builder, "tied", text->is_tied);
  if (text->pattern)
    ts_json_put_int (builder, "pattern", text->pattern);
  if (text->unfit)
    ts_json_put_int (builder, "unfit", text->unfit);
  json_builder_end_object (builder);
}

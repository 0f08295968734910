#include "story/edit/walk.h"

#include "json/members.h"
#include "json/value.h"

typedef enum
{
  IN_STORY = 1 << 0,
  IN_NODE = 1 << 1,
  IN_OPTION = 1 << 2,
  IN_RULE = 1 << 3,
} Owner;

static const struct
{
  const char *key;
  Owner owners;
  TsRole role;
  guint format;
} members[] = {
  { "textbody", IN_NODE, TS_ROLE_TEXT },
  { "text", IN_OPTION, TS_ROLE_TEXT },
  { "nextnode", IN_OPTION | IN_RULE, TS_ROLE_PASSAGE },
  { "options", IN_NODE, TS_ROLE_OPTION },
  { "if", IN_OPTION | IN_RULE, TS_ROLE_EXPRESSION },
  { "set", IN_NODE | IN_OPTION | IN_RULE, TS_ROLE_EXPRESSION },
  { "optionbody", IN_NODE, TS_ROLE_TEXT },
  { "locked", IN_OPTION, TS_ROLE_TEXT },
  { "title", IN_STORY | IN_NODE, TS_ROLE_WORDS },
  { "blurb", IN_STORY, TS_ROLE_WORDS },
  { "imagealt", IN_NODE, TS_ROLE_WORDS },
  { "start", IN_STORY, TS_ROLE_PASSAGE },
  { "reply", IN_OPTION, TS_ROLE_TEXT, 2 },
  { "ask", IN_OPTION, TS_ROLE_VARIABLE, 2 },
  { "call", IN_OPTION, TS_ROLE_PASSAGE, 2 },
  { "return", IN_OPTION, TS_ROLE_REMARK, 2 },
  { "divert", IN_STORY | IN_NODE, TS_ROLE_PASSAGE, 2 },
  { "chapter", IN_NODE, TS_ROLE_REMARK, 2 },
  { "note", IN_NODE, TS_ROLE_REMARK, 2 },
  { "status", IN_STORY, TS_ROLE_TEXT, 2 },
  { "options", IN_STORY, TS_ROLE_OPTION, 2 },
};

guint
ts_key_get_format (const char *key, gboolean is_of_story)
{
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i].owners & (is_of_story ? IN_STORY | IN_OPTION : IN_NODE | IN_OPTION) &&
        g_str_equal (members[i].key, key))
      return members[i].format;
  return 0;
}

typedef struct
{
  TsSource *source;
  guint format;
  TsVisitFunc func;
  gpointer data;
} Walk;

static void walk_value (const Walk *self, TsVisit visit);

/* NULL if the spans of what it holds are at hand. */
static GArray *
scan (const Walk *self, const TsJsonSpan **span)
{
  GArray *spans =
      (*span)->n_below < (*span)->n_children ? ts_json_scan_inside (self->source, *span) : NULL;

  if (spans)
    *span = ts_json_root (spans);
  return spans;
}

static void
walk_options (const Walk *self, TsVisit visit, const TsJsonSpan *options)
{
  for (TS_JSON_EACH (option, options))
    {
      visit.value = visit.option = option;
      walk_value (self, visit);
    }
}

static void
walk_members (const Walk *self, TsVisit visit, const TsJsonSpan *object, Owner owner)
{
  for (TS_JSON_EACH (member, object))
    for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
      if (members[i].owners & owner && ts_json_name_is (self->source, member, members[i].key))
        {
          visit.role = members[i].format > self->format ? TS_ROLE_UNUSED : members[i].role;
          visit.value = member;
          visit.key = owner == IN_RULE ? visit.key : members[i].key;
          if (visit.role == TS_ROLE_UNUSED)
            self->func (&visit, self->data);
          else if (visit.role == TS_ROLE_OPTION)
            walk_options (self, visit, member);
          else
            walk_value (self, visit);
          break;
        }
}

static void
walk_value (const Walk *self, TsVisit visit)
{
  G_GNUC_UNUSED g_autoptr (GArray) spans = scan (self, &visit.value);
  const TsJsonSpan *value = visit.value;
  gboolean counts = visit.rule < 0;

  if (visit.role == TS_ROLE_OPTION)
    {
      self->func (&visit, self->data);
      visit.role = TS_ROLE_PASSAGE;
      visit.key = "nextnode";
      if (value->kind == TS_JSON_OBJECT)
        {
          walk_members (self, visit, value, IN_OPTION);
          return;
        }
    }

  if (value->kind == TS_JSON_ARRAY)
    for (TS_JSON_EACH (item, value))
      {
        visit.rule += counts;
        visit.value = item;
        walk_value (self, visit);
      }
  else if (value->kind != TS_JSON_OBJECT)
    self->func (&visit, self->data);
  else if (self->format >= 2 && (visit.role == TS_ROLE_PASSAGE || visit.role == TS_ROLE_EXPRESSION))
    {
      visit.rule += counts;
      walk_members (self, visit, value, IN_RULE);
    }
}

static void
walk_variable (const Walk *self, const TsJsonSpan *variable)
{
  g_autofree char *name = ts_json_dup_name (self->source, variable, NULL);
  G_GNUC_UNUSED g_autoptr (GArray) spans = scan (self, &variable);
  const TsJsonSpan *start =
      variable->kind == TS_JSON_OBJECT ? ts_json_find (self->source, variable, "start") : variable;
  const TsJsonSpan *label = ts_json_find (self->source, variable, "label");

  if (start &&
      (start->kind == TS_JSON_STRING || (start->kind == TS_JSON_ARRAY && self->format >= 2)))
    walk_value (self, (TsVisit){ start->kind == TS_JSON_ARRAY ? TS_ROLE_ITEM : TS_ROLE_VALUE, start,
                                 TS_NO_NODE, NULL, "variables", -1, name });
  if (label)
    walk_value (self, (TsVisit){ TS_ROLE_WORDS, label, TS_NO_NODE, NULL, "variables", -1, name });
}

void
ts_story_walk (const TsStory *story, TsVisitFunc func, gpointer data)
{
  Walk self = { ts_story_get_source (story), ts_story_get_format (story), func, data };
  const TsJsonSpan *variables = ts_json_find (self.source, ts_story_get_root (story), "variables");

  if (variables && variables->kind == TS_JSON_OBJECT)
    for (TS_JSON_EACH (variable, variables))
      walk_variable (&self, variable);
  walk_members (&self, (TsVisit){ .node = TS_NO_NODE, .rule = -1 }, ts_story_get_root (story),
                IN_STORY);

  for (guint i = 0; i < ts_story_count_nodes (story); i++)
    {
      const TsJsonSpan *node = ts_story_get_span (story, i);
      G_GNUC_UNUSED g_autoptr (GArray) spans = scan (&self, &node);

      if (node->kind == TS_JSON_OBJECT)
        walk_members (&self, (TsVisit){ .node = i, .rule = -1 }, node, IN_NODE);
    }
}

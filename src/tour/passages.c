#include "tour/passages.h"

#include "settlement/mentions.h"
#include "story/lexer.h"

const char *
ts_passages_keep (TsPassages *self, char *text)
{
  g_ptr_array_add (self->strings, text);
  return text;
}

const char *
ts_passages_get (TsPassages *self, TsPart part, guint id)
{
  return ts_passages_keep (self, ts_settlement_dup_text (self->town, part, id));
}

static void
append_escaped (GString *markup, const char *plain, const char *special)
{
  for (const char *p = plain; *p; p++)
    {
      if (strchr (special, *p))
        g_string_append_c (markup, *p == '{' || *p == '}' ? *p : '\\');
      g_string_append_c (markup, *p);
    }
}

const char *
ts_passages_escape (TsPassages *self, const char *plain)
{
  GString *markup = g_string_new (NULL);

  append_escaped (markup, plain, "{}*\\");
  return ts_passages_keep (self, g_string_free (markup, FALSE));
}

const char *
ts_passages_quote (TsPassages *self, const char *plain)
{
  return ts_passages_keep (
      self, g_string_free (ts_append_quoted (g_string_new (NULL), plain, '\''), FALSE));
}

const char *
ts_passages_join (TsPassages *self, const char *first, const char *second)
{
  if (!first || !*first)
    return second;
  return second && *second ? ts_passages_printf (self, "%s\n\n%s", first, second) : first;
}

void
ts_passages_set_slot (TsPassages *self, const char *name, const char *markup)
{
  g_hash_table_insert (self->slots, (gpointer) name, (gpointer) markup);
}

/* In one pass, so that a name which looks like a slot stays a name. */
const char *
ts_passages_fill (TsPassages *self, const char *words)
{
  GString *markup = g_string_new (NULL);

  for (const char *p = words; *p; p++)
    {
      const char *end = *p == '<' ? strchr (p, '>') : NULL;
      g_autofree char *name = end ? g_strndup (p + 1, end - p - 1) : NULL;
      const char *value = name ? g_hash_table_lookup (self->slots, name) : NULL;

      if (value)
        {
          g_string_append (markup, value);
          p = end;
        }
      else
        append_escaped (markup, (char[]){ *p, 0 }, "{}\\");
    }
  return ts_passages_keep (self, g_string_free (markup, FALSE));
}

static const char *
render (TsPassages *self, const char *start, const char *end)
{
  g_autofree char *source = g_strndup (start, end - start);

  return ts_passages_keep (self, ts_mentions_render (self->town, source));
}

static const char *
pick (TsPassages *self, const char *list, gboolean keeps_case)
{
  GString *markup = g_string_new (NULL);
  TsSetting setting = { self->town->size, .may_repeat = TRUE, .keeps_case = keeps_case };
  TsText text = { 0 };

  if (ts_writer_write (&self->writer, list, NULL, &setting, &text))
    {
      const char *done = text.source;

      for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
        {
          g_string_append (markup, ts_passages_fill (self, render (self, done, mention.start)));
          g_string_append (markup,
                           ts_passages_escape (self, render (self, mention.start, mention.end)));
        }
      g_string_append (markup, ts_passages_fill (self, render (self, done, done + strlen (done))));
    }
  ts_text_clear (&text);
  return ts_passages_keep (self, g_string_free (markup, FALSE));
}

const char *
ts_passages_pick (TsPassages *self, const char *list)
{
  return pick (self, list, FALSE);
}

const char *
ts_passages_pick_phrase (TsPassages *self, const char *list)
{
  return pick (self, list, TRUE);
}

void
ts_passages_end (TsPassages *self)
{
  if (self->n_choices > 0)
    json_builder_end_object (self->json);
  if (self->is_open)
    json_builder_end_object (self->json);
  self->n_choices = 0;
  self->is_open = FALSE;
}

void
ts_passages_begin (TsPassages *self, const char *id, const char *title, const char *outcome, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  va_list args;

  va_start (args, outcome);
  for (const char *paragraph; (paragraph = va_arg (args, const char *));)
    if (*paragraph)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", paragraph);
  va_end (args);

  ts_passages_end (self);
  self->is_open = TRUE;
  ts_json_begin_object (self->json, id);
  ts_json_put_string (self->json, "title", title);
  ts_json_put_string (self->json, "textbody", text->len > 0 ? text->str : "…");
  if (outcome)
    ts_json_put_string (self->json, "outcome", outcome);
}

/* A branch, or a change with a condition. */
static void
add_gated (JsonBuilder *json, const char *gate, const char *name, const char *value)
{
  json_builder_begin_object (json);
  ts_json_put_string (json, "if", gate);
  ts_json_put_string (json, name, value);
  json_builder_end_object (json);
}

/* Of changes all are made, and of branches the first that holds is taken. */
static void
put_with_gate (JsonBuilder *json, const char *name, const char *usual, const char *gate,
               const char *gated)
{
  if (gated)
    {
      ts_json_begin_array (json, name);
      add_gated (json, gate, name, gated);
      if (usual)
        json_builder_add_string_value (json, usual);
      json_builder_end_array (json);
    }
  else if (usual)
    ts_json_put_string (json, name, usual);
}

void
ts_passages_add_choice (TsPassages *self, TsTourChoice choice)
{
  const char *const members[][2] = { { "text", choice.text },
                                     { "if", choice.condition },
                                     { "locked", choice.locked },
                                     { "reply", choice.reply } };

  if (self->n_choices == 0)
    ts_json_begin_object (self->json, "options");
  ts_json_begin_object (self->json, ts_passages_printf (self, "%u", ++self->n_choices));
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i][1])
      ts_json_put_string (self->json, members[i][0], members[i][1]);
  put_with_gate (self->json, "set", choice.set, choice.gate, choice.gated_set);
  put_with_gate (self->json, "nextnode", choice.target, choice.gate, choice.gated_target);
  json_builder_end_object (self->json);
}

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

const char *
ts_passages_mention (TsPassages *self, const char *kind, const TsPlace *place)
{
  gboolean is_of_keeper = !g_str_equal (kind, "place");

  if (is_of_keeper && !place->keeper)
    return "Somebody";
  return ts_passages_keep (
      self, ts_mentions_render (self->town,
                                ts_passages_printf (self, "{%s:%u}", kind,
                                                    is_of_keeper ? place->keeper : place->id)));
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
ts_passages_name (TsPassages *self, const char *kind, const TsPlace *place)
{
  return ts_passages_escape (self, ts_passages_mention (self, kind, place));
}

static void
append_piece (TsPassages *self, GString *markup, const char *start, const char *end,
              const char *special)
{
  g_autofree char *source = g_strndup (start, end - start);
  g_autofree char *plain = ts_mentions_render (self->town, source);

  append_escaped (markup, plain, special);
}

const char *
ts_passages_pick (TsPassages *self, const char *list, const TsPlace *place, const TsPlace *other)
{
  GString *markup = g_string_new (NULL);
  TsText text = { 0 };

  if (ts_writer_write (&self->writer, list, NULL,
                       &(TsSetting){ self->town->size, place, other, TRUE }, &text))
    {
      const char *done = text.source;

      for (TsMention mention = { .end = done }; ts_mention_next (&mention); done = mention.end)
        {
          append_piece (self, markup, done, mention.start, "{}\\");
          append_piece (self, markup, mention.start, mention.end, "{}*\\");
        }
      append_piece (self, markup, done, done + strlen (done), "{}\\");
    }
  ts_text_clear (&text);
  return ts_passages_keep (self, g_string_free (markup, FALSE));
}

const char *
ts_passages_get_id (TsPassages *self, const TsPlace *place, const char *part)
{
  return ts_passages_printf (self, "place-%u%s%s", place->id, part ? "-" : "", part ? part : "");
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

void
ts_passages_add_choice (TsPassages *self, TsTourChoice choice)
{
  const char *const members[][2] = { { "text", choice.text },
                                     { "nextnode", choice.target },
                                     { "if", choice.condition },
                                     { "locked", choice.locked },
                                     { "set", choice.set } };

  if (self->n_choices == 0)
    ts_json_begin_object (self->json, "options");
  ts_json_begin_object (self->json, ts_passages_printf (self, "%u", ++self->n_choices));
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i][1])
      ts_json_put_string (self->json, members[i][0], members[i][1]);
  json_builder_end_object (self->json);
}

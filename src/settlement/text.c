#include "settlement/text.h"

#include "settlement/mentions.h"

void
ts_text_set_source (TsText *self, const char *source)
{
  char *old = self->source;

  self->source = source && *source ? g_ref_string_new (source) : NULL;
  g_clear_pointer (&old, g_ref_string_release);
}

void
ts_text_set_typed (TsText *self, const char *words)
{
  g_autoptr (GString) source = g_string_new (NULL);

  ts_mentions_append_plain (source, words, -1);
  ts_text_clear (self);
  ts_text_set_source (self, source->str);
  self->is_edited = TRUE;
}

void
ts_text_clear (TsText *self)
{
  ts_text_set_source (self, NULL);
  *self = (TsText){ 0 };
}

gboolean
ts_text_is_blank (const TsText *self)
{
  return !self->source && !self->is_edited;
}

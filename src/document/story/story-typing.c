#include "document/story/story-typing.h"

#include "story/edit/definitions.h"
#include "story/edit/word-list.h"

TsTyping *
ts_typing_copy (const TsTyping *self)
{
  return TS_NEW (
      TsTyping, self->kind,
      { g_strdup (self->address.node), self->address.option, g_strdup (self->address.key) },
      g_strdup (self->text), g_strdup (self->open_node));
}

void
ts_typing_free (TsTyping *self)
{
  g_free ((char *) self->address.node);
  g_free ((char *) self->address.key);
  g_free ((char *) self->text);
  g_free ((char *) self->open_node);
  g_free (self->refusal);
  g_free (self);
}

gboolean
ts_typing_is_name (const TsTyping *self)
{
  return self->kind >= TS_TYPING_VARIABLE_NAME;
}

gboolean
ts_typing_is_for_same_place (const TsTyping *a, const TsTyping *b)
{
  return a->kind == b->kind && a->address.option == b->address.option &&
         g_strcmp0 (a->address.node, b->address.node) == 0 &&
         g_strcmp0 (a->address.key, b->address.key) == 0;
}

void
ts_typing_apply (const TsTyping *self, TsEdit *edit)
{
  const TsAddress *address = &self->address;
  g_autofree char *name = self->kind == TS_TYPING_ASKED ? ts_variable_name_from (self->text) : NULL;

  switch (self->kind)
    {
    case TS_TYPING_MEMBER:
      ts_edit_write (edit, address, self->text);
      break;
    case TS_TYPING_VARIABLE_TEXT:
      ts_edit_set_variable (edit, address->key, self->text);
      break;
    case TS_TYPING_VARIABLE_LABEL:
      ts_edit_label_variable (edit, address->key, self->text);
      break;
    case TS_TYPING_VARIABLE_NAME:
      ts_edit_rename_variable (edit, address->key, self->text);
      break;
    case TS_TYPING_VARIABLE_NUMBER:
      ts_edit_set_variable (edit, address->key,
                            self->text[strspn (self->text, "+-")] ? self->text : "0");
      break;
    case TS_TYPING_VARIABLE_LOWEST:
    case TS_TYPING_VARIABLE_HIGHEST:
      ts_edit_bound_variable (edit, address->key,
                              self->kind == TS_TYPING_VARIABLE_LOWEST ? "min" : "max", self->text);
      break;
    case TS_TYPING_ITEM_NAME:
      ts_edit_rename_item (edit, address->key, self->text);
      break;
    case TS_TYPING_WORDS:
      ts_edit_set_words (edit, self->text);
      break;
    case TS_TYPING_NODE_NAME:
      ts_edit_rename_node (edit, address->node, self->text);
      break;
    case TS_TYPING_OPTION_KEY:
      ts_edit_rename_option (edit, address->node, address->option, self->text);
      break;
    case TS_TYPING_TARGET:
      if (*self->text)
        ts_edit_lead_to (edit, address, self->text);
      break;
    case TS_TYPING_ASKED:
      ts_edit_ask_for (edit, address, name);
      break;
    }
}

static void
follow (const char **name, const char *old, const char *new)
{
  if (g_strcmp0 (*name, old) != 0)
    return;

  g_free ((char *) *name);
  *name = g_strdup (new);
}

void
ts_typing_follow (TsTyping *self, const TsTyping *other)
{
  if (other->kind == TS_TYPING_NODE_NAME)
    {
      follow (&self->address.node, other->address.node, other->text);
      follow (&self->open_node, other->address.node, other->text);
    }
  else if (other->kind == TS_TYPING_VARIABLE_NAME && self->kind >= TS_TYPING_VARIABLE_TEXT &&
           self->kind <= TS_TYPING_VARIABLE_HIGHEST)
    follow (&self->address.key, other->address.key, other->text);
}

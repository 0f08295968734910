/* Keeps a prompt that merely lists the options in step with them, in the style that it has. */
#include "story/edit/edit-private.h"
#include "story/prompt.h"

static char *
join (const TsListing *self, const TsNode *node)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < node->n_own_options && i < self->labels->len; i++)
    g_string_append_printf (text, "%s%s%s%s", i > 0 ? self->separator : "", node->options[i].key,
                            self->mark, (char *) self->labels->pdata[i]);
  return g_string_free (g_string_append (text, node->n_own_options > 0 ? self->ending : ""), FALSE);
}

static gboolean
find_style (TsListing *self, const TsNode *node)
{
  static const char *const marks[] = { ": ", ". ", ") ", ":" };
  static const char *const separators[] = { ", ", "\n", "; ", ",\n", ". " };

  for (gsize i = 0; i < G_N_ELEMENTS (marks) * G_N_ELEMENTS (separators) * 2; i++)
    {
      g_autofree char *text = NULL;

      self->ending = i % 2 ? "." : "";
      self->separator = separators[i / 2 % G_N_ELEMENTS (separators)];
      self->mark = marks[i / 2 / G_N_ELEMENTS (separators)];
      text = join (self, node);
      if (g_str_equal (text, node->prompt.written))
        return TRUE;
    }
  return FALSE;
}

TsListing
ts_listing_new (void)
{
  return (TsListing){ ": ", ", ", "", g_ptr_array_new_with_free_func (g_free) };
}

/* Whether the prompt has an option's own label after its key. That is tried before the prompt is
 * taken apart, because a label may itself hold commas and full stops. */
static gboolean
lists_own_label (const TsNode *node, const TsOption *option)
{
  return option->text.written && strstr (node->prompt.written, option->text.written);
}

TsListing
ts_listing_read (const TsNode *node)
{
  g_autoptr (TsPrompt) prompt = node->prompt.written && node->n_own_options > 0
                                    ? ts_prompt_parse (node->prompt.written, node)
                                    : NULL;

  for (int prefers_own = 1; prompt && prefers_own >= 0; prefers_own--)
    {
      TsListing self = ts_listing_new ();

      for (guint i = 0; i < node->n_own_options; i++)
        {
          const char *label = prefers_own && lists_own_label (node, &node->options[i])
                                  ? node->options[i].text.written
                                  : ts_prompt_get_label (prompt, i);

          g_ptr_array_add (self.labels, g_strdup (label ? label : ""));
        }
      if (find_style (&self, node))
        return self;
      ts_listing_clear (&self);
    }
  return (TsListing){ 0 };
}

void
ts_listing_write (const TsListing *self, TsEdit *edit, const char *node)
{
  g_autofree char *text =
      self->labels && !edit->error ? join (self, ts_edit_get_node (edit->story, node)) : NULL;

  if (text)
    ts_edit_write_member (edit, &(TsAddress){ node, TS_NO_OPTION, "optionbody" }, text);
}

void
ts_listing_clear (TsListing *self)
{
  g_clear_pointer (&self->labels, g_ptr_array_unref);
}

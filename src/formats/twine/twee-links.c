#include "formats/twine/twee-links.h"

#include "formats/twine/book.h"

static void
put_link (const TsTwee *self, GString *out, const TsOption *option, const char *label,
          const char *changes)
{
  const char *target = option->fault ? ts_twee_get_name (self, TS_TWEE_NOWHERE)
                                     : self->names[option->branches.items[0].target];
  g_autofree char *quoted_label = ts_twee_quote (label);
  g_autofree char *quoted_target = ts_twee_quote (target);

  if (!ts_twee_suits_brackets (label, TRUE) || !ts_twee_suits_brackets (target, FALSE))
    g_string_append_printf (out, "<<link %s %s>>%s<</link>>", quoted_label, quoted_target, changes);
  else if (*changes)
    g_string_append_printf (out, "<<link [[%s|%s]]>>%s<</link>>", label, target, changes);
  else
    g_string_append_printf (out, "[[%s|%s]]", label, target);
}

static void
put_option (const TsTwee *self, GString *out, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *label = ts_twee_write_label (self, node, index);
  g_autofree char *guard = ts_twee_write_condition (self, option->guard);
  g_autofree char *condition = ts_twee_write_condition (self, option->condition);
  g_autofree char *reason = ts_twee_write_markup (self, &option->locked, TRUE);
  g_autoptr (GString) changes = g_string_new (NULL);
  TsTwee leaving = *self;

  leaving.has_left = TRUE;
  ts_twee_append_sets (&leaving, changes, option->set);
  if (guard)
    g_string_append_printf (out, "<<if %s>>", guard);
  if (condition)
    g_string_append_printf (out, "<<if %s>>", condition);

  put_link (self, out, option, label, changes->str);

  /* The line end is inside, so that a hidden link leaves no gap. */
  if (condition || guard)
    g_string_append (out, "<br>");
  if (condition && option->locked.written)
    g_string_append_printf (out, "<<else>>" TS_TWEE_LOCKED "%s <small>%s</small></span><br>", label,
                            reason);
  g_string_append_printf (out, "%s%s%s\n", condition ? "<</if>>" : "", guard ? "<</if>>" : "",
                          (condition || guard) && index + 1 < node->n_options ? "\\" : "");
}

void
ts_twee_put_links (const TsTwee *self, GString *out, const TsNode *node)
{
  g_autofree char *text = ts_twee_write_markup (self, &node->text, FALSE);
  g_autofree char *prompt = ts_twee_write_markup (self, &node->prompt, FALSE);
  g_autofree char *picture = ts_twee_write_picture (node);

  if (!node->fault)
    ts_twee_append_sets (self, out, node->set);
  if (picture)
    g_string_append_printf (out, "%s\n", picture);

  g_string_append_printf (out, "%s\n", text);
  if (*prompt)
    g_string_append_printf (out, "\n" TS_TWEE_PROMPT "%s</div>", prompt);
  for (guint i = 0; i < node->n_options && !node->fault; i++)
    {
      if (i == 0)
        g_string_append_c (out, '\n');
      put_option (self, out, node, i);
    }
  if (out->str[out->len - 1] != '\n')
    g_string_append_c (out, '\n');
}

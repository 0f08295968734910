#include "formats/twine/twee-parts.h"

#include "formats/story/story-trees.h"
#include "formats/story/web-files.h"
#include "formats/twine/book.h"

/* Nothing for an empty body. */
static void
put_part (GString *out, const char *name, const char *body)
{
  g_autofree char *quoted = ts_twee_quote_text (name);

  if (body && *body)
    g_string_append_printf (out, "<<part %s>>\n%s%s<</part>>\n", quoted, body,
                            g_str_has_suffix (body, "\n") ? "" : "\n");
}

static void
put_text_part (const TsTwee *self, GString *out, const char *name, const TsMarkup *markup)
{
  g_autofree char *text = ts_twee_write_markup (self, markup, FALSE);

  put_part (out, name, text);
}

/* Staying is what happens if no other branch is taken. */
static void
put_branch (const TsTwee *self, GString *out, const TsBranch *branch)
{
  const char *macro = branch->kind == TS_BRANCH_CALL ? "call" : "go";
  const char *name = branch->target == TS_NO_NODE ? NULL : self->names[branch->target];
  g_autofree char *quoted = name ? ts_twee_quote (name) : NULL;

  ts_twee_append_sets (self, out, branch->set);
  if (branch->kind == TS_BRANCH_RETURN)
    g_string_append (out, "<<resume>>");
  else if (name && ts_twee_suits_brackets (name, FALSE))
    g_string_append_printf (out, "<<%s [[%s]]>>", macro, name);
  else if (name)
    g_string_append_printf (out, "<<%s %s>>", macro, quoted);
}

/* Without those that the story has lent, which the script tries for itself. */
static void
put_branches (const TsTwee *self, GString *out, const TsBranches *branches)
{
  gboolean is_open = FALSE;

  for (guint i = branches->n_lent; i < branches->n; i++)
    {
      const TsBranch *branch = &branches->items[i];
      g_autofree char *condition = ts_twee_write_condition (self, branch->condition);

      if (branch->kind == TS_BRANCH_GO && branch->target == TS_NO_NODE)
        continue;

      if (condition)
        g_string_append_printf (out, is_open ? "<<elseif %s>>" : "<<if %s>>", condition);
      else if (is_open)
        g_string_append (out, "<<else>>");
      is_open |= condition != NULL;
      put_branch (self, out, branch);
      if (!condition)
        break;
    }
  g_string_append (out, is_open ? "<</if>>" : "");
}

static void
put_choice (const TsTwee *self, GString *out, const TsOption *option, const char *label)
{
  g_autofree char *reply = ts_twee_write_markup (self, &option->reply, TRUE);
  g_autofree char *asked = option->ask ? ts_twee_name_variable (self, option->ask->index) : NULL;

  g_string_append_printf (out, "<<offer%s>>%s", ts_option_stays (option) ? " \"stays\"" : "",
                          label);
  if (asked)
    g_string_append_printf (out, "<<ask \"%s\">>", asked);
  if (option->set)
    ts_twee_append_sets (self, g_string_append (out, "<<changes>>"), option->set);
  if (*reply)
    g_string_append_printf (out, "<<reply>>%s", reply);
  if (!ts_option_stays (option))
    put_branches (self, g_string_append (out, "<<onward>>"), &option->branches);
  g_string_append (out, "<</offer>>");
}

static void
put_locked (GString *out, const char *label, const char *reason)
{
  g_string_append_printf (out, TS_TWEE_LOCKED "%s <small>%s</small></span>", label, reason);
}

/* All but its guard. */
static void
put_option (const TsTwee *self, GString *out, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *label = ts_twee_write_label (self, node, index);
  g_autofree char *condition = ts_twee_write_condition (self, option->condition);
  g_autofree char *reason = ts_twee_write_markup (self, &option->locked, TRUE);
  g_autofree char *fault = ts_twee_write_words (option->fault);

  if (condition)
    g_string_append_printf (out, "<<if %s>>", condition);
  if (option->fault)
    put_locked (out, label, fault);
  else
    put_choice (self, out, option, label);
  if (condition && option->locked.written)
    put_locked (g_string_append (out, "<<else>>"), label, reason);
  g_string_append (out, condition ? "<</if>>" : "");
}

static char *
name_shared_part (const TsOption *option)
{
  return g_strconcat ("choice ", option->key, NULL);
}

/* One of the story's is written only once, unless it takes its label from each passage's prompt. */
static void
put_offer (const TsTwee *self, GString *out, const TsNode *node, guint index)
{
  const TsOption *option = &node->options[index];
  g_autofree char *guard = ts_twee_write_condition (self, option->guard);
  g_autofree char *everywhere = ts_twee_quote (ts_twee_get_name (self, TS_TWEE_EVERYWHERE));
  g_autofree char *part = name_shared_part (option);
  g_autofree char *quoted = ts_twee_quote_text (part);

  if (guard)
    g_string_append_printf (out, "<<if %s>>", guard);
  if (index >= node->n_own_options && (ts_twee_has_label (option) || !node->prompt.written))
    g_string_append_printf (out, "<<borrow %s %s>>", everywhere, quoted);
  else
    put_option (self, out, node, index);
  g_string_append (out, guard ? "<</if>>\n" : "\n");
}

void
ts_twee_put_parts (const TsTwee *self, GString *out, const TsNode *node)
{
  g_autoptr (GString) entering = g_string_new (NULL), choices = g_string_new (NULL);
  g_autofree char *picture = ts_twee_write_picture (node);
  g_autofree char *fault = node->fault ? ts_twee_quote_text (node->fault) : NULL;

  if (fault)
    g_string_append_printf (entering, "<<halt %s>>", fault);
  else
    {
      ts_twee_append_sets (self, entering, node->set);
      put_branches (self, entering, &node->diverts);
    }
  for (guint i = 0; i < node->n_options && !fault; i++)
    put_offer (self, choices, node, i);

  put_part (out, "enter", entering->str);
  put_part (out, "picture", picture);
  put_text_part (self, out, "text", &node->text);
  put_text_part (self, out, "prompt", &node->prompt);
  put_part (out, "choices", choices->str);
}

void
ts_twee_put_everywhere (const TsTwee *self, GString *out)
{
  const TsNode *node = ts_story_get_everywhere (self->story);
  g_autoptr (GString) body = g_string_new (NULL);

  put_text_part (self, out, "status", &node->text);
  put_branches (self, body, &node->diverts);
  put_part (out, "divert", body->str);
  for (guint i = 0; i < node->n_options; i++)
    {
      g_autofree char *part = name_shared_part (&node->options[i]);

      put_option (self, g_string_truncate (body, 0), node, i);
      put_part (out, part, body->str);
    }
}

void
ts_twee_put_script (const TsTwee *self, GString *out)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *styles = ts_web_load ("parts.css sugarcube.css");
  g_autofree char *script = ts_web_load (
      "dice.js texts.js collections.js answers.js notices.js parts.js sugarcube-play.js sugarcube.js");

  ts_json_put_string (builder, "everywhere", ts_twee_get_name (self, TS_TWEE_EVERYWHERE));
  ts_json_begin_array (builder, "slots");
  for (guint i = 0; i < ts_variables_count (ts_story_get_variables (self->story)); i++)
    {
      g_autofree char *name = ts_twee_name_variable (self, i);

      json_builder_add_string_value (builder, name);
    }
  json_builder_end_array (builder);
  ts_story_trees_put_variables (builder, self->story);
  ts_web_put_words (builder);

  g_string_append_printf (out, "\n:: %s [stylesheet]\n%s\n:: %s [script]\nsetup.story = ",
                          ts_twee_get_name (self, TS_TWEE_STYLES), styles,
                          ts_twee_get_name (self, TS_TWEE_SCRIPT));
  ts_web_append_json (out, builder);
  g_string_append_printf (g_string_truncate (out, out->len - 1), ";\n\n%s", script);
}

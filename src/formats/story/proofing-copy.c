#include "formats/story/proofing-copy.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "formats/markdown.h"
#include "formats/story/story-file.h"
#include "story/edit/prose.h"
#include "story/lengths.h"
#include "story/look.h"

#define TAG '\003' /* stands for a tag while emphasis is worked out */

typedef struct
{
  TsStory *story;
  gboolean is_markdown;
  GString *out;
  GPtrArray *others; /* texts that only variables hold, each once */
  GHashTable *known;
} Proof;

typedef struct
{
  char *name; /* empty for the passages that have no chapter */
  GString *passages;
  guint64 n_words;
} Chapter;

/* The words of a text, with TAG for each run of tags. tags gains those as they are written. */
static TsStyled
take_out_tags (const TsStory *story, const char *written, GPtrArray *tags)
{
  g_autoptr (GArray) runs = ts_divide_text (story, written);
  g_autoptr (GArray) stars = g_array_new (FALSE, FALSE, sizeof (guint));
  GString *words = g_string_new (NULL);

  for (TS_EACH (const TsRun, run, runs))
    {
      gboolean is_tag = run->kind >= TS_RUN_TAG;

      if (is_tag && (words->len == 0 || words->str[words->len - 1] != TAG))
        {
          g_string_append_c (words, TAG);
          g_ptr_array_add (tags, g_string_new (NULL));
        }
      for (gsize i = run->start + (run->kind == TS_RUN_ESCAPE); i < run->end; i++)
        {
          guint offset = words->len;
          gboolean is_blank = g_ascii_iscntrl (written[i]) && (is_tag || written[i] != '\n');

          if (run->kind == TS_RUN_STARS)
            g_array_append_val (stars, offset);
          g_string_append_c (is_tag ? tags->pdata[tags->len - 1] : words,
                             is_blank ? ' ' : written[i]);
        }
    }
  return ts_styled_from_stars (g_string_free (words, FALSE), stars);
}

static void
put_plain (const Proof *self, const char *text)
{
  g_autofree char *line = ts_words_shorten (text, G_MAXUINT);

  if (self->is_markdown)
    ts_markdown_append_plain (self->out, line, "");
  else
    g_string_append (self->out, line);
}

static void
put_tag (const Proof *self, const GString *tag)
{
  if (self->is_markdown && !strchr (tag->str, '`'))
    g_string_append_printf (self->out, "`%s`", tag->str);
  else if (self->is_markdown)
    ts_markdown_append_plain (self->out, tag->str, "");
  else
    g_string_append (self->out, tag->str);
}

static void
change_style (const Proof *self, TsStyle *style, TsStyle wanted)
{
  g_string_append (self->out, (*style ^ wanted) & TS_STYLE_BOLD ? "**" : "");
  g_string_append (self->out, (*style ^ wanted) & TS_STYLE_ITALIC ? "*" : "");
  *style = wanted;
}

static void
free_tag (gpointer tag)
{
  g_string_free (tag, TRUE);
}

/* Each line after the first begins with indent. */
static void
put_text (const Proof *self, const char *written, const char *indent)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (written));
  g_autoptr (GPtrArray) tags = g_ptr_array_new_with_free_func (free_tag);
  g_auto (TsStyled) styled = take_out_tags (self->story, trimmed, tags);
  g_autofree guint8 *styles = g_malloc0 (strlen (styled.text) + 1);
  const char *line = styled.text;
  TsStyle style = 0;
  guint n_tags = 0;

  for (guint i = 0; styled.stretches && i < styled.stretches->len; i++)
    {
      const TsStretch *stretch = &g_array_index (styled.stretches, TsStretch, i);

      memset (styles + stretch->start, (int) stretch->style, stretch->end - stretch->start);
    }
  for (const char *p = line; *p; p++)
    {
      change_style (self, &style, styles[p - styled.text]);
      if (*p == '\n')
        {
          gsize gap = strspn (p, " \n");

          g_string_append_printf (self->out, "%s\n%s",
                                  memchr (p + 1, '\n', gap - 1) ? "\n"
                                  : self->is_markdown           ? "  "
                                                                : "",
                                  indent);
          line = p + gap;
          p = line - 1;
        }
      else if (*p == TAG)
        put_tag (self, tags->pdata[n_tags++]);
      else if (self->is_markdown)
        ts_markdown_append_byte (self->out, line, p);
      else
        g_string_append_c (self->out, *p);
    }
  change_style (self, &style, 0);
}

static gboolean
has_words (const char *text)
{
  return text && text[strspn (text, " \t\r\n")];
}

/* label may be NULL. */
static void
put_paragraphs (const Proof *self, const char *label, const char *written, const char *indent)
{
  if (!has_words (written))
    return;

  g_string_append_printf (self->out, "%s%s%s", indent, label ? label : "", label ? " " : "");
  put_text (self, written, indent);
  g_string_append (self->out, "\n\n");
}

static void
put_line (const Proof *self, const char *label, const char *text)
{
  if (!has_words (text))
    return;

  g_string_append_printf (self->out, "%s%s", label ? label : "", label ? " " : "");
  put_plain (self, text);
  g_string_append (self->out, "\n\n");
}

/* level is from 1 to 3. */
static void
put_heading (const Proof *self, guint level, const char *text)
{
  if (self->is_markdown)
    g_string_append_printf (self->out, "%.*s ", (int) level, "###");
  else
    g_string_append_printf (self->out, "\n%.*s ", (int) (8 - 2 * level),
                            level < 3 ? "======" : "--");
  put_line (self, NULL, text);
}

static char *
describe_words (guint64 n)
{
  g_autofree char *number = ts_words_number (n);

  return g_strdup_printf (ngettext ("%s word", "%s words", n), number);
}

static void
put_counted_heading (const Proof *self, guint level, const char *name, guint64 n_words)
{
  g_autofree char *words = describe_words (n_words);
  g_autofree char *text = g_strdup_printf ("%s (%s)", name, words);

  put_heading (self, level, text);
}

static void
note_value (const Proof *self, TsValue value)
{
  TsValuePool *pool = ts_story_get_pool (self->story);
  const TsValue *texts = &value;
  guint n = ts_value_get_type (value) == TS_TYPE_TEXT;

  if (ts_value_get_type (value) == TS_TYPE_LIST)
    texts = ts_value_get_items (value, pool, &n);
  for (guint i = 0; i < n; i++)
    if (g_hash_table_add (self->known, (gpointer) ts_value_get_text (texts[i], pool)))
      g_ptr_array_add (self->others, (gpointer) ts_value_get_text (texts[i], pool));
}

static void
note_expr (const Proof *self, const TsExpr *expr)
{
  if (expr->kind == TS_EXPR_CONSTANT)
    note_value (self, expr->value);
  for (const TsExpr *operand = expr->first; operand; operand = operand->next)
    if (ts_type_is_pooled (operand->type))
      note_expr (self, operand);
}

static void
note_set (const Proof *self, const TsAssignment *first)
{
  for (const TsAssignment *each = first; each; each = each->next)
    if (each->then)
      note_set (self, each->then);
    else if (ts_type_is_pooled (each->value->type))
      note_expr (self, each->value);
}

static void
put_targets (const Proof *self, const TsBranches *branches, const char *before)
{
  for (TS_EACH_BRANCH (branch, branches))
    if (branch->kind <= TS_BRANCH_CALL)
      {
        g_string_append (self->out, branch == branches->items ? before : ", ");
        put_plain (self, branch->target == TS_NO_NODE
                             ? "?"
                             : ts_story_get_id (self->story, branch->target));
      }
}

static void
put_option (const Proof *self, const TsOption *option)
{
  g_string_append (self->out, "- ");
  if (has_words (option->text.written))
    put_text (self, option->text.written, "  ");
  else
    put_plain (self, option->key);
  put_targets (self, &option->branches, " → ");
  g_string_append (self->out, "\n\n");
  put_paragraphs (self, _ ("While locked:"), option->locked.written, "  ");
  put_paragraphs (self, NULL, option->reply.written, "  ");
  note_set (self, option->set);
}

static void
put_node (const Proof *self, const TsNode *node)
{
  put_line (self, _ ("Picture:"), node->image_alt);
  put_paragraphs (self, node->id ? NULL : _ ("Status line:"), node->text.written, "");
  put_paragraphs (self, NULL, node->prompt.written, "");
  note_set (self, node->set);
  put_targets (self, &node->diverts, "→ ");
  g_string_append (self->out, node->diverts.n > 0 ? "\n\n" : "");
  for (guint i = 0; i < node->n_own_options; i++)
    put_option (self, &node->options[i]);
}

static void
chapter_free (Chapter *self)
{
  g_free (self->name);
  g_string_free (self->passages, TRUE);
  g_free (self);
}

/* In the order of their first passages. */
static GPtrArray *
write_chapters (const Proof *self)
{
  GPtrArray *chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) chapter_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < ts_story_count_nodes (self->story); i++)
    {
      g_autoptr (TsNode) node = ts_node_new (self->story, i, NULL);
      g_autofree char *name = has_words (node->title)
                                  ? g_strdup_printf ("%s: %s", node->id, node->title)
                                  : g_strdup (node->id);
      Chapter *chapter = g_hash_table_lookup (by_name, node->chapter ? node->chapter : "");
      guint n_words = ts_node_count_words (node, self->story);
      Proof inner = *self;

      if (!chapter)
        {
          chapter =
              TS_NEW (Chapter, g_strdup (node->chapter ? node->chapter : ""), g_string_new (NULL));
          g_ptr_array_add (chapters, chapter);
          g_hash_table_insert (by_name, chapter->name, chapter);
        }
      chapter->n_words += n_words;
      inner.out = chapter->passages;
      put_counted_heading (&inner, 3, name, n_words);
      put_node (&inner, node);
    }
  return chapters;
}

static void
put_variables (const Proof *self)
{
  const TsVariables *variables = ts_story_get_variables (self->story);
  gboolean has_heading = FALSE;

  for (guint i = 0; i < ts_variables_count (variables); i++)
    {
      if (ts_variables_get (variables, i)->label)
        g_ptr_array_add (self->others, ts_variables_get (variables, i)->label);
      note_value (self, ts_variables_get (variables, i)->initial);
    }
  for (TS_EACH_POINTER (const char, text, self->others))
    if (has_words (text))
      {
        if (!has_heading)
          put_heading (self, 2, _ ("Items, Labels and Other Words"));
        has_heading = TRUE;
        put_line (self, "-", text);
      }
}

static void
put_front (const Proof *self, const TsStoryFile *file, guint64 n_words)
{
  guint n_passages = ts_story_count_nodes (self->story);
  const char *blurb = ts_story_get_look (self->story)->blurb;
  g_auto (GStrv) paragraphs = g_strsplit (blurb ? blurb : "", "\n\n", -1);
  g_autofree char *title = ts_story_file_dup_public_title (file);
  g_autofree char *words = describe_words (n_words);
  g_autofree char *size = g_strdup_printf (
      ngettext ("%u passage, %s", "%u passages, %s", n_passages), n_passages, words);

  put_heading (self, 1, title);
  put_line (self, NULL, ts_story_get_author (self->story));
  put_line (self, NULL, size);
  for (GStrv paragraph = paragraphs; *paragraph; paragraph++)
    put_line (self, NULL, *paragraph);
}

static GBytes *
write_proof (const TsStoryFile *file, gboolean is_markdown)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  Proof self = { file->story, is_markdown, g_string_new (NULL), others, known };
  g_autoptr (GPtrArray) chapters = write_chapters (&self);
  g_autoptr (TsNode) everywhere = ts_node_new_everywhere (file->story, NULL);
  guint64 n_words = ts_node_count_words (everywhere, file->story);

  for (TS_EACH_POINTER (const Chapter, chapter, chapters))
    n_words += chapter->n_words;
  put_front (&self, file, n_words);
  for (TS_EACH_POINTER (const Chapter, chapter, chapters))
    {
      if (*chapter->name || chapters->len > 1)
        put_counted_heading (&self, 2, *chapter->name ? chapter->name : _ ("In No Chapter"),
                             chapter->n_words);
      g_string_append (self.out, chapter->passages->str);
    }
  if (everywhere->n_options > 0 || has_words (everywhere->text.written))
    {
      put_counted_heading (&self, 2, _ ("In Every Passage"),
                           ts_node_count_words (everywhere, file->story));
      put_node (&self, everywhere);
    }
  put_variables (&self);

  g_strstrip (self.out->str);
  g_string_truncate (self.out, strlen (self.out->str));
  return g_string_free_to_bytes (g_string_append_c (self.out, '\n'));
}

GBytes *
ts_story_export_proof_text (gconstpointer story_file, const TsExportOptions *options)
{
  return write_proof (story_file, FALSE);
}

GBytes *
ts_story_export_proof_markdown (gconstpointer story_file, const TsExportOptions *options)
{
  return write_proof (story_file, TRUE);
}

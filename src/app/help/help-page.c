#include "app/help/help-page.h"

#include <glib/gi18n.h>

#include "app/help/markdown.h"
#include "app/widgets/writing-system.h"

static GPtrArray *
read_page (const char *name)
{
  g_autofree char *path = g_strconcat (TS_HELP_PAGES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes ? ts_markdown_parse (g_bytes_get_data (bytes, NULL)) : NULL;
}

char *
ts_help_page_dup_title (const char *name)
{
  g_autoptr (GPtrArray) blocks = read_page (name);

  return blocks ? g_strdup (((TsBlock *) blocks->pdata[0])->text->str) : NULL;
}

static gboolean
can_follow (const char *target)
{
  g_autofree char *path =
      g_strdup_printf (TS_HELP_PAGES "%.*s", (int) strcspn (target, "#"), target);

  return *target == '#' ||
         g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

static gboolean
on_link (GtkWidget *label, const char *target)
{
  return gtk_widget_activate_action (label, "help.open", "s", target);
}

static GtkWidget *
make_label (GtkAccessibleRole role, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);

  /* With no least width, GTK would measure every text at one letter to a line. */
  gtk_label_set_width_chars (GTK_LABEL (label), 16);
  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_text (const char *text, GtkAccessibleRole role, const char *style)
{
  g_autofree char *markup = ts_markdown_to_markup (text, can_follow);
  GtkWidget *label = make_label (role, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
make_prose (const char *text, const char *style)
{
  return make_text (text, GTK_ACCESSIBLE_ROLE_LABEL, style);
}

static GtkWidget *
make_box (GtkOrientation orientation, const char *style)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  gtk_widget_add_css_class (box, style);
  return box;
}

static GtkWidget *
make_heading (const TsBlock *block)
{
  const char *style = !block->mark[1] ? "title-1" : !block->mark[2] ? "title-2" : "title-4";
  GtkWidget *label = make_text (block->text->str, GTK_ACCESSIBLE_ROLE_HEADING, style);
  g_autofree char *anchor = ts_markdown_to_anchor (block->text->str);

  gtk_widget_set_name (label, anchor);
  return label;
}

static GtkWidget *
make_item (const TsBlock *block)
{
  GtkWidget *box = make_box (GTK_ORIENTATION_HORIZONTAL, "item");

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", block->mark, "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), make_prose (block->text->str, "text"));
  return box;
}

static void
on_copy (GtkWidget *label)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (label), gtk_label_get_text (GTK_LABEL (label)));
  gtk_widget_activate_action (label, "help.copied", NULL);
}

static GtkWidget *
make_code (const TsBlock *block)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<span insert_hyphens='false'>%s</span>", block->text->str);
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *label = make_label (GTK_ACCESSIBLE_ROLE_LABEL, "monospace");
  GtkWidget *copy = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame",
                                  FALSE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                  "tooltip-text", _ ("Copy the Example"), NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_accessible_update_property (GTK_ACCESSIBLE (copy), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Copy the Example"), -1);
  g_signal_connect_object (copy, "clicked", G_CALLBACK (on_copy), label, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (overlay, "example");
  gtk_overlay_set_child (GTK_OVERLAY (overlay), label);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), copy);
  return overlay;
}

/* A row's cells stand under each other, so that a table reads at any width. */
static GtkWidget *
make_table (const TsBlock *block)
{
  GtkWidget *table = make_box (GTK_ORIENTATION_VERTICAL, "card");
  g_auto (GStrv) rows = g_strsplit (block->text->str, "\n", 0);
  g_auto (GStrv) heads = ts_markdown_split_row (rows[0]);
  guint n_columns = g_strv_length (heads);

  for (char **row = rows + 1; *row; row++)
    {
      g_auto (GStrv) cells = ts_markdown_split_row (*row);
      GtkWidget *box = make_box (GTK_ORIENTATION_VERTICAL, "entry");

      for (guint i = 0; i < n_columns && cells[i]; i++)
        {
          gboolean needs_head = i > 0 && n_columns > 2 && *heads[i];
          g_autofree char *text =
              needs_head ? g_strdup_printf ("*%s:* %s", heads[i], cells[i]) : g_strdup (cells[i]);

          if (*cells[i])
            gtk_box_append (GTK_BOX (box), make_prose (text, i == 0 ? "heading" : "text"));
        }
      gtk_box_append (GTK_BOX (table), box);
    }
  return table;
}

static GtkWidget *
make_block (const TsBlock *block)
{
  switch (block->kind)
    {
    case TS_BLOCK_HEADING:
      return make_heading (block);
    case TS_BLOCK_ITEM:
      return make_item (block);
    case TS_BLOCK_CODE:
      return make_code (block);
    case TS_BLOCK_TABLE:
      return make_table (block);
    case TS_BLOCK_QUOTE:
      return make_prose (block->text->str, "quote");
    default:
      return make_prose (block->text->str, "text");
    }
}

GtkWidget *
ts_help_page_new (const char *name)
{
  static const char *const for_developers[] = { "For developers", "How it is made", NULL };
  g_autoptr (GPtrArray) blocks = read_page (name);
  gboolean is_for_users = TRUE;
  GtkWidget *page;

  if (!blocks)
    return NULL;

  page = make_box (GTK_ORIENTATION_VERTICAL, "help-page");
  for (guint i = 0; i < blocks->len; i++)
    {
      const TsBlock *block = blocks->pdata[i];

      if (block->kind == TS_BLOCK_HEADING && strlen (block->mark) <= 2)
        is_for_users = !g_strv_contains (for_developers, block->text->str);
      if (is_for_users)
        gtk_box_append (GTK_BOX (page), make_block (block));
    }

  /* The manual is in English, whichever way the windows run. */
  ts_writing_set_direction (page, GTK_TEXT_DIR_LTR);
  return page;
}

GtkWidget *
ts_help_page_find (GtkWidget *page, const char *anchor)
{
  GtkWidget *child = gtk_widget_get_first_child (page);

  while (child && !g_str_equal (gtk_widget_get_name (child), anchor))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

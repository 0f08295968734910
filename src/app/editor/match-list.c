#include "app/editor/match-list.h"

#include <glib/gi18n.h>

#include "app/widgets/access.h"
#include "app/widgets/template.h"

#define CHARS_BEFORE 28
#define CHARS_AFTER 44

struct _TsMatchList
{
  AdwBin parent_instance;

  GtkStringList *rows; /* an empty text for each match */

  TsStory *story;
  GArray *matches;
  gboolean *unticked; /* NULL if there are no ticks */
  char *replacement;
  GPtrArray *bound; /* the GtkListItems that show a match */
};

G_DEFINE_FINAL_TYPE (TsMatchList, ts_match_list, ADW_TYPE_BIN)

static char *
describe (TsMatchList *self, const TsMatch *match)
{
  g_autofree char *place = NULL;

  if (match->kind == TS_MATCH_NAME)
    return g_strdup (match->name_kind == TS_NAME_PASSAGE    ? _ ("A passage’s name, everywhere")
                     : match->name_kind == TS_NAME_VARIABLE ? _ ("A variable’s name, everywhere")
                                                            : _ ("An item’s name, everywhere"));

  place = ts_address_describe (&match->address, self->story);
  if (match->kind != TS_MATCH_USE)
    return g_strdup_printf (_ ("In %s"), place);
  return match->is_set ? g_strdup_printf (_ ("Set in %s"), place)
                       : g_strdup_printf (_ ("Read in %s"), place);
}

/* So many characters from p, or fewer so as to end between words. */
static const char *
step (const char *text, const char *p, int n)
{
  const char *gap = NULL;

  for (int i = 0; i < ABS (n); i++)
    {
      if (n < 0 ? p == text : !*p)
        return p;
      p = n < 0 ? g_utf8_prev_char (p) : g_utf8_next_char (p);
      gap = g_ascii_isspace (*p) ? p + (n < 0) : gap;
    }
  return gap ? gap : p;
}

static void
append_part (GString *markup, const char *attributes, const char *start, const char *end)
{
  g_autofree char *escaped = g_markup_escape_text (start, end - start);

  g_string_append_printf (markup, "<span %s>%s</span>", attributes,
                          g_strdelimit (escaped, "\n\t", ' '));
}

static char *
quote_context (const TsMatch *match, const char *replacement)
{
  const char *start = match->text + match->start, *end = match->text + match->end;
  const char *first = step (match->text, start, -CHARS_BEFORE);
  const char *last = step (match->text, end, CHARS_AFTER);
  const char *marked = "weight='bold' background='#f6d32d' bgalpha='40%'";
  GString *markup = g_string_new (first > match->text ? "…" : "");

  append_part (markup, "", first, start);
  append_part (markup, replacement ? "strikethrough='true' alpha='70%'" : marked, start, end);
  if (replacement)
    append_part (markup, marked, replacement, replacement + strlen (replacement));
  append_part (markup, "", end, last);
  return g_string_free (g_string_append (markup, *last ? "…" : ""), FALSE);
}

static void
fill_row (TsMatchList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  const TsMatch *match = &g_array_index (self->matches, TsMatch, position);
  GtkWidget *tick = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *place = gtk_widget_get_first_child (gtk_widget_get_next_sibling (tick));
  GtkLabel *context = GTK_LABEL (gtk_widget_get_next_sibling (place));
  gboolean is_ticked = self->unticked && !self->unticked[position];
  g_autofree char *where = describe (self, match);
  g_autofree char *markup = quote_context (match, is_ticked ? self->replacement : NULL);
  g_autofree char *name = NULL;

  gtk_widget_set_visible (tick, self->unticked != NULL);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), is_ticked);
  gtk_label_set_text (GTK_LABEL (place), where);
  gtk_label_set_markup (context, markup);

  name = g_strjoin (": ", where, gtk_label_get_text (context), NULL);
  ts_access_set_name (tick, name);
  if (gtk_widget_get_parent (gtk_list_item_get_child (item)))
    ts_access_set_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), name);
}

static void
fill_rows (TsMatchList *self)
{
  for (TS_EACH_POINTER (GtkListItem, item, self->bound))
    fill_row (self, item);
}

static void
on_activate (TsMatchList *self, guint position)
{
  if (!self->unticked)
    {
      g_signal_emit_by_name (self, "picked", &g_array_index (self->matches, TsMatch, position));
      return;
    }

  self->unticked[position] = !self->unticked[position];
  fill_rows (self);
  g_signal_emit_by_name (self, "toggled");
}

static void
on_setup (TsMatchList *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) ui = ts_ui_load ("editor/match-row.ui");

  gtk_list_item_set_child (item, ts_ui_get (ui, "row"));
}

static void
on_bind (TsMatchList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill_row (self, item);
}

static void
on_unbind (TsMatchList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
forget (TsMatchList *self)
{
  g_clear_pointer (&self->matches, g_array_unref);
  g_clear_pointer (&self->story, ts_story_unref);
  g_clear_pointer (&self->unticked, g_free);
}

void
ts_match_list_show (TsMatchList *self, TsStory *story, GArray *matches, gboolean has_ticks)
{
  g_autofree const char **texts = g_new0 (const char *, matches->len + 1);

  gtk_string_list_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                          NULL);
  forget (self);
  self->story = ts_story_ref (story);
  self->matches = g_array_ref (matches);
  self->unticked = has_ticks ? g_new0 (gboolean, matches->len + 1) : NULL;
  for (guint i = 0; i < matches->len; i++)
    texts[i] = "";
  gtk_string_list_splice (self->rows, 0, 0, texts);
}

void
ts_match_list_set_replacement (TsMatchList *self, const char *words)
{
  g_free (self->replacement);
  self->replacement = *words ? g_strdup (words) : NULL;
  fill_rows (self);
}

GPtrArray *
ts_match_list_dup_ticked (TsMatchList *self)
{
  GPtrArray *ticked = g_ptr_array_new ();

  for (guint i = 0; self->unticked && i < self->matches->len; i++)
    if (!self->unticked[i])
      g_ptr_array_add (ticked, &g_array_index (self->matches, TsMatch, i));
  return ticked;
}

static void
ts_match_list_finalize (GObject *object)
{
  TsMatchList *self = TS_MATCH_LIST (object);

  forget (self);
  g_free (self->replacement);
  g_ptr_array_unref (self->bound);
  G_OBJECT_CLASS (ts_match_list_parent_class)->finalize (object);
}

static void
ts_match_list_class_init (TsMatchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_match_list_finalize;
  ts_signal_new (klass, "picked", 1, G_TYPE_POINTER);
  ts_signal_new (klass, "toggled", 0);

  TS_TEMPLATE_SET (klass, "editor/match-list.ui");
  TS_TEMPLATE_CHILDREN (klass, TsMatchList, rows);
  TS_TEMPLATE_CALLBACKS (klass, on_setup, on_bind, on_unbind, on_activate);
}

static void
ts_match_list_init (TsMatchList *self)
{
  self->bound = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "app/editor/phrase-button.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"

#define MAX_KNOWN 100
#define N_COLUMNS 3

struct _TsPhraseButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkGrid *kinds;
  GtkLabel *help;
  GtkGrid *blanks; /* a caption and an entry in each row */
  GtkLabel *known_caption;
  GtkWidget *known_scroller;
  GtkListBox *known;
  GtkLabel *error;

  TsEditorState *state;
  TsSyntax syntax;
  const TsPhraseTaker *taker;
  gpointer widget;
  gboolean is_branching;

  char *selection;
  const TsPhrase *phrase;
  const TsPhrase *wanted; /* when it next opens */
  guint blank;            /* that the list is for */
  GPtrArray *names;       /* that would fill it */
};

G_DEFINE_FINAL_TYPE (TsPhraseButton, ts_phrase_button, GTK_TYPE_BOX)

static gpointer
get_entry (TsPhraseButton *self, guint blank)
{
  return gtk_grid_get_child_at (self->blanks, 1, (int) blank);
}

static void
show_known (TsPhraseButton *self)
{
  g_autofree char *typed =
      g_utf8_casefold (gtk_editable_get_text (get_entry (self, self->blank)), -1);
  guint n = 0;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->known, 0));)
    gtk_list_box_remove (self->known, GTK_WIDGET (row));
  for (guint i = 0; self->names && i < self->names->len && n < MAX_KNOWN; i++)
    {
      g_autofree char *folded = g_utf8_casefold (self->names->pdata[i], -1);
      GtkWidget *label;

      if (!strstr (folded, typed))
        continue;

      label =
          g_object_new (GTK_TYPE_LABEL, "label", self->names->pdata[i], "xalign", 0.0F, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 24, "single-line-mode", TRUE,
                        "height-request", 24, "margin-start", 6, NULL);
      gtk_list_box_append (self->known, label);
      ts_access_name_row (label);
      n++;
    }
}

/* The list keeps its size while it is filtered, so that the popover does not jump about. */
static void
list_for (TsPhraseButton *self, guint blank, gboolean even_if_empty)
{
  g_autoptr (GPtrArray) names = ts_blank_list_known (self->phrase->blanks[blank].kind,
                                                     ts_editor_state_get_story (self->state));
  g_autofree char *caption =
      g_strdup_printf (_ ("Pick for “%s”"), _ (self->phrase->blanks[blank].caption));

  if (names->len == 0 && !even_if_empty)
    return;

  g_clear_pointer (&self->names, g_ptr_array_unref);
  self->names = g_steal_pointer (&names);
  self->blank = blank;
  ts_label_show_line (self->known_caption, self->names->len > 0 ? caption : NULL);
  gtk_widget_set_visible (self->known_scroller, self->names->len > 0);
  gtk_widget_set_size_request (self->known_scroller, -1, 28 * (int) MIN (self->names->len, 4));
  show_known (self);
}

static void
on_blank_entered (TsPhraseButton *self, GtkEventController *focus)
{
  for (guint i = 0; i < TS_MAX_BLANKS; i++)
    if (get_entry (self, i) == gtk_event_controller_get_widget (focus) && i != self->blank)
      list_for (self, i, FALSE);
}

static void
on_blank_changed (TsPhraseButton *self, GtkWidget *entry)
{
  if (entry == get_entry (self, self->blank))
    show_known (self);
}

static void
show_blank (TsPhraseButton *self, guint index)
{
  const TsBlank *blank = &self->phrase->blanks[index];
  GtkWidget *caption = gtk_grid_get_child_at (self->blanks, 0, (int) index);
  gpointer entry = get_entry (self, index);
  const char *selection = blank->kind == TS_BLANK_PROSE ? self->selection : NULL;

  gtk_widget_set_visible (caption, blank->kind != TS_BLANK_NONE);
  gtk_widget_set_visible (entry, blank->kind != TS_BLANK_NONE);
  gtk_editable_set_text (entry, selection ? selection : blank->preset ? _ (blank->preset) : "");
  if (blank->kind == TS_BLANK_NONE)
    return;

  gtk_label_set_text (GTK_LABEL (caption), _ (blank->caption));
  ts_access_set_name (entry, _ (blank->caption));
  gtk_entry_set_placeholder_text (entry, blank->example ? _ (blank->example) : "");
}

static void
show_phrase (TsPhraseButton *self, const TsPhrase *phrase)
{
  self->phrase = phrase;
  gtk_label_set_text (self->help, _ (phrase->help));
  ts_label_show_line (self->error, NULL);
  for (guint i = 0; i < TS_MAX_BLANKS; i++)
    show_blank (self, i);

  list_for (self, phrase->blanks[0].kind == TS_BLANK_DICE ? 1 : 0, TRUE);
  gtk_widget_grab_focus (get_entry (self, 0));
}

static void
on_kind_toggled (TsPhraseButton *self, GtkToggleButton *toggle)
{
  if (gtk_toggle_button_get_active (toggle))
    show_phrase (self, g_object_get_data (G_OBJECT (toggle), "phrase"));
}

static void show_kinds (TsPhraseButton *self, TsSyntax syntax, const TsPhrase *active);

static void
on_only_if (TsPhraseButton *self)
{
  gtk_widget_grab_focus (get_entry (self, 0));
  show_kinds (self, TS_SYNTAX_CONDITION, NULL);
}

static GtkWidget *
add_kind (TsPhraseButton *self, GType type, const char *text, guint place)
{
  GtkWidget *button =
      g_object_new (type, "label", text, "use-underline", TRUE, "has-frame", FALSE, NULL);

  gtk_grid_attach (self->kinds, button, (int) (place % N_COLUMNS), (int) (place / N_COLUMNS), 1, 1);
  return button;
}

/* active is NULL for the first. */
static void
show_kinds (TsPhraseButton *self, TsSyntax syntax, const TsPhrase *active)
{
  GtkWidget *group = NULL;
  guint n = 0;

  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->kinds)));)
    gtk_grid_remove (self->kinds, old);

  for (const TsPhrase *phrase = ts_phrases; phrase->name; phrase++)
    if (phrase->syntax == syntax && (!phrase->branch || self->is_branching))
      {
        GtkWidget *toggle = add_kind (self, GTK_TYPE_TOGGLE_BUTTON, _ (phrase->label), n++);

        active = active ? active : phrase;
        g_object_set (toggle, "group", group, "active", phrase == active, NULL);
        g_object_set_data (G_OBJECT (toggle), "phrase", (gpointer) phrase);
        g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_kind_toggled), self);
        group = toggle;
      }
  if (syntax != TS_SYNTAX_CONDITION)
    g_signal_connect_swapped (add_kind (self, GTK_TYPE_BUTTON, _ ("Only _If…"), n), "clicked",
                              G_CALLBACK (on_only_if), self);
  if (active)
    show_phrase (self, active);
}

static void
on_add (TsPhraseButton *button)
{
  g_autoptr (TsPhraseButton) self = g_object_ref (button);
  TsFilledPhrase filled = { self->phrase };
  g_autofree char *refusal = NULL;

  for (guint i = 0; i < TS_MAX_BLANKS; i++)
    filled.words[i] = gtk_editable_get_text (get_entry (self, i));
  refusal = self->taker->add (self->widget, &filled);
  ts_label_show_line (self->error, refusal);
  if (refusal)
    {
      ts_compat_announce (GTK_WIDGET (self), refusal);
      return;
    }

  gtk_menu_button_popdown (self->button);
  self->taker->added (self->widget, filled.phrase);
}

/* An item is all that its phrase needs, and so is a phrase's only blank. */
static void
on_known_activated (TsPhraseButton *self, GtkListBoxRow *row)
{
  g_autofree char *name =
      g_strdup (gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
  gboolean is_complete = self->phrase->blanks[self->blank].kind == TS_BLANK_ITEM ||
                         self->phrase->blanks[1].kind == TS_BLANK_NONE;
  gpointer entry = get_entry (self, self->blank);

  gtk_entry_grab_focus_without_selecting (entry);
  gtk_editable_set_text (entry, name);
  gtk_editable_set_position (entry, -1);
  if (is_complete)
    on_add (self);
}

static void
add_blank (TsPhraseButton *self, int row)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8,
                                   "max-width-chars", 14, "enable-undo", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_grid_attach (self->blanks, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, NULL), 0, row, 1, 1);
  gtk_grid_attach (self->blanks, entry, 1, row, 1, 1);
  gtk_widget_add_controller (entry, focus);
  ts_signal_connect (focus, "enter", on_blank_entered, self);
  ts_signal_connect (entry, "changed", on_blank_changed, self);
  ts_signal_connect (entry, "activate", on_add, self);
}

static void
on_popup (GtkMenuButton *button, gpointer data)
{
  TsPhraseButton *self = data;

  g_free (self->selection);
  self->selection = self->taker->begin ? self->taker->begin (self->widget) : NULL;
  for (int i = 0; i < TS_MAX_BLANKS; i++)
    if (!get_entry (self, i))
      add_blank (self, i);
  show_kinds (self, self->syntax, g_steal_pointer (&self->wanted));
}

static void
on_shown (TsPhraseButton *self)
{
  gtk_widget_grab_focus (get_entry (self, 0));
}

/* A popover cannot point at what has not yet been scrolled into view. */
static gboolean
open_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsPhraseButton *self = TS_PHRASE_BUTTON (widget);
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (!self->wanted || !gtk_widget_get_mapped (widget))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (widget) == 0 || !gtk_widget_compute_bounds (widget, view, &bounds))
    return G_SOURCE_CONTINUE;
  if (bounds.origin.y < 0 || bounds.origin.y > (float) gtk_widget_get_height (view))
    {
      ts_reveal_soon (widget);
      return G_SOURCE_CONTINUE;
    }

  gtk_menu_button_popup (self->button);
  return G_SOURCE_REMOVE;
}

void
ts_phrase_button_offer (TsPhraseButton *self, const TsPhrase *phrase)
{
  self->wanted = phrase;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), open_when_placed, NULL, NULL);
}

void
ts_phrase_button_set_branching (TsPhraseButton *self, gboolean is_branching)
{
  self->is_branching = is_branching;
}

TsPhraseButton *
ts_phrase_button_new (TsEditorState *state, TsSyntax syntax, const TsPhraseTaker *taker,
                      gpointer widget)
{
  TsPhraseButton *self = g_object_new (TS_TYPE_PHRASE_BUTTON, NULL);
  const char *name = syntax == TS_SYNTAX_CONDITION ? _ ("Pick a Condition")
                     : syntax == TS_SYNTAX_EFFECTS ? _ ("Pick an Effect")
                                                   : _ ("Insert Text That Changes");

  self->state = g_object_ref (state);
  self->syntax = syntax;
  self->taker = taker;
  self->widget = widget;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), name);
  ts_access_set_name (self->button, name);
  return self;
}

static void
ts_phrase_button_finalize (GObject *object)
{
  g_clear_object (&TS_PHRASE_BUTTON (object)->state);
  g_clear_pointer (&TS_PHRASE_BUTTON (object)->names, g_ptr_array_unref);
  g_free (TS_PHRASE_BUTTON (object)->selection);
  G_OBJECT_CLASS (ts_phrase_button_parent_class)->finalize (object);
}

static void
ts_phrase_button_class_init (TsPhraseButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_phrase_button_finalize;
  TS_TEMPLATE_SET (klass, "editor/phrase-button.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPhraseButton, button, kinds, help, blanks, known_caption,
                        known_scroller, known, error);
  TS_TEMPLATE_CALLBACKS (klass, on_add, on_known_activated);
}

static void
ts_phrase_button_init (TsPhraseButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_popup, self, NULL);
  g_signal_connect_object (gtk_menu_button_get_popover (self->button), "show",
                           G_CALLBACK (on_shown), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

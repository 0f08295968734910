#include <glib/gi18n.h>

#include "app/editor/colouring.h"
#include "app/editor/field-private.h"
#include "app/editor/rule-row.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"
#include "story/edit/definitions.h"

#define LANGUAGE_SAMPLE_CHARS 200
#define LINE_HEIGHT 20
#define MAX_SHORT_LINES 4

TS_DEFINE_TEMPLATE_TYPE (TsField, ts_field, GTK_TYPE_BOX)

static void ts_field_build (TsField *self);

enum
{
  PROP_LABEL = 1,
  PROP_CAPTIONED,
  PROP_PLACEHOLDER,
  PROP_LINES,
  PROP_INSERTS,
  PROP_KEY,
};

static TsTyping
locate (TsField *self)
{
  return ts_editor_state_locate (self->state, self->kind, self->owner, self->key);
}

/* mend is the label of a button that puts it right, or NULL. */
static void
show_error (TsField *self, const char *message, const char *mend)
{
  ts_label_show_line (self->error, message);
  gtk_widget_set_visible (self->mend, mend != NULL);
  if (mend)
    {
      gtk_label_set_text (self->mend_label, mend);
      ts_access_set_name (self->mend, mend);
    }
  if (message && gtk_widget_get_focus_child (GTK_WIDGET (self)))
    ts_reveal_soon (GTK_WIDGET (self));
  (message && self->lines == 0 ? gtk_widget_add_css_class
                               : gtk_widget_remove_css_class) (self->input, "error");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message ? message : "", -1);
  ts_field_mark_soon (self);
}

TsSyntax
ts_field_get_syntax (TsField *self)
{
  return self->kind == TS_TYPING_MEMBER ? ts_key_get_syntax (self->key) : TS_SYNTAX_NONE;
}

static TsSlip
find_slip (TsField *self, const char *text)
{
  TsStory *story = ts_editor_state_get_story (self->state);

  if (self->kind == TS_TYPING_ASKED && *text && !ts_edit_find_variable (story, text))
    return (TsSlip){ .message = g_strdup (_ ("There is no variable to keep the answer in.")),
                     .unknown_variable = TRUE };
  return ts_edit_find_slip (story, ts_field_get_syntax (self), text);
}

static void
check (TsField *self, const char *text)
{
  g_auto (TsSlip) slip = find_slip (self, text);
  g_autofree char *name = ts_slip_dup_name (&slip, text);
  g_autofree char *create = name ? g_strdup_printf (_ ("Create Variable “%s”"), name) : NULL;

  show_error (self, slip.message, slip.needs_format ? _ ("Use the Newer Format") : create);
}

static void
on_mend (TsField *self)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);
  g_autofree char *text = ts_input_dup_text (self->input);
  TsAddress address = locate (self).address;

  if (self->kind == TS_TYPING_ASKED)
    ts_edit_ask_for (&edit, &address, text);
  ts_edit_add_unknown_variable (&edit, ts_field_get_syntax (self), text);
  ts_edit_raise_format_for (&edit, ts_field_get_syntax (self), text);

  if (GTK_IS_ENTRY (self->input))
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->input));
  else
    gtk_widget_grab_focus (self->input);
  ts_editor_state_commit_aloud (self->state, &edit, NULL,
                                edit.problems ? _ ("Variable added to the Story tab") : NULL);
}

/* What is wrong shows once the typing is in the story. */
static void
on_changed (TsField *self)
{
  TsTyping place = locate (self);
  g_autofree char *text = self->is_showing ? NULL : ts_input_dup_text (self->input);

  if (text)
    ts_editor_state_type (self->state, place,
                          ts_typing_is_name (&place) ? g_strstrip (text) : text);
}

/* A glance at another window also takes the focus away, but finishes no name. */
static void
on_leave (TsField *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (window && gtk_window_is_active (GTK_WINDOW (window)))
    ts_editor_state_flush (self->state);
}

static void
on_activate (TsField *self)
{
  ts_editor_state_flush (self->state);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->error)))
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                            GTK_DIR_TAB_FORWARD);
}

/* In the same passage the cursor goes to what has changed, such as by Undo. */
static void
set_text (TsField *self, const char *text)
{
  self->is_showing = TRUE;
  if (self->lines > 0 && g_strcmp0 (self->shown_node, ts_editor_state_get_id (self->state)) == 0)
    ts_input_update (self->input, text);
  else
    g_object_set (self->holder, "text", text, NULL);
  self->is_showing = FALSE;
}

/* While there is typing for its place, the field is ahead of the story and is left alone. */
static void
show (TsField *self, TsEditorState *state, const char *text)
{
  g_autofree char *shown = NULL;
  const TsTyping *typing;
  TsTyping place;

  g_set_object (&self->state, state);
  if (!self->input)
    ts_field_build (self);
  place = locate (self);
  typing = ts_story_document_get_typing (ts_editor_state_get_document (state), &place);
  if (typing && typing->refusal)
    show_error (self, typing->refusal, NULL);
  if (typing)
    return;

  /* A label is read without the space that has just been typed after it. */
  shown = ts_input_dup_text (self->input);
  if (!g_str_equal (self->kind == TS_TYPING_VARIABLE_LABEL ? g_strstrip (shown) : shown, text))
    set_text (self, text);
  g_free (self->shown_node);
  self->shown_node = g_strdup (ts_editor_state_get_id (state));
  check (self, text);
}

char *
ts_field_dup_text (TsField *self, gsize *start, gsize *end)
{
  ts_input_get_selection (self->input, start, end);
  return ts_input_dup_text (self->input);
}

gboolean
ts_field_is_refused (TsField *self)
{
  TsStoryDocument *document = self->state ? ts_editor_state_get_document (self->state) : NULL;
  TsTyping place = document ? locate (self) : (TsTyping){ 0 };
  const TsTyping *typing = document ? ts_story_document_get_typing (document, &place) : NULL;

  return typing && typing->refusal;
}

static void
set_key (TsField *self, const char *key)
{
  char *copy = g_strdup (key);

  g_free (self->key);
  self->key = copy;
}

void
ts_field_show_text (TsField *self, TsEditorState *state, TsTypingKind kind, TsOwner owner,
                    const char *key, const char *text)
{
  set_key (self, key);
  self->kind = kind;
  self->owner = owner;
  show (self, state, text);
}

static gboolean
has_rules (TsField *self)
{
  return self->rules && gtk_widget_get_visible (GTK_WIDGET (self->rules));
}

static void
show_rules (TsField *self, gboolean is_wanted)
{
  if (is_wanted && !self->rules)
    {
      self->rules = g_object_new (TS_TYPE_RULE_LIST, NULL);
      gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->rules), GTK_WIDGET (self->row));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->row), !is_wanted);
  if (self->rules)
    ts_rule_list_show (self->rules, self->state, self->owner, self->key, self->input);
}

void
ts_field_show (TsField *self, TsEditorState *state, TsOwner owner)
{
  gboolean is_ruled = ts_field_get_syntax (self) == TS_SYNTAX_EFFECTS &&
                      ts_editor_state_count_rules (state, owner, self->key) > 0;
  g_autofree char *text = is_ruled ? g_strdup ("") : ts_editor_state_read (state, owner, self->key);

  self->owner = owner;
  show (self, state, text);
  show_rules (self, is_ruled);
  if (self->phrases)
    ts_phrase_button_set_branching (self->phrases, owner.option != TS_NO_OPTION);
}

void
ts_field_offer (TsField *self, const TsPhrase *phrase)
{
  if (has_rules (self))
    ts_field_offer (ts_rule_row_get_effects (ts_rule_list_get_row (self->rules, 0)), phrase);
  else
    ts_phrase_button_offer (self->phrases, phrase);
}

void
ts_field_set_hint (TsField *self, const char *hint)
{
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->input), hint ? hint : self->placeholder);
}

void
ts_field_add_button (TsField *self, GtkWidget *button)
{
  gtk_box_append (self->row, button);
}

static void
tag_language (GtkTextBuffer *buffer, GtkTextTag *tag)
{
  GtkTextIter start, end;
  g_autofree char *opening = NULL;
  PangoLanguage *language;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, LANGUAGE_SAMPLE_CHARS);
  opening = gtk_text_iter_get_text (&start, &end);
  language = ts_writing_guess_language (opening);
  gtk_text_buffer_get_end_iter (buffer, &end);
  if (language)
    g_object_set (tag, "language", pango_language_to_string (language), NULL);
  (language ? gtk_text_buffer_apply_tag : gtk_text_buffer_remove_tag) (buffer, tag, &start, &end);
}

/* A long text takes the room that there is, and a short one grows with what is typed. Its margins
 * keep it clear of the button in its corner. */
static GtkWidget *
make_text_view (TsField *self)
{
  gboolean is_long = self->lines > MAX_SHORT_LINES;
  GtkWidget *scroller;

  self->input = ts_colouring_new_view ();
  g_object_set (self->input, "extra-menu", NULL, "indent-on-tab", FALSE, "pixels-inside-wrap", 2,
                "pixels-below-lines", 2, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                "left-margin", 9, "right-margin", self->inserts && !is_long ? 34 : 9, "top-margin",
                8, "bottom-margin", is_long ? 34 : 8, NULL);
  self->holder = G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->input)));
  g_signal_connect (self->holder, "changed", G_CALLBACK (tag_language),
                    gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self->holder), NULL, NULL));
  scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", self->input, "hscrollbar-policy", GTK_POLICY_NEVER,
      "min-content-height", (int) self->lines * LINE_HEIGHT + 16, "max-content-height",
      is_long ? -1 : 10 * LINE_HEIGHT, "propagate-natural-height", !is_long, "hexpand", TRUE,
      "vexpand", is_long, "css-classes", (const char *[]){ "writing", NULL }, NULL);
  return g_object_new (GTK_TYPE_OVERLAY, "child", scroller, NULL);
}

static GtkWidget *
make_entry (TsField *self)
{
  self->input = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", self->placeholder, "width-chars",
                              6, "max-width-chars", 18, "hexpand", TRUE, NULL);
  self->holder = G_OBJECT (self->input);
  g_signal_connect_swapped (self->input, "activate", G_CALLBACK (on_activate), self);
  return self->input;
}

/* Its properties decide what it is made of, so it is built when it is first given a text. */
static void
ts_field_build (TsField *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  TsSyntax syntax = ts_field_get_syntax (self);

  gtk_box_prepend (self->row, self->lines > 0 ? make_text_view (self) : make_entry (self));
  ts_access_set_name (self->input, gtk_label_get_text (self->caption));

  /* Undo belongs to the whole story. */
  g_object_set (self->holder, "enable-undo", FALSE, NULL);
  ts_signal_connect (self->holder, "changed", on_changed, self);
  ts_signal_connect (focus, "leave", on_leave, self);
  gtk_widget_add_controller (self->input, focus);
  ts_field_attach_marks (self, focus);
  ts_field_attach_commands (self);
  ts_field_attach_completion (self, focus);

  if (!self->inserts && syntax != TS_SYNTAX_CONDITION && syntax != TS_SYNTAX_EFFECTS)
    return;

  self->phrases = ts_phrase_button_new (self->state, syntax, &ts_field_phrase_taker, self);
  if (self->lines == 0)
    {
      ts_field_add_button (self, GTK_WIDGET (self->phrases));
      return;
    }

  g_object_set (self->phrases, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_first_child (GTK_WIDGET (self->row))),
                           GTK_WIDGET (self->phrases));
}

static gboolean
ts_field_grab_focus (GtkWidget *widget)
{
  TsField *self = TS_FIELD (widget);
  GtkWidget *target = has_rules (self) ? GTK_WIDGET (self->rules) : self->input;

  return target && gtk_widget_grab_focus (target);
}

static void
ts_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsField *self = TS_FIELD (object);

  if (id == PROP_LABEL)
    gtk_label_set_text (self->caption, g_value_get_string (value));
  else if (id == PROP_CAPTIONED)
    gtk_widget_set_visible (GTK_WIDGET (self->caption), g_value_get_boolean (value));
  else if (id == PROP_PLACEHOLDER)
    self->placeholder = g_value_dup_string (value);
  else if (id == PROP_LINES)
    self->lines = g_value_get_uint (value);
  else if (id == PROP_INSERTS)
    self->inserts = g_value_get_boolean (value);
  else
    set_key (self, g_value_get_string (value));
}

static void
ts_field_finalize (GObject *object)
{
  TsField *self = TS_FIELD (object);

  g_clear_object (&self->state);
  g_free (self->key);
  g_free (self->placeholder);
  g_free (self->shown_node);
  ts_completion_clear (&self->completion);
  G_OBJECT_CLASS (ts_field_parent_class)->finalize (object);
}

static void
ts_field_class_init (TsFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ts_field_set_property;
  object_class->finalize = ts_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ts_field_grab_focus;
  ts_field_install_commands (GTK_WIDGET_CLASS (klass));

  ts_property_install (klass, PROP_LABEL, string, "label", NULL, flags);
  ts_property_install (klass, PROP_CAPTIONED, boolean, "captioned", TRUE, flags);
  ts_property_install (klass, PROP_PLACEHOLDER, string, "placeholder", NULL, flags);
  ts_property_install (klass, PROP_LINES, uint, "lines", 0, 100, 0, flags);
  ts_property_install (klass, PROP_INSERTS, boolean, "inserts", FALSE, flags);
  ts_property_install (klass, PROP_KEY, string, "key", NULL, flags);

  TS_TEMPLATE_SET (klass, "editor/field.ui");
  TS_TEMPLATE_CHILDREN (klass, TsField, caption, row, error, mend, mend_label);
  TS_TEMPLATE_CALLBACKS (klass, on_mend);
}

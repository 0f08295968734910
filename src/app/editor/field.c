#include "app/editor/field.h"

#include "app/editor/phrase-button.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/reveal.h"
#include "app/widgets/template.h"
#include "app/widgets/writing-system.h"

#define LANGUAGE_SAMPLE_CHARS 200

struct _TsField
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkBox *row;
  GtkLabel *error;
  GtkWidget *input; /* an entry or a text view */
  GObject *holder;  /* whichever has its text: the entry or the view's buffer */
  TsPhraseButton *phrases;

  char *key;
  char *placeholder;
  gboolean multiline;

  TsEditorState *state;
  TsTypingKind kind;
  int option;
  gboolean is_showing; /* the text is being changed from here */
};

TS_DEFINE_TEMPLATE_TYPE (TsField, ts_field, GTK_TYPE_BOX)

static void ts_field_build (TsField *self);

enum
{
  PROP_LABEL = 1,
  PROP_CAPTIONED,
  PROP_PLACEHOLDER,
  PROP_MULTILINE,
  PROP_KEY,
};

static char *
dup_text (TsField *self)
{
  char *text;

  g_object_get (self->holder, "text", &text, NULL);
  return text;
}

static TsTyping
locate (TsField *self)
{
  return ts_editor_state_locate (self->state, self->kind, self->option, self->key);
}

static void
show_error (TsField *self, const char *message)
{
  ts_label_show_line (self->error, message);
  if (message && gtk_widget_get_focus_child (GTK_WIDGET (self)))
    ts_reveal_soon (GTK_WIDGET (self));
  (message && !self->multiline ? gtk_widget_add_css_class
                               : gtk_widget_remove_css_class) (self->input, "error");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message ? message : "", -1);
}

static gboolean
has_key (TsField *self, const char *key)
{
  return self->kind == TS_TYPING_MEMBER && g_strcmp0 (self->key, key) == 0;
}

static void
check (TsField *self, const char *text)
{
  const TsStory *story = ts_editor_state_get_story (self->state);
  g_auto (TsSlip) slip = { 0 };

  if (has_key (self, "if") && text[strspn (text, " ")])
    ts_expr_free (ts_parse_condition (story, text, &slip));
  else if (has_key (self, "set"))
    ts_assignments_free (ts_parse_assignments (story, text, &slip));
  else if (has_key (self, "textbody") || has_key (self, "optionbody") || has_key (self, "text") ||
           has_key (self, "locked"))
    {
      TsMarkup parsed = ts_markup_parse (story, g_strdup (text), &slip);

      ts_markup_clear (&parsed);
    }
  show_error (self, slip.message);
}

/* What is wrong shows once the typing is in the story. */
static void
on_changed (TsField *self)
{
  TsTyping place = locate (self);
  g_autofree char *text = self->is_showing ? NULL : dup_text (self);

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
    show_error (self, typing->refusal);
  if (typing)
    return;

  shown = dup_text (self);
  self->is_showing = TRUE;
  if (!g_str_equal (shown, text))
    g_object_set (self->holder, "text", text, NULL);
  self->is_showing = FALSE;
  check (self, text);
}

void
ts_field_show_text (TsField *self, TsEditorState *state, TsTypingKind kind, const char *key,
                    const char *text)
{
  g_free (self->key);
  self->key = g_strdup (key);
  self->kind = kind;
  self->option = key ? TS_OF_STORY : TS_NO_OPTION;
  show (self, state, text);
}

void
ts_field_show (TsField *self, TsEditorState *state, int option)
{
  TsTyping place = ts_editor_state_locate (state, TS_TYPING_MEMBER, option, self->key);
  g_autofree char *text = ts_edit_read (ts_editor_state_get_story (state), &place.address);

  self->option = option;
  show (self, state, text);
  if (self->phrases)
    ts_phrase_button_set_place (self->phrases, state, option);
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

static GtkWidget *
make_text_view (TsField *self)
{
  self->input =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "left-margin", 9, "right-margin", 9, "top-margin", 8, "bottom-margin", 8, NULL);
  self->holder = G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->input)));
  g_signal_connect (self->holder, "changed", G_CALLBACK (tag_language),
                    gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self->holder), NULL, NULL));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->input, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "min-content-height", 190, "hexpand", TRUE, "vexpand",
                       TRUE, "css-classes", (const char *[]){ "writing", NULL }, NULL);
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

  gtk_box_prepend (self->row, self->multiline ? make_text_view (self) : make_entry (self));
  ts_access_set_name (self->input, gtk_label_get_text (self->caption));

  /* Undo belongs to the whole story. */
  g_object_set (self->holder, "enable-undo", FALSE, NULL);
  ts_signal_connect (self->holder, "changed", on_changed, self);
  ts_signal_connect (focus, "leave", on_leave, self);
  gtk_widget_add_controller (self->input, focus);

  if (has_key (self, "if") || has_key (self, "set"))
    {
      self->phrases = ts_phrase_button_new (self->key);
      ts_field_add_button (self, GTK_WIDGET (self->phrases));
    }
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
  else if (id == PROP_MULTILINE)
    self->multiline = g_value_get_boolean (value);
  else
    self->key = g_value_dup_string (value);
}

static void
ts_field_finalize (GObject *object)
{
  TsField *self = TS_FIELD (object);

  g_clear_object (&self->state);
  g_free (self->key);
  g_free (self->placeholder);
  G_OBJECT_CLASS (ts_field_parent_class)->finalize (object);
}

static void
ts_field_class_init (TsFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ts_field_set_property;
  object_class->finalize = ts_field_finalize;
  TS_ACCESS_PASS_FOCUS (klass, TsField, input);

  ts_property_install (klass, PROP_LABEL, string, "label", NULL, flags);
  ts_property_install (klass, PROP_CAPTIONED, boolean, "captioned", TRUE, flags);
  ts_property_install (klass, PROP_PLACEHOLDER, string, "placeholder", NULL, flags);
  ts_property_install (klass, PROP_MULTILINE, boolean, "multiline", FALSE, flags);
  ts_property_install (klass, PROP_KEY, string, "key", NULL, flags);

  TS_TEMPLATE_SET (klass, "editor/field.ui");
  TS_TEMPLATE_CHILDREN (klass, TsField, caption, row, error);
}

#include "app/editor/spelling-form.h"

#include <glib/gi18n.h>

#include "app/editor/field.h"
#include "app/editor/speller.h"
#include "app/reader/typeset.h"
#include "app/widgets/access.h"
#include "app/widgets/template.h"
#include "story/edit/word-list.h"

struct _TsSpellingForm
{
  GtkBox parent_instance;

  GtkDropDown *language;
  GtkStringList *names;
  GtkLabel *advice;
  TsField *words;

  TsEditorState *state;
  GPtrArray *tags; /* for each name; the first is empty, for the user's own language */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TsSpellingForm, ts_spelling_form, GTK_TYPE_BOX)

/* These are offered even with no dictionary, each by its own name. */
static const char *const languages[][2] = {
  { "ca", "Català" },     { "cs", "Čeština" },      { "da", "Dansk" },
  { "de-DE", "Deutsch" }, { "en-GB", "English" },   { "en-US", "English" },
  { "es", "Español" },    { "fr", "Français" },     { "it", "Italiano" },
  { "hu", "Magyar" },     { "nl", "Nederlands" },   { "nb", "Norsk bokmål" },
  { "pl", "Polski" },     { "pt-BR", "Português" }, { "pt-PT", "Português" },
  { "ro", "Română" },     { "sv", "Svenska" },      { "tr", "Türkçe" },
  { "el", "Ελληνικά" },   { "ru", "Русский" },      { "uk", "Українська" },
};

static char *
describe (const char *tag)
{
  gsize length = strcspn (tag, "-");

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (strcspn (languages[i][0], "-") == length && strncmp (languages[i][0], tag, length) == 0)
      return g_strdup_printf ("%s (%s)", languages[i][1], tag);
  return ts_quote (tag);
}

/* Returns its place in the list. */
static guint
offer (TsSpellingForm *self, const char *tag)
{
  g_autofree char *name = NULL;
  guint index;

  if (g_ptr_array_find_with_equal_func (self->tags, tag, g_str_equal, &index))
    return index;

  name = describe (tag);
  g_ptr_array_add (self->tags, g_strdup (tag));
  gtk_string_list_append (self->names, name);
  return self->tags->len - 1;
}

static void
show_language (TsSpellingForm *self)
{
  TsDictionary *dictionary = ts_speller_get_dictionary (ts_speller_get (self->state));
  const char *const *installed = ts_dictionary_get_installed (dictionary);
  g_autofree char *tag = ts_editor_state_read (self->state, TS_OF_STORY, "language");
  g_autofree char *advice = ts_dictionary_dup_advice (dictionary);

  self->is_showing = TRUE;
  for (gsize i = 0; installed && installed[i]; i++)
    if (g_regex_match_simple ("^[a-z]{2,3}(-[A-Z]{2})?$", installed[i], 0, 0))
      offer (self, installed[i]);
  for (gsize i = 0; installed && i < G_N_ELEMENTS (languages); i++)
    offer (self, languages[i][0]);
  gtk_drop_down_set_selected (self->language, offer (self, tag));
  self->is_showing = FALSE;
  ts_label_show_line (self->advice, advice);
}

static void
on_dictionary_loaded (TsSpellingForm *self)
{
  if (ts_editor_state_get_document (self->state))
    show_language (self);
}

void
ts_spelling_form_show (TsSpellingForm *self, TsEditorState *state)
{
  g_auto (GStrv) words = ts_edit_list_words (ts_editor_state_get_story (state));
  g_autofree char *text = g_strjoinv (", ", words);

  if (g_set_object (&self->state, state))
    ts_signal_connect (ts_speller_get (state), "changed", on_dictionary_loaded, self);
  show_language (self);
  ts_field_show_text (self->words, state, TS_TYPING_WORDS, TS_OF_STORY, "words", text);
}

static void
on_language_chosen (TsSpellingForm *self)
{
  guint index = gtk_drop_down_get_selected (self->language);
  g_auto (TsEdit) edit = { 0 };

  if (self->is_showing || !self->state || index >= self->tags->len)
    return;

  edit = ts_editor_state_begin (self->state);
  ts_edit_write (&edit, &(TsAddress){ NULL, TS_NO_OPTION, "language" }, self->tags->pdata[index]);
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

static void
ts_spelling_form_finalize (GObject *object)
{
  g_clear_object (&TS_SPELLING_FORM (object)->state);
  g_ptr_array_unref (TS_SPELLING_FORM (object)->tags);
  G_OBJECT_CLASS (ts_spelling_form_parent_class)->finalize (object);
}

static void
ts_spelling_form_class_init (TsSpellingFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_spelling_form_finalize;

  TS_TEMPLATE_USES (TS_TYPE_FIELD);
  TS_TEMPLATE_SET (klass, "editor/spelling-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsSpellingForm, language, names, advice, words);
  TS_TEMPLATE_CALLBACKS (klass, on_language_chosen);
}

static void
ts_spelling_form_init (TsSpellingForm *self)
{
  g_autofree char *tag = ts_speller_dup_default_language ();
  g_autofree char *name = g_strdup_printf (_ ("As This Computer (%s)"), tag);

  gtk_widget_init_template (GTK_WIDGET (self));
  ts_access_name_drop_down (self->language);
  self->tags = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->tags, g_strdup (""));
  gtk_string_list_append (self->names, name);
}

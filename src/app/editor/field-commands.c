/* What an author can do to the prose in a field: correct it, emphasise it, and type links in it. */
#include <glib/gi18n.h>

#include "app/editor/field-private.h"
#include "app/editor/speller.h"
#include "app/widgets/actions.h"
#include "story/edit/emphasis.h"
#include "story/edit/typed-links.h"
#include "story/edit/word-list.h"

#define MAX_SUGGESTIONS 5

/* Spelling */

static void
on_correct (TsField *self, const char *action, GVariant *parameter)
{
  guint start, end;
  const char *word;

  g_variant_get (parameter, "(uu&s)", &start, &end, &word);
  ts_input_replace (self->input, start, end, word);
}

static void
on_add_word (TsField *self, const char *action, GVariant *word)
{
  g_auto (TsEdit) edit = ts_editor_state_begin (self->state);

  ts_edit_add_word (&edit, g_variant_get_string (word, NULL));
  ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL);
}

/* Takes target, which may be NULL. */
static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* The menu owns it. */
static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
add_spelling (TsField *self, GMenu *menu, gsize place)
{
  TsSpeller *speller = ts_speller_get (self->state);
  g_autofree char *text = ts_input_dup_text (self->input);
  g_autofree guint16 *highlights = ts_field_highlight (self, text);
  g_autoptr (GString) word = NULL;
  g_auto (GStrv) suggestions = NULL;
  gsize start = place, end = place;
  GMenu *section;

  if (ts_dictionary_is_missing (ts_speller_get_dictionary (speller)))
    add_item (add_section (menu), _ ("Spelling Needs a Dictionary…"), "field.show-spelling", NULL);
  ts_field_find_misspelt (highlights, &start, &end);
  if (start == end)
    return;

  word = g_string_new_len (text + start, (gssize) (end - start));
  g_string_replace (word, "*", "", 0);
  suggestions = ts_speller_suggest (speller, word->str);
  section = add_section (menu);
  for (guint i = 0; suggestions[i] && i < MAX_SUGGESTIONS; i++)
    add_item (section, suggestions[i], "field.correct",
              g_variant_new ("(uus)", (guint) start, (guint) end, suggestions[i]));
  if (!suggestions[0])
    add_item (section, _ ("No Suggestions"), "field.none", NULL);
  add_item (add_section (menu), _ ("Add to This Story’s _Words"), "field.add-word",
            g_variant_new_string (word->str));
}

static void
on_show_spelling (TsField *self, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name (self->state, "reveal", &(TsStoryPart){ "language" });
}

/* The context menu is made just before GTK opens it, for the word that it is opened on. */
static void
prepare_menu (TsField *self, gsize place)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_spelling (self, menu, place);
  if (ts_field_get_syntax (self) == TS_SYNTAX_TEXT)
    {
      GMenu *section = add_section (menu);

      add_item (section, _ ("_Bold"), "field.bold", NULL);
      add_item (section, _ ("Ita_lic"), "field.italic", NULL);
    }
  g_object_set (self->input, "extra-menu", menu, NULL);
}

static void
on_pressed (TsField *self, int n_presses, double x, double y)
{
  prepare_menu (self, ts_input_find_place (self->input, x, y));
}

static gboolean
on_key (TsField *self, guint key, guint keycode, GdkModifierType modifiers)
{
  gsize start, end;

  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK))
    {
      ts_input_get_selection (self->input, &start, &end);
      prepare_menu (self, start);
    }
  return GDK_EVENT_PROPAGATE;
}

/* Emphasis */

static void
on_emphasise (TsField *self, const char *action, GVariant *parameter)
{
  g_auto (TsEdit) edit = { 0 };
  TsAddress address;
  gsize start, end;

  if (!ts_editor_state_settle (self->state))
    return;

  edit = ts_editor_state_begin (self->state);
  address = ts_editor_state_address (self->state, self->owner, self->key);
  ts_input_get_selection (self->input, &start, &end);
  ts_edit_emphasise (&edit, &address,
                     g_str_has_suffix (action, "bold") ? TS_STYLE_BOLD : TS_STYLE_ITALIC, &start,
                     &end);
  if (ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL))
    ts_input_select (self->input, start, end);
}

/* In a new choice, Ctrl+I still goes to the condition. */
static void
enable_italic (TsField *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.italic",
                                 !GTK_IS_ENTRY (self->input) ||
                                     gtk_entry_get_text_length (GTK_ENTRY (self->input)) > 0);
}

/* Links */

gboolean
ts_field_has_links (TsField *self)
{
  return self->kind == TS_TYPING_MEMBER && g_str_equal (self->key, "textbody");
}

static void
on_action_begun (TsField *self)
{
  self->n_inserted = 0;
}

static void
on_inserted (TsField *self, GtkTextIter *after, const char *text, int length)
{
  if (!self->is_showing && (self->n_inserted > 0 || memchr (text, ']', length)))
    self->n_inserted += length;
}

/* Only a link that has just been closed counts, so that one which Undo has brought back stays. */
static void
on_action_ended (TsField *self)
{
  gsize n_inserted = self->n_inserted, start, end;
  g_auto (TsEdit) edit = { 0 };
  g_autofree char *done = NULL;
  TsTyping place;
  guint n;

  if (n_inserted == 0)
    return;

  self->n_inserted = 0;
  ts_input_get_selection (self->input, &start, &end);
  edit = ts_editor_state_begin (self->state);
  place = ts_editor_state_locate (self->state, self->kind, self->owner, self->key);
  if (ts_story_document_get_typing (ts_editor_state_get_document (self->state), &place))
    return;

  n = ts_edit_take_links (&edit, place.address.node, end - MIN (end, n_inserted), &end);
  done = g_strdup_printf (ngettext ("%u choice added", "%u choices added", n), n);
  if (n == 0 || !ts_editor_state_commit_aloud (self->state, &edit, NULL, NULL))
    return;

  /* With no offer to undo, which the next key would make untrue. */
  ts_editor_state_notice (self->state, done);
  ts_input_select (self->input, end, end);
}

void
ts_field_attach_commands (TsField *self)
{
  gboolean has_markup = ts_field_get_syntax (self) == TS_SYNTAX_TEXT;
  GtkEventController *click, *keys;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.bold", has_markup);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.italic", has_markup && self->lines > 0);
  if (!ts_field_is_prose (self))
    return;

  click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, "propagation-phase",
                        GTK_PHASE_CAPTURE, NULL);
  keys = g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  ts_signal_connect (click, "pressed", on_pressed, self);
  ts_signal_connect (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (self->input, click);
  gtk_widget_add_controller (self->input, keys);

  if (has_markup)
    ts_signal_connect (self->holder, "changed", enable_italic, self);
  if (!ts_field_has_links (self))
    return;

  ts_signal_connect (self->holder, "begin-user-action", on_action_begun, self);
  ts_signal_connect (self->holder, "insert-text", on_inserted, self);
  ts_signal_connect (self->holder, "end-user-action", on_action_ended, self);
}

void
ts_field_install_commands (GtkWidgetClass *klass)
{
  ts_action_install (klass, "field.bold", NULL, on_emphasise);
  ts_action_install (klass, "field.italic", NULL, on_emphasise);
  ts_action_install (klass, "field.correct", "(uus)", on_correct);
  ts_action_install (klass, "field.add-word", "s", on_add_word);
  ts_action_install (klass, "field.show-spelling", NULL, on_show_spelling);
}

#include "app/reader/choice-list.h"

#include "app/reader/answer-row.h"
#include "app/reader/choice-button.h"
#include "app/widgets/writing-system.h"

/* A thousand buttons at once would stall the window, so they arrive a few in each frame. */
#define BUTTONS_PER_FRAME 30
#define TYPING_PAUSE_MS 1200

struct _TsChoiceList
{
  GtkBox parent_instance;

  TsScene *scene;
  GPtrArray *buttons; /* or answer rows, for the first choices of the scene; the box owns them */
  guint fill_tick;

  GString *typed;
  const TsChoice *typed_choice; /* the one whose key is exactly what was typed */
  guint typing_pause;
};

G_DEFINE_FINAL_TYPE (TsChoiceList, ts_choice_list, GTK_TYPE_BOX)

/* The signal copies the key and the answer, because its handler replaces the scene. */
static void
on_answered (TsChoiceList *self, const char *answer, GtkWidget *row)
{
  guint index;

  /* A button that was activated by key clicks a moment later, when its scene may have gone. */
  if (g_ptr_array_find (self->buttons, row, &index))
    g_signal_emit_by_name (self, "chosen", self->scene->choices[index].key, answer);
}

static void
on_clicked (TsChoiceList *self, GtkWidget *button)
{
  on_answered (self, NULL, button);
}

static void
add_buttons (TsChoiceList *self, guint up_to)
{
  while (self->buttons->len < MIN (up_to, self->scene->n_choices))
    {
      const TsChoice *choice = &self->scene->choices[self->buttons->len];
      gboolean asks = choice->ask && !choice->reason.text;
      GtkWidget *button =
          asks ? ts_answer_row_new (choice, self->scene->play) : ts_choice_button_new (choice);

      ts_writing_set_direction (button, ts_writing_get_direction (self->scene->text.text));
      if (asks)
        ts_signal_connect (button, "answered", on_answered, self);
      else
        ts_signal_connect (button, "clicked", on_clicked, self);
      gtk_box_append (GTK_BOX (self), button);
      g_ptr_array_add (self->buttons, button);
    }
}

static GtkWidget *
get_button (TsChoiceList *self, const TsChoice *choice)
{
  guint index = choice - self->scene->choices;

  add_buttons (self, index + 1);
  return self->buttons->pdata[index];
}

static void
forget_typing (TsChoiceList *self)
{
  g_clear_handle_id (&self->typing_pause, g_source_remove);
  g_string_truncate (self->typed, 0);
  self->typed_choice = NULL;
}

/* A choice that asks is not taken until it has its answer. */
static void
activate (TsChoiceList *self, GtkWidget *button)
{
  forget_typing (self);
  if (TS_IS_ANSWER_ROW (button))
    gtk_widget_grab_focus (button);
  else
    on_clicked (self, button);
}

static gboolean
on_fill_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TsChoiceList *self = TS_CHOICE_LIST (widget);

  add_buttons (self, self->buttons->len + BUTTONS_PER_FRAME);
  if (self->buttons->len < self->scene->n_choices)
    return G_SOURCE_CONTINUE;

  self->fill_tick = 0;
  return G_SOURCE_REMOVE;
}

void
ts_choice_list_set_scene (TsChoiceList *self, TsScene *scene)
{
  forget_typing (self);
  while (self->buttons->len > 0)
    gtk_box_remove (GTK_BOX (self),
                    g_ptr_array_steal_index (self->buttons, self->buttons->len - 1));

  g_clear_pointer (&self->scene, ts_scene_free);
  self->scene = scene;
  gtk_widget_set_visible (GTK_WIDGET (self), scene->n_choices > 0);

  add_buttons (self, BUTTONS_PER_FRAME);
  if (self->buttons->len < scene->n_choices && !self->fill_tick)
    self->fill_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_fill_tick, NULL, NULL);
}

static gboolean
on_typing_pause (TsChoiceList *self)
{
  const TsChoice *choice = self->typed_choice;

  self->typing_pause = 0;
  forget_typing (self);
  if (choice && gtk_widget_get_mapped (GTK_WIDGET (self)))
    activate (self, get_button (self, choice));
  return G_SOURCE_REMOVE;
}

/* Counts the keys that start with what was typed, in any letter case, and finds the likeliest. */
static guint
match_typed (TsChoiceList *self, const TsChoice **best)
{
  g_autofree char *typed = g_utf8_casefold (self->typed->str, -1);
  guint n = 0;

  self->typed_choice = NULL;
  for (guint i = 0; i < self->scene->n_choices; i++)
    {
      const TsChoice *choice = &self->scene->choices[i];
      g_autofree char *key = g_utf8_casefold (choice->shown_key, -1);

      if (choice->reason.text || !g_str_has_prefix (key, typed))
        continue;

      if (n++ == 0)
        *best = choice;
      if (g_str_equal (choice->shown_key, self->typed->str) ||
          (!self->typed_choice && g_str_equal (key, typed)))
        *best = self->typed_choice = choice;
    }
  return n;
}

gboolean
ts_choice_list_type (TsChoiceList *self, gunichar character)
{
  gboolean continues = self->typed->len > 0;
  const TsChoice *best = NULL;
  guint n_matches;

  g_clear_handle_id (&self->typing_pause, g_source_remove);
  g_string_append_unichar (self->typed, character);
  n_matches = match_typed (self, &best);

  if (n_matches == 0)
    {
      forget_typing (self);
      return continues;
    }

  if (n_matches == 1 && self->typed_choice)
    activate (self, get_button (self, best));
  else
    {
      /* A field would take the rest of the key for its answer. */
      if (!best->ask)
        gtk_widget_grab_focus (get_button (self, best));
      self->typing_pause = g_timeout_add (TYPING_PAUSE_MS, G_SOURCE_FUNC (on_typing_pause), self);
    }
  return TRUE;
}

gboolean
ts_choice_list_confirm (TsChoiceList *self)
{
  GtkWidget *button = self->typed_choice ? get_button (self, self->typed_choice)
                                         : gtk_widget_get_focus_child (GTK_WIDGET (self));

  /* The button of a row that asks takes Enter itself. */
  if (TS_IS_ANSWER_ROW (button) && !self->typed_choice)
    return FALSE;
  if (!button && self->scene->n_choices == 1)
    button = ts_choice_list_get_neighbour (self, TRUE);
  if (button)
    activate (self, button);
  return button != NULL;
}

GtkWidget *
ts_choice_list_get_neighbour (TsChoiceList *self, gboolean forward)
{
  GtkWidget *(*step) (GtkWidget *) =
      forward ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling;
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));
  GtkWidget *button = focus     ? step (focus)
                      : forward ? gtk_widget_get_first_child (GTK_WIDGET (self))
                                : NULL;

  forget_typing (self);
  while (button && !gtk_widget_get_sensitive (button))
    button = step (button);
  return button;
}

static void
ts_choice_list_finalize (GObject *object)
{
  TsChoiceList *self = TS_CHOICE_LIST (object);

  forget_typing (self);
  g_string_free (self->typed, TRUE);
  g_ptr_array_unref (self->buttons);
  g_clear_pointer (&self->scene, ts_scene_free);
  G_OBJECT_CLASS (ts_choice_list_parent_class)->finalize (object);
}

static void
ts_choice_list_class_init (TsChoiceListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_choice_list_finalize;
  ts_signal_new (klass, "chosen", 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ts_choice_list_init (TsChoiceList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  self->buttons = g_ptr_array_new ();
  self->typed = g_string_new (NULL);
}

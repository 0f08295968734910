#include "app/builder/roll-dialog.h"

#include <glib/gi18n.h>

#include "app/builder/forms/character-picker.h"
#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/template.h"
#include "document/settlement/character.h"
#include "document/work.h"
#include "formats/settlement/settlement-file.h"

struct _TsRollDialog
{
  AdwWindow parent_instance;

  TsWorkspace *workspace;
  GPtrArray *unlike; /* TsSettlement, but for the present one */

  GtkLabel *error, *unlike_names;
  GtkExpander *more;
  TsCharacterPicker *picker;
  GtkCheckButton *unlike_this;
  GtkWidget *clear_unlike;
  GtkEditable *name;
  GtkTextBuffer *places, *people;
};

TS_DEFINE_TEMPLATE_TYPE (TsRollDialog, ts_roll_dialog, ADW_TYPE_WINDOW)

static void
show_error (TsRollDialog *self, const GError *error)
{
  ts_rows_set_text (self->error, error->message);
  ts_compat_announce (GTK_WIDGET (self), error->message);
}

/* Settlements to be unlike */

typedef struct
{
  GFile *file;
  TsLexicon *lexicon;
  TsSettlement *town;
} Opening;

static void
show_unlike (TsRollDialog *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (TS_EACH_POINTER (const TsSettlement, town, self->unlike))
    {
      g_autofree char *name = ts_settlement_dup_text (town, TS_PART_TOWN_NAME, 0);

      g_string_append_printf (names, "%s%s", names->len ? " · " : "", name);
    }
  ts_rows_set_text (self->unlike_names, names->str);
  gtk_widget_set_sensitive (self->clear_unlike, self->unlike->len > 0);
}

static void
opening_free (Opening *opening)
{
  g_object_unref (opening->file);
  ts_lexicon_unref (opening->lexicon);
  g_clear_pointer (&opening->town, ts_settlement_unref);
  g_free (opening);
}

static void
open_town (Opening *opening, GError **error)
{
  opening->town = ts_settlement_open (opening->file, opening->lexicon, NULL, error);
}

static void
on_opened (TsRollDialog *self, Opening *opening, const GError *error)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  ts_rows_set_text (self->error, NULL);
  if (error)
    show_error (self, error);
  else
    g_ptr_array_add (self->unlike, g_steal_pointer (&opening->town));
  show_unlike (self);
}

static void
on_file_chosen (TsRollDialog *self, GFile *file)
{
  static const TsWork work = { TS_WORK_FUNCS (open_town, on_opened, opening_free) };

  ts_work_start (&work,
                 TS_NEW (Opening, g_object_ref (file),
                         ts_lexicon_ref (ts_workspace_get (self->workspace)->lexicon)),
                 self);
}

static void
on_add_unlike (TsRollDialog *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Settlements"));
  gtk_file_filter_add_suffix (filter, "settlement");
  ts_compat_choose (GTK_WINDOW (self),
                    &(TsChooser){ TS_CHOOSE_FILE, _ ("Choose a Settlement to Be Unlike"), filter },
                    (TsChosenFunc) on_file_chosen, self);
}

static void
on_clear_unlike (TsRollDialog *self)
{
  g_ptr_array_set_size (self->unlike, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->unlike_this));
  show_unlike (self);
}

static void
add_towns (GPtrArray *to, const GPtrArray *from)
{
  for (TS_EACH_POINTER (TsSettlement, town, from))
    g_ptr_array_add (to, ts_settlement_ref (town));
}

/* The wishes */

static TsWishes *
read_wishes (TsRollDialog *self)
{
  g_autofree char *places = NULL;
  g_autofree char *people = NULL;
  int water = ts_character_picker_get_water (self->picker);
  TsWishes *wishes;

  g_object_get (self->places, "text", &places, NULL);
  g_object_get (self->people, "text", &people, NULL);
  wishes = ts_wishes_parse (gtk_editable_get_text (self->name), places, people);
  wishes->character = ts_character_picker_get (self->picker);
  wishes->has_terrain = water >= 0;
  wishes->terrain = MAX (water, 0);
  add_towns (wishes->unlike, self->unlike);
  if (gtk_check_button_get_active (self->unlike_this))
    g_ptr_array_add (wishes->unlike, ts_settlement_ref (ts_workspace_get (self->workspace)));
  return wishes;
}

static void
show_lines (GtkTextBuffer *buffer, GStrv lines)
{
  g_autofree char *text = g_strjoinv ("\n", lines);

  gtk_text_buffer_set_text (buffer, text, -1);
}

static void
show_wishes (TsRollDialog *self, const TsWishes *wishes)
{
  gtk_editable_set_text (self->name, wishes->name ? wishes->name : "");
  show_lines (self->places, wishes->places);
  show_lines (self->people, wishes->people);
  add_towns (self->unlike, wishes->unlike);
}

/* A culture may have been added. */
static void
on_workspace_changed (TsRollDialog *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    ts_character_picker_show (self->picker, ts_workspace_get (self->workspace)->lexicon,
                              ts_character_picker_get (self->picker));
}

/* What is asked for must not be folded out of sight. */
static void
show_character (TsRollDialog *self, const TsWishes *wishes)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) unusual = NULL;

  ts_character_picker_show (self->picker, ts_workspace_get (self->workspace)->lexicon,
                            wishes->character);
  ts_character_picker_show_water (self->picker, wishes->has_terrain ? (int) wishes->terrain : -1);
  ts_character_describe (wishes->character, builder);
  unusual = g_strv_builder_end (builder);
  gtk_expander_set_expanded (self->more, *unusual || wishes->has_terrain || self->unlike->len > 0);
}

/* A trial roll finds what cannot be granted, while it can still be mended. */
static void
on_done (TsRollDialog *self)
{
  const TsSettlement *town = ts_workspace_get (self->workspace);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (TsWishes) wishes = read_wishes (self);
  g_autoptr (GError) error = NULL;

  ts_settlement_unref (
      ts_wishes_roll (wishes, town->tables, town->lexicon, TS_SIZE_THORP, 0, &error));
  if (error)
    {
      show_error (self, error);
      return;
    }

  ts_workspace_set_wishes (self->workspace, ts_wishes_are_empty (wishes) ? NULL : wishes);
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.roll", NULL);
  gtk_window_close (GTK_WINDOW (self));
}

void
ts_roll_dialog_present (GtkWindow *parent, TsWorkspace *workspace)
{
  TsRollDialog *self = g_object_new (TS_TYPE_ROLL_DIALOG, "transient-for", parent, NULL);

  const TsWishes *wishes = ts_workspace_get_wishes (workspace);

  self->workspace = g_object_ref (workspace);
  self->unlike = g_ptr_array_new_with_free_func ((GDestroyNotify) ts_settlement_unref);
  if (wishes)
    show_wishes (self, wishes);
  show_character (self, wishes ? wishes : &(TsWishes){ 0 });
  show_unlike (self);
  ts_signal_connect (workspace, "changed", on_workspace_changed, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

static void
ts_roll_dialog_finalize (GObject *object)
{
  g_clear_object (&TS_ROLL_DIALOG (object)->workspace);
  g_clear_pointer (&TS_ROLL_DIALOG (object)->unlike, g_ptr_array_unref);
  G_OBJECT_CLASS (ts_roll_dialog_parent_class)->finalize (object);
}

static void
ts_roll_dialog_class_init (TsRollDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_roll_dialog_finalize;
  TS_TEMPLATE_USES (TS_TYPE_CHARACTER_PICKER);
  TS_TEMPLATE_SET (klass, "builder/roll-dialog.ui");
  TS_TEMPLATE_CHILDREN (klass, TsRollDialog, error, name, places, people, more, picker, unlike_this,
                        unlike_names, clear_unlike);
  TS_TEMPLATE_CALLBACKS (klass, on_done, on_add_unlike, on_clear_unlike);
}

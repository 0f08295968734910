#include "app/reader/variable-strip.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "story/notices.h"

/* Past this it scrolls. */
#define MAX_HEIGHT 96

struct _TsVariableStrip
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (TsVariableStrip, ts_variable_strip, ADW_TYPE_BIN)

static char *
format_value (TsValue value, TsValuePool *pool)
{
  gboolean is_text = ts_value_get_type (value) == TS_TYPE_TEXT;
  g_autofree char *text = (is_text ? ts_value_format : ts_notices_describe_value) (value, pool);
  g_autofree char *line = ts_words_shorten (text, is_text ? 40 : 300);

  return is_text ? g_strdup_printf (_ ("“%s”"), line) : g_steal_pointer (&line);
}

/* NULL for one that is not shown. */
static const char *
find_name (const TsVariable *variable, const TsStory *story, gboolean is_for_author)
{
  if (ts_story_get_format (story) < 2)
    return variable->name[0] == '_' ? NULL : variable->name;
  return is_for_author ? variable->name : variable->label;
}

void
ts_variable_strip_show (TsVariableStrip *self, const TsPlay *play, gboolean is_for_author)
{
  TsVariables *variables = play ? ts_story_get_variables (ts_play_get_story (play)) : NULL;
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (TsStretch));
  g_autoptr (GString) text = g_string_new (NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), play != NULL);
  if (!play)
    return;

  for (guint i = 0; i < ts_variables_count (variables) && text->len < TS_MAX_LABEL_CHARS; i++)
    {
      const TsVariable *variable = ts_variables_get (variables, i);
      g_autofree char *value =
          format_value (ts_play_get_value (play, i), ts_story_get_pool (ts_play_get_story (play)));
      const char *name = find_name (variable, ts_play_get_story (play), is_for_author);
      TsStretch bold = { .style = TS_STYLE_BOLD };

      if (!name)
        continue;

      g_string_append_printf (text, "%s%s\u00a0", text->len > 0 ? "\u2003 " : "", name);
      bold.start = text->len;
      bold.end = g_string_append (text, value)->len;
      g_array_append_val (stretches, bold);
    }

  if (text->len == 0)
    g_string_append (text, ts_story_get_format (ts_play_get_story (play)) >= 2 &&
                                   ts_variables_count (variables) > 0
                               ? _ ("This story keeps its variables from players")
                               : _ ("This story has no variables"));
  ts_label_show_styled (self->label, &(TsStyled){ text->str, stretches }, TS_MAX_LABEL_CHARS);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window would ask only for the height of one line, however its label wraps. */
static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int wrapped = 0;

  gtk_widget_measure (gtk_widget_get_first_child (self), orientation, -1, minimum, NULL, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (GTK_WIDGET (TS_VARIABLE_STRIP (self)->label), orientation, for_size, NULL,
                        &wrapped, NULL, NULL);
  *natural = MAX (*minimum, MIN (wrapped, MAX_HEIGHT));
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (self), width, height, baseline, NULL);
}

static void
ts_variable_strip_class_init (TsVariableStripClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/variable-strip.ui");
  TS_TEMPLATE_CHILDREN (klass, TsVariableStrip, label);
}

static void
ts_variable_strip_init (TsVariableStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

#include "app/reader/variable-strip.h"

#include <glib/gi18n.h>

#include "app/reader/typeset.h"
#include "app/widgets/template.h"
#include "base/words.h"

struct _TsVariableStrip
{
  AdwBin parent_instance;

  GtkLabel *label;
};

TS_DEFINE_TEMPLATE_TYPE (TsVariableStrip, ts_variable_strip, ADW_TYPE_BIN)

static char *
format_value (TsValue value, TsValuePool *pool)
{
  TsValueType type = ts_value_get_type (value);
  g_autofree char *text = ts_value_format (value, pool);
  g_autofree char *line = ts_words_shorten (text, 40);

  if (type == TS_TYPE_BOOLEAN)
    return g_strdup (ts_value_is_true (value) ? _ ("yes") : _ ("no"));
  return type == TS_TYPE_TEXT ? g_strdup_printf (_ ("“%s”"), line) : g_steal_pointer (&line);
}

void
ts_variable_strip_show (TsVariableStrip *self, const TsPlay *play)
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
      TsStretch bold = { .style = TS_STYLE_BOLD };

      if (variable->name[0] == '_')
        continue;

      g_string_append_printf (text, "%s%s\u00a0", text->len > 0 ? "\u2003 " : "", variable->name);
      bold.start = text->len;
      bold.end = g_string_append (text, value)->len;
      g_array_append_val (stretches, bold);
    }

  if (text->len == 0)
    g_string_append (text, _ ("This story has no variables"));
  ts_label_show_styled (self->label, &(TsStyled){ text->str, stretches }, TS_MAX_LABEL_CHARS);
}

static void
ts_variable_strip_class_init (TsVariableStripClass *klass)
{
  TS_TEMPLATE_SET (klass, "reader/variable-strip.ui");
  TS_TEMPLATE_CHILDREN (klass, TsVariableStrip, label);
}

/* What two people are to each other. */
#include "app/builder/forms/forms.h"

#include <glib/gi18n.h>

#include "app/builder/forms/choice-field.h"
#include "app/builder/forms/link-list.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"

struct _TsTieForm
{
  GtkBox parent_instance;

  TsLinkList *people;
  GtkWidget *tools;
  GtkLabel *question;
  TsChoiceField *kind;
  TsTextField *text;
};

TS_DEFINE_TEMPLATE_TYPE (TsTieForm, ts_tie_form, GTK_TYPE_BOX)

static void
list_kinds (TsChoiceField *field, const TsSettlement *town, guint tie)
{
  for (TsTieKind kind = TS_TIE_NONE + 1; kind < TS_N_TIE_KINDS; kind++)
    ts_choice_field_add (field, ts_tie_kind_get_label (kind), kind);
}

void
ts_tie_form_show (TsTieForm *self, TsSettlementView *view)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (view);
  const TsTie *tie = ts_settlement_find (town, ts_settlement_view_get_thing (view));
  g_autofree char *from = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, tie->from);
  g_autofree char *to = ts_settlement_dup_text (town, TS_PART_PERSON_NAME, tie->to);
  /* Translators: two names. The answer is a word such as “Creditor”. */
  g_autofree char *question = g_strdup_printf (_ ("What %s is to %s"), to, from);

  ts_link_list_begin (self->people);
  ts_link_list_add_thing (self->people, town, (TsThing){ TS_KIND_PERSON, tie->from }, NULL,
                          ts_tie_kind_get_label (ts_tie_kind_reverse (tie->kind)));
  ts_link_list_add_thing (self->people, town, (TsThing){ TS_KIND_PERSON, tie->to }, NULL,
                          ts_tie_kind_get_label (tie->kind));
  ts_link_list_end (self->people);

  ts_rows_set_text (self->question, question);
  ts_choice_field_show (self->kind, view, list_kinds, ts_tie_kind_get_label (tie->kind));
  gtk_widget_set_visible (self->tools, !town->is_for_players);
  gtk_widget_set_sensitive (self->tools, !tie->is_locked);
  ts_text_field_show (self->text, view, (TsTyped){ TS_PART_TIE, tie->id });
  ts_text_field_set_locked (self->text, tie->is_locked);
}

static void
ts_tie_form_class_init (TsTieFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_CHOICE_FIELD, TS_TYPE_LINK_LIST, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/forms/tie-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsTieForm, people, tools, question, kind, text);
}

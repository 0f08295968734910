#include "settlement/people/person.h"

#include <glib/gi18n.h>

const char *const ts_gender_names[] = { "either", "he", "she", NULL };
const char *const ts_presence_names[] = { "here", "dead", "left", NULL };

const char *const ts_tie_kind_names[] = {
  "none",     "spouse", "sibling",   "kin",        "lover",       "friend",  "partner",
  "rival",    "enemy",  "entangled", "parent",     "child",       "beloved", "admirer",
  "creditor", "debtor", "master",    "apprentice", "blackmailer", "victim",  NULL,
};

gboolean
ts_person_is_here (const TsPerson *self)
{
  return self->presence == TS_PRESENCE_HERE;
}

guint
ts_person_get_age (const TsPerson *self, TsDate today)
{
  return MAX ((self->presence == TS_PRESENCE_DEAD ? self->until : today) - self->born, 0) / 12;
}

gboolean
ts_person_is_edited (const TsPerson *self)
{
  return self->name.is_edited || self->role.is_edited || self->trait.is_edited ||
         self->look.is_edited || self->wants.is_edited || self->notes.source || self->is_age_typed;
}

TsTieKind
ts_tie_kind_reverse (TsTieKind kind)
{
  return kind < TS_TIE_PARENT ? kind : TS_TIE_PARENT + ((kind - TS_TIE_PARENT) ^ 1);
}

gboolean
ts_tie_kind_is_family (TsTieKind kind)
{
  return (kind >= TS_TIE_SPOUSE && kind <= TS_TIE_KIN) || kind == TS_TIE_PARENT ||
         kind == TS_TIE_CHILD;
}

const char *
ts_tie_kind_get_label (TsTieKind kind)
{
  /* Translators: each says what one person of a settlement is to another. */
  static const char *const labels[TS_N_TIE_KINDS] = {
    NC_ ("tie", "None"),        NC_ ("tie", "Spouse"),  NC_ ("tie", "Sibling"),
    NC_ ("tie", "Kin"),         NC_ ("tie", "Lover"),   NC_ ("tie", "Friend"),
    NC_ ("tie", "Partner"),     NC_ ("tie", "Rival"),   NC_ ("tie", "Enemy"),
    NC_ ("tie", "Entangled"),   NC_ ("tie", "Parent"),  NC_ ("tie", "Child"),
    NC_ ("tie", "Beloved"),     NC_ ("tie", "Admirer"), NC_ ("tie", "Creditor"),
    NC_ ("tie", "Debtor"),      NC_ ("tie", "Master"),  NC_ ("tie", "Apprentice"),
    NC_ ("tie", "Blackmailer"), NC_ ("tie", "Victim"),
  };

  return g_dpgettext2 (NULL, "tie", labels[kind]);
}

gboolean
ts_tie_is_fixed (const TsTie *self)
{
  return self->is_chosen || self->is_locked || self->text.is_edited;
}

guint
ts_tie_get_other (const TsTie *self, guint person)
{
  return self->from == person ? self->to : self->to == person ? self->from : 0;
}

TsTieKind
ts_tie_get_kind (const TsTie *self, guint person)
{
  return self->from == person ? self->kind : ts_tie_kind_reverse (self->kind);
}

void
ts_tie_set_kind (TsTie *self, guint person, guint other, TsTieKind kind)
{
  gboolean is_reversed = ts_tie_kind_reverse (kind) < kind;

  self->from = is_reversed ? other : person;
  self->to = is_reversed ? person : other;
  self->kind = is_reversed ? ts_tie_kind_reverse (kind) : kind;
}

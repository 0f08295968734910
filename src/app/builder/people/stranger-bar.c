#include "app/builder/people/stranger-bar.h"

#include "app/builder/places/rows.h"
#include "app/compat.h"
#include "app/widgets/template.h"
#include "base/random.h"
#include "formats/settlement/export/phrases.h"
#include "settlement/adding.h"

struct _TsStrangerBar
{
  GtkBox parent_instance;

  TsSettlementView *view;
  guint number;
  TsSettlement *town, *with_stranger; /* both NULL while it is hidden */

  GtkLabel *name, *about;
};

TS_DEFINE_TEMPLATE_TYPE (TsStrangerBar, ts_stranger_bar, GTK_TYPE_BOX)

static void
forget (TsStrangerBar *self)
{
  g_clear_pointer (&self->town, ts_settlement_unref);
  g_clear_pointer (&self->with_stranger, ts_settlement_unref);
}

void
ts_stranger_bar_dismiss (TsStrangerBar *self)
{
  forget (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
describe (TsStrangerBar *self, const TsSettlement *town)
{
  g_autofree char *who =
      ts_person_describe (ts_settlement_find_person (town, town->last_person_id), town);
  g_autofree char *look = ts_settlement_dup_text (town, TS_PART_PERSON_LOOK, town->last_person_id);
  g_autofree char *about = g_strjoin (" · ", who, *look ? look : NULL, NULL);

  ts_rows_set_part (self->name, town, TS_PART_PERSON_NAME, town->last_person_id);
  ts_rows_set_text (self->about, about);
}

static gboolean
show (TsStrangerBar *self, GError **error)
{
  TsSettlement *town = ts_settlement_view_get_settlement (self->view);

  forget (self);
  self->with_stranger = ts_settlement_add_stranger (town, self->number, error);
  if (self->with_stranger)
    {
      self->town = ts_settlement_ref (town);
      describe (self, self->with_stranger);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->town != NULL);
  return self->town != NULL;
}

gboolean
ts_stranger_bar_show_next (TsStrangerBar *self, GError **error)
{
  g_autofree char *spoken = NULL;

  self->number++;
  if (!show (self, error))
    return FALSE;

  spoken =
      g_strjoin (", ", gtk_label_get_text (self->name), gtk_label_get_text (self->about), NULL);
  ts_compat_announce (GTK_WIDGET (self), spoken);
  return TRUE;
}

TsSettlement *
ts_stranger_bar_take (TsStrangerBar *self)
{
  TsSettlement *taken = g_steal_pointer (&self->with_stranger);

  ts_stranger_bar_dismiss (self);
  return taken;
}

/* Keeping the stranger must not undo what has changed since they came. */
static void
on_view_changed (TsStrangerBar *self)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);

  if (!self->town || self->town == town)
    return;

  if (town->is_for_players || town->seed != self->town->seed)
    ts_stranger_bar_dismiss (self);
  else
    show (self, NULL);
}

GtkWidget *
ts_stranger_bar_new (TsSettlementView *view)
{
  TsStrangerBar *self = g_object_new (TS_TYPE_STRANGER_BAR, NULL);

  /* So that next week's strangers are not this week's. */
  self->number = (guint) ts_random_new_seed ();
  self->view = g_object_ref (view);
  ts_signal_connect (view, "changed", on_view_changed, self);
  return GTK_WIDGET (self);
}

static void
ts_stranger_bar_finalize (GObject *object)
{
  forget (TS_STRANGER_BAR (object));
  g_clear_object (&TS_STRANGER_BAR (object)->view);
  G_OBJECT_CLASS (ts_stranger_bar_parent_class)->finalize (object);
}

static void
ts_stranger_bar_class_init (TsStrangerBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ts_stranger_bar_finalize;
  TS_TEMPLATE_SET (klass, "builder/people/stranger-bar.ui");
  TS_TEMPLATE_CHILDREN (klass, TsStrangerBar, name, about);
}

#include "app/builder/people/relations-view.h"

#include <adwaita.h>

#include "app/compat.h"
#include "app/widgets/template.h"
#include "base/words.h"
#include "formats/settlement/export/phrases.h"

#define MAX_TOOLTIP 400

struct _TsRelationsView
{
  GtkWidget parent_instance;

  TsSettlementView *view;
  TsRelations *drawing;
  gboolean is_stale;
  guint person; /* whose ties are picked out */
  guint cursor; /* where the arrow keys have gone */
};

TS_DEFINE_TEMPLATE_TYPE (TsRelationsView, ts_relations_view, GTK_TYPE_WIDGET)

static void
invalidate (TsRelationsView *self)
{
  self->is_stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Choosing a tie that is in the drawing leaves the drawing as it is. */
static guint
choose_person (TsRelationsView *self)
{
  TsThing thing = ts_settlement_view_get_thing (self->view);
  gconstpointer item = ts_settlement_find (ts_settlement_view_get_settlement (self->view), thing);

  switch (thing.kind)
    {
    case TS_KIND_PERSON:
      return thing.id;
    case TS_KIND_PLACE:
      return ((const TsPlace *) item)->keeper;
    case TS_KIND_FACTION:
      return ((const TsFaction *) item)->leader;
    case TS_KIND_TIE:
      return ts_tie_get_other (item, self->person) ? self->person : ((const TsTie *) item)->from;
    default:
      return 0;
    }
}

static void
on_view_changed (TsRelationsView *self)
{
  self->cursor = self->person = choose_person (self);
  invalidate (self);
}

const TsRelations *
ts_relations_view_get_drawing (TsRelationsView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TsRelations *last = self->drawing;

  if (last && !self->is_stale)
    return last;

  self->drawing =
      ts_relations_new (ts_settlement_view_get_settlement (self->view), self->person,
                        gtk_widget_get_pango_context (widget), gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget), last);
  self->is_stale = FALSE;
  g_clear_pointer (&last, ts_relations_free);
  return self->drawing;
}

static TsThing
find_at (TsRelationsView *self, double x, double y)
{
  return ts_relations_find_at (ts_relations_view_get_drawing (self), (TsVec){ x, y });
}

/* NULL for the town. */
static char *
describe (TsRelationsView *self, TsThing thing)
{
  const TsSettlement *town = ts_settlement_view_get_settlement (self->view);
  gconstpointer item = ts_settlement_find (town, thing);
  g_autofree char *name = item ? ts_settlement_dup_name (town, thing) : NULL;
  g_autofree char *about =
      item && thing.kind == TS_KIND_PERSON ? ts_person_describe (item, town) : NULL;

  return about  ? g_strjoin (", ", name, about, NULL)
         : name ? ts_words_shorten (name, MAX_TOOLTIP)
                : NULL;
}

static void
select_thing (TsRelationsView *self, TsThing thing, gboolean opens)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.select", "(uub)", thing.kind, thing.id,
                              opens);
}

/* In a narrow window the details would cover the drawing, so they wait for a second choice. */
static void
choose (TsRelationsView *self, TsThing thing)
{
  select_thing (self, thing,
                thing.kind == TS_KIND_TIE ||
                    (thing.id && thing.id == ts_settlement_view_get_id (self->view, thing.kind)));
}

static void
on_released (TsRelationsView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));

  /* The first click may have moved everybody. */
  choose (self, n_presses > 1 ? ts_settlement_view_get_thing (self->view) : find_at (self, x, y));
}

static void
on_motion (TsRelationsView *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), find_at (self, x, y).id ? "pointer" : NULL);
}

static gboolean
on_query_tooltip (TsRelationsView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = describe (self, by_keyboard ? (TsThing){ TS_KIND_PERSON, self->cursor }
                                                      : find_at (self, x, y));

  gtk_tooltip_set_text (tooltip, text);
  return text && *text;
}

static void
move_cursor (TsRelationsView *self, TsVec way)
{
  guint next = ts_relations_find_next (ts_relations_view_get_drawing (self), self->cursor, way);
  g_autofree char *text = describe (self, (TsThing){ TS_KIND_PERSON, next });

  if (!next)
    return;

  self->cursor = next;
  ts_compat_announce (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (TsRelationsView *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
               (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (state & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (across || down)
    move_cursor (self, (TsVec){ across, down });
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    choose (self, (TsThing){ TS_KIND_PERSON, self->cursor });
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
ts_relations_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TsRelationsView *self = TS_RELATIONS_VIEW (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  ts_relations_draw (ts_relations_view_get_drawing (self), cr,
                     adw_style_manager_get_dark (adw_style_manager_get_default ()),
                     self->cursor != self->person ? self->cursor : 0);
  cairo_destroy (cr);
}

static void
ts_relations_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TS_RELATIONS_VIEW (widget)->is_stale = TRUE;
}

GtkWidget *
ts_relations_view_new (TsSettlementView *view)
{
  TsRelationsView *self = g_object_new (TS_TYPE_RELATIONS_VIEW, NULL);

  self->view = g_object_ref (view);
  ts_signal_connect (view, "changed", on_view_changed, self);
  ts_signal_connect (adw_style_manager_get_default (), "notify::dark", invalidate, self);
  on_view_changed (self);
  return GTK_WIDGET (self);
}

static void
ts_relations_view_finalize (GObject *object)
{
  g_clear_pointer (&TS_RELATIONS_VIEW (object)->drawing, ts_relations_free);
  g_clear_object (&TS_RELATIONS_VIEW (object)->view);
  G_OBJECT_CLASS (ts_relations_view_parent_class)->finalize (object);
}

static void
ts_relations_view_class_init (TsRelationsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ts_relations_view_finalize;
  widget_class->snapshot = ts_relations_view_snapshot;
  widget_class->size_allocate = ts_relations_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "relationsview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  TS_TEMPLATE_SET (klass, "builder/people/relations-view.ui");
  TS_TEMPLATE_CALLBACKS (klass, on_query_tooltip, on_released, on_motion, on_key_pressed);
}

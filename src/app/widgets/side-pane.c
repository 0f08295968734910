#include "app/widgets/side-pane.h"

#include "base/shorthand.h"

struct _TsSidePane
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TsSidePane, ts_side_pane, ADW_TYPE_BIN)

enum
{
  PROP_SIDE = 1,
  PROP_CONTENT,
  PROP_SHOW_SIDE,
  PROP_FOLDED,
  PROP_SIDE_POSITION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* AdwFlap is deprecated in later versions, so its names stay in this file. */
static const char *const flap_properties[N_PROPS] = { NULL,          "flap",   "content",
                                                      "reveal-flap", "folded", "flap-position" };

static void
on_flap_notify (GObject *self, GParamSpec *pspec)
{
  for (guint id = PROP_SIDE; id < N_PROPS; id++)
    if (g_str_equal (pspec->name, flap_properties[id]))
      g_object_notify_by_pspec (self, properties[id]);
}

static void
ts_side_pane_get_property (GObject *self, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (G_OBJECT (adw_bin_get_child (ADW_BIN (self))), flap_properties[id], value);
}

static void
ts_side_pane_set_property (GObject *self, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (adw_bin_get_child (ADW_BIN (self))), flap_properties[id], value);
}

static void
ts_side_pane_class_init (TsSidePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = ts_side_pane_get_property;
  object_class->set_property = ts_side_pane_set_property;

  properties[PROP_SIDE] = g_param_spec_object ("side", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_SHOW_SIDE] = g_param_spec_boolean ("show-side", NULL, NULL, TRUE, flags);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_SIDE_POSITION] =
      g_param_spec_enum ("side-position", NULL, NULL, GTK_TYPE_PACK_TYPE, GTK_PACK_START, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ts_side_pane_init (TsSidePane *self)
{
  GtkWidget *flap = adw_flap_new ();

  adw_flap_set_separator (ADW_FLAP (flap), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  adw_bin_set_child (ADW_BIN (self), flap);
  ts_signal_connect (flap, "notify", on_flap_notify, self);
}

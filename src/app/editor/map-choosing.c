/* Selecting, folding and context menus, which the map and the list share. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/editor/story-map-private.h"
#include "app/widgets/actions.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/template.h"

static void
announce (TsStoryMap *self, guint node, guint count)
{
  g_autofree char *several =
      g_strdup_printf (ngettext ("%u passage selected", "%u passages selected", count), count);

  if (gtk_widget_has_focus (GTK_WIDGET (self->canvas)))
    ts_compat_announce (GTK_WIDGET (self),
                        count > 1 && !ts_outline_is_folded (self->map.layout->outline, node)
                            ? several
                            : self->map.layout->outline->nodes[node].label);
}

/* A folded chapter's box stands for all its passages. The open one stays so if it can. */
static void
on_chosen (TsStoryMap *self, guint box, GArray *boxes)
{
  const TsOutline *outline = self->map.layout->outline;
  g_autofree gboolean *is_chosen = g_new0 (gboolean, outline->n_nodes);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;
  g_autofree char *id = NULL;

  for (TS_EACH (const guint, each, boxes))
    is_chosen[*each] = TRUE;
  for (guint node = 0; node < outline->n_nodes; node++)
    if (is_chosen[outline->nodes[node].box])
      g_strv_builder_add (builder, ts_story_get_id (outline->story, node));
  ids = g_strv_builder_end (builder);

  if (box == TS_NO_NODE)
    box = self->map.selected != TS_NO_NODE && is_chosen[self->map.selected]
              ? self->map.selected
              : g_array_index (boxes, guint, 0);
  if (box != self->map.selected || ids[1])
    announce (self, box, g_strv_length (ids));
  id =
      g_strdup (box == self->map.selected ? self->selected : ts_story_get_id (outline->story, box));

  g_free (self->selected);
  self->selected = g_strdup (id);
  self->wants_unfold = !ts_outline_is_folded (outline, box);
  if (boxes->len == 1 || box != self->map.selected)
    ts_story_map_set_selected (self, id);
  ts_story_map_set_selection (self, (const char *const *) ids);
  g_signal_emit_by_name (self, "selected", id);
  g_signal_emit_by_name (self, "chosen", ids);
}

void
ts_story_map_pick (TsStoryMap *self, guint node)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  on_chosen (self, node, g_array_append_val (nodes, node));
}

static void
on_select_one (TsStoryMap *self, const char *action, GVariant *parameter)
{
  ts_story_map_set_selection (self, NULL);
  g_signal_emit_by_name (self, "chosen", NULL);
}

static const TsChapter *
find_chapter (TsStoryMap *self, GVariant *name)
{
  const TsOutline *outline = ts_story_map_get_outline (self);

  for (guint i = 0; outline && name && i < outline->n_chapters; i++)
    if (g_str_equal (outline->chapters[i].name, g_variant_get_string (name, NULL)))
      return &outline->chapters[i];
  return outline && !name && self->map.selected != TS_NO_NODE
             ? ts_outline_get_chapter (outline, self->map.selected)
             : NULL;
}

/* Of one chapter, or with NULL of all. A search leaves out what it has passed over. */
static void
select_passages (TsStoryMap *self, const TsChapter *chapter)
{
  const TsOutline *outline = ts_story_map_get_outline (self);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint node = 0; outline && node < outline->n_nodes; node++)
    if (chapter ? ts_outline_get_chapter (outline, node) == chapter
                : !(self->flags[node] & TS_FLAG_PASSED_OVER))
      g_array_append_val (boxes, outline->nodes[node].box);
  if (boxes->len > 0)
    on_chosen (self, TS_NO_NODE, boxes);
}

static void
on_select_all (TsStoryMap *self, const char *action, GVariant *parameter)
{
  select_passages (self, NULL);
}

static void
on_select_chapter (TsStoryMap *self, const char *action, GVariant *name)
{
  if (find_chapter (self, name))
    select_passages (self, find_chapter (self, name));
}

static void
fold (TsStoryMap *self, const TsChapter *chapter, gboolean folds)
{
  /* Its box is about to show as selected, and stands for them all. */
  if (folds && !self->selection && self->map.selected != TS_NO_NODE &&
      ts_outline_get_chapter (self->map.layout->outline, self->map.selected) == chapter)
    select_passages (self, chapter);

  self->wants_unfold = FALSE;
  if (folds)
    g_hash_table_add (self->folded, g_strdup (chapter->name));
  else
    g_hash_table_remove (self->folded, chapter->name);

  /* Its passages were selected only because its box was. */
  if (!folds && self->selection && ts_marked_map_is_selected (&self->map, chapter->first))
    on_select_one (self, NULL, NULL);
}

static void
toggle_fold (TsStoryMap *self, const TsChapter *chapter)
{
  g_free (self->fold_anchor);
  self->fold_anchor = g_strdup (ts_story_get_id (self->shown->story, chapter->first));
  fold (self, chapter, !g_hash_table_contains (self->folded, chapter->name));
  ts_story_map_refresh (self);
}

static void
on_fold (TsStoryMap *self, const char *action, GVariant *name)
{
  if (find_chapter (self, name))
    toggle_fold (self, find_chapter (self, name));
}

static void
on_fold_all (TsStoryMap *self, const char *action, GVariant *parameter)
{
  const TsOutline *outline = ts_story_map_get_outline (self);
  gboolean folds = FALSE;

  for (guint i = 0; outline && i < outline->n_chapters; i++)
    folds |= !g_hash_table_contains (self->folded, outline->chapters[i].name);
  for (guint i = 0; outline && i < outline->n_chapters; i++)
    fold (self, &outline->chapters[i], folds);
  ts_story_map_refresh (self);
}

void
ts_story_map_activate (TsStoryMap *self, guint node)
{
  const TsOutline *outline = self->map.layout->outline;
  g_autofree char *id = g_strdup (ts_story_get_id (outline->story, node));

  if (ts_outline_is_folded (outline, node))
    {
      toggle_fold (self, ts_outline_get_chapter (outline, node));
      return;
    }
  if (node != self->map.selected || self->selection)
    ts_story_map_pick (self, node);
  g_signal_emit_by_name (self, "activated", id);
}

static void
on_menu (TsStoryMap *self, const char *id, double x, double y, GtkWidget *source)
{
  graphene_point_t at;

  if (!gtk_widget_compute_point (source, GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT ((float) x, (float) y), &at))
    return;
  if (self->menu)
    gtk_widget_unparent (GTK_WIDGET (self->menu));
  self->menu =
      GTK_POPOVER (gtk_popover_menu_new_from_model (G_MENU_MODEL (ts_lazy_menu_get_model (id))));
  gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
  gtk_widget_set_halign (GTK_WIDGET (self->menu), GTK_ALIGN_START);
  gtk_popover_set_has_arrow (self->menu, FALSE);
  gtk_popover_set_pointing_to (self->menu, &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  ts_signal_connect (self->menu, "closed", gtk_widget_grab_focus, self);
  gtk_popover_popup (self->menu);
}

void
ts_map_choosing_install (GtkWidgetClass *klass)
{
  ts_action_install (klass, "map.select-all", NULL, on_select_all);
  ts_action_install (klass, "map.select-one", NULL, on_select_one);
  ts_action_install (klass, "map.select-chapter", NULL, on_select_chapter);
  ts_action_install (klass, "map.select-named", "s", on_select_chapter);
  ts_action_install (klass, "map.fold-chapter", NULL, on_fold);
  ts_action_install (klass, "map.fold", "s", on_fold);
  ts_action_install (klass, "map.fold-all", NULL, on_fold_all);
  TS_TEMPLATE_CALLBACKS (klass, ts_story_map_pick, ts_story_map_activate, on_chosen, on_menu);
}

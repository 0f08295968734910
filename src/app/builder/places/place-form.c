#include "app/builder/places/place-form.h"

#include <glib/gi18n.h>

#include "app/builder/places/die-face.h"
#include "app/builder/places/rows.h"
#include "app/builder/places/text-field.h"
#include "app/widgets/template.h"
#include "formats/settlement/export/phrases.h"

struct _TsPlaceForm
{
  GtkBox parent_instance;

  GtkWidget *origin_box;
  TsDieFace *die;
  GtkLabel *origin, *facts;
  TsTextField *name, *owner, *entry, *role, *trait, *why, *hook, *notes;
};

TS_DEFINE_TEMPLATE_TYPE (TsPlaceForm, ts_place_form, GTK_TYPE_BOX)

void
ts_place_form_show (TsPlaceForm *self, TsWorkspace *workspace, const TsPlace *place)
{
  const TsSettlement *settlement = ts_workspace_get (workspace);
  TsTextField *const fields[] = {
    [TS_PART_NAME] = self->name,   [TS_PART_OWNER] = self->owner, [TS_PART_ROLE] = self->role,
    [TS_PART_TRAIT] = self->trait, [TS_PART_WHY] = self->why,     [TS_PART_HOOK] = self->hook,
    [TS_PART_NOTES] = self->notes, [TS_PART_ENTRY] = self->entry,
  };
  g_autofree char *origin = ts_place_describe_origin (place);
  g_autofree char *opened = g_strdup_printf (_ ("Opened in year %u"), place->year);
  g_autofree char *table = place->origin == TS_ORIGIN_CUSTOM
                               ? NULL
                               : ts_table_describe (settlement->tables, place->table);
  g_autofree char *facts = g_strjoin (" · ", opened, table, NULL);

  ts_rows_set_colour (self->origin_box, place);
  ts_die_face_show (self->die, place, ts_table_set_get_die (settlement->tables, place->era));
  ts_rows_set_text (self->origin, origin);
  ts_rows_set_text (self->facts, facts);
  for (guint part = 0; part < G_N_ELEMENTS (fields); part++)
    {
      ts_text_field_show (fields[part], workspace, (TsTyped){ (int) part, place->id });
      ts_text_field_set_locked (fields[part], place->is_locked);
    }
}

void
ts_place_form_focus (TsPlaceForm *self)
{
  ts_text_field_focus (self->name);
}

static void
ts_place_form_class_init (TsPlaceFormClass *klass)
{
  TS_TEMPLATE_USES (TS_TYPE_DIE_FACE, TS_TYPE_TEXT_FIELD);
  TS_TEMPLATE_SET (klass, "builder/places/place-form.ui");
  TS_TEMPLATE_CHILDREN (klass, TsPlaceForm, origin_box, die, origin, facts, name, owner, entry,
                        role, trait, why, hook, notes);
}

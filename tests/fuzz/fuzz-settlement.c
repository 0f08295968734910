/* Reads any bytes as a settlement. Besides not crashing: a refusal has a reason, and whatever opens
 * can be printed, drawn and changed, and reads back the same. */
#include "formats/settlement/export/settlement-text.h"
#include "fuzz/fuzz.h"
#include "render/town/town-picture.h"
#include "settlement/editing.h"
#include "settlement/players.h"
#include "support/towns.h"
#include "tour/tour.h"

static void
assert_survives (TsSettlement *taken)
{
  g_autoptr (TsSettlement) town = taken;
  g_autoptr (GBytes) bytes = town ? ts_settlement_to_bytes (town) : NULL;
  g_autoptr (TsSettlement) again =
      town ? ts_settlement_from_bytes ("x", bytes, town->lexicon, NULL) : NULL;
  g_autofree char *text = town ? ts_settlement_to_text (town, NULL) : NULL;

  if (!town)
    return;
  g_assert_nonnull (again);
  g_assert_true (g_utf8_validate (text, -1, NULL));
  ts_assert_same_town (town, again);
}

static void
use_map (const TsSettlement *town)
{
  g_autoptr (TsEraMap) map = ts_era_map_new (town, town->size);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 64, 64);
  cairo_t *cr = cairo_create (surface);
  TsView view = ts_view_fit (map, 64, 64);

  ts_town_draw (cr, map, &view, ts_town_palette_get (TS_PALETTE_INK));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_free (ts_tour_write (town));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (TsLexicon) lexicon = ts_lexicon_load_built_in ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TsSettlement) town = ts_settlement_from_bytes ("x", bytes, lexicon, &error);

  g_assert_true (town || g_utf8_validate (error->message, -1, NULL));
  if (!town)
    return 0;

  if (town->plan)
    use_map (town);
  assert_survives (ts_settlement_ref (town));
  if (size % 4 == 0)
    assert_survives (ts_settlement_grow (town, NULL, NULL));
  else if (size % 4 == 1)
    assert_survives (ts_settlement_reroll_unlocked (town));
  else
    assert_survives (size % 4 == 2 ? ts_settlement_remove (town, (TsThing){ TS_KIND_PLACE, 1 })
                                   : ts_settlement_for_players (town));
  return 0;
}

#include "tour/quest.h"

#include "settlement/mentions.h"

/* The values of the variable _step. */
enum
{
  FIND_GIVER,
  ASK_OTHER,
  ASK_WITNESS,
  FETCH_ITEM,
  DECIDE,
};

#define SNEAK_TARGET 7

typedef struct
{
  const TsQuest *quest;
  const TsPlace *about; /* whose name its hook must hold, if any */
  gboolean is_secret;
} Wanted;

/* The place itself, or the one that the person keeps. */
static const TsPlace *
find_mentioned (const TsSettlement *town, const TsMention *mention)
{
  TsThing thing = ts_mention_get_thing (mention);

  return thing.kind == TS_KIND_PERSON  ? ts_settlement_find_kept_place (town, thing.id)
         : thing.kind == TS_KIND_PLACE ? ts_settlement_find_place (town, thing.id)
                                       : NULL;
}

/* The first place that is no secret which a hook mentions, besides its own. */
static const TsPlace *
find_party (const TsSettlement *town, const TsPlace *place)
{
  for (TsMention mention = { .end = place->hook.source }; ts_mention_next (&mention);)
    {
      const TsPlace *party = find_mentioned (town, &mention);

      if (party && party != place && !party->is_secret)
        return party;
    }
  return NULL;
}

static gboolean
can_give (const TsPlace *place, gconstpointer town)
{
  return !place->is_secret && find_party (town, place);
}

static gboolean
is_wanted (const TsPlace *place, gconstpointer data)
{
  const Wanted *wanted = data;
  const TsQuest *quest = wanted->quest;

  return place->is_secret == wanted->is_secret && place != quest->giver && place != quest->other &&
         place != quest->witness &&
         (!wanted->about ||
          ts_mentions_include (place->hook.source, (TsThing){ TS_KIND_PLACE, wanted->about->id }) ||
          ts_mentions_include (place->hook.source,
                               (TsThing){ TS_KIND_PERSON, wanted->about->keeper }));
}

static const TsPlace *
cast (const TsQuest *self, const TsPlace *about, gboolean is_secret, const TsPlace *otherwise)
{
  const TsPlace *place =
      ts_writer_pick_place (&self->out->writer, is_wanted, &(Wanted){ self, about, is_secret });

  return place ? place : otherwise;
}

static const char *
pick (const TsQuest *self, const char *step, const TsPlace *place, const TsPlace *other)
{
  return ts_passages_pick (
      self->out, ts_passages_printf (self->out, "quest %s %s", self->plot, step), place, other);
}

TsQuest
ts_quest_cast (TsPassages *out)
{
  TsQuest self = { out };
  g_autofree char *plot = NULL;
  const GArray *items;

  self.giver = ts_writer_pick_place (&out->writer, can_give, out->town);
  self.giver = self.giver ? self.giver : cast (&self, NULL, FALSE, NULL);
  self.other = self.giver ? find_party (out->town, self.giver) : NULL;
  self.other = self.other ? self.other : cast (&self, NULL, FALSE, NULL);
  if (!self.other)
    return (TsQuest){ out };

  /* Best is someone whose own hook is about one of the two, and a hiding place that is a secret. */
  self.witness = cast (&self, self.other, FALSE,
                       cast (&self, self.giver, FALSE, cast (&self, NULL, FALSE, self.giver)));
  self.hider = cast (&self, NULL, TRUE, cast (&self, NULL, FALSE, self.other));

  plot = g_ascii_strdown (ts_passages_pick (out, "quest", NULL, NULL), -1);
  self.plot = ts_passages_printf (out, "%s", plot);
  items = ts_lexicon_get_list (out->town->lexicon,
                               ts_passages_printf (out, "quest %s item", self.plot));
  self.item = items && items->len > 0 ? g_array_index (items, TsWordLine, 0).text : "a parcel";
  return self;
}

static const TsPlace *
get_goal (const TsQuest *self, guint step)
{
  const TsPlace *const goals[] = { self->giver, self->other, self->witness, self->hider,
                                   self->giver };

  return goals[step];
}

static const char *
describe_errand (const TsQuest *self, guint step)
{
  TsPassages *out = self->out;

  if (step == DECIDE)
    return "Decide who should have it";
  if (step == FETCH_ITEM)
    return ts_passages_printf (out, "Search %s", ts_passages_mention (out, "place", self->hider));
  return ts_passages_printf (out, "See %s",
                             ts_passages_mention (out, "owner", get_goal (self, step)));
}

static const char *
go_on (const TsQuest *self, guint step)
{
  TsPassages *out = self->out;
  const char *set = ts_passages_printf (out, "_step = %u; errand = %s", step,
                                        ts_passages_quote (out, describe_errand (self, step)));

  return step == DECIDE ? ts_passages_printf (out, "%s; _roll = 0; carrying = %s", set,
                                              ts_passages_quote (out, self->item))
                        : set;
}

static const char *
at_step (const TsQuest *self, guint step)
{
  return ts_passages_printf (self->out, "_step == %u", step);
}

void
ts_quest_put_variables (const TsQuest *self)
{
  if (!self->giver)
    return;
  ts_json_put_string (self->out->json, "errand", describe_errand (self, FIND_GIVER));
  ts_json_put_string (self->out->json, "carrying", "nothing");
  ts_json_put_int (self->out->json, "_step", FIND_GIVER);
  ts_json_put_int (self->out->json, "_roll", 0);
  ts_json_put_bool (self->out->json, "_caught", FALSE);
}

const char *
ts_quest_get_secrets_known (const TsQuest *self)
{
  return self->giver ? ts_passages_printf (self->out, "_step >= %u", FETCH_ITEM) : NULL;
}

/* People help those who have listened to them. */
static const char *
has_listened (const TsQuest *self, const TsPlace *place)
{
  const char *part = place->hook.source ? "news" : "past";

  return ts_passages_printf (self->out, "visited('%s')",
                             ts_passages_get_id (self->out, place, part));
}

void
ts_quest_offer (const TsQuest *self, const TsPlace *place)
{
  TsPassages *out = self->out;
  const char *item = self->giver ? ts_passages_escape (out, self->item) : NULL;

  if (place == self->giver)
    ts_passages_offer (out, "Say that you are a stranger", "quest-ask", at_step (self, FIND_GIVER));
  if (place == self->other)
    ts_passages_offer (out,
                       ts_passages_printf (out, "Say that %s sent you",
                                           ts_passages_name (out, "first", self->giver)),
                       "quest-deny", at_step (self, ASK_OTHER), .set = go_on (self, ASK_WITNESS));
  if (place == self->witness)
    ts_passages_offer (out, ts_passages_printf (out, "Ask about %s", item), "quest-press",
                       at_step (self, ASK_WITNESS));
  if (place == self->hider)
    ts_passages_offer (out, ts_passages_printf (out, "Look for %s", item), "quest-search",
                       at_step (self, FETCH_ITEM));
  if (place == self->giver || place == self->other)
    ts_passages_offer (out, "Hand over what you found",
                       place == self->giver ? "end-giver" : "end-other", at_step (self, DECIDE));
}

void
ts_quest_offer_guide (const TsQuest *self)
{
  if (self->giver)
    ts_passages_offer (self->out, "Ask the way", "quest-guide");
}

static void
write_guide (const TsQuest *self)
{
  TsPassages *out = self->out;

  ts_passages_begin (
      out, "quest-guide", "Asking the Way", NULL,
      "{if visited('quest-guide')}The same child is at your elbow, with a hand out.{else}A child offers to take you, and names a price. You settle on half.{end}",
      NULL);
  for (guint step = FIND_GIVER; step <= DECIDE; step++)
    ts_passages_offer (
        out,
        ts_passages_printf (out, "To %s", ts_passages_name (out, "place", get_goal (self, step))),
        ts_passages_get_id (out, get_goal (self, step), NULL), at_step (self, step));
  ts_passages_offer (
      out, ts_passages_printf (out, "To %s", ts_passages_name (out, "place", self->other)),
      ts_passages_get_id (out, self->other, NULL), at_step (self, DECIDE));
  ts_passages_offer (out,
                     ts_passages_printf (out, "Send for %s and %s together",
                                         ts_passages_name (out, "first", self->giver),
                                         ts_passages_name (out, "first", self->other)),
                     "quest-meeting", at_step (self, DECIDE));
  ts_passages_offer (out, "To the middle of town", "area-1");
}

static void
write_enquiries (const TsQuest *self)
{
  TsPassages *out = self->out;
  const char *witness = ts_passages_name (out, "first", self->witness);

  ts_passages_begin (out, "quest-ask", "A Job for a Stranger", NULL,
                     ts_passages_printf (out, "%s sits you down and tells you how things stand.",
                                         ts_passages_name (out, "first", self->giver)),
                     ts_passages_escape (out, ts_passages_get (out, TS_PART_HOOK, self->giver->id)),
                     pick (self, "ask", self->giver, self->other), NULL);
  ts_passages_offer (out, "Agree to look into it", "quest-guide", .set = go_on (self, ASK_OTHER));
  ts_passages_offer (out, "Say that you will think about it",
                     ts_passages_get_id (out, self->giver, NULL));

  ts_passages_begin (out, "quest-deny", "The Other Side", NULL,
                     pick (self, "deny", self->other, self->witness), NULL);
  ts_passages_offer (out, "Stay a little", ts_passages_get_id (out, self->other, NULL));
  ts_passages_offer (out, "Go on at once", "quest-guide");

  ts_passages_begin (
      out, "quest-press", "A Closed Face", NULL,
      ts_passages_printf (
          out,
          "%s goes very still. {if %s}“You did listen, before. Most don’t.”{else}“Everybody wants something. Nobody ever asks about me.”{end}",
          witness, has_listened (self, self->witness)),
      NULL);
  ts_passages_offer (
      out, "Wait, and say nothing", "quest-tell", has_listened (self, self->witness),
      ts_passages_printf (out, "%s has something to get off their chest first", witness),
      go_on (self, FETCH_ITEM));
  ts_passages_offer (out, "Talk of something else", ts_passages_get_id (out, self->witness, NULL));

  ts_passages_begin (
      out, "quest-tell", "What the Witness Knew", NULL,
      pick (self, "tell", self->witness, self->hider),
      self->hider->is_secret
          ? ts_passages_printf (out,
                                "No sign points to %s. %s tells you which door, and how to knock.",
                                ts_passages_name (out, "place", self->hider), witness)
          : "",
      NULL);
  ts_passages_offer (out, "Go there now", ts_passages_get_id (out, self->hider, NULL));
  ts_passages_offer (out, "Stay a little", ts_passages_get_id (out, self->witness, NULL));
}

static void
write_search (const TsQuest *self)
{
  TsPassages *out = self->out;
  const char *hider = ts_passages_name (out, "first", self->hider);

  ts_passages_begin (
      out, "quest-search", "So Near", NULL,
      ts_passages_printf (
          out,
          "You can see the very spot. So can %s, who {if _caught}has not taken an eye off you since last time{else}is about to be called away for a moment{end}.",
          hider),
      NULL);
  ts_passages_offer (out, "Slip past while nobody is looking", "quest-sneak", "not _caught",
                     .set = "_roll = 2d6");
  ts_passages_offer (out, "Ask leave to look", "quest-truth", has_listened (self, self->hider),
                     ts_passages_printf (out, "%s hardly knows you. Try listening first", hider),
                     go_on (self, DECIDE));
  ts_passages_offer (out, "Not yet", ts_passages_get_id (out, self->hider, NULL));

  ts_passages_begin (
      out, "quest-sneak", "On Tiptoe", NULL,
      ts_passages_printf (
          out,
          "You roll **{_roll}**, and need %u. {if _roll >= %u}Not a board creaks.{else}Your elbow finds the one thing in the place that rings. When you turn round, %s is standing there with folded arms.{end}",
          SNEAK_TARGET, SNEAK_TARGET, hider),
      NULL);
  ts_passages_offer (out, "Take it", "quest-truth",
                     ts_passages_printf (out, "_roll >= %u", SNEAK_TARGET),
                     .set = go_on (self, DECIDE));
  ts_passages_offer (
      out, "Say that you were looking for the door", ts_passages_get_id (out, self->hider, NULL),
      ts_passages_printf (out, "_roll < %u", SNEAK_TARGET), .set = "_caught = true; _roll = 0");

  ts_passages_begin (
      out, "quest-truth", "The Secret", NULL,
      ts_passages_printf (out, "You have found %s.", ts_passages_escape (out, self->item)),
      pick (self, "truth", self->giver, self->other),
      ts_passages_printf (
          out,
          "%s hired you. %s would pay more. Or there may be a better way, if they could be got into one room.",
          ts_passages_name (out, "first", self->giver),
          ts_passages_name (out, "first", self->other)),
      NULL);
  ts_passages_offer (out, "Go out and think", "quest-guide");
}

static void
write_endings (const TsQuest *self)
{
  static const char *const endings[][3] = { { "giver", "As Agreed", "win" },
                                            { "other", "The Higher Bidder", "lose" },
                                            { "both", "In One Room", "win" } };
  TsPassages *out = self->out;
  const char *other = ts_passages_name (out, "first", self->other);

  ts_passages_begin (
      out, "quest-meeting", "Two Messages", NULL,
      ts_passages_printf (
          out,
          "%s will come. %s sends back word: {if %s}“For you, since you had the manners to hear me out.”{else}“Why should I? You have only ever come here on someone else’s business.”{end}",
          ts_passages_name (out, "first", self->giver), other, has_listened (self, self->other)),
      NULL);
  ts_passages_offer (out, "Show them both", "end-both", has_listened (self, self->other),
                     ts_passages_printf (out, "Go and hear what %s has to say first", other));
  ts_passages_offer (out, "Think again", "quest-guide");

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    ts_passages_begin (out, ts_passages_printf (out, "end-%s", endings[i][0]), endings[i][1],
                       endings[i][2], pick (self, endings[i][0], self->giver, self->other), NULL);
}

void
ts_quest_write_passages (const TsQuest *self)
{
  if (!self->giver)
    return;
  write_guide (self);
  write_enquiries (self);
  write_search (self);
  write_endings (self);
}

/* Harlowe and SugarCube, as stories are written in them. */
#include "formats/twine/twine.h"
#include "support/stories.h"

typedef struct
{
  const char *name;
  const char *twee;
  const char *route; /* the place of each choice among those on offer, from 1 */
  const char *seen;  /* each step's text and labels */
  const char *lost;  /* a part of the one "unsupported" message, if there is one */
} Case;

#define HARLOWE ":: StoryData\n{\"format\":\"Harlowe\"}\n:: Start\n"
#define SUGARCUBE ":: StoryData\n{\"format\":\"SugarCube\"}\n:: Start\n"

static const Case cases[] = {
  { "order",
    SUGARCUBE
    "<<set $a to 1>>$a <<set $a++>>$a <<if $a is 2>>[[B]]<</if>><<set $a to 9>>\n:: B\n$a",
    "1", "1 2 B[B]/9" },
  { "first-visit", HARLOWE "(if: $seen)[Again.](else:)[New.(set: $seen to true)]\n[[Start]]", "1",
    "New.[Start]/Again.[Start]" },
  { "else-if",
    SUGARCUBE
    "<<set $n += 1>>\n<<if $n lt 2>>\n  one\n<<elseif $n eq 2>>\n  two\n<<else>>\n  many\n<</if>>\n[[Start]]",
    "11", "one\n[Start]/two\n[Start]/many[Start]" },
  { "switch",
    SUGARCUBE "<<set $c to 'red'>><<switch $c>>\n<<case 'blue' 'red'>>A<<default>>B<</switch>>", "",
    "A" },
  { "link-or-text", HARLOWE "(set: $k to 1)(if: $k is 2 or 1)[[[Open->Start]]](else:)[Locked.]", "",
    "[Open]" },
  { "ranges", HARLOWE "(set: $k to 3)(if: $k > 1 and < 5)[in](unless: $k is not 3)[ three]", "",
    "in three" },
  { "bullets", SUGARCUBE "Go.\n* [[A|Start]]\n2. [[B|Start]] | [[C|Start]]", "", "Go.[A][B][C]" },
  { "goto",
    HARLOWE
    "(set: $hp to it - 1)Ow.(if: $hp < -1)[(goto: 'Dead')] Alive.\n[[Start]]\n:: Dead\nGone.",
    "11", "Ow. Alive.[Start]/Ow.[Continue]/Gone." },
  { "link-that-decides",
    SUGARCUBE "<<link 'Pay'>><<set $g += 2>><<if $g gt 2>><<goto 'B'>><</if>><</link>>\n:: B\n$g",
    "1111", "[Pay]/[Continue]/[Pay]/[Continue]/4" },
  { "target-in-variable", SUGARCUBE "<<set $to to 'B'>>[[On|$to]]\n:: B\nb<<set $to to 'Start'>>",
    "1", "[On]/b" },
  { "return", SUGARCUBE "s\n[[Bag]]\n[[B]]\n:: B\nb\n[[Bag]]\n:: Bag\n<<return>>", "211",
    "s[Bag][B]/b[Bag]/[Return]/b[Bag]" },
  { "visits", HARLOWE "(print: visits)(if: (history:) contains 'Start')[!]\n[[Start]]", "1",
    "1[Start]/2![Start]" },
  { "setup-runs-once",
    SUGARCUBE "<<set $b++>>$b\n[[Start]]\n:: StoryInit\n<<set $a to 2, $b to $a * 5>>", "1",
    "11[Start]/12[Start]" },
  { "include", HARLOWE "(display: 'Part') $n\n:: Part\n(set: $n to 'Zoë')x\n:: Foot [footer]\nend",
    "", "x Zoë\nend" },
  { "widget",
    SUGARCUBE
    "<<hurt>><<hurt>>$p.hp\n:: StoryInit\n<<set $p = {hp: 9, name: 'A'}>>\n:: W [widget]\n<<widget 'hurt'>><<set $p.hp -= 2>><</widget>>",
    "", "5" },
  { "temporary",
    SUGARCUBE
    "<<if visited() is 1>><<set _t to true>><</if>><<if _t>>yes<<else>>no<</if>> snake_case\n[[Start]]",
    "1", "yes snake_case[Start]/no snake_case[Start]" },
  { "texts",
    HARLOWE
    "(set: $имя to 0)(if: $имя is 0)[none ](set: $имя to \"d'Or\")(print: 'Hi ' + $имя + '!')",
    "", "none Hi d'Or!" },
  { "sums",
    SUGARCUBE
    "<<set $a to -7>><<= Math.floor($a / 2)>> <<= Math.ceil($a / 2)>> <<= Math.round(7 / 2)>> <<= $a % 4>> <<= either(3, 3, 3) + random(2, 2)>>",
    "", "-4 -3 4 -3 5" },
  { "html",
    SUGARCUBE
    "<style>p{}</style><h1>T</h1>\n<p class=\"a>b\">x &lt; y&hellip; {z} 2*3</p><div><a data-passage=\"Start\">Go</a></div>/* no */",
    "", "T\n\nx < y… {z} 2*3[Go]" },
  { "emphasis", HARLOWE "//a //''b''*c* {\n d\n} `[[e]]` http://x.example//y", "",
    "a bc d [[e]] http://x.example//y" },
  { "reveal", HARLOWE "(link: 'Look.')[A door.\n[[Start]]]", "", "Look. A door.[Start]" },
  { "unknown-condition",
    SUGARCUBE "<<if $bag.includes('key')>>[[A|Start]]<<else>>[[B|Start]]<</if>>", "", "[A][B]",
    "includes" },
  { "timer", HARLOWE "Wait.(after: 2s)[(goto: 'Start')]", "", "Wait.[Continue: Start]",
    "(after: 2s)" },
  { "input", SUGARCUBE "<<textbox '$n' 'Kit'>>$n", "", "Kit", "textbox" },
  { "unnamed-chapbook", ":: Start\n[if lamp]\nLit.", "", "Lit.", "[if lamp]" },
  { "unnamed-markdown", ":: Start\n# Top\n**a** `<<if>>`\n:: B\n# B", "", "Top\na <<if>>" },
  { "fraction", SUGARCUBE "<<= 7 / 2>>", "", "3", "fraction" },
  { "includes-itself", SUGARCUBE "a<<include 'Start'>>", "", "a", "include" },
  { "large-start", SUGARCUBE "$n\n:: StoryInit\n<<set $n to 5000000000>>", "", "0",
    "to 1,000,000,000" },
  { "large-in-call", HARLOWE "a(set: $n to (min: 1, (2 + 5000000000)))", "", "a",
    "to 1,000,000,000" },
  { "large-in-condition", SUGARCUBE "<<if 1 lt 5000000000>>a<</if>>", "", "a", "to 1,000,000,000" },
  { "lowest-chance", SUGARCUBE "a<<= random(-1000000000, -999999999)>>", "", "a",
    "to 1,000,000,000" },
  { "wide-chance", SUGARCUBE "a<<= random(1, 1001)>>", "", "a", "1,000 values" },
  { "many-changers",
    HARLOWE
    "(if: true)+(if: true)+(if: true)+(if: true)+(if: true)+(if: true)+(if: true)+(if: false)+(if: true)[a]",
    "", "+a", "8 changers" },
  { "far-target",
    SUGARCUBE "<<set $a to 'Start', $b to $a, $c to $b, $d to $c, $e to $d>>[[On|$e]]", "", "",
    "4 variables" },
  { "script", SUGARCUBE "a\n:: Code [script]\nsetup.x = 1;", "", "a", "Code" },
};

static char *
follow (TsStory *story, const char *route)
{
  g_autoptr (TsPlay) play = ts_play_start (story, 1, NULL, NULL);
  GString *seen = g_string_new (NULL);

  for (;; route++)
    {
      g_autoptr (TsScene) scene = ts_scene_new (play);

      g_assert_null (ts_play_get_node (play)->flaw);
      g_string_append (seen, scene->text.text);
      for (guint i = 0; i < scene->n_choices; i++)
        g_string_append_printf (seen, "[%s]", scene->choices[i].label.text);
      if (!*route)
        return g_string_free (seen, FALSE);

      g_assert_cmpuint (*route - '1', <, scene->n_choices);
      ts_play_unref (play);
      play = ts_play_choose (scene->play, scene->choices[*route - '1'].key, NULL, NULL);
      g_string_append_c (seen, '/');
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (TsSource) source = ts_source_new_from_string ("a.twee", test->twee);
  g_auto (TsConversion) conversion = ts_conversion_begin (source);
  g_autoptr (TsSource) converted = ts_twine_convert (&conversion, NULL, NULL, NULL);
  g_autoptr (TsStory) story = ts_story_new (converted, NULL);
  g_autofree char *seen = follow (story, test->route);

  g_assert_cmpstr (seen, ==, test->seen);
  g_assert_cmpuint (ts_problems_get_length (conversion.import->problems), ==, test->lost != NULL);
  if (test->lost)
    ts_assert_contains (ts_problems_get (conversion.import->problems, 0)->message, test->lost);
}

static void
test_limits_on_nesting (void)
{
  static const struct
  {
    const char *start, *open, *close, *end, *says;
    guint n;
  } nests[] = {
    { "<<= ", "(", ")", ">>", "40 levels", 41 },
    { "<<= ", "1 + ", "", ">>", "1,000 parts", 600 },
    { "", "<<if true>>", "<</if>>", "", "28 levels", 30 },
    { "", "<<if true>>", "<</if>>", "", "50 levels", 51 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (nests); i++)
    {
      g_autoptr (GString) twee = g_string_append (g_string_new (SUGARCUBE), nests[i].start);
      g_autoptr (TsSource) source = NULL;

      for (guint j = 0; j <= 2 * nests[i].n; j++)
        g_string_append (twee, j < nests[i].n    ? nests[i].open
                               : j == nests[i].n ? "1"
                                                 : nests[i].close);
      source = ts_source_new_from_string ("a.twee", g_string_append (twee, nests[i].end)->str);
      {
        g_auto (TsConversion) conversion = ts_conversion_begin (source);

        ts_source_unref (ts_twine_convert (&conversion, NULL, NULL, NULL));
        ts_assert_contains (ts_problems_get (conversion.import->problems, 0)->message,
                            nests[i].says);
      }
    }
}

static void
test_runaway_includes (void)
{
  g_autoptr (GString) twee = g_string_new (":: Start\n<<include 'p0'>>");
  g_autoptr (TsProblems) refusals = ts_problems_new ();
  g_autoptr (TsSource) source = NULL;

  for (guint i = 0; i < 25; i++)
    g_string_append_printf (twee, "\n:: p%u\nx<<include 'p%u'>><<include 'p%u'>>", i, i + 1, i + 1);
  source = ts_source_new_from_string ("a.twee", twee->str);
  {
    g_auto (TsConversion) conversion = ts_conversion_begin (source);

    g_assert_null (ts_twine_convert (&conversion, NULL, NULL, refusals));
    ts_assert_contains (ts_problems_find (refusals, TS_PROBLEM_LIMIT)->message, "30,000,000");
  }
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/twine/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/twine/limits-on-nesting", test_limits_on_nesting);
  g_test_add_func ("/twine/runaway-includes", test_runaway_includes);
  return g_test_run ();
}

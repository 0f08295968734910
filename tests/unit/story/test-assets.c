#include <unistd.h>

#include "formats/story/asset-cache.h"
#include "formats/story/asset.h"
#include "formats/story/story-file.h"
#include "support/stories.h"

/* says is NULL for a file that is accepted. */
static void
assert_story (const char *text, TsProblemCode code, const char *says)
{
  g_autoptr (GFile) file = ts_test_write_story ("story/s.tale", text);
  g_autoptr (TsStoryFile) opened = ts_story_file_open_part (file, NULL, NULL, NULL, NULL);
  g_autoptr (TsReport) report = ts_story_file_check (opened, &(TsCheckOptions){ 10 }, NULL);
  const TsProblems *problems = ts_report_get_problems (report);

  g_assert_cmpuint (ts_problems_get_length (problems), ==, says != NULL);
  if (says)
    {
      g_assert_cmpint (ts_problems_get (problems, 0)->code, ==, code);
      ts_assert_contains (ts_problems_get (problems, 0)->message, says);
    }
}

static void
assert_picture (const char *path, TsProblemCode code, const char *says)
{
  g_autofree char *text = g_strdup_printf ("{`game`: {`0`: {`image`: `%s`}}}", path);

  assert_story (text, code, says);
}

static void
link_to (const char *target, const char *name)
{
  g_autoptr (GFile) link = ts_test_scratch (name);

  g_assert_no_errno (symlink (target, g_file_peek_path (link)));
}

static void
test_stays_inside (void)
{
  g_autoptr (GFile) outside = ts_test_write ("story-2/private.png", "x", -1);

  g_object_unref (ts_test_write ("story/art/a.png", "x", -1));
  link_to ("art/a.png", "story/inner.png");
  link_to ("../story-2/private.png", "story/outer.png");
  link_to ("../story-2", "story/door");

  assert_picture ("art/a.png", 0, NULL);
  assert_picture (".\\\\art\\\\a.png", 0, NULL);
  assert_picture ("inner.png", 0, NULL);
  assert_picture ("b.png", TS_PROBLEM_MISSING_IMAGE, "cannot be found");
  assert_picture ("art", TS_PROBLEM_MISSING_IMAGE, "is a folder");
  assert_picture ("art/../../story-2/private.png", TS_PROBLEM_MISSING_IMAGE, "outside");
  assert_picture (g_file_peek_path (outside), TS_PROBLEM_MISSING_IMAGE, "outside");
  assert_picture ("outer.png", TS_PROBLEM_MISSING_IMAGE, "outside");
  assert_picture ("door/private.png", TS_PROBLEM_MISSING_IMAGE, "outside");
  assert_picture ("https://example.org/a.png", TS_PROBLEM_MISSING_IMAGE, "outside");
}

/* Grey pictures, up to where their pixels would start. The PNG is 8,000 high, and 0x1f00 and a
 * byte wide. The JPEG is 0x3000 each way. */
#define PNG(width_byte, checksum)                                                                  \
  "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x1f" width_byte "\0\0\x1f\x40\x08\0\0\0\0" checksum           \
  "\0\0\0\1IDAT"
#define JPEG "\xff\xd8\xff\xc0\0\x0b\x08\x30\0\x30\0\1\1\x11\0\xff\xda\0\x08\1\1\0\0\x3f\0"
#define WRITE(name, literal) g_object_unref (ts_test_write (name, literal, sizeof (literal) - 1))

static void
test_limits (void)
{
  g_autoptr (GFile) heavy = ts_test_write ("story/heavy.png", "", 0);

  g_assert_no_errno (truncate (g_file_peek_path (heavy), TS_MAX_ASSET_BYTES + 1));
  WRITE ("story/fits.png", PNG ("\x40", "\x23\x9a\xf2\x28"));
  WRITE ("story/wide.png", PNG ("\x41", "\xcc\x58\x99\x16"));
  WRITE ("story/wide.jpg", JPEG);

  assert_picture ("fits.png", 0, NULL);
  assert_picture ("heavy.png", TS_PROBLEM_LIMIT, "32 MiB");
  assert_picture ("wide.png", TS_PROBLEM_LIMIT, "64 megapixels");
  assert_picture ("wide.jpg", TS_PROBLEM_LIMIT, "64 megapixels");
}

#define IN_PASSAGE(member) "{`game`: {`0`: {" member "}}}"
#define IN_STORY(member) "{" member ", `game`: {`0`: {}}}"
#define WAV "RIFF\x24\0\0\0WAVEfmt \x10\0\0\0"

static void
test_kinds (void)
{
  WRITE ("story/bell.mp3", WAV);
  WRITE ("story/list.mp3", "#EXTM3U\nbell.mp3\n");
  WRITE ("story/f.otf", "OTTO\0\1\0\0");

  assert_story (IN_PASSAGE ("`sound`: `bell.mp3`, `music`: ``"), 0, NULL);
  assert_story (IN_STORY ("`typeface`: `f.otf`"), 0, NULL);
  assert_story (IN_PASSAGE ("`sound`: `no.ogg`"), TS_PROBLEM_MISSING_SOUND,
                "sound “no.ogg” cannot");
  assert_story (IN_PASSAGE ("`music`: `../a.ogg`"), TS_PROBLEM_MISSING_SOUND, "outside");
  assert_story (IN_PASSAGE ("`music`: `list.mp3`"), TS_PROBLEM_MISSING_SOUND,
                "not a kind of sound");
  assert_story (IN_STORY ("`typeface`: `no.ttf`"), TS_PROBLEM_MISSING_FONT, "font “no.ttf” cannot");
  assert_story (IN_STORY ("`cover`: `no.png`"), TS_PROBLEM_MISSING_IMAGE,
                "picture “no.png” cannot");
}

#define ASSERT_TYPE(kind, literal, type)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GBytes) bytes = g_bytes_new_static (literal, sizeof (literal) - 1);                 \
    g_assert_cmpstr (ts_asset_get_media_type (kind, bytes), ==, type);                             \
  }                                                                                                \
  G_STMT_END
#define OGG "OggS\0\2\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\x1e"

static void
test_types (void)
{
  ASSERT_TYPE (TS_ASSET_SOUND, WAV, "audio/wav");
  ASSERT_TYPE (TS_ASSET_SOUND, OGG "\1vorbis", "audio/ogg");
  ASSERT_TYPE (TS_ASSET_SOUND, OGG "OpusHead", "audio/ogg");
  ASSERT_TYPE (TS_ASSET_SOUND, "ID3\3\0\0\0\0\0\0", "audio/mpeg");
  ASSERT_TYPE (TS_ASSET_SOUND, "\xff\xfb\x90\0", "audio/mpeg");
  ASSERT_TYPE (TS_ASSET_SOUND, "\xff\xf3\x90\0", "audio/mpeg");
  ASSERT_TYPE (TS_ASSET_SOUND, "fLaC\0\0\0\x22", "audio/flac");
  ASSERT_TYPE (TS_ASSET_FONT, "\0\1\0\0\0\x10\1\0", "font/ttf");
  ASSERT_TYPE (TS_ASSET_FONT, "OTTO\0\1\0\0", "font/otf");
  ASSERT_TYPE (TS_ASSET_FONT, "wOFF\0\1\0\0", "font/woff");
  ASSERT_TYPE (TS_ASSET_FONT, "wOF2\0\1\0\0", "font/woff2");
  ASSERT_TYPE (TS_ASSET_PICTURE, WAV, NULL);
}

static GFile *
keep_since (const char *text, guint64 days)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  GFile *copy = ts_asset_cache_keep (bytes, NULL);
  guint64 then = g_get_real_time () / G_USEC_PER_SEC - days * 86400;

  g_assert_true (days == 0 ||
                 g_file_set_attribute_uint64 (copy, G_FILE_ATTRIBUTE_TIME_MODIFIED, then,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  return copy;
}

static void
test_cache_is_pruned (void)
{
  g_autoptr (GFile) recent = keep_since ("recent", 6);
  g_autoptr (GFile) old = keep_since ("old", 0);
  g_autoptr (GFile) used = keep_since ("used", 8);
  g_autofree char *text = NULL;

  g_object_unref (keep_since ("old", 8));
  g_object_unref (keep_since ("used", 0));
  g_object_unref (keep_since ("new", 0));
  text = ts_test_read (used);
  g_assert_cmpstr (text, ==, "used");
  g_assert_true (g_file_query_exists (recent, NULL));
  g_assert_false (g_file_query_exists (old, NULL));
}

int
main (int argc, char **argv)
{
  ts_test_init (&argc, &argv);
  g_test_add_func ("/assets/stays-inside", test_stays_inside);
  g_test_add_func ("/assets/limits", test_limits);
  g_test_add_func ("/assets/kinds", test_kinds);
  g_test_add_func ("/assets/types", test_types);
  g_test_add_func ("/assets/cache-is-pruned", test_cache_is_pruned);
  return g_test_run ();
}

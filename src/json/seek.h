/* The two loops that nearly every byte of a file goes through, 16 bytes at a time where the
 * processor can. Each returns end if it finds nothing. */
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>

static inline __m128i
ts_seek_equal (const char *p, char c)
{
  return _mm_cmpeq_epi8 (_mm_loadu_si128 ((const __m128i *) (const void *) p), _mm_set1_epi8 (c));
}
#endif

static inline int
ts_seek_is_blank (char c)
{
  return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline const char *
ts_seek_past_blanks (const char *p, const char *end)
{
  /* Most gaps are no space or one. */
  if (end - p >= 2 && p[0] > ' ')
    return p;
  if (end - p >= 2 && p[0] == ' ' && p[1] > ' ')
    return p + 1;

#ifdef __SSE2__
  for (; end - p >= 16; p += 16)
    {
      __m128i blanks =
          _mm_or_si128 (_mm_or_si128 (ts_seek_equal (p, ' '), ts_seek_equal (p, '\n')),
                        _mm_or_si128 (ts_seek_equal (p, '\t'), ts_seek_equal (p, '\r')));
      unsigned others = _mm_movemask_epi8 (blanks) ^ 0xffff;

      if (others)
        return p + __builtin_ctz (others);
    }
#endif
  while (p < end && ts_seek_is_blank (*p))
    p++;
  return p;
}

static inline const char *
ts_seek_quote (const char *p, const char *end)
{
#ifdef __SSE2__
  for (; end - p >= 16; p += 16)
    {
      unsigned quotes = _mm_movemask_epi8 (ts_seek_equal (p, '"'));

      if (quotes)
        return p + __builtin_ctz (quotes);
    }
#endif
  while (p < end && *p != '"')
    p++;
  return p;
}

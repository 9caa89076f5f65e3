// Decodes UTF-8 with mbrtowc, in a locale that is in force only during the call.
#include "inputs/utf8.h"

#include <locale.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { LAST_ASCII = 0x7f, LAST_CODE_POINT = 0x10ffff };

struct utf8_character utf8_first(const char *bytes, size_t count) {
  // Nearly all text is ASCII, and a short-lived process should not pay for loading the locale.
  if ((uint8_t)bytes[0] <= LAST_ASCII)
    return (struct utf8_character){.code = bytes[0], .length = 1, .width = 1};

  static locale_t utf8;
  if (!utf8)
    utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
  const locale_t previous = uselocale(utf8);
  wchar_t code = 0;
  const size_t length = mbrtowc(&code, bytes, count, &(mbstate_t){0});
  const int width = wcwidth(code);
  uselocale(previous);

  if (length > count || code > LAST_CODE_POINT)
    return (struct utf8_character){.code = -1, .length = 1, .width = 1};
  return (struct utf8_character){
      .code = (int32_t)code, .length = length, .width = width < 0 ? 1 : width};
}

#include "client/text/sentence.h"

#include <time.h>
#include <utf8proc.h>

#include "common/base/text.h"

struct sentence sentence_of(const char *format, ...)
{
    struct sentence sentence;
    va_list args;

    va_start(args, format);
    text_vformat(sentence.text, sizeof sentence.text, translate(format), args);
    va_end(args);
    return sentence;
}

int sentence_padding(const char *text, int columns)
{
    while (*text)
        columns -= utf8proc_charwidth((int32_t)text_next(&text));
    return int_max(columns, 0);
}

struct sentence sentence_of_moment(int64_t unix_time)
{
    time_t moment = (time_t)unix_time;
    struct sentence text;
    struct tm local;

    return localtime_r(&moment, &local) && strftime(text.text, sizeof text.text, "%F %R", &local)
               ? text
               : sentence_of("%s", "");
}

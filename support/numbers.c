#include "support/numbers.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 400, LARGEST_EXPONENT = 100000 };

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool parse_exponent(const char *at, const char *end, long *exponent) {
    bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+') ? 1 : 0;
    const char *first = at;
    long magnitude = 0;
    for (; at < end && is_digit(*at); at++) {
        magnitude = magnitude < LARGEST_EXPONENT ? 10 * magnitude + (*at - '0') : magnitude;
    }
    *exponent += negative ? -magnitude : magnitude;
    return at == end && at > first;
}

bool un_number_parse(un_span text, char mark, double *value) {
    if (text.length == 0 || text.length > LONGEST_NUMBER) {
        return false;
    }
    // strtod rounds correctly but wants the locale's decimal mark, so it is given none: 1.25 becomes 125e-2.
    char plain[LONGEST_NUMBER + 24] = {text.start[0] == '-' ? '-' : '+'};
    size_t length = 1;
    long exponent = 0;
    bool past_mark = false;
    const char *end = text.start + text.length;
    const char *at = text.start + (text.start[0] == '-' || text.start[0] == '+' ? 1 : 0);
    for (; at < end && (is_digit(*at) || (*at == mark && !past_mark)); at++) {
        if (*at == mark) {
            past_mark = true;
        } else {
            plain[length++] = *at;
            exponent -= past_mark ? 1 : 0;
        }
    }
    if (length == 1 || (at < end && !((*at == 'e' || *at == 'E') && parse_exponent(at + 1, end, &exponent)))) {
        return false;
    }
    snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    *value = strtod(plain, NULL);
    return isfinite(*value);
}

static un_span print_with_point(char digits[48], double value, int precision) {
    char printed[48];
    snprintf(printed, sizeof printed, "%.*g", precision, value);
    size_t length = 0;
    for (const char *at = printed; *at != '\0'; at++) {
        if (is_digit(*at) || strchr("+-e", *at) != NULL) {
            digits[length++] = *at;
        } else if (length == 0 || digits[length - 1] != '.') {
            digits[length++] = '.';
        }
    }
    return (un_span){digits, length};
}

static void add_number(un_buffer *text, double value, bool is_float) {
    char digits[48];
    // Floats start from 7 digits so that whole numbers below ten million need no exponent.
    for (int precision = is_float ? FLT_DIG + 1 : DBL_DIG;; precision++) {
        un_span printed = print_with_point(digits, value, precision);
        double read = 0;
        if (precision == DBL_DECIMAL_DIG ||
            (un_number_parse(printed, '.', &read) && (is_float ? (double)(float)read : read) == value)) {
            un_buffer_append(text, printed.start, printed.length);
            return;
        }
    }
}

void un_number_add_float(un_buffer *text, float value) {
    add_number(text, (double)value, true);
}

void un_number_add_double(un_buffer *text, double value) {
    add_number(text, value, false);
}

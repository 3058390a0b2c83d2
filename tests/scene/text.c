#include "sea.h"

#include "base/hash.h"
#include "support/numbers.h"

static bool parses(const char *text, char mark, double *value) {
    return un_number_parse((un_span){text, strlen(text)}, mark, value);
}

TEST(numbers_read_back_exactly) {
    for (uint64_t i = 0; i < 20000; i++) {
        uint64_t bits = un_hash(1, i);
        double wide = 0;
        float narrow = 0;
        memcpy(&wide, &bits, sizeof wide);
        memcpy(&narrow, &bits, sizeof narrow);
        un_buffer texts[2] = {{0}, {0}};
        un_number_add_double(&texts[0], isfinite(wide) ? wide : 0);
        un_number_add_float(&texts[1], isfinite(narrow) ? narrow : 0);
        double read = 0;
        assert_true(parses(texts[0].data, '.', &read) && (read == wide || !isfinite(wide)));
        assert_true(strtof(texts[1].data, NULL) == narrow || !isfinite(narrow));
        un_buffer_free(&texts[0]);
        un_buffer_free(&texts[1]);
    }
}

TEST(only_whole_finite_numbers_are_read) {
    double value = 0;
    assert_true(parses("-1,25E+2", ',', &value) && value == -125);
    assert_true(parses(".03", '.', &value) && value == 0.03);
    static const char *const wrong[] = {"",      "-",    ".",     "1e",  "1e+", "nan", "inf",
                                        "1e999", "0x10", "1.2.3", "1,5", "1 2", "9m"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(parses(wrong[i], '.', &value));
    }
}

TEST(text_is_the_same_however_it_was_saved) {
    static const struct {
        const char *bytes;
        size_t size;
    } forms[] = {
        {"a\n\xC3\xA9\n", 5},
        {"\xEF\xBB\xBF"
         "a\r\n\xC3\xA9\r",
         9},
        {"a\r\n\xE9\r\n", 6},
        {"\xFF\xFE"
         "a\0\n\0\xE9\0\n\0",
         10},
        {"\xFE\xFF\0a\0\n\0\xE9\0\n", 10},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        un_buffer text = {0};
        un_buffer_append(&text, forms[i].bytes, forms[i].size);
        assert_ok(un_text_normalise(&text, NULL));
        assert_string_equal(text.data, forms[0].bytes);
        un_buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_back_exactly),
        cmocka_unit_test(only_whole_finite_numbers_are_read),
        cmocka_unit_test(text_is_the_same_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The replay format: what it accepts, what it refuses, and that nothing is lost on the way.
#include "unit.h"

#include "engine/base/random.h"
#include "game/run/replay_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "beholder-replay 1\n"
#define HEADER SIGNATURE "mode classic\nseed 42\n"

static Input random_input(uint64_t bits) {
    return (Input){.move = (int8_t)((int)(bits % 3) - 1), .jump = bits >> 8 & 1};
}

static Replay random_replay(uint64_t seed) {
    Replay replay = {
        .setup = {seed % SEEDED_MODE_COUNT, random_bits(seed, 0), seed >> 2 & 1, seed >> 3 & 1}};
    for (uint64_t span = 1; span <= seed % 40; span++) {
        uint64_t bits = random_bits(seed, span);
        assert_true(replay_append(&replay, random_input(bits), (uint32_t)(bits >> 32) % 50));
    }
    return replay;
}

static void assert_reads_as(const char *text, const Replay *expected) {
    Replay replay;
    Error error;
    if (!replay_parse("r", text, &replay, &error)) fail_msg("%s", error.text);
    assert_true(replay.setup.mode == expected->setup.mode &&
                replay.setup.seed == expected->setup.seed);
    assert_true(replay.setup.no_deaths == expected->setup.no_deaths &&
                replay.setup.slow == expected->setup.slow);
    assert_int_equal(replay.ticks, expected->ticks);
    assert_int_equal(replay.spans.count, expected->spans.count);
    for (size_t i = 0; i < replay.spans.count; i++) {
        assert_int_equal(replay.spans.items[i].ticks, expected->spans.items[i].ticks);
        assert_true(input_equal(replay.spans.items[i].input, expected->spans.items[i].input));
    }
    replay_free(&replay);
}

// The same text as somebody else might have typed it.
static char *retype(const char *text, uint64_t seed) {
    static const char *const SPACES[] = {" ", "\t", "   ", " \t "};
    static const char *const ENDS[] = {"\n", "\r\n", "\r", " \n\n\t", "# 5 L\r\n", "\n# mode x\n"};
    char *typed = calloc(strlen(text) + 1, 16), *end = typed;
    for (uint64_t i = 0; text[i]; i++) {
        uint64_t bits = random_bits(seed, i);
        const char letter[] = {(char)(bits & 1 ? toupper(text[i]) : tolower(text[i])), '\0'};
        if (!text[i + 1] && bits & 1) break; // no last newline
        const char *part = text[i] == ' '    ? SPACES[bits % 4]
                           : text[i] == '\n' ? ENDS[bits % 6]
                                             : letter;
        memcpy(end, part, strlen(part) + 1);
        end += strlen(part);
    }
    return typed;
}

TEST(a_replay_survives_writing_retyping_and_reading) {
    for (uint64_t seed = 0; seed < 500; seed++) {
        Replay replay = random_replay(seed);
        char *text = replay_format(&replay), *typed = retype(text, seed);
        assert_reads_as(text, &replay);
        assert_reads_as(typed, &replay);
        free(typed);
        free(text);
        replay_free(&replay);
    }
}

TEST(keys_and_header_lines_may_come_in_any_order) {
    Span spans[] = {{6, {1, true}}, {4, {-1, false}}};
    Replay expected = {{.mode = MODE_DAILY, .seed = UINT64_MAX}, 10, {spans, 2, 2}};
    assert_reads_as(SIGNATURE "seed 18446744073709551615\nmode daily\n1 RJ\n2 JR\n0 -\n3 R J\n4 L",
                    &expected);
}

TEST(the_longest_replay_is_read_at_once) {
    Span spans[] = {{MAX_REPLAY_TICKS, {1, false}}};
    Replay expected = {{.seed = 42}, MAX_REPLAY_TICKS, {spans, 1, 1}};
    assert_reads_as(HEADER "99999999 R\n1 R\n", &expected);
}

TEST(every_refusal_names_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {"", "r: not a replay: the file is empty"},
        {"\n\nhello\n", "r:3: not a replay"},
        {"beholder-replay\n", "r:1: not a replay"},
        {"beholder-replay 3\n", "r:1: replay format 3 needs a newer"},
        {SIGNATURE "seed 1\n5 R\n", "r:3: the header has no 'mode'"},
        {SIGNATURE "mode daily\n", "r:2: the header has no 'seed'"},
        {SIGNATURE "mode hard\n", "r:2: unknown mode 'hard'"},
        {SIGNATURE "mode\n", "r:2: 'mode' takes one value"},
        {SIGNATURE "seed 1 2\n", "r:2: 'seed' takes one value"},
        {SIGNATURE "seed -1\n", "r:2: the seed is a whole number"},
        {SIGNATURE "seed 18446744073709551616\n", "r:2: the seed is a whole number"},
        {SIGNATURE "seed 0000000000000000000000000000000000000001\n", "r:2: the seed is"},
        {SIGNATURE "rules 999\nmode journey\nseed 1\n5 R\n", "r:2: revision 999 of the rules"},
        {HEADER "rules 0\n", "r:4: the revision of the rules is a number"},
        {HEADER "seed 42\n", "r:4: 'seed' is given twice"},
        {HEADER "mode daily\n", "r:4: 'mode' is given twice"},
        {HEADER "rules 1\nrules 1\n", "r:5: 'rules' is given twice"},
        {HEADER "assist wings\n", "r:4: unknown assist 'wings'"},
        {HEADER "5 R\r\nassist slow\r\n", "r:5: 'assist' must come before"},
        {HEADER "-5 R\n", "r:4: expected a number of ticks"},
        {HEADER "1.5 R\n", "r:4: '1.5' is not a whole number"},
        {HEADER "5 # R\n", "r:4: no keys after the ticks"},
        {HEADER "5 R J R\n", "r:4: too many words"},
        {HEADER "5 X\n", "r:4: keys are L, R, J or -, not 'x'"},
        {HEADER "5 LR\n", "r:4: L and R together are ambiguous"},
        {HEADER "100000000 R\n1 L\n", "r:5: longer than the limit"},
        {HEADER "99999999999999999999999 R\n", "r:4: longer than the limit"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Replay replay;
        Error error;
        assert_false(replay_parse("r", CASES[i][0], &replay, &error));
        assert_null(replay.spans.items);
        error.text[strlen(CASES[i][1])] = '\0';
        assert_string_equal(error.text, CASES[i][1]);
    }
}

TEST(damaged_text_is_refused_or_read_as_a_whole_replay) {
    int refused = 0;
    for (uint64_t seed = 0; seed < 5000; seed++) {
        Replay replay = random_replay(seed);
        char *text = replay_format(&replay);
        replay_free(&replay);
        uint64_t bits = random_bits(seed, 99);
        text[(bits >> 8) % strlen(text)] = (char)bits;
        Error error;
        if (replay_parse("r", text, &replay, &error)) {
            char *again = replay_format(&replay);
            assert_reads_as(again, &replay);
            free(again);
        } else {
            assert_memory_equal(error.text, "r:", 2);
            refused++;
        }
        replay_free(&replay);
        free(text);
    }
    assert_in_range(refused, 3000, 4990);
}

TEST(seeking_and_truncating_agree_with_playing_through) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Replay replay = random_replay(seed), cut = random_replay(seed);
        replay_truncate(&cut, replay.ticks / 2);
        ReplayCursor cursor = {0}, in_cut = {0};
        for (int64_t tick = 0; tick < replay.ticks + 3; tick++) {
            ReplayCursor sought = replay_seek(&replay, tick);
            Input input = replay_next(&replay, &cursor);
            assert_true(input_equal(replay_next(&replay, &sought), input));
            assert_true(input_equal(replay_next(&cut, &in_cut),
                                    tick < replay.ticks / 2 ? input : (Input){0}));
        }
        replay_free(&cut);
        replay_free(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_survives_writing_retyping_and_reading),
        cmocka_unit_test(keys_and_header_lines_may_come_in_any_order),
        cmocka_unit_test(the_longest_replay_is_read_at_once),
        cmocka_unit_test(every_refusal_names_its_line_and_cause),
        cmocka_unit_test(damaged_text_is_refused_or_read_as_a_whole_replay),
        cmocka_unit_test(seeking_and_truncating_agree_with_playing_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

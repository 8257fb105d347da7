// The course format: what it means, what it refuses, and what changes nothing.
#include "unit.h"

#include "game/course/course_text.h"
#include "game/course/library.h"
#include "game/course/sign.h"
#include "game/run/move_run.h"
#include "game/run/replay_text.h"
#include "game/save/records_text.h"
#include "game/sim/terrain.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "beholder-course 1\n"
#define MAP HEAD "map\n"

static const Course *course_of(const char *text) {
    Error error;
    const Course *course = library_add("c", text, NULL, &error);
    if (!course) fail_msg("%s", error.text);
    return course;
}

static void hold(Run *run, Input input, int ticks) {
    while (ticks-- > 0)
        run_step(run, input);
}

TEST(the_start_is_the_first_ground_and_the_finish_the_last_block) {
    const Course *course = course_of(MAP "==            o\n  ##  ####==\n");
    assert_int_equal(course->start, 1);
    assert_int_equal(course->finish, 5);
    assert_int_equal(course_of(MAP "     F\n##########\n")->finish, 2);
    Run run = run_start(setup_for_course(course));
    assert_true(run.state.x == 75 && run.state.y == WORLD_FLOOR - ROW_HEIGHT);
}

TEST(every_mistake_names_its_line_and_column) {
    static const char *const CASES[][2] = {
        {"", "c:1:1: not a course: the file is empty"},
        {"\n  hello\n", "c:2:3: not a course"},
        {"beholder-course 2\n", "c:1:17: course format 2 needs a newer"},
        {HEAD "####\n", "c:2:1: there is no 'map'"},
        {HEAD "stage  moon\n", "c:2:8: the stage is meadow"},
        {HEAD "name a\nname b\n", "c:3:1: this name is given twice"},
        {HEAD "name a\033[2J\n", "c:2:7: a control character"},
        {HEAD "sign 10 Hi\n", "c:2:6: a sign needs a number"},
        {HEAD "sign 1 # Hi\n", "c:2:7: the sign is empty"},
        {HEAD "name\xc2\xa0Hop\n", "c:2:1: a no-break space"},
        {HEAD "colour red\n", "c:2:1: expected name, stage, sign or map"},
        {MAP "\n \n", "c:2:1: nothing is drawn"},
        {MAP "==\n", "c:3:1: there is no ground"},
        {MAP "\n  x\n####\n", "c:4:3: unknown symbol 'x'"},
        {MAP " \to\n####\n", "c:3:2: a tab"},
        {MAP "oo\noo\n##\n", "c:4:2: a block has room for only 3 coins"},
        {MAP "==\n==\n##\n", "c:4:1: a block has room for only one cloud"},
        {MAP "##\n==\n", "c:4:1: this cloud is under ground"},
        {MAP "P\n P\n##\n", "c:4:2: a block has room for only one plant"},
        {MAP " 2\n##\n", "c:3:2: there is no line 'sign 2"},
        {MAP "F F\n####\n", "c:3:3: a second finish"},
        {MAP "  C\n##  ##\n", "c:3:3: 'C' needs ground or a cloud"},
        {MAP "F\n==##\n", "c:3:1: 'F' is before the start"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Error error;
        assert_null(course_parse("c", CASES[i][0], &error));
        error.text[strlen(CASES[i][1])] = '\0';
        assert_string_equal(error.text, CASES[i][1]);
    }
}

TEST(only_the_drawing_decides_the_id) {
    const Course *plain = course_of(MAP "  o F\n\n######\n");
    assert_int_equal(plain->id, 0x7666dfd91ed12ac2); // stored records depend on it
    assert_ptr_equal(plain, course_of("# Hi\r\n\r\nBeholder-Course\t1\r\nMAP # x\r\n\r\n"
                                      "  o F \r\n    \r\n######\t\r\n\r\n"));
    assert_int_equal(course_of(HEAD "name B\nstage marsh\nsign 1 Hi\nmap\n1 O f\n\n######")->id,
                     plain->id);
    assert_int_not_equal(course_of(MAP "  o F\n######\n")->id, plain->id);
    assert_int_not_equal(course_of(MAP "  oCF\n\n######\n")->id, plain->id);
}

TEST(the_clock_stops_at_the_line_and_the_eye_comes_down) {
    Run run = run_start(setup_for_course(course_of(MAP "####\n")));
    while (!run.state.over)
        run_step(&run, (Input){1, true});
    assert_true(run.state.finished && !run.state.grounded);
    int64_t ticks = run.ticks_played;
    hold(&run, (Input){1, true}, 60);
    assert_true(run.state.grounded && run.state.y == WORLD_FLOOR - ROW_HEIGHT);
    assert_int_equal(run.ticks_played, ticks);
}

TEST(a_life_begins_on_a_checkpoints_cloud) {
    Run run = run_start(setup_for_course(course_of(MAP "    C\n####==            ##\n")));
    while (!run.state.life)
        run_step(&run, (Input){.move = 1});
    assert_int_equal(block_at(run.state.x), 2);
    assert_true(run.state.grounded);
}

TEST(an_edit_leaves_the_eye_where_it_was_unless_that_is_now_ground) {
    Run run = run_start(setup_for_course(course_of(MAP "  C\n############\n")));
    hold(&run, (Input){.move = 1}, 40);
    Run moved = run_move_to_course(&run, course_of(MAP "        ##\n############\n"));
    assert_true(moved.state.x == run.state.x && moved.state.y == run.state.y);
    assert_int_equal(moved.state.checkpoint, 0);
    moved = run_move_to_course(&run, course_of(MAP "    ##\n############\n"));
    assert_true(moved.state.x == run.state.x && moved.state.y == run.state.y - ROW_HEIGHT);
    assert_true(terrain_block(&moved.state, &moved.rules, 2).top == moved.state.y);
}

TEST(practice_is_the_journeys_own_stage_and_ends_with_it) {
    Run whole = run_start((Setup){.mode = MODE_JOURNEY, .seed = 7});
    Run part = run_start((Setup){.mode = MODE_JOURNEY, .seed = 7, .practice_stage = 3});
    assert_int_equal(part.state.stage, 2);
    assert_int_equal(part.rules.finish_block, 3 * JOURNEY_STAGE_BLOCKS);
    hold(&part, (Input){.move = -1}, 60);
    assert_int_equal(block_at(part.state.x), 2 * JOURNEY_STAGE_BLOCKS);
    whole.state.tick = part.state.tick;
    for (int64_t i = part.rules.start_block; i < part.rules.finish_block; i++)
        assert_true(terrain_block(&part.state, &part.rules, i).top ==
                    terrain_block(&whole.state, &whole.rules, i).top);
}

TEST(a_replay_holds_its_course_or_stage_and_others_stay_version_1) {
    const Course *course = course_of(HEAD "name 5 R | %s\nmap\n o\n\n####\n");
    Setup setups[] = {setup_for_course(course),
                      {.mode = MODE_JOURNEY, .seed = 7, .practice_stage = 2},
                      {.mode = MODE_JOURNEY, .seed = 7}};
    for (int i = 0; i < 3; i++) {
        char *text = replay_format(&(Replay){.setup = setups[i]});
        Replay replay;
        Error error;
        assert_true(replay_parse("r", text, &replay, &error));
        assert_int_equal(text[strlen("beholder-replay ")], i < 2 ? '2' : '1');
        assert_true(setup_same_course(replay.setup, setups[i]));
        assert_ptr_equal(replay.setup.course, setups[i].course);
        free(text);
    }
    Replay replay;
    Error error;
    assert_false(
        replay_parse("r", "beholder-replay 2\nmode course\n|" HEAD "|map\n|x\n", &replay, &error));
    assert_non_null(strstr(error.text, "r:5:1: unknown symbol"));
}

TEST(a_course_is_played_for_time_and_raises_the_records_version) {
    Record slow = {{.mode = MODE_COURSE, .seed = 9},
                   .score = 50,
                   .ticks = 200,
                   .finished = true,
                   .date = 20270102};
    Record fast = slow;
    fast.score = 0;
    fast.ticks = 199;
    assert_true(record_beats(&fast, &slow));
    Records records = {0};
    assert_true(records_append(&records, fast));
    char *text = records_rewrite("beholder-records 1 # mine\n", &records);
    assert_string_equal(text, "beholder-records 2 # mine\n"
                              "course 9 1 none 0 0 199 0 yes none 2027-01-02\n");
    free(text);
    records_free(&records);
}

TEST(a_sign_names_the_controls_and_is_otherwise_text) {
    assert_string_equal(sign_text("{JUMP}, {left} %s {x}", (ControlNames){.jump = "{left}"}).text,
                        "{left}, Left %s {x}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_the_first_ground_and_the_finish_the_last_block),
        cmocka_unit_test(every_mistake_names_its_line_and_column),
        cmocka_unit_test(only_the_drawing_decides_the_id),
        cmocka_unit_test(the_clock_stops_at_the_line_and_the_eye_comes_down),
        cmocka_unit_test(a_life_begins_on_a_checkpoints_cloud),
        cmocka_unit_test(an_edit_leaves_the_eye_where_it_was_unless_that_is_now_ground),
        cmocka_unit_test(practice_is_the_journeys_own_stage_and_ends_with_it),
        cmocka_unit_test(a_replay_holds_its_course_or_stage_and_others_stay_version_1),
        cmocka_unit_test(a_course_is_played_for_time_and_raises_the_records_version),
        cmocka_unit_test(a_sign_names_the_controls_and_is_otherwise_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

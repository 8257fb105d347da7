#include "profile_home.h"

#include "engine/base/random.h"
#include "engine/platform/clock.h"

#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <utime.h>

enum { NOBODY = 65534 };

static void assert_succeeded(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

// Writes each distance to `report` once it is saved.
static void save_until_killed(uint64_t seed, int report) {
    Profile profile = {0};
    Error error;
    for (int distance = 1; add(&profile, seed, distance, &error); distance++)
        if (write(report, &distance, sizeof distance) < 0) break;
    _exit(1);
}

TEST(two_hundred_kills_during_saves_lose_no_record) {
    enum { KILLS = 200 };
    int saved[KILLS] = {0};
    for (int round = 0; round < KILLS; round++) {
        int ends[2], status;
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0) save_until_killed(round, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &saved[round], sizeof(int)), sizeof(int));
        clock_sleep(random_between(1, round, 0, 0.004f));
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &saved[round], sizeof(int)) > 0)
            continue;
        close(ends[0]);
    }
    for (int round = 0; round < KILLS; round++) {
        assert_in_range(saved_distance(round), saved[round], saved[round] + 1);
        assert_int_equal(ghost_distance(round), saved_distance(round));
    }
}

static void leave_file(const char *name, time_t age) {
    Error error;
    Path path = path_of(name);
    assert_true(folder_prepare(path.text, &error) && file_write(path.text, "x", 1, &error));
    assert_int_equal(utime(path.text, &(struct utimbuf){.modtime = time(NULL) - age}), 0);
}

TEST(temporary_files_left_by_kills_are_swept_once_they_are_old) {
    static const struct {
        const char *name;
        time_t age;
        bool stays;
    } FILES[] = {
        {".beholder-0123456789abcdef.tmp", 3600, false},
        {"best/.saving-0123456789abcdef.tmp", 3600, false},
        {".saving-fedcba9876543210.tmp", 5, true},
        {".saving-0123456789abcdef.tmp.mine", 3600, true},
        {"records.txt", 3600, true},
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++)
        leave_file(FILES[i].name, FILES[i].age);
    profile_sweep();
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++)
        assert_int_equal(file_exists(path_of(FILES[i].name).text), FILES[i].stays);
}

TEST(copies_that_save_at_once_keep_each_others_records) {
    enum { COPIES = 3, EACH = 20, TRIES = 200 };
    pid_t children[COPIES];
    for (int copy = 0; copy < COPIES; copy++) {
        if ((children[copy] = fork()) != 0) continue;
        Profile profile = {0};
        Error error;
        for (int i = 0; i < EACH; i++)
            add(&profile, copy * EACH + i, 1 + i, &error);
        for (int tries = 0; tries < TRIES; tries++)
            if (profile_save_records(&profile, &error)) _exit(0);
        _exit(1);
    }
    for (int copy = 0; copy < COPIES; copy++)
        assert_succeeded(children[copy]);
    for (int seed = 0; seed < COPIES * EACH; seed++)
        assert_int_equal(saved_distance(seed), 1 + seed % EACH);
}

TEST(a_worse_run_in_another_copy_replaces_neither_record_nor_replay) {
    Profile first = {0}, second = {0};
    Error error;
    assert_true(add(&first, 1, 50, &error) && add(&second, 1, 20, &error));
    assert_int_equal(saved_distance(1), 50);
    assert_int_equal(ghost_distance(1), 50);
    profile_free(&first);
    profile_free(&second);
}

TEST(a_stuck_copy_only_delays_the_save) {
    Profile profile = {0};
    Error error;
    FolderLock lock;
    assert_true(folder_lock(path_of("records.txt").text, &lock, &error));
    assert_false(add(&profile, 1, 5, &error));
    assert_non_null(strstr(error.text, "another copy"));
    folder_unlock(lock);
    assert_true(profile_save_records(&profile, &error));
    assert_int_equal(ghost_distance(1), 5);
    profile_free(&profile);
}

// A limit on the size of files makes writes stop part-way, as a full disk does.
TEST(a_full_disk_keeps_the_old_file_and_the_record_is_saved_later) {
    Profile profile = {0};
    Error error;
    assert_true(add(&profile, 1, 10, &error));
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    os_prepare();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, roomy.rlim_max});
    bool saved = add(&profile, 1, 20, &error);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_false(saved);
    assert_non_null(strstr(error.text, "records.txt: cannot write"));
    assert_int_equal(saved_distance(1), 10);
    assert_true(profile_save_records(&profile, &error));
    assert_int_equal(saved_distance(1), 20);
    assert_int_equal(ghost_distance(1), 20);
    profile_free(&profile);
}

TEST(a_read_only_folder_is_still_read) {
    Profile profile = {0};
    Error error;
    assert_true(add(&profile, 1, 10, &error));
    profile_free(&profile);
    chmod(path_of("records.txt").text, 0644);
    chmod(path_of("").text, 0555);
    pid_t child = fork();
    if (child == 0) {
        profile = (Profile){0};
        if (getuid() == 0 && setuid(NOBODY) != 0) _exit(2); // root may write anywhere
        bool right = profile_load_records(&profile, &error) && !add(&profile, 2, 7, &error) &&
                     strstr(error.text, "Permission denied") && profile.records.count == 2;
        _exit(!right);
    }
    assert_succeeded(child);
    chmod(path_of("").text, 0755);
    assert_int_equal(saved_distance(1), 10);
}

TEST(damaged_files_are_kept_aside_and_what_is_whole_is_used) {
    static const char CUT[] =
        "beholder-records 1\nendless 1 1 none 9 9 9 1 no none 2027-01-02\nend";
    Profile profile = {0};
    Error error;
    put("records.txt", BYTES(CUT));
    assert_false(profile_load_records(&profile, &error));
    assert_non_null(strstr(error.text, "records.txt:3: not a record; the damaged file is kept"));
    assert_holds("records.txt.damaged", BYTES(CUT));

    put("best/endless-2-r1.replay", BYTES("beholder-rep"));
    assert_true(add(&profile, 2, 5, &error));
    assert_holds("best/endless-2-r1.replay.damaged", BYTES("beholder-rep"));
    assert_int_equal(saved_distance(1), 9);
    assert_int_equal(ghost_distance(2), 5);
    profile_free(&profile);
}

TEST(unreadable_files_are_left_alone_and_runs_are_still_kept) {
    Profile profile = {0};
    Error error;
    put("records.txt", BYTES("b\0e\0"));
    put("settings.ini", BYTES("m\0u\0"));
    assert_false(profile_load_records(&profile, &error));
    assert_non_null(strstr(error.text, "UTF-16 does; it is left as it is"));
    assert_false(profile_load_settings(&profile, &error));
    assert_non_null(strstr(error.text, "UTF-16 does; it is left as it is"));
    assert_true(profile_refresh(&profile, &error)); // it has been said once

    profile.settings.value[SETTING_MUTE] = true;
    assert_false(add(&profile, 1, 5, &error) || profile_save_settings(&profile, &error));
    assert_holds("records.txt", BYTES("b\0e\0"));
    assert_holds("settings.ini", BYTES("m\0u\0"));
    profile_free(&profile);

    profile = (Profile){0};
    profile_load_records(&profile, &error);
    assert_int_equal(storage_of(&profile, 1), RECORD_STORED);
    profile_free(&profile);
}

TEST(newer_files_are_never_written) {
    Profile profile = {0};
    Error error;
    put("records.txt", BYTES("beholder-records 3\nwho knows\n"));
    put("settings.ini", BYTES("version = 2\n"));
    assert_false(profile_load_records(&profile, &error));
    assert_false(profile_load_settings(&profile, &error));
    profile.settings.value[SETTING_MUTE] = true;
    assert_false(add(&profile, 1, 5, &error) || profile_save_settings(&profile, &error));
    assert_holds("records.txt", BYTES("beholder-records 3\nwho knows\n"));
    assert_holds("settings.ini", BYTES("version = 2\n"));
    profile_free(&profile);
}

TEST(copies_keep_each_others_settings_but_not_their_options) {
    Profile first = {0}, second = {0};
    Error error;
    assert_true(profile_load_settings(&first, &error) && profile_load_settings(&second, &error));
    profile_override(&first, SETTING_MUTE, true);
    first.settings.value[SETTING_MUSIC] = 10;
    second.settings.value[SETTING_EFFECTS] = 20;
    assert_true(profile_save_settings(&first, &error) && profile_save_settings(&second, &error));
    assert_true(profile_load_settings(&first, &error));
    assert_int_equal(first.settings.value[SETTING_MUSIC], 10);
    assert_int_equal(first.settings.value[SETTING_EFFECTS], 20);
    assert_false(first.settings.value[SETTING_MUTE]);
}

TEST(a_linked_file_stays_linked_and_keeps_its_permissions) {
    struct stat status;
    assert_int_equal(symlink("elsewhere/real", path_of("link").text), 0);
    path_of("elsewhere/");
    put("link", BYTES("first"));
    chmod(path_of("elsewhere/real").text, 0640);
    put("link", BYTES("second"));
    assert_holds("elsewhere/real", BYTES("second"));
    assert_int_equal(stat(path_of("link").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(two_hundred_kills_during_saves_lose_no_record),
        IN_NEW_HOME(temporary_files_left_by_kills_are_swept_once_they_are_old),
        IN_NEW_HOME(copies_that_save_at_once_keep_each_others_records),
        IN_NEW_HOME(a_worse_run_in_another_copy_replaces_neither_record_nor_replay),
        IN_NEW_HOME(a_stuck_copy_only_delays_the_save),
        IN_NEW_HOME(a_full_disk_keeps_the_old_file_and_the_record_is_saved_later),
        IN_NEW_HOME(a_read_only_folder_is_still_read),
        IN_NEW_HOME(damaged_files_are_kept_aside_and_what_is_whole_is_used),
        IN_NEW_HOME(unreadable_files_are_left_alone_and_runs_are_still_kept),
        IN_NEW_HOME(newer_files_are_never_written),
        IN_NEW_HOME(copies_keep_each_others_settings_but_not_their_options),
        IN_NEW_HOME(a_linked_file_stays_linked_and_keeps_its_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

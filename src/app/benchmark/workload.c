#include "app/benchmark/workload.h"

#include "app/run/tick.h"
#include "game/view/circles.h"
#include "game/view/common/frame_uniforms.h"

enum {
    GAME_FRAMES = 2000,
    SHORT_GAME_FRAMES = 600, // where frames are waited for, or drawn many times over
    CIRCLES_FRAMES = 100,
    DEFAULT_CIRCLES = 20000,
    FIXED_SEED = 1,
    MIN_CLIP_FRAMES = 10,
    MAX_SURVEY_TICKS = 30000, // twice what the autopilot needs for a journey
    LANDMARK_SPACING = 100,   // in a run that has no stages
};

static bool is_game(const Workload *workload) {
    return workload->options->scene == BENCHMARK_GAME;
}

static int first_frame_of(const Workload *workload, int clip) {
    return (clip * workload->frames + workload->clip_count - 1) / workload->clip_count;
}

static int clip_of(const Workload *workload, int frame) {
    return frame * workload->clip_count / workload->frames;
}

static bool wants_clips(const Workload *workload) {
    return !workload->options->ticks && workload->frames >= STAGE_COUNT * MIN_CLIP_FRAMES;
}

// Each clip is around the middle of its stage. `ends` are the stages' last ticks.
static void place_clips(Workload *workload, const int64_t ends[STAGE_COUNT]) {
    int64_t length = workload->frames / STAGE_COUNT + 1;
    bool fit = wants_clips(workload);
    for (int i = 0; i < STAGE_COUNT; i++) {
        int64_t start = i ? ends[i - 1] : 0;
        workload->landmarks[i] = (start + ends[i]) / 2;
        workload->clip_starts[i] = workload->landmarks[i] - length / 2;
        fit &= length < ends[i] - start;
    }
    workload->clip_count = fit ? STAGE_COUNT : 1;
    if (!fit) workload->clip_starts[0] = 0;
}

// Searching is not drawing, so the autopilot plays before the clock starts.
static void record_autopilot(Workload *workload) {
    InputSource *source = &workload->source;
    Setup setup = source->setup;
    bool surveys = setup.mode != MODE_CLASSIC && !setup.course && !setup.practice_stage &&
                   (wants_clips(workload) || workload->options->suite);
    int64_t ends[STAGE_COUNT], needed = workload->landmarks[STAGE_COUNT - 1];
    if (needed < workload->frames) needed = workload->frames;
    int stages_passed = 0;
    source->records = true;
    for (Run run = run_start(setup); !run.state.over;) {
        surveys &= stages_passed < STAGE_COUNT && run.state.tick < MAX_SURVEY_TICKS;
        if (!surveys && run.state.tick >= needed) break;
        tick_run(&run, source, (Input){0}, &(Followers){0});
        bool ended = run.state.over || run.state.stage == (stages_passed + 1) % STAGE_COUNT;
        if (surveys && ended) ends[stages_passed++] = run.state.tick;
    }
    if (stages_passed == STAGE_COUNT) place_clips(workload, ends);
    source->replay = source->recording;
    source->recording = (Replay){0};
    source->records = false;
    source->replaying = true;
}

static bool open_run(Workload *workload, bool frames_given, Error *error) {
    Options options = *workload->options;
    options.autopilot = !options.replay;
    InputSource *source = &workload->source;
    if (!input_source_open(source, &options, error)) return false;
    if (!options.has_seed && !options.replay && !options.course) source->setup.seed = FIXED_SEED;
    if (!input_source_load_ghosts(source, &options, &workload->race, error)) return false;
    if (!options.replay) record_autopilot(workload);
    int64_t ticks = source->replay.ticks;
    if (options.replay && ticks == 0) return error_at(error, options.replay, 0, "has no ticks");
    if (options.replay && !frames_given)
        workload->frames = ticks < MAX_FRAMES ? (int)ticks : MAX_FRAMES;
    workload->run = run_start(source->setup);
    input_source_rejoin(source, &workload->run);
    return true;
}

bool workload_open(Workload *workload, const Options *options, Error *error) {
    int given = options->frames ? options->frames : (int)options->ticks;
    *workload = (Workload){.options = options, .clip_count = 1};
    workload->frames = given                                ? given
                       : !is_game(workload)                 ? CIRCLES_FRAMES
                       : options->paced || options->against ? SHORT_GAME_FRAMES
                                                            : GAME_FRAMES;
    for (int i = 0; i < STAGE_COUNT; i++)
        workload->landmarks[i] = (int64_t)(i + 1) * LANDMARK_SPACING;
    return !is_game(workload) || open_run(workload, given, error);
}

void workload_close(Workload *workload) {
    race_free(&workload->race);
    input_source_close(&workload->source);
}

bool workload_starts_clip(const Workload *workload, int frame) {
    return frame == first_frame_of(workload, clip_of(workload, frame));
}

int64_t workload_tick_of(const Workload *workload, int frame) {
    int clip = clip_of(workload, frame);
    return workload->clip_starts[clip] + frame - first_frame_of(workload, clip) + 1;
}

void workload_go_to(Workload *workload, int64_t tick) {
    workload->tick = tick;
    if (!is_game(workload)) return;
    Run *run = &workload->run;
    if (tick > 0) tick = (tick - 1) % workload->source.replay.ticks + 1;
    if (tick < run->state.tick) {
        *run = run_start(workload->source.setup);
        input_source_rejoin(&workload->source, run);
    }
    while (run->state.tick < tick) {
        tick_run(run, &workload->source, (Input){0},
                 &(Followers){.race = &workload->race, .scene = workload->scenes[0]});
        if (workload->scenes[1]) scene_tick(workload->scenes[1], run);
    }
}

// A post effect is timed here too, so it gets its inputs, with the clocks stopped.
static void compose_circles(const Workload *workload, Graphics *graphics, int width, int height) {
    DrawList *list = &graphics->list;
    frame_begin(list, (FrameUniforms){{{(float)width, (float)height}}, .scale = 1, .motion = 1});
    circles_draw(list, workload_circles(workload->options),
                 workload->tick > 0 ? (int)workload->tick - 1 : 0);
    screen_effects_prepare(&graphics->effects, &(FrameInput){0}, list);
}

void workload_compose(const Workload *workload, Graphics *graphics, int width, int height,
                      float alpha) {
    const Run *run = &workload->run;
    if (!is_game(workload)) {
        compose_circles(workload, graphics, width, height);
        return;
    }
    graphics_compose(graphics,
                     &(FrameInput){.run = run,
                                   .rivals = race_rivals(&workload->race, run->setup, false),
                                   .alpha = alpha,
                                   .view = workload->options->view,
                                   .width = width,
                                   .height = height});
}

int workload_circles(const Options *options) {
    return options->count ? options->count : DEFAULT_CIRCLES;
}

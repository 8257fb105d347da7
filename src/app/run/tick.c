#include "app/run/tick.h"

void tick_run(Run *run, InputSource *source, Input keys, const Followers *followers) {
    input_source_step(source, run, keys);
    if (followers->race) race_follow(followers->race, run);
    Scene *scene = followers->scene;
    if (scene) scene_tick(scene, run);
    int mown_tufts = scene && followers->view == VIEW_DIORAMA ? scene->diorama.mown : 0;
    if (followers->hear) followers->hear(followers->listener, run, mown_tufts);
}

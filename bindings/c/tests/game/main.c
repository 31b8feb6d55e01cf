#include "rig.h"

void check(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: this does not hold: %s\nThe last error is: %s\n", file, line, what, wits_last_error());
    exit(1);
}

Bytes read_file(const char *path) {
    Bytes bytes;
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    bytes.length = fread(bytes.start, 1, sizeof bytes.start, file);
    fclose(file);
    return bytes;
}

WitsProgram *load(const char *path) {
    Bytes bytes = read_file(path);
    WitsProgram *program;
    OK(kit_load(bytes.start, bytes.length, &program));
    return program;
}

WitsCrowd *hunters(const WitsProgram *program, uint32_t count) {
    WitsCrowd *crowd;
    OK(wits_crowd_new(program, KIT_BRAIN_BRAIN, &crowd));
    for (uint32_t seed = 0, agent; seed < count; seed++) {
        CHECK(wits_crowd_add(crowd, seed, &agent) == WITS_OK && agent == seed);
    }
    return crowd;
}

WitsOutput *new_output(void) {
    WitsOutput *output;
    OK(wits_output_new(&output));
    return output;
}

WitsCommand command_at(const WitsOutput *output, uint32_t index) {
    WitsCommand command;
    OK(wits_output_command(output, index, &command));
    return command;
}

WitsValue value_of(const WitsCrowd *crowd, uint32_t agent, uint32_t number) {
    WitsValue value;
    OK(wits_agent_get(crowd, agent, number, &value));
    return value;
}

void shoot(const WitsCrowd *crowd, uint32_t agent, uint64_t enemy) {
    WitsValue values[3];
    values[KIT_CARRIED_SHOT_GAP] = wits_number(2.5f);
    values[KIT_CARRIED_SHOT_ENEMY] = wits_entity(enemy);
    values[KIT_CARRIED_SHOT_WEATHER] = wits_choice(KIT_OPTION_SKY_SNOW);
    OK(wits_agent_post(crowd, agent, KIT_EVENT_SHOT, values, 3));
}

int main(void) {
    CHECK(wits_version() == WITS_VERSION && !strcmp(wits_last_error(), ""));
    test_playing();
    test_gambling();
    test_crowds();
    test_misuse();
    puts("The C tests pass.");
    return 0;
}

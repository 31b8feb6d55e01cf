/* The corridor of runtime/examples/guard.rs, in C. docs/engines.md says how to build it. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "guard.h"

static const float DT = 1.0f / 60.0f;

/* What the guard's legs are doing. The brain decides which; how is the game's business. */
typedef enum { STILL, CHASING, WALKING } Doing;

typedef struct {
    Doing doing;
    float to, speed;
    uint32_t ticket;
} Legs;

static void must(WitsStatus status) {
    if (status == WITS_OK) return;
    fprintf(stderr, "%s\n", wits_last_error());
    exit(1);
}

static WitsProgram *load(const char *path) {
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    WitsProgram *program;
    must(guard_load(bytes, length, &program));
    return program;
}

static void obey(const WitsCommand *command, int frame, Legs *legs) {
    unsigned ticket = command->ticket;
    if (command->op == WITS_OP_CANCEL) {
        printf("%4d cancel #%u\n", frame, ticket);
        legs->doing = STILL;
        return;
    }
    switch (command->action) {
    case GUARD_ACTION_SAY:
        printf("%4d say %s\n", frame, command->args[GUARD_ARGUMENT_SAY_TEXT].text);
        break;
    case GUARD_ACTION_CHASE:
        printf("%4d chase #%u\n", frame, ticket);
        legs->doing = CHASING;
        break;
    case GUARD_ACTION_MOVE_TO: {
        bool runs = command->args[GUARD_ARGUMENT_MOVE_TO_GAIT].choice == GUARD_OPTION_GAIT_RUN;
        legs->doing = WALKING;
        legs->to = command->args[GUARD_ARGUMENT_MOVE_TO_POINT].point[0];
        legs->speed = runs ? 3.0f : 1.5f;
        legs->ticket = command->ticket;
        printf("%4d %s #%u to %d mm\n", frame, runs ? "run" : "walk", ticket, (int)(legs->to * 1000.0f));
        break;
    }
    default:
        fprintf(stderr, "This game cannot do action %u.\n", (unsigned)command->action);
    }
}

static float step(float distance, float speed) { return fminf(fmaxf(distance, -speed * DT), speed * DT); }

int main(int argc, char **argv) {
    WitsProgram *program = load(argc > 1 ? argv[1] : "runtime/examples/guard.witsb");
    WitsCrowd *guards;
    WitsOutput *output;
    uint32_t guard;
    must(wits_crowd_new(program, GUARD_BRAIN_GUARD, &guards));
    must(wits_crowd_optimize(guards, 1));
    must(wits_crowd_add(guards, 7, &guard));
    must(wits_output_new(&output));
    float thief = -15.0f, position = 0.0f;
    Legs legs = {STILL, 0, 0, 0};

    for (int frame = 0; frame < 20 * 60; frame++) {
        /* 1. Tell the brain what it senses. */
        bool in_sight = fabsf(thief - position) < 5.0f;
        WitsValue place = wits_point(thief, 0, 0);
        must(wits_agent_set(guards, guard, GUARD_VALUE_SEES_ENEMY, wits_flag(in_sight)));
        if (in_sight) must(wits_agent_set(guards, guard, GUARD_VALUE_ENEMY_POSITION, place));
        if (frame == 60) must(wits_agent_post(guards, guard, GUARD_EVENT_NOISE, &place, 1));

        /* 2. Let it think. The first tick starts it. */
        must(wits_crowd_tick(guards, DT, output));
        for (uint32_t i = 0; i < wits_output_fault_count(output); i++) {
            WitsFault fault;
            must(wits_output_fault(output, i, &fault));
            fprintf(stderr, "%s\n", fault.message);
        }

        /* 3. Do what it asks. */
        for (uint32_t i = 0; i < wits_output_command_count(output); i++) {
            WitsCommand command;
            must(wits_output_command(output, i, &command));
            obey(&command, frame, &legs);
        }

        /* 4. Move the world, and report on what has ended. */
        thief += 4.0f * DT;
        if (legs.doing == CHASING) {
            position += step(thief - position, 2.0f);
        } else if (legs.doing == WALKING && fabsf(legs.to - position) < 0.1f) {
            must(wits_agent_report(guards, guard, GUARD_ACTION_MOVE_TO, legs.ticket, WITS_OUTCOME_DONE, NULL, 0));
            legs.doing = STILL;
        } else if (legs.doing == WALKING) {
            position += step(legs.to - position, legs.speed);
        }
    }

    wits_output_free(output);
    wits_crowd_free(guards);
    wits_program_free(program);
    return 0;
}

/* Many agents: threads, removal and level of detail. */

#include <pthread.h>

#include "rig.h"

enum { AGENTS = 300 };

typedef struct {
    const WitsCrowd *crowd;
    uint32_t first, count;
    /* Whom each agent of the crowd set out after. */
    uint64_t *hunted;
} Share;

static void *work(void *argument) {
    Share *share = argument;
    WitsOutput *output = new_output();
    for (uint32_t agent = share->first; agent < share->first + share->count; agent++) {
        if (agent % 3 == 0) shoot(share->crowd, agent, 1000 + agent);
    }
    OK(wits_crowd_tick_range(share->crowd, share->first, share->count, 0.25, output));
    for (uint32_t i = 0; i < wits_output_command_count(output); i++) {
        WitsCommand command = command_at(output, i);
        if (command.action == KIT_ACTION_SEARCH) share->hunted[command.agent] += command.args[0].entity;
    }
    FAILS(wits_crowd_tick(NULL, 0, output), WITS_BAD_ARGUMENT, "`crowd` is null");
    wits_output_free(output);
    return NULL;
}

static void threads_tick_each_agent_once_however_it_is_split(const WitsProgram *program) {
    WitsCrowd *crowd = hunters(program, AGENTS);
    uint64_t hunted[AGENTS] = {0};
    Share shares[] = {
        {crowd, 0, 10, hunted}, {crowd, 10, 0, hunted}, {crowd, 10, 190, hunted}, {crowd, 200, 100, hunted}};
    pthread_t threads[4];
    FAILS(wits_crowd_remove(crowd, AGENTS), WITS_BAD_ARGUMENT, "no agent 300");
    for (int i = 0; i < 4; i++) CHECK(pthread_create(&threads[i], NULL, work, &shares[i]) == 0);
    for (int i = 0; i < 4; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    CHECK(strstr(wits_last_error(), "no agent 300") != NULL);
    for (uint32_t agent = 0; agent < AGENTS; agent++) {
        WitsState state;
        OK(wits_agent_state(crowd, agent, &state));
        CHECK(state.time == 0.25 && hunted[agent] == (agent % 3 == 0 ? 1000 + agent : 0));
    }
    wits_crowd_free(crowd);
}

static void the_last_agent_takes_the_place_of_one_that_is_removed(const WitsProgram *program) {
    WitsCrowd *crowd = hunters(program, AGENTS);
    uint64_t marks[AGENTS];
    for (uint32_t agent = 0; agent < AGENTS; agent++) {
        OK(wits_agent_set(crowd, agent, KIT_VALUE_ENEMY, wits_entity(marks[agent] = agent)));
    }
    for (uint32_t count = AGENTS; count > 0; count--) {
        uint32_t gone = 7919 % count;
        OK(wits_crowd_remove(crowd, gone));
        marks[gone] = marks[count - 1];
        CHECK(wits_crowd_count(crowd) == count - 1);
        for (uint32_t agent = 0; agent < count - 1; agent++) {
            CHECK(value_of(crowd, agent, KIT_VALUE_ENEMY).entity == marks[agent]);
        }
    }
    wits_crowd_free(crowd);
}

static void far_agents_tick_seldom_but_at_once_on_news(const WitsProgram *program) {
    WitsCrowd *crowd = hunters(program, 3);
    WitsOutput *output = new_output();
    WitsScheduler *scheduler;
    WitsLevel level = {50, 8};
    WitsTurn turn;
    WitsState state;
    int turns[3] = {0};
    OK(wits_scheduler_new(&level, 1, 2, 0, &scheduler));
    for (int frame = 0; frame < 80; frame++) {
        OK(wits_scheduler_begin_frame(scheduler, 0.25));
        for (uint32_t agent = 0; agent < 3; agent++) {
            OK(wits_scheduler_turn(scheduler, crowd, agent, agent == 0 ? 1 : 99, &turn));
            CHECK(turn.level == (agent != 0) && (turn.cause == WITS_CAUSE_NEAR) == (agent == 0));
            if (turn.cause == WITS_CAUSE_NONE) continue;
            OK(wits_agent_tick(crowd, agent, turn.dt, output));
            turns[agent]++;
        }
    }
    CHECK(turns[0] == 80 && turns[2] >= 3 && turns[2] <= 5);

    /* The far agent takes the near one's index, with the time that it is owed. */
    CHECK(wits_agent_state(crowd, 2, &state) == WITS_OK && state.time < 20);
    OK(wits_crowd_remove(crowd, 0));
    shoot(crowd, 0, 1);
    OK(wits_scheduler_begin_frame(scheduler, 0.25));
    OK(wits_scheduler_turn(scheduler, crowd, 0, 99, &turn));
    CHECK(turn.cause == WITS_CAUSE_NEWS && state.time + turn.dt == 20.25);
    wits_scheduler_free(scheduler);
    wits_crowd_free(crowd);

    crowd = hunters(program, 10);
    OK(wits_scheduler_new(&level, 1, 0, 4, &scheduler));
    OK(wits_scheduler_begin_frame(scheduler, 0.25));
    for (uint32_t agent = 0; agent < 10; agent++) {
        OK(wits_scheduler_turn(scheduler, crowd, agent, 99, &turn));
        CHECK(turn.cause == (agent < 4 ? WITS_CAUSE_INTERVAL : WITS_CAUSE_NONE));
    }
    wits_scheduler_free(scheduler);
    wits_crowd_free(crowd);
    wits_output_free(output);
}

static void an_optimized_crowd_says_the_same_in_fewer_full_ticks_even_after_a_move(const WitsProgram *program) {
    WitsCrowd *crowds[] = {hunters(program, 70), hunters(program, 70)};
    WitsOutput *outputs[] = {new_output(), new_output()};
    uint32_t commands = 0;
    FAILS(wits_crowd_optimize(crowds[1], 0), WITS_BAD_ARGUMENT, "above 0");
    OK(wits_crowd_optimize(crowds[1], 0.02f));
    for (uint32_t frame = 0; frame < 20; frame++) {
        for (int side = 0; side < 2; side++) {
            if (frame == 2) OK(wits_crowd_move(crowds[side], program, outputs[side]));
            for (uint32_t agent = frame % 2; agent < 70; agent += 2) shoot(crowds[side], agent, frame);
            OK(wits_crowd_tick(crowds[side], 0.25, outputs[side]));
        }
        CHECK(wits_output_command_count(outputs[0]) == wits_output_command_count(outputs[1]));
        for (uint32_t i = 0; i < wits_output_command_count(outputs[0]); i++, commands++) {
            WitsCommand plain = command_at(outputs[0], i), optimized = command_at(outputs[1], i);
            CHECK(plain.agent == optimized.agent && plain.action == optimized.action && plain.ticket == optimized.ticket);
        }
    }
    CHECK(commands > 0 && wits_output_full_ticks(outputs[1]) * 2 < wits_output_full_ticks(outputs[0]));
    for (int side = 0; side < 2; side++) {
        wits_crowd_free(crowds[side]);
        wits_output_free(outputs[side]);
    }
}

void test_crowds(void) {
    WitsProgram *program = load("shuffled.witsb");
    threads_tick_each_agent_once_however_it_is_split(program);
    the_last_agent_takes_the_place_of_one_that_is_removed(program);
    far_agents_tick_seldom_but_at_once_on_news(program);
    an_optimized_crowd_says_the_same_in_fewer_full_ticks_even_after_a_move(program);
    wits_program_free(program);
}

/* One agent at a time: input, commands, faults, lookups, saves and hot reloads. */

#include <math.h>

#include "rig.h"

static void a_hunt_goes_the_same_in(const char *export) {
    WitsProgram *program = load(export);
    WitsCrowd *crowd = hunters(program, 1);
    WitsOutput *output = new_output();
    wits_program_free(program);

    WitsValue piles[] = {wits_entity(1), wits_number(2), wits_number(0),
                         wits_entity(0), wits_number(4), wits_number(20)};
    WitsValue back[2 * KIT_COLUMNS_PILES];
    size_t count;
    OK(wits_agent_set_list(crowd, 0, KIT_LIST_PILES, piles, 6));
    OK(wits_agent_get_list(crowd, 0, KIT_LIST_PILES, back, 6, &count));
    CHECK(count == 6 && back[KIT_COLUMN_PILES_THING].entity == 1 && back[3 + KIT_COLUMN_PILES_AMOUNT].number == 20);
    CHECK(value_of(crowd, 0, KIT_VALUE_TARGET).entity == WITS_NOBODY);

    WitsState state;
    OK(wits_agent_start(crowd, 0, output));
    OK(wits_agent_state(crowd, 0, &state));
    CHECK(state.running && state.next_deadline == 100 && state.outcome == WITS_OUTCOME_NONE);
    shoot(crowd, 0, 77);
    OK(wits_agent_tick(crowd, 0, 0.5, output));
    WitsCommand say = command_at(output, 0), search = command_at(output, 1);
    CHECK(wits_output_command_count(output) == 2 && value_of(crowd, 0, KIT_VALUE_TARGET).entity == 0);
    CHECK(say.op == WITS_OP_DO && say.action == KIT_ACTION_SAY && !strcmp(say.args[0].text, "Größe"));
    CHECK(search.op == WITS_OP_START && search.action == KIT_ACTION_SEARCH && search.arg_count == 3);
    CHECK(search.args[KIT_ARGUMENT_SEARCH_WHO].entity == 77 && search.args[KIT_ARGUMENT_SEARCH_SPEED].number == 2.5f);
    CHECK(search.args[KIT_ARGUMENT_SEARCH_SKY].choice == KIT_OPTION_SKY_SNOW);

    WitsValue speed, results[] = {wits_number(6), wits_choice(KIT_OPTION_SKY_RAIN)};
    OK(wits_agent_set(crowd, 0, KIT_VALUE_GAP, wits_number(4)));
    OK(wits_agent_tick(crowd, 0, 0.5, output));
    OK(wits_output_argument(output, 0, KIT_ARGUMENT_SEARCH_SPEED, &speed));
    CHECK(command_at(output, 0).op == WITS_OP_UPDATE && speed.type == WITS_TYPE_NUMBER && speed.number == 4);
    OK(wits_agent_report(crowd, 0, KIT_ACTION_SEARCH, search.ticket, WITS_OUTCOME_DONE, results, 2));
    OK(wits_agent_tick(crowd, 0, 0.5, output));
    CHECK(command_at(output, 0).action == KIT_ACTION_WAVE && value_of(crowd, 0, KIT_VALUE_FOUND).number == 6);
    CHECK(value_of(crowd, 0, KIT_VALUE_FORECAST).choice == KIT_OPTION_SKY_RAIN);

    WitsFault fault;
    OK(wits_agent_post(crowd, 0, WITS_OTHER_EVENT, NULL, 0));
    OK(wits_agent_post(crowd, 0, KIT_EVENT_GO, NULL, 0));
    OK(wits_agent_tick(crowd, 0, NAN, output));
    CHECK(wits_output_fault_count(output) == 2 && wits_output_command_count(output) == 0);
    CHECK(wits_output_fault(output, 0, &fault) == WITS_OK && fault.kind == WITS_FAULT_BAD_DT);
    CHECK(wits_output_fault(output, 1, &fault) == WITS_OK && fault.kind == WITS_FAULT_DIVIDED_BY_ZERO);
    CHECK(strstr(fault.message, "divided by zero") != NULL);

    shoot(crowd, 0, 77);
    OK(wits_agent_tick(crowd, 0, 0.5, output));
    OK(wits_agent_report(crowd, 0, WITS_ANY_ACTION, command_at(output, 1).ticket, WITS_OUTCOME_FAILED, NULL, 0));
    OK(wits_agent_tick(crowd, 0, 0.5, output));
    OK(wits_agent_state(crowd, 0, &state));
    CHECK(state.time == 2.5 && isinf(state.next_deadline) && state.outcome == WITS_OUTCOME_FAILED);
    wits_crowd_free(crowd);
    wits_output_free(output);
}

static void things_are_found_by_name_and_by_id(void) {
    Bytes bytes = read_file("first.witsb");
    WitsProgram *plain, *stripped = load("shuffled.witsb");
    OK(wits_program_load(bytes.start, bytes.length, &plain));
    uint32_t number, part;
    WitsItem item, other;
    const char *name;
    bool uses;

    OK(wits_program_find(plain, WITS_KIND_VALUE, "weather", &number));
    OK(wits_program_item(plain, WITS_KIND_VALUE, number, &item));
    CHECK(!strcmp(item.name, "weather") && item.type == WITS_TYPE_CHOICE && item.role == WITS_ROLE_SENSE);
    CHECK(wits_program_name(plain, item.id, &name) == WITS_OK && name == item.name);
    OK(wits_program_find_part(plain, WITS_KIND_CHOICE, item.choice, "snow", &part));
    OK(wits_program_find_id(stripped, WITS_KIND_VALUE, item.id, &number));
    OK(wits_program_item(stripped, WITS_KIND_VALUE, number, &other));
    CHECK(part == 2 && number == KIT_VALUE_WEATHER && other.name == NULL);
    FAILS(wits_program_find(stripped, WITS_KIND_VALUE, "weather", &number), WITS_NOT_FOUND, "is stripped");
    FAILS(wits_program_name(stripped, item.id, &name), WITS_NOT_FOUND, "no name");
    FAILS(wits_program_find(plain, WITS_KIND_EVENT, "weather", &number), WITS_NOT_FOUND, "no event called \"weather\"");

    CHECK(wits_program_item(plain, WITS_KIND_LIST, KIT_LIST_PILES, &item) == WITS_OK && item.most == KIT_MOST_PILES);
    OK(wits_program_item(plain, WITS_KIND_ACTION, KIT_ACTION_SEARCH, &item));
    CHECK(item.lasting && item.parts == 3);
    OK(wits_program_part(plain, WITS_KIND_REPORT, KIT_ACTION_SEARCH, KIT_REPORTED_SEARCH_FOUND, &item));
    CHECK(!strcmp(item.name, "found") && item.type == WITS_TYPE_NUMBER);
    CHECK(wits_program_count(plain, WITS_KIND_ACTION, &number) == WITS_OK && number == KIT_ACTION_WAVE + 1);
    CHECK(wits_program_count(stripped, WITS_KIND_ACTION, &part) == WITS_OK && part == number + 1);
    CHECK(wits_program_uses(stripped, KIT_BRAIN_BRAIN, WITS_KIND_LIST, KIT_LIST_PILES, &uses) == WITS_OK && uses);
    CHECK(wits_program_uses(stripped, KIT_BRAIN_JUDGE, WITS_KIND_VALUE, KIT_VALUE_HEARD, &uses) == WITS_OK && !uses);
    wits_program_free(plain);
    wits_program_free(stripped);
}

static void a_save_comes_back_with_new_handles(void) {
    WitsProgram *first = load("first.witsb"), *later = load("shuffled.witsb");
    WitsCrowd *before = hunters(first, 1), *after = hunters(later, 2), *judges;
    WitsOutput *output = new_output();
    WitsValue pile[] = {wits_entity(5), wits_number(1), wits_number(1)};
    OK(wits_agent_set_list(before, 0, KIT_LIST_PILES, pile, 3));
    shoot(before, 0, 77);
    OK(wits_crowd_tick(before, 1, output));
    uint32_t ticket = command_at(output, 1).ticket, agent;

    WitsSaved *saved;
    Bytes bytes;
    size_t count;
    OK(wits_agent_save(before, 0, &saved));
    OK(wits_saved_write(saved, NULL, 0, &count));
    FAILS(wits_saved_write(saved, bytes.start, count - 1, &count), WITS_NO_ROOM, "needs room for");
    OK(wits_saved_write(saved, bytes.start, count, &bytes.length));
    wits_saved_free(saved);
    FAILS(wits_saved_read(bytes.start, bytes.length - 1, &saved), WITS_BAD_BYTES, "cut off");
    OK(wits_saved_read(bytes.start, bytes.length, &saved));

    uint64_t entities[2], brain, was, is, to = 900;
    OK(wits_saved_origin(saved, &brain, &was));
    CHECK(wits_program_fingerprint(first, &is) == WITS_OK && is == was);
    CHECK(wits_program_find_id(later, WITS_KIND_BRAIN, brain, &agent) == WITS_OK && agent == KIT_BRAIN_BRAIN);
    OK(wits_saved_entities(saved, entities, 2, &count));
    CHECK(count == 2 && entities[0] == 5 && entities[1] == 77);
    OK(wits_saved_remap(saved, &entities[1], &to, 1));
    OK(wits_crowd_new(later, KIT_BRAIN_JUDGE, &judges));
    FAILS(wits_crowd_restore(judges, saved, output, &agent), WITS_MISFIT, "ran the brain");

    OK(wits_crowd_restore(after, saved, output, &agent));
    CHECK(agent == 2 && value_of(after, 2, KIT_VALUE_ENEMY).entity == 900);
    CHECK(value_of(after, 2, KIT_VALUE_TARGET).entity == WITS_NOBODY);
    OK(wits_crowd_restore(before, saved, output, &agent));
    WitsRunning running;
    OK(wits_agent_running(before, agent, &running, 1, &count));
    CHECK(wits_output_change_count(output) == 0 && running.action == KIT_ACTION_SEARCH && running.ticket == ticket);
    OK(wits_agent_stop(before, agent, output));
    CHECK(command_at(output, 0).op == WITS_OP_CANCEL && command_at(output, 0).agent == agent);

    wits_saved_free(saved);
    wits_output_free(output);
    wits_crowd_free(judges), wits_crowd_free(before), wits_crowd_free(after);
    wits_program_free(first), wits_program_free(later);
}

static void a_hot_reload_reports_what_was_lost(void) {
    WitsProgram *first = load("first.witsb"), *cut = load("cut.witsb");
    WitsCrowd *crowd = hunters(first, 100);
    WitsOutput *output = new_output();
    shoot(crowd, 70, 1);
    OK(wits_agent_set(crowd, 70, KIT_VALUE_HEALTH, wits_number(55)));
    OK(wits_crowd_tick(crowd, 1, output));
    uint32_t ticket = command_at(output, 1).ticket;
    OK(wits_crowd_move(crowd, cut, output));
    wits_program_free(first), wits_program_free(cut);

    WitsChange lost, cancelled;
    WitsCommand cancel = command_at(output, 0);
    CHECK(cancel.op == WITS_OP_CANCEL && cancel.agent == 70);
    CHECK(cancel.action == KIT_ACTION_SEARCH && cancel.ticket == ticket);
    CHECK(wits_output_change_count(output) == 2);
    CHECK(wits_output_change(output, 0, &lost) == WITS_OK && lost.kind == WITS_CHANGE_LOST && lost.agent == 70);
    CHECK(wits_output_change(output, 1, &cancelled) == WITS_OK && cancelled.kind == WITS_CHANGE_CANCELLED);
    CHECK(!strcmp(lost.name, "Hunt") && !strcmp(cancelled.name, "search") && cancelled.ticket == ticket);

    /* The same constants work on, and what is new comes after them. */
    OK(wits_agent_post(crowd, 70, KIT_EVENT_HIT, NULL, 0));
    OK(wits_crowd_tick(crowd, 1, output));
    CHECK(command_at(output, 0).action == KIT_ACTION_WAVE + 1 && value_of(crowd, 70, KIT_VALUE_HEALTH).number == 55);
    CHECK(value_of(crowd, 70, KIT_VALUE_FORECAST).choice == KIT_OPTION_SKY_SNOW + 1);
    wits_crowd_free(crowd);
    wits_output_free(output);
}

void test_playing(void) {
    a_hunt_goes_the_same_in("first.witsb");
    a_hunt_goes_the_same_in("shuffled.witsb");
    things_are_found_by_name_and_by_id();
    a_save_comes_back_with_new_handles();
    a_hot_reload_reports_what_was_lost();
}

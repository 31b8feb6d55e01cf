/* Arguments that are null, out of range or of the wrong type. */

#include "rig.h"

#define NULL_IS(name, call) FAILS(call, WITS_BAD_ARGUMENT, "`" name "` is null")

static void bad_exports_leave_the_handle_alone(void) {
    Bytes bytes = read_file("first.witsb"), broken = read_file("broken.witsb");
    WitsProgram *program = NULL;
    const char *lines[] = {"wits contract 1", "nonsense", NULL};
    for (size_t length = 0; length < bytes.length; length++) {
        FAILS(kit_load(bytes.start, length, &program), WITS_BAD_BYTES, length ? "cut off" : "empty");
    }
    FAILS(kit_load(broken.start, broken.length, &program), WITS_MISMATCH, "seen was a flag, and is now a number");
    CHECK(strstr(wits_last_error(), "look_around is gone") != NULL);
    FAILS(wits_program_load_bound(bytes.start, bytes.length, lines, 2, &program), WITS_MISMATCH, "line 2");
    NULL_IS("contract", wits_program_load_bound(bytes.start, bytes.length, lines, 3, &program));
    NULL_IS("bytes", wits_program_load(NULL, 10, &program));
    NULL_IS("program", wits_program_load(bytes.start, bytes.length, NULL));
    FAILS(wits_program_load(bytes.start, SIZE_MAX, &program), WITS_BAD_ARGUMENT, "cannot be");
    CHECK(program == NULL);
}

static void null_is_refused_everywhere(const WitsProgram *program, WitsCrowd *crowd, WitsOutput *output) {
    uint32_t number;
    WitsValue value = wits_flag(true);
    WitsSaved *saved;
    NULL_IS("program", wits_program_count(NULL, 0, &number));
    NULL_IS("name", wits_program_find(program, 0, NULL, &number));
    NULL_IS("name", wits_program_find_part(program, 0, 0, NULL, &number));
    NULL_IS("number", wits_program_find_id(program, 0, 0, NULL));
    NULL_IS("item", wits_program_item(program, 0, 0, NULL));
    NULL_IS("program", wits_program_part(NULL, 0, 0, 0, NULL));
    NULL_IS("program", wits_program_uses(NULL, 0, 0, 0, NULL));
    NULL_IS("program", wits_program_name(NULL, 0, NULL));
    NULL_IS("fingerprint", wits_program_fingerprint(program, NULL));
    NULL_IS("crowd", wits_crowd_new(program, 0, NULL));
    NULL_IS("agent", wits_crowd_add(crowd, 0, NULL));
    NULL_IS("crowd", wits_crowd_remove(NULL, 0));
    NULL_IS("output", wits_crowd_tick(crowd, 0, NULL));
    NULL_IS("crowd", wits_crowd_tick_range(NULL, 0, 0, 0, output));
    NULL_IS("edited", wits_crowd_move(crowd, NULL, output));
    NULL_IS("saved", wits_crowd_restore(crowd, NULL, output, &number));
    NULL_IS("crowd", wits_agent_set(NULL, 0, 0, value));
    NULL_IS("value", wits_agent_get(crowd, 0, 0, NULL));
    NULL_IS("cells", wits_agent_set_list(crowd, 0, 0, NULL, 3));
    NULL_IS("count", wits_agent_get_list(crowd, 0, 0, NULL, 0, NULL));
    NULL_IS("values", wits_agent_post(crowd, 0, 0, NULL, 1));
    NULL_IS("values", wits_agent_report(crowd, 0, 0, 0, WITS_OUTCOME_DONE, NULL, 1));
    NULL_IS("output", wits_agent_start(crowd, 0, NULL));
    NULL_IS("crowd", wits_agent_tick(NULL, 0, 0, output));
    NULL_IS("crowd", wits_agent_stop(NULL, 0, output));
    NULL_IS("state", wits_agent_state(crowd, 0, NULL));
    NULL_IS("count", wits_agent_running(crowd, 0, NULL, 0, NULL));
    NULL_IS("saved", wits_agent_save(crowd, 0, NULL));
    NULL_IS("bytes", wits_saved_read(NULL, 1, &saved));
    NULL_IS("saved", wits_saved_write(NULL, NULL, 0, NULL));
    NULL_IS("saved", wits_saved_origin(NULL, NULL, NULL));
    NULL_IS("saved", wits_saved_entities(NULL, NULL, 0, NULL));
    NULL_IS("from", wits_saved_remap(NULL, NULL, NULL, 1));
    NULL_IS("output", wits_output_new(NULL));
    NULL_IS("output", wits_output_command(NULL, 0, NULL));
    NULL_IS("output", wits_output_argument(NULL, 0, 0, &value));
    NULL_IS("output", wits_output_fault(NULL, 0, NULL));
    NULL_IS("change", wits_output_change(output, 0, NULL));
    NULL_IS("levels", wits_scheduler_new(NULL, 1, 0, 0, NULL));
    NULL_IS("scheduler", wits_scheduler_begin_frame(NULL, 0));
    NULL_IS("scheduler", wits_scheduler_turn(NULL, crowd, 0, 0, NULL));
    NULL_IS("game", wits_link_open(0, NULL, NULL));
    NULL_IS("link", wits_link_poll(NULL, program, NULL));
    NULL_IS("link", wits_link_refuse(NULL, ""));
    NULL_IS("link", wits_link_watch(NULL, 0, "", crowd, 0, 0));
    NULL_IS("link", wits_link_forget(NULL, 0));
    NULL_IS("link", wits_link_trouble(NULL, NULL));
    CHECK(wits_crowd_count(NULL) + wits_output_command_count(NULL) + wits_output_fault_count(NULL) == 0);
    CHECK(wits_output_change_count(NULL) + wits_link_port(NULL) + wits_link_is_attached(NULL) == 0);
    wits_program_free(NULL), wits_crowd_free(NULL), wits_output_free(NULL);
    wits_saved_free(NULL), wits_scheduler_free(NULL), wits_link_free(NULL);
    CHECK(wits_crowd_count(crowd) == 1);
}

static void misfits_are_named(const WitsProgram *program, WitsCrowd *crowd, WitsOutput *output) {
    uint32_t number;
    WitsCommand command;
    WitsCrowd *other;
    WitsValue flag = wits_flag(true), cells[27];
    for (int i = 0; i < 27; i++) cells[i] = i % 3 ? wits_number(1) : wits_entity(1);
    FAILS(wits_program_count(program, 99, &number), WITS_BAD_ARGUMENT, "wits_program_count: There is no kind 99");
    FAILS(wits_program_find(program, 0, "\xff", &number), WITS_BAD_ARGUMENT, "not UTF-8");
    FAILS(wits_crowd_new(program, 3, &other), WITS_BAD_ARGUMENT, "no brain 3: there are 3");
    FAILS(wits_agent_set(crowd, 1, KIT_VALUE_SEEN, flag), WITS_BAD_ARGUMENT, "no agent 1");
    FAILS(wits_agent_set(crowd, UINT32_MAX, KIT_VALUE_SEEN, flag), WITS_BAD_ARGUMENT, "no agent");
    FAILS(wits_agent_set(crowd, 0, 999, flag), WITS_BAD_ARGUMENT, "no value 999");
    FAILS(wits_agent_set(crowd, 0, KIT_VALUE_HEALTH, flag), WITS_MISFIT, "health was refused: it needs a number");
    FAILS(wits_agent_set(crowd, 0, KIT_VALUE_HURT, flag), WITS_MISFIT, "it is a fact");
    FAILS(wits_agent_set(crowd, 0, KIT_VALUE_WEATHER, wits_choice(3)), WITS_MISFIT, "an option of its choice");
    FAILS(wits_agent_set(crowd, 0, KIT_VALUE_SEEN, wits_value_of(WITS_TYPE_TEXT)), WITS_MISFIT, "text");
    FAILS(wits_agent_set(crowd, 0, KIT_VALUE_SEEN, wits_value_of(42)), WITS_BAD_ARGUMENT, "type 42");
    FAILS(wits_agent_set_list(crowd, 0, KIT_LIST_PILES, cells, 4), WITS_MISFIT, "3 values at a time");
    FAILS(wits_agent_set_list(crowd, 0, KIT_LIST_PILES, cells, 27), WITS_MISFIT, "holds 8 records, and got 9");
    FAILS(wits_agent_set_list(crowd, 0, KIT_LIST_PILES, cells + 1, 3), WITS_MISFIT, "piles");
    FAILS(wits_agent_post(crowd, 0, KIT_EVENT_SHOT, cells, 2), WITS_MISFIT, "shot");
    FAILS(wits_agent_report(crowd, 0, 0, 1, WITS_OUTCOME_NONE, NULL, 0), WITS_BAD_ARGUMENT, "neither done nor failed");

    shoot(crowd, 0, 1);
    OK(wits_crowd_tick(crowd, 1, output));
    uint32_t ticket = command_at(output, 1).ticket;
    FAILS(wits_agent_report(crowd, 0, KIT_ACTION_MOVE_TO, ticket, WITS_OUTCOME_DONE, NULL, 0), WITS_MISFIT,
          "another action");
    FAILS(wits_output_command(output, 2, &command), WITS_BAD_ARGUMENT, "no command 2");
    FAILS(wits_output_argument(output, 0, 1, &flag), WITS_BAD_ARGUMENT, "no argument 1");
    /* A game that ignores this failure must not carry out the old commands again. */
    FAILS(wits_crowd_tick_range(crowd, UINT32_MAX, UINT32_MAX, 1, output), WITS_BAD_ARGUMENT, "no agent");
    CHECK(wits_output_command_count(output) == 0);
    for (int i = 0; i < 16; i++) OK(wits_agent_post(crowd, 0, KIT_EVENT_HIT, NULL, 0));
    FAILS(wits_agent_post(crowd, 0, KIT_EVENT_HIT, NULL, 0), WITS_QUEUE_FULL, "hit");
}

void test_misuse(void) {
    WitsProgram *program = load("first.witsb");
    WitsCrowd *crowd = hunters(program, 1);
    WitsOutput *output = new_output();
    bad_exports_leave_the_handle_alone();
    null_is_refused_everywhere(program, crowd, output);
    misfits_are_named(program, crowd, output);

    WitsLink *link;
#ifdef WITHOUT_LINK
    FAILS(wits_link_open(0, "Test", &link), WITS_UNAVAILABLE, "built without the live link");
#else
    CHECK(wits_link_open(0, "Test", &link) == WITS_OK && wits_link_port(link) != 0);
    FAILS(wits_link_watch(link, 1, "", crowd, 5, 0), WITS_BAD_ARGUMENT, "no agent 5");
    wits_link_free(link);
#endif
    wits_output_free(output);
    wits_crowd_free(crowd);
    wits_program_free(program);
}

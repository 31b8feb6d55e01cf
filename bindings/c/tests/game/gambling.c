/* Variants, and weights that learn. */

#include "rig.h"

static void a_gambler_takes_variants_and_learns_in(const char *export) {
    WitsProgram *program = load(export);
    WitsOutput *output = new_output();
    WitsCrowd *crowd;
    uint32_t agent;
    OK(wits_crowd_new(program, KIT_BRAIN_GAMBLER, &crowd));
    OK(wits_crowd_add(crowd, 0, &agent));

    OK(wits_agent_set_variant(crowd, agent, KIT_VARIANT_VETERAN));
    CHECK(value_of(crowd, agent, KIT_VALUE_ALARM).number == 20);
    OK(wits_agent_blend(crowd, agent, KIT_VARIANT_ROOKIE, KIT_VARIANT_VETERAN, 0.25f));
    FAILS(wits_agent_blend(crowd, agent, KIT_VARIANT_ROOKIE, 2, 0), WITS_BAD_ARGUMENT, "There is no variant 2");
    CHECK(value_of(crowd, agent, KIT_VALUE_ALARM).number == 50);
    OK(wits_agent_set_variant(crowd, agent, WITS_NO_VARIANT));
    CHECK(value_of(crowd, agent, KIT_VALUE_ALARM).number == 10);

    WitsLearned learned[2];
    size_t count;
    OK(wits_agent_post(crowd, agent, KIT_EVENT_HIT, NULL, 0));
    OK(wits_agent_tick(crowd, agent, 0, output));
    FAILS(wits_agent_learned(crowd, agent, learned, 1, &count), WITS_NO_ROOM, "needs room for 2");
    OK(wits_agent_learned(crowd, agent, learned, 2, &count));
    CHECK(count == 2 && learned[0].factor + learned[1].factor == 2.5f && learned[0].link != learned[1].link);
    OK(wits_agent_unlearn(crowd, agent));
    OK(wits_agent_learned(crowd, agent, learned, 2, &count));
    CHECK(learned[0].factor == 1 && learned[1].factor == 1);
    FAILS(wits_agent_unlearn(NULL, agent), WITS_BAD_ARGUMENT, "`crowd` is null");

    wits_crowd_free(crowd);
    wits_output_free(output);
    wits_program_free(program);
}

void test_gambling(void) {
    a_gambler_takes_variants_and_learns_in("first.witsb");
    a_gambler_takes_variants_and_learns_in("shuffled.witsb");
}

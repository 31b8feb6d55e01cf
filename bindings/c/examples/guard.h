// @generated Wits bindings for C. Do not edit: export them again instead.

#ifndef GUARD_WITS_BINDINGS_H
#define GUARD_WITS_BINDINGS_H

#include "wits.h"

/* Brains */
enum {
    /** The brain Guard. */
    GUARD_BRAIN_GUARD = 0,
};

/* Senses, memory, settings and facts */
enum {
    /** The sense sees_enemy. Whether the thief is in sight. It is a flag. */
    GUARD_VALUE_SEES_ENEMY = 0,
    /** The sense enemy_position. Where the thief was last seen. It is a point. */
    GUARD_VALUE_ENEMY_POSITION = 1,
    /** The sense noise_position. Where the last noise came from. It is a point. */
    GUARD_VALUE_NOISE_POSITION = 2,
    /** The setting post. Where the guard stands watch. It is a point. */
    GUARD_VALUE_POST = 3,
};

/* Events */
enum {
    /** The event noise. Something was heard. */
    GUARD_EVENT_NOISE = 0,
};

/* Actions. One that is added later has a higher number than these. */
enum {
    /** The action say. Speaks a line. */
    GUARD_ACTION_SAY = 0,
    /** The lasting action chase. Runs after the thief. */
    GUARD_ACTION_CHASE = 1,
    /** The lasting action move_to. Walks to a point. Done on arrival. */
    GUARD_ACTION_MOVE_TO = 2,
};

/* The options of Gait */
enum {
    /** The option walk. */
    GUARD_OPTION_GAIT_WALK = 0,
    /** The option run. */
    GUARD_OPTION_GAIT_RUN = 1,
};

/* Where each value goes in a post of noise */
enum {
    /** The sense noise_position. Where the last noise came from. It is a point. */
    GUARD_CARRIED_NOISE_NOISE_POSITION = 0,
};

/* Where each argument is in a command for say */
enum {
    /** The parameter text. It is text. */
    GUARD_ARGUMENT_SAY_TEXT = 0,
};

/* Where each argument is in a command for move_to */
enum {
    /** The parameter point. It is a point. */
    GUARD_ARGUMENT_MOVE_TO_POINT = 0,
    /** The parameter gait. It is an option of Gait. */
    GUARD_ARGUMENT_MOVE_TO_GAIT = 1,
};

/** Loads an export, stripped or not, and checks that it still has all that is named here. */
static inline WitsStatus guard_load(const uint8_t *bytes, size_t length, WitsProgram **program) {
    static const char *const contract[] = {
        "wits contract 1",
        "brain 4125e399babe - Guard",
        "choice 5b0e7c41d2a9 - Gait",
        "option 0d94f3a7c615 - walk",
        "option b72c58e0194f - run",
        "sense a65281b73505 flag sees_enemy",
        "sense d6c1c46a574c point enemy_position",
        "sense 38a1d9f6407e point noise_position",
        "setting cf69afcfd326 point post",
        "event 91f47b2ce0d3 - noise",
        "carried 38a1d9f6407e - noise_position",
        "action c1ba3256a6fc instant say",
        "parameter f9268216fdec text text",
        "action 1306c82e9982 lasting chase",
        "action 657125749345 lasting move_to",
        "parameter e8c658669b91 point point",
        "parameter 4ac3e1985b70 5b0e7c41d2a9 gait",
    };
    return wits_program_load_bound(bytes, length, contract, sizeof contract / sizeof *contract, program);
}

#endif

/*
 * The Wits runtime, for C99 and C++. cbindgen writes this file from bindings/c/src: do not edit it.
 *
 * Errors    A function that can fail returns a WitsStatus, and wits_last_error says why. It then has changed no agent
 *           and has not written its results. No panic leaves the library, and it never calls back.
 * Pointers  A null one is refused, unless its count is 0. Any other must point to as much as its count says, and a
 *           handle must not have been freed. Text is UTF-8 and ends in a zero. The library keeps none of your pointers.
 * Handles   Each is freed by its own function, which ignores null. They may be freed in any order.
 * Threads   What a call takes as const, any threads may use at once: so they can set and tick the agents of one crowd,
 *           each with its own WitsOutput. What a call takes without const, it must have to itself.
 * Buffers   A function with a `capacity` always writes the count. A null buffer asks only for that.
 */

#ifndef WITS_H
#define WITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * The edition of this header. Later editions only add to it.
 */
#define WITS_VERSION 1

/**
 * Stands for any event that the vocabulary lacks. Only `*` matches it.
 */
#define WITS_OTHER_EVENT UINT32_MAX

/**
 * In a report, stands for whichever action has the ticket.
 */
#define WITS_ANY_ACTION UINT32_MAX

/**
 * The port that the editor tries unless it is given another.
 */
#define WITS_DEFAULT_PORT 9487

/**
 * The entity that a brain calls `none`. Every other number, 0 too, is the game's own handle.
 */
#define WITS_NOBODY UINT64_MAX

/**
 * In a variant's place, stands for the designer's own values.
 */
#define WITS_NO_VARIANT UINT32_MAX

/**
 * Agents of one brain, side by side in memory and known by index. A lone agent is a crowd of one.
 */
typedef struct WitsCrowd WitsCrowd;

/**
 * A port at which the editor can attach to the game. It starts no thread and never waits. It asks for no password, so
 * leave it out of the builds that players get.
 */
typedef struct WitsLink WitsLink;

/**
 * Where a call leaves commands, faults and changes. Each call that takes it empties it first, even one that fails, and
 * pointers read from it last until then. Keep one for each thread: once it has grown to fit, ticks allocate nothing.
 */
typedef struct WitsOutput WitsOutput;

/**
 * A loaded export. It never changes.
 */
typedef struct WitsProgram WitsProgram;

/**
 * All that an agent is, apart from its brain.
 */
typedef struct WitsSaved WitsSaved;

/**
 * Ticks far agents less often, spread over frames and within a budget. One scheduler can serve many crowds.
 */
typedef struct WitsScheduler WitsScheduler;

/**
 * How a call went. Later editions may add codes.
 */
typedef uint32_t WitsStatus;

/**
 * How an action or a brain ended.
 */
typedef uint32_t WitsOutcome;

typedef struct WitsState {
    /**
     * Seconds on its clock.
     */
    double time;
    /**
     * Seconds until time alone may next make it do something, or infinity.
     */
    double next_deadline;
    /**
     * How its root graph ended.
     */
    WitsOutcome outcome;
    /**
     * Whether it has been started and not stopped.
     */
    bool running;
} WitsState;

/**
 * A lasting action that awaits a report.
 */
typedef struct WitsRunning {
    uint32_t action;
    uint32_t ticket;
} WitsRunning;

/**
 * Which field of a `WitsValue` counts.
 */
typedef uint32_t WitsType;

/**
 * A sense, a memory or an argument. Make one with `wits_flag`, `wits_number` and the like.
 */
typedef struct WitsValue {
    uint64_t entity;
    /**
     * It lasts as long as the program, or any crowd that runs it.
     */
    const char *text;
    float point[3];
    /**
     * Durations are in seconds and angles in degrees.
     */
    float number;
    /**
     * The option's number.
     */
    uint32_t choice;
    WitsType type;
    bool flag;
} WitsValue;

/**
 * A kind of thing in a program. Those of one kind are numbered from 0, and so are the parts of each.
 */
typedef uint32_t WitsKind;

/**
 * Who writes a value.
 */
typedef uint32_t WitsRole;

/**
 * A thing in a program, or a part of one. Fields that do not apply are 0.
 */
typedef struct WitsItem {
    /**
     * Its permanent id.
     */
    uint64_t id;
    /**
     * Null if the export is stripped. It lasts as long as the program.
     */
    const char *name;
    WitsType type;
    /**
     * The number of the choice that it holds an option of.
     */
    uint32_t choice;
    WitsRole role;
    /**
     * How many parts it has.
     */
    uint32_t parts;
    /**
     * The most records in a list.
     */
    uint32_t most;
    /**
     * Whether an action runs until the game reports on it.
     */
    bool lasting;
} WitsItem;

/**
 * An arrow or a branch out of a chance node that learns.
 */
typedef struct WitsLearned {
    /**
     * Its permanent id, which `wits_program_name` names.
     */
    uint64_t link;
    /**
     * What rewards have put on its set weight. It starts at 1.
     */
    float factor;
} WitsLearned;

/**
 * What a command asks for.
 */
typedef uint32_t WitsOp;

/**
 * Something for the game to do.
 */
typedef struct WitsCommand {
    /**
     * One for each of the action's parameters. A cancel has none.
     */
    const struct WitsValue *args;
    uint32_t arg_count;
    /**
     * Its index in the crowd.
     */
    uint32_t agent;
    WitsOp op;
    uint32_t action;
    /**
     * Names one start of a lasting action, among all of one agent's.
     */
    uint32_t ticket;
} WitsCommand;

/**
 * Later editions may add kinds.
 */
typedef uint32_t WitsFaultKind;

/**
 * Something that went wrong in a tick. The agent carries on.
 */
typedef struct WitsFault {
    /**
     * In plain words.
     */
    const char *message;
    uint32_t agent;
    WitsFaultKind kind;
} WitsFault;

/**
 * Later editions may add kinds.
 */
typedef uint32_t WitsChangeKind;

/**
 * Something that an agent could not keep on an edited brain.
 */
typedef struct WitsChange {
    /**
     * The thing's permanent id.
     */
    uint64_t id;
    /**
     * Null if the program at hand does not know it.
     */
    const char *name;
    uint32_t agent;
    WitsChangeKind kind;
    uint32_t ticket;
} WitsChange;

/**
 * Agents at least `from` away are ticked once in `every` seconds.
 */
typedef struct WitsLevel {
    float from;
    float every;
} WitsLevel;

/**
 * Why an agent has a turn. Later editions may add causes.
 */
typedef uint32_t WitsCause;

typedef struct WitsTurn {
    /**
     * The seconds to tick it by: all that have passed since its last turn.
     */
    double dt;
    WitsCause cause;
    /**
     * 0 if it is nearer than every level, 1 in the nearest, and so on.
     */
    uint32_t level;
} WitsTurn;

/**
 * It has not ended. No report can say this.
 */
#define WITS_OUTCOME_NONE 0

#define WITS_OUTCOME_DONE 1

#define WITS_OUTCOME_FAILED 2

#define WITS_KIND_BRAIN 0

/**
 * Its parts are its options.
 */
#define WITS_KIND_CHOICE 1

/**
 * A sense, memory, setting or fact.
 */
#define WITS_KIND_VALUE 2

/**
 * Its parts are its columns.
 */
#define WITS_KIND_LIST 3

/**
 * Its parts are the values that it carries.
 */
#define WITS_KIND_EVENT 4

/**
 * Its parts are its parameters.
 */
#define WITS_KIND_ACTION 5

/**
 * An action again, with the same number. Its parts are the values that come with a report on it.
 */
#define WITS_KIND_REPORT 6

/**
 * A named set of values for settings.
 */
#define WITS_KIND_VARIANT 7

/**
 * For an item that is not a value.
 */
#define WITS_ROLE_NONE 0

#define WITS_ROLE_SENSE 1

#define WITS_ROLE_MEMORY 2

#define WITS_ROLE_SETTING 3

#define WITS_ROLE_FACT 4

/**
 * Do an instant action.
 */
#define WITS_OP_DO 0

/**
 * Start a lasting action, keep its ticket, and report when it ends.
 */
#define WITS_OP_START 1

/**
 * Give the action with this ticket new arguments.
 */
#define WITS_OP_UPDATE 2

/**
 * Stop the action with this ticket. It needs no report.
 */
#define WITS_OP_CANCEL 3

#define WITS_FAULT_OTHER 0

#define WITS_FAULT_DIVIDED_BY_ZERO 1

#define WITS_FAULT_QUEUE_FULL 2

/**
 * States or rules kept firing each other, and were stopped.
 */
#define WITS_FAULT_RUNAWAY 3

/**
 * `dt` was negative or not a number, and counted as 0.
 */
#define WITS_FAULT_BAD_DT 4

/**
 * A planner's search could hold no more states, so a goal was given up though it may have a plan.
 */
#define WITS_FAULT_OUT_OF_ROOM 5

/**
 * An active state, leaf or rule is gone; or a value or a queued event is gone, or has another type.
 */
#define WITS_CHANGE_LOST 0

/**
 * The activity of a state, leaf or rule was edited while under way, and starts again.
 */
#define WITS_CHANGE_RESTARTED 1

/**
 * The game must stop the action with this ticket.
 */
#define WITS_CHANGE_CANCELLED 2

/**
 * It has no turn in this frame.
 */
#define WITS_CAUSE_NONE 0

/**
 * It is nearer than every level.
 */
#define WITS_CAUSE_NEAR 1

/**
 * It has had an event or a report, or has been restored or moved.
 */
#define WITS_CAUSE_NEWS 2

/**
 * Its deadline has come.
 */
#define WITS_CAUSE_DEADLINE 3

/**
 * It is new, or its level's interval has come round. Only these turns count against the budget.
 */
#define WITS_CAUSE_INTERVAL 4

/**
 * All is well.
 */
#define WITS_OK 0

/**
 * A null pointer, an index or number out of range, an unknown code, or text that is not UTF-8.
 */
#define WITS_BAD_ARGUMENT 1

/**
 * Nothing has that name or id.
 */
#define WITS_NOT_FOUND 2

/**
 * The bytes are not a sound export or saved agent.
 */
#define WITS_BAD_BYTES 3

/**
 * The export's vocabulary no longer fits the bindings. The message names each change.
 */
#define WITS_MISMATCH 4

/**
 * The agent refused its input: a wrong type or count, a write to a fact, or another action's ticket.
 */
#define WITS_MISFIT 5

/**
 * The agent's event queue is full. Its next tick reports this as a fault too.
 */
#define WITS_QUEUE_FULL 6

/**
 * The buffer is too small. The count has been written.
 */
#define WITS_NO_ROOM 7

/**
 * The live link's port cannot be had, or the library was built without the link.
 */
#define WITS_UNAVAILABLE 8

/**
 * A bug in Wits. What the call was changing can still be freed.
 */
#define WITS_PANIC 9

/**
 * For an item that holds no single value.
 */
#define WITS_TYPE_NONE 0

#define WITS_TYPE_FLAG 1

#define WITS_TYPE_NUMBER 2

#define WITS_TYPE_CHOICE 3

#define WITS_TYPE_POINT 4

#define WITS_TYPE_ENTITY 5

/**
 * Only a command's arguments can be text.
 */
#define WITS_TYPE_TEXT 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's `WITS_VERSION`. It fits a game whose header has the same one or a lower one.
 */
uint32_t wits_version(void);

/**
 * Enters the first states and runs a tick of no length. It does nothing to an agent that is running.
 */
WitsStatus wits_agent_start(const struct WitsCrowd *crowd, uint32_t agent, struct WitsOutput *output);

/**
 * Lets `dt` seconds pass. It starts an agent that never was, and does nothing to a stopped one.
 */
WitsStatus wits_agent_tick(const struct WitsCrowd *crowd, uint32_t agent, double dt, struct WitsOutput *output);

/**
 * Runs the exit steps of every active state, and cancels every running action.
 */
WitsStatus wits_agent_stop(const struct WitsCrowd *crowd, uint32_t agent, struct WitsOutput *output);

WitsStatus wits_agent_state(const struct WitsCrowd *crowd, uint32_t agent, struct WitsState *state);

/**
 * The lasting actions that await a report, oldest first.
 */
WitsStatus wits_agent_running(const struct WitsCrowd *crowd,
                              uint32_t agent,
                              struct WitsRunning *buffer,
                              size_t capacity,
                              size_t *count);

/**
 * An empty crowd, for the brain with this number.
 */
WitsStatus wits_crowd_new(const struct WitsProgram *program, uint32_t brain, struct WitsCrowd **crowd);

void wits_crowd_free(struct WitsCrowd *crowd);

/**
 * Works out its brain's likeliest ticks in advance, now and after each move. Its agents do exactly the same, and
 * several times faster where they have parallel states, trees, rules or events. An effort of 1 takes up to about a
 * tenth of a second, and the most is 16. Crowds of one program and brain share the work.
 */
WitsStatus wits_crowd_optimize(struct WitsCrowd *crowd, float effort);

/**
 * How many agents it has. 0 for null.
 */
uint32_t wits_crowd_count(const struct WitsCrowd *crowd);

/**
 * Adds an agent, not yet started, and gives its index. The seed decides all of its random draws.
 */
WitsStatus wits_crowd_add(struct WitsCrowd *crowd, uint64_t seed, uint32_t *agent);

/**
 * Takes an agent out, and gives its index to the last one. Stop it first, to get the cancels for what it is doing.
 */
WitsStatus wits_crowd_remove(struct WitsCrowd *crowd, uint32_t agent);

/**
 * Lets `dt` seconds pass for every agent, in order. It starts those that never were.
 */
WitsStatus wits_crowd_tick(const struct WitsCrowd *crowd, double dt, struct WitsOutput *output);

/**
 * Ticks `count` agents from `first` on, as one thread's share. The result is the same for any split, and threads
 * never wait for each other if their shares start at multiples of 64.
 */
WitsStatus wits_crowd_tick_range(const struct WitsCrowd *crowd,
                                 uint32_t first,
                                 uint32_t count,
                                 double dt,
                                 struct WitsOutput *output);

/**
 * Hot reload: every agent carries on in the same brain of an edited program. The output gets the changes that this
 * forced, and a cancel for each action that could not be kept, numbered as in the old program.
 */
WitsStatus wits_crowd_move(struct WitsCrowd *crowd, const struct WitsProgram *edited, struct WitsOutput *output);

/**
 * Writes a sense, or overrides a setting or a memory. It lasts until it is written again.
 */
WitsStatus wits_agent_set(const struct WitsCrowd *crowd, uint32_t agent, uint32_t number, struct WitsValue value);

/**
 * Reads a sense, memory, setting or fact. One that the brain never uses keeps its starting value.
 */
WitsStatus wits_agent_get(const struct WitsCrowd *crowd, uint32_t agent, uint32_t number, struct WitsValue *value);

/**
 * Replaces a list's records. `cells` holds them one after another, each with a value for every column, and `count`
 * counts cells.
 */
WitsStatus wits_agent_set_list(const struct WitsCrowd *crowd,
                               uint32_t agent,
                               uint32_t list,
                               const struct WitsValue *cells,
                               size_t count);

/**
 * Reads a list's cells. One that the brain never uses stays empty.
 */
WitsStatus wits_agent_get_list(const struct WitsCrowd *crowd,
                               uint32_t agent,
                               uint32_t list,
                               struct WitsValue *buffer,
                               size_t capacity,
                               size_t *count);

/**
 * Queues an event for the next tick. It takes no values, or one for each that the event carries.
 */
WitsStatus wits_agent_post(const struct WitsCrowd *crowd,
                           uint32_t agent,
                           uint32_t event,
                           const struct WitsValue *values,
                           size_t count);

/**
 * Says that a lasting action has ended. It takes no values, or one for each that the action reports. A report on an
 * action that is no longer running changes nothing.
 */
WitsStatus wits_agent_report(const struct WitsCrowd *crowd,
                             uint32_t agent,
                             uint32_t action,
                             uint32_t ticket,
                             WitsOutcome outcome,
                             const struct WitsValue *values,
                             size_t count);

/**
 * How many things of a kind it has. More than the bindings name means that some have been added since.
 */
WitsStatus wits_program_count(const struct WitsProgram *program, WitsKind kind, uint32_t *count);

/**
 * The number of the thing with this name.
 */
WitsStatus wits_program_find(const struct WitsProgram *program, WitsKind kind, const char *name, uint32_t *number);

/**
 * The number of the thing with this permanent id.
 */
WitsStatus wits_program_find_id(const struct WitsProgram *program, WitsKind kind, uint64_t id, uint32_t *number);

/**
 * The number of a thing's part with this name, such as a choice's option.
 */
WitsStatus wits_program_find_part(const struct WitsProgram *program,
                                  WitsKind kind,
                                  uint32_t number,
                                  const char *name,
                                  uint32_t *part);

WitsStatus wits_program_item(const struct WitsProgram *program, WitsKind kind, uint32_t number, struct WitsItem *item);

WitsStatus wits_program_part(const struct WitsProgram *program,
                             WitsKind kind,
                             uint32_t number,
                             uint32_t part,
                             struct WitsItem *item);

/**
 * Whether a brain's agents keep a value or a list. A game need not work out a sense that they do not.
 */
WitsStatus wits_program_uses(const struct WitsProgram *program,
                             uint32_t brain,
                             WitsKind kind,
                             uint32_t number,
                             bool *uses);

/**
 * The factor on each weight that learns.
 */
WitsStatus wits_agent_learned(const struct WitsCrowd *crowd,
                              uint32_t agent,
                              struct WitsLearned *buffer,
                              size_t capacity,
                              size_t *count);

/**
 * Forgets all that it has learned, and its recent choices.
 */
WitsStatus wits_agent_unlearn(const struct WitsCrowd *crowd, uint32_t agent);

/**
 * Listens on a port of 127.0.0.1. With port 0 the system picks a free one. The editor shows the game's name.
 */
WitsStatus wits_link_open(uint16_t port, const char *game, struct WitsLink **link);

/**
 * Closes the port.
 */
void wits_link_free(struct WitsLink *link);

/**
 * The port that it listens on. 0 for null.
 */
uint16_t wits_link_port(const struct WitsLink *link);

/**
 * While no editor is attached, a game can skip making up names for `wits_link_watch`. False for null.
 */
bool wits_link_is_attached(const struct WitsLink *link);

/**
 * Does the link's sending and receiving. Call it once in each frame, even while the game is paused.
 *
 * `edited` is null, or a program that the editor has pushed, which the game must free. Move the crowds onto it with
 * `wits_crowd_move`, or refuse it. If `current` was loaded through bindings then so is the edit, and one that does not
 * fit them is refused for you: the editor and `wits_link_trouble` say what changed.
 */
WitsStatus wits_link_poll(struct WitsLink *link, const struct WitsProgram *current, struct WitsProgram **edited);

/**
 * Tells the designer why the game will not run the program that `wits_link_poll` last gave.
 */
WitsStatus wits_link_refuse(struct WitsLink *link, const char *reason);

/**
 * Shows the link an agent that is about to tick by `dt`, once its senses, events and reports are in.
 *
 * `id` is any number that stays with the agent and that no other has: best, its handle as an entity. An empty name
 * stands for the brain's and the id.
 */
WitsStatus wits_link_watch(struct WitsLink *link,
                           uint64_t id,
                           const char *name,
                           const struct WitsCrowd *crowd,
                           uint32_t agent,
                           double dt);

/**
 * Takes an agent off the editor's list.
 */
WitsStatus wits_link_forget(struct WitsLink *link, uint64_t id);

/**
 * Null, or why an edit did not fit or a caller was cut off, for the game's log. Each is given once, and lasts until
 * this is called again.
 */
WitsStatus wits_link_trouble(struct WitsLink *link, const char **trouble);

WitsStatus wits_output_new(struct WitsOutput **output);

void wits_output_free(struct WitsOutput *output);

/**
 * 0 for null.
 */
uint32_t wits_output_command_count(const struct WitsOutput *output);

/**
 * How many of all the ticks that have used it went the slow way, for profiling. 0 for null.
 */
uint64_t wits_output_full_ticks(const struct WitsOutput *output);

/**
 * Carry them out in order.
 */
WitsStatus wits_output_command(const struct WitsOutput *output, uint32_t index, struct WitsCommand *command);

/**
 * A copy of one of a command's arguments, for languages that would rather not follow its pointer.
 */
WitsStatus wits_output_argument(const struct WitsOutput *output,
                                uint32_t index,
                                uint32_t parameter,
                                struct WitsValue *value);

/**
 * 0 for null.
 */
uint32_t wits_output_fault_count(const struct WitsOutput *output);

WitsStatus wits_output_fault(const struct WitsOutput *output, uint32_t index, struct WitsFault *fault);

/**
 * 0 for null, and after a move or a restore that kept everything.
 */
uint32_t wits_output_change_count(const struct WitsOutput *output);

WitsStatus wits_output_change(const struct WitsOutput *output, uint32_t index, struct WitsChange *change);

/**
 * Loads the bytes of a `.witsb` file. Its things are numbered in its own order, so look them up after every load.
 */
WitsStatus wits_program_load(const uint8_t *bytes, size_t length, struct WitsProgram **program);

/**
 * Loads an export, checks it against the lines of a contract, and numbers its things as they say. Generated bindings
 * call this.
 */
WitsStatus wits_program_load_bound(const uint8_t *bytes,
                                   size_t length,
                                   const char *const *contract,
                                   size_t lines,
                                   struct WitsProgram **program);

void wits_program_free(struct WitsProgram *program);

/**
 * A hash of its logic. Names and layout do not count.
 */
WitsStatus wits_program_fingerprint(const struct WitsProgram *program, uint64_t *fingerprint);

/**
 * The name of anything with a permanent id, such as a state. It lasts as long as the program.
 */
WitsStatus wits_program_name(const struct WitsProgram *program, uint64_t id, const char **name);

WitsStatus wits_agent_save(const struct WitsCrowd *crowd, uint32_t agent, struct WitsSaved **saved);

/**
 * Adds the agent that was saved, and gives its index. No steps run, and its running actions keep their tickets. If the
 * brain has been edited since, the output gets the changes that this forced.
 */
WitsStatus wits_crowd_restore(struct WitsCrowd *crowd,
                              const struct WitsSaved *saved,
                              struct WitsOutput *output,
                              uint32_t *agent);

void wits_saved_free(struct WitsSaved *saved);

/**
 * Bytes for a save game. Later runtimes read them too, in any language.
 */
WitsStatus wits_saved_write(const struct WitsSaved *saved, uint8_t *buffer, size_t capacity, size_t *count);

/**
 * Reads what `wits_saved_write` wrote.
 */
WitsStatus wits_saved_read(const uint8_t *bytes, size_t length, struct WitsSaved **saved);

/**
 * The permanent id of the brain that it ran, and the fingerprint of that brain's program.
 */
WitsStatus wits_saved_origin(const struct WitsSaved *saved, uint64_t *brain_id, uint64_t *fingerprint);

/**
 * The entities that it knows of, once each and lowest first.
 */
WitsStatus wits_saved_entities(const struct WitsSaved *saved, uint64_t *buffer, size_t capacity, size_t *count);

/**
 * Replaces each entity `from[i]` with `to[i]`, for a game whose handles differ from run to run. An entity that is not
 * listed becomes `WITS_NOBODY`.
 */
WitsStatus wits_saved_remap(struct WitsSaved *saved, const uint64_t *from, const uint64_t *to, size_t count);

/**
 * An agent that is moving away keeps its level for `margin` further. `budget` is the most interval turns in one
 * frame, or 0 for no limit.
 */
WitsStatus wits_scheduler_new(const struct WitsLevel *levels,
                              size_t count,
                              float margin,
                              uint32_t budget,
                              struct WitsScheduler **scheduler);

void wits_scheduler_free(struct WitsScheduler *scheduler);

WitsStatus wits_scheduler_begin_frame(struct WitsScheduler *scheduler, double dt);

/**
 * Whether to tick an agent in this frame. Ask once in each frame, after posting its events: time stands still for an
 * agent that is not asked about. `distance` may be any measure of how little it matters.
 */
WitsStatus wits_scheduler_turn(struct WitsScheduler *scheduler,
                               const struct WitsCrowd *crowd,
                               uint32_t agent,
                               float distance,
                               struct WitsTurn *turn);

/**
 * Why this thread's last failed call failed, or empty text. It lasts until another call fails on this thread.
 */
const char *wits_last_error(void);

/**
 * Writes every setting that any variant mentions, and no other. Where the variant has a range, the agent's seed decides
 * its place in it.
 */
WitsStatus wits_agent_set_variant(const struct WitsCrowd *crowd, uint32_t agent, uint32_t variant);

/**
 * Gives it settings that lie a `share` of the way from one variant to another. Numbers and points move evenly, and
 * flags and choices switch at a half. The share is kept from 0 to 1, and NaN counts as 0.
 */
WitsStatus wits_agent_blend(const struct WitsCrowd *crowd, uint32_t agent, uint32_t from, uint32_t to, float share);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/* Make values with these, so that no field is left unset. */

static inline WitsValue wits_value_of(WitsType type) {
    WitsValue value = {WITS_NOBODY, NULL, {0, 0, 0}, 0, 0, type, false};
    return value;
}

static inline WitsValue wits_flag(bool flag) {
    WitsValue value = wits_value_of(WITS_TYPE_FLAG);
    value.flag = flag;
    return value;
}

static inline WitsValue wits_number(float number) {
    WitsValue value = wits_value_of(WITS_TYPE_NUMBER);
    value.number = number;
    return value;
}

static inline WitsValue wits_choice(uint32_t option) {
    WitsValue value = wits_value_of(WITS_TYPE_CHOICE);
    value.choice = option;
    return value;
}

static inline WitsValue wits_point(float x, float y, float z) {
    WitsValue value = wits_value_of(WITS_TYPE_POINT);
    value.point[0] = x;
    value.point[1] = y;
    value.point[2] = z;
    return value;
}

static inline WitsValue wits_entity(uint64_t entity) {
    WitsValue value = wits_value_of(WITS_TYPE_ENTITY);
    value.entity = entity;
    return value;
}

#endif

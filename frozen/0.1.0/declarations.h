#ifndef WITS_H
#define WITS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#define WITS_VERSION 1
#define WITS_OTHER_EVENT UINT32_MAX
#define WITS_ANY_ACTION UINT32_MAX
#define WITS_DEFAULT_PORT 9487
#define WITS_NOBODY UINT64_MAX
#define WITS_NO_VARIANT UINT32_MAX
typedef struct WitsCrowd WitsCrowd;
typedef struct WitsLink WitsLink;
typedef struct WitsOutput WitsOutput;
typedef struct WitsProgram WitsProgram;
typedef struct WitsSaved WitsSaved;
typedef struct WitsScheduler WitsScheduler;
typedef uint32_t WitsStatus;
typedef uint32_t WitsOutcome;
typedef struct WitsState { double time; double next_deadline; WitsOutcome outcome; bool running; } WitsState;
typedef struct WitsRunning { uint32_t action; uint32_t ticket; } WitsRunning;
typedef uint32_t WitsType;
typedef struct WitsValue { uint64_t entity; const char *text; float point[3]; float number; uint32_t choice; WitsType type; bool flag; } WitsValue;
typedef uint32_t WitsKind;
typedef uint32_t WitsRole;
typedef struct WitsItem { uint64_t id; const char *name; WitsType type; uint32_t choice; WitsRole role; uint32_t parts; uint32_t most; bool lasting; } WitsItem;
typedef struct WitsLearned { uint64_t link; float factor; } WitsLearned;
typedef uint32_t WitsOp;
typedef struct WitsCommand { const struct WitsValue *args; uint32_t arg_count; uint32_t agent; WitsOp op; uint32_t action; uint32_t ticket; } WitsCommand;
typedef uint32_t WitsFaultKind;
typedef struct WitsFault { const char *message; uint32_t agent; WitsFaultKind kind; } WitsFault;
typedef uint32_t WitsChangeKind;
typedef struct WitsChange { uint64_t id; const char *name; uint32_t agent; WitsChangeKind kind; uint32_t ticket; } WitsChange;
typedef struct WitsLevel { float from; float every; } WitsLevel;
typedef uint32_t WitsCause;
typedef struct WitsTurn { double dt; WitsCause cause; uint32_t level; } WitsTurn;
#define WITS_OUTCOME_NONE 0
#define WITS_OUTCOME_DONE 1
#define WITS_OUTCOME_FAILED 2
#define WITS_KIND_BRAIN 0
#define WITS_KIND_CHOICE 1
#define WITS_KIND_VALUE 2
#define WITS_KIND_LIST 3
#define WITS_KIND_EVENT 4
#define WITS_KIND_ACTION 5
#define WITS_KIND_REPORT 6
#define WITS_KIND_VARIANT 7
#define WITS_ROLE_NONE 0
#define WITS_ROLE_SENSE 1
#define WITS_ROLE_MEMORY 2
#define WITS_ROLE_SETTING 3
#define WITS_ROLE_FACT 4
#define WITS_OP_DO 0
#define WITS_OP_START 1
#define WITS_OP_UPDATE 2
#define WITS_OP_CANCEL 3
#define WITS_FAULT_OTHER 0
#define WITS_FAULT_DIVIDED_BY_ZERO 1
#define WITS_FAULT_QUEUE_FULL 2
#define WITS_FAULT_RUNAWAY 3
#define WITS_FAULT_BAD_DT 4
#define WITS_FAULT_OUT_OF_ROOM 5
#define WITS_CHANGE_LOST 0
#define WITS_CHANGE_RESTARTED 1
#define WITS_CHANGE_CANCELLED 2
#define WITS_CAUSE_NONE 0
#define WITS_CAUSE_NEAR 1
#define WITS_CAUSE_NEWS 2
#define WITS_CAUSE_DEADLINE 3
#define WITS_CAUSE_INTERVAL 4
#define WITS_OK 0
#define WITS_BAD_ARGUMENT 1
#define WITS_NOT_FOUND 2
#define WITS_BAD_BYTES 3
#define WITS_MISMATCH 4
#define WITS_MISFIT 5
#define WITS_QUEUE_FULL 6
#define WITS_NO_ROOM 7
#define WITS_UNAVAILABLE 8
#define WITS_PANIC 9
#define WITS_TYPE_NONE 0
#define WITS_TYPE_FLAG 1
#define WITS_TYPE_NUMBER 2
#define WITS_TYPE_CHOICE 3
#define WITS_TYPE_POINT 4
#define WITS_TYPE_ENTITY 5
#define WITS_TYPE_TEXT 6
#ifdef __cplusplus
#endif
uint32_t wits_version(void);
WitsStatus wits_agent_start(const struct WitsCrowd *crowd, uint32_t agent, struct WitsOutput *output);
WitsStatus wits_agent_tick(const struct WitsCrowd *crowd, uint32_t agent, double dt, struct WitsOutput *output);
WitsStatus wits_agent_stop(const struct WitsCrowd *crowd, uint32_t agent, struct WitsOutput *output);
WitsStatus wits_agent_state(const struct WitsCrowd *crowd, uint32_t agent, struct WitsState *state);
WitsStatus wits_agent_running(const struct WitsCrowd *crowd, uint32_t agent, struct WitsRunning *buffer, size_t capacity, size_t *count);
WitsStatus wits_crowd_new(const struct WitsProgram *program, uint32_t brain, struct WitsCrowd **crowd);
void wits_crowd_free(struct WitsCrowd *crowd);
WitsStatus wits_crowd_optimize(struct WitsCrowd *crowd, float effort);
uint32_t wits_crowd_count(const struct WitsCrowd *crowd);
WitsStatus wits_crowd_add(struct WitsCrowd *crowd, uint64_t seed, uint32_t *agent);
WitsStatus wits_crowd_remove(struct WitsCrowd *crowd, uint32_t agent);
WitsStatus wits_crowd_tick(const struct WitsCrowd *crowd, double dt, struct WitsOutput *output);
WitsStatus wits_crowd_tick_range(const struct WitsCrowd *crowd, uint32_t first, uint32_t count, double dt, struct WitsOutput *output);
WitsStatus wits_crowd_move(struct WitsCrowd *crowd, const struct WitsProgram *edited, struct WitsOutput *output);
WitsStatus wits_agent_set(const struct WitsCrowd *crowd, uint32_t agent, uint32_t number, struct WitsValue value);
WitsStatus wits_agent_get(const struct WitsCrowd *crowd, uint32_t agent, uint32_t number, struct WitsValue *value);
WitsStatus wits_agent_set_list(const struct WitsCrowd *crowd, uint32_t agent, uint32_t list, const struct WitsValue *cells, size_t count);
WitsStatus wits_agent_get_list(const struct WitsCrowd *crowd, uint32_t agent, uint32_t list, struct WitsValue *buffer, size_t capacity, size_t *count);
WitsStatus wits_agent_post(const struct WitsCrowd *crowd, uint32_t agent, uint32_t event, const struct WitsValue *values, size_t count);
WitsStatus wits_agent_report(const struct WitsCrowd *crowd, uint32_t agent, uint32_t action, uint32_t ticket, WitsOutcome outcome, const struct WitsValue *values, size_t count);
WitsStatus wits_program_count(const struct WitsProgram *program, WitsKind kind, uint32_t *count);
WitsStatus wits_program_find(const struct WitsProgram *program, WitsKind kind, const char *name, uint32_t *number);
WitsStatus wits_program_find_id(const struct WitsProgram *program, WitsKind kind, uint64_t id, uint32_t *number);
WitsStatus wits_program_find_part(const struct WitsProgram *program, WitsKind kind, uint32_t number, const char *name, uint32_t *part);
WitsStatus wits_program_item(const struct WitsProgram *program, WitsKind kind, uint32_t number, struct WitsItem *item);
WitsStatus wits_program_part(const struct WitsProgram *program, WitsKind kind, uint32_t number, uint32_t part, struct WitsItem *item);
WitsStatus wits_program_uses(const struct WitsProgram *program, uint32_t brain, WitsKind kind, uint32_t number, bool *uses);
WitsStatus wits_agent_learned(const struct WitsCrowd *crowd, uint32_t agent, struct WitsLearned *buffer, size_t capacity, size_t *count);
WitsStatus wits_agent_unlearn(const struct WitsCrowd *crowd, uint32_t agent);
WitsStatus wits_link_open(uint16_t port, const char *game, struct WitsLink **link);
void wits_link_free(struct WitsLink *link);
uint16_t wits_link_port(const struct WitsLink *link);
bool wits_link_is_attached(const struct WitsLink *link);
WitsStatus wits_link_poll(struct WitsLink *link, const struct WitsProgram *current, struct WitsProgram **edited);
WitsStatus wits_link_refuse(struct WitsLink *link, const char *reason);
WitsStatus wits_link_watch(struct WitsLink *link, uint64_t id, const char *name, const struct WitsCrowd *crowd, uint32_t agent, double dt);
WitsStatus wits_link_forget(struct WitsLink *link, uint64_t id);
WitsStatus wits_link_trouble(struct WitsLink *link, const char **trouble);
WitsStatus wits_output_new(struct WitsOutput **output);
void wits_output_free(struct WitsOutput *output);
uint32_t wits_output_command_count(const struct WitsOutput *output);
uint64_t wits_output_full_ticks(const struct WitsOutput *output);
WitsStatus wits_output_command(const struct WitsOutput *output, uint32_t index, struct WitsCommand *command);
WitsStatus wits_output_argument(const struct WitsOutput *output, uint32_t index, uint32_t parameter, struct WitsValue *value);
uint32_t wits_output_fault_count(const struct WitsOutput *output);
WitsStatus wits_output_fault(const struct WitsOutput *output, uint32_t index, struct WitsFault *fault);
uint32_t wits_output_change_count(const struct WitsOutput *output);
WitsStatus wits_output_change(const struct WitsOutput *output, uint32_t index, struct WitsChange *change);
WitsStatus wits_program_load(const uint8_t *bytes, size_t length, struct WitsProgram **program);
WitsStatus wits_program_load_bound(const uint8_t *bytes, size_t length, const char *const *contract, size_t lines, struct WitsProgram **program);
void wits_program_free(struct WitsProgram *program);
WitsStatus wits_program_fingerprint(const struct WitsProgram *program, uint64_t *fingerprint);
WitsStatus wits_program_name(const struct WitsProgram *program, uint64_t id, const char **name);
WitsStatus wits_agent_save(const struct WitsCrowd *crowd, uint32_t agent, struct WitsSaved **saved);
WitsStatus wits_crowd_restore(struct WitsCrowd *crowd, const struct WitsSaved *saved, struct WitsOutput *output, uint32_t *agent);
void wits_saved_free(struct WitsSaved *saved);
WitsStatus wits_saved_write(const struct WitsSaved *saved, uint8_t *buffer, size_t capacity, size_t *count);
WitsStatus wits_saved_read(const uint8_t *bytes, size_t length, struct WitsSaved **saved);
WitsStatus wits_saved_origin(const struct WitsSaved *saved, uint64_t *brain_id, uint64_t *fingerprint);
WitsStatus wits_saved_entities(const struct WitsSaved *saved, uint64_t *buffer, size_t capacity, size_t *count);
WitsStatus wits_saved_remap(struct WitsSaved *saved, const uint64_t *from, const uint64_t *to, size_t count);
WitsStatus wits_scheduler_new(const struct WitsLevel *levels, size_t count, float margin, uint32_t budget, struct WitsScheduler **scheduler);
void wits_scheduler_free(struct WitsScheduler *scheduler);
WitsStatus wits_scheduler_begin_frame(struct WitsScheduler *scheduler, double dt);
WitsStatus wits_scheduler_turn(struct WitsScheduler *scheduler, const struct WitsCrowd *crowd, uint32_t agent, float distance, struct WitsTurn *turn);
const char *wits_last_error(void);
WitsStatus wits_agent_set_variant(const struct WitsCrowd *crowd, uint32_t agent, uint32_t variant);
WitsStatus wits_agent_blend(const struct WitsCrowd *crowd, uint32_t agent, uint32_t from, uint32_t to, float share);
#ifdef __cplusplus
#endif
static inline WitsValue wits_value_of(WitsType type) { WitsValue value = {WITS_NOBODY, NULL, {0, 0, 0}, 0, 0, type, false}; return value; }
static inline WitsValue wits_flag(bool flag) { WitsValue value = wits_value_of(WITS_TYPE_FLAG); value.flag = flag; return value; }
static inline WitsValue wits_number(float number) { WitsValue value = wits_value_of(WITS_TYPE_NUMBER); value.number = number; return value; }
static inline WitsValue wits_choice(uint32_t option) { WitsValue value = wits_value_of(WITS_TYPE_CHOICE); value.choice = option; return value; }
static inline WitsValue wits_point(float x, float y, float z) { WitsValue value = wits_value_of(WITS_TYPE_POINT); value.point[0] = x; value.point[1] = y; value.point[2] = z; return value; }
static inline WitsValue wits_entity(uint64_t entity) { WitsValue value = wits_value_of(WITS_TYPE_ENTITY); value.entity = entity; return value; }
#endif

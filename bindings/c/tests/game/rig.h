/* What the C tests share. They play the files that `cargo run -p wits-exporters --example kit` writes. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kit.h"

#define CHECK(holds) check((holds), #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == WITS_OK)
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(wits_last_error(), (words)))

typedef struct {
    uint8_t start[1 << 14];
    size_t length;
} Bytes;

void check(bool holds, const char *what, const char *file, int line);
Bytes read_file(const char *path);
WitsProgram *load(const char *path);
WitsCrowd *hunters(const WitsProgram *program, uint32_t count);
WitsOutput *new_output(void);
WitsCommand command_at(const WitsOutput *output, uint32_t index);
WitsValue value_of(const WitsCrowd *crowd, uint32_t agent, uint32_t number);
/* Starts a hunt for this enemy at the next tick. */
void shoot(const WitsCrowd *crowd, uint32_t agent, uint64_t enemy);

void test_playing(void);
void test_gambling(void);
void test_crowds(void);
void test_misuse(void);

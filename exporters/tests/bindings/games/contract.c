#include <stdio.h>

/* Stands in for the library, to show what the bindings give it. */
WitsStatus wits_program_load_bound(const uint8_t *bytes, size_t length, const char *const *contract, size_t lines,
                                   WitsProgram **program) {
    (void)bytes, (void)length, (void)program;
    for (size_t line = 0; line < lines; line++) puts(contract[line]);
    return WITS_OK;
}

int main(void) { return (int)hostile_load(NULL, 0, NULL); }

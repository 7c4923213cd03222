// Lets one thread have the machine to itself, to confirm a run that broke a limit.
#ifndef JUDGE_RUN_MACHINE_H
#define JUDGE_RUN_MACHINE_H

#include <stdbool.h>

// Brackets heavy work. A thread that asks to be alone waits for those inside to leave, and goes
// before any that would share. Inside another pair, it does nothing.
void machine_enter(bool alone);
void machine_leave(void);

static inline bool machine_leave_with(bool result) {
    machine_leave();
    return result;
}

// The result of a call, which is made while sharing the machine.
#define SHARING_MACHINE(call) (machine_enter(false), machine_leave_with(call))

#endif

// The run's own strategies. module.h has what other folders use.
#pragma once

// For make's own step: stores every strategy's module beside the program, and removes any other.
void prebuild_modules(void);

// Included first in each file that is taken from musl, so that none of its names meets those of the system's library.
#define hidden

double exp(double) __asm__("musl_exp");
double log(double) __asm__("musl_log");
double log10(double) __asm__("musl_log10");
double pow(double, double) __asm__("musl_pow");

#include <math.h>

#define __cos musl_cos
#define __cosl musl_cosl
#define __lgamma_r musl_lgamma_r
#define __lgammaf_r musl_lgammaf_r
#define __sin musl_sin
#define __sinl musl_sinl
#define __tan musl_tan
#define __tanl musl_tanl
#define __exp_data musl_exp_data
#define __log_data musl_log_data
#define __math_divzero musl_math_divzero
#define __math_invalid musl_math_invalid
#define __math_oflow musl_math_oflow
#define __math_uflow musl_math_uflow
#define __math_xflow musl_math_xflow
#define __pow_log_data musl_pow_log_data
#define __rem_pio2 musl_rem_pio2
#define __rem_pio2_large musl_rem_pio2_large

// A processor that can fuse a product and a sum must give the same bits as one that cannot.
#undef __FP_FAST_FMA

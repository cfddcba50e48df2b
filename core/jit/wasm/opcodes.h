#pragma once

#include <cstdint>

// The part of WebAssembly's instruction set that the compiler uses.
namespace glassjar::wasm {

// A value above 0xFF is a prefix and a number.
// clang-format off
enum class Op : uint16_t {
  unreachable = 0x00, block = 0x02, loop, if_, else_, end = 0x0B, br, br_if, br_table, return_, call, call_indirect,
  drop = 0x1A, select, local_get = 0x20, local_set, local_tee,
  i32_load = 0x28, i64_load, f32_load, f64_load, i32_load8_s, i32_load8_u, i32_load16_s, i32_load16_u,
  i32_store = 0x36, i64_store, f32_store, f64_store, i32_store8, i32_store16,
  i32_const = 0x41, i64_const, f32_const, f64_const,
  i32_eqz, i32_eq, i32_ne, i32_lt_s, i32_lt_u, i32_gt_s, i32_gt_u, i32_le_s, i32_le_u, i32_ge_s, i32_ge_u,
  i64_eqz, i64_eq, i64_ne, i64_lt_s, i64_lt_u, i64_gt_s, i64_gt_u, i64_le_s, i64_le_u, i64_ge_s, i64_ge_u,
  f32_eq, f32_ne, f32_lt, f32_gt, f32_le, f32_ge, f64_eq, f64_ne, f64_lt, f64_gt, f64_le, f64_ge,
  i32_clz, i32_ctz, i32_popcnt, i32_add, i32_sub, i32_mul, i32_div_s, i32_div_u, i32_rem_s, i32_rem_u,
  i32_and, i32_or, i32_xor, i32_shl, i32_shr_s, i32_shr_u, i32_rotl, i32_rotr,
  i64_clz, i64_ctz, i64_popcnt, i64_add, i64_sub, i64_mul, i64_div_s, i64_div_u, i64_rem_s, i64_rem_u,
  i64_and, i64_or, i64_xor, i64_shl, i64_shr_s, i64_shr_u, i64_rotl, i64_rotr,
  f32_abs, f32_neg, f32_ceil, f32_floor, f32_trunc, f32_nearest, f32_sqrt,
  f32_add, f32_sub, f32_mul, f32_div, f32_min, f32_max, f32_copysign,
  f64_abs, f64_neg, f64_ceil, f64_floor, f64_trunc, f64_nearest, f64_sqrt,
  f64_add, f64_sub, f64_mul, f64_div, f64_min, f64_max, f64_copysign,
  i32_wrap_i64 = 0xA7, i64_extend_i32_s = 0xAC, i64_extend_i32_u,
  f32_convert_i32_s = 0xB2, f32_convert_i64_s = 0xB4, f32_demote_f64 = 0xB6, f64_convert_i32_s,
  f64_convert_i64_s = 0xB9, f64_promote_f32 = 0xBB,
  i32_reinterpret_f32, i64_reinterpret_f64, f32_reinterpret_i32, f64_reinterpret_i64, i32_extend8_s, i32_extend16_s,
  i32_trunc_sat_f32_s = 0xFC00, i32_trunc_sat_f64_s = 0xFC02, i64_trunc_sat_f32_s = 0xFC04, i64_trunc_sat_f64_s = 0xFC06,
  v128_load = 0xFD00, v128_store = 0xFD0B,
  i8x16_splat = 0xFD0F, i16x8_splat, i32x4_splat, i64x2_splat, f32x4_splat, f64x2_splat,
  i32x4_extract_lane = 0xFD1B, i64x2_extract_lane = 0xFD1D, v128_and = 0xFD4E, v128_or = 0xFD50, v128_xor,
  i8x16_add = 0xFD6E, i8x16_sub = 0xFD71, i16x8_add = 0xFD8E, i16x8_sub = 0xFD91, i16x8_mul = 0xFD95,
  i32x4_shl = 0xFDAB, i32x4_shr_s, i32x4_shr_u, i32x4_add, i32x4_sub = 0xFDB1, i32x4_mul = 0xFDB5,
  i64x2_shl = 0xFDCB, i64x2_shr_u = 0xFDCD, i64x2_add, i64x2_sub = 0xFDD1,
  f32x4_abs = 0xFDE0, f32x4_neg, f32x4_sqrt = 0xFDE3, f32x4_add, f32x4_sub, f32x4_mul, f32x4_div,
  f64x2_abs = 0xFDEC, f64x2_neg, f64x2_sqrt = 0xFDEF, f64x2_add, f64x2_sub, f64x2_mul, f64x2_div,
};
// clang-format on

}  // namespace glassjar::wasm

#pragma once

#include <imgui.h>

#include <cstdint>

namespace glassjar::ui {

using Color = ImU32;

constexpr Color rgb(uint32_t hex) { return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF); }
constexpr Color faded(Color color, float opacity) {
  return (color & ~IM_COL32_A_MASK) | static_cast<Color>(opacity * 255) << IM_COL32_A_SHIFT;
}

enum class Scheme : uint8_t { dark, light };

// Every colour of the page, in the dark scheme. The page hands them on to the elements above the canvas.
// Each colour of text has a contrast of at least 4.5:1 with each ground; tests/browser/access.test.ts checks that.
struct Theme {
  Color bar = rgb(0x12151B), pane = rgb(0x181C23), card = rgb(0x20252F), line = rgb(0x2C333F);
  Color button = rgb(0x272D39), hover = faded(rgb(0xFFFFFF), 0.05F), selection = rgb(0x27344F);
  Color text = rgb(0xE4E8EF), muted = rgb(0xA9B1C0), faint = rgb(0x949DAE);
  Color accent = rgb(0x2F6EE2), on_accent = rgb(0xFFFFFF), link = rgb(0x8AB4FF);
  Color good = rgb(0x6FD394), warning = rgb(0xEBCB6B), error = rgb(0xF78585);
  Color keyword = rgb(0x8AB4FF), literal = rgb(0xA9DC9F), number = rgb(0xF0C08B);
  Color static_binding = rgb(0x5CC8D7), dynamic = rgb(0xF2AE49), bootstrap = rgb(0xBD9CF2), handle = rgb(0xF291BC);
};

inline constexpr Theme kLightTheme{.bar = rgb(0xF1F3F7),
                                   .pane = rgb(0xFFFFFF),
                                   .card = rgb(0xF5F7FA),
                                   .line = rgb(0xD9DEE7),
                                   .button = rgb(0xE2E6EE),
                                   .hover = faded(rgb(0x000000), 0.05F),
                                   .selection = rgb(0xDFE9FD),
                                   .text = rgb(0x1B212B),
                                   .muted = rgb(0x4A5464),
                                   .faint = rgb(0x5C6676),
                                   .accent = rgb(0x2563D8),
                                   .on_accent = rgb(0xFFFFFF),
                                   .link = rgb(0x1D57C4),
                                   .good = rgb(0x14703A),
                                   .warning = rgb(0x7D5B00),
                                   .error = rgb(0xC02B2B),
                                   .keyword = rgb(0x1D57C4),
                                   .literal = rgb(0x27712A),
                                   .number = rgb(0x9C4F00),
                                   .static_binding = rgb(0x076A7A),
                                   .dynamic = rgb(0x9A4E00),
                                   .bootstrap = rgb(0x7140C4),
                                   .handle = rgb(0xB42C6F)};

inline constexpr float kMargin = 16;
inline constexpr float kRounding = 6;
inline constexpr float kControlHeight = 32;
inline constexpr float kHeaderHeight = 38;
inline constexpr float kCodeRowHeight = 21;
// A narrower window has its panes behind tabs.
inline constexpr float kSideBySideWidth = 960;

}  // namespace glassjar::ui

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
struct Theme {
  Color bar = rgb(0x12151B), pane = rgb(0x181C23), card = rgb(0x20252F), line = rgb(0x2C333F);
  Color button = rgb(0x272D39), hover = faded(rgb(0xFFFFFF), 0.05F), selection = rgb(0x27344F);
  Color text = rgb(0xE4E8EF), muted = rgb(0x939CAD), faint = rgb(0x6B7486);
  Color accent = rgb(0x3473E6), on_accent = rgb(0xFFFFFF), link = rgb(0x8AB4FF);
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
                                   .muted = rgb(0x566071),
                                   .faint = rgb(0x7C8698),
                                   .accent = rgb(0x2563D8),
                                   .on_accent = rgb(0xFFFFFF),
                                   .link = rgb(0x1D57C4),
                                   .good = rgb(0x17733C),
                                   .warning = rgb(0x866200),
                                   .error = rgb(0xC02B2B),
                                   .keyword = rgb(0x1D57C4),
                                   .literal = rgb(0x27712A),
                                   .number = rgb(0x9C4F00),
                                   .static_binding = rgb(0x086F80),
                                   .dynamic = rgb(0xA35400),
                                   .bootstrap = rgb(0x7140C4),
                                   .handle = rgb(0xB42C6F)};

inline constexpr float kMargin = 16;
inline constexpr float kRounding = 6;
inline constexpr float kControlHeight = 32;
inline constexpr float kHeaderHeight = 38;
inline constexpr float kCodeRowHeight = 21;

}  // namespace glassjar::ui

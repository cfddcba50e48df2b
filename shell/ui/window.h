#pragma once

#include <functional>

#include "ui/platform.h"

struct SDL_Window;

namespace glassjar::ui {

// SDL's window with an ImGui context on it. There is no loop: it asks the platform for a frame when input comes.
class Window {
 public:
  // What a click changes shows in the next frame, and a menu that it opens is measured in one and drawn in another.
  static constexpr int kFramesAfterInput = 3;

  // Throws when there is no OpenGL ES 3.
  explicit Window(Platform& platform);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Something that `draw` shows has changed.
  void invalidate(int frames = 1);
  void frame(const std::function<void()>& draw);
  // After the system has taken the graphics context away and given a new one.
  void restore_graphics();

 private:
  Platform& platform_;
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  int frames_owed_ = 0;
};

}  // namespace glassjar::ui

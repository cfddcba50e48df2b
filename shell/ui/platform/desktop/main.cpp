// The playground as a window of its own: glassjar-desktop [--language TAG] [FILE | FOLDER]...
#include <SDL.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <stdexcept>

#include "messages/desktop.h"
#include "text/language.h"
#include "text/printable.h"
#include "ui/app/app.h"
#include "ui/app/window.h"
#include "ui/platform/desktop/disk.h"
#include "ui/platform/desktop/keyboard.h"
#include "ui/platform/desktop/languages.h"
#include "ui/platform/desktop/system_fonts.h"
#include "ui/platform/desktop/threads.h"

namespace glassjar::ui {
namespace {

namespace fs = std::filesystem;

fs::path beside_program(const char* name) { return fs::read_symlink("/proc/self/exe").replace_filename(name); }

void wake_main_thread() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

class Desktop final : public Platform {
 public:
  explicit Desktop(const Language& language) : language_(language) {
    SDL_GL_SetSwapInterval(1);
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // which would need frames
    window_.on_event = [this](const SDL_Event& event) { take(event); };
  }

  void run(std::span<const fs::path> paths) {
    if (paths.empty()) {
      app_.apply(action::OpenLesson{0});
    } else {
      open(paths);
    }
    while (!is_closed_) {
      if (!wants_frame_) await_event();
      wants_frame_ = false;
      threads_.deliver([&](Action action) { app_.apply(std::move(action)); });
      window_.frame([&] {
        keyboard_.draw(app_.screen(), app_.state());
        app_.draw();
      });
    }
  }

  SharedBytes asset(const std::string& name) override {
    auto bytes = read_file(beside_program("assets") / name);
    if (!bytes) throw std::runtime_error(bytes.error());
    return *std::move(bytes);
  }

  std::string translation() override {
    if (language_.tag() == Language().tag()) return "";
    const SharedBytes compiled = asset(language_.tag() + ".json");
    return {compiled.data(), compiled.data() + compiled.size()};
  }

  void request_frame() override { wants_frame_ = true; }
  Glyph draw_glyph(const std::string& text, float em_pixels, bool bold) override {
    return draw_with_system_font(text, em_pixels, bold);
  }
  std::vector<uint32_t> word_starts(const std::string& text) override { return find_word_starts(text); }

  void place_controls(const std::vector<Control>& controls) override { keyboard_.place(controls); }
  void mirror(Region region, const std::string& text) override {
    if (region != Region::status) return;
    SDL_SetWindowTitle(SDL_GL_GetCurrentWindow(), msg::desktop_title({.status = text}).plain().c_str());
  }

  // SDL 2 has no file dialogs.
  void pick_files(bool /*whole_folder*/) override { say(msg::desktop_no_dialogs().plain(), false); }
  void save_file(const std::string& name, const SharedBytes& bytes) override {
    const auto path = save_new_file(name, bytes);
    say(path ? msg::desktop_saved({.file = printable(path->string())}).plain() : path.error(), !path);
  }
  void copy_text(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  // The class library is on the disk, so no download can have failed.
  void retry_downloads() override {}

  void post(uint32_t worker, const worker::Command& command) override { threads_.post(worker, command); }
  void end_worker(uint32_t worker) override { threads_.end(worker); }
  void set_deadline(uint32_t worker, int milliseconds) override {
    threads_.set_deadline(worker, std::chrono::milliseconds(milliseconds));
  }
  // No script waits for the result, which the window shows.
  void finished(const RunEnd& /*result*/) override {}

 private:
  void await_event() {
    const auto deadline = threads_.next_deadline();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline.value_or({}) - Threads::Clock::now());
    SDL_WaitEventTimeout(nullptr, deadline ? static_cast<int>(std::max<int64_t>(left.count(), 0)) : -1);
  }

  void take(const SDL_Event& event) {
    if (event.type == SDL_QUIT) is_closed_ = true;
    if (event.type == SDL_USEREVENT) window_.invalidate(Window::kFramesAfterInput);
    if (event.type == SDL_DROPFILE) dropped_.emplace_back(event.drop.file);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    if (event.type == SDL_DROPCOMPLETE && !dropped_.empty()) open(std::exchange(dropped_, {}));
  }

  void open(std::span<const fs::path> paths) {
    auto [files, unreadable] = read_dropped(paths);
    app_.apply(action::Drop{std::move(files), std::move(unreadable)});
  }

  void say(std::string text, bool is_failure) {
    app_.screen().emit(action::Notify{Notice{std::move(text), is_failure}});
  }

  const Language& language_;
  bool wants_frame_ = true, is_closed_ = false;
  std::vector<fs::path> dropped_;
  Keyboard keyboard_;
  Threads threads_{beside_program("library"), wake_main_thread};
  Window window_{*this};
  App app_{*this};
};

}  // namespace
}  // namespace glassjar::ui

int main(int count, char** arguments) {
  try {
    std::string tag = glassjar::ui::system_language();
    std::vector<std::string> tags, paths;
    for (const glassjar::LanguageName& name : glassjar::language_names()) tags.emplace_back(name.tag);
    CLI::App options;
    options.add_option("--language", tag)->check(CLI::IsMember(tags));
    options.add_option("files", paths);
    CLI11_PARSE(options, count, arguments);

    const glassjar::Language language = glassjar::built_in_language(tag).value_or(glassjar::Language());
    const glassjar::Speaking speaking(language);
    glassjar::ui::Desktop desktop(language);
    desktop.run(std::vector<std::filesystem::path>(paths.begin(), paths.end()));
    // Without destructors, as a worker may be in the middle of a step.
    std::_Exit(EXIT_SUCCESS);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "glassjar-desktop: %s\n", error.what());
    return EXIT_FAILURE;
  }
}

#include "ui/look/fonts.h"

#include <imgui_internal.h>  // a font loader has no public interface

namespace glassjar::ui {

struct Fonts::Fallback : ImFontLoader {
  Platform* platform = nullptr;
  float ems_per_size = 1;
  bool bold = false;

  // Returns the font of the given file, with this merged into it.
  ImFont* add_font(const std::string& asset, bool whole_pixels) {
    std::vector<uint8_t> file = platform->asset(asset);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig own;
    own.FontDataOwnedByAtlas = true;
    own.PixelSnapH = whole_pixels;
    own.OversampleH = whole_pixels ? 1 : 3;
    own.RasterizerMultiply = 1.15F;  // light text on a dark ground looks thin without it
    ImFont* font =
        atlas.AddFontFromMemoryTTF(ImMemdup(file.data(), file.size()), static_cast<int>(file.size()), 0, &own);

    Name = "system";
    FontBakedLoadGlyph = load_glyph;
    ImFontConfig system;
    system.MergeMode = true;
    system.FontLoader = this;
    atlas.AddFont(&system);
    return font;
  }

  static bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                         ImWchar character, ImFontGlyph* glyph, float* advance_only) {
    const auto& self = static_cast<const Fallback&>(*source->FontLoader);
    if (character == '\t' || character == '\n' || character == '\r') return false;
    const float density = baked->RasterizerDensity;
    // ImGui numbers a size's glyphs in 16 bits.
    if (baked->Glyphs.Size > 60'000) return false;
    constexpr char32_t kControlPictures = U'␀';
    const char32_t shown = character < ' ' ? kControlPictures + character : character;
    const Glyph drawn = self.platform->draw_glyph(shown, baked->Size * self.ems_per_size * density, self.bold);
    if (advance_only != nullptr) {
      *advance_only = drawn.advance / density;
      return true;
    }

    glyph->PackId = ImFontAtlasPackAddRect(atlas, drawn.width, drawn.height);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->AdvanceX = drawn.advance / density;
    glyph->X0 = static_cast<float>(drawn.left) / density;
    glyph->Y0 = static_cast<float>(drawn.top) / density + std::round(baked->Ascent);
    glyph->X1 = glyph->X0 + static_cast<float>(drawn.width) / density;
    glyph->Y1 = glyph->Y0 + static_cast<float>(drawn.height) / density;
    glyph->Visible = true;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       drawn.pixels.data(), ImTextureFormat_RGBA32, drawn.width * 4);
    return true;
  }
};

Fonts::Fonts(Platform& platform) : fallbacks_(std::make_unique<Fallback[]>(3)) {
  constexpr float kInterEms = 1 / 1.21F;
  constexpr float kMonoEms = 1 / 1.32F;
  size_t added = 0;
  const auto family = [&](const char* asset, float ems_per_size, bool bold) {
    Fallback& fallback = fallbacks_[added++];
    fallback.platform = &platform;
    fallback.ems_per_size = ems_per_size;
    fallback.bold = bold;
    return [=, face = fallback.add_font(asset, /*whole_pixels=*/ems_per_size == kMonoEms)](float size) {
      return Font{face, size, size > 18 ? 6.0F : size > 14 ? 5.0F : 4.0F};
    };
  };
  const auto regular = family("interface.ttf", kInterEms, /*bold=*/false);
  const auto semibold = family("interface-bold.ttf", kInterEms, /*bold=*/true);
  const auto mono = family("code.ttf", kMonoEms, /*bold=*/false);

  title = semibold(21);
  lead = regular(19);
  body = regular(17);
  strong = semibold(17);
  small = regular(15);
  small_strong = semibold(16);
  tiny = semibold(14);
  lead_code = mono(19);
  code = mono(17);
  small_code = mono(16);
}

Fonts::~Fonts() = default;

void Fonts::follow_pixel_ratio() const {
  // ImGui tells a face the ratio only when it is pushed, and the painter names faces without pushing them.
  for (const Font& font : {body, strong, code}) {
    ImGui::PushFont(font.face, font.size);
    ImGui::PopFont();
  }
}

}  // namespace glassjar::ui

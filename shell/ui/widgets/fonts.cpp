#include "ui/widgets/fonts.h"

#include <imgui_internal.h>  // a font loader has no public interface
#include <utf8.h>

#include <map>

#include "ui/widgets/line_breaks.h"
#include "ui/widgets/text_log.h"

namespace glassjar::ui {
namespace {

// ImGui numbers a size's glyphs in 16 bits.
constexpr int kMostGlyphs = 60'000;

// ImGui knows glyphs by code point, so clusters borrow some: first the surrogates, which no text decodes to, and
// then those for private use, which make its tables large.
constexpr ImWchar kSurrogates = 0xD800, kSurrogateCount = 0x800, kPrivateUse = 0xF0000;

ImWchar borrowed_code(size_t index) { return (index < kSurrogateCount ? kSurrogates : kPrivateUse) + index; }

bool has_colors(const Glyph& glyph) {
  for (size_t at = 0; at < glyph.pixels.size(); at += 4) {
    const auto pixel = std::span(glyph.pixels).subspan(at, 4);
    if (pixel[3] > 128 && std::ranges::min(pixel.first(3)) < 192) return true;
  }
  return false;
}

}  // namespace

// Has the platform draw what a font lacks. Where a mark sits depends on its neighbours, so a cluster is drawn whole.
class SystemFont : public ImFontLoader {
 public:
  Platform* platform = nullptr;
  float ems_per_size = 1;
  bool bold = false;

  ImWchar code_of(const Cluster& cluster) {
    if (const auto known = codes_.find(cluster.bytes); known != codes_.end()) return known->second;
    if (codes_.size() == kMostGlyphs) return cluster.first;
    const ImWchar code = borrowed_code(codes_.size());
    clusters_.emplace(code, cluster.bytes);
    return codes_.emplace(cluster.bytes, code).first->second;
  }

  // Returns the font of the given file, with this merged into it.
  ImFont* add_font(const std::string& asset, bool whole_pixels) {
    const SharedBytes file = platform->asset(asset);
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

 private:
  [[nodiscard]] std::string text_of(ImWchar code) const {
    if (const auto cluster = clusters_.find(code); cluster != clusters_.end()) return cluster->second;
    constexpr char32_t kControlPictures = U'␀';
    std::string text;
    utf8::unchecked::append(code < ' ' ? kControlPictures + code : code, std::back_inserter(text));
    return text;
  }

  static bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                         ImWchar character, ImFontGlyph* glyph, float* advance_only) {
    const auto& self = static_cast<const SystemFont&>(*source->FontLoader);
    if (character == '\t' || character == '\n' || character == '\r') return false;
    const float density = baked->RasterizerDensity;
    if (baked->Glyphs.Size > kMostGlyphs) return false;
    const Glyph drawn =
        self.platform->draw_glyph(self.text_of(character), baked->Size * self.ems_per_size * density, self.bold);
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
    glyph->Colored = has_colors(drawn);
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       drawn.pixels.data(), ImTextureFormat_RGBA32, drawn.width * 4);
    return true;
  }

  std::map<std::string, ImWchar, std::less<>> codes_;
  std::map<ImWchar, std::string> clusters_;
};

ImFontBaked& Font::baked() const { return *face->GetFontBaked(size, ImGui::GetIO().DisplayFramebufferScale.x); }

ImWchar Font::code_of(const Cluster& cluster) const {
  return cluster.is_single ? cluster.first : fallback->code_of(cluster);
}

Fonts::Fonts(Platform& platform)
    : fallbacks_(std::make_unique<SystemFont[]>(3)),
      line_breaks_(std::make_unique<LineBreaks>(platform)),
      log_(std::make_unique<TextLog>()) {
  constexpr float kInterEms = 1 / 1.21F;
  constexpr float kMonoEms = 1 / 1.32F;
  size_t added = 0;
  const auto family = [&](const char* asset, float ems_per_size, bool bold) {
    SystemFont& fallback = fallbacks_[added++];
    fallback.platform = &platform;
    fallback.ems_per_size = ems_per_size;
    fallback.bold = bold;
    const bool is_monospaced = ems_per_size == kMonoEms;
    return [=, this, &fallback, face = fallback.add_font(asset, /*whole_pixels=*/is_monospaced)](float size) {
      return Font{face,      size,          size > 18 ? 6.0F : size > 14 ? 5.0F : 4.0F,
                  &fallback, is_monospaced, line_breaks_.get(),
                  log_.get()};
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

}  // namespace glassjar::ui

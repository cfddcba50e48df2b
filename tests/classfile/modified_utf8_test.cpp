#include "classfile/modified_utf8.h"

#include <gtest/gtest.h>

namespace glassjar {
namespace {

using namespace std::literals;

// Zero, é, € and U+1F600.
constexpr std::string_view kModified = "\xC0\x80\xC3\xA9\xE2\x82\xAC\xED\xA0\xBD\xED\xB8\x80";

TEST(ModifiedUtf8, WritesZeroInTwoBytesAndEachSurrogateInThree) {
  EXPECT_EQ(encode_modified_utf8(u"\0é€\U0001F600"sv), kModified);
  EXPECT_TRUE(decode_modified_utf8(kModified) == u"\0é€\U0001F600"sv);
  EXPECT_EQ(modified_to_utf8(kModified), "\0é€\U0001F600"sv);
  EXPECT_EQ(utf8_to_modified("\0é€\U0001F600"sv), kModified);
}

TEST(ModifiedUtf8, EveryUnitSurvivesTheRoundTrip) {
  std::u16string units;
  for (uint32_t unit = 0; unit <= 0xFFFF; ++unit) units += static_cast<char16_t>(unit);
  EXPECT_TRUE(is_valid_modified_utf8(encode_modified_utf8(units)));
  EXPECT_TRUE(decode_modified_utf8(encode_modified_utf8(units)) == units);
}

TEST(ModifiedUtf8, WhatUtf8CannotSayIsReplaced) {
  EXPECT_EQ(modified_to_utf8("<\xED\xA0\xBD>"), "<\uFFFD>");
  EXPECT_EQ(modified_to_utf8("\x80<\xC3"), "\uFFFD<\uFFFD");
}

TEST(ModifiedUtf8, RefusesWhatAClassFileMayNotHold) {
  for (const std::string_view text : {"a\0"sv, "\x80"sv, "\xC3"sv, "\xC3("sv, "\xF0\x9F\x98\x80"sv, "\xC1\x81"sv}) {
    EXPECT_FALSE(is_valid_modified_utf8(text)) << text;
  }
  EXPECT_TRUE(is_valid_modified_utf8("\xC1\x81", OverlongForms::allowed));
}

}  // namespace
}  // namespace glassjar

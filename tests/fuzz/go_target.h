#pragma once

#include "tests/fuzz/targets.h"

#include <string>

namespace pclens::fuzz {

/// Each in `width` bytes, the lowest first.
[[nodiscard]] std::string numbers(size_t width, std::initializer_list<uint64_t> values);

/// A .gopclntab in which main.f, at 0x100, is line 7 of a.go, and main.g, from 0x180 to 0x1C0, is its line 9.
[[nodiscard]] std::string goTable();

/// Writes a program that has `table`, and returns its path. main.g starts with a call of main.f.
std::string goProgram(std::string_view table);

/// The input is a .gopclntab.
Verdict runGoTable(std::string_view input);

} // namespace pclens::fuzz
